"""The name index follows the tables, and nothing about one thing reads them all."""

import random
from contextlib import suppress

import pytest

from loci_core.privacy import Area, Audience
from tests.core.home import Home


def narrower(home, name):
    finder = home.core.features().finder
    return sorted(
        thing.name for thing in finder.kinds_of(home.core.language.things.named(name).thing)
    )


def test_it_matches_a_search_of_every_name_through_undo_rollback_and_forgetting(home):
    rng, names = random.Random(1), home.core.language.things
    for _ in range(120):
        name = f"{rng.choice(('car', 'shed', 'bike', 'spare'))} {rng.choice(('keys', 'lock'))}"
        action = rng.choice(("put", "undo", "fail", "forget"))
        if action == "forget":
            home.core.forget(name)
        elif action == "fail":
            with suppress(LookupError), home.core.memory.things.transaction():
                home.core.put(name, "hall")
                narrower(home, "keys")
                raise LookupError
        else:
            home.hear(f"I put the {name} in the hall")
            home.hear("undo" if action == "undo" else "thanks")
        for kind in ("keys", "lock"):
            every = names.narrower(names.named(kind).thing, home.core.memory.things.things())
            assert narrower(home, kind) == sorted(thing.name for thing in every)


def test_it_sees_what_another_process_wrote(tmp_path):
    ours, theirs = Home(tmp_path / "memory.db"), Home(tmp_path / "memory.db")
    with ours.core, theirs.core:
        assert narrower(ours, "keys") == []
        theirs.core.put("car keys", "hall")
        assert narrower(ours, "keys") == ["car keys"]


def test_a_private_name_is_not_offered_to_others(home):
    home.core.put("pearl necklace", "secret drawer", Audience(("household", "s"), "s"))
    assert narrower(home, "necklace") == []
    assert "pearl" not in home.hear("where is the purl necklace")
    assert "secret" not in home.hear("what is in the drawer")


def steps_in(home, action):
    """Count SQLite's steps, which grow with the rows that it reads."""
    steps = []
    with home.core.store.database.reading() as sql:
        sql.set_progress_handler(lambda: steps.append(1), 10)
        action()
        sql.set_progress_handler(None, 0)
    return len(steps)


@pytest.fixture(scope="module")
def homes():
    homes = [Home(), Home()]
    for home, size in zip(homes, (600, 2400), strict=True):
        home.core.set_areas([Area("garage", "Garage"), Area("loft", "Loft")])
        home.anna, _ = home.move_in("Anna", "Tom")
        with home.core.memory.things.transaction():
            for number in range(size):
                home.core.put(f"part {number}", f"crate {number // 20} in the loft")
        home.core.put("kettle", "box 7 in the garage")
        home.core.put("fuses", "box 7", quantity=50)
        home.core.warm_up()
    yield homes
    for home in homes:
        home.core.close()


@pytest.mark.parametrize(
    "sentences",
    [
        ["where is the kettle", "is the kettle in the garage"],
        ["where is my zither", "where is the kettel"],
        ["I put my wallet in the hall", "undo"],
        ["I moved box 7 to the shed", "undo"],
        ["what's in box 7", "what's in the garage", "list the boxes"],
        ["I took two fuses out", "how many fuses do we have"],
        ["I lent the kettle to Dave", "what have I lent", "I put the kettle back"],
    ],
)
def test_a_sentence_reads_no_more_in_a_larger_home(homes, sentences):
    def say(home):
        return [home.hear(sentence, audience=home.anna) for sentence in sentences]

    small, large = (steps_in(home, lambda home=home: say(home)) for home in homes)
    assert 0 < large <= small * 1.1


@pytest.mark.parametrize(
    "call",
    [
        lambda core: core.claim("is the kettle in box 7", overheard=True),
        lambda core: core.spoken_names(),
        lambda core: core.offline_pack("p"),
    ],
    ids=["claims", "speech names", "offline pack"],
)
def test_nor_does_what_follows_a_telling(homes, call):
    small, large = (steps_in(home, lambda home=home: call(home.core)) for home in homes)
    assert 0 < large <= small * 1.1
