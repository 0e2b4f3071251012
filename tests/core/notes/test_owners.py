"""Notes in a family: whose each is, and who hears which."""

import pytest

from loci_core.errors import BadInputError
from loci_core.language import Kind
from loci_core.objects import ObjectStore
from loci_core.privacy import EVERYONE
from loci_core.things import ThingStore
from loci_core.tools.notes import RECALL, REMEMBER
from loci_core.tools.tool import Caller
from loci_core.views import Overview
from tests.core.home import says
from tests.core.residents import ANNA, SAM, TOM, live_in

MY_CODE = "what's my bike lock code"


@pytest.fixture
def say(home):
    live_in(home, "Anna", "Tom", "Sam")

    def say(who, *texts):
        for text in texts:
            home.wait(seconds=10)
            reply = home.ask(text, who.caller.id or "anyone", audience=who)
        return reply

    return say


@pytest.fixture
def locks(say):
    say(ANNA, "note that my bike lock code is 1234")
    say(TOM, "note that my bike lock code is 9876")


def kept(home):
    return [note.content for note in home.core.notebook().newest(20)]


def codes(reply):
    found = [code for code in ("1234", "9876", "5555") if code in reply.speech]
    return sorted(found, key=reply.speech.index)


@pytest.mark.parametrize(
    ("who", "question", "heard"),
    [
        (ANNA, MY_CODE, ["1234"]),
        (TOM, MY_CODE, ["9876"]),
        (ANNA, "what's Tom's bike lock code", ["9876"]),
        (EVERYONE, "what's Anna's bike lock code", ["1234"]),
        (ANNA, "what's the bike lock code", ["1234", "9876"]),
        (ANNA, "what do I know about my bike lock", ["1234"]),
        (ANNA, "any notes about Tom's bike lock", ["9876"]),
        (ANNA, "read my notes", ["1234"]),
        (ANNA, "read my last note", ["1234"]),
    ],
)
def test_each_hears_the_note_that_they_asked_for(say, locks, who, question, heard):
    reply = say(who, question)
    assert (reply.kind, codes(reply)) == (Kind.READ_NOTES, heard)
    assert not says(reply.speech, "notes.older_differs")
    assert not says(reply.speech, "notes.has_newer")


@pytest.mark.parametrize("question", [MY_CODE, "what do I know about my bike lock"])
def test_my_is_ones_own_else_the_households_else_named_as_anothers(home, say, locks, question):
    for who in (SAM, EVERYONE):
        speech = say(who, question).speech
        assert says(speech, "notes.dated_about", "Anna's", "1234")
        assert says(speech, "notes.dated_about", "Tom's", "9876")
        assert says(speech, "notes.none_of_yours") == (who is SAM)
    Overview(home.core, EVERYONE).notes.add("My bike lock code is 5555", "", thing="bike lock")
    assert codes(say(SAM, question)) == ["5555"]
    assert codes(say(ANNA, question)) == ["1234"]


def test_the_households_notes_on_a_thing_are_still_heard_by_one_who_has_their_own(say):
    say(EVERYONE, "note that the bike lock code is 5555")
    say(ANNA, "note that my bike lock code is 1234")
    assert codes(say(ANNA, "what do I know about the bike lock")) == ["1234", "5555"]


def test_a_dose_is_never_read_to_another_as_theirs(say):
    question = "how many tablets do I take at night"
    say(ANNA, "note that I take 2 tablets at night")
    say(TOM, "note that I take 3 tablets at night")
    assert "3 tablets" not in say(ANNA, question).speech
    assert "2 tablets" not in say(SAM, "how many tablets does Tom take at night").speech
    for who in (SAM, EVERYONE):
        assert says(say(who, question).speech, "notes.by", "Anna")
    say(EVERYONE, "note that I take 4 tablets at night")
    speech = say(SAM, question).speech
    assert says(speech, "notes.by_unknown")
    assert "2 tablets" not in speech


def test_a_carers_change_to_a_dose_comes_before_ones_own_note(say):
    say(ANNA, "note that I take 2 warfarin tablets at night")
    say(TOM, "note that my mum now takes 3 warfarin tablets at night")
    speech = say(ANNA, "how many warfarin tablets do I take").speech
    assert speech.index("3 warfarin") < speech.index("2 warfarin")


def test_what_one_did_to_the_households_thing_is_news_for_everyone(say):
    say(ANNA, "note that I set the gate code to 1234")
    say(TOM, "note that I changed the gate code to 9876")
    assert codes(say(ANNA, "what's the gate code")) == ["9876", "1234"]


def test_the_same_words_merge_only_for_the_same_person(home, say):
    for who in (ANNA, TOM, ANNA):
        say(who, "note that I am allergic to nuts")
    assert len(kept(home)) == 2


