"""The command line, installed as a user would install it, and run outside the checkout."""

import json
import shutil
import subprocess
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from harness import samples
from harness.paths import INTEGRATION, ROOT, python_of
from harness.process import child_environment
from tests.system.support import UV


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def uv(*arguments, cwd):
    # After the first run, uv's cache has all that is needed.
    offline = [UV, "--offline", *arguments]
    if subprocess.run(offline, cwd=cwd, capture_output=True, check=False).returncode:
        run(UV, *arguments, cwd=cwd)


@pytest.fixture(scope="module")
def sources(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    # The wheel is built from the sdist, so that is tested too.
    uv("build", "--python", python_of("core"), "--out-dir", folder, cwd=repository)
    [wheel] = folder.glob("*.whl")
    return {"wheel": wheel.as_uri(), "git": f"git+{repository.as_uri()}"}


@pytest.mark.parametrize("source", ["wheel", "git"])
@pytest.mark.parametrize(("environment", "version"), [("core311", "3.11"), ("core", "3.14")])
def test_an_install_sees_and_answers(tmp_path, sources, source, environment, version):
    programs = tmp_path / "venv/bin"
    uv("venv", "--python", python_of(environment), "venv", cwd=tmp_path)
    shutil.copy(ROOT / "requirements/core.txt", tmp_path / "pins.txt")
    wanted = f"loci-companion[vision] @ {sources[source]}"
    uv("pip", "install", "--python", "venv", "-c", "pins.txt", wanted, cwd=tmp_path)
    assert run(programs / "python", "--version").startswith(f"Python {version}.")

    shutil.copy(samples.COFFEE, tmp_path)
    user = {"cwd": tmp_path, "env": child_environment() | {"LOCI_STORE": "memory.db"}}
    assert "cup" in run(programs / "loci", "see", "coffee.png", "--place", "kitchen", **user)
    answer = run(programs / "loci", "ask", "where is my cup", **user)
    assert answer.startswith("In the kitchen, ")


def project_requirements(*extras):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    optional = project["optional-dependencies"]
    return [*project["dependencies"], *(line for extra in extras for line in optional[extra])]


def manifest_requirements():
    return json.loads((ROOT / INTEGRATION / "manifest.json").read_text())["requirements"]


@pytest.mark.parametrize("processor", ["x86_64", "aarch64"])
def test_the_integrations_requirements_have_wheels_for_home_assistant_os(tmp_path, processor):
    (tmp_path / "needed.in").write_text("\n".join(manifest_requirements()))
    musl = ("--python-platform", f"{processor}-unknown-linux-musl", "--only-binary", ":all:")
    python = ("--python", python_of("ha"))
    uv("pip", "compile", "needed.in", "-o", "found.txt", *python, *musl, cwd=tmp_path)
    assert "numpy==" in (tmp_path / "found.txt").read_text()


def image_pins(addon):
    return (ROOT / "wyoming_addons" / addon / "requirements.txt").read_text().splitlines()


@pytest.mark.parametrize(
    ("lock", "needed"),
    [
        ("core", lambda: project_requirements("vision", "mcp", "qdrant")),
        ("demo", lambda: project_requirements("vision")),
        ("ultralytics", lambda: project_requirements("vision")),
        ("peers", lambda: project_requirements("qdrant")),
        ("speech", lambda: image_pins("whisper") + image_pins("piper")),
        ("speechdev", project_requirements),
        ("ha", manifest_requirements),
        ("glue", manifest_requirements),
    ],
)
def test_each_lock_is_up_to_date_and_records_no_address(lock, needed):
    text = (ROOT / f"requirements/{lock}.txt").read_text()
    assert "://" not in text
    pins = [Requirement(line) for line in text.splitlines()]
    listed = (ROOT / f"requirements/{lock}.in").read_text().splitlines()
    lines = [line.partition("#")[0].strip() for line in listed if not line.startswith("-")]
    for wanted in map(Requirement, filter(None, [*needed(), *lines])):
        versions = [
            next(iter(pin.specifier)).version
            for pin in pins
            if pin.name == canonicalize_name(wanted.name)
        ]
        stale = f"{wanted} is not in the lock: run script/lock {lock}"
        assert versions, stale
        assert all(version in wanted.specifier for version in versions), stale
