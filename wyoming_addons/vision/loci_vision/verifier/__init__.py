"""A second opinion on what the detector reports, and how sure of it to be."""

from pathlib import Path

from ..detectors import Detector
from . import classifier
from .review import Verifier

__all__ = ["Verifier", "load"]


def load(detector: Detector, models_dir: Path, threads: int) -> Verifier:
    return Verifier(detector, classifier.load(models_dir, threads))
