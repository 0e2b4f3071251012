"""Forgets and expires stays and their sightings."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from sqlite3 import Connection

from ..model import Evidence, Period, Stay, Thing
from ..privacy import ALL_TIME, AMONG, Forgotten, Scope
from ..storage import catalogue, places
from ..teaching import rooms
from ..teaching import store as examples
from . import pictures, recognition, stays, tracking, visits
from .sightings import Sightings, evidence_of
from .whereabouts import whereabouts_of


def forget(sql: Connection, sightings: Sightings, scope: Scope) -> Forgotten:
    """Delete the stays, sightings and examples in a scope.

    Call `drop_unused` afterwards, for the things and places that this leaves unused.
    """
    period, space = scope.period or ALL_TIME, scope.space
    stay_count = sighting_count = 0
    for stay in _stays(sql, scope):
        if stay.newest.tracked:
            remains = tracking.without(stay, period) if scope.authors is None else stay
        elif stay.newest.told:
            # An older telling that this one replaced is not restored, as it is out of date.
            remains = None if scope.tellings and scope.takes(stay.newest) else stay
        elif not _has_a_part_in(scope, stay, sightings):
            continue
        else:
            _cut_visits(sql, sightings, stay, period, space)
            if scope.authors is None:
                _drop_images(sql, stay, period)
            gone = sightings.forget(stay.scene_id, scope)
            sighting_count += gone
            remains = _without(stay, scope, sightings, thinned=gone > 0)
            if scope.authors is not None and remains is not None:
                _drop_own_images(sql, remains, period, sightings)
        if remains is None:
            _restore_uncounted(sql, stay)
            sql.execute("DELETE FROM stays WHERE id = ?", (stay.id,))
        elif remains != stay:
            stays.rewrite(sql, remains)
        stay_count += remains is None or remains.newest != stay.newest
    if scope.thing_key is None:
        for place in filter(scope.covers, catalogue.places(sql, space)):
            visits.cut(sql, place.key, scope)
    recognition.forget_rejections(sql, scope)
    example_count = examples.forget(sql, scope) + rooms.forget(sql, scope)
    return Forgotten(stays=stay_count, sightings=sighting_count, lessons=example_count)


def _restore_uncounted(sql: Connection, stay: Stay) -> None:
    """Forgetting a change of count must not lose the place, which is older. Only its count goes."""
    sql.execute(
        """UPDATE stays SET ended_ms = NULL, ended_by = NULL, quantity = NULL, at_least = 0
        FROM stays AS next WHERE next.id = ? AND next.ended_ms IS NULL AND next.gone_ms IS NULL
            AND (stays.thing_id, stays.place_id) = (next.thing_id, next.place_id)
            AND stays.ended_by = next.id AND stays.gone_ms IS NULL
            AND coalesce(stays.quantity, next.quantity) NOT NULL""",
        (stay.id,),
    )


def holds_told(sql: Connection, scope: Scope) -> bool:
    """Tell whether `forget` would take a place that was told, or a teaching picture."""
    told = (stay.newest for stay in _stays(sql, scope) if stay.newest.told)
    return scope.tellings and bool(
        any(map(scope.takes, told))
        or examples.covered(sql, scope)
        or any(taught for *_, taught in rooms.covered(sql, scope))
    )


def _stays(sql: Connection, scope: Scope) -> Iterator[Stay]:
    for stay in stays.select(sql, scope.space, scope.thing_key, ended=True):
        if scope.covers(stay.place) and scope.variety in ("", stay.variety):
            yield stay


def _has_a_part_in(scope: Scope, stay: Stay, sightings: Sightings) -> bool:
    if scope.authors is None:
        return True
    if stay.last_seen_ms < (scope.period or ALL_TIME).start_ms and not stay.newest.until_ms:
        return False
    own = filter(None, (stay.newest, stay.newest_sure))
    return any(map(scope.takes, own)) or bool(sightings.taken_by(stay.scene_id, scope))


def _drop_own_images(sql: Connection, left: Stay, period: Period, sightings: Sightings) -> None:
    """Delete the forgotten authors' appearances and pictures.

    Images record no author. One is kept if a sighting with the same timestamp remains, as it is
    then someone else's.
    """
    others = sightings.taken_by(left.scene_id, Scope(period=period, space=left.space))
    times = json.dumps([left.last_seen_ms, *(state.timestamp_ms for state in others)])
    for table in ("appearances", "pictures"):
        sql.execute(
            f"DELETE FROM {table} WHERE stay_id = ? AND at_ms BETWEEN ? AND ?"
            f" AND at_ms NOT {AMONG}",
            (left.id, period.start_ms, period.end_ms, times),
        )


def _drop_images(sql: Connection, stay: Stay, period: Period) -> None:
    sql.execute(
        "DELETE FROM appearances WHERE stay_id = ? AND at_ms BETWEEN ? AND ?",
        (stay.id, max(period.start_ms, stay.first_seen_ms), min(period.end_ms, stay.last_seen_ms)),
    )
    pictures.forget(sql, stay, period)


def _cut_visits(
    sql: Connection, sightings: Sightings, stay: Stay, period: Period, space: str
) -> None:
    """Delete the visits that cover the forgotten sightings.

    A visit without its sightings would be taken as proof that the thing was not there.
    """
    summaries = sightings.summaries(stay.scene_id, space, period)  # These are deleted whole.
    start_ms = min([period.start_ms, *(state.first_timestamp_ms or 0 for state in summaries)])
    end_ms = max([period.end_ms, *(state.timestamp_ms for state in summaries)])
    looks = Period(max(start_ms, stay.first_seen_ms), min(end_ms, stay.last_seen_ms))
    if stay.place is not None and looks.start_ms <= looks.end_ms:
        visits.cut(sql, stay.place.key, Scope(period=looks, space=space))


def drop_unused(
    sql: Connection,
    space: str,
    thing_ids: Collection[int] | None = None,
    place_ids: Collection[int] | None = None,
) -> tuple[int, int]:
    """Delete unused things and places, and remove those things' names from other evidence.

    Given ids, it looks at no others.
    """
    taught = examples.drop_unused(sql)
    things = catalogue.drop_unreferenced(sql, "things", space, thing_ids)
    names = {*taught, *things}
    for stay in stays.of_seen_things(sql, json.dumps([space])) if names else ():
        sure = None if stay.newest_sure is None else _unnamed(stay.newest_sure, names)
        scrubbed = replace(stay, newest=_unnamed(stay.newest, names), newest_sure=sure)
        if scrubbed != stay:
            stays.rewrite(sql, scrubbed)
    return len(things), len(catalogue.drop_unreferenced(sql, "places", space, place_ids))


def _without(stay: Stay, scope: Scope, sightings: Sightings, *, thinned: bool) -> Stay | None:
    """Rebuild a stay from the sightings outside the scope. Return None if there are none."""
    space = scope.space

    def kept(evidence: Evidence | None, *, sure: bool) -> Evidence | None:
        if evidence is None or not scope.takes(evidence):
            return evidence
        state = sightings.newest(stay.scene_id, space, sure=sure)
        older = None if state is None else evidence_of(state)
        return None if older is None or scope.takes(older) else older

    newest_sure = kept(stay.newest_sure, sure=True)
    known = [e for e in (newest_sure, kept(stay.newest, sure=False)) if e is not None]
    if not known:
        sightings.delete(stay.scene_id, space)
        return None
    newest = max(known, key=lambda evidence: evidence.at_ms)
    stay = replace(stay, newest=newest, newest_sure=newest_sure)
    if not thinned:
        return stay
    states = sightings.states.query(scene_id=stay.scene_id, space=space, limit=None)
    times = [state.first_timestamp_ms or state.timestamp_ms for state in states]
    count = max(sum(state.count for state in states), 1)
    return replace(
        stay,
        first_seen_ms=min([*times, *(evidence.at_ms for evidence in known)]),
        count=count,
        occasions=min(stay.occasions, count),
    )


def _unnamed(evidence: Evidence, names: set[str]) -> Evidence:
    if (setting := evidence.setting) is None:
        return evidence
    if setting.surface in names:
        setting = replace(setting, surface=None)
    if setting.landmark is not None and setting.landmark.label in names:
        setting = replace(setting, landmark=None)
    rivals = tuple(rival for rival in setting.rivals if rival not in names)
    return replace(evidence, setting=replace(setting, rivals=rivals))


def expire(sql: Connection, sightings: Sightings, space: str, before_ms: int) -> int:
    """Delete old stays and sightings, and return how many.

    Teaching examples, corrections and room views are kept.
    """
    old, count = Period(0, before_ms), 0
    every = stays.select(sql, space, ended=True)
    spared = _last_known(every)
    for stay in every:
        if stay.first_seen_ms > before_ms:
            continue
        count += sightings.delete(stay.scene_id, space, old) if not stay.newest.stated else 0
        newest_ms = stay.ended_ms or stay.newest.until_ms or stay.last_seen_ms
        if newest_ms <= before_ms and stay.id not in spared:
            count += sql.execute("DELETE FROM stays WHERE id = ?", (stay.id,)).rowcount
    # A visit without its sightings would be taken as proof that a thing was not there.
    for place in places(sql, space):
        visits.cut(sql, place.key, Scope(period=old, space=space))
    return count


def _last_known(every: list[Stay]) -> set[int]:
    """Return the ids of the stays that say where each thing was last, which never expire.

    A thing may be asked for by its label or as one particular thing, so both answers are kept.
    """
    by_thing: dict[Thing, list[Stay]] = defaultdict(list)
    for stay in every:
        if stay.ended_ms is None:
            by_thing[stay.thing].append(stay)
    return {
        clue.stay.id
        for own in by_thing.values()
        for variety, taught in {("", False), *((s.variety, bool(s.taught)) for s in own)}
        if (found := whereabouts_of(own, variety, taught=taught))
        for clue in (found.best, *(found.told if found.best.evidence.told else ()))
    }
