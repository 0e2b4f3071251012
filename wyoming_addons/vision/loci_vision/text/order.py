"""Reading order: down each column of prose, but across each row of a table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean, median


@dataclass(frozen=True)
class Piece:
    """A run of words, on a page that has been turned upright."""

    index: int
    text: str
    left: float
    right: float
    middle: float
    height: float


Row = list[Piece]
Apart = Callable[[Piece, Piece], bool]
"""Tells whether two level pieces are on different objects, such as boxes in a drawer."""

# In heights of a line.
_SAME_ROW = 0.45
_SECTION_GAP = 3.5
_GUTTER = 0.3


def in_reading_order(pieces: Sequence[Piece], apart: Apart = lambda *_: False) -> list[Row]:
    rows = _rows(pieces)
    ordered: list[Row] = []
    while rows:
        count, sides = _leading_columns(rows)
        if sides is None or _is_table(*sides, apart):
            ordered += [part for row in rows[:count] for part in _parted(row, apart)]
        else:
            ordered += [row for side in sides for row in in_reading_order(side, apart)]
        rows = rows[count:]
    return ordered


def headings(rows: Sequence[Row]) -> dict[Piece, Piece]:
    """Return each cell's heading. Only for tables with an empty cell, where order is not enough."""
    found: dict[Piece, Piece] = {}
    for start, head in enumerate(rows):
        if len(head) < 2 or not all(any(map(str.isalpha, each.text)) for each in head):
            continue
        if any(piece in found for piece in head):
            continue
        table: list[dict[Piece, Piece]] = []
        for above, row in pairwise(rows[start:]):
            cells = {cell: title for cell in row[1:] for title in head if _is_under(cell, title)}
            is_next = 0 < row[0].middle - above[0].middle < _SECTION_GAP * row[0].height
            if not is_next or len({*cells.values()}) < len(row) - 1 or row[0].left > head[0].right:
                break
            table.append(cells)
        columns = {title for cells in table for title in cells.values()} | {*head[1:]}
        if len(columns) > 1 and any(0 < len(cells) < len(columns) for cells in table):
            found |= {cell: title for cells in table for cell, title in cells.items()}
    return found


def _is_under(cell: Piece, title: Piece) -> bool:
    """A cell is an amount or one word. Longer pieces are prose in columns."""
    if " " in cell.text and not cell.text[0].isnumeric():
        return False
    reach = _GUTTER * title.height
    return title.left - reach < (cell.left + cell.right) / 2 < title.right + reach


def _rows(pieces: Sequence[Piece]) -> list[Row]:
    rows: list[Row] = []
    for piece in sorted(pieces, key=lambda piece: piece.middle):
        if rows and all(_are_level(piece, other) for other in rows[-1]):
            rows[-1].append(piece)
        else:
            rows.append([piece])
    return [sorted(row, key=lambda piece: piece.left) for row in rows]


def _parted(row: Row, apart: Apart) -> list[Row]:
    parts = [row[:1]]
    for before, piece in pairwise(row):
        if apart(before, piece):
            parts.append([])
        parts[-1].append(piece)
    return parts


def _are_level(one: Piece, other: Piece) -> bool:
    height = max(one.height, other.height)
    shared = min(one.right, other.right) - max(one.left, other.left)
    return abs(one.middle - other.middle) < _SAME_ROW * height and shared < height


def _leading_columns(rows: list[Row]) -> tuple[int, tuple[Row, Row] | None]:
    """Return how many of the first rows belong together, and their sides if they have two."""
    best: tuple[int, tuple[Row, Row] | None] = (1, None)
    pieces = list(rows[0])
    for count, (above, row) in enumerate(pairwise(rows), 2):
        if row[0].middle - above[0].middle > _SECTION_GAP * max(above[0].height, row[0].height):
            break
        pieces += row
        if sides := _split(pieces):
            best = (count, sides)
        elif best[1] is not None or count > 2:
            break
    count, sides = best
    if sides is None:
        return best
    left, right = sides
    # A heading over the right column or the gutter is read before the left column.
    if min(p.middle for p in left) - rows[0][0].middle > rows[0][0].height:
        return 1, None
    return count, None if len(left) < 2 or len(right) < 2 else sides


def _split(pieces: Row) -> tuple[Row, Row] | None:
    """Split at the most central gutter that no piece crosses, not beside a row of bullets."""
    ordered = sorted(pieces, key=lambda piece: piece.left)
    gutter, edge = _GUTTER * median(piece.height for piece in pieces), ordered[0].right
    splits = []
    for count, piece in enumerate(ordered):
        if piece.left - edge > gutter:
            splits.append((ordered[:count], ordered[count:]))
        edge = max(edge, piece.right)
    return max(splits, key=lambda sides: min(map(_characters, sides)), default=None)


def _characters(pieces: Row) -> int:
    return sum(len(piece.text) for piece in pieces)


def _is_table(left: Row, right: Row, apart: Apart) -> bool:
    """Tell a table from columns of prose.

    Read by columns, "Adults, Children, 2 tablets, 1 tablet" would lose who takes what.
    """
    fewer, more = sorted((left, right), key=len)
    if fmean(any(_are_level(piece, other) for other in more) for piece in fewer) < 0.75:
        return False
    pairs = [(one, other) for one in left for other in right if _are_level(one, other)]
    if fmean(apart(*pair) for pair in pairs) > 0.5:
        return False
    # Two names side by side, above two numbers, are two separate labels.
    starts = {(one.text[0].isdigit(), other.text[0].isdigit()) for one, other in pairs}
    if starts == {(False, False), (True, True)}:
        return False
    if all(fmean(len(piece.text.split()) for piece in side) >= 4 for side in (left, right)):
        return False
    if fmean(any(map(str.isnumeric, piece.text)) for piece in right) > 0.6:
        return True
    return fmean(len(piece.text.split()) <= 2 or piece.text.endswith(":") for piece in left) > 0.6
