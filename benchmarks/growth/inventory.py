"""A household's things: a few that are asked about, and any number of others round them."""

import csv
import io
import itertools
import random
from collections.abc import Iterator
from dataclasses import dataclass

from loci_core.app import Companion
from loci_core.assistant import Speaker
from loci_core.privacy import Audience
from loci_core.views import Overview

FLOORS = {
    "Basement": ("Cellar", "Workshop", "Laundry Room", "Store Room"),
    "Ground Floor": ("Kitchen", "Living Room", "Dining Room", "Hall", "Garage", "Pantry"),
    "First Floor": ("Bedroom", "Guest Room", "Office", "Bathroom", "Nursery"),
}
AREAS = tuple(itertools.chain(*FLOORS.values()))
ASKER, PARTNER = "Anna", "Ben"
MOST = 40_000
_IN_A_BOX = 20
_BOXES_ON_A_SHELF = 4
# "What have I lent" lists every loan, so each home has the same ones.
_LENT = (10, 35, 60)


def _words(text: str) -> list[str]:
    return [word.strip() for word in text.split(",")]


_LOOKS = _words(
    """red, blue, green, yellow, black, white, grey, brown, purple, pink, striped, spotted, small,
    large, long, short, heavy, folding, antique, vintage, cheap, narrow, wide, round, square"""
)
_SORTS = _words(
    """steel, wooden, plastic, leather, cotton, ceramic, copper, brass, bamboo, rubber, canvas,
    wool, travel, camping, picnic, fishing, sewing, baking, painting, cycling, winter, summer,
    wedding, party, hiking, electric, magnetic, waterproof"""
)
_SINGLES = _words(
    """drill, hammer, wrench, saw, clamp, chisel, ladder, lamp, lantern, torch, kettle, pan, whisk,
    ladle, grater, blanket, pillow, towel, jacket, scarf, hat, belt, charger, cable, adapter,
    speaker, tripod, album, frame, puzzle, brush, ruler, stapler, tent, rope, pump, helmet, apron,
    mirror, fan, heater, timer, compass, whistle, funnel, trowel, mallet, easel"""
)
_COUNTED = _words(
    "screws, nails, hooks, batteries, candles, pegs, washers, buttons, napkins, bolts"
)
_BORROWERS = _words("Priya, Tom, Grace, Omar, Lucy, Henry")
_SHOPS = _words("the market, the hardware shop, a car boot sale, the supermarket, an auction")
_MONTHS = _words("January, March, April, June, August, September, November")
_REMARKS = _words(
    """The warranty lasts three years, Wipe it with a damp cloth, One corner is scratched,
    The receipt is filed, It needs a new handle, Keep it dry, It was a present, The size is wrong"""
)


@dataclass(frozen=True)
class Item:
    name: str
    path: tuple[str, ...]
    """The area first."""
    quantity: int | None = None
    owner: str | None = None
    lent_to: str | None = None
    note: str | None = None


BOX = ("Garage", "top rack", "camping crate")
DRAWER = ("Office", "desk drawer")
CUPBOARD = ("Hall", "tall cupboard")
TRAY = ("Hall", "sorting tray")
# No other thing is in their places or has their whole names, but many share their last words.
ASKED_ABOUT = (
    Item("cordless drill", BOX, note="The chuck takes a tungsten bit of ten millimetres."),
    Item("paraffin lantern", BOX),
    Item("gas stove", BOX),
    Item("mosquito net", BOX),
    Item("sleeping mat", BOX),
    Item("AA batteries", DRAWER, quantity=12),
    Item("drawing pins", DRAWER, quantity=5000),
    Item("passport", DRAWER, owner=ASKER),
    Item("passport", CUPBOARD, owner=PARTNER),
    Item("laptop charger", DRAWER),
    Item("soldering iron", CUPBOARD),
    Item("extension ladder", CUPBOARD),
    Item("hedge trimmer", CUPBOARD, lent_to="Dave"),
    Item("letter opener", TRAY),
)


def items(count: int) -> list[Item]:
    """A smaller home's things are the first of a larger one's."""
    return [*ASKED_ABOUT, *itertools.islice(_others(), count - len(ASKED_ABOUT))]


def _others() -> Iterator[Item]:
    chance = random.Random(0)
    names = list(itertools.product(_LOOKS, _SORTS, _SINGLES + _COUNTED))
    chance.shuffle(names)
    rooms = sorted(AREAS, key=lambda area: area != "Garage")
    for index, words in enumerate(names):
        box = index // _IN_A_BOX
        turn, room = divmod(box, len(rooms))
        shelf = room + len(rooms) * (turn // _BOXES_ON_A_SHELF)
        is_counted = words[-1] in _COUNTED
        owner = chance.choices((None, ASKER, PARTNER), (8, 1, 1))[0]
        is_lent = index in _LENT and not is_counted
        note = (
            f"Bought from {chance.choice(_SHOPS)} in {chance.choice(_MONTHS)}"
            f" for {chance.randint(2, 90)} pounds. {chance.choice(_REMARKS)}."
        )
        yield Item(
            " ".join(words),
            (rooms[room], f"shelf {shelf + 1}", f"box {box + 1}"),
            chance.randint(2, 200) if is_counted else None,
            owner,
            chance.choice(_BORROWERS) if is_lent else None,
            note if chance.random() < 0.3 else None,
        )


def store(companion: Companion, things: list[Item], people: dict[str, Audience]) -> None:
    placed: set[str] = set()
    with companion.store.database.transaction():
        for item in things:
            for outer, inner in itertools.pairwise(item.path):
                if inner not in placed:
                    placed.add(inner)
                    companion.put(inner, outer)
            audience = people[item.owner or ASKER]
            companion.put(
                item.name, item.path[-1], audience, owner=item.owner, quantity=item.quantity
            )
            name = f"{item.owner}'s {item.name}" if item.owner else f"the {item.name}"
            if item.note:
                Overview(companion, audience).notes.add(item.note, "action", thing=name)
            if item.lent_to:
                companion.ask(f"I lent {name} to {item.lent_to}", Speaker(audience=audience))


def sheet(things: list[Item]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(("name", "location", "quantity", "owner", "lent to", "note"))
    writer.writerows(
        (item.name, " / ".join(item.path), item.quantity, item.owner, item.lent_to, item.note)
        for item in things
    )
    return text.getvalue().encode()
