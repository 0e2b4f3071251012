"""One door tag to a page, at its true size, with a ruler and how to hang it."""

from typing import Any

from ..errors import BadInputError
from ..language import data
from ..limits import SHEET_TAGS
from ..memory.tags import PRINTED_SIZE_M
from .codes import CELLS, black_cells
from .pdf import PdfPage, document

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
USUAL_COUNT = 8

_SIDE = round(PRINTED_SIZE_M * 1000)
_CELL = _SIDE / CELLS
# Each page has the same 255 mm of content, which leaves Letter a printer's margins.
_HEIGHT = 255
_INCH = 25.4


def tag_sheet(
    paper: str, first: int = 0, count: int = USUAL_COUNT, language: str = data.DEFAULT
) -> bytes:
    """Return a PDF."""
    check_sheet(paper, first, count)
    words = data.load(language, "sheet")
    size = PAPERS[paper.casefold()]
    return document([_page(PdfPage(*size), each, words) for each in range(first, first + count)])


def check_paper(paper: str) -> str:
    if paper.casefold() not in PAPERS:
        raise BadInputError("bad_field", f"paper must be {' or '.join(PAPERS)}.")
    return paper.casefold()


def check_sheet(paper: str, first: int, count: int) -> None:
    check_paper(paper)
    if not 0 <= first < SHEET_TAGS:
        raise BadInputError("bad_field", f"first must be from 0 to {SHEET_TAGS - 1}.")
    if not 1 <= count <= SHEET_TAGS - first:
        raise BadInputError(
            "bad_field",
            f"count must be from 1 to {SHEET_TAGS - first}: the last tag is {SHEET_TAGS - 1}.",
        )


def _page(page: PdfPage, tag_id: int, words: Any) -> PdfPage:
    left, top = (page.width - _SIDE) / 2, (page.height - _HEIGHT) / 2
    page.write(left, top + 7, 8, words["title"].format(tag=tag_id))
    page.write(left + 75, top + 7, 4, words["room"])
    # A tag is found by its white margin, which is one cell wide.
    top += 10 + _CELL
    page.fill(
        (left + column * _CELL, top + row * _CELL, _CELL, _CELL)
        for row, column in black_cells(tag_id)
    )
    top += _SIDE + _CELL + 7
    _ruler(page, left, top, words)
    for line, text in enumerate(words["steps"]):
        page.write(left, top + 14 + 5.3 * line, 3.7, text.format(tag=tag_id, size=_SIDE))
    return page


def _ruler(page: PdfPage, left: float, top: float, words: Any) -> None:
    """Centimetres above the line and inches below."""
    marks = [(left, top - 0.1, float(_SIDE), 0.2)]
    for mm in range(_SIDE + 1):
        length = 3.5 if mm % 10 == 0 else 2.5 if mm % 5 == 0 else 1.5
        marks.append((left + mm - 0.075, top - length, 0.15, length))
    for eighth in range(int(8 * _SIDE / _INCH) + 1):
        length = 3.5 if eighth % 8 == 0 else 2.5 if eighth % 4 == 0 else 1.5
        marks.append((left + eighth * _INCH / 8 - 0.075, top, 0.15, length))
    page.fill(marks)
    for cm in range(_SIDE // 10 + 1):
        page.write(left + 10 * cm - 0.8 * len(str(cm)), top - 4.3, 2.8, str(cm))
    for inch in range(int(_SIDE / _INCH) + 1):
        page.write(left + _INCH * inch - 0.8, top + 6.4, 2.8, str(inch))
    page.write(left + _SIDE + 3, top - 4.3, 2.8, words["centimetres"])
    page.write(left + _SIDE + 3, top + 6.4, 2.8, words["inches"])
