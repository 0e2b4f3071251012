import pytest

from loci_core.text import fuzzy, tokens

TEXTS = (
    "Anna's 1/2",
    "Caf\u00e9 Stra\u00dfe",
    "C# 2.5mg, No. 1,000",
    "WF-45T 20 \u00d7 25",
    "Anna\u2019s \u00bd \u9375\u7bb1",
)
# Stores hold these: to change one takes a migration.
STORED = {
    tokens.name_words: (
        "annas|1|2",
        "cafe|strasse",
        "c#|2.5mg|no|1|000",
        "wf|45t|20|\u00d7|25",
        "anna|s|1\u20442|\u9375\u7bb1",
    ),
    tokens.keywords: (
        "anna|1|2",
        "caf\u00e9|strasse",
        "c|2|5|mg|no|1|000",
        "wf|45|t|20|x|25",
        "anna|1|2|\u9375|\u7bb1",
    ),
    tokens.read_terms: (
        "Anna's|1/2",
        "Caf\u00e9|Stra\u00dfe",
        "C|2.5mg|No|1,000",
        "WF|45T|20|25",
        "Anna\u2019s|\u00bd|\u9375\u7bb1",
    ),
    tokens.words_and_signs: (
        "Anna's|1|/|2",
        "Caf\u00e9|Stra\u00dfe",
        "C|#|2|.|5|mg|,|No|.|1|,|000",
        "WF|-|45T|20|x|25",
        "Anna's|\u00bd|\u9375\u7bb1",
    ),
}


@pytest.mark.parametrize("split", STORED)
def test_stored_tokens_stay_as_they_are(split):
    assert [split(text) for text in TEXTS] == [each.split("|") for each in STORED[split]]


def test_the_letters_of_the_reading_index_stay_as_they_are():
    stored = ["annas12", "cafestrasse", "c25mgno1000", "wf45t2025", "annas12\u9375\u7bb1"]
    assert [tokens.plain(text) for text in TEXTS] == stored


def test_a_printed_size_or_fraction_is_one_word():
    assert tokens.printed_words("Anna's \u00bd, 20 by 25") == ["anna", "1/2", "20x25"]


def test_a_swap_is_one_typo_but_two_edits():
    assert fuzzy.is_within_typos("wallet", "walelt", 1)
    assert not fuzzy.is_within("wallet", "walelt", 1)
    assert fuzzy.is_within("wallet", "walelt", 2)


def test_the_closest_come_first_and_the_cutoff_itself_counts():
    assert fuzzy.closest("place", ["thing", "plaza", "places"], 3) == ["places", "plaza"]
