"""Private rooms, handing a space over, and the command on a host's file."""

import json
import random
import subprocess
import sys

import pytest

from loci_core.assistant.conversation import Speaker
from loci_core.db.errors import BusyStoreError
from loci_core.db.health import problems, spaces
from loci_core.db.opening import writing
from loci_core.errors import BadInputError
from loci_core.notes import transfer
from loci_core.pendants.orders import SourceState
from loci_core.privacy.audience import Audience, Principal, Role
from loci_core.privacy.rooms import Area, AreaChange
from loci_core.readings.store import LastShown
from loci_core.settings import Preferences
from tests.core.commands import Terminal
from tests.core.home import BOWL, CUP, PENDANT, START_MS, Home, looks, matched
from tests.core.host_mode import Host
from tests.fake_vision import image

WASHROOM, HALL = Area("wc", "Washroom", ("The loo",), "1"), Area("hall", "Hall")
MUM = Audience.of("mum")


def protect(core, *ids, areas=(WASHROOM, HALL)):
    core.set_areas(areas)
    core.set_preferences(Preferences(private_areas=frozenset(ids)))


def refused(core, place):
    try:
        core.put("soap", place)
    except BadInputError as error:
        return error.code == "private_place"
    return False


@pytest.mark.parametrize(
    ("after", "change", "also"),
    [
        ([Area("wc", "Cloakroom", (), "1")], AreaChange.RENAMED, ["cloakroom", "cloakroom shelf"]),
        ([Area("wc", "Washroom", (), "1")], AreaChange.RENAMED, []),
        ([Area("wc", "Den", (), "1"), Area("new", "Washroom")], AreaChange.RENAMED, ["den"]),
        ([], AreaChange.DELETED, ["wc"]),
        ([Area("wc", "Washroom", (), "2")], AreaChange.REMADE, []),
        ([Area("other", "washroom", ("Privy",), "2")], AreaChange.REMADE, ["other", "privy"]),
        ([Area("wc", "WASHROOM", ("Loo", "Privy"), "1")], None, ["privy shelf"]),
    ],
)
@pytest.mark.parametrize("while_closed", [False, True])
def test_a_private_room_stays_so_whatever_becomes_of_its_area(
    tmp_path, after, change, also, while_closed
):
    core = Home(tmp_path / "memory.db").core
    protect(core, "wc")
    if not while_closed:
        core.set_areas([*after, HALL])
    core.close()
    with Home(tmp_path / "memory.db").core as core:
        protect(core, "wc", areas=[*after, HALL])
        for place in ("Washroom", "the washroom cabinet", "loo", "loo shelf", *also):
            assert refused(core, place), place
        assert not refused(core, "hall cabinet")
        assert [room.change for room in core.language.private_rooms.rooms] == [change]
        core.set_preferences(Preferences())
        assert not refused(core, "washroom cabinet")


def test_a_remade_room_is_followed_through_its_next_name(home):
    protect(home.core, "wc")
    for areas in ([], [Area("other", "Washroom")], [Area("other", "Den")]):
        protect(home.core, "wc", areas=areas)
    assert refused(home.core, "den")
    assert refused(home.core, "washroom")


def test_an_area_that_was_deleted_before_its_name_was_kept_is_known_by_its_id(home):
    protect(home.core, "wet_room", areas=[HALL])
    assert refused(home.core, "wet room shelf")
    assert not refused(home.core, "living room")


def test_another_area_with_a_private_rooms_name_in_its_own_is_not_private(home):
    protect(home.core, "wc", areas=[WASHROOM, Area("guest", "Guest washroom")])
    assert not refused(home.core, "guest washroom")


def in_order(core, audience):
    """Return what can be known, less the ids."""
    found = (core.find(thing, audience).as_dict(None) for thing in ("cup", "bowl", "diary", "keys"))
    fields = ("status", "place", "last_seen", "certainty")
    return [[each[name] for name in fields] for each in found], len(
        core.notebook(audience).newest(99)
    )


