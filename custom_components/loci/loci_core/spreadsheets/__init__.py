"""Spreadsheets of things, in and out."""

from .columns import Column, Role
from .exporting import Exporter
from .format import BadRow, Row, Sheet, check_size, read, write
from .importing import Importer
from .summary import Action, BadRowsError, Outcome, Summary

__all__ = [
    "Action",
    "BadRow",
    "BadRowsError",
    "Column",
    "Exporter",
    "Importer",
    "Outcome",
    "Role",
    "Row",
    "Sheet",
    "Summary",
    "check_size",
    "read",
    "write",
]
