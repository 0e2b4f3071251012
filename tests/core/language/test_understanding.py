from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.understanding import FOLDER, misunderstood, read, through_assist
from loci_core.language.times import Periods
from tests.core.home import CUP, ZONE, Home

SHARED = Path(__file__).parents[4] / "shared" / "utterances.jsonl"


@pytest.mark.parametrize("path", [FOLDER / "tuned.jsonl", SHARED], ids=["tuned", "shared"])
@pytest.mark.long
def test_the_labelled_sentences_are_understood(path):
    if not path.exists():
        pytest.skip("needs ../shared/utterances.jsonl")
    lines = read(path)
    assert len(misunderstood(lines)) <= 0.02 * len(lines)
    answered, asked, taken, _ = through_assist(lines)
    assert (answered >= 0.9 * asked, taken) == (True, 0)


@pytest.mark.parametrize(
    ("text", "kind", "thing", "place"),
    [
        ("Um, where did I, uh, leave my, my specs?", "where_is", "specs", None),
        ("Where's my wallet, no, my keys?", "where_is", "keys", None),
        ("Turn on the, no wait, where's my phone?", "where_is", "cell phone", None),
        ("Forget it. Where is my phone?", "where_is", "cell phone", None),
        ("Who moved my purse?", "where_is", "purse", None),
        ("I forgot where I put my keys.", "where_is", "keys", None),
        ("wear is the pass port", "where_is", "passport", None),
        ("I put the keys in the drawer, sorry, the cupboard.", "put", "keys", "cupboard"),
        ("I put the keys, I mean the wallet, in the drawer", "put", "wallet", "drawer"),
        ("I put the keys in the drawer, I mean the wallet", "put", "wallet", "drawer"),
        (
            "The hoover's in the cupboard under the stairs",
            "put",
            "hoover",
            "cupboard under the stairs",
        ),
        ("My watering can is outside.", "put", "watering can", "outside"),
        ("What's in the lounge, no, the hall?", "whats_in", None, "hall"),
        ("This is the spare room.", "teach", None, "spare room"),
        ("Forget the bathroom.", "forget", None, "bathroom"),
        ("Who was there?", "who", None, None),
        ("Who was at the table last night?", "who", None, None),
        ("Did I take my tablets this morning?", "medicine", None, None),
        ("Has Mum had her pills?", "medicine", None, None),
        ("How is the battery?", "battery", None, None),
        ("Which room is this?", "which_room", None, None),
        ("Sorry, could you say that again please?", "repeat", None, None),
        ("Slower.", "slower", None, None),
        ("Speak up, please!", "louder", None, None),
        ("It's not there.", "not_there", None, None),
        ("Did I take my warfarin?", "medicine", None, None),
        ("When did I last use my inhaler?", "medicine", None, None),
        ("Have you seen me take my tablets?", "medicine", None, None),
        ("I put my keys in the top drawer, no, the bottom one", "put", "keys", "bottom drawer"),
        ("I moved my keys from the hall to the kitchen", "put", "keys", "kitchen"),
        ("I picked up my wallet and put it in the kitchen", "put", "wallet", "kitchen"),
        ("I put the key to the shed in the drawer", "put", "key to the shed", "drawer"),
        ("I put my keys in locker number 4", "put", "keys", "locker number 4"),
        (
            "I put my keys in the bedroom, under the pillow",
            "put",
            "keys",
            "pillow in the bedroom",
        ),
        ("My keys are between the sofa and the wall", "put", "keys", "sofa and the wall"),
        ("Forget the last ten minutes in the kitchen", "forget", None, "kitchen"),
        ("I put the passport in the desk draw.", "put", "passport", "desk drawer"),
        ("Undo that.", "undo", None, None),
    ],
)
def test_a_sentence_is_understood(home, text, kind, thing, place):
    reply = home.ask(text)
    assert (reply.kind, reply.thing, reply.place) == (kind, thing, place)


