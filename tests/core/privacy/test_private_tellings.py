"""What a member of a private space tells stays in it when there is any doubt."""

from dataclasses import replace

import pytest

from loci_core.db.state import HOUSEHOLD
from loci_core.errors import BadInputError
from loci_core.privacy.audience import EVERYONE, Audience, Principal, Role
from loci_core.views.overview import Overview

ANN = Audience((HOUSEHOLD, "s1"), caller=Principal(Role.MEMBER, "ann"), names=(("s1", "Ann"),))
BOB = Audience(caller=Principal(Role.MEMBER, "bob"))
PRIVATE, SHARED = "That is private to Ann.", "Everyone at home can know that."


def household_knows(home, word):
    """Look at every row, whatever the door that might show it."""
    sql = home.core.store.database
    tables = sql.fetch("SELECT m.name FROM sqlite_schema m, pragma_table_info(m.name) c"
                       " WHERE m.type = 'table' AND c.name = 'space'")  # fmt: skip
    rows = (
        sql.fetch(f'SELECT * FROM "{name}" WHERE space = ?', (HOUSEHOLD,)) for (name,) in tables
    )
    return word in str(list(rows)).lower()


@pytest.fixture
def home(home):
    for thing in ("necklace", "purse", "diary"):
        home.core.put(thing, "wardrobe", audience=ANN.writing_to("Ann"))
    home.core.put("necklace", "bathroom", audience=BOB)
    return home


@pytest.mark.parametrize(
    "words",
    [
        "I put my necklace under the floorboard",
        "I put my black purse under the floorboard",
        "I put my purses under the floorboard",
        "I put the diary key under the floorboard",
        "I put the torch and the diary under the floorboard",
        "I put the floorboard receipt in my purse",
        "Note that my diary code is floorboard",
        "Privately, I put the present under the floorboard",
        "I put the present under the floorboard, keep that private",
        "I secretly put the present under the floorboard",
        "Don't tell Dad, but I put the present under the floorboard",
        "I put the present under the floorboard but don't tell Bob",
        "Shh, I hid the present under the floorboard",
        "Note that the floorboard is a surprise for bob",
        "Make a private note that the present is a floorboard",
    ],
)
def test_it_is_private_and_the_reply_says_so(home, words):
    assert home.hear(words, audience=ANN).endswith(PRIVATE)
    assert not household_knows(home, "floorboard")


@pytest.mark.parametrize(
    "words",
    [
        "I put the hammer under the floorboard",
        "For everyone, I put the secret key under the floorboard",
        "Note that the floorboard creaks",
        "For everyone, I put the necklace under the floorboard",
    ],
)
def test_the_rest_is_shared_and_the_reply_says_so(home, words):
    assert home.hear(words, audience=ANN).endswith(SHARED)
    assert household_knows(home, "floorboard")


def test_each_hears_of_their_own_necklace(home):
    home.wait(minutes=1)
    home.hear("I put my necklace under the floorboard", audience=ANN)
    assert "floorboard" in home.hear("Where is my necklace?", audience=ANN)
    assert home.core.find("necklace", audience=BOB).as_dict(None)["place"] == "bathroom"


def test_someone_with_no_space_hears_who_can_know_only_of_a_secret(home):
    assert home.hear("I put the key in the shed", audience=BOB).endswith("in the shed.")
    assert home.hear("I hid the voucher in the shed", audience=BOB).endswith(SHARED)


@pytest.mark.parametrize("who", [BOB, EVERYONE])
@pytest.mark.parametrize(
    "words",
    ["Privately, I put the gift under the floorboard", "Private note: the floorboard lifts"],
)
def test_what_cannot_be_private_is_not_kept(home, who, words):
    assert home.hear(words, audience=who).startswith("I have kept nothing")
    assert not household_knows(home, "floorboard")


@pytest.mark.parametrize(
    "words", ["I put the gift under the floorboard", "Note that the gift is a floorboard"]
)
def test_an_afterthought_makes_it_private(home, words):
    home.hear(words, audience=ANN)
    assert PRIVATE in home.hear("Keep that private", audience=ANN)
    assert not household_knows(home, "floorboard")
    assert not household_knows(home, "gift")


@pytest.mark.parametrize(
    "then",
    ["No, under the floorboard", "I put it under the floorboard", "I put the card there too"],
)
def test_what_follows_a_private_telling_is_private(home, then):
    home.hear("Privately, I put the gift in the loft", audience=ANN)
    reply = home.ask(then, audience=ANN)
    assert (home.hear("yes", audience=ANN) if reply.awaits_answer else reply.speech).endswith(
        PRIVATE
    )
    assert not any(household_knows(home, word) for word in ("floorboard", "gift", "loft"))


def test_the_other_doors_choose_the_same_space(home):
    assert home.core.put("black purse", "floorboard", audience=ANN).endswith(PRIVATE)
    home.core.notebook(ANN).remember("My diary code is floorboard", source="test")
    assert not household_knows(home, "floorboard")
    home.core.put("black purse", "floorboard", audience=ANN.writing_to("household"))
    assert household_knows(home, "floorboard")


@pytest.mark.parametrize(
    "yes", ["yes, privately", "yes but keep it private", "Yes, but don't tell Dad"]
)
def test_a_yes_with_a_condition_keeps_the_condition(home, yes):
    assert home.ask("I think I put the comb under the floorboard", audience=ANN).awaits_answer
    assert home.hear(yes, audience=ANN).endswith(PRIVATE)
    assert not any(update.changes for update in home.updates)
    assert not household_knows(home, "floorboard")
    home.hear("I think I put the comb under the floorboard", audience=BOB)
    assert home.hear(yes, audience=BOB).startswith("I have kept nothing")


