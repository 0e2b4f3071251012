"""Short codes, as typed, spoken and read, and their sheet."""

from itertools import combinations
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from loci_core.cli.sheets import stickers
from loci_core.errors import BadInputError
from loci_core.language.note_subjects import SpokenCodes
from loci_core.objects.stickers import COLUMNS, ROWS, codes_read, sticker_sheet
from loci_core.privacy.audience import Audience
from loci_core.text import codes
from tests.core.reading import view

EVERY = codes.in_print_order(b"")
SVG = "{http://www.w3.org/2000/svg}"


def printed(sheet):
    texts = ElementTree.fromstring(sheet).iter(f"{SVG}text")
    return [text.text for text in texts if codes.is_code(text.text)]


def test_there_are_thirty_symbols_and_thousands_of_codes():
    assert len(set(codes.ALPHABET)) == 30
    assert not set(codes.ALPHABET) & set("01ILOU")
    assert len(set(EVERY)) == len(EVERY) > 7000
    assert all(map(codes.is_code, EVERY))


def test_the_example_is_valid_and_never_printed():
    assert codes.checked("K94B") == "K94B"
    assert "K94B" not in EVERY


def test_every_wrong_symbol_and_every_swap_is_caught():
    for at in range(codes.LENGTH):
        assert len({code[:at] + code[at + 1 :] for code in EVERY}) == len(EVERY)
    valid = {*EVERY, codes.EXAMPLE}
    for code in valid:
        for a, b in combinations(range(codes.LENGTH), 2):
            swapped = list(code)
            swapped[a], swapped[b] = code[b], code[a]
            assert code[a] == code[b] or "".join(swapped) not in valid


@pytest.mark.parametrize("typed", ["k94b", " K 9 4 B ", "K9-4B", "#K94B.", "\uff2b94B"])
def test_case_and_spacing_do_not_matter(typed):
    assert codes.checked(typed) == "K94B"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("K49B", "check character"),
        ("K94D", "check character"),
        ("K94", "4 symbols"),
        ("K94BB", "4 symbols"),
        ("KO4B", codes.ALPHABET),
        ("K948", "digit between two letters"),
    ],
)
def test_a_wrong_code_names_the_cause_and_what_is_near(typed, cause):
    with pytest.raises(BadInputError, match=f"{cause}.* near it: K94B\\.") as raised:
        codes.checked(typed, ["K94B", EVERY[0]])
    assert raised.value.code == "bad_code"


@pytest.mark.parametrize(
    "said",
    [
        "K94B",
        "k94b",
        "K 9 4 B",
        "K-94-B",
        "K. 94 B",
        "K9 4B",
        "kilo nine four bravo",
        "Kilo, niner, 4, Bravo",
        "kay ninety-four bee",
        "K nine for B",
    ],
)
def test_a_spoken_code_is_found_in_its_sentence(said):
    sentence = f"what is a {said} for, please"
    found = SpokenCodes("en").find(sentence)
    assert (found.symbols, sentence[found.start : found.end]) == ("K94B", said)


def test_each_code_is_understood_as_it_is_spelt_out():
    spoken = SpokenCodes("en")
    for code in EVERY[:300]:
        for said in (spoken.spelt(code), spoken.spelt_out(code)):
            assert spoken.find(f"note on {said} that it leaks").symbols == code


@pytest.mark.parametrize(
    "sentence",
    ["it takes a 20x25x1 filter", "note that it needs a 25 W bulb", "why are tea for two", "BATH"],
)
def test_ordinary_speech_has_no_code(sentence):
    assert SpokenCodes("en").find(sentence) is None


def test_a_misheard_code_is_found_so_that_it_can_be_queried():
    assert SpokenCodes("en").find("what is kilo nine five bravo").symbols == "K95B"


def test_only_clearly_read_codes_count():
    lines = ("K 94B", f"Boiler: {EVERY[0]}.", "K9~5B", "K95B", "25MG", "HEAT", f"X{EVERY[1]}")
    assert codes_read(view(*lines).text) == ["K94B", EVERY[0]]
    assert codes_read(view("Part K9~4B").text) == []
    assert codes_read(view("K9~4B").text) == ["K94B"]


@pytest.mark.parametrize(("paper", "size"), [("a4", "210 297"), ("Letter", "215.9 279.4")])
def test_a_sheet_is_in_true_millimetres(home, paper, size):
    sheet = sticker_sheet(paper, home.core.objects().fresh_codes)
    page = ElementTree.fromstring(sheet).attrib
    assert [page["width"], page["height"]] == [f"{side}mm" for side in size.split()]
    assert page["viewBox"] == f"0 0 {size}"
    assert len(set(printed(sheet))) == COLUMNS * ROWS


def test_no_code_is_printed_twice_until_all_are_and_none_in_use_ever(home):
    objects = home.core.objects()
    first = objects.fresh_codes(3)
    unprinted = next(code for code in EVERY if code not in first)
    objects.bind(first[0], home.core.language.thing_named("boiler"), None)
    home.core.objects(Audience.of("anna")).bind(
        unprinted, home.core.language.thing_named("diary"), None
    )
    rest = objects.fresh_codes(len(EVERY) - 4)
    assert sorted([*first, unprinted, *rest]) == sorted(EVERY)
    assert objects.fresh_codes(2) == first[1:]


def test_the_command_goes_on_where_the_last_sheet_ended(tmp_path):
    def run(*arguments):
        return CliRunner().invoke(stickers, [*map(str, arguments), "--store", tmp_path / "m.db"])

    file = tmp_path / "sheet.svg"
    assert run(file).exit_code == 0
    first = printed(file.read_bytes())
    assert "add --overwrite" in run(file).output
    assert printed(file.read_bytes()) == first
    assert run(file, "--overwrite", "--paper", "letter").exit_code == 0
    assert len({*first, *printed(file.read_bytes())}) == 2 * COLUMNS * ROWS
