"""Evidence pictures: at most one for each stay, in a folder of limited size.

Backups leave the folder out, so a missing picture is not an error.
"""

import asyncio
import json
import logging
import secrets
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection

from ..clock import MINUTE_MS
from ..db import Database
from ..errors import StoreError, UnavailableError
from ..model import Evidence, Occasion, Period, Sighting, Stay
from ..privacy import AMONG, EVERYONE, Audience, Outline, blanking
from ..storage import evidence
from ..vision import VisionScheduler

_LOGGER = logging.getLogger(__name__)

# The least time before a picture is replaced. A thing in view is seen twice a second, and that many
# writes would wear out the SD card that many hosts run from.
RENEW_MS = MINUTE_MS
_SUFFIX = ".jpg"


class UncheckedError(UnavailableError):
    """A picture may contain writing, and is withheld until vision has located it for blanking."""

    def __init__(self, picture: bytes, settle: Callable[[Sequence[Outline]], None]) -> None:
        super().__init__("That picture may show a secret, and vision is needed to blank it.")
        self.picture = picture
        self.settle = settle


class Pictures:
    def __init__(self, database: Database, folder: Path | None) -> None:
        self._database = database
        self._folder = folder
        self.cap_bytes = 0
        self._failed = False

    @property
    def wanted(self) -> bool:
        return self._folder is not None and self.cap_bytes > 0

    def set_cap(self, cap_bytes: int) -> None:
        self.cap_bytes = cap_bytes
        with self._database.transaction():
            self._trim()
            self.sweep()

    def offer(self, occasion: Occasion, by_stay: Mapping[int, Sighting]) -> None:
        """Store each of a view's pictures that is better evidence than its stay's current one.

        Call it in a transaction.
        """
        for stay_id in by_stay if self.wanted else ():
            self._offer(stay_id, occasion, by_stay)

    def read(self, picture_id: str, audience: Audience = EVERYONE) -> bytes | None:
        """Return a picture with its writing blanked. Raise `UncheckedError` if not yet checked."""
        query = f"SELECT writing FROM pictures WHERE id = ? AND space {AMONG} AND forgotten IS NULL"
        for (writing,) in self._database.fetch(query, (picture_id, audience.as_json)):
            with suppress(OSError):
                picture = self._path(picture_id).read_bytes()
                if writing is None:
                    raise UncheckedError(picture, partial(self._checked, picture_id))
                return blanking.without_writing(picture, json.loads(writing))
        return None

    def sweep(self) -> None:
        """Delete the files that have no row, and the rows that have no file."""
        if self._folder is None:
            return
        with self._database.transaction() as sql:
            self._paint_out_forgotten(sql)
            rows = {picture_id for (picture_id,) in sql.execute("SELECT id FROM pictures")}
            try:
                # `glob` would take a folder that cannot be read for an empty one.
                paths = self._folder.iterdir() if self._folder.is_dir() else ()
                files = {path.stem for path in paths if path.suffix == _SUFFIX}
                for picture_id in files - rows:
                    self._path(picture_id).unlink(missing_ok=True)
            except OSError as error:
                raise StoreError(
                    f"Pictures in {self._folder} cannot be deleted: {error}"
                ) from error
            sql.executemany("DELETE FROM pictures WHERE id = ?", zip(rows - files, strict=True))

    def _offer(self, stay_id: int, occasion: Occasion, by_stay: Mapping[int, Sighting]) -> None:
        sighting, fetch = by_stay[stay_id], self._database.fetch
        if sighting.picture is None:
            return
        strong = sighting.strong
        old = fetch("SELECT id, at_ms, strong FROM pictures WHERE stay_id = ?", (stay_id,))
        for _, at_ms, was_strong in old:
            due_ms = at_ms + (0 if occasion.deliberate else RENEW_MS)
            if strong < was_strong or (strong == was_strong and occasion.at_ms < due_ms):
                return
        picture, window = sighting.picture()
        if (picture_id := self._add(picture)) is None:
            return
        placed = (
            (id_, [round(edge, 3) for edge in blanking.within(box, window)])
            for id_ in sorted(by_stay, key=stay_id.__ne__)
            for box in by_stay[id_].boxes
        )
        regions = [(id_, box) for id_, box in placed if max(box[:2]) < 1 and min(box[2:]) > 0]
        row = (stay_id, occasion.space, picture_id, occasion.at_ms, strong, len(picture))
        fetch(
            "REPLACE INTO pictures VALUES (?, ?, ?, ?, ?, ?, ?, '[]', NULL)",
            (*row, json.dumps(regions)),
        )
        for old_id, *_ in old:
            self._delete(old_id)
        self._trim()

    def _checked(self, picture_id: str, writing: Sequence[Outline]) -> None:
        with self._database.transaction(durable=False) as sql:
            query = "UPDATE pictures SET writing = ? WHERE id = ?"
            sql.execute(query, (json.dumps(writing), picture_id))

    def _paint_out_forgotten(self, sql: Connection) -> None:
        """Paint forgotten things out of other things' pictures.

        Each changed picture gets a new id, so that no screen goes on showing the old one.
        """
        query = "SELECT id, regions, forgotten FROM pictures WHERE forgotten NOT NULL"
        for old_id, regions, forgotten in sql.execute(query).fetchall():
            gone, new_id = json.loads(forgotten), None
            with suppress(OSError):
                picture = self._path(old_id).read_bytes()
                if regions is None:
                    picture = blanking.only_its_own(picture, gone)
                else:
                    picture = blanking.without_things(picture, gone, json.loads(regions)[0][1])
                new_id = self._add(picture)
            if new_id is None:
                sql.execute("DELETE FROM pictures WHERE id = ?", (old_id,))
            else:
                query = "UPDATE pictures SET id = ?, bytes = ?, forgotten = NULL WHERE id = ?"
                sql.execute(query, (new_id, len(picture), old_id))

    def _add(self, picture: bytes) -> str | None:
        picture_id = secrets.token_hex(16)
        if not self._write(picture_id, picture):
            return None
        self._database.on_rollback(lambda: self._delete(picture_id))
        return picture_id

    def _trim(self) -> None:
        [(total,)] = self._database.fetch("SELECT total(bytes) FROM pictures")
        if total <= self.cap_bytes:
            return
        for (picture_id,) in self._database.fetch(
            """DELETE FROM pictures WHERE id IN (SELECT id FROM (
                SELECT id, sum(bytes) OVER (ORDER BY strong DESC, at_ms DESC, id) AS running
                FROM pictures
            ) WHERE running > ?) RETURNING id""",
            (self.cap_bytes,),
        ):
            self._delete(picture_id)

    def _write(self, picture_id: str, picture: bytes) -> bool:
        path = self._path(picture_id)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(picture)
        except OSError as error:  # The sighting matters more than its picture.
            self._delete(picture_id)
            if not self._failed:
                _LOGGER.warning("Evidence pictures cannot be kept: %s", error)
            self._failed = True
        else:
            self._failed = False
        return not self._failed

    def _delete(self, picture_id: str) -> None:
        with suppress(OSError):  # The next sweep tries again.
            self._path(picture_id).unlink()

    def _path(self, picture_id: str) -> Path:
        if self._folder is None:
            raise FileNotFoundError("There is no folder for pictures.")
        return self._folder / f"{picture_id}{_SUFFIX}"


