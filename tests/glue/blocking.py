"""Fails any test in which LOCI uses its store, or opens an image, on the event loop.

Home Assistant's own check knows of files and sleeps, but not of SQLite or Pillow.
"""

import inspect
import threading
from functools import wraps
from pathlib import Path

import pytest
from PIL import Image

from custom_components import loci
from custom_components.loci.loci_core.db.database import Database

GLUE = str(Path(loci.__file__).parent)
TESTS = str(Path(__file__).parents[1])
WATCHED = [
    *((Database, name) for name in ("__init__", "reading", "fetch", "transaction", "close")),
    (Image, "open"),
]


def culprit():
    """A test may call the core's blocking parts itself. The glue and coroutines may not."""
    frame = inspect.currentframe()
    while frame := frame.f_back:
        code, file = frame.f_code, frame.f_code.co_filename
        if file.startswith(GLUE):
            if "loci_core" not in file or code.co_flags & inspect.CO_COROUTINE:
                return code.co_qualname
        elif file.startswith(TESTS) and file != __file__:
            break
    return None


async def on_the_loop(call, *arguments):
    """Stands in for a thread, to show that the check can fail."""
    return call(*arguments)


@pytest.fixture(autouse=True)
def blocking_calls(monkeypatch):
    found = set()

    def watched(call):
        @wraps(call)
        def checked(*arguments, **options):
            if threading.current_thread() is threading.main_thread() and (name := culprit()):
                found.add(name)
            return call(*arguments, **options)

        return checked

    for owner, name in WATCHED:
        monkeypatch.setattr(owner, name, watched(getattr(owner, name)))
    yield found
    assert found == set(), "These block the event loop."
