import pytest

from harness import samples
from loci_core.privacy.audience import EVERYONE, Audience
from loci_core.settings import Preferences
from loci_core.vision.view import parse_text
from tests.core.home import BOWL, CUP, Home, looks, matched

PENDANTS = Audience.of("mum")
CARER = Audience(("household", "mum"))
OTHER = Audience(("household", "dad"))
QUESTIONS = [
    "Where is my diary?",
    "Where is my diery?",
    "Where is the cup?",
    "Where is the warfarin?",
    "What is in the secret drawer?",
    "What is in the drawer?",
    "What did you see in the secret drawer today?",
    "When did you last see the locket?",
    "What did the label say?",
    "What changed in the secret drawer?",
    "That's not a cup",
    "Say that again",
    "Forget my diary",
]
NAMES = {"diary", "locket", "warfarin", "secret drawer", "drawer"}


def label(words):
    line = {"text": words, "confidences": [1] * len(words), "box": [0, 0, 1, 1], "cut_off": []}
    return parse_text({"lines": [line], "unread": 0, "too_small": False})


@pytest.fixture
def home(tmp_path):
    home = Home(tmp_path / "memory.db", pictures=tmp_path / "pictures")
    home.core.set_preferences(Preferences())
    with home.core:
        yield home


def live_privately(home):
    home.hear("I put my diary in the secret drawer", audience=PENDANTS)
    home.teach("locket", "secret drawer", space="mum")
    picture, text = samples.frame_of(samples.COFFEE), label("Warfarin 5 mg")
    home.show(CUP, place="secret drawer", space="mum", picture=picture, text=text, scene=looks("x"))


@pytest.mark.parametrize("audience", [EVERYONE, OTHER])
def test_an_outsider_gets_just_what_an_empty_memory_gives(home, audience):
    def everything(core_home):
        core = core_home.core
        return (
            [core_home.hear(text, audience=audience) for text in QUESTIONS],
            core.find("locket", audience),
            (core.memory.things.things(), core.spoken_names()),
            [core_home.claims(f"where is the {name}", audience=audience) for name in NAMES],
            (core.ingest.signatures("model", audience), core.offline_pack("p", audience)),
            core.forget(everything=True, audience=audience),
        )

    live_privately(home)
    picture = home.core.find("cup", CARER).as_dict(None, str)["picture"]
    empty = Home()
    with empty.core:
        assert everything(home) == everything(empty)
    assert home.core.memory.things.pictures.read(picture, audience) is None
    assert home.core.memory.things.pictures.read(picture, CARER)


def test_a_member_knows_both_and_a_telling_stays_where_its_thing_is(home):
    live_privately(home)
    assert "secret drawer" in home.hear("Where is the warfarin?", audience=CARER)
    home.wait(minutes=1)
    home.core.put("diary", "wardrobe", CARER)
    home.core.put("torch", "garage", CARER)
    assert home.core.find("diary", PENDANTS).found.best.stay.place.name == "wardrobe"
    assert home.core.find("torch", PENDANTS).status == "found"
    assert [thing.name for thing in home.core.memory.things.things()] == ["torch"]


def test_a_private_pendant_finds_the_households_things_and_tells_it_nothing(home):
    keys = home.teach("keys", "hall")
    home.teach_room("kitchen")
    home.wait(minutes=1)
    home.show(matched(keys), space="mum", scene=looks("kitchen"))
    assert home.core.find("keys", CARER).found.best.stay.place.name == "kitchen"
    assert home.find("keys")["place"] == "hall"
    home.core.forget("keys")
    assert (home.core.memory.things.things(), home.core.find("keys", CARER).status) == ([], "found")


@pytest.mark.parametrize(
    "how", [{"everything": True}, {"since_ms": 1}, {"thing": "locket"}, {"place": "secret drawer"}]
)
def test_what_is_forgotten_is_in_no_file(home, tmp_path, how):
    def held():
        files = b"".join(
            path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()
        ).lower()
        return {
            word for word in ("locket", "diary", "secret", "warfarin") if word.encode() in files
        }

    for number in range(60):
        home.core.put(f"filler {number}", f"box {number}")
        home.teach("locket", "secret drawer", space="mum")
    live_privately(home)
    assert len(held()) == 4
    home.core.forget(**how, audience=CARER)
    left = {"thing": {"diary", "secret", "warfarin"}, "place": {"locket"}}
    assert held() == left.get(next(iter(how)), set())


def test_deleting_a_space_takes_only_its_own(home):
    live_privately(home)
    home.photo("kitchen", BOWL)
    home.core.delete_space("mum")
    assert home.core.spoken_names()[0] == ["bowl"]
    assert home.core.find("diary", CARER).status == "unknown_thing"


def test_retention_spares_each_last_known_place(home):
    live_privately(home)
    home.core.put("passport", "safe")
    home.photo("hall", CUP)
    home.wait(days=1)
    home.core.put("passport", "desk drawer")
    home.photo("kitchen", CUP)
    home.wait(days=100)
    home.core.set_preferences(Preferences(retention_days=30))
    home.core.tidy_up()
    assert [stay["place"] for stay in home.find()["stays"]] == ["kitchen"]
    home.hear("Where is my passport?")
    assert "any other place" in home.hear("It's not there")
    assert home.find("passport")["place"] == "desk drawer"
    for thing in ("diary", "locket", "warfarin"):
        assert home.core.find(thing, CARER).status == "found"
    assert home.core.ingest.signatures("model", CARER)
