"""A companion with a clock that tests set, and short ways to show it things and check replies."""

import base64
import re
from datetime import datetime
from functools import reduce
from operator import getitem
from string import Formatter
from zoneinfo import ZoneInfo

from loci_core.app import Companion
from loci_core.assistant import Claim, Speaker
from loci_core.ingest.recorder import Arrival
from loci_core.language import load
from loci_core.model import KnownBy, Occasion, Source, SourceKind
from loci_core.privacy import Audience, Principal, Role
from loci_core.text.embeddings import Embedding
from loci_core.vision.view import Box, Detection, Match, TeachingExample, TeachingResult, View
from tests.core.residents import live_in
from tests.fake_vision import image, vector

ZONE = ZoneInfo("America/New_York")
START_MS = int(datetime(2026, 3, 4, 16, 57, tzinfo=ZONE).timestamp() * 1000)
STRONG, WEAK = 0.99, 0.7
PENDANT = Source(SourceKind.PENDANT, "p1", "Mum's pendant")
PHOTO = Source(SourceKind.PHOTO)


def looks(*parts):
    return Embedding("model", base64.b64decode(vector(*parts)))


def seen(label, confidence=STRONG, box=(0.30, 0.50, 0.40, 0.62), look=None):
    return Detection(label, confidence, Box(*box), look and looks(look))


def matched(taught_id, strong=True, rivals=(), look=None, box=(0.30, 0.50, 0.40, 0.62)):
    return Match(taught_id, 0.8, strong, Box(*box), rivals, look and looks(look))


CUP = seen("cup")
WEAK_CUP = seen("cup", WEAK)
BOWL = seen("bowl", box=(0.48, 0.52, 0.62, 0.63))
TABLE = seen("dining table", box=(0.1, 0.5, 0.9, 0.9))


def outcome(reply):
    """Return a reply's kind, and whether it asks a question."""
    return reply.kind, reply.awaits_answer


def clues(answer):
    """Return each place in an answer, the best first, with "told", "sure" or "maybe"."""
    return [
        (
            clue.stay.place and clue.stay.place.name,
            "told" if clue.evidence.told else clue.evidence.certainty,
        )
        for clue in (answer.found.clues if answer.found else ())
    ]


def says(speech, name, *words):
    """Tell whether the speech has the named phrase, however it is worded, with these words in it.

    The names are the keys in language/en/phrases, such as "notes.kept". An unknown one raises.
    """
    return _has_phrase(speech, name, words, "{}")


def says_first(speech, name, *words):
    return _has_phrase(speech, name, words, "^{}")


def says_only(speech, name, *words):
    return _has_phrase(speech, name, words, "^{}$")


def _has_phrase(speech, name, words, anchors):
    phrase = reduce(getitem, name.split("."), load("en", "phrases"))
    return any(
        all(re.search(rf"(?<!\w){re.escape(word)}(?!\w)", match[0], re.I) for word in words)
        for form in ([phrase] if isinstance(phrase, str) else phrase)
        for match in re.finditer(anchors.format(_pattern(form)), speech, re.I)
    )


def _pattern(form):
    """A field stays within its sentence, unless it quotes a note or a reading."""
    fillers = {None: "", "text": ".+", "note": ".+"}
    return "".join(
        re.escape(literal) + fillers.get(field, r"(?:(?![.?!]”? ).)*")
        for literal, field, *_ in Formatter().parse(form)
    )


class Home:
    def __init__(self, path=None, run="first", pictures=None):
        self.now_ms = START_MS
        self.updates = []
        self.core = Companion(
            path,
            clock=lambda: self.now_ms,
            time_zone=lambda: ZONE,
            run=run,
            pictures=pictures,
            on_update=self.updates.append,
        )

    def wait(self, *, seconds=0, minutes=0, days=0):
        self.now_ms += int(((days * 24 * 60 + minutes) * 60 + seconds) * 1000)

    def frame(self, place, *detections, ago_s=0, source=PENDANT):
        where, preposition = self.core.language.places.given(place) if place else (None, None)
        occasion = Occasion(source, self.now_ms - int(ago_s * 1000), where, None, preposition)
        return self.core.ingest.see(View(detections, sure_at=0.9), occasion)

    def show(self, *found, place=None, source=PHOTO, space="household", arrival=None, **view):
        """Show detections and matches, with any other fields of a view."""
        detections = tuple(each for each in found if isinstance(each, Detection))
        matches = tuple(each for each in found if isinstance(each, Match))
        view = View(detections, sure_at=0.9, matches=matches, **{"writing": (), **view})
        occasion = self.occasion(place, source, space)
        return self.core.ingest.see(view, occasion, arrival or Arrival(live=source is PENDANT))

    def occasion(self, place=None, source=PHOTO, space="household"):
        where = self.core.language.places.given(place)[0] if place else None
        known_by = where and (KnownBy.PERSON if source is PHOTO else KnownBy.PRESENCE)
        return Occasion(source, self.now_ms, where, known_by, space=space)

    def teach(self, name, place=None, source=PHOTO, space="household", **teaching):
        """Return the taught thing's id."""
        example = TeachingExample(image(), (0.4, 0.4, 0.6, 0.6), "model", b"signature")
        teaching = TeachingResult(**{"example": example, **teaching})
        occasion = self.occasion(place, source, space)
        return self.core.ingest.teach_thing(
            name, teaching, View((), 0.9, writing=()), occasion, Arrival()
        ).learned.taught_id

    def teach_room(self, place, *look):
        view = View((), 0.9, scene=looks(*look or [place]), picture=image(), writing=())
        return self.core.ingest.teach_place(view, self.occasion(place)).learned

    def watch(self, place, *detections, ago_s=0):
        """Show two frames, which is what makes a pendant sure."""
        self.frame(place, *detections, ago_s=ago_s + 0.5)
        self.frame(place, *detections, ago_s=ago_s)

    def photo(self, place, *detections, ago_s=0):
        return self.frame(place, *detections, ago_s=ago_s, source=PHOTO)

    def find(self, thing="cup"):
        return self.core.find(thing).as_dict(ZONE)

    def clues(self, thing="cup"):
        return clues(self.core.find(thing))

    def ask(self, text, conversation="one", **speaker):
        return self.core.ask(text, Speaker(conversation, **speaker))

    def hear(self, text, conversation="one", **speaker):
        return self.ask(text, conversation, **speaker).speech

    def claims(self, text, conversation=None, **speaker):
        """Tell whether LOCI would take a sentence that is said to another agent."""
        claim = self.core.claim(text, Speaker(conversation, **speaker), overheard=True)
        return claim is not Claim.NONE

    def say(self, thing="cup"):
        return self.core.find(thing).speech

    def details(self, thing="cup"):
        return self.core.find(thing).details

    def move_in(self, *names):
        """Give the home its people, and return each one's audience. A name is also a user id."""
        live_in(self, *names)
        return [Audience(caller=Principal(Role.MEMBER, name)) for name in names]

    def inside(self, place):
        return sorted(each["thing"] for each in self.core.contents(place)["things"])

    def counts(self, thing):
        """Return how many there are in each place that the thing has not left."""
        stays = self.find(thing)["stays"]
        return {s["place"] or s["lent_to"]: s["quantity"] for s in stays if not s["gone_since"]}
