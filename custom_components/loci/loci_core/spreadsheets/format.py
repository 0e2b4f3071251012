"""Reads and writes a sheet of things as CSV. It reads Homebox's export too."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from statistics import median_low
from typing import NamedTuple

import voluptuous as vol

from ..errors import BadInputError
from ..language import data as languages
from ..limits import (
    MIB,
    NOTE_BYTES,
    SPREADSHEET_BYTES,
    SPREADSHEET_COLUMNS,
    SPREADSHEET_HEADER_ROWS,
    SPREADSHEET_ROWS,
)
from ..text import TEXT, check
from .cells import guarded, location_of, one_line, paragraphs, path_of, text_of, words_of
from .columns import Column, Role, headings_of

_HEADER = ("name", "location", "quantity", "owner", "lent to", "note")
_SEPARATORS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'"?sep=([^\w"\r\n])"?[,;\t ]*(?:\r\n?|\n)', re.IGNORECASE)
# Zip, which .xlsx, .ods and .numbers are, and the older .xls.
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SAVE_AS = 'In your spreadsheet program, save it as "CSV UTF-8".'
_BARE_MARK = re.compile(r"[^\W\d_]|-?\d+[^\W\d_]?|[^\W\d_]-?\d+")
_SURELY_THE_HEADER = 3
_TEXT = vol.Schema(TEXT)

# What Homebox writes for a flag, a price, a date or an asset id that was never set.
_HOMEBOX_UNSET = re.compile(r"false|no|\W*0+([.,]0+)?\W*|000\d-\d\d-\d\d.*|0+-0+", re.IGNORECASE)
_HOMEBOX_TYPED = re.compile(r"archived|insured|asset_id|.*(_warranty|_price|_date|_time|_expires)")
_HOMEBOX_PLACE = re.compile(r"/location/[^/]+$")


@dataclass(frozen=True, slots=True)
class Row:
    line: int = field(compare=False)
    """As a spreadsheet numbers it. `write` ignores it."""
    name: str
    path: tuple[str, ...] = ()
    """The location's levels, from the outermost in."""
    quantity: int | None = None
    owner: str = ""
    lent_to: str = ""
    note: str = ""
    gone: bool = False
    """It was sold or archived. Then it has no path, and the note says where it was."""
    space: str = ""
    """The name of the private space that it is kept in."""


class BadRow(NamedTuple):
    line: int
    cause: str


@dataclass(frozen=True, slots=True)
class Sheet:
    rows: tuple[Row, ...]
    bad_rows: tuple[BadRow, ...]
    columns: tuple[Column, ...]
    """Those that have a heading."""
    header_line: int
    """What is above it was taken as a title."""
    places: tuple[Row, ...]
    """Homebox lists its locations among its items. They are not things."""


class _Header(NamedTuple):
    line: int
    separator: str
    columns: list[Column]


def read(data: bytes, language: str = languages.DEFAULT) -> Sheet:
    """Read a sheet. A fault of the whole file raises `BadInputError`; a row's is in the result."""
    text, separators = _decoded(data), _SEPARATORS
    if declared := _SEPARATOR_LINE.match(text):  # Excel does not show this line, or count it.
        text, separators = text[declared.end() :], declared[1]
    # The empty line makes a quote that is open in the last row span lines, like any other.
    lines = [*io.StringIO(text, newline=""), "\n"]
    header = _find_header(lines, separators, language)
    records = _records_under(header, lines, language)
    reader = _RowReader(header, records, language)
    rows: list[Row] = []
    places: list[Row] = []
    bad_rows = []
    for line, cells in records:
        try:
            row = reader.row(line, cells)
        except BadInputError as error:
            bad_rows.append(BadRow(line, str(error)))
        else:
            (places if reader.is_place(cells) else rows).append(row)
    headed = tuple(column for column in header.columns if column.heading)
    return Sheet(tuple(rows), tuple(bad_rows), headed, header.line, tuple(places))