def forget(sql: Connection, stay: Stay, period: Period) -> None:
    """Delete a stay's picture, and mark the thing to be painted out of its neighbours' pictures."""
    times = (max(period.start_ms, stay.first_seen_ms), min(period.end_ms, stay.last_seen_ms))
    sql.execute(
        "DELETE FROM pictures WHERE at_ms BETWEEN ? AND ? AND stay_id = ?", (*times, stay.id)
    )
    beside = sql.execute(
        "SELECT stay_id, at_ms, regions, forgotten, newest FROM pictures"
        " JOIN stays ON stays.id = stay_id WHERE at_ms BETWEEN ? AND ?"
        " AND place_id IS (SELECT place_id FROM stays WHERE id = ?)",
        (*times, stay.id),
    )
    for stay_id, at_ms, regions, forgotten, newest in beside.fetchall():
        if regions is None:
            gone = [_offset(stay.newest, evidence.from_text(newest), at_ms)]
        else:
            gone = [box for id_, box in json.loads(regions) if id_ == stay.id]
        if gone:
            marked = json.dumps([*json.loads(forgotten or "[]"), *gone])
            sql.execute("UPDATE pictures SET forgotten = ? WHERE stay_id = ?", (marked, stay_id))


def _offset(one: Evidence, other: Evidence, at_ms: int) -> tuple[float, float] | None:
    """Return how far apart two things were in one view, if both pieces of evidence are from it."""
    if one.setting and other.setting and one.at_ms == other.at_ms == at_ms:
        return one.setting.x - other.setting.x, one.setting.y - other.setting.y
    return None


async def fetch_picture(
    pictures: Pictures, scheduler: VisionScheduler, picture_id: str, audience: Audience = EVERYONE
) -> bytes | None:
    """Return a picture. If it has not been checked for writing, vision does that first, once."""
    try:
        return await asyncio.to_thread(pictures.read, picture_id, audience)
    except UncheckedError as unchecked:
        async with scheduler.turn():
            writing = await scheduler.writing_in(unchecked.picture)
        if writing is None:
            raise
        await asyncio.to_thread(unchecked.settle, writing)
    return await asyncio.to_thread(pictures.read, picture_id, audience)
