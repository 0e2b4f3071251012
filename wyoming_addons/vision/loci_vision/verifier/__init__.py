"""Verifies the detector's boxes with a classifier, and calibrates their confidence."""

from pathlib import Path

from ..detectors import Detector
from . import classifier
from .review import Verifier

__all__ = ["Verifier", "load"]


def load(detector: Detector, models_dir: Path, threads: int) -> Verifier:
    return Verifier(detector, classifier.load(models_dir, threads))
