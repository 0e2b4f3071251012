import csv
import io
import random
import time

import pytest

from loci_core import limits
from loci_core.errors import BadInputError
from loci_core.spreadsheets import Role, Row, read, write

CLEAN = (
    "name,location,quantity,owner,lent to,note\n"
    "drill,Garage / Shelf A,1,José,Sam,\n"
    '1/2 inch bolts,Den / A/V shelf,12,,,"zinc, long"\n'
    "'70s records,,,,,\n"
)
ROWS = (
    Row(2, "drill", ("Garage", "Shelf A"), 1, "José", "Sam"),
    Row(3, "1/2 inch bolts", ("Den", "A/V shelf"), 12, note="zinc, long"),
    Row(4, "'70s records"),
)


def sheet(text):
    return read(text.encode(), "en")


def rows(text):
    result = sheet(text)
    assert result.bad_rows == ()
    return result.rows


def saved(change=list, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(map(change, csv.reader(io.StringIO(CLEAN))))
    return out.getvalue()


SAVED = {
    "clean": CLEAN,
    "semicolons": saved(delimiter=";"),
    "tabs": saved(delimiter="\t"),
    "quoted": saved(delimiter=";", quoting=csv.QUOTE_ALL),
    "declared": "\ufeffsep=;\r\n" + saved(delimiter=";"),
    "titles": "Things;;\nOwner:;Ann\nAs of May, 2025\n\n" + saved(delimiter=";"),
    "empty rows": "\n" * 80 + CLEAN.replace("\n", "\n\n,,, ,\n"),
    "empty columns": saved(lambda cells: ["", "", *cells, *[""] * 300]),
    "a separator after each row": CLEAN.replace("\n", ",\n").replace("note,", "note"),
    "old line ends": CLEAN.replace("\n", "\r"),
    "spaces": saved(lambda cells: [f" {cell} " for cell in cells]),
    "spaces round quotes": CLEAN.replace('"zinc, long"', ' "zinc, long" '),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "accents apart": CLEAN.replace("é", "e\u0301"),
    "a wrapped name": CLEAN.replace("1/2 inch bolts", '"1/2 inch\r\nbolts" '),
    "a total": CLEAN + "Total:,,13,,,\n",
    "short rows": CLEAN.replace(",,,,,\n", ""),
    "a repeated header": CLEAN + "\ufeffName,Location,Quantity,Owner,Lent to,Note\n",
    "other headings": " ITEM ,Where?,Qty.,Whose,Lent_To,Notes (any)" + CLEAN[CLEAN.index("\n") :],
    "nothing, in words": CLEAN.replace("records,,,,", "records,?,-,n/a,No"),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_sheet_gives_the_same_rows_however_it_was_saved(how):
    assert rows(SAVED[how]) == ROWS


def test_place_columns_join_from_the_outermost_in():
    text = "Box #,Item,Shelf,Location,Room,Floor\n7,tent,A,Loft / rack,loft,2\nred box,pegs,,12,,\n"
    assert [row.path for row in rows(text)] == [
        ("Floor 2", "Loft", "rack", "Shelf A", "Box 7"),
        ("12", "red box"),
    ]


@pytest.mark.parametrize(
    ("header", "total"),
    [
        ("Name;Ort;Anzahl;Bemerkung", "Summe"),
        ("Gegenstand;Raum;Menge;Notiz", "Gesamt:"),
        ("Nom;Emplacement;Quantité;Description", "Total général"),
        ("Objet;Pièce;Nombre;Remarques", "Total :"),
        ("Nombre;Ubicación;Cantidad;Notas", "Suma"),
        ("Naam;Locatie;Aantal;Omschrijving", "Totaal"),
    ],
)
def test_the_headings_and_totals_of_other_languages(header, total):
    assert rows(f"{header}\nVase;Keller;3;blau\n{total};;3;") == (
        Row(2, "Vase", ("Keller",), 3, note="blau"),
    )


def test_a_second_such_heading_is_no_fault():
    assert rows("Name;Artikel;Menge;Anzahl;Kiste\nMehl;A1;500 g;2;7") == (
        Row(2, "Mehl", ("Kiste 7",), 2, note="Artikel: A1; Menge: 500 g"),
    )


def test_other_columns_become_the_note():
    result = sheet("Colour,Thing,Notes,,Size\nred,hat,wool,old,\n")
    assert result.rows == (Row(2, "hat", note="wool; Colour: red; Column 4: old"),)
    assert [(each.heading, each.role) for each in result.columns] == [
        ("Colour", Role.OTHER),
        ("Thing", Role.NAME),
        ("Notes", Role.NOTE),
        ("Size", Role.OTHER),
    ]


@pytest.mark.parametrize(
    "text", ["Item\nhat\n", "Things\nItem;Size\nhat\n", "Description,Room\nhat"]
)
def test_a_name_is_enough(text):
    assert rows(text) == (Row(0, "hat"),)


@pytest.mark.parametrize(
    ("count", "spellings"),
    [
        (0, ["0", "0.0"]),
        (3, ["3.0", "3,0", "03", "x3", "3 pcs", "+3"]),
        (1000, ["1,000", "1 000", "1\u202f000", "1'000", "1,000.00", "1.000,00"]),
        (1_000_000, ["1,000,000", "1.000.000"]),
        (None, ["2 boxes", "lots", "2.5", "0.125", "3-4", "1,00,0"]),
    ],
)
def test_a_quantity_is_a_count_or_is_kept_in_the_note(count, spellings):
    for text in spellings:
        note = f"Qty: {text}" if count is None else ""
        assert rows(f'name,Qty\npegs,"{text}"') == (Row(2, "pegs", quantity=count, note=note),)


def test_every_bad_row_is_named_as_a_spreadsheet_numbers_it():
    causes = {
        ";hall": "no name",
        "nuts; bolts;hall;3;": "more cells",
        "nuts;hall;3;;x": "more cells",
        "pegs;;1,000": '"1,000" is ambiguous',
        "pegs;;1.250": '"1.250" is ambiguous',
        "pegs;;-1": "from 0 to",
        "pegs;;" + "9" * 5000: "from 0 to 999,999,999",
        "x" * 501: "500 characters",
        "pegs;hall / \x07": "plain text",
        "pegs;;;" + "x" * 16_001: "16,000 bytes",
    }
    top = 'sep=;\nOur house\nname;place;qty;note\n\nhat;;;"two\nlines"\n'
    result = sheet(top + "\n".join(causes))
    assert (result.header_line, [row.line for row in result.rows]) == (2, [4])
    assert [line for line, _ in result.bad_rows] == list(range(5, 5 + len(causes)))
    for bad, cause in zip(result.bad_rows, causes.values(), strict=True):
        assert cause in bad.cause


FAULTS = {
    "empty": (b"", "no_header", "name,location"),
    "no header": (b"hat,hall\n", "no_header", "name,location"),
    "no name": (b"Stuff,Room\nhat,hall\n", "no_name_column", "Row 1"),
    "two names": (b"Name,Item\nAnn,hat\n", "ambiguous_columns", '"Name" and "Item"'),
    "Windows-1252": (CLEAN.encode("cp1252"), "not_utf8", "CSV UTF-8"),
    "UTF-16": (CLEAN.encode("utf-16"), "not_utf8", "CSV UTF-8"),
    "UTF-16 with no mark": ("name\nhat".encode("utf-16-le"), "not_utf8", "CSV UTF-8"),
    "a workbook": (b"PK\x03\x04\x14\0", "not_csv", ".xlsx"),
    "a quote": (b'name,room\n"hat,hall\ncup,den\n', "unclosed_quote", "Row 2"),
    "a quote in the header": (b'"name,room\nhat,hall\n', "unclosed_quote", "Row 1"),
    "a quote at the end": (b'name,room\nhat,"hall', "unclosed_quote", "Row 2"),
    "a quote up to the next": (b'name,room\n"hat,hall\ncup,"a, b"\n', "unclosed_quote", "Row 2"),
    "bytes": (b"x" * (limits.SPREADSHEET_BYTES + 1), "sheet_too_large", "8 MiB"),
    "rows": (b"name\n" + b"x\n" * (limits.SPREADSHEET_ROWS + 1), "sheet_too_large", "50,000 rows"),
    "columns": (b"name" + b",x" * limits.SPREADSHEET_COLUMNS, "sheet_too_large", "256 columns"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_of_the_whole_file_names_its_cause(fault):
    data, code, words = FAULTS[fault]
    with pytest.raises(BadInputError, match=words) as raised:
        read(data, "en")
    assert raised.value.code == code


def homebox(*items, separator=",", **unset):
    unset = {
        **dict.fromkeys(["import_ref", "parent_import_ref", "location", "asset_id", "sold_to"], ""),
        **dict.fromkeys(["archived", "insured", "lifetime_warranty"], "false"),
        **dict.fromkeys(["purchase_price", "sold_price"], "0"),
        "url": "http://homebox.example/item/1f",
        "quantity": "1",
    } | unset
    names = list(dict.fromkeys(name for each in (unset, *items) for name in each))
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator)
    writer.writerow(f"HB.{name}" for name in names)
    writer.writerows([(unset | item).get(name, "") for name in names] for item in items)
    result = sheet(out.getvalue())
    assert result.bad_rows == ()
    return result


@pytest.mark.parametrize("separator", ",\t")
def test_homebox_keeps_what_was_set_and_drops_its_placeholders(separator):
    saw = {
        "name": "saw",
        "location": "Home / Shed",
        "import_ref": "a1",
        "description": "Japanese",
        "labels": "Tools; Sharp",
        "purchase_price": "19.5",
        "field.Owner": "Ann",
        "field.Count": "0",
    }
    result = homebox(
        saw, {"name": "cup"}, separator=separator, sold_time="0001-01-01", sold_price="$0.00"
    )
    note = "Japanese; Purchase price: 19.5; Labels: Tools; Sharp; Count: 0"
    assert result.rows == (
        Row(2, "saw", ("Home", "Shed"), 1, "Ann", "", note),
        Row(3, "cup", (), 1),
    )


@pytest.mark.parametrize("text", ["0", "1.125"])
def test_a_homebox_quantity_that_may_be_no_count_is_a_note(text):
    assert homebox({"name": "oil", "quantity": text}).rows == (
        Row(2, "oil", note=f"Quantity: {text}"),
    )


@pytest.mark.parametrize(
    ("column", "value", "part"),
    [
        ("archived", "true", "Archived: true"),
        ("sold_to", "Sam", "Sold to: Sam"),
        ("sold_date", "2024-05-01", "Sold date: 2024-05-01"),
        ("sold_price", "20", "Sold price: 20"),
    ],
)
def test_what_is_archived_or_sold_is_at_no_place(column, value, part):
    result = homebox({"name": "bike", "location": "Shed", column: value})
    assert result.rows == (Row(2, "bike", (), 1, note=f"{part}; Last location: Shed", gone=True),)


def test_an_ordinary_sheet_can_say_that_a_thing_is_gone():
    text = "item,room,sold,sold to\nbike,shed,Yes,\nsaw,shed,no,-\n"
    assert [(row.gone, row.path) for row in rows(text)] == [(True, ()), (False, ("shed",))]


def test_a_homebox_item_is_in_its_parent_and_goes_with_it():
    cap = {"name": "cap", "location": "Den / bag", "parent_import_ref": "l"}
    lens = {"name": "lens", "location": "Den", "import_ref": "l", "parent_import_ref": "b"}
    bag = {"name": "bag", "location": "Den", "import_ref": "b"}
    paths = [row.path for row in homebox(cap, lens, bag).rows]
    assert paths == [("Den", "bag", "lens"), ("Den", "bag"), ("Den",)]
    assert all(row.gone for row in homebox(cap, lens, bag | {"sold_to": "Sam"}).rows)


def test_a_homebox_location_is_no_thing():
    result = homebox({"name": "Shed", "location": "Home", "url": "/location/2e"})
    assert (result.rows, result.places) == ((), (Row(2, "Shed", ("Home",)),))


def test_a_plain_sheet_is_written_plainly():
    assert write(ROWS) == CLEAN.replace("\n", "\r\n").encode("utf-8-sig")
    assert read(write([])).rows == ()


PIECES = [
    *"=+-@\t\r\n'''\",;|/\\  \u00a0é7",
    " / ",
    "e\u0301",
    "\ufeff",
    "no",
    "name",
    "hat",
    "total",
]


@pytest.mark.parametrize("seed", range(5))
def test_what_is_written_is_no_formula_and_is_read_back_exactly(seed):
    chance = random.Random(seed)

    def text(least=0):
        return "".join(chance.choices(PIECES, k=chance.randint(least, 4)))

    def row(line):
        gone = chance.random() < seed / 20
        path = () if gone else tuple(text(1) for _ in range(chance.randrange(4)))
        quantity = chance.choice([None, 0, 1, 1000, limits.SPREADSHEET_QUANTITY])
        return Row(line, text(1), path, quantity, text(), text(), text(), gone)

    given = tuple(map(row, range(2, 1002)))
    data = write(given)
    back = read(data).rows
    assert back == given
    assert [each.line for each in back] == [each.line for each in given]
    table = csv.reader(io.StringIO(data.decode(), newline=""))
    assert not [cell for cells in table for cell in cells if cell.startswith(tuple("=+-@\t\r"))]


def test_ten_thousand_rows_are_read_quickly():
    data = write(Row(0, f"thing {n}", ("Loft", f"box {n}"), n, "Ann") for n in range(10_000))
    start = time.process_time()
    assert len(read(data).rows) == 10_000
    assert time.process_time() - start < 2  # Coverage slows it several times.
