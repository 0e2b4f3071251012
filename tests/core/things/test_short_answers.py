"""The limits of an answer's length, and hearing the rest."""

import random
import re

import pytest

from loci_core.privacy import Audience
from tests.core.home import BOWL, CUP, TABLE, WEAK_CUP, says, says_only, seen
from tests.core.reading import show

KINDS = ["claw", "tack", "sledge", "rubber", "brass", "club", "panel", "rock", "lump"]
NAMES = [
    *("passport", "spare keys", "reading glasses", "torch", "tape measure", "stapler", "kettle"),
    *("whisk", "trowel", "hair dryer", "ladle", "bike pump", "compass", "thimble", "funnel"),
    *("spirit level", "corkscrew", "harmonica"),
]
PLACES = ["hall", "living room", "top desk drawer", "under the spare bed", "Anna's room"]
MINUTES = [0, 1, 20, 200, 1_300, 4_000, 15_000, 70_000, 400_000, 2_000_000]


def named_in(speech, names):
    return [name for name in names if re.search(rf"\b{name}\b", speech, re.I)]


@pytest.mark.parametrize("seed", range(40))
def test_one_told_or_sure_thing_takes_sixteen_words_at_most(home, seed):
    rng = random.Random(seed)
    name, place = rng.choice(NAMES), rng.choice(PLACES)
    if rng.random() < 0.5:
        home.core.put(name, place)
    else:
        rng.choice([home.photo, home.watch])(place, seen(name), *rng.sample([BOWL, TABLE], 2))
    home.wait(minutes=rng.choice(MINUTES))
    asked, found = home.hear(f"Where is my {name}?"), home.find(name)
    offline = next(c for c in home.core.offline_pack("p").clips if name in c.speech.lower())
    assert (found["status"], found["certainty"]) == ("found", "sure")
    assert asked.lower().split(",")[0].endswith(place.lower())
    assert len(named_in(found["speech"], [name])) == 1
    each = (asked, found["speech"], offline.speech.removeprefix(f"{name.capitalize()}. "))
    assert [speech for speech in each if len(speech.split()) > 16] == []
    assert re.search(r"\d:\d\d", found["details"])
    assert not re.search(r"\d:\d\d", asked)


@pytest.mark.parametrize("seed", range(12))
def test_a_list_gives_seven_names_and_a_count_and_more_gives_each_of_the_rest_once(home, seed):
    rng = random.Random(seed)
    names = rng.sample(NAMES, rng.randint(1, len(NAMES)))
    question = rng.choice(["What's in the kitchen?", "What have I lent?"])
    for name in names:
        if "lent" in question:
            home.ask(f"I lent the {name} to {rng.choice(['Dave', 'Mike'])}.")
        elif rng.random() < 0.5:
            home.core.put(name, rng.choice(["kitchen", "kitchen drawer"]))
        else:
            home.photo("kitchen", seen(name))
        home.wait(minutes=rng.choice(MINUTES[:5]))
    heard = []
    while len(heard) < len(names):
        speech = home.hear("Tell me more." if heard else question)
        now = named_in(speech, names)
        assert len(now) == min(7, len(names) - len(heard))
        heard += now
        left = len(names) - len(heard)
        assert says(speech, "and_the_rest", str(left) if left > 1 else "one") == bool(left)
        assert not re.search(r"\d:\d\d", speech)
    assert sorted(heard) == sorted(names)
    assert re.search(r"\d:\d\d", home.hear("Tell me more."))


def test_many_kinds_are_a_few_and_a_count(home):
    names = [f"{kind} hammer" for kind in KINDS]
    for name in names:
        home.core.put(name, "shed")
    first = home.ask("Where is my hammer?")
    assert (len(named_in(first.speech, names)), len(first.answer.candidates)) == (7, 9)
    assert says(first.speech, "and_more", "2")
    rest = named_in(home.hear("More."), names)
    assert sorted(named_in(first.speech, names) + rest) == sorted(names)
    assert home.ask("The claw one.").answer.thing == "claw hammer"


