"""Keeps stored names in step with the home's areas, floors and people, and with the language.

What was last seen of areas and people is kept as digests, as a forgotten name must be in no file.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from hashlib import sha256

from .language import Language
from .memory import Memory
from .model import QUALIFIER, Link, Place, Thing, qualified
from .notes import rows, transfer
from .privacy import Area, Audience
from .renaming import Name, both_taught, rename_place, rename_thing
from .settings import HostSettings
from .storage import PLACE_COLUMNS, catalogue, migrations
from .things import NameIndex, PlaceTree


def follow_areas(
    memory: Memory,
    language: Language,
    settings: HostSettings,
    areas: Iterable[Area],
    floors_before: Mapping[str, Place],
) -> None:
    """Rename areas and floors, let deleted areas go, and fix spots in the rooms that they name."""
    places, known = language.places, settings.get("areas")
    now = {_digest(area.id): _digest(area.created) for area in areas}
    kept = [a.id for a in areas if known.get(key := _digest(a.id), now[key]) == now[key]]
    with memory.database.transaction() as sql:
        catalogue.release_areas(sql, kept)
        for area in places.areas:
            if catalogue.rename_area(sql, area):
                rows.follow_area(sql, area)
            query = "SELECT space FROM places WHERE key = ? AND area_id IS NULL AND NOT former_area"
            for (space,) in sql.execute(query, (area.key,)).fetchall():
                catalogue.place_id(sql, space, area)
        for floor_id, floor in places.floors.items():
            if (before := floors_before.get(floor_id, floor)) != floor:
                rename_place(_whole(memory), before, floor)
        loose = sql.execute(
            "SELECT id, space, name FROM places"
            " WHERE parent_id IS NULL AND area_id IS NULL AND NOT outside AND NOT former_area"
        )
        for place_id, space, name in loose.fetchall():
            if room := places.area_in(name):
                catalogue.fix(sql, space, place_id, Link(room))
        settings.set("areas", now)


def follow_people(memory: Memory, language: Language, settings: HostSettings) -> None:
    """Let a person who is renamed keep their things, and still be found by their former name."""
    people, known = language.people, settings.get("people")
    renamed, former = dict[str, str](), dict[str, str]()
    for person, label in people.labels.items():
        had, now = known.get(key := _digest(person.id), []), people.digest(label)
        if person.id:
            renamed |= {old: label for old in had[-1:] if old != now}
            known[key] = [*(old for old in had if old != now), now]
            former |= dict.fromkeys(known[key][:-1], label)
    if renamed:
        with memory.database.transaction():
            _rename_owners(_whole(memory), language, renamed)
            settings.set("people", known)
    settings.set("people", known)
    people.former = former


def upgrade_keys(
    memory: Memory, language: Language, settings: HostSettings, index: NameIndex
) -> None:
    """Give the names that 0.1.0 stored their present keys: "box four" has that of "box 4"."""
    if not settings.get(migrations.OLD_KEYS):
        return
    memory, names = _whole(memory), language.things.plain
    with memory.database.transaction() as sql:
        for place in memory.things.places():
            if place.key and not place.area_id and names.is_name(place.name):
                key = language.grammar.key(place.name)
                if key != place.key:
                    rename_place(memory, place, replace(place, key=key))
        for thing in memory.things.things():
            if names.is_name(thing.name) and not (named := names.named(thing.name)).variety:
                _rename(memory, thing, replace(thing, key=named.thing.key))
        tree = PlaceTree(language, memory.things, index)
        for place in list(filter(tree.may_be_another, memory.things.places())):
            key = qualified(language.grammar.key(index.innermost(place)), place)
            rename_place(memory, place, replace(place, key=key))
        for (label,) in sql.execute("SELECT DISTINCT label FROM observations").fetchall():
            if names.is_name(label):
                query = "UPDATE observations SET label_key = ? WHERE label = ?"
                sql.execute(query, (names.named(label).key, label))
        if not any(transfer.wrong_rows(sql)):  # Damage is for `loci doctor` to report.
            transfer.mend(sql)  # The index of 0.1.0 has no "école" for "l'école".
        settings.drop(migrations.OLD_KEYS)


def _rename_owners(memory: Memory, language: Language, renamed: Mapping[str, str]) -> None:
    """`renamed` has each new label, by the digest of the old one."""
    grammar, digest = language.grammar, language.people.digest
    things = [
        (thing, label)
        for thing in memory.things.things()
        if (label := renamed.get(digest(grammar.split_owner(thing.name)[0])))
    ]
    places = memory.database.fetch(f"SELECT DISTINCT {PLACE_COLUMNS} FROM places WHERE owner != ''")
    # In two steps, or two people who swap names would have their things joined.
    for thing, _ in things:
        _rename(memory, thing, replace(thing, key=QUALIFIER + thing.key))
    for thing, label in things:
        name = grammar.owning(label, grammar.split_owner(thing.name)[1])
        new = Thing(language.things.named(name).thing.key, name, label)
        _rename(memory, replace(thing, key=QUALIFIER + thing.key), new)
    owned = [p for p in map(catalogue.place_of, places) if digest(p.owner) in renamed]
    for place in owned:
        rename_place(memory, place, replace(place, key=QUALIFIER + place.key))
    for place in owned:
        label = renamed[digest(place.owner)]
        _, mark, room = place.key.partition(QUALIFIER)
        key = grammar.key(grammar.owning(label, place.name)) + mark + room
        passing = replace(place, key=QUALIFIER + place.key)
        rename_place(memory, passing, replace(place, key=key, owner=label))


def _rename(memory: Memory, old: Thing, new: Thing) -> None:
    names = Name(old, "", old.name), Name(new, "", new.name)
    if old.key != new.key and not both_taught(memory, *names):
        rename_thing(memory, *names, in_every_space=True)


def _whole(memory: Memory) -> Memory:
    with memory.database.reading() as sql:
        return memory.seen_by(Audience(tuple(catalogue.spaces(sql))))


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:12]
