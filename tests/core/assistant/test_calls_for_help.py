"""Calls for help: what is one, who hears of it, and what the caller is told."""

from pathlib import Path

import pytest
import yaml

from loci_core.db.errors import DamagedStoreError
from loci_core.language.data import load
from loci_core.privacy.audience import Audience, Principal, Role

TUNED = yaml.safe_load((Path(__file__).parents[3] / "benchmarks/calls/tuned.yaml").read_bytes())
NO_HELP = "I cannot get help for you myself."


def calls(home):
    return [update.call.text for update in home.updates if update.call]


@pytest.mark.parametrize("trouble", TUNED["calls"])
def test_a_call_is_passed_on_and_claimed_and_gets_its_advice(home, trouble):
    texts = TUNED["calls"][trouble]
    advice = load("en", "phrases")["distress_advice"]
    wanted = f"{NO_HELP} {advice.get(trouble, advice['other'])}"
    assert [text for text in texts if wanted not in home.hear(text)] == []
    assert calls(home) == texts
    assert [text for text in texts if not home.claims(text)] == []


def test_an_ordinary_sentence_is_no_call(home):
    for text in TUNED["others"]:
        home.ask(text, conversation=None)
    assert calls(home) == []


def test_a_thing_with_a_name_like_a_persons_may_be_on_the_floor(home):
    assert home.ask("Bumble is on the floor").kind == "distress"
    home.core.put("Bumble", "toy box")
    assert home.ask("Bumble is on the floor").kind != "distress"


def test_a_call_is_never_taken_as_the_words_of_a_note(home):
    assert home.ask("Make a note").awaits_answer
    assert home.ask("My wife is on the floor").kind == "distress"
    assert home.core.notebook().newest(1) == []


def test_an_overdose_is_a_call_even_as_a_note_and_a_fall_is_not(home):
    assert home.hear("Note that I took too many tablets").startswith(NO_HELP)
    assert home.hear("Note that Dad fell on Tuesday").startswith("OK, noted")
    assert (len(calls(home)), len(home.core.notebook().newest(9))) == (1, 2)


def test_asking_for_privacy_does_not_stop_a_call(home):
    assert home.hear("Privately, I took all my tablets").startswith(NO_HELP)


def test_a_call_needs_no_memory(home):
    home.core.put("inhaler", "drawer")
    home.core.store.database.fetch("UPDATE stays SET newest = '{\"sou'")
    with pytest.raises(DamagedStoreError):
        home.ask("Where is my inhaler?")
    for text in ("I can't breathe, where is my inhaler?", "I took all my tablets"):
        assert home.hear(text).startswith(NO_HELP)
        assert calls(home)[-1] == text


def test_offline_every_call_and_every_miss_gets_the_advice(home):
    unmatched, distress = home.core.offline_pack("a").clips
    assert {"i cannot breathe", "i took too many tablets"} < {*distress.phrases}
    assert all(home.ask(phrase).kind == "distress" for phrase in distress.phrases)
    assert "phone the emergency number" in unmatched.speech
    assert "I cannot get help" in distress.speech


@pytest.mark.parametrize("trouble", TUNED["calls"])
def test_a_caller_who_may_not_read_gets_the_advice_for_their_trouble(home, trouble):
    nobody = Audience(caller=Principal(Role.NOBODY, "guest"))
    advice = load("en", "phrases")["distress_advice"]
    speech = home.hear(TUNED["calls"][trouble][0], audience=nobody)
    assert advice.get(trouble, advice["other"]) in speech
