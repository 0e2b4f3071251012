"""Making, hearing and deleting notes by voice."""

import random

import pytest

from loci_core.assistant.conversation import LookOutcome, Speaker
from loci_core.notes.model import Claim
from loci_core.privacy.audience import Audience
from loci_core.privacy.rooms import Area
from loci_core.settings import Preferences
from loci_core.text import codes
from loci_core.views.overview import Overview
from tests.core.home import PENDANT, outcome, says, says_only
from tests.core.reading import view

FILTER = "Note that the furnace takes a 20x25x1 filter"
MUM = Audience.of("mum")
ONE, OTHER = codes.in_print_order(b"")[:2]


def notes(home, audience=MUM):
    """Return each note's thing, place and words, the newest first."""
    return [
        (n.pin.thing_name, n.pin.place and n.pin.place.name, n.content)
        for n in home.core.notebook(audience).newest(100)
    ]


def observe(home, place, thing="furnace", code=""):
    observed = home.core.objects().observe(
        place, thing, "composite_or_other", "freestanding_floor", "", "", code, object_id="new"
    )
    return observed.object.id


def looking(home, text, *lines, place=None, matches=()):
    """Say it through a pendant that then sees these lines of text and taught things."""
    reply = home.core.ask(text, Speaker("one", pendant_id="p1"))
    seen = view(*lines)
    look = home.show(*matches, place=place, text=seen.text)
    return reply.look_request.done(LookOutcome(seen, look=look)).speech


@pytest.mark.parametrize(
    ("said", "thing", "place", "kept"),
    [
        (FILTER, "furnace", None, "the furnace takes a 20x25x1 filter"),
        ("Make a note on the boiler: 1.5 bar, NOT 2.", "boiler", None, "1.5 bar, NOT 2."),
        ("make a note about my bike that it needs 60 PSI", "bicycle", None, "it needs 60 PSI"),
        ("make a note on the boiler the tap sticks", "boiler", None, "the boiler the tap sticks"),
        ("Remember that the spare key code is 4411", "spare key", None, None),
        ("Remember the wifi password is aB3!x", "wifi", None, "the wifi password is aB3!x"),
        ("Hey Loci, could you note that the oven runs hot?", "oven", None, "the oven runs hot"),
        ("The dryer squeaks. Make a note of that.", "dryer", None, "The dryer squeaks."),
        (
            "Note: the furnace's filter is MERV 11, thanks",
            "furnace",
            None,
            "the furnace's filter is MERV 11",
        ),
        ("Note that the water filter is due in May", "water filter", None, None),
        ("Note that the boiler gurgles loudly at night", "boiler", None, None),
        ("Note that I bled the radiator today", "radiator", None, None),
        ("Note that the radiator in the hall is stuck", "radiator", "hall", None),
        ("Note that the code for the shed is 0042", None, "shed", None),
        ("Note that the kitchen paint is Ivory 7", None, "kitchen", None),
        ("Note that bin day is Tuesday", None, None, None),
        ("Note that the plumber is called Ngozi", None, None, None),
        ("Write down that ibuprofen upsets me, no no", None, None, "ibuprofen upsets me, no no"),
    ],
)
def test_the_words_are_kept_as_said_and_read_back(home, said, thing, place, kept):
    reply, kept = home.ask(said), kept or said.partition(" that ")[2]
    assert (reply.kind, notes(home)) == ("note", [(thing, place, kept)])
    assert kept in reply.speech


@pytest.mark.parametrize(
    ("said", "kind"),
    [
        ("Remember that my keys are in the drawer", "put"),
        ("Make a note that the drill is in the basement", "put"),
        ("My pass is in my jacket. Make a note of that.", "put"),
        ("Remember that this is my wallet", "teach"),
        ("Read the note on the fridge", "read_text"),
        ("Remember to buy milk", "not_ours"),
        ("Make a note to call the dentist", "not_ours"),
        ("Note to self: buy milk", "not_ours"),
        ("Add a note to my shopping list", "not_ours"),
        ("Leave a note for Dad", "not_ours"),
        ("Remember that I have an appointment on Monday", "not_ours"),
        ("Remind me that the oven is on", "not_ours"),
        ("Do you remember that the film was long?", "not_ours"),
        ("What do you know about the Romans?", "not_ours"),
        ("What is R2D2?", "not_ours"),
        ("What is 2749?", "not_ours"),
    ],
)
def test_other_sentences_make_no_note(home, said, kind):
    assert (home.ask(said).kind, notes(home)) == (kind, [])


def test_months_later_the_note_comes_back_with_its_question(home):
    assert home.hear(f"{FILTER}. Next time, check whether the belt is worn.") == (
        "OK, noted for your furnace: “the furnace takes a 20x25x1 filter.”"
        " Left open: “check whether the belt is worn.”"
    )
    home.wait(days=200)
    home.core.tidy_up()
    note = (
        "Noted 7 months ago: “the furnace takes a 20x25x1 filter.”"
        " Left open: “check whether the belt is worn.”"
    )
    for asked in ("What do I know about the furnace?", "Read my furnace notes"):
        assert home.hear(asked, "two") == f"I have one note about your furnace. {note}"
    assert note.partition(": ")[2] in home.hear("What filter does the furnace take?", None)
    asked = home.core.objects().ask(object_id=observe(home, "basement")).as_dict()
    assert asked["next_question"] == "check whether the belt is worn."


