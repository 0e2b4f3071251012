"""Objects share their things, places, notes and spaces with the rest of the memory."""

import pytest

from loci_core.errors import BadInputError
from loci_core.notes.model import Pin
from loci_core.privacy.audience import Audience
from loci_core.privacy.rooms import Area
from loci_core.settings import Preferences
from loci_core.text.codes import in_print_order
from loci_core.views.overview import Overview
from tests.core.home import Home, seen
from tests.core.observing import FILTER, QUESTION, VALVE, commit, observe, offered, titles
from tests.core.reading import pass_by, show, stored

ANNA, BEN = Audience.of("anna"), Audience.of("ben")
OTHER_CODE = in_print_order(b"")[0]


@pytest.fixture
def objects(home):
    return home.core.objects()


@pytest.fixture
def on_disk(tmp_path):
    home = Home(tmp_path / "memory.db")
    yield home
    home.core.close()


def on_file(folder):
    return b"".join(path.read_bytes() for path in folder.glob("memory.db*")).lower()


def note_on(home, name, text, place=None):
    where = place and home.core.language.places.given(place)[0]
    pin = Pin(home.core.language.thing_named(name).thing, place=where) if name else Pin(place=where)
    home.core.notebook().remember(text, pin=pin)


def test_where_is_answers_for_each_twin_and_for_a_label(home, objects):
    observe(objects)
    observe(objects)
    assert home.hear("where is the furnace filter").startswith("In the basement, as of")
    home.wait(minutes=1)
    observe(objects, place_label="house.attic", user_label="the old faithful")
    answer = home.say("furnace filter")
    assert (answer.count("attic"), answer.count("basement")) == (1, 1)
    answer = home.hear("where is the old faithful")
    assert ("attic" in answer, "basement" in answer) == (True, False)


def test_a_sole_object_follows_a_telling(home, objects):
    object_id = observe(objects, VALVE)
    home.wait(minutes=1)
    home.core.put("valve", "shed")
    assert objects.ask("brass valve", "shed").object.as_dict()["place"] == "shed"
    assert observe(objects, VALVE, place_label="shed") == object_id


def test_an_object_that_was_moved_stays_there_when_it_gains_a_twin(home, objects):
    object_id = observe(objects, VALVE)
    home.wait(minutes=1)
    home.core.put("valve", "shed")
    observe(objects, VALVE, place_label="attic")
    assert objects.get(object_id).place.name == "shed"
    assert "garage" not in home.details("valve")


def test_a_note_on_a_thing_comes_back_before_and_after_it_is_observed(home, objects):
    note_on(home, "furnace filter", "Change it each spring")
    asked = objects.ask("a white pleated furnace filter", "basement")
    assert titles(asked) == ["Change it each spring"]
    commit(objects, asked.object.id, "Size", next_question=QUESTION)
    assert objects.ask("the furnace", "basement").object is None
    observed = objects.observe(**FILTER)
    assert observed.lesson_count == 2
    again = objects.ask(object_id=asked.object.id)
    assert (again.object.id, again.next_question) == (observed.object.id, QUESTION)


def test_a_note_made_at_one_twin_is_not_the_other_s(home, objects):
    ids = [observe(objects, VALVE, place_label=place) for place in ("garage", "shed")]
    note_on(home, "valve", "It sticks", "shed")
    note_on(home, None, "The light is behind the door", "garage")
    assert [titles(objects.ask(object_id=each)) for each in ids] == [[], ["It sticks"]]
    [note] = objects.ask("a ladder", "garage").place_notes
    assert note.content == "The light is behind the door"


def test_notes_pass_between_a_voice_and_an_assistant(home, objects):
    home.hear("note that the furnace takes a 20x25x1 filter")
    assert "20x25x1" in titles(objects.ask("a grey metal furnace"))[0]
    commit(objects, observe(objects, VALVE), "A quarter turn shuts it")
    assert "A quarter turn shuts it" in home.hear("what do I know about the valve")


