"""Short ways to show a home some text."""

from loci_core.db.state import HOUSEHOLD
from loci_core.model import Occasion
from loci_core.vision.view import View, parse_text
from tests.core.home import PENDANT, PHOTO

BOX = ("Ibuprofen 200 mg", "Take 1 tablet", "every 6 hours")
BOARD = ("Ship the roof plans", "Ring Priya")


def wire(*lines, cut_off=(), unread=0, too_small=False):
    """A ~ marks the next character as doubtful. Each line lies a tenth of the view lower."""
    parts = []
    for index, line in enumerate(lines):
        marked = zip(f" {line}", line, strict=False)
        confidences = [0.5 if before == "~" else 1 for before, char in marked if char != "~"]
        top = min(0.1 * index, 0.9)
        parts.append(
            {
                "text": line.replace("~", ""),
                "confidences": confidences,
                "box": [0.2, top, 0.8, top + 0.08],
                "cut_off": list(cut_off),
            }
        )
    return {"lines": parts, "unread": unread, "too_small": too_small}


def view(*lines, things=(), tags=(), **faults):
    text = parse_text(wire(*lines, **faults))
    return View(tuple(things), 0.9, width=640, height=480, tags=tags, text=text)


def show(home, place, *lines, source=PHOTO, ago_s=0, asked_for=False, space=HOUSEHOLD, **rest):
    where = home.core.language.places.given(place)[0] if place else None
    occasion = Occasion(source, home.now_ms - ago_s * 1000, where, asked_for=asked_for, space=space)
    seen = view(*lines, **rest)
    home.core.ingest.see(seen, occasion)
    return seen


def pass_by(home, place, *lines, **rest):
    return show(home, place, *lines, source=PENDANT, **rest)


def stored(home):
    """Return each reading's text, the newest first."""
    return [
        " ".join(word.text for word in record.page.words)
        for record in home.core.memory.readings.newest()
    ]