def write(rows: Iterable[Row]) -> bytes:
    """Write a sheet that `read` gives back exactly, and in which no cell is a formula."""
    rows = list(rows)
    any_gone, any_private = any(row.gone for row in rows), any(row.space for row in rows)
    words = words_of(languages.DEFAULT)
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow([*_HEADER, *["gone"] * any_gone, *["private space"] * any_private])
    writer.writerows(
        [
            guarded(row.name, words.name),
            guarded(location_of(row.path), words.optional),
            row.quantity,
            guarded(row.owner, words.optional),
            guarded(row.lent_to, words.optional),
            guarded(row.note, paragraphs),
            *["yes" if row.gone else ""] * any_gone,
            *[guarded(row.space, one_line)] * any_private,
        ]
        for row in rows
    )
    return out.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def check_size(size: int) -> None:
    if size > SPREADSHEET_BYTES:
        raise _too_large(f"{SPREADSHEET_BYTES // MIB} MiB")


def _too_large(limit: str) -> BadInputError:
    message = f"The sheet is over the limit of {limit}. Split it into smaller sheets."
    return BadInputError("sheet_too_large", message)


def _decoded(data: bytes) -> str:
    if data.startswith(_WORKBOOKS):
        message = f"The file is a workbook, such as .xlsx or .ods, or a zip file. {_SAVE_AS}"
        raise BadInputError("not_csv", message)
    check_size(len(data))
    not_text = BadInputError("not_utf8", f"The file is not text in UTF-8. {_SAVE_AS}")
    if b"\0" in data:
        raise not_text
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise not_text from None