@pytest.mark.parametrize(
    "text",
    [
        "Don't forget my keys.",
        "I always forget my keys.",
        "Did I forget my keys?",
        "I forgot my keys.",
        "Never forget the keys.",
        "Remind me not to forget my keys.",
        "Forget my keys?",
        "Forget my keys, no wait, don't.",
        "Forget my keys, and turn on the lights.",
        "Forget my quays.",
        "Forget it.",
        "Forget about that.",
        "Delete my alarm.",
        "Remove keys from my shopping list.",
        "Forget everything.",
        "Forget everything from today.",
        "Forget what you saw in the hall.",
        "The keys are in the drawer?",
        "I think I put the keys in the drawer.",
        "I didn't put the keys in the drawer.",
        "The keys are not in the drawer.",
        "My keys aren't in the drawer.",
        "Are the keys in the drawer?",
        "Maybe the keys are in the car.",
        "I put the keys in the drawer or the car.",
        "If I put the keys in the drawer, tell me.",
        "I left the keys in the car last week.",
        "I put the keys in the drawer. No, that's wrong.",
        "I wonder whether the keys are in the car.",
        "The kids are in the garden.",
        "The light is on in the kitchen.",
        "The cup is on fire.",
        "Thanks for watching!",
        "Forget my keys from last year.",
        "Forget where my keys were the other day.",
        "Forget my keys after 8 pm.",
        "Forget her keys.",
        "You don't remember my keys.",
        "Can you wipe the cup?",
        "Oh dear, forget where I put my keys.",
        "Forget everything on the cup.",
        "I put my keys in the kitchen, then I took them out.",
        "I put my keys in the kitchen the other day.",
        "I put my keys in the kitchen in January.",
        "I put my keys in the kitchen today.",
        "My keys are in the kitchen? Really.",
        "My keys are in the kitchen, I hope.",
        "My keys belong on the hook.",
        "I always put my keys on the hook.",
        "I put her keys on the table.",
        "My daughter Anna is in the kitchen.",
        "What is written on the _",
    ],
)
def test_nothing_changes_on_a_doubtful_or_other_sentence(home, text):
    home.core.put("keys", "hall")
    home.watch("hall", CUP)
    before = (home.core.memory.things.things(), home.find("keys"), home.find("cup"))
    home.ask(text)
    assert (home.core.memory.things.things(), home.find("keys"), home.find("cup")) == before


@pytest.mark.parametrize(
    ("phrase", "start", "end"),
    [
        ("this morning", "03-04 04:00", "03-04 12:00"),
        ("today", "03-04 00:00", "03-04 16:57"),
        ("yesterday afternoon", "03-03 12:00", "03-03 18:00"),
        ("at dinner last night", "03-03 17:00", "03-03 22:00"),
        ("last night", "03-03 17:00", "03-04 06:00"),
        ("at dinner", "03-03 17:00", "03-03 22:00"),
        ("on tuesday", "03-03 00:00", "03-04 00:00"),
        ("on wednesday", "02-25 00:00", "02-26 00:00"),
        ("last week", "02-23 00:00", "03-02 00:00"),
        ("at the weekend", "02-28 00:00", "03-02 00:00"),
        ("in the last two hours", "03-04 14:57", "03-04 16:57"),
        ("the past half hour", "03-04 16:27", "03-04 16:57"),
        ("since lunch", "03-04 11:30", "03-04 16:57"),
        ("since monday", "03-02 00:00", "03-04 16:57"),
        ("at 3 pm", "03-04 14:30", "03-04 15:30"),
        ("yesterday at nine o'clock in the morning", "03-03 08:30", "03-03 09:30"),
        ("between two and three o'clock", "03-04 14:00", "03-04 15:00"),
        ("between 11 and 1 pm", "03-04 11:00", "03-04 13:00"),
        ("after breakfast", "03-04 10:30", "03-04 16:57"),
        ("at eight", "03-04 07:30", "03-04 08:30"),
        ("at half past two", "03-04 14:00", "03-04 15:00"),
        ("in the last thirty-seven minutes", "03-04 16:20", "03-04 16:57"),
        ("on 2 march", "03-02 00:00", "03-03 00:00"),
        ("on february the 3rd in the morning", "02-03 04:00", "02-03 12:00"),
        ("2 hours ago", "03-04 14:27", "03-04 15:27"),
    ],
)
def test_a_time_phrase_becomes_a_period(phrase, start, end):
    def ms(text):
        return datetime.fromisoformat(f"2026-{text}").replace(tzinfo=ZONE).timestamp() * 1000

    now = datetime(2026, 3, 4, 16, 57, tzinfo=ZONE)
    timed = Periods("en").take(f"what was here {phrase}", now)
    assert (timed.rest, timed.period.period.start_ms) == ("what was here", ms(start))
    assert 0 <= ms(end) - timed.period.period.end_ms <= 1
    assert timed.period.words == (None if phrase == "on wednesday" else phrase)


