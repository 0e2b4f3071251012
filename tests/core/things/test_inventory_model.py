"""Random sentences, checked after each against a plain model of the tree and the counts."""

import copy
import random
from collections import Counter

import pytest

from loci_core.privacy import Area

ROOMS = ("garage", "loft", "shed")
BOXES = tuple(f"box {number}" for number in range(1, 5))
STOCK = ("fuses", "candles")
TOOLS = ("drill", "ladder")
PEOPLE = ("Dave", "Priya")
STEPS = 60


class Model:
    """`at` has each box's and tool's place or borrower, and `counts` the stock in each."""

    def __init__(self):
        self.at = {}
        self.counts = {name: Counter() for name in STOCK}

    def around(self, place):
        return [*self.around(self.at[place]), place] if place in self.at else [place]

    def inside(self, place):
        things = {(name, None) for name, at in self.at.items() if place in self.around(at)}
        return sorted(map(str, [*things, *self.stock_in(place)]))

    def stock_in(self, place):
        for name, counts in self.counts.items():
            yield from ((name, n) for at, n in counts.items() if n and place in self.around(at))

    def empty(self, place, into=None):
        for name in [name for name, at in self.at.items() if at == place]:
            if into is None:
                del self.at[name]
            elif name not in self.around(into):
                self.at[name] = into
        for counts in self.counts.values():
            if (count := counts.pop(place, 0)) and into:
                counts[into] += count


def said(place):
    return place if place in BOXES else f"the {place}"


def step(model, rng):
    """Change the model, and return the sentences that say so."""
    place, other = rng.sample(ROOMS + BOXES, 2)
    box, stock, tool = rng.choice(BOXES), rng.choice(STOCK), rng.choice(TOOLS)
    counts, count, person = model.counts[stock], rng.randint(2, 9), rng.choice(PEOPLE)
    held = sorted(at for at, n in counts.items() if n and at not in PEOPLE)
    source = rng.choice(held) if held else None
    match rng.choice("bbbttaaasxmmlLreEfFo"):
        case "b":
            if box not in model.around(place):
                model.at[box] = place
            return [f"I put {box} in {said(place)}"]
        case "t":
            model.at[tool] = place
            return [f"I put the {tool} in {said(place)}"]
        case "a":
            counts[place] += count
            return [f"I put {count} {stock} in {said(place)}"]
        case "s":
            counts[place] = count
            return [f"There are {count} {stock} in {said(place)}"]
        case "x" if source:
            counts[source] = max(counts[source] - count, 0)
            return [f"I took {count} {stock} out of {said(source)}"]
        case "m" if source and source != place and count <= counts[source]:
            counts.update({source: -count, place: count})
            return [f"I moved {count} {stock} from {said(source)} to {said(place)}"]
        case "l":
            model.at[name := rng.choice((tool, box))] = person
            return [f"I lent {name if name in BOXES else f'the {name}'} to {person}"]
        case "L" if len(held) == 1 and count <= counts[source]:
            counts.update({source: -count, person: count})
            return [f"I lent {count} {stock} to {person}"]
        case "r" if model.at.get(tool) in PEOPLE:
            return [f"{model.at.pop(tool)} gave the {tool} back"]
        case "e":
            model.empty(box)
            return [f"I emptied {box}"]
        case "E":
            model.empty(place, other)
            return [f"I moved everything from {said(place)} to {said(other)}"]
        case "f":
            counts.clear()
            return [f"Forget the {stock}", "yes"]
        case "F":
            doomed = [each for each in BOXES if box in model.around(each)]
            for each in doomed:
                model.empty(each)
            model.at.pop(box, None)
            return [f"Forget {box}", "yes"]
        case "o" if held:
            counts.subtract({at: counts[at] for at in held})
            return [f"We are out of {stock}"]
    return []


def check(home, model):
    for name in (*BOXES, *TOOLS):
        found = home.find(name)
        is_placed = found["status"] == "found"
        path = [*filter(None, [found["lent_to"]]), *found["path"]] if is_placed else []
        assert path == model.around(name)[:-1], name
    for name, counts in model.counts.items():
        assert home.counts(name) == +counts, name
    for place in (*ROOMS, *BOXES):
        things = home.core.contents(place)["things"]
        assert sorted(str((t["thing"], t["quantity"])) for t in things) == model.inside(place), (
            place
        )


@pytest.mark.parametrize("seed", range(12))
def test_the_tree_and_the_counts_match_a_plain_model(home, seed):
    rng, model = random.Random(seed), Model()
    home.core.set_areas([Area(room, room) for room in ROOMS])
    for _ in range(STEPS):
        before = copy.deepcopy(model)
        sentences = step(model, rng)
        if len(sentences) == 1 and vars(model) != vars(before) and rng.random() < 0.25:
            sentences, model = [*sentences, "undo"], before
        for sentence in sentences:
            home.wait(seconds=rng.choice((0, 1, 30)))
            print(sentence, "->", home.hear(sentence))  # Shown if the test fails.
        check(home, model)
