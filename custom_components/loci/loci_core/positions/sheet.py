"""The printable door tags: a PDF with one tag to a page, at its true size."""

from collections.abc import Iterable, Sequence
from typing import Any

from ..errors import BadInputError
from ..language import data
from ..limits import SHEET_TAGS
from .store import PRINTED_SIZE_M

CELLS = 8

# Each tag's pattern: six rows of six bits from the top left, 1 for white. Some later tags of the
# family are still valid in a mirror; none of these is.
_CODES = """
    21a146bab 92d18fe9b 7089014bb 193979e27 44153d3d7 35cd5b8cf a10ba56a0 2b874a608
    b57fb8d44 4e20b5a64 61d897f2c ab3469ffc 594ca45c2 fa1c2d2e2 97c24b972 75928624a
    1caafe99a 3236ddc16 884e527d6 5771a8c7e f52925b81 2e59cc1a1 7fa58ab31 eb43384f9
    3913d5345 d79b1a3b5 0dfbe768d 5cd7a031d b9c8f7a4b 46987e06b 6e0c5d527 5bc567bb4
    1e6302bc2 8ac7d046a a65fe2326 5400eb616 f7a066836 2dd0afdf6 3b9cb60b1 ad6a1caf9
    93b62efb5 bb210d93d dee55094b a0cd1479b 2a23abb27 4f67f4b5f 58a815818 743427d64
    1dec40874 892ab3a02 38d5742ee 0c43567a1 5db311cb1 c957ca1f9 a22457823 29ace98f3
    ccc52c528 da8b3578c d5b4b9e36 ac9cdd3ce cbdaa8391 1986256b1 bae6cc889 df91b10e5
"""

_POINTS_PER_MM = 72 / 25.4

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
USUAL_COUNT = 8

# In millimetres, as are the rest.
_SIDE = round(PRINTED_SIZE_M * 1000)
_CELL = _SIDE / CELLS
# Each page has the same 255 mm of content, which leaves room for a printer's margins on Letter.
_HEIGHT = 255
_INCH = 25.4


def black_cells(tag_id: int) -> list[tuple[int, int]]:
    """Return the (row, column) of each black cell, the border included."""
    bits = f"{int(_CODES.split()[tag_id], 16):036b}"
    white = {(1 + index // 6, 1 + index % 6) for index, bit in enumerate(bits) if bit == "1"}
    cells = (divmod(index, CELLS) for index in range(CELLS**2))
    return [cell for cell in cells if cell not in white]


class PdfPage:
    """One page of a PDF, measured in millimetres from the top left."""

    def __init__(self, width: float, height: float) -> None:
        self.width = width
        self.height = height
        self.drawing = [f"{_POINTS_PER_MM:.6f} 0 0 {_POINTS_PER_MM:.6f} 0 0 cm"]

    def fill(self, rectangles: Iterable[tuple[float, float, float, float]]) -> None:
        """Fill (left, top, width, height)s as one shape, so that no seam shows between them."""
        for left, top, width, height in rectangles:
            bottom = self.height - top - height
            self.drawing.append(f"{left:.3f} {bottom:.3f} {width:.3f} {height:.3f} re")
        self.drawing.append("f")

    def write(self, left: float, baseline: float, size: float, text: str) -> None:
        letters = text.encode("cp1252", "replace").hex()
        place = f"{left:.3f} {self.height - baseline:.3f}"
        self.drawing.append(f"BT /F {size} Tf {place} Td <{letters}> Tj ET")


def document(pages: Sequence[PdfPage]) -> bytes:
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R /ViewerPreferences << /PrintScaling /None >> >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    ]
    for page in pages:
        size = f"{page.width * _POINTS_PER_MM:.2f} {page.height * _POINTS_PER_MM:.2f}"
        drawing = "\n".join(page.drawing)
        objects += [
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 {size}] /Contents {len(objects) + 2} 0 R"
            " /Resources << /Font << /F 3 0 R >> >> >>",
            f"<< /Length {len(drawing)} >>\nstream\n{drawing}\nendstream",
        ]
    body, index = "%PDF-1.6\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        index += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    trailer = (
        f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R >>\nstartxref\n{len(body)}\n%%EOF\n"
    )
    return (body + index + trailer).encode("ascii")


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
    """Draw a ruler, with centimetres above the line and inches below."""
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