def test_a_question_joins_the_note_before_it_and_can_be_closed(home):
    home.hear(FILTER)
    home.hear("Next time, check whether the belt is worn")
    assert len(notes(home)) == 1
    assert "belt is worn" in home.hear("What was I going to check on the furnace?")
    assert home.ask("That question is answered").awaits_answer
    home.hear("Yes")
    assert says_only(home.hear("Any open questions?"), "notes.no_question_at_all")
    assert len(notes(home)) == 1


@pytest.mark.parametrize(
    "asked",
    [
        "What oil does the furnace take?",
        "What filter does the dishwasher take?",
        "Is the furnace on?",
        "What is a filter?",
        "What is a temperature sensor?",
        "What is a smoke alarm?",
        "What is the kitchen temperature?",
        "What belt does the furnace take?",
        "When did I change the furnace filter?",
        "What filter does the upstairs furnace take?",
        "Tell me about the Romans",
    ],
)
def test_a_note_that_only_shares_a_word_is_no_answer(home, asked):
    home.hear(f"{FILTER}. Next time check the belt")
    home.hear("Note that the kitchen temperature sensor takes a CR2032")
    home.hear("Note that the smoke alarm chirps")
    assert home.ask(asked, "two").kind == "not_ours"


def test_a_note_does_not_stand_in_for_reading_a_label(home):
    home.hear("Note that the medicine box lid is stiff")
    assert home.ask("What did the medicine box lid say?").kind == "read_text"


def test_no_run_of_sentences_fails(home):
    rng = random.Random(9)
    observe(home, "attic", code=ONE)
    observe(home, "cellar")
    sentences = [
        *(FILTER, "Note that this leaks", "Make a note", "Next time check if it drips", "Undo"),
        *("Yes", "No", "Both", "The second", "The attic", "No, the boiler", "Nothing", ONE, "?"),
        *("Read my notes", "Any notes on it?", "Any notes on the furnace?", "Say that again"),
        *("Delete that note", "Delete my notes on the furnace", "Close the question", "note: 🙂"),
        *(f"{OTHER} is the furnace", f"{ONE} is the boiler", "What filter does the furnace take?"),
        *("Note that the", "Make a note on my", "Any notes on the", "Note that the 's code is"),
    ]
    for _ in range(400):
        assert home.hear(rng.choice(sentences))


def test_notes_come_two_at_a_time_with_the_oldest_question_in_the_first_part(home):
    home.hear("Note that the boiler was fitted in 2011. Next time, ask whether it has a warranty")
    for words in ("rattles", "needs 1.5 bar", "has a red lever", "was serviced"):
        home.wait(days=1)
        home.hear(f"Note that the boiler {words}")
    first = home.hear("Read my notes about the boiler")
    assert [w in first for w in ("5 notes", "serviced", "lever", "bar", "warranty")] == [
        1,
        1,
        1,
        0,
        1,
    ]
    assert says(first, "notes.more", "3")
    second = home.ask("OK")
    assert (second.awaits_answer, "rattles" in second.speech) == (True, True)
    assert says(second.speech, "notes.more", "one")
    assert not home.ask("Go on").awaits_answer
    assert says(home.hear("Any notes on the boiler?", can_confirm=False), "notes.more_on_card")


def test_a_long_note_is_read_whole_in_parts_and_markup_is_not_passed_on(home):
    words = [f"step{number}" for number in range(400)]
    pin = Overview(home.core).notes.pin("boiler", "")
    claims = [Claim("It is <b>gas</b>", 0.4)]
    home.core.notebook().remember(" ".join(words), pin=pin, title="Service", claims=claims)
    replies = [home.ask("Any notes on the boiler?")]
    while replies[-1].awaits_answer:
        replies.append(home.ask("Yes"))
    heard = " ".join(reply.speech for reply in replies)
    assert max(len(reply.speech.encode()) for reply in replies) < 900
    assert [word for word in words if word not in heard] == []
    assert ("Not certain: “It is less than b" in heard, "<" in heard) == (True, False)


def test_a_thing_with_no_place_offers_its_note(home):
    home.hear("Make a note on the stopcock: behind the panel, left of the washer")
    assert outcome(home.ask("Where is the stopcock?", "two")) == ("where_is", True)
    assert "behind the panel" in home.hear("Yes", "two")


def test_a_note_that_only_names_the_thing_is_offered_too(home):
    home.core.notebook().remember("The spare key is under the blue flowerpot")
    assert outcome(home.ask("Where is the spare key?")) == ("where_is", True)
    assert "flowerpot" in home.hear("Yes")


