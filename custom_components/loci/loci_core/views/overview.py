"""The memory as a screen shows it, and the corrections that are made by pointing at an entry."""

from collections import defaultdict

from ..app import Companion
from ..assistant import Reply
from ..clock import DAY_MS
from ..errors import BadInputError
from ..language import Named, sentences
from ..model import Place, Stay
from ..privacy import EVERYONE, Audience, Forgotten, Scope
from ..renaming import Name, both_taught, rename_place, rename_thing
from ..teaching import EXAMPLES_PER_THING
from ..things import Clue, best_clues
from ..updates import Update
from .listing import Entry, Json, Listing, id_of
from .notes import NotesView

HISTORY_SHOWN = 50
CHANGES_SHOWN = 30
CHANGES_WITHIN_MS = 7 * DAY_MS

# The groups that are not rooms, in the order in which they are listed after the rooms.
ELSEWHERE, NOWHERE = "elsewhere", "nowhere"


class Overview:
    """Shows and corrects what its audience may know. Its calls block."""

    def __init__(self, companion: Companion, audience: Audience = EVERYONE) -> None:
        self._features = features = companion.features(audience)
        self._language = language = features.language
        self._book = language.book
        self._memory = features.memory
        self._lock = companion.lock
        self._times = companion.times
        self._on_update = features.publish
        self._listing = Listing(language, features.memory, features.notebook, features.finder)
        self.notes = NotesView(features, companion.lock, self._listing)

    def summary(self) -> Json:
        """Return the things by room, recent changes and notes, and the places to choose from."""
        since_ms = round(self._times().now.timestamp() * 1000) - CHANGES_WITHIN_MS
        changes = self._features.changes.listed(None, since_ms)[:CHANGES_SHOWN]
        places = {p.key: p for p in (*self._memory.things.places(), *self._language.places.areas)}
        return {
            "rooms": self._rooms(),
            "changes": list(map(self._listing.change, changes)),
            "notes": self.notes.summary(),
            "places": sorted((p.name for p in places.values() if not p.outside), key=str.casefold),
        }

    def entry(self, entry_id: str) -> Entry:
        if (entry := self._find(entry_id)) is None:
            raise BadInputError("no_thing", self._book.say("not_listed"))
        return entry

    def history(self, entry_id: str) -> Json:
        """Return the answer to "where is it", and each of its stays, the newest first."""
        entry, listing = self.entry(entry_id), self._listing
        stays = [
            {
                **listing.clue(clue),
                "first_ms": clue.stay.first_seen_ms,
                "ended": clue.stay.ended_ms is not None,
                "retractable": _is_retractable(clue.stay),
            }
            for clue in best_clues(entry.stays)[:HISTORY_SHOWN]
        ]
        scope = self._features.forgetter.of_thing(Scope(), entry.named)
        kin = [] if entry.named.variety else listing.entries(entry.named.thing.key)
        return {
            **listing.tile(entry),
            "key": entry.named.key,
            "speech": self._features.finder.find(entry.named, self._times()).speech,
            "stays": stays,
            **self.notes.of_entry(entry),
            "forgets_notes": self._features.forgetter.notes_in(scope),
            "forgets_only_private": scope.only_private,
            "older": len(entry.stays) - len(stays),
            "renamable": entry.individual,
            "shared": entry.shared,
            "also_forgets": [other.name for other in kin if other.id != entry.id],
        }

    def lessons(self, name: str) -> Json:
        """Return how many examples this name already has, and the most that are kept."""
        named, examples = self._language.things.named(name), self._memory.things.taught
        taught = examples.find(named.thing, named.variety)
        count = (
            examples.count(taught) if taught and taught.space == self._memory.audience.own else 0
        )
        return {"count": count, "most": EXAMPLES_PER_THING}

    def subject_of(self, reply: Reply) -> Json | None:
        """Return the entry that a reply has found, with the very evidence that it gave."""
        if reply.answer is None or reply.answer.found is None:
            return None
        best = reply.answer.found.best
        if (entry := self._find(id_of(best.stay.thing.key, best.stay.variety))) is None:
            return None
        return {"id": entry.id, "name": entry.name, "picture": best.stay.picture}

    def retract(self, entry_id: str, stay_id: int) -> str:
        """Take back a stay that a person says is wrong, and return the words that confirm it."""
        book, times = self._book, self._times()
        corrections = self._features.corrections
        with self._lock:
            entry = self.entry(entry_id)
            stay = next((stay for stay in entry.stays if stay.id == stay_id), None)
            if stay is None:
                raise BadInputError("no_stay", book.say("not_listed"))
            if not _is_retractable(stay):
                raise BadInputError("not_retractable", book.say("not_retractable"))
            clue = Clue(stay, stay.newest_sure or stay.newest)
            subject = book.subject(entry.named, yours=clue.individual)
            where = book.say("somewhere")
            if stay.place is not None:
                where = book.at(stay.place, clue.evidence.preposition)
            if clue.evidence.told:
                corrections.drop(entry.named, stay.place, stay)
                statement = book.about("is_at", entry.named, where=where)
                speech = corrections.dropped([entry.named], stay.place, statement, times)
            else:
                corrections.reject(stay, clue.evidence)
                still = corrections.still([entry.named], stay.place, times)
                speech = sentences(book.say("corrected", subject=subject, where=where), still)
        self._on_update(Update(frozenset({stay.thing.key}), deliberate=True))
        return speech

    def rename(self, entry_id: str, name: str, *, merge: bool = False) -> Entry:
        """Rename a told or taught thing. A name that is in use is refused unless `merge`."""
        book, names = self._book, self._language.things
        if self._language.is_vague(name):
            raise BadInputError("vague_name", book.say("rename_vague"))
        named = names.named(name)
        if names.is_person(named.thing):
            raise BadInputError("person", book.say("no_people"))
        with self._lock, self._memory.things.transaction():
            entry = self.entry(entry_id)
            if not entry.individual:
                raise BadInputError("label", book.about("rename_label", entry.named, yours=False))
            old = Name(entry.named.thing, entry.named.variety, entry.name)
            new = Name(named.thing, named.variety, names.bare(name))
            other = None if old.means(new) else self._find(id_of(named.thing.key, named.variety))
            if other is not None:
                if (entry.taught and other.taught) or both_taught(self._memory, old, new):
                    raise BadInputError("both_taught", self._about("rename_both_taught", named))
                if not merge:
                    raise BadInputError("name_taken", self._about("rename_taken", named))
            for box in self._features.finder.tree.places_of(entry.named):
                rename_place(self._memory, box, self._language.places.given(name)[0])
            rename_thing(self._memory, old, new)
            renamed = self.entry(id_of(named.thing.key, named.variety))
        self._on_update(Update(frozenset({old.thing.key, new.thing.key}), deliberate=True))
        return renamed

    def forget(self, entry_id: str) -> Forgotten:
        with self._lock:
            forgetter = self._features.forgetter
            return forgetter.forget(forgetter.of_thing(Scope(), self.entry(entry_id).named))

    def _about(self, form: str, named: Named) -> str:
        return sentences(self._book.say(form, name=self._book.called(named)))

    def _find(self, entry_id: str) -> Entry | None:
        # A key has no slash in it, though a variety may.
        entries = self._listing.entries(entry_id.partition("/")[0])
        return next((entry for entry in entries if entry.id == entry_id), None)

    def _rooms(self) -> list[Json]:
        rooms: dict[str, Place] = {}
        tiles: dict[str, list[Json]] = defaultdict(list)
        for entry in self._listing.entries():
            place = entry.place
            if room := place and self._listing.room_of(place):
                group = f"room {room.key}"
                rooms.setdefault(group, room)
            else:
                group = ELSEWHERE if place else NOWHERE
            tiles[group].append(self._listing.tile(entry))
        ordered = sorted(rooms, key=lambda id_: (rooms[id_].outside, rooms[id_].name.casefold()))
        return [
            {
                "id": id_,
                "name": rooms[id_].name if id_ in rooms else None,
                "area_id": rooms[id_].area_id if id_ in rooms else None,
                "things": tiles[id_],
            }
            for id_ in (*ordered, ELSEWHERE, NOWHERE)
            if id_ in tiles
        ]


def _is_retractable(stay: Stay) -> bool:
    """Tell whether a stay can be taken back.

    A tracker would only report it again, and a telling that was replaced misleads nobody.
    """
    return not stay.newest.stated or (stay.newest.told and stay.ended_ms is None)
