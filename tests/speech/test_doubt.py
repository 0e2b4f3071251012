"""What goes into the prompt, and which readings are believed."""

from dataclasses import replace

import pytest
from tokenizers import Tokenizer

from loci_whisper import prompt
from loci_whisper.recogniser import Hypothesis, Task, is_reliable, repeats


@pytest.fixture(scope="module")
def vocabulary(model):
    return Tokenizer.from_file(str(model / "tokenizer.json"))


@pytest.fixture
def build(vocabulary):
    def encode(text):
        return vocabulary.encode(text, add_special_tokens=False).ids

    return lambda things, places=(): prompt.build(things, places, encode)


def test_hundreds_of_names_are_cut_to_the_first_of_both_kinds(build):
    built = build([f"thing {n}" for n in range(500)], [f"place {n}" for n in range(500)])
    assert built.names[:4] == ("thing 0", "thing 1", "place 0", "thing 2")
    assert prompt.MOST_TOKENS - 5 < len(built.tokens) <= prompt.MOST_TOKENS


def test_no_name_becomes_a_special_token(build, vocabulary):
    wide = "\uff1c\uff5cde\uff5c\uff1e"
    built = build([*(t.content for t in vocabulary.get_added_tokens_decoder().values()), "\ud800"])
    assert max(built.tokens + build([wide]).tokens) < vocabulary.token_to_id("<|endoftext|>")


def test_names_keep_their_spelling_and_come_once(build, vocabulary):
    built = build(["Zoë\u2019s  mug", "", "zoë's MUG", "!!", "चाबी", "y" * 99], ["walk-in_pantry"])
    assert vocabulary.decode(built.tokens) == " Zoë's mug, walk-in pantry, चाबी."
    assert "mug" not in repr(built)


@pytest.mark.parametrize(
    ("change", "reliable"),
    [
        ({}, True),
        ({"text": "Keys."}, True),
        ({"text": "I put the keys and the wallet in the hall."}, True),
        ({"text": "Keys, wallet, hall."}, False),
        ({"text": "..."}, False),
        ({"hit_token_limit": True}, False),
        ({"no_speech_prob": 0.9}, False),
        ({"confidence": -0.6}, True),
        ({"confidence": -0.6, "text": "Yes."}, False),
        ({"confidence": -0.9}, False),
    ],
)
def test_which_hypotheses_are_reliable(build, change, reliable):
    hypothesis = replace(Hypothesis("Forget my keys.", -0.1, 0.01, False), **change)
    assert (
        is_reliable(hypothesis, Task("en", build(["keys", "wallet"], ["hall"])), -0.7) is reliable
    )


@pytest.mark.parametrize(
    ("text", "loops"),
    [("Yes. Yes.", True), ("So, find it. Find it!", True), ("Where are my, where are my keys?", 0)],
)
def test_a_loop_is_told_from_a_fresh_start(text, loops):
    assert repeats(text) == loops