@pytest.mark.parametrize(
    "scope",
    [
        {"thing": "furnace filters"},
        {"thing": "old faithful"},
        {"place": "basement"},
        {"since_ms": 1_772_661_420_001},
    ],
)
def test_forgetting_leaves_no_byte_of_an_object(on_disk, tmp_path, scope):
    objects = on_disk.core.objects()
    valve = observe(objects, VALVE)
    on_disk.wait(minutes=1)
    object_id = observe(objects, user_label="old faithful", visible_tag_code="K94B")
    commit(objects, object_id, next_question=QUESTION)
    traces = [b"pleated", b"merv", b"faithful", b"k94b", b"blower", b"basement", object_id.encode()]
    assert all(trace in on_file(tmp_path) for trace in traces)
    assert on_disk.core.forget(**scope).objects == 1
    assert [trace for trace in traces if trace in on_file(tmp_path)] == []
    assert [one.id for one in objects.all()] == [valve]


def test_forgetting_a_while_takes_only_what_was_said_in_it(home, objects):
    object_id = observe(objects)
    home.wait(days=1)
    observe(objects, user_label="old faithful", description="Torn at one corner")
    home.core.forget(since_ms=home.now_ms)
    one = objects.get(object_id)
    assert (one.label, one.descriptions) == ("", (FILTER["description"],))


@pytest.mark.parametrize("by_voice", [False, True])
def test_forgetting_one_twin_leaves_the_other(home, objects, by_voice):
    ids = [observe(objects), observe(objects, place_label="attic", user_label="old faithful")]
    for each in ids:
        commit(objects, each)
    if not by_voice:
        objects.forget(ids[1])
    elif home.ask("forget my old faithful").awaits_answer:
        home.ask("yes")
    assert [one.id for one in objects.all()] == ids[:1]
    assert [note.pin.object_id for note in home.core.notebook().newest(9)] == ids[:1]
    assert "attic" not in home.details("furnace filter")


def test_renaming_reaches_objects_and_their_notes(home, objects):
    ids = [observe(objects), observe(objects, place_label="attic")]
    commit(objects, ids[0], "Size")
    Overview(home.core).rename("furnacefilter/", "dust catcher")
    assert all(place in home.say("dust catcher") for place in ("attic", "basement"))
    for name in ("the dust catcher", "the furnace filter"):
        assert titles(objects.ask(name, "basement")) == ["Size"]
    assert observe(objects) == ids[0]
    assert [thing.name for thing in home.core.memory.things.things()] == ["dust catcher"]


@pytest.mark.parametrize("place", ["Bathroom", "house.upstairs.bath", "loo.cabinet", "bath shelf"])
def test_a_private_room_stores_nothing(home, objects, place):
    home.core.set_areas([Area("bath", "Bathroom", ("loo",))])
    home.core.set_preferences(Preferences(private_areas=frozenset({"bath"})))
    with pytest.raises(BadInputError, match="set to remember nothing"):
        observe(objects, place_label=place)
    assert (objects.all(), home.core.memory.things.things()) == ([], [])


@pytest.mark.parametrize("stranger", [Audience(), BEN, Audience(("ben",), "ben")])
def test_another_space_gets_nothing_not_even_a_hint(home, stranger):
    own, other = home.core.objects(ANNA), home.core.objects(stranger)
    object_id = observe(own, visible_tag_code="K94B")
    commit(own, object_id)
    asked = other.ask(FILTER["description"], "basement", "K94B")
    assert (asked.status, asked.score, asked.candidates) == ("no_match", 0, ())
    for call in (
        lambda: other.ask(object_id=object_id),
        lambda: other.ask(object_id="thing:furnacefilter"),
        lambda: commit(other, object_id),
        lambda: other.forget(object_id),
        lambda: other.by_code("K49B"),
    ):
        with pytest.raises(BadInputError) as raised:
            call()
        assert not any(hint in str(raised.value) for hint in ("basement", "K94B"))
    assert not other.unbind("K94B")
    assert observe(other, visible_tag_code="K94B") != object_id
    assert len(own.ask(object_id=object_id).lessons) == 1