@pytest.mark.parametrize(
    "words",
    [
        *("keep those private", "oh and keep that private please", "make my brooch private"),
        *("sorry, that should be private", "I don't want Dad to know that", "don't tell Bob"),
    ],
)
def test_there_are_many_afterthoughts_and_a_late_one_is_read_back(home, words):
    home.hear("I put the brooch under the floorboard", audience=ANN)
    assert home.hear("Who can know that?", audience=ANN) == SHARED
    assert "brooch is under the floorboard?" in home.hear(words, audience=ANN)
    assert f"{PRIVATE} Others could have" in home.hear("yes", audience=ANN)
    assert not household_knows(home, "floorboard")
    assert home.hear("Is that private?", audience=ANN) == PRIVATE


def test_an_afterthought_hides_no_other_thing_and_nothing_out_of_date(home):
    home.hear("I put the umbrella in the hall", audience=ANN)
    assert "ask me to forget it" in home.hear("Make my brooch private", audience=ANN)
    home.hear("I put the umbrella in the porch", audience=ANN)
    home.wait(seconds=5)
    home.core.put("umbrella", "car", audience=BOB)
    assert "cannot make that private" in home.hear("Keep that private", audience=ANN)
    assert home.core.find("umbrella", ANN).as_dict(None)["place"] == "car"


def test_a_member_of_two_spaces_can_name_one(home):
    both = replace(ANN, spaces=(HOUSEHOLD, "s2", "s1"), names=(*ANN.names, ("s2", "Grandad")))
    for words, space in {
        "Privately, I put the shawl in the chest": "Grandad",
        "Privately for Ann, I put the scarf in the chest": "Ann",
        "Privately, I put the diary in the chest": "Ann",
    }.items():
        assert home.hear(words, audience=both).endswith(f"private to {space}."), words


@pytest.mark.parametrize(
    "text", ["Privately, a floorboard lifts", "A floorboard lifts and I don't want Dad to know"]
)
def test_a_written_note_that_asks_for_privacy_has_it(home, text):
    Overview(home.core, ANN).notes.add(text, "card")
    home.core.notebook(ANN).remember(f"{text} at all")
    assert not household_knows(home, "floorboard")
    assert home.core.language.who_can_know(BOB, HOUSEHOLD, text) == SHARED


def test_an_edit_cannot_give_a_private_thing_away(home):
    notebook = home.core.notebook(ANN)
    note = home.core.notebook(BOB).remember("The hammer is loose").note
    with pytest.raises(BadInputError, match="may be private"):
        notebook.edit(note.id, content="The hammer is with the diary under the floorboard")
    assert notebook.edit(note.id, content="The hammer is mended").content == "The hammer is mended"


def test_forgetting_and_renaming_a_private_thing_spare_the_households_namesake(home):
    def bobs():
        return home.core.find("necklace", BOB).as_dict(None)["place"]

    Overview(home.core, ANN).rename("necklace/", "floorboard")
    assert (bobs(), household_knows(home, "floorboard")) == ("bathroom", False)
    Overview(home.core, ANN).rename("floorboard/", "necklace", merge=True)
    assert Overview(home.core, ANN).history("necklace/")["forgets_only_private"]
    Overview(home.core, ANN).forget("necklace/")
    assert bobs() == "bathroom"
    home.core.put("necklace", "safe", ANN.writing_to("Ann"))
    assert "that is private?" in home.hear("Forget my necklace", audience=ANN)
    assert "household knows by that name stays" in home.hear("yes", audience=ANN)
    assert home.core.find("necklace", ANN).as_dict(None)["place"] == bobs() == "bathroom"
    home.hear("Forget my necklace", audience=ANN)
    home.hear("yes", audience=ANN)
    assert bobs() is None


def test_what_belongs_in_a_closed_space_is_refused_and_the_rest_is_said_to_be_shared(home):
    was = Audience(caller=ANN.caller, closed=("s1",), had_a_space=True)
    for words in ("I put my purse under the floorboard", "Note that my diary code is floorboard"):
        assert "your private space is closed" in home.hear(words, audience=was)
    assert not household_knows(home, "floorboard")
    assert home.hear("Where is my purse?", audience=was).startswith("Your private space is closed")
    assert home.hear("I put the saw in the shed", audience=was).endswith(SHARED)


def test_a_note_that_turns_private_keeps_its_type_dates_and_relations(home):
    notebook = home.core.notebook(ANN)
    shop = notebook.remember("Smith and Sons", "entity").note
    note = notebook.remember("Quillon the goldsmith", "entity", confidence=0.6).note
    notebook.relate(note.id, "works_at", shop.id)
    home.wait(days=3)
    moved = notebook.inspect(Overview(home.core, ANN).notes.edit(note.id, thing="diary")["id"])
    assert (moved.note.space, moved.note.type, moved.note.stated_confidence) == (
        "s1",
        "entity",
        0.6,
    )
    assert (moved.note.created_ms, moved.note.updated_ms) == (note.created_ms, note.updated_ms)
    assert [(each.predicate, each.object_id) for each in moved.relations] == [("works_at", shop.id)]
    assert not household_knows(home, "quillon")
    assert not household_knows(home, "works_at")
