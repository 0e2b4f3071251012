"""All that noticing stores, as one audience may know it."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from sqlite3 import Connection

from ..db.database import Database
from . import appearances, catalogue, changes, horizons, novelty, viewpoints, visits
from .audience import AMONG, Audience
from .changes import Change, ChangeKind, Finding
from .model import Period, Stay
from .novelty import Novelty
from .scope import ALL_TIME, Scope

SCHEMA = (*changes.SCHEMA, *viewpoints.SCHEMA, *novelty.SCHEMA)


@dataclass(frozen=True, slots=True)
class Account:
    """What is known of how some places changed in a period."""

    changes: list[Change]
    compared_ms: int | None
    """The last look that could be compared with an earlier one."""
    in_doubt: bool
    """A difference is waiting for more looks."""
    looked: bool
    whole: bool
    """None of the period's looks or changes has been let go to make room."""


class Noticed:
    def __init__(self, database: Database, novelty: Novelty, audience: Audience) -> None:
        self._database = database
        self.novelty = novelty
        self._audience = audience

    def writing(self) -> AbstractContextManager[Connection]:
        return self._database.transaction()

    def account(
        self,
        place_keys: Collection[str] | None,
        period: Period = ALL_TIME,
        most: int = changes.CHANGES_LISTED,
    ) -> Account:
        """With no keys, it is of every place."""
        with self._database.reading() as sql:
            rows = sql.execute(
                f"SELECT id, key FROM places WHERE space {AMONG}", (self._audience.as_json,)
            )
            ids = [id_ for id_, key in rows if place_keys is None or key in place_keys]
            return Account(
                changes.select(sql, ids, period, most),
                changes.last_compared_ms(sql, ids, period),
                viewpoints.in_doubt(sql, ids, period),
                viewpoints.any_during(sql, ids, period),
                horizons.changes_ms(sql, ids) <= period.start_ms,
            )

    def of_stays(self, stay_ids: Sequence[int]) -> tuple[Change, ...]:
        with self._database.reading() as sql:
            return tuple(changes.of_stays(sql, stay_ids))

    def told_gone(self, left: Sequence[Stay], at_ms: int) -> tuple[Change, ...]:
        """Record, once in each space, that a person says that a thing has left its place."""
        added = []
        with self.writing() as sql:
            for space, stay in {stay.space: stay for stay in reversed(left)}.items():
                assert stay.place is not None
                between = Period(min(stay.last_seen_ms, at_ms), at_ms)
                gone = Finding(ChangeKind.GONE, between, stay.id)
                place_id = catalogue.place_id(sql, space, stay.place)
                by, preposition = self._audience.caller.id, stay.newest.preposition
                added.append(changes.add_told(sql, gone, place_id, space, preposition, by))
            return tuple(changes.get(sql, list(filter(None, added))))

    def take_back(self, wrong: Iterable[Change]) -> None:
        with self.writing() as sql:
            sql.executemany("DELETE FROM changes WHERE id = ?", [(each.id,) for each in wrong])

    def never_there(self, stay: Stay) -> None:
        """Call it before a stay is retracted."""
        with self.writing() as sql:
            changes.drop_moves_from(sql, stay.id)

    def pardon(self, rejection_ids: Iterable[int]) -> None:
        with self.writing() as sql:
            appearances.pardon(sql, rejection_ids)

    def forget(self, sql: Connection, scope: Scope) -> None:
        """Call it while the stays are there. A view's descriptors go with anything in it."""
        rows = sql.execute(
            f"""SELECT id, {catalogue.PLACE_COLUMNS} FROM places WHERE space = :space AND (
                :key IS NULL OR id IN (
                    SELECT place_id FROM stays JOIN things ON things.id = thing_id
                    WHERE things.key = :key AND :variety IN ('', variety) AND NOT told
                )
            )""",
            {"space": scope.space, "key": scope.thing_key, "variety": scope.variety},
        )
        ids = [id_ for id_, *place in rows if scope.covers(catalogue.place_of(place))]
        if scope.authors is not None:
            ids = sorted(visits.place_ids(sql, scope).intersection(ids))
        period = scope.period or ALL_TIME
        # A told or tracked move names a place that no look may have shown.
        every = sql.execute(
            f"SELECT id, {catalogue.PLACE_COLUMNS} FROM places WHERE space = ?", (scope.space,)
        )
        covered = [id_ for id_, *place in every if scope.covers(catalogue.place_of(place))]
        changes.forget(sql, covered, scope)
        changes.forget_comparisons(sql, ids, period)
        viewpoints.forget(sql, ids, period)
        self.novelty.forget(sql, scope.space, ids, period)

    def expire(self, sql: Connection, before_ms: int) -> None:
        changes.expire(sql, before_ms)
        viewpoints.expire(sql, before_ms)
        for space, place_id in sql.execute("SELECT space, id FROM places").fetchall():
            self.novelty.forget(sql, space, [place_id], Period(0, max(before_ms - 1, 0)))

    def age(self) -> int:
        with self._database.transaction(durable=False) as sql:
            return self.novelty.age(sql)
