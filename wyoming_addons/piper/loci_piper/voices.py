"""Fetch a Piper voice by name, and load it."""

import json
import re
import shutil
from pathlib import Path

import onnxruntime  # type: ignore[import-untyped]
from piper import PiperConfig, PiperVoice

from .common.errors import StartupError, first_line
from .common.models import download, prepared_folder

REPOSITORY = "rhasspy/piper-voices"

_NAME = re.compile(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)")
_WARM_UP = "This sentence is as long as an answer usually is, so that memory is set aside for one."
# The model's memory grows faster than a sentence: 1,400 characters in one took 1.5 GB.
_MOST_PHONEMES = 400
# Without a pause, the default voice swallows the "thir" that follows "seven" or "eleven".
_SLURRED_TIME = re.compile(r"\b(0?7|11):(13|3\d)\b")


class _Voice(PiperVoice):
    def phonemize(self, text: str) -> list[list[str]]:
        """Text with nothing to say, such as "?!", gives a pause, as empty audio is an error."""
        if self.config.espeak_voice.startswith("en"):
            text = _SLURRED_TIME.sub(r"\1, \2", text)
        pieces = [
            sentence[start : start + _MOST_PHONEMES]
            for sentence in super().phonemize(text)
            for start in range(0, len(sentence), _MOST_PHONEMES)
        ]
        return pieces or [[" "]]


def voice_file(voice: str, models_dir: Path) -> Path:
    if voice.endswith(".onnx"):
        return Path(voice).expanduser()
    match = _NAME.fullmatch(voice)
    if not match:
        raise StartupError(
            f"{voice!r} is neither an .onnx file nor a voice's name such as en_US-ljspeech-medium."
        )
    locale, language, speaker, quality = match.groups()

    def fetch(draft: Path, downloads: Path) -> None:
        for filename in (f"{voice}.onnx.json", f"{voice}.onnx"):
            remote = f"{language}/{locale}/{speaker}/{quality}/{filename}"
            shutil.copyfile(download(REPOSITORY, remote, into=downloads), draft / filename)

    return prepared_folder(models_dir / "piper" / voice, fetch) / f"{voice}.onnx"


def load(path: Path, threads: int) -> PiperVoice:
    """Load the voice and warm it up. PiperVoice.load cannot set the number of threads."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # Spinning threads would take the cores from Home Assistant and ffmpeg, which carry the audio.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    try:
        config = PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes()))
        session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        voice = _Voice(session=session, config=config)
        list(voice.synthesize(_WARM_UP))
    except Exception as error:  # ONNX Runtime's errors share no other base.
        raise StartupError(
            f"Cannot load the voice {path} ({first_line(error)}). It needs its .onnx.json beside "
            "it. If it was downloaded for you, delete its folder and start again."
        ) from error
    return voice
