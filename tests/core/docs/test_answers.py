"""Stages each situation in the manual's table of answers."""

import re

import pytest

from tests.core.home import BOWL, CUP, PENDANT, TABLE, WEAK, WEAK_CUP, matched, seen
from tests.manual import section

ROWS = dict(re.findall(r"^\| (.*) \| (.*) \|", section("answers.md", "What you hear"), re.M)[1:])


def one_cup(home):
    home.watch("kitchen", CUP, BOWL, TABLE)
    home.wait(minutes=20)


def several_rooms(home):
    home.watch("kitchen", CUP, ago_s=7200)
    home.watch("bedroom", CUP)


def taught(home):
    keys = matched(home.teach("keys"))
    home.wait(minutes=1)
    home.show(keys, seen("couch", box=(0.1, 0.5, 0.9, 0.9)), place="living room")


def lookalikes(home):
    mine, annas = home.teach("trainers"), home.teach("Anna's trainers")
    home.wait(minutes=1)
    home.show(matched(mine, strong=False, rivals=(annas,)), place="hall", source=PENDANT)


def told(home):
    home.core.put("passport", "desk drawer")
    home.wait(days=2)


def in_a_bag(home):
    home.core.put("passport", "blue bag")
    home.wait(days=1)
    home.core.put("blue bag", "car")


def two_places(home):
    home.core.put("fuses", "shed", quantity=4)
    home.wait(minutes=1)
    home.core.put("fuses", "tin", quantity=12)


def newer_doubt(home):
    told(home)
    home.photo("hall", seen("passport", WEAK))


def lent(home):
    home.core.put("drill", "shed")
    home.ask("I lent the drill to Anna.")


def thrown_away(home):
    home.core.put("drill", "shed")
    home.ask("I threw the drill away.")


ON_THE_RIGHT = seen("cup", box=(0.8, 0.5, 0.9, 0.62))
SITUATIONS = {
    "One cup, seen clearly": (one_cup, "cup"),
    "Thin evidence": (lambda home: home.frame("kitchen", WEAK_CUP), "cup"),
    "Room unknown": (lambda home: home.watch(None, ON_THE_RIGHT), "cup"),
    "Several at once": (lambda home: home.watch("kitchen", CUP, ON_THE_RIGHT), "cup"),
    "Several rooms": (several_rooms, "cup"),
    "A taught thing": (taught, "keys"),
    "A weak match, or look-alikes": (lookalikes, "trainers"),
    "Told": (told, "passport"),
    "Told, with a newer doubt": (newer_doubt, "passport"),
    "Not just what you asked for": (lambda home: home.core.put("car keys", "hall"), "keys"),
    "In a bag that has moved": (in_a_bag, "passport"),
    "Counted, in two places": (two_places, "fuses"),
    "Lent": (lent, "drill"),
    "Taken out or thrown away": (thrown_away, "drill"),
    "Recognisable, but never seen": (lambda home: home.core.set_detector_labels(["cup"]), "cup"),
    "Not recognisable": (lambda home: home.core.set_detector_labels(["cup"]), "keys"),
    "Not a question that LOCI knows": (lambda home: None, None),
}


@pytest.mark.parametrize("situation", ROWS)
def test_it_is_answered_as_printed(situation, home):
    stage, thing = SITUATIONS[situation]
    stage(home)
    answer = home.hear(f"Where is my {thing}?" if thing else "Sing a song.")
    printed = ".*".join(re.escape(part.strip()) for part in ROWS[situation].split("…"))
    assert re.fullmatch(printed, answer), answer
