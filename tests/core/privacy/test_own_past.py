"""Whoever is no administrator forgets single things, and their own recent past."""

from dataclasses import replace

import pytest

from loci_core.model import Source, SourceKind
from loci_core.privacy.audience import Audience, Principal, Role
from loci_core.privacy.policy import NotAllowedError
from tests.core.home import BOWL, CUP, PENDANT, Home

ANN = Audience(caller=Principal(Role.MEMBER, "ann"))
BOB = Audience(caller=Principal(Role.MEMBER, "bob"))
HALL = Audience(caller=Principal(Role.GUEST, "speaker hall"))
WEARER = Audience(caller=Principal(Role.WEARER, PENDANT.id, frozenset({PENDANT.id})))
OTHER_PENDANT = replace(PENDANT, id="p2")


def photo_by(audience):
    return Source(SourceKind.PHOTO, by=audience.caller.id)


def forget_lately(home, audience):
    reply = home.ask("Forget the last ten minutes", audience=audience)
    if reply.awaits_answer:
        home.hear("yes", audience=audience)
    return reply


def names(home):
    return [thing.name for thing in home.core.memory.things.things()]


@pytest.mark.parametrize("one", [ANN, HALL])
def test_the_last_minutes_are_only_ones_own(home, one):
    for who, thing, note in ((one, "wallet", "boiler is old"), (BOB, "passport", "bins are late")):
        home.hear(f"I put the {thing} in the drawer", audience=who)
        home.hear(f"Note that the {note}", audience=who)
        home.teach(f"toy {thing}", "loft", photo_by(who))
    home.watch("kitchen", CUP)
    assert forget_lately(home, one).awaits_answer
    assert {"wallet", "toy wallet", "boiler"}.isdisjoint(names(home))
    assert [home.find(thing)["place"] for thing in ("passport", "cup")] == ["drawer", "kitchen"]
    assert home.core.features().finder.is_taught(home.core.language.thing_named("toy passport"))
    assert [note.content for note in home.core.notebook().newest(9)] == ["the bins are late"]


def test_a_thing_that_two_have_photographed_keeps_the_others_sighting(home):
    home.show(CUP, place="kitchen", source=photo_by(BOB))
    home.wait(minutes=2)
    before = home.find()
    home.show(CUP, BOWL, place="kitchen", source=photo_by(ANN))
    forget_lately(home, ANN)
    assert (home.find(), names(home)) == (before, ["cup"])


def test_other_peoples_moves_and_takings_stand(home):
    for thing in ("wallet", "passport"):
        home.core.put(thing, "drawer")
        home.core.put(f"old {thing}", "drawer")
    home.wait(minutes=30)
    for thing, who in (("wallet", ANN), ("passport", BOB)):
        home.hear(f"I took the {thing} out of the drawer", audience=who)
        home.hear(f"I put the old {thing} in the shed", audience=who)
    forget_lately(home, ANN)
    assert home.find("passport")["gone_since"]
    changed = {change.thing for change in home.core.changes()}
    assert changed == {"passport", "old passport"}


def test_a_wearer_forgets_all_that_their_pendant_saw_and_no_others(home):
    home.watch("bathroom", CUP, ago_s=30 * 86_400)
    for ago_s in (1, 0):
        home.frame("bathroom", BOWL, ago_s=ago_s, source=OTHER_PENDANT)
    home.core.put("razor", "bathroom")
    speaker = {"audience": WEARER, "pendant_id": PENDANT.id}
    assert "that came from this pendant" in home.hear("Forget everything", **speaker)
    home.hear("yes", **speaker)
    assert names(home) == ["bowl", "razor"]


def test_ones_own_forgetting_does_not_bar_anothers_late_frames(home):
    forget_lately(home, WEARER)
    home.frame("hall", CUP, ago_s=60)
    home.frame("hall", BOWL, ago_s=60, source=OTHER_PENDANT)
    assert names(home) == ["bowl"]


@pytest.mark.parametrize("who", [ANN, HALL])
@pytest.mark.parametrize(
    "words", ["Forget everything", "Forget everything in the hall", "Forget last week"]
)
def test_what_is_wider_is_refused_before_it_is_asked_about(home, who, words):
    home.hear("I put the keys in the hall", audience=who)
    reply = home.ask(words, audience=who)
    assert (reply.awaits_answer, "administrator" in reply.speech) == (False, True)
    home.hear("yes", audience=who)
    assert home.find("keys")["place"] == "hall"


def test_a_yes_from_someone_with_fewer_rights_confirms_nothing(home):
    home.core.put("keys", "hall")
    assert home.ask("Forget everything").awaits_answer
    home.hear("yes", audience=ANN)
    assert home.find("keys")["place"] == "hall"


def test_a_thing_and_a_time_together_are_one_thing(home):
    home.core.put("keys", "hall", audience=BOB)
    with pytest.raises(NotAllowedError):
        home.core.forget(place="hall", audience=ANN)
    assert home.core.forget("keys", audience=ANN).stays == 1


def test_who_added_a_thing_survives_a_restart(tmp_path):
    first = Home(tmp_path / "memory.db")
    with first.core:
        first.core.put("wallet", "hall", audience=ANN)
        first.core.put("keys", "hall", audience=BOB)
    second = Home(tmp_path / "memory.db", run="second")
    with second.core:
        forget_lately(second, ANN)
        assert names(second) == ["keys"]


@pytest.mark.parametrize(
    "words", ["Forget my passport", "delete passport", "Forget the last minute"]
)
def test_what_was_told_goes_only_after_a_yes(home, words):
    home.core.put("passport", "safe")
    assert home.ask(words).awaits_answer
    home.hear("undo that")
    assert home.find("passport")["place"] == "safe"
    home.hear(words)
    home.hear("yes")
    assert home.find("passport")["place"] is None


def test_what_was_taught_goes_only_after_a_yes(home):
    home.teach("sloth")
    home.teach_room("study")
    for words in ("Forget my sloth", "Forget the last five minutes"):
        assert home.ask(words).awaits_answer
    assert names(home) == ["sloth"]
