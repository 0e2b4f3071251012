"""Both add-ons as Home Assistant apps and as plain processes."""

import json
import queue
import re
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib import import_module
from pathlib import PurePosixPath

import pytest
import yaml

from tests.speech.support import APPS, ROOT, Service, run

both = pytest.mark.parametrize("name", ["whisper", "piper"])


def app_file(name, path):
    return (APPS / name / path).read_text()


@both
def test_the_apps_files_agree_with_the_code(name, tmp_path):
    config = yaml.safe_load(app_file(name, "config.yaml"))
    texts = yaml.safe_load(app_file(name, "translations/en.yaml"))
    dockerfile = app_file(name, "Dockerfile")
    parser = import_module(f"loci_{name}.__main__").parser()
    app = import_module(f"loci_{name}").APP
    assert config["version"] == app.version
    assert config["discovery"] == [app.integration] == ["wyoming"]
    assert set(config["schema"]) == set(texts["configuration"]) == set(app.options)

    entry = json.loads(dockerfile.partition("ENTRYPOINT")[2])
    (tmp_path / "options.json").write_text(json.dumps(config["options"]))
    as_app, plain = parser.read([*entry[3:-1], str(tmp_path / "options.json")]), parser.read([])
    assert {k for k, v in vars(plain).items() if vars(as_app)[k] != v} == {"uri", "host", "options"}
    assert plain.host == "127.0.0.1"
    assert list(config["ports"]) == list(texts["network"]) == [f"{plain.port}/tcp"]

    models = PurePosixPath(re.search(r"LOCI_MODELS_DIR=(\S+)", dockerfile)[1])
    assert models.match(*config["backup_exclude"])
    pins = dict(line.split("==") for line in app_file(name, "requirements.txt").split())
    assert set(re.findall(r"^[\w-]+", app_file(name, "requirements.in"), re.M)) <= set(pins)
    assert "torch" not in pins

    docs = (ROOT / "docs/reference/speech.md").read_text()
    assert [f for f in re.findall(r"\[(--[\w-]+)", parser.format_usage()) if f not in docs] == []


def test_options_are_read_and_flags_outrank_them(tmp_path):
    options = tmp_path / "options.json"
    options.write_text(
        '\ufeff{"language": " de ", "model": "", "log_transcripts": true, "threads": 3}'
    )
    parser = import_module("loci_whisper.__main__").parser()
    flags = parser.read(["--options", str(options), "--threads", "1"])
    assert (flags.language, flags.log_transcripts, flags.threads) == ("de", True, 1)
    assert flags.model == "openai/whisper-base"


@pytest.fixture
def supervisor():
    """A mock on loopback: its address, and the requests that it gets."""
    requests = queue.Queue()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            requests.put((self.path, self.headers["Authorization"], body))
            self.send_response(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"127.0.0.1:{server.server_port}", requests
        server.shutdown()


@pytest.mark.usefixtures("model", "voice")
@both
def test_it_starts_offline_announces_itself_and_leaves_with_stdin(name, supervisor):
    address, requests = supervisor
    with Service(name, LOCI_SUPERVISOR=address, SUPERVISOR_TOKEN="token") as service:
        uri = f"tcp://{socket.gethostname()}:{service.port}"
        body = {"service": "wyoming", "config": {"uri": uri}}
        assert requests.get(timeout=30) == ("/discovery", "Bearer token", body)
        service.child.stdin.close()
        assert service.child.wait(30) == 0
        assert service.child.stdout.read() == ""


def test_the_health_check_knows_its_own_service(whisper, piper):
    def check(service):
        path = str(APPS / "piper")
        return run("piper.health", f"tcp://127.0.0.1:{service.port}", PYTHONPATH=path)

    assert check(piper).returncode == 0
    assert "is not loci-piper" in check(whisper).stderr


@pytest.mark.usefixtures("model", "voice")
@pytest.mark.parametrize(
    ("name", "flags", "cause"),
    [
        ("whisper", "--uri 10300", "not an address"),
        ("whisper", "--threads -1", "cannot be negative"),
        ("whisper", "--model {empty}", "has no config.json"),
        ("whisper", "--model /no/such/folder", "neither a folder nor"),
        ("whisper", "--models-dir {empty}", "Cannot download"),
        ("whisper", "--language xx", "does not know the language"),
        ("piper", "--voice nobody", "neither an .onnx file nor"),
        ("piper", "--voice {empty}/x.onnx", "Cannot load the voice"),
        ("piper", "--options {empty}", "Cannot read"),
        ("piper", "--uri tcp://127.0.0.1:{taken}", "Cannot listen"),
    ],
)
def test_a_failed_start_ends_in_one_line(name, flags, cause, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        filled = [f.format(empty=tmp_path, taken=taken.getsockname()[1]) for f in flags.split()]
        result = run(name, *filled, HF_HUB_CACHE=str(tmp_path))
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.splitlines()[-1].startswith(f"loci-{name}: ")
    assert cause in result.stderr.splitlines()[-1]
    assert "Traceback" not in result.stderr
