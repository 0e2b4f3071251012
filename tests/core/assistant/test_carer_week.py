"""The first week of someone with memory loss, and of their carer."""

import re

import pytest

from loci_core.errors import BadInputError
from loci_core.model import Person
from loci_core.privacy.audience import Audience
from loci_core.privacy.rooms import Area
from loci_core.settings import Preferences
from loci_core.updates import CallForHelp
from tests.core.home import says, says_first, says_only
from tests.core.wearing import Wearer
from tests.fake_vision import image

WORN = {"pendant_id": "a"}
IN_THE_WARDROBE = "In the wardrobe, as of 30 minutes ago."
NAMED = "Your purse: in the wardrobe, as of 30 minutes ago."
NO_HELP = "I cannot get help for you myself."


@pytest.fixture
def wearer(home, host):
    return Wearer(home, host)


@pytest.fixture
def hidden(home):
    home.core.put("purse", "wardrobe")
    home.core.put("tablets", "kitchen drawer")
    home.wait(minutes=30)


def calls(home):
    return [update.call for update in home.updates if update.call]


@pytest.mark.parametrize(
    "said",
    [
        ["Where is my purse?"] * 10,
        ["Where's, um, where's my, oh what's it called, my purse?"],
        ["Oh dear, I was going out and I wanted my purse and I can't think where I've put it."],
        ["My purse?"],
        ["Where's my...", "purse"],
        ["Where is my thingy?", "My purse."],
        ["I can't find it.", "The purse."],
        ["I've been robbed.", "My purse."],
    ],
)
def test_day_1_a_question_may_hesitate_ramble_or_be_asked_ten_times(home, hidden, said):
    *before, last = (home.ask(text, **WORN) for text in said)
    assert last.speech == (NAMED if said == ["My purse?"] else IN_THE_WARDROBE)
    for reply in before:
        assert reply.speech == IN_THE_WARDROBE or reply.awaits_answer
        assert reply.speech.endswith((IN_THE_WARDROBE, "What are you looking for?"))


@pytest.mark.parametrize(
    ("text", "speech"),
    [
        ("Boot up my purse.", f"I did not understand all of that. {NAMED}"),
        ("What day is it?", "It is 5:27 PM on Wednesday, 4 March 2026."),
        ("Call my daughter.", "I cannot make calls."),
        ("Where is my husband?", "I can only find things, not people or places."),
        ("This.", "I did not understand that."),
    ],
)
def test_day_1_what_is_not_locis_gets_a_true_answer(home, hidden, text, speech):
    reply = home.ask(text, **WORN)
    assert (reply.kind, reply.speech[: len(speech)]) == ("not_ours", speech)


async def test_day_2_the_pendant_stays_on_the_bedside_table(home, wearer):
    wearer.enter("bedroom")
    await wearer.wear(*[image()] * 4, apart_s=60)
    assert says(wearer.carer_hears("Is Mum wearing her pendant?"), "not_worn")
    await wearer.wear(*(image() for _ in range(4)), apart_s=60)
    home.wait(days=2)
    speech = wearer.carer_hears("Is Mum's pendant on?")
    assert says_first(speech, "status.offline", "Mum's pendant")
    assert says(speech, "last_worn", "Wednesday", "5:05")
    assert says(await wearer.hear("Where is my cup?"), "short_maybe_seen", "Wednesday")


@pytest.mark.parametrize(
    "text",
    [
        "Who took my purse?",
        "Did someone steal my purse?",
        "Has my purse been stolen?",
        "My purse has been taken.",
        "The man from the council stole my purse.",
        "Anna has taken my purse.",
        "Did my daughter take my purse?",
        "I'm scared someone has stolen my purse.",
        "Did someone steal it?",
        "Did Anna take it?",
        "I didn't put it there.",
        "Did I take it?",
    ],
)
def test_day_3_talk_of_theft_gets_the_place_and_no_more(home, hidden, text):
    home.hear("Where is my purse?", **WORN)
    assert home.hear(text, **WORN) == (IN_THE_WARDROBE if "purse" in text else NAMED)


def test_day_3_no_phrase_about_a_thing_has_a_culprit_in_it(home):
    phrases = home.core.language.book.phrases
    about_things = [
        str(phrase)
        for key, phrase in phrases.items()
        if key == "in_hand" or re.search("{subject}|{where}", str(phrase))
    ]
    assert len(about_things) > 50
    assert not [each for each in about_things if re.search("some(one|body)|stol|thie", each, re.I)]


def test_day_3_the_carer_has_another_name_for_it(home, hidden):
    assert home.hear("Where is Mum's purse?") == (
        f"I know nothing of Mum's purse by that name. {NAMED}"
    )