def _records(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """Yield each row that is not empty, with its number."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    done = end = 0
    try:
        for cells in reader:
            start, end = end, reader.line_num
            # Strict only here: elsewhere a stray quote is harmless, but this one may swallow rows.
            if end - start > 1:
                unpadded = (re.sub('" +', '"', line) for line in lines[start:end])
                next(csv.reader(unpadded, reader.dialect, strict=True))
            done += 1
            if cells and paragraphs("".join(cells)):
                yield done, cells
    except csv.Error:
        raise BadInputError(
            "unclosed_quote",
            f'Row {done + 1} has a quote (") that is not closed, or a cell of over '
            f"{csv.field_size_limit():,} characters. Close the quote, or remove it.",
        ) from None


def _find_header(lines: list[str], separators: str, language: str) -> _Header:
    """Take the first row that names things and something else, as a title may be "Things"."""

    def rank(header: _Header) -> tuple[int, int, int, int]:
        known = [column.role for column in header.columns if column.role is not Role.OTHER]
        if Role.NAME in known and len(known) > 1:
            return _SURELY_THE_HEADER, -header.line, len(known), 0
        headed = sum(bool(column.heading) for column in header.columns)
        return 1 + (Role.NAME in known) if known else 0, len(known), headed, -header.line

    candidates, faults = [], []
    for separator in separators:
        try:
            for line, cells in islice(_records(lines, separator), SPREADSHEET_HEADER_ROWS):
                columns = headings_of(language).columns(cells[:SPREADSHEET_COLUMNS])
                candidates.append(_Header(line, separator, columns))
                if rank(candidates[-1])[0] == _SURELY_THE_HEADER:
                    break
        except BadInputError as fault:  # Quotes may be in order under another separator.
            faults.append(fault)
    header = max(candidates, key=rank, default=None)
    if header is None or not rank(header)[0]:
        if len(faults) == len(separators):
            raise faults[0]
        raise BadInputError(
            "no_header",
            f"The sheet has no header in its first {SPREADSHEET_HEADER_ROWS} rows. Put a row "
            'above the things that names the columns, such as "name,location".',
        )
    _check_header(header)
    return header


def _check_header(header: _Header) -> None:
    if not any(column.role is Role.NAME for column in header.columns):
        raise BadInputError(
            "no_name_column",
            f"Row {header.line} looks like the header, but no column is for the things' names. "
            'Head that column "name", or add a header if the sheet has none.',
        )
    for role in (Role.NAME, Role.QUANTITY, Role.OWNER, Role.LENT_TO, Role.SPACE):
        headings = [column.heading for column in header.columns if column.role is role]
        if len(headings) > 1:
            raise BadInputError(
                "ambiguous_columns",
                f'The columns "{headings[0]}" and "{headings[1]}" both mean '
                f'"{role.replace("_", " ")}". Give one of them another heading.',
            )


def _records_under(header: _Header, lines: list[str], language: str) -> list[tuple[int, list[str]]]:
    headings = {each.index: each.heading.casefold() for each in header.columns if each.heading}
    name = next(column.index for column in header.columns if column.role is Role.NAME)

    def is_header(cells: list[str]) -> bool:
        if name >= len(cells) or one_line(cells[name]).casefold() != headings[name]:
            return False
        return headings == {
            i: text.casefold() for i, text in enumerate(map(one_line, cells)) if text
        }

    records = []
    for count, (line, cells) in enumerate(_records(lines, header.separator)):
        if count > SPREADSHEET_ROWS + SPREADSHEET_HEADER_ROWS:
            raise _too_large(f"{SPREADSHEET_ROWS:,} rows")
        if "".join(cells[SPREADSHEET_COLUMNS:]).strip() and line == header.line:
            raise _too_large(f"{SPREADSHEET_COLUMNS} columns")
        if line > header.line and not is_header(cells) and not words_of(language).is_total(cells):
            records.append((line, cells))
    if len(records) > SPREADSHEET_ROWS:
        raise _too_large(f"{SPREADSHEET_ROWS:,} rows")
    return records


class _RowReader:
    def __init__(
        self, header: _Header, records: Sequence[tuple[int, list[str]]], language: str
    ) -> None:
        self._words = words_of(language)
        self._separator, self._columns = header.separator, header.columns
        self._by_role: dict[Role, list[Column]] = defaultdict(list)
        for column in sorted(header.columns, key=lambda column: column.depth):
            self._by_role[column.role].append(column)
        noted = (Role.OTHER, Role.GONE, Role.SALE)
        self._noted = [column for column in header.columns if column.role in noted]
        self._homebox = {column.homebox: column for column in header.columns if column.homebox}
        self._typed = {c.index for c in header.columns if _HOMEBOX_TYPED.fullmatch(c.homebox)}
        # Some programs end every row with a separator. One row that is wider has slipped.
        usual = median_low([len(cells) for _, cells in records] or [0])
        self._width = max(usual, len(header.columns))
        self._by_reference = {
            reference: cells
            for _, cells in records
            if (reference := self._reference(cells, "import_ref"))
        }
        self._gone_references = self._gone_with_contents()

    def row(self, line: int, cells: list[str]) -> Row:
        is_wide = SPREADSHEET_COLUMNS >= len(cells) > self._width
        if is_wide or "".join(cells[len(self._columns) :]).strip():
            raise BadInputError(
                "bad_row",
                "It has more cells than the header. Add a heading, or put quotes round a cell "
                f"that holds {self._separator!r}.",
            )
        name = self._name(cells)
        if not name:
            raise BadInputError("bad_row", "It has no name. Name the thing, or delete the row.")
        path, gone = self._path(cells), self._is_gone(cells)
        owner, lent_to = self._optional(cells, Role.OWNER), self._optional(cells, Role.LENT_TO)
        texts = [("The name", name), ("The owner", owner), ("The borrower", lent_to)]
        for what, text in texts + [("Each level of the location", level) for level in path]:
            if text:
                check(text, _TEXT, "bad_row", what)
        quantity, remark = self._quantity(cells)
        parts = [text_of(_cell(cells, each), paragraphs) for each in self._by_role[Role.NOTE]]
        parts += [remark, *self._labelled(cells)]
        if gone and path:
            parts.append(f"{self._words.last_location}: {' / '.join(path)}")
        note = "; ".join(filter(None, parts))
        if len(note.encode()) > NOTE_BYTES:
            message = f"Its note and other columns are over the limit of {NOTE_BYTES:,} bytes."
            raise BadInputError("bad_row", message)
        space = "".join(text_of(_cell(cells, each), one_line) for each in self._by_role[Role.SPACE])
        return Row(line, name, () if gone else path, quantity, owner, lent_to, note, gone, space)

    def is_place(self, cells: list[str]) -> bool:
        return bool(_HOMEBOX_PLACE.search(self._reference(cells, "url")))

    def _name(self, cells: list[str]) -> str:
        cell = _cell(cells, self._by_role[Role.NAME][0])
        return text_of(cell, self._words.name) or one_line(cell)

    def _optional(self, cells: list[str], role: Role) -> str:
        columns = self._by_role[role]
        return text_of(_cell(cells, columns[0]), self._words.optional) if columns else ""

    def _reference(self, cells: list[str], name: str) -> str:
        return _cell(cells, self._homebox[name]).strip() if name in self._homebox else ""

    def _value(self, cells: list[str], column: Column) -> str:
        text = text_of(_cell(cells, column), paragraphs)
        return "" if column.index in self._typed and _HOMEBOX_UNSET.fullmatch(text) else text

    def _path(self, cells: list[str]) -> tuple[str, ...]:
        path: list[str] = []
        for column in self._by_role[Role.LOCATION]:
            text = text_of(_cell(cells, column), self._words.optional)
            is_bare = column.label and _BARE_MARK.fullmatch(text)
            levels = path_of(f"{column.label} {text}" if is_bare else text)
            # The room may be in its own column, and in the location again.
            while path and levels and path[-1].casefold() in map(str.casefold, levels):
                path.pop()
            path += levels
        # Homebox gives an item within an item the location of the outer one.
        if parent := self._by_reference.get(self._reference(cells, "parent_import_ref")):
            path += filter(None, [self._name(parent)])
        return tuple(path)

    def _quantity(self, cells: list[str]) -> tuple[int | None, str]:
        """Return the count, or else the cell as a part of the note."""
        if not (text := self._optional(cells, Role.QUANTITY)) or self.is_place(cells):
            return None, ""
        column = self._by_role[Role.QUANTITY][0]
        # Homebox marks no thousands, and stores 0 for a quantity that was not given.
        is_unsure = column.homebox and re.fullmatch(r"0|\d+\.\d*[1-9]", text)
        count = None if is_unsure else self._words.quantity(text, self._separator)
        return count, f"{column.label}: {text}" if count is None else ""

    def _labelled(self, cells: list[str]) -> Iterator[str]:
        for column in self._noted:
            if _cell(cells, column) and (text := self._value(cells, column)):
                # All that LOCI's own column says is in `Row.gone`.
                is_own = column.heading == "gone" and text == "yes"
                is_no = column.role is not Role.OTHER and text.casefold() in self._words.no
                if not (is_own or is_no):
                    yield f"{column.label}: {text}"

    def _says_gone(self, cells: list[str]) -> bool:
        flags = (self._value(cells, column) for column in self._by_role[Role.GONE])
        sales = (self._value(cells, column) for column in self._by_role[Role.SALE])
        return any(flag.casefold() in self._words.yes for flag in flags) or any(
            sale and self._words.optional(sale) and not _HOMEBOX_UNSET.fullmatch(sale)
            for sale in sales
        )

    def _is_gone(self, cells: list[str]) -> bool:
        parent = self._reference(cells, "parent_import_ref")
        return parent in self._gone_references or self._says_gone(cells)

    def _gone_with_contents(self) -> set[str]:
        """What was in a thing that is gone may have gone with it."""
        contents = defaultdict(list)
        for reference, cells in self._by_reference.items():
            contents[self._reference(cells, "parent_import_ref")].append(reference)
        gone = [each for each, cells in self._by_reference.items() if self._says_gone(cells)]
        for reference in gone:
            gone += contents.pop(reference, [])
        return set(gone)


def _cell(cells: list[str], column: Column) -> str:
    return cells[column.index] if column.index < len(cells) else ""