def test_more_ends_and_with_nothing_to_expand_is_left_to_another_agent(home):
    home.core.put("passport", "safe")
    assert home.ask("Tell me more.").kind == "not_ours"
    home.ask("Where is my passport?")
    home.ask("Say that again.")
    assert says(home.hear("Go on."), "told_when", "4:57")
    assert says_only(home.hear("Tell me more."), "no_more")
    home.ask("Where is my yo-yo?")
    assert says_only(home.hear("Tell me more."), "no_more")
    home.ask("Where is my passport?")
    home.ask("Who wrote Hamlet?")
    assert [home.ask(text).kind for text in ("Tell me more.", "Go on.")] == ["not_ours"] * 2


def test_more_is_of_what_is_known_now_and_to_this_speaker(home):
    hers = Audience.of("hers")
    home.core.put("diary", "loft", hers)
    home.ask("Where is my diary?", audience=hers)
    assert "loft" not in home.hear("Tell me more.")
    home.core.put("diary", "shed", hers)
    assert says(home.hear("Tell me more.", audience=hers), "put", "shed")
    home.ask("Where is my diary?", audience=hers)
    home.core.forget("diary", audience=hers)
    assert home.ask("Tell me more.", audience=hers).kind == "not_ours"


def test_more_of_here_is_of_the_room_where_it_was_asked(home):
    home.core.put("kettle", "kitchen")
    home.core.put("torch", "hall")
    home.ask("What's in here?", room="kitchen")
    assert says_only(home.hear("Tell me more.", room="hall"), "then_put", "kettle")


def test_more_gives_earlier_changes(home):
    for name in NAMES[:7]:
        home.core.put(name, "hall")
        home.wait(minutes=1)
        home.core.put(name, "shed")
    assert named_in(home.hear("What changed?"), NAMES) == NAMES[2:7]
    assert named_in(home.hear("Tell me more."), NAMES) == NAMES[:2]


@pytest.mark.parametrize("more", ["Go on.", "More.", "Tell me more."])
def test_more_goes_on_with_notes_and_text(home, more):
    for name in NAMES[:5]:
        home.ask(f"Make a note about the boiler: it needs a {name}.")
        home.wait(minutes=1)
    assert home.ask("What do I know about the boiler?").awaits_answer
    assert NAMES[2] in home.hear(more)
    show(home, "hall", *(f"Line {number} of a long letter from the bank" for number in range(30)))
    first = home.ask("Read this.")
    assert (first.awaits_answer, "Line 29" in first.speech) == (True, False)
    assert says(home.hear(more), "text.it_says")


@pytest.mark.parametrize("more", ["More.", "Tell me more."])
def test_more_confirms_nothing(home, more):
    home.core.put("passport", "safe")
    assert home.ask("Forget my passport.").awaits_answer
    home.ask(more)
    assert home.find("passport")["place"] == "safe"


def test_a_sighting_is_never_since_and_a_question_about_when_gets_the_clock(home):
    home.watch("kitchen", CUP)
    home.wait(days=2)
    assert home.hear("Where is my cup?") == "In the kitchen, seen on Wednesday."
    assert "4:57 PM" in home.hear("When did you last see my cup?")


def test_a_newer_doubt_is_named_and_further_ones_are_counted(home):
    home.core.put("cup", "dishwasher")
    for room in ("hall", "study"):
        home.wait(minutes=5)
        home.photo(room, WEAK_CUP)
    speech = home.hear("Where is my cup?")
    assert says(speech, "also_maybe_seen", "study")
    assert says(speech, "other_places")
    assert says(home.hear("Tell me more."), "also_maybe_seen", "hall")


def test_several_things_in_one_question_are_each_named(home):
    home.core.put("passport", "safe")
    home.core.put("torch", "shed")
    speech = home.hear("Where are my passport and my torch?")
    assert says(speech, "short_named", "passport", "safe")
    assert says(speech, "short_named", "torch", "shed")
    assert says(home.hear("Tell me more."), "put", "passport")


def test_what_is_inside_or_under_furniture_is_not_said_to_be_on_it(home):
    home.core.put("lamp", "on the desk")
    home.core.put("bin", "under the desk")
    home.core.put("passport", "desk drawer")
    speech = home.hear("What's on the desk?")
    assert speech.startswith("On the desk: your lamp. ")
    assert says(speech, "contents_told", "desk drawer", "passport")


def test_a_long_read_back_counts_what_it_leaves_out(home):
    for name in NAMES[:9]:
        home.core.put(name, "box 1")
    speech = home.hear("I moved everything from box 1 to box 2.")
    assert len(named_in(speech, NAMES)) == 7
    assert says(speech, "more_replaced", "2")
