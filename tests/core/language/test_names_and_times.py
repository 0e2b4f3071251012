from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from loci_core.errors import BadInputError
from loci_core.language import rules, understanding
from loci_core.language.data import load, words_of
from loci_core.language.grammar import Grammar
from loci_core.language.language import Language
from loci_core.language.times import Times
from loci_core.language.understanding import Understanding
from tests.core.home import ZONE, Home


@pytest.mark.parametrize(
    ("spoken", "label"),
    [
        ("mug", "cup"),
        ("my Coffee Mugs", "cup"),
        ("the fridge", "refrigerator"),
        ("telly", "tv"),
        ("T.V.", "tv"),
        ("tellies", "tv"),
        ("sofa", "couch"),
        ("knives", "knife"),
        ("mice", "mouse"),
        ("buses", "bus"),
        ("lap top", "laptop"),
        ("hair-dryer", "hair drier"),
        ("toothbrushes", "toothbrush"),
        ("wine glasses", "wine glass"),
        ("tv_monitor", "tv"),
        ("\ufeff\uff23\uff35\uff30\r\n", "cup"),
    ],
)
def test_aliases_and_plurals_reach_the_label(home, spoken, label):
    assert home.core.language.thing_named(spoken).thing.name == label


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Dad\u2019s keys", "dads key"),
        ("specs", "my glasses"),
        ("hoodie", "hoodies"),
        ("battery", "batteries"),
        ("caf\u00e9 card", "cafe\u0301 cards"),
        ("box of photos", "boxes of photos"),
    ],
)
def test_spellings_of_a_told_name_are_one_thing(home, one, other):
    home.core.put(one, "hall")
    assert home.find(other)["place"] == "hall"


def test_every_name_in_the_word_list_has_one_meaning_in_both_numbers(home):
    grammar = Grammar("en")
    labels = load("en", "things")["labels"]
    assert len(labels) == 79  # COCO's 80, less people.
    for label, entry in labels.items():
        for name in (label, *(entry or {}).get("same", ()), *(entry or {}).get("varieties", ())):
            plural = name if grammar.is_plural(name) else grammar.plural(name)
            assert (
                home.core.language.thing_named(name).thing.name,
                home.core.language.thing_named(plural).thing.name,
            ) == (
                label,
                label,
            )


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.text(st.characters(), max_size=12), st.text(st.characters(), max_size=12))
def test_any_text_is_stored_and_found_or_refused_clearly(thing, place):
    home = Home()
    with home.core:
        assert home.core.ask(f"where is my {thing}").speech
        try:
            home.core.put(thing, place)
        except BadInputError:
            assert home.core.memory.things.things() == []
        else:
            assert home.find(thing)["status"] == "found"
            assert home.claims("find the cup")


def ms(text):
    return int(datetime.fromisoformat(text).replace(tzinfo=ZONE).timestamp() * 1000)


@pytest.mark.parametrize(
    ("then", "now", "phrase"),
    [
        ("2026-03-04 12:00", "2026-03-04 12:00:59", "just now, at 12:00 PM"),
        ("2026-03-04 00:05", "2026-03-04 00:06", "a minute ago, at 12:05 AM"),
        ("2026-03-04 09:00", "2026-03-04 10:50", "2 hours ago, at 9:00 AM"),
        ("2026-03-03 23:55", "2026-03-04 00:05", "10 minutes ago, yesterday at 11:55 PM"),
        ("2026-03-03 09:00", "2026-03-04 20:00", "yesterday at 9:00 AM"),
        ("2026-03-02 23:00", "2026-03-04 01:00", "2 days ago, on Monday at 11:00 PM"),
        ("2026-02-25 10:00", "2026-03-04 10:00", "7 days ago, on 25 February at 10:00 AM"),
        ("2026-02-11 10:00", "2026-03-04 10:00", "3 weeks ago, on 11 February at 10:00 AM"),
        ("2025-03-04 10:00", "2026-03-04 10:00", "12 months ago, on 4 March 2025 at 10:00 AM"),
        # The clocks go forward in between.
        ("2026-03-08 01:50", "2026-03-08 03:10", "20 minutes ago, at 1:50 AM"),
        # The host's clock was set back.
        ("2026-03-05 10:00", "2026-03-04 10:00", "on 5 March at 10:00 AM"),
    ],
)
def test_times_are_spoken_in_the_homes_zone(then, now, phrase):
    assert Times("en", ms(now), ZONE).when(ms(then)) == phrase


@pytest.mark.parametrize(
    ("topic", "section", "mistake"),
    [
        ("requests", "rules", {"kind": "were_is"}),
        ("requests", "rules", {"kind": "yes", "week": True}),
        ("requests", "rules", {"kind": "put", "weak": True}),
        ("requests", "rules", {"kind": "repeat", "doubtful": "yes"}),
        ("requests", "rules", {"kind": "choice", "index": "0"}),
        ("requests", "rules", {"kind": "not_ours", "fallback": "hush"}),
        ("requests", "rules", {"kind": "put", "needs": ["thign"]}),
        ("requests", "rules", {"kind": "put", "finds": ["period"]}),
        ("requests", "rules", {"kind": "read_notes", "which": "newst"}),
        ("emergencies", "calls", {"trouble": "fier"}),
    ],
)
def test_a_mistake_in_a_rule_fails_when_the_rules_are_compiled(
    monkeypatch, topic, section, mistake
):
    language = Language("en")
    data = words_of("en") if topic == "requests" else load("en", topic)
    monkeypatch.setitem(data, section, [{"patterns": ["^x$"], **mistake}])
    monkeypatch.setattr(understanding, "rules_of", rules.rules_of.__wrapped__)
    with pytest.raises(ValueError, match=r"is not a valid|has no|must be of"):
        Understanding(language.grammar, language.things, "en")
