"""Forgetting and expiry: one ordered list of what each feature erases."""

from collections.abc import Callable
from dataclasses import astuple, replace
from sqlite3 import Connection

from .db import HOUSEHOLD
from .errors import BadInputError
from .language import Language, Named
from .memory import Memory
from .model import Period
from .notes import Notebook
from .notes import upkeep as notes
from .objects import store as objects
from .privacy import ALL_TIME, Forgotten, Scope, policy, tombstones
from .readings import ReadingService
from .storage import catalogue
from .things import Finder
from .things import erasing as things
from .updates import Update


def _erase_in_one_space(memory: Memory, sql: Connection, scope: Scope) -> Forgotten:
    """The order matters: changes are found through stays, so they go first."""
    names = memory.notes.naming(scope, memory.audience.caller.id)
    memory.changes.forget(sql, scope)
    forgotten = things.forget(sql, memory.things.sightings, scope)
    tombstones.after_forgetting(sql, scope, memory.clock())
    memory.orders.forget(scope)
    return replace(
        forgotten,
        sightings=forgotten.sightings + memory.states.forget(scope, names),
        objects=objects.forget(sql, scope),
        readings=memory.readings.forget(sql, scope),
        notes=notes.forget(sql, scope, names),
    )


def erase(memory: Memory, scope: Scope) -> Forgotten:
    """Erase a scope in each of the audience's spaces, without asking whether they may."""
    with memory.database.transaction() as sql:
        scopes = memory.objects.widened(scope).in_each(memory.audience.spaces)
        counts = [_erase_in_one_space(memory, sql, each) for each in scopes]
        dropped = [things.drop_unused(sql, space) for space in catalogue.spaces(sql)]
        memory.notes.purge(sql)
    memory.things.erase_traces()
    thing_count, place_count = map(sum, zip((0, 0), *dropped, strict=True))
    total = Forgotten(*map(sum, zip(*map(astuple, counts), strict=True)))
    return replace(total, things=thing_count, places=place_count)


def expire(memory: Memory, before_ms: int) -> int:
    """Erase all that is older, in every space, except last known places."""
    with memory.database.transaction() as sql:
        memory.changes.expire(sql, before_ms)
        count = memory.readings.expire(sql, before_ms) + notes.expire(sql, before_ms)
        if count:
            memory.notes.purge(sql)
        count += memory.states.expire(before_ms)
        for space in catalogue.spaces(sql):
            count += things.expire(sql, memory.things.sightings, space, before_ms)
            things.drop_unused(sql, space)
    memory.things.pictures.sweep()
    return count


class Forgetter:
    """Forgets for one audience. `on_erase` is called afterwards, even after a failure."""

    def __init__(
        self,
        language: Language,
        memory: Memory,
        finder: Finder,
        readings: ReadingService,
        notebook: Notebook,
        on_update: Callable[[Update], None],
        on_erase: Callable[[], None],
    ) -> None:
        self._language = language
        self._memory = memory
        self._finder = finder
        self._readings = readings
        self._notebook = notebook
        self._on_update = on_update
        self._on_erase = on_erase

    def forget(self, scope: Scope) -> Forgotten:
        memory, scope = self._memory, self.allowed(scope)
        # A deleted space, whose audience has no household in it, leaves nothing behind.
        if HOUSEHOLD in memory.audience.spaces:
            private = filter(self._language.is_private, memory.things.places())
            scope = replace(scope, kept_out_of=frozenset(place.key for place in private))
        try:
            return erase(memory, self._readings.widened(scope))
        finally:  # On a full disk it may be forgotten, with only the file's rewriting left undone.
            self._on_erase()
            self._on_update(Update(frozenset(), deliberate=True, forgot=True))

    def scope_of(
        self,
        thing: str | None,
        place: str | None,
        since_ms: int | None,
        until_ms: int | None,
        everything: bool,
    ) -> Scope:
        """Return what passes every filter given, as far as the audience may forget it."""
        timed = since_ms is not None or until_ms is not None
        if everything == (timed or thing is not None or place is not None):
            raise BadInputError(
                "bad_scope", "Give a thing, a place, since or until; or else everything, alone."
            )
        period = Period(max(since_ms or 0, 0), ALL_TIME.end_ms if until_ms is None else until_ms)
        if period.start_ms > period.end_ms:
            raise BadInputError("bad_scope", "The time given as since is later than until.")
        scope = Scope(period=period if timed else None)
        if thing is not None:
            named = self._finder.asked(self._finder.owners.item(thing))
            scope = replace(scope, thing_key=named.thing.key, variety=named.variety)
        if place is not None:
            where, tree = self._finder.places.named(place)[0], self._finder.tree
            # A name that is only short for others must not take them unasked.
            places = tree.within(where) if tree.meant(where)[0] == where else [where]
            scope = replace(scope, place_keys=frozenset(each.key for each in places))
        return self.allowed(scope)

    def of_thing(self, scope: Scope, named: Named) -> Scope:
        """The household's necklace may be another than the private one, so it is spared."""
        has_two = self._memory.things.has_private_namesake(named.thing)
        return replace(
            scope, thing_key=named.thing.key, variety=named.variety, only_private=has_two
        )

    def allowed(self, scope: Scope) -> Scope:
        return policy.forgettable(self._memory.audience, scope, self._memory.clock())

    def notes_in(self, scope: Scope) -> int:
        """Return how many notes forgetting it would delete."""
        return self._notebook.would_forget(self._readings.widened(scope))

    def holds_told(self, scope: Scope) -> bool:
        """Tell whether forgetting it would delete anything that was told or taught."""
        memory = self._memory
        with memory.database.reading() as sql:
            return any(
                things.holds_told(sql, each) or (each.tellings and objects.covered(sql, each))
                for each in memory.objects.widened(scope).in_each(memory.audience.spaces)
            )