def test_what_a_private_space_adds_to_a_shared_object_stays_in_it(home, objects):
    object_id, annas = observe(objects), home.core.objects(ANNA)
    assert observe(annas, user_label="hiding place") == object_id
    commit(annas, object_id)
    shared = objects.ask(object_id=object_id)
    assert (shared.object.label, shared.lessons) == ("", ())
    assert annas.ask("the hiding place").lessons != ()


def test_a_carer_s_commit_on_a_private_object_stays_private(home, objects):
    observe(objects, place_label="attic")
    object_id = observe(home.core.objects(ANNA))
    carers = home.core.objects(Audience(("household", "anna")))
    assert observe(carers) == object_id
    assert commit(carers, object_id).lesson.space == "anna"
    assert (objects.count(), "basement" in home.say("furnace filter")) == (1, False)


def test_two_spaces_with_one_code_make_a_question(home):
    ids = {observe(home.core.objects(each), visible_tag_code="K94B") for each in (ANNA, BEN)}
    both = home.core.objects(Audience(("household", "anna", "ben")))
    assert offered(both.ask(visible_tag_code="K94B")) == ids


@pytest.mark.parametrize("look", [show, pass_by])
def test_one_reading_of_a_sticker_is_a_sure_sighting(home, objects, look):
    observe(objects, VALVE, canonical_class="water_bottle", visible_tag_code="K94B")
    home.wait(days=1)
    look(home, "kitchen", "K94B")
    found = home.find("water bottle")
    assert (found["place"], found["certainty"]) == ("kitchen", "sure")
    assert found["speech"].startswith("Your water bottle: in the kitchen, seen")
    assert "garage" not in found["speech"]
    assert objects.by_code("K94B").place.name == "kitchen"
    home.core.forget(since_ms=home.now_ms)
    assert objects.by_code("K94B").place.name == home.find("water bottle")["place"] == "garage"


@pytest.mark.parametrize(
    ("lines", "rest"),
    [
        (["Valve K94B"], {}),
        (["K94B"], {"cut_off": ["right"]}),
        (["K94B"], {"things": [seen("tv", box=(0, 0, 1, 1))]}),
        (["Part K9~4B", "K95B", "K94BX", OTHER_CODE], {}),
        (["K94B"], {"space": "anna"}),
    ],
)
def test_a_mention_or_a_doubtful_reading_moves_nothing(home, objects, lines, rest):
    observe(objects, VALVE, visible_tag_code="K94B")
    home.wait(days=1)
    show(home, "kitchen", *lines, **rest)
    assert home.find("valve")["place"] == objects.by_code("K94B").place.name == "garage"


def test_a_twin_s_sticker_does_not_move_the_other(home, objects):
    observe(objects, VALVE, visible_tag_code="K94B")
    twin = observe(objects, VALVE, place_label="shed")
    home.wait(days=1)
    show(home, "kitchen", "K94B")
    assert all(place in home.details("valve") for place in ("kitchen", "shed"))
    assert objects.get(twin).place.name == "shed"


def test_a_private_sticker_means_nothing_to_the_household_s_camera(home):
    observe(home.core.objects(ANNA), VALVE, visible_tag_code="K94B")
    show(home, "kitchen", "K94B")
    assert home.core.memory.things.things() == []


@pytest.mark.parametrize("name", ["furnace filter", "old faithful", None])
def test_the_readings_of_a_sticker_go_with_its_thing(on_disk, tmp_path, name):
    objects = on_disk.core.objects()
    object_id = observe(objects, visible_tag_code="K94B", user_label="old faithful")
    observe(objects, VALVE, visible_tag_code=OTHER_CODE)
    for code in ("K94B", OTHER_CODE):
        show(on_disk, "basement", code)
    if name:
        on_disk.core.forget(name)
    else:
        objects.forget(object_id)
    assert stored(on_disk) == [OTHER_CODE]
    assert b"k94b" not in on_file(tmp_path)