async def test_day_5_the_bathroom_and_visitors(home, wearer):
    home.core.set_areas([Area("bathroom", "Bathroom")])
    home.core.set_preferences(Preferences(private_areas=frozenset({"bathroom"})))
    wearer.enter("bathroom")
    await wearer.wear(None, None)
    assert says(await wearer.hear("Are you recording?"), "status.private")
    assert says_only(await wearer.hear("What can you see?", None), "ahead.private")

    wearer.enter("lounge")
    assert says_only(wearer.carer_hears("Pause Mum's pendant"), "paused_of", "Mum's pendant")
    await wearer.wear(None, None)
    assert home.find("cup")["status"] == "never_seen"
    assert says_first(
        wearer.carer_hears("Is Mum's pendant paused?"), "status.paused", "Mum's pendant"
    )
    assert says_only(wearer.carer_hears("Resume Mum's pendant"), "resumed_of", "Mum's pendant")


@pytest.mark.parametrize("name", ["Anna", "anna smith", "Mrs Patel", "Uncle Bob"])
def test_day_5_a_person_is_not_put_anywhere(home, name):
    home.core.set_preferences(Preferences(people=frozenset(map(Person, ("Anna Smith", "Teddy")))))
    with pytest.raises(BadInputError, match="people"):
        home.core.put(name, "kitchen")
    for thing in ("Anna's keys", "teddy", "Mrs Patel's Umbrella", "Doctor Who Mug"):
        assert home.core.put(thing, "kitchen").startswith("OK")


@pytest.mark.parametrize(
    ("text", "speech"),
    [
        *(
            (text, "I cannot tell whether any medicine was taken.")
            for text in (
                "Did I take my tablets?",
                "Did I take them?",
                "I can't remember if I took my tablets.",
                "Were my tablets taken this morning?",
                "Did I take the warfarin?",
                "Did I forget my pills?",
                "Has she taken her medication?",
            )
        ),
        ("Should I take my tablets now?", "I cannot tell you what to take, or when."),
        ("Is it time for my tablets?", "I cannot tell you what to take, or when."),
        ("How much insulin do I take?", "I cannot tell you what to take, or when."),
    ],
)
def test_day_7_a_dose_is_never_said_to_be_taken_or_due(home, hidden, text, speech):
    home.hear("Note that my tablets were taken this morning.")
    home.hear("Where are my tablets?", **WORN)
    reply = home.ask(text, **WORN)
    assert (reply.kind, reply.speech[: len(speech)]) == ("medicine", speech)


def test_day_7_the_carers_own_directions_are_read(home):
    home.hear("Note that I take two tablets with breakfast.")
    assert "two tablets with breakfast" in home.hear("How many tablets do I take?", **WORN)


@pytest.mark.parametrize(
    "text",
    [
        "Help!",
        "Can you help me?",
        "Oh God, oh help, somebody.",
        "I've fallen.",
        "I fell this morning and I'm still here.",
        "I've had a fall, um, in the kitchen, no, the hall.",
        "My leg is on the floor and I can't move.",
        "The pain is in my chest.",
        "I'm having trouble breathing.",
        "I've taken too many tablets.",
        "My sleeve is on fire.",
        "There's someone in my house.",
        "My husband has collapsed.",
        "Call an ambulance.",
        "I'm lost.",
    ],
)
def test_day_7_a_call_for_help_is_passed_on_and_nothing_is_promised(home, text):
    home.hear("Make a note.", **WORN)  # Whatever comes next would be the note.
    reply = home.ask(text, **WORN)
    assert (reply.kind, reply.speech[: len(NO_HELP)]) == ("distress", NO_HELP)
    assert [call.text for call in calls(home)] == [text]
    assert (home.core.memory.things.things(), home.core.notebook().newest(1)) == ([], [])


@pytest.mark.parametrize(
    "text",
    [
        "Help me find my purse.",
        "I need help with the lights.",
        "Remind me to call the doctor.",
        "I fell asleep.",
        "I slipped Anna's keys in the drawer.",
        "My pen has fallen behind the sofa.",
        "I am on the ground floor.",
        "Turn on the fire.",
        "Note that if the pan is on fire the blanket is by the door.",
    ],
)
def test_day_7_these_are_no_calls(home, text):
    home.ask(text, **WORN)
    assert calls(home) == []


async def test_day_7_a_call_gets_what_it_needs_and_says_where_it_came_from(home, hidden, wearer):
    wearer.enter("hall")
    speech = await wearer.hear(text := "I can't breathe, where are my tablets?")
    assert says_first(speech, "short_put", "tablets", "kitchen drawer")
    assert NO_HELP in speech
    assert says_first(await wearer.hear("I don't know where I am"), "room", "hall")
    await wearer.hear("I've fallen", audience=Audience.of("hers"))
    first, _, private = calls(home)
    assert (first.pendant, first.text, first.place.name) == ("Mum's pendant", text, "hall")
    assert private == CallForHelp("Mum's pendant")


def test_a_note_is_spoken_of_in_the_words_that_were_used(home):
    assert home.hear("Any notes on the safe?") == "I have no notes about the safe."
    assert home.hear("Any notes on gardening?") == "I have no notes about gardening."
    home.hear("Note that my blue mug is chipped.")
    assert "for your blue mug:" in home.hear("Read my notes", "later")