@pytest.mark.parametrize("to", ["household", "dad"])
@pytest.mark.parametrize("seed", range(6))
def test_a_space_that_is_handed_over_answers_as_it_did_to_a_member_of_both(tmp_path, seed, to):
    home, dice = Home(tmp_path / "memory.db", pictures=tmp_path / "pictures"), random.Random(seed)
    core = home.core
    core.set_preferences(Preferences())
    taught = {space: home.teach("keys", space=space) for space in ("mum", to)}
    for step in range(30):
        home.wait(minutes=dice.choice([1, 90]))
        space, place = dice.choice(["mum", to]), dice.choice(["kitchen", "hall", "attic"])
        own = Audience((space,), space)
        match dice.randrange(4):
            case 0:
                core.put(dice.choice(["diary", "cup"]), place, own)
            case 1:
                core.notebook(own).remember(f"Number {step} is {dice.random()}")
            case _:
                found = dice.sample([CUP, BOWL, matched(taught[space])], 2)
                home.show(*found, place=place, space=space, picture=image(), scene=looks(place))
    before = in_order(core, Audience((to, "mum"), to))
    [(sightings,)] = core.store.database.fetch("SELECT count(*) FROM states")

    core.hand_over("mum", to)

    database = core.store.database
    assert in_order(core, Audience((to,), to)) == before
    assert (problems(database), spaces(database)) == ([], [to])
    with database.reading() as sql:
        assert [*transfer.wrong_rows(sql), *transfer.wrong_entries(sql)] == []
    assert database.fetch("SELECT count(*) FROM states") == [(sightings,)]
    twice = "SELECT 1 FROM stays WHERE ended_ms IS NULL GROUP BY thing_id, told, taught_id,"
    assert database.fetch(f"{twice} iif(told, 0, place_id) HAVING count(*) > 1") == []
    core.delete_space(to)
    assert database.fetch("SELECT count(*) FROM states") == [(0,)]
    assert (core.memory.hosted_spaces(), list(tmp_path.rglob("*.jpg"))) == (set(), [])
    core.close()


@pytest.mark.parametrize("order", [("mum", "household"), ("household", "mum")])
def test_a_senders_newest_picture_stays_the_newest_in_a_handover(home, order):
    shown = LastShown(home.core.store.database)
    for at_ms, space in enumerate(order):
        shown.add(space, "anna", at_ms)
    home.core.hand_over("mum", "household")
    assert [(each.space, each.at_ms) for each in shown.newest_first()] == [("household", 1)]


def test_who_added_what_survives_a_handover(home):
    def member(name, space):
        return Audience(("household", space), space, Principal(Role.MEMBER, name))

    for name, thing in (("anna", "diary"), ("ben", "locket")):
        home.core.put(thing, "safe", member(name, "mum"))
        home.core.ask(f"note that {name} likes tea", Speaker(audience=member(name, "mum")))
    home.core.hand_over("mum", "dad")
    home.wait(minutes=1)
    home.core.forget(since_ms=START_MS - 1, audience=member("anna", "dad"))
    dad = Audience.of("dad")
    assert [bool(home.core.find(thing, dad).found) for thing in ("diary", "locket")] == [0, 1]
    [note] = home.core.notebook(dad).newest(9)
    assert "ben" in note.content.casefold()


def test_what_a_pendant_filmed_while_it_was_stopped_is_never_stored(home):
    home.wait(minutes=1)
    home.core.set_sources({PENDANT.id: SourceState(stopped=True)})
    home.wait(minutes=10)
    home.core.set_sources({PENDANT.id: SourceState()})
    home.frame("hall", CUP, ago_s=300)
    home.frame("hall", BOWL, ago_s=630)
    assert [thing.name for thing in home.core.memory.things.things()] == ["bowl"]


@pytest.mark.parametrize(
    ("was_in", "space", "kept"),
    [("mum", "household", False), ("mum", "mum", True), ("household", "household", True)],
)
def test_a_pendant_that_is_added_anew_brings_nothing_from_another_space(home, was_in, space, kept):
    home.core.set_sources({"its old id": SourceState(was_in)})
    home.core.set_sources({})
    home.wait(minutes=10)
    home.core.set_sources({PENDANT.id: SourceState(space)})
    home.frame("hall", CUP, ago_s=300)
    assert bool(home.core.memory.things.things()) is kept


def test_a_deleted_pendant_leaves_only_what_it_saw(home):
    core, database = home.core, home.core.store.database
    core.set_sources({PENDANT.id: SourceState()})
    home.frame("hall", CUP)
    core.ingest.frames.anchor(PENDANT.id, "boot", 1)
    core.orders.set_paused(PENDANT.id, True)
    core.set_sources({})
    assert database.fetch("SELECT source_id FROM boots UNION SELECT source_id FROM orders") == []
    assert [thing.name for thing in core.memory.things.things()] == ["cup"]


