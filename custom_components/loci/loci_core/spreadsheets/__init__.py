"""Spreadsheets of things, in and out."""

from .columns import Column, Role
from .format import BadRow, Row, Sheet, read, write

__all__ = ["BadRow", "Column", "Role", "Row", "Sheet", "read", "write"]
