"""Takes each stored look, records what it shows to have changed, and says what to announce."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from ...clock import MINUTE_MS, SECOND_MS, Clock
from ...memory import catalogue, changes, viewpoints
from ...memory.changes import Change, ChangeKind, Finding
from ...memory.household import Memory
from ...memory.model import Occasion, Period, Place, Sighting, Stay, Thing
from ...memory.vectors import Embedding
from ...preferences import Preferences
from ..claims import ViewClaim
from ..view import View
from . import findings, scenes
from .comparing import Comparison
from .glances import Glance, glance_of
from .moves import Moves, is_one
from .watching import Watched, watch

# A photo or a report that is older than this when it is stored is late.
FRESH_MS = 2 * MINUTE_MS
# A place keeps only so many scenes, and one minute's frames would push out all the others.
_LEARN_EVERY_MS = MINUTE_MS


@dataclass(frozen=True, slots=True)
class Seen:
    """A view, once its sightings are stored."""

    view: View
    claims: Sequence[ViewClaim]
    occasion: Occasion
    before: Sequence[Stay]
    """From `Noticer.recall`."""
    fresh: bool
    passing: bool = False
    """From a wearer who has not stopped."""
    partial: bool = False


@dataclass(frozen=True, slots=True)
class News:
    recorded: tuple[Change, ...] = ()
    due: tuple[Change, ...] = ()
    """Those to announce."""

    @property
    def thing_keys(self) -> frozenset[str]:
        return frozenset(filter(None, (change.thing_key for change in self.recorded)))


class _Rest(NamedTuple):
    """A source's last look, if that left nothing to settle."""

    signature: int
    viewpoint_id: int
    at_ms: int