@pytest.mark.parametrize(
    ("now", "phrase", "moment"),
    [
        ("03-08 12:00", "at the weekend", "03-07 15:00"),
        ("03-08 12:00", "last weekend", "03-01 15:00"),
        ("03-08 12:00", "last night", "03-08 05:30"),
        ("03-04 09:00", "at 1 am last night", "03-04 01:00"),
        ("03-04 09:00", "last night at 11", "03-03 23:00"),
        ("03-04 00:30", "at 11:30", "03-03 23:30"),
        ("03-04 00:30", "tonight", "03-03 22:00"),
        ("03-04 09:00", "at midnight", "03-04 00:00"),
        ("03-04 09:00", "between 7 am and 9 am yesterday", "03-03 08:00"),
    ],
)
def test_a_time_phrase_holds_across_midnight_weeks_and_clock_changes(now, phrase, moment):
    now, moment = (datetime.fromisoformat(f"2026-{t}").replace(tzinfo=ZONE) for t in (now, moment))
    timed = Periods("en").take(f"what was here {phrase}", now)
    assert (timed.rest, moment.timestamp() * 1000 in timed.period.period) == ("what was here", True)


@pytest.mark.parametrize(
    "unit", ["in here by that ", "no , wait ", "my the a ", "what is it ", "and i "]
)
@pytest.mark.parametrize(
    "opening", ["who was", "forget", "i put", "what", "yes", "when did", "this"]
)
def test_a_long_repetition_is_not_exponential(lived_in, opening, unit):
    assert lived_in.ask(f"{opening} {unit * 99}"[:498] + " x").speech  # Or this never ends.


@pytest.mark.parametrize("name", ["morning pills", "lunch box", "Sunday paper", "dinner jacket"])
def test_a_name_is_not_taken_for_a_time(home, name):
    assert home.ask(f"where is my {name}").thing == name.lower()


WORDS = [
    "where",
    "is",
    "are",
    "my",
    "the",
    "it",
    "keys",
    "cup",
    "kitchen",
    "drawer",
    "in",
    "on",
    "i",
    "put",
    "forget",
    "everything",
    "not",
    "there",
    "yes",
    "no",
    "what",
    "was",
    "and",
    "of",
    ",",
    ".",
    "?",
    "yesterday",
    "at",
    "99",
    "pm",
    "ago",
    "last",
    "9999",
    "months",
    "since",
    "before",
    "this",
    "one",
    "other",
    "undo",
    "sorry",
    "mean",
    "second",
    "when",
    "seen",
    "here",
    "Dad's",
    "-",
    "_",
    "İ",
    "ß",
    "\u200b",
    "🔑",
    "'",
    "a",
]


@pytest.fixture(scope="module")
def lived_in():
    home = Home()
    with home.core:
        yield home


@settings(derandomize=True, database=None, deadline=None, max_examples=600)
@given(
    st.sampled_from(["", "where is my", "i put the", "forget", "what was in the", "this is my"]),
    st.lists(st.sampled_from(WORDS), max_size=9),
)
def test_any_run_of_words_gets_a_reply(lived_in, opening, words):
    lived_in.photo("kitchen", CUP)
    reply = lived_in.ask(" ".join([opening, *words]), room="kitchen")
    assert reply.speech
    assert "{" not in reply.speech