@pytest.mark.parametrize(
    "asked",
    [
        "Tell me about the furnace",
        "Read me the furnace notes",
        "What was my question about the furnace?",
        "What do I know about K94B?",
        "Any notes on sticker kilo nine four bravo?",
    ],
)
def test_other_ways_to_ask_for_a_things_notes(home, asked):
    observe(home, "attic", code="K94B")
    home.hear(f"{FILTER}. Next time, check the belt")
    assert "check the belt" in home.hear(asked, "two")


@pytest.mark.parametrize("said", ["Note that K94B hums", "Make a note on sticker K 9 4 B: it hums"])
def test_a_note_on_a_code_is_on_its_thing_or_asks_what_that_is(home, said):
    asked = home.ask(said)
    assert (asked.awaits_answer, says(asked.speech, "notes.what_is_it_on")) == (True, True)
    assert says(home.hear("The furnace"), "notes.sticker_noted", "K 9 4 B")
    assert home.core.objects().by_code("K94B").name == "furnace"
    assert outcome(home.ask(said.replace("hums", "leaks"), "two")) == ("note", False)
    home.hear("Note that the lamp takes a K94B bulb", "three")
    assert [thing for thing, *_ in notes(home)] == ["lamp", "furnace", "furnace"]


def test_a_title_does_not_run_into_its_claim(home):
    home.core.objects().commit(
        observe(home, "attic"), "Zone 2", [{"text": "keep shut", "confidence": 1}], True
    )
    assert "Zone 2. keep shut" in home.hear("What do I know about the furnace?")


@pytest.mark.parametrize(
    "asked",
    ["What model is the furnace?", "What does the furnace say?", "Any notes on the furnace?"],
)
def test_the_text_that_an_assistant_observed_is_spoken(home, asked):
    home.core.objects().observe("attic", "furnace", "glass", "wall_mounted", "Carrier 59SC5B", "")
    assert says(home.hear(asked), "notes.printed", "furnace", "attic", "Carrier 59SC5B")


def test_deleting_reads_the_note_back_and_needs_a_plain_yes(home):
    home.hear(FILTER)
    home.wait(days=1)
    home.hear("Note that the furnace rattles")
    assert says_only(home.hear("Delete the note about the furnace"), "notes.confirm_one", "rattles")
    assert "20x25x1" in home.hear("No")
    assert says_only(home.hear("OK"), "yes_or_no")
    assert len(notes(home)) == 2
    assert outcome(home.ask("Yes")) == ("delete_note", False)
    assert notes(home) == [("furnace", None, "the furnace rattles")]
    assert says(home.hear("Undo"), "cannot_unforget")
    assert says(home.hear("Delete all my notes"), "notes.delete_which")
    assert len(notes(home)) == 1
    home.hear(FILTER)
    assert says(home.hear("Delete my notes about the furnace"), "notes.confirm_all", "2", "furnace")
    home.hear("Yes")
    assert notes(home) == []


def test_a_deleted_note_is_not_repeated_or_read_on(home):
    for words in ("rattles", "hums", "drips"):
        home.hear(f"Note that the boiler {words}")
        home.wait(minutes=1)
    home.hear("Any notes on the boiler?")
    book = home.core.notebook()
    book.delete(book.newest(3)[-1].id)
    assert "rattles" not in home.hear("Yes") + home.hear("Say that again")


def test_forgetting_a_thing_says_that_its_notes_go(home):
    home.hear(FILTER)
    assert says(home.hear("Forget the furnace"), "notes.forgets_notes")
    assert len(notes(home)) == 1
    home.hear("Yes")
    assert notes(home) == []


def test_a_pendants_note_is_for_its_space_and_a_speakers_for_the_household(home):
    home.hear("Remember that the safe code is 4411", pendant_id=PENDANT.id, audience=MUM)
    home.hear(FILTER, room="kitchen")
    for asked in ("What is the safe code?", "Any notes on the safe?", "Read my notes"):
        assert ("4411" in home.hear(asked), "4411" in home.hear(asked, audience=MUM)) == (
            False,
            True,
        )
    assert [thing for thing, _, _ in notes(home, Audience())] == ["furnace"]


def test_a_note_that_turns_out_to_be_on_a_private_thing_leaves_the_household(home):
    member = Audience(MUM.spaces)
    home.core.put("diary", "desk", MUM)
    home.hear("Note that this is nearly full", audience=member)
    home.hear("My diary", audience=member)
    assert (notes(home, Audience()), home.core.memory.things.things()) == ([], [])
    assert notes(home) == [("diary", None, "this is nearly full")]


def test_nothing_is_noted_of_a_private_room(home):
    home.core.set_areas([Area("bath", "Bathroom")])
    home.core.set_preferences(Preferences(private_areas=frozenset({"bath"})))
    for said in (
        "the bathroom needs paint",
        "the tap in the bathroom drips",
        "this room is damp",
        "this drips",
    ):
        speech = home.hear(f"Note that {said}", room="bath")
        assert says(speech, "private_place") or says(speech, "private_view")
    speech = looking(home, "Note that this drips", ONE, place="Bathroom")
    assert says(speech, "private_place") or says(speech, "private_view")
    home.hear("Note that this drips", "two")
    assert says(home.hear("The bathroom", "two"), "private_place")
    assert notes(home) == []
