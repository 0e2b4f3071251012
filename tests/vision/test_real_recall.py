"""Merging and recalling notes with the real sentence model."""

import pytest

from loci_core.app import Companion
from loci_core.notes.model import TextVector


@pytest.fixture
def meaning(real_sentences):
    return lambda text: TextVector(real_sentences.name, real_sentences.embed(text).tobytes())


@pytest.fixture
def book():
    with Companion() as core:
        yield core.notebook()


@pytest.mark.parametrize(
    ("other", "merged"),
    [
        ("Dad uses 10 mg of lisinopril each morning before breakfast", True),
        ("Dad takes 20 mg of lisinopril every morning before breakfast", False),
        ("Dad takes 10 mg of lisinopril every morning after breakfast", False),
    ],
)
def test_the_model_takes_all_these_for_one_note_and_only_a_rewording_merges(
    book, meaning, other, merged
):
    first = "Dad takes 10 mg of lisinopril every morning before breakfast"
    book.remember(first, embedding=meaning(first))
    [(_, cosine)] = book.nearest(meaning(other), 1)
    assert cosine > book.settings.dedup_threshold
    assert book.remember(other, embedding=meaning(other)).merged is merged


def test_a_paraphrase_is_found_and_an_unrelated_query_finds_nothing(book, meaning):
    texts = ["Rubbish goes out on Tuesday night", "Dr Haddad is the cardiologist"]
    for text in texts:
        book.remember(text, embedding=meaning(text))
    for query, wanted in [("heart doctor", texts[1:]), ("capital of Mongolia", [])]:
        assert [n.content for n in book.recall(query, embedding=meaning(query)).notes] == wanted
