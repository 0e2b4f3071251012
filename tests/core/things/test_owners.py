"""Whose a thing is: four people's keys are four things."""

import pytest

from loci_core.model import Person
from loci_core.privacy import Audience, Principal, Role
from loci_core.settings import Preferences
from tests.core.home import CUP, outcome, says

SPEAKER = Audience(caller=Principal(Role.GUEST, "speaker kitchen"))


@pytest.fixture
def say(home):
    people = dict(zip("ATE", home.move_in("Anna", "Tom", "Emma"), strict=True)) | {"S": SPEAKER}

    def say(who, text, **speaker):
        home.wait(seconds=5)
        return home.ask(text, who, audience=people[who], **speaker)

    say.people = people
    return say


@pytest.fixture
def keys(say):
    say("A", "I put my keys on the hall table")
    say("T", "I put my keys in my coat pocket")


def found(home, thing, audience=SPEAKER, owner=None):
    return home.core.find(thing, audience, owner).as_dict(None)


def place(reply):
    return reply.answer.as_dict(None)["place"]


@pytest.mark.usefixtures("keys")
class TestTwoPeoplesKeys:
    @pytest.mark.parametrize("words", ["my keys", "the keys"])
    def test_each_hears_of_their_own(self, say, words):
        replies = [say(who, f"where are {words}") for who in "AT"]
        assert list(map(place, replies)) == ["hall table", "coat pocket"]
        assert says(replies[1].speech, "short_put", "your coat pocket")
        assert replies[0].thing == "keys"

    def test_the_other_is_named(self, say):
        assert says(say("A", "where are Tom's keys").speech, "short_put", "Tom's coat")

    @pytest.mark.parametrize("who", "SE")
    def test_anyone_else_hears_each_owner(self, say, who):
        speech = say(who, "where are my keys").speech
        assert says(speech, "short_named", "Anna's keys", "hall table")
        assert says(speech, "short_named", "Tom's keys", "coat pocket")
        assert "your keys" not in speech.lower()

    @pytest.mark.parametrize("owner", ["Tom", "tom", "person.tom"])
    def test_an_action_gives_the_owner_apart(self, home, owner):
        answer = found(home, "keys", owner=owner)
        assert (answer["thing"], answer["owner"], answer["place"]) == ("keys", "Tom", "coat pocket")
        assert found(home, "keys")["candidates"] == ["Anna's keys", "Tom's keys"]

    def test_forgetting_takes_only_ones_own(self, home, say):
        for who in "ET":
            say(who, "forget my keys")
            say(who, "yes")
        assert [thing.name for thing in home.core.memory.things.things()] == ["Anna's keys"]

    @pytest.mark.parametrize("answer", ["Tom's", "Tom", "it's Tom", "the second"])
    def test_a_shared_speaker_asks_whose_before_it_stores(self, home, say, answer):
        assert outcome(say("S", "I put my keys in the bowl")) == ("put", True)
        assert home.inside("bowl") == []
        say("S", answer)
        places = [found(home, "keys", owner=name)["place"] for name in ("Anna", "Tom")]
        assert places == ["hall table", "bowl"]

    def test_where_it_cannot_ask_it_says_what_would_work(self, home, say):
        reply = say("S", "I put my keys in the bowl", can_confirm=False)
        assert (says(reply.speech, "name_the_owner"), home.inside("bowl")) == (True, [])

    def test_a_misheard_name_is_ones_own(self, say):
        assert place(say("T", "where are my quays")) == "coat pocket"

    def test_a_renamed_person_keeps_their_things_even_in_a_swap(self, home, say):
        people = [Person(new, old, callers=frozenset({old})) for old, new in SWAP]
        home.core.set_preferences(Preferences(people=frozenset(people)))
        assert place(say("T", "where are my keys")) == "coat pocket"
        assert found(home, "keys", owner="Tom")["place"] == "hall table"
        assert says(say("E", "where are Anna's keys").speech, "short_put", "Anna's coat pocket")

    def test_a_pendants_offline_answer_is_its_wearers(self, home, say):
        pack = home.core.offline_pack("p", say.people["A"])
        [clip] = [clip for clip in pack.clips if "where are my keys" in clip.phrases]
        assert "hall table" in clip.speech


SWAP = [("Anna", "Tom"), ("Tom", "Anna"), ("Emma", "Emma")]


def test_the_first_telling_at_a_shared_speaker_is_kept_and_then_asked_about(home, say):
    assert outcome(say("S", "I put my wallet on the piano")) == ("put", True)
    assert (found(home, "wallet")["place"], found(home, "wallet")["owner"]) == ("piano", None)
    say("S", "Emma's")
    assert [thing.name for thing in home.core.memory.things.things()] == ["Emma's wallet"]


