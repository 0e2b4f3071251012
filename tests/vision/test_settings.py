import json
from pathlib import Path

import pytest

from loci_vision import APP, settings
from loci_vision.common.errors import StartupError
from loci_vision.common.flags import join_uri, split_uri


def test_defaults(monkeypatch):
    monkeypatch.delenv("LOCI_MODELS_DIR", raising=False)
    parsed = settings.parse([])
    assert (parsed.host, parsed.port, parsed.engine) == ("127.0.0.1", 10700, "onnx")
    assert parsed.model == "facebook/detr-resnet-50"
    assert parsed.models_dir.name == "models"
    assert "loci" in parsed.models_dir.parts
    assert 1 <= parsed.threads <= 4


def test_the_models_folder_flag_beats_the_environment(monkeypatch):
    monkeypatch.setenv("LOCI_MODELS_DIR", "/from/environment")
    assert settings.parse([]).models_dir == Path("/from/environment")
    assert settings.parse(["--models-dir", "/from/flag"]).models_dir == Path("/from/flag")


def test_an_ipv6_address():
    assert join_uri(*split_uri(APP, "tcp://[::1]:0")) == "tcp://[::1]:0"


@pytest.mark.parametrize(
    "uri", ["", "tcp://host", "tcp://:1", "tcp://h:70000", "unix:///x", "tcp://["]
)
def test_a_bad_address(uri):
    with pytest.raises(StartupError, match="Write it like"):
        settings.parse(["--uri", uri])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text", ["keys\ncafé card\n", '# mine\r\n\r\n"Keys",\r\nCafé\xa0 card ;keys', "keys\rcafé card"]
)
def test_a_words_file_however_it_was_saved(tmp_path, text, encoding):
    (tmp_path / "words.txt").write_bytes(text.encode(encoding))
    flags = ["--words", "wallet, Keys", "--words-file", str(tmp_path / "words.txt")]
    assert settings.parse(flags).words == ("wallet", "keys", "café card")


@pytest.mark.parametrize(("content", "message"), [(b"\n", "no words"), (b"PK\3\4\0", "plain text")])
def test_a_bad_words_file(tmp_path, content, message):
    (tmp_path / "words.txt").write_bytes(content)
    with pytest.raises(StartupError, match=message):
        settings.parse(["--words-file", str(tmp_path / "words.txt")])


def test_the_apps_options_apply_and_flags_beat_them(tmp_path):
    path = tmp_path / "options.json"
    assert settings.parse(["--options", str(path)]) == settings.parse([])
    options = {"engine": "ultralytics", "model": "--x", "words": ["keys", "a hat"], "threads": 3}
    path.write_text(json.dumps(options))
    parsed = settings.parse(["--options", str(path), "--threads", "1"])
    assert (parsed.engine, parsed.model, parsed.threads) == ("ultralytics", "--x", 1)
    assert parsed.words == ("keys", "a hat")


@pytest.mark.parametrize("text", ["", "[]", "{"])
def test_damaged_options(tmp_path, text):
    (tmp_path / "options.json").write_text(text)
    with pytest.raises(StartupError, match="Save the app's options again"):
        settings.parse(["--options", str(tmp_path / "options.json")])
