"""Stages each situation in the manual's table of answers."""

import re

import pytest

from tests.core.home import BOWL, CUP, PENDANT, TABLE, WEAK_CUP, Home, matched, seen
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


def in_a_bag(home):
    home.core.put("passport", "blue bag")
    home.core.put("blue bag", "car")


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
    "Told": (lambda home: home.core.put("passport", "desk drawer"), "passport"),
    "Told, and in a bag whose place is known": (in_a_bag, "passport"),
    "Counted": (lambda home: home.core.put("fuses", "tin", quantity=12), "fuses"),
    "Lent": (lent, "drill"),
    "Taken out or thrown away": (thrown_away, "drill"),
    "From a photo": (lambda home: home.photo("kitchen", CUP), "cup"),
    "Stored before Home Assistant last started": (lambda home: home.watch("kitchen", CUP), "cup"),
    "Recognisable, but never seen": (lambda home: home.core.set_detector_labels(["cup"]), "cup"),
    "Not recognisable": (lambda home: home.core.set_detector_labels(["cup"]), "keys"),
    "Not a question that LOCI knows": (lambda home: None, None),
}


@pytest.mark.parametrize("situation", ROWS)
def test_it_is_answered_as_printed(situation, tmp_path):
    stage, thing = SITUATIONS[situation]
    home = Home(tmp_path / "memory.db")
    stage(home)
    if "started" in situation:
        home.core.close()
        home = Home(tmp_path / "memory.db", run="second")
    answer = home.hear(f"Where is my {thing}?" if thing else "Sing a song.")
    home.core.close()
    printed = ".*".join(re.escape(part.strip()) for part in ROWS[situation].split("…"))
    assert re.fullmatch(printed, answer), answer
