"""Deals with what has become of each pendant and camera, also while the store was closed."""

from collections.abc import Mapping
from typing import NamedTuple

from ..clock import Clock
from ..db.database import HOUSEHOLD, Database
from ..memory.model import Period
from ..memory.pendants.orders import Orders
from ..memory.settings import HostSettings

_SETTING = "sources"
_LEFT = "spaces_of_deleted_pendants"
# What is only of use to the source itself. What it saw stays remembered.
_OWN_TABLES = ("boots", "receipts", "viewpoints", "voices")


class SourceState(NamedTuple):
    space: str = HOUSEHOLD
    stopped: bool = False
    has_card: bool = True


def follow_sources(
    database: Database, orders: Orders, clock: Clock, sources: Mapping[str, SourceState]
) -> None:
    settings, now_ms = HostSettings(database), clock()
    with database.transaction() as sql:
        before, after = settings.get(_SETTING), {}
        left = settings.get(_LEFT)
        for source_id in before.keys() - sources.keys():
            if (was_in := before[source_id][0]) != HOUSEHOLD:
                left[was_in] = True
            orders.drop(source_id)
            for table in _OWN_TABLES:
                sql.execute(f"DELETE FROM {table} WHERE source_id = ?", (source_id,))
            sql.execute("DELETE FROM calibrations WHERE instr(camera, ?)", (f"/{source_id}/",))
        for source_id, (space, stopped, has_card) in sources.items():
            was_in, stopped_ms = before.get(source_id, (space, None))
            # A new pendant may be a deleted one, with another space's frames still on its card.
            may_be_old = has_card and source_id not in before and left.keys() - {space}
            if may_be_old or was_in not in (space, HOUSEHOLD):
                orders.leave_space(source_id)
            if stopped_ms is not None and not stopped:
                # It went on filming, to its card.
                orders.discard_frames(source_id, Period(stopped_ms, now_ms))
            after[source_id] = (space, (stopped_ms or now_ms) if stopped else None)
        settings.set(_SETTING, after)
        settings.set(_LEFT, left)
