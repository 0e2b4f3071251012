"""Models are prepared whole or not at all. The `model` fixture is the converter's own work."""

import errno
import shutil

import pytest

from loci_whisper import prepare
from loci_whisper.common.errors import StartupError
from loci_whisper.common.models import prepared_folder
from loci_whisper.convert import SOURCE_FILES
from tests.speech.support import run


def test_a_full_disk_leaves_no_model_and_the_next_try_works(tmp_path):
    def fail(draft, downloads):
        (draft / "half").touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(StartupError, match="No space left"):
        prepared_folder(tmp_path / "model", fail)
    assert not (tmp_path / "model").exists()
    folder = prepared_folder(tmp_path / "model", lambda draft, _: (draft / "whole").touch())
    assert [path.name for path in folder.iterdir()] == ["whole"]
    assert prepared_folder(folder, fail) == folder


def test_damaged_weights_are_named_and_leave_no_model(tmp_path, monkeypatch):
    for filename in SOURCE_FILES:
        (tmp_path / filename).write_text("{}")
    monkeypatch.setattr(prepare, "download", lambda _, filename, into: tmp_path / filename)
    with pytest.raises(StartupError, match="Cannot convert openai/whisper-base"):
        prepare.model_folder("openai/whisper-base", tmp_path)
    assert not (tmp_path / "whisper/openai--whisper-base").exists()


def test_a_ready_model_is_taken_by_name_from_the_hugging_face_cache(model, tmp_path):
    cached, revision = tmp_path / "hub/models--someone--ready", "0" * 40
    shutil.copytree(model, cached / "snapshots" / revision)
    (cached / "refs").mkdir()
    (cached / "refs/main").write_text(revision)
    flags = ("--prepare", "--model", "someone/ready", "--models-dir", tmp_path, "--threads", 1)
    result = run("whisper", *flags, HF_HUB_CACHE=str(tmp_path / "hub"))
    assert (result.returncode, result.stdout) == (0, ""), result.stderr

    (tmp_path / "whisper/someone--ready/model.bin").write_bytes(b"cut short")
    assert "Cannot load the model" in run("whisper", *flags).stderr
