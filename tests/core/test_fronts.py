"""Outside a package of the core, only the names in its `__init__.py` may be used."""

import ast
import re
from importlib import import_module
from importlib.util import resolve_name

from harness.paths import ROOT

RELATIVE_IMPORT = re.compile(r"^ *(from \.\S* import (?:\([^)]*\)|.*))", re.MULTILINE)
INTEGRATION = ROOT / "custom_components" / "loci"


def reaches_past_a_front(package, source):
    """Yield each name that the source takes from another package, and that is not in its front."""
    # Only the imports are parsed, as Python 3.11 cannot parse all of the integration.
    for node in ast.parse("\n".join(RELATIVE_IMPORT.findall(source))).body:
        target = resolve_name("." * node.level + (node.module or ""), package).removeprefix("loci.")
        top = target.split(".")[:2]
        is_own = top == package.split(".")[1:3]
        if top[0] != "loci_core" or is_own:
            continue
        if (INTEGRATION.joinpath(*top)).is_dir() and len(top) == 2:
            is_front = INTEGRATION.joinpath(*target.split(".")).is_dir()
            offered = getattr(import_module(target), "__all__", ()) if is_front else ()
            yield from (f"{target}.{each.name}" for each in node.names if each.name not in offered)


def test_the_core_and_the_integration_use_only_fronts():
    found = [
        f"{file.relative_to(INTEGRATION)}: {name}"
        for file in INTEGRATION.rglob("*.py")
        for package in [".".join(file.parent.relative_to(INTEGRATION.parent).parts)]
        for name in reaches_past_a_front(package, file.read_text())
    ]
    assert found == []
