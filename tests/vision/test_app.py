"""The Home Assistant app: its files agree with the code, and it announces itself."""

import json
import re
import socket
import subprocess
import sys
import tomllib
from pathlib import PurePosixPath

import pytest
import yaml

import loci_vision
from loci_vision import __version__, settings
from loci_vision.common import supervisor
from tests.vision.support import APP, ROOT, http_server, wait_until, write_cup_model

CONFIG = yaml.safe_load((APP / "config.yaml").read_text())
DOCKERFILE = (APP / "Dockerfile").read_text()
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def test_one_version():
    assert CONFIG["version"] == __version__ == PROJECT["version"]


def test_every_option_is_read_and_translated():
    texts = yaml.safe_load((APP / "translations" / "en.yaml").read_text())
    assert set(CONFIG["schema"]) == set(texts["configuration"]) == set(loci_vision.APP.options)
    assert set(CONFIG["ports"]) == set(texts["network"])
    assert CONFIG["schema"]["engine"] == f"list({'|'.join(settings.ENGINES)})"


def test_the_images_command_with_the_default_options_gives_the_default_service(tmp_path):
    command = json.loads(re.search(r"^ENTRYPOINT (.*)", DOCKERFILE, re.MULTILINE)[1])
    assert command[-1] == "/data/options.json"
    (tmp_path / "options.json").write_text(json.dumps(CONFIG["options"]))
    parsed = settings.parse([*command[3:-1], str(tmp_path / "options.json")])
    assert parsed == settings.parse(["--uri", "tcp://0.0.0.0:10700"])
    assert CONFIG["ports"] == {f"{parsed.port}/tcp": None}


def test_models_stay_out_of_backups():
    folder = PurePosixPath(re.search(r"LOCI_MODELS_DIR=(\S+)", DOCKERFILE)[1])
    # The Supervisor matches each pattern against the path on the host.
    on_host = "/data/apps/data/local_loci_vision" / folder.relative_to("/data")
    assert any(on_host.match(pattern) for pattern in CONFIG["backup_exclude"])


def test_the_image_pins_all_of_the_vision_extra():
    pins = dict(line.split("==") for line in (APP / "requirements.txt").read_text().split())
    extra = {re.match(r"[\w-]+", line)[0] for line in PROJECT["optional-dependencies"]["vision"]}
    assert extra | {"numpy", "pillow", "platformdirs", "wyoming"} <= set(pins)
    assert "torch" not in pins


def test_the_docs_name_every_flag_and_error_code():
    docs = (ROOT / "docs/reference/vision.md").read_text()
    source = "".join(path.read_text() for path in (APP / "loci_vision").rglob("*.py"))
    flags = re.findall(r'add\(\s*"(--[\w-]+)"', source)
    codes = re.findall(r'RequestError\(\s*"(\w+)"', source)
    assert "--model" in flags
    assert "damaged_image" in codes
    assert [word for word in flags + codes if f"`{word}" not in docs] == []


@pytest.fixture
def mock_supervisor():
    """Refuses as many requests as `statuses` has entries, and records them all."""
    requests, statuses = [], []

    def answer(request):
        body = json.loads(request.rfile.read(int(request.headers["Content-Length"])))
        requests.append((request.command, request.path, request.headers["Authorization"], body))
        return statuses.pop() if statuses else 200, {}, b'{"result": "ok"}'

    with http_server(answer) as address:
        yield {"LOCI_SUPERVISOR": address, "SUPERVISOR_TOKEN": "token"}, requests, statuses


def test_it_announces_itself_once_it_listens(start, tmp_path, mock_supervisor):
    env, requests, _ = mock_supervisor
    service = start("--model", write_cup_model(tmp_path / "cup.onnx"), env=env).ready()
    wait_until(lambda: requests)
    config = {"host": socket.gethostname(), "port": service.port}
    assert requests == [
        ("POST", "/discovery", "Bearer token", {"service": "loci", "config": config})
    ]
    assert CONFIG["discovery"] == ["loci"]


@pytest.mark.parametrize(("refusals", "tries"), [(1, 2), (9, 3)])
async def test_a_refused_announcement_is_tried_again(
    mock_supervisor, monkeypatch, caplog, refusals, tries
):
    env, requests, statuses = mock_supervisor
    statuses += [503] * refusals
    monkeypatch.setattr(supervisor, "_RETRY_SECONDS", (0, 0))
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    await supervisor.announce(loci_vision.APP, 10700)
    assert len(requests) == tries
    assert "add LOCI by hand" in caplog.text


async def test_a_plain_container_announces_nothing(mock_supervisor, monkeypatch):
    env, requests, _ = mock_supervisor
    monkeypatch.setenv("LOCI_SUPERVISOR", env["LOCI_SUPERVISOR"])
    monkeypatch.delenv("SUPERVISOR_TOKEN", raising=False)
    await supervisor.announce(loci_vision.APP, 10700)
    assert requests == []


def test_the_health_check_follows_the_service(start, tmp_path):
    service = start("--model", write_cup_model(tmp_path / "cup.onnx")).ready()
    command = [sys.executable, "-m", "loci_vision.health", f"tcp://127.0.0.1:{service.port}"]
    assert subprocess.run(command, cwd=APP).returncode == 0
    service.process.terminate()
    service.finished()
    stopped = subprocess.run(command, cwd=APP, capture_output=True, text=True)
    assert stopped.returncode == 1
    assert "does not answer" in stopped.stderr
