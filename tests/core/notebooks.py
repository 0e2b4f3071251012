"""Short ways to write and recall notes."""

import numpy as np

from loci_core.notes.model import Pin, TextVector
from loci_core.privacy.audience import Audience

ANNA, BEN = Audience.of("anna"), Audience.of("ben")
CARER = Audience(("household", "anna"))


def meaning(*numbers, model="model"):
    vector = np.zeros(8, "<f4")
    vector[: len(numbers)] = numbers
    return TextVector(model, (vector / np.linalg.norm(vector)).tobytes())


def on(home, thing=None, place=None):
    named = home.core.language.thing_named(thing) if thing else None
    where = home.core.language.places.given(place)[0] if place else None
    return Pin(named and named.thing, named.variety if named else "", None, where)


def found(notebook, query, **options):
    recalled = notebook.recall(query, **{"reinforce": False, **options})
    return [match.found.text for match in recalled.matches]


def on_disk(folder):
    return b"".join(path.read_bytes() for path in folder.iterdir()).lower()
