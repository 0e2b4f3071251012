"""Positions in metres, from door tags and a known lens."""

from . import survey
from .pose import FOCAL_ERRORS, FocalFrom, Lens, Problem
from .sheet import PAPERS, USUAL_COUNT, check_paper, check_sheet, tag_sheet
from .store import Calibration, Positions
from .survey import Survey, TagAnchor

__all__ = [
    "FOCAL_ERRORS",
    "PAPERS",
    "USUAL_COUNT",
    "Calibration",
    "FocalFrom",
    "Lens",
    "Positions",
    "Problem",
    "Survey",
    "TagAnchor",
    "check_paper",
    "check_sheet",
    "survey",
    "tag_sheet",
]