@pytest.fixture
def host(tmp_path):
    host = Host(tmp_path)
    protect(host.core, "wc")
    host.core.put("passport", "safe")
    yield host
    host.core.close()


@pytest.fixture
def loci(host):
    return Terminal(host.store.parent)


@pytest.mark.parametrize(
    "command",
    [
        *("put soap hall", "ask forget my passport", "reset --yes", "cleanup", "re-embed"),
        *("compact", "mcp", "space create work", "space rotate household", "see {photo}"),
        *("space delete work --yes", "stickers {folder}/sheet.svg", "import {photo}"),
    ],
)
def test_a_command_that_writes_is_refused_while_a_host_has_the_file(host, loci, tmp_path, command):
    (photo := tmp_path / "photo.jpg").write_bytes(image())
    version = host.core.store.database.data_version()
    said = loci(*command.format(photo=photo, folder=tmp_path).split(), code=1)
    assert "disable LOCI" in said
    assert host.core.store.database.data_version() == version


def test_commands_that_read_work_beside_a_host(host, loci, tmp_path):
    version = host.core.store.database.data_version()
    for command in ("stats", "inspect", "inspect --notes", "doctor", "space list"):
        loci(*command.split())
    loci("cleanup", "--dry-run")
    loci("search", "passport")
    loci("export", tmp_path / "out.jsonl")
    assert "passport" in (tmp_path / "out.jsonl").read_text()
    assert host.core.store.database.data_version() == version


def test_a_link_to_the_hosts_file_is_refused_too(host, loci, tmp_path):
    (link := tmp_path / "link.db").symlink_to(host.store)
    assert "disable LOCI" in loci("put", "soap", "hall", "--store", link, code=1)


def test_a_host_waits_for_a_command_and_commands_share(host, loci):
    host.core.close()
    with writing(host.store):
        loci("put", "soap", "hall")
        with pytest.raises(BusyStoreError, match="command"):
            host.open()
    host.open()
    assert host.core.find("soap").found


def test_a_host_that_is_killed_leaves_no_lock(host, loci):
    host.core.close()
    script = (
        "import pathlib, sys; from loci_core.db.opening import hold_as_host;"
        "held = hold_as_host(pathlib.Path(sys.argv[1])); print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, host.store], **pipes) as child:
        child.stdout.readline()
        loci("put", "soap", "hall", code=1)
        child.kill()
    loci("put", "soap", "hall")


def test_without_its_host_the_file_keeps_its_private_rooms(host, loci, tmp_path):
    host.core.close()
    other = Terminal(tmp_path / "other")
    other("ask", "note that the washroom tap drips")
    with Home(other.store).core as core:
        core.ask("note that the washroom has a new lock")
        core.store.database.fetch(
            "INSERT INTO places (id, space, key, name, outside)"
            " VALUES (99, 'household', 'loo', 'loo', 0)"
        )
        core.store.database.fetch("UPDATE notes SET place_id = 99, thing_id = NULL")
    other("export", whole := tmp_path / "whole.jsonl")
    assert "remember nothing" in loci("import", whole, "--group", "default", code=1)

    for command in (["stats"], ["reset", "--yes"], ["import", whole]):
        loci(*command)
        assert "remember nothing" in loci("put", "soap", "washroom cabinet", code=1)
        assert "remember nothing" in loci("ask", "I put my soap in the washroom")
    assert json.dumps(loci("ask", "where is my soap", "--json")).count("washroom") == 0


def test_a_reset_takes_the_hosts_pictures_and_the_pendants_answers(tmp_path):
    pictures, loci = tmp_path / ".cache/loci/pictures", Terminal(tmp_path / "loci")
    home = Home(loci.store, pictures=pictures)
    home.core.set_preferences(Preferences())
    home.show(CUP, place="hall", picture=image())
    home.core.close()
    loci("put", "soap", "hall")
    assert len(list(pictures.iterdir())) == 1
    loci("reset", "--yes")
    assert list(pictures.iterdir()) == []
    with Home(loci.store).core as core:
        assert [order.kind for order in core.orders.after(PENDANT.id, 0)] == ["forget"]