def test_ones_own_newer_note_outdates(say, locks):
    say(ANNA, "note that my bike lock code is now 5555")
    assert codes(say(ANNA, MY_CODE)) == ["5555", "1234"]


@pytest.mark.parametrize(
    "text",
    [
        "delete my note about the bike lock",
        "delete all my notes about my bike lock",
        "delete my last note",
        "forget my bike lock",
    ],
)
def test_deleting_takes_only_the_speakers(home, say, locks, text):
    say(SAM, text, "yes")
    assert len(kept(home)) == 2
    say(ANNA, text, "yes")
    assert kept(home) == ["my bike lock code is 9876"]


def test_forgetting_a_thing_takes_only_its_owners_loose_notes(home, say, locks):
    texts = {ANNA: "My bike lock sticks", TOM: "My bike lock rattles"}
    for who, text in (*texts.items(), (EVERYONE, "Tom's bike lock is red")):
        home.core.notebook(who).remember(text)
    say(SAM, "forget my bike lock", "yes")
    assert len(kept(home)) == 5
    say(ANNA, "forget my bike lock", "yes")
    assert kept(home) == ["Tom's bike lock is red", texts[TOM], "my bike lock code is 9876"]


def test_a_correction_pins_it_to_the_speakers_thing(home, say):
    say(TOM, "note that my helmet is red")
    say(ANNA, "note that the strap is loose", "no, my helmet")
    owners = [note.pin.thing.owner for note in home.core.notebook().newest(2)]
    assert owners == ["Anna", "Tom"]


def test_a_sticker_goes_on_the_speakers_thing(home, say):
    assert says(say(ANNA, "K94B is my toolbox").speech, "notes.sticker_named", "your toolbox")
    assert says(say(TOM, "what is K94B").speech, "notes.sticker_is", "Anna's toolbox")
    assert [thing.owner for thing in home.core.memory.things.things()] == ["Anna"]


def test_the_actions_pin_to_the_callers_thing_and_say_whose(home, say):
    for who, code in ((ANNA, 1234), (TOM, 9876)):
        home.wait(seconds=10)
        Overview(home.core, who).notes.add(f"The code is {code}", "action", thing="my bike lock")

    def owners(who, query):
        return [note["owner"] for note in Overview(home.core, who).notes.recall(query)["notes"]]

    assert owners(ANNA, "my bike lock code") == ["Anna", "Tom"]
    assert owners(TOM, "my bike lock code") == ["Tom", "Anna"]
    assert owners(TOM, "Anna's bike lock code")[0] == "Anna"


async def test_the_tools_do_so_too_and_replace_nobody_elses_note(home, say):
    anna, tom = Caller(home.core, ANNA), Caller(home.core, TOM)
    hers = await REMEMBER.handler(anna, {"content": "The code is 1234", "thing": "my bike lock"})
    await REMEMBER.handler(tom, {"content": "My bike lock code is 9876"})
    found = await RECALL.handler(anna, {"query": "my bike lock code", "summary_only": True})
    assert [each["owner"] for each in found["results"]] == ["Anna", "Tom"]
    assert not any("newer_note" in each for each in found["results"])
    with pytest.raises(BadInputError) as refusal:
        await REMEMBER.handler(tom, {"content": "My code is 5555", "supersedes": hers["id"]})
    assert refusal.value.code == "other_owner"


def test_a_home_of_one_notices_nothing(home, say):
    live_in(home, "Anna")
    say(ANNA, "note that my bike lock code is 1234", "note that I take 2 tablets at night")
    assert [thing.name for thing in home.core.memory.things.things()] == ["bike lock"]
    assert not says(say(EVERYONE, "read my notes").speech, "notes.by", "Anna")
    assert "owner" not in Overview(home.core, ANNA).notes.recall("my bike lock")["notes"][0]


def test_a_question_lists_no_places_or_objects(say, locks, monkeypatch):
    for kind, name in ((ObjectStore, "all"), (ThingStore, "places")):
        monkeypatch.delattr(kind, name)
    for question in (MY_CODE, "what do I know about my bike lock", "read my notes"):
        assert codes(say(ANNA, question)) == ["1234"]


def test_a_word_that_most_notes_have_hides_none(home, say, locks):
    for number in range(250):
        home.core.notebook().remember(f"Locker {number} has no code")
    assert codes(say(ANNA, MY_CODE)) == ["1234"]


def test_forgetting_what_only_a_note_names_takes_the_speakers_note(home, say):
    for who, text in ((ANNA, "I oil my unicycle"), (TOM, "I sold my unicycle")):
        home.core.notebook(who).remember(text)
    say(ANNA, "forget my unicycle", "yes")
    assert kept(home) == ["I sold my unicycle"]
