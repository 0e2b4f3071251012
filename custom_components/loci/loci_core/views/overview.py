"""The memory as a screen shows it, and the corrections that are made by pointing at an entry."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import replace

from ..app import Companion
from ..assistant import Reply
from ..clock import DAY_MS
from ..db import HOUSEHOLD
from ..errors import BadInputError
from ..language import Named, sentences
from ..model import Place, Stay
from ..privacy import EVERYONE, Audience, Forgotten, Scope
from ..renaming import Name, both_taught, rename_place, rename_thing
from ..storage import catalogue
from ..teaching import EXAMPLES_PER_THING
from ..things import FULL, Clue, best_clues
from ..updates import Update
from .census import Census
from .listing import Entry, Json, Listing, id_of
from .notes import NotesView

# A home with more names than this gets only its newest things, and the rest on demand.
ALL_SHOWN_UP_TO = 250
NEWEST_SHOWN = 50
OLDER_IN_ONE_ROOM = 50
OLDER_IN_EACH_ROOM = 5
PLACES_OFFERED = 250
HISTORY_SHOWN = 50
CHANGES_SHOWN = 30
CHANGES_WITHIN_MS = 7 * DAY_MS

# The groups that are not rooms, in the order in which they are listed after the rooms.
LENT, ELSEWHERE, NOWHERE = "lent", "elsewhere", "nowhere"
EVERY_ROOM = "all"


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
        self._census = Census(features.memory)
        self.notes = NotesView(features, companion.lock, self._listing)

    def summary(self) -> Json:
        """Return the things by room, recent changes and notes, and the places to choose from.

        If things are left out, `partial` is a stamp that changes when one of them comes or goes.
        """
        census, owning = self._census, self._language.grammar.owning
        since_ms = round(self._times().now.timestamp() * 1000) - CHANGES_WITHIN_MS
        changes = census.newest_changes(since_ms, CHANGES_SHOWN)
        places = (*census.newest_places(PLACES_OFFERED), *self._language.places.areas)
        names = {p.key: owning(p.owner, p.name) for p in places if not (p.outside or p.borrower)}
        size = census.size()
        keys = census.newest_keys(NEWEST_SHOWN) if size.names > ALL_SHOWN_UP_TO else None
        return {
            "rooms": self._by_room(self._listing.entries(keys)),
            "partial": None if keys is None else size.stamp,
            "changes": list(map(self._listing.change, changes)),
            "notes": self.notes.summary(),
            "places": sorted(set(names.values()), key=lambda name: (name.casefold(), name)),
        }

    def rooms(self, entry_ids: Collection[str], older_in: str | None = None) -> Json:
        """Return the newest things and these, by room, with the next ones of a room or of all.

        `complete` has those of the rooms asked for that now have nothing left out.
        """
        newest, wanted, complete = self._census.newest_keys(NEWEST_SHOWN), set(entry_ids), []
        most = OLDER_IN_EACH_ROOM if older_in == EVERY_ROOM else OLDER_IN_ONE_ROOM
        for group, ids in self._ids_by_room().items() if older_in else ():
            if older_in in (group, EVERY_ROOM):
                older = [id_ for id_ in ids if id_ not in wanted and _key(id_) not in newest]
                wanted.update(older[:most])
                complete += [] if older[most:] else [group]
        entries = self._listing.entries({*newest, *map(_key, wanted)})
        listed = (e for e in entries if e.id in wanted or e.named.thing.key in newest)
        return {"rooms": self._by_room(listed), "complete": complete}

    def count(self) -> int:
        """Return how many entries there are, listed or not."""
        return len(self._census.kinds())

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
        kin = [] if entry.named.variety else listing.of_thing(entry.named.thing.key)
        return {
            **listing.tile(entry),
            "key": entry.named.key,
            "speech": self._features.finder.find(entry.named, self._times(), FULL).speech,
            "stays": stays,
            **self.notes.of_entry(entry),
            "forgets_only_private": scope.only_private,
            "older": len(entry.stays) - len(stays),
            "renamable": entry.individual,
            "shared": entry.shared,
            "also_forgets": [other.name for other in kin if other.id != entry.id],
        }

    def notes_forgotten_with(self, entry_id: str) -> int:
        """This reads every note, for those that name the thing, so it is no part of `history`."""
        forgetter = self._features.forgetter
        return forgetter.notes_in(forgetter.of_thing(Scope(), self.entry(entry_id).named))

    def lessons(self, name: str) -> Json:
        """Return how many examples this name already has, and the most that are kept."""
        named, examples = self._language.things.given(name), self._memory.things.taught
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

    def new_name(self, entry: Entry, name: str) -> Name:
        """Return what a thing would be renamed to. It keeps its owner unless another is named."""
        language, owners = self._language, self._features.finder.owners
        if language.is_vague(name):
            raise BadInputError("vague_name", self._book.say("rename_vague"))
        named, text = language.things.given(name), language.things.bare(name)
        if language.things.is_person(named.thing):
            raise BadInputError("person", self._book.say("no_people"))
        owner = next((t.owner for t in self._memory.things.things([entry.named.thing.key])), "")
        said_owner = language.grammar.split_owner(text)[0]
        if owner or said_owner:
            item = owners.item(
                name, owner if language.people.is_same(said_owner or owner, owner) else None
            )
            named, text = owners.told(item, None), item.name
        return Name(named.thing, named.variety, text)

    def rename(self, entry_id: str, name: str, *, merge: bool = False) -> Entry:
        """Rename a told or taught thing. A name that is in use is refused unless `merge`."""
        book = self._book
        with self._lock, self._memory.things.transaction():
            entry = self.entry(entry_id)
            new = self.new_name(entry, name)
            named = Named(new.thing, new.variety)
            if not entry.individual:
                raise BadInputError("label", book.about("rename_label", entry.named, yours=False))
            old = Name(entry.named.thing, entry.named.variety, entry.name)
            other = None if old.means(new) else self._find(id_of(named.thing.key, named.variety))
            if other is not None:
                if (entry.taught and other.taught) or both_taught(self._memory, old, new):
                    raise BadInputError("both_taught", self._about("rename_both_taught", named))
                if not merge:
                    raise BadInputError("name_taken", self._about("rename_taken", named))
            for box in self._features.finder.tree.places_of(entry.named):
                self._rename_box(entry, box, self._as_a_place(box, new, merge=merge))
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
        entries = self._listing.of_thing(_key(entry_id))
        return next((entry for entry in entries if entry.id == entry_id), None)

    def _as_a_place(self, box: Place, new: Name, *, merge: bool) -> Place:
        """Return the place that a renamed box becomes, if it can."""
        grammar, tree, book = self._language.grammar, self._features.finder.tree, self._book
        named, owner = Named(new.thing, new.variety), new.thing.owner
        name = grammar.split_owner(new.text)[1] if owner else new.text
        place = Place(grammar.key(grammar.owning(owner, name)), name, owner=owner)
        if place.key in self._language.places:
            raise BadInputError("area_name", self._about("rename_area", named))
        other = next(iter(tree.places_of(named)), None) or self._memory.things.place_with(place.key)
        if other is None or other.key == box.key:
            return place
        if other.key in tree.keys_around(box) or box.key in tree.keys_around(other):
            raise BadInputError("loop", sentences(book.about("loop", named, where=book.at(box))))
        if not merge:
            raise BadInputError("name_taken", self._about("rename_taken", named))
        return other

    def _rename_box(self, entry: Entry, box: Place, new: Place) -> None:
        """What others keep privately in a shared box stays in it, unless they have a namesake."""
        memory, thing = self._memory, entry.named.thing
        spaces = memory.audience.private_spaces
        if HOUSEHOLD in entry.named_in and not memory.things.has_private_namesake(thing):
            with memory.database.reading() as sql:
                spaces = tuple(
                    space
                    for space in catalogue.spaces(sql)
                    if space in memory.audience.spaces
                    or not catalogue.things(sql, space, keys=[thing.key], named=True)
                )
        rename_place(memory.seen_by(replace(memory.audience, spaces=spaces)), box, new)

    def _ids_by_room(self) -> dict[str, list[str]]:
        """Find every entry's room. Only one whose place takes judging is built."""
        listing, kinds = self._listing, self._census.kinds()
        judged = {e.id: e for e in listing.entries({k.key for k in kinds if k.place is None})}
        ids: dict[str, list[str]] = defaultdict(list)
        for key, variety, place in kinds:
            if entry := judged.get(id_ := id_of(key, variety)):
                ids[_group(entry.place, listing.room_of_entry(entry))].append(id_)
            elif place:
                ids[_group(place, listing.room_of(place))].append(id_)
        return ids

    def _by_room(self, entries: Iterable[Entry]) -> list[Json]:
        rooms: dict[str, Place] = {}
        tiles: dict[str, list[Json]] = defaultdict(list)
        for entry in entries:
            room = self._listing.room_of_entry(entry)
            group = _group(entry.place, room)
            if room and group != LENT:
                rooms.setdefault(group, room)
            tiles[group].append(self._listing.tile(entry))
        ordered = sorted(rooms, key=lambda id_: (rooms[id_].outside, rooms[id_].name.casefold()))
        return [
            {
                "id": id_,
                "name": rooms[id_].name if id_ in rooms else None,
                "area_id": rooms[id_].area_id if id_ in rooms else None,
                "things": tiles[id_],
            }
            for id_ in (*ordered, LENT, ELSEWHERE, NOWHERE)
            if id_ in tiles
        ]


def _key(entry_id: str) -> str:
    """A key has no slash in it, though a variety may."""
    return entry_id.partition("/")[0]


def _group(place: Place | None, room: Place | None) -> str:
    if room:
        return LENT if room.borrower else f"room {room.key}"
    return ELSEWHERE if place else NOWHERE


def _is_retractable(stay: Stay) -> bool:
    """Tell whether a stay can be taken back.

    A tracker would only report it again, and a telling that was replaced misleads nobody.
    """
    return not stay.newest.stated or (stay.newest.told and stay.ended_ms is None)