def test_what_one_tells_of_another_is_theirs_by_any_of_its_names(say):
    say("A", "I put Tom's phone on the fridge")
    say("E", "I put Tom's mobile in the car")
    reply = say("T", "where's my phone")
    assert (place(reply), len(reply.answer.found.clues)) == ("car", 1)


def test_the_households_comes_before_someone_elses_and_is_not_called_yours(say):
    say("A", "I put the umbrella in the porch")
    say("T", "I put my umbrella in the car")
    reply = say("E", "where is my umbrella")
    assert says(reply.speech, "short_named", "the umbrella", "porch")
    assert says(reply.speech, "short_named", "Tom's umbrella", "car")


def test_the_only_one_that_is_someone_elses_is_not_moved_unasked(home, say):
    say("T", "I put my drill in the shed")
    assert outcome(say("A", "I put the drill in the garage")) == ("put", True)
    say("A", "Tom's")
    assert place(say("T", "where's my drill")) == "garage"


def test_my_bag_carries_only_what_is_in_my_bag(home, say):
    say("A", "I put the tickets in my bag")
    say("T", "I put the torch in my bag")
    say("T", "My bag is in the car")
    assert [found(home, each)["path"] for each in ("tickets", "torch")] == [["bag"], ["car", "bag"]]
    assert "torch" not in say("A", "what's in my bag").speech
    assert "torch" not in say("E", "what's in my bag").speech


@pytest.mark.parametrize(("first", "then"), [("my", "the"), ("the", "my")])
def test_the_coat_is_ones_own_if_the_household_has_none(home, say, first, then):
    said = [f"I put the gloves in {first} coat", f"I put {then} coat in the hall"]
    for sentence in said if first == "my" else said[::-1]:
        say("A", sentence)
    assert found(home, "gloves")["path"] == ["hall", "coat"]


def test_a_shared_speaker_asks_whose_pocket(home, say):
    say("E", "My ticket is in my jacket pocket")
    assert outcome(say("S", "I put the torch in my jacket pocket")) == ("put", True)
    say("S", "Emma's")
    assert "torch" in say("E", "what's in my jacket pocket").speech
    say("S", "I put the pen in my jacket pocket", can_confirm=False)
    assert "pen" not in say("E", "what's in my jacket pocket").speech


def test_a_second_person_of_one_first_name_is_asked_about(home, say):
    def live(*names):
        people = frozenset(Person(name, str(number)) for number, name in enumerate(names))
        home.core.set_preferences(Preferences(people=people))

    live("Ben Weber", "Anna")
    say("S", "I put Ben's phone on the sofa")
    live("Ben Weber", "Anna", "Ben Schulz")
    assert say("S", "where is Ben's phone").choices == ("Ben Weber", "Ben Schulz")
    assert place(say("S", "Weber")) == "sofa"
    live("Joe Weber", "Anna", "Ben Schulz")
    # A sensor that follows it by an old name goes on working.
    assert home.core.find_exactly("Ben Weber's phone").owner == "Joe Weber"


def test_a_later_sighting_of_any_cup_is_only_a_hint(home, say):
    say("A", "I put my cup in the study")
    home.wait(minutes=5)
    home.photo("kitchen", CUP)
    reply = say("A", "where's my cup")
    assert (place(reply), says(reply.speech, "also_seen", "a cup", "kitchen")) == ("study", True)


def test_a_name_that_only_looks_owned_has_no_owner(home, say):
    say("A", "I put the Rubik's cube in the hall")
    assert found(home, "Rubik's cube")["owner"] is None


def test_a_private_thing_stays_private_under_its_owners_name(home):
    home.move_in("Anna", "Tom")
    anna = Audience(("household", "s"), caller=Principal(Role.MEMBER, "Anna"))
    home.hear("Privately, I put my diary under the bed", audience=anna)
    home.hear("I put the diary key in the vase", audience=anna)
    assert home.core.memory.things.things() == []


def test_a_home_of_one_notices_nothing(home):
    [anna] = home.move_in("Anna")
    home.hear("I put Tom's keys in the car", audience=anna)
    assert outcome(home.ask("I put my keys in my coat", audience=SPEAKER)) == ("put", False)
    assert outcome(home.ask("I put my keys in my bag", audience=anna)) == ("put", False)
    answer = found(home, "keys")
    assert (answer["place"], answer["owner"], "Tom" in answer["speech"]) == ("bag", None, False)


@pytest.mark.parametrize(("first", "then"), [("airpods", "AirPods"), ("pen", "pens")])
def test_another_spelling_of_ones_own_thing_moves_it(home, say, first, then):
    say("A", f"I put my {first} in the garage")
    say("A", f"I put the {then} in the hall")
    assert (home.inside("garage"), len(home.inside("hall"))) == ([], 1)