class Noticer:
    """There is one for each space. Use it inside a transaction, which is also its lock."""

    def __init__(
        self,
        memory: Memory,
        clock: Clock,
        preferences: Callable[[], Preferences],
        is_room: Callable[[Place], bool],
    ) -> None:
        self._memory = memory
        self._clock = clock
        self._preferences = preferences
        self._moves = Moves(is_room)
        self._rests: dict[str, _Rest] = {}
        self._learned: dict[str, tuple[int, int]] = {}

    def is_fresh(self, occasion: Occasion) -> bool:
        return occasion.until_ms is None and self._clock() - occasion.at_ms <= FRESH_MS

    def recall(self, sightings: Sequence[Sighting]) -> list[Stay]:
        """Return what is known, before they are stored, of the sightings that need no picture."""
        keys = {each.thing.key for each in sightings if each.taught or each.setting.position}
        return [stay for key in keys for stay in self._memory.stays(key)]

    def notice(self, seen: Seen) -> News:
        occasion, noticed = seen.occasion, self._memory.noticed
        place = occasion.place
        if place is None or occasion.until_ms is not None:
            return News()
        with noticed.writing() as sql:
            can_compare = seen.view.picture is not None and not (seen.partial or place.outside)
            if not (seen.before or seen.claims or can_compare):
                return News()
            place_id = catalogue.place_id(sql, occasion.space, place)
            found = list(self._moves.measured_or_taught(sql, seen.before, occasion, place_id))
            if can_compare and not found and self._rested(sql, seen, place_id):
                return News()
            # A view with a difference still to settle must stay new until then.
            at_rest = not (can_compare or seen.partial)
            if can_compare and (watched := self._watch(sql, seen, place_id)):
                at_rest = not watched.viewpoint.in_doubt
                if watched.outcome is not None:
                    changes.note_comparison(sql, occasion.space, place_id, occasion.at_ms)
                    found += self._settled(sql, watched.outcome, occasion, place_id)
            scene = seen.view.scene or scenes.of_claims(seen.claims)
            news = self._record(sql, found, place_id, occasion, scene, fresh=seen.fresh)
            if at_rest and (found or self._is_due(occasion, place_id)):
                noticed.novelty.learn(occasion, place_id, scene)
                self._learned[occasion.source.id] = place_id, occasion.at_ms
            return news

    def tracked(self, thing: Thing, variety: str, occasion: Occasion) -> News:
        """Record that a tracker has just given another room."""
        every = self._memory.stays(thing.key, ended=True)
        own = [each for each in every if each.newest.tracked and each.variety == variety]
        if len(own) < 2:
            return News()
        stay, before, *_ = own
        assert stay.place is not None
        assert before.place is not None
        told = next((e for e in every if e.newest.told and e.variety == variety), None)
        if told and told.id > before.id and told.place == stay.place:
            return News()  # A person has told of this move already.
        with self._memory.noticed.writing() as sql:
            here, there = (
                catalogue.place_id(sql, stay.space, p) for p in (stay.place, before.place)
            )
            between = Period(min(before.last_seen_ms, occasion.at_ms), occasion.at_ms)
            finding = Finding(ChangeKind.MOVED, between, stay.id, there)
            scene, fresh = scenes.of_words([thing.key]), self.is_fresh(occasion)
            news = self._record(sql, [finding], here, occasion, scene, fresh=fresh)
            self._memory.noticed.novelty.learn(occasion, here, scene)
            return news

    def _is_due(self, occasion: Occasion, place_id: int) -> bool:
        there, at_ms = self._learned.get(occasion.source.id, (None, 0))
        is_soon = there == place_id and 0 <= occasion.at_ms - at_ms < _LEARN_EVERY_MS
        return occasion.deliberate or not is_soon

    def _record(
        self,
        sql: Connection,
        found: Sequence[Finding],
        place_id: int,
        occasion: Occasion,
        scene: Embedding,
        *,
        fresh: bool,
    ) -> News:
        if not found:
            return News()
        novelty = self._memory.noticed.novelty.score(
            occasion.space, place_id, scene, occasion.at_ms
        )
        added = [
            id_ for each in found if (id_ := changes.add(sql, each, place_id, occasion, novelty))
        ]
        cool_down_ms = self._preferences().cool_down_s * SECOND_MS
        due = [i for i in added if fresh and changes.announce(sql, i, self._clock(), cool_down_ms)]
        recorded = tuple(changes.get(sql, added)) if added else ()
        return News(recorded, tuple(change for change in recorded if change.id in due))

    def _rested(self, sql: Connection, seen: Seen, place_id: int) -> bool:
        """Carry the last look on, if this is the very same view."""
        occasion = seen.occasion
        rest = self._rests.get(occasion.source.id)
        if rest is None or rest.signature != _signature(seen) or occasion.deliberate:
            return False
        if not viewpoints.extend(sql, rest.viewpoint_id, rest.at_ms, occasion.at_ms):
            return False
        self._rests[occasion.source.id] = rest._replace(at_ms=occasion.at_ms)
        changes.note_comparison(sql, occasion.space, place_id, occasion.at_ms)
        return True

    def _watch(self, sql: Connection, seen: Seen, place_id: int) -> Watched | None:
        view, occasion, sensitivity = seen.view, seen.occasion, self._preferences().sensitivity

        def glancing() -> Glance | None:
            there = viewpoints.stays_at(sql, place_id)
            return glance_of(view, seen.claims, occasion, there, sensitivity)

        watched = watch(sql, place_id, occasion, view.scene, glancing, passing=seen.passing)
        self._rests.pop(occasion.source.id, None)
        if watched is not None and watched.at_rest:
            rest = _Rest(_signature(seen), watched.viewpoint.id, occasion.at_ms)
            self._rests[occasion.source.id] = rest
        return watched

    def _settled(
        self, sql: Connection, outcome: Comparison, occasion: Occasion, place_id: int
    ) -> Iterator[Finding]:
        if not (outcome.anchors.arrived or outcome.anchors.left or outcome.view_changed):
            return
        known = {stay.id: stay for stay in self._memory.stays()}
        for stay, between in findings.emptied(outcome, known):
            changes.mark_gone(sql, stay.id, between.end_ms)
        for anchor in outcome.anchors.arrived:
            changes.mark_back(sql, anchor.stay_id, anchor.seen_ms)
        every = list(known.values())
        for finding in findings.findings(outcome, known, place_id, partial(is_one, every)):
            alike = sum(a.stay_id == finding.stay_id and a.named for a in outcome.anchors.kept)
            if finding.kind is ChangeKind.APPEARED and finding.stay_id and alike == 1:
                yield self._moves.arrival(sql, finding, known[finding.stay_id], every, occasion)
            else:
                yield finding


def _signature(seen: Seen) -> int:
    return hash((seen.view.picture, seen.occasion.place, len(seen.claims), len(seen.view.cpu_ms)))
