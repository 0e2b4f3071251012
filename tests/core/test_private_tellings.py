"""What a member of a private space tells stays in it when there is any doubt."""

import pytest

from loci_core.db.database import HOUSEHOLD
from loci_core.memory.audience import EVERYONE, Audience, Principal, Role

ANN = Audience((HOUSEHOLD, "s1"), caller=Principal(Role.MEMBER, "ann"), names=(("s1", "Ann"),))
BOB = Audience(caller=Principal(Role.MEMBER, "bob"))
PRIVATE, SHARED = "That is private to Ann.", "Everyone at home can know that."


def household_knows(home, word):
    """Look at every row, whatever the door that might show it."""
    sql = home.core.keeper.database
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


def test_forgetting_a_name_that_the_household_has_too_says_so_first(home):
    assert "what the household knows" in home.hear("Forget my necklace", audience=ANN)
    assert "household" not in home.hear("Forget my purse", audience=ANN)
    assert "private" not in home.hear("Forget my necklace", audience=BOB)


def test_someone_with_no_space_hears_nothing_of_spaces(home):
    assert home.hear("I hid the secret key in the shed", audience=BOB).endswith("in the shed.")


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
    assert home.hear("Keep that private", audience=ANN).endswith(PRIVATE)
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
