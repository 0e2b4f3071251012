"""Evidence pictures: at most one for each stay, in a folder, under a cap on their bytes.

Backups leave the folder out, so a missing picture is no fault.
"""

import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ..clock import MINUTE_MS
from ..db.database import Database
from ..errors import StoreError
from .audience import AMONG, Audience
from .model import Occasion

_LOGGER = logging.getLogger(__name__)

SECOND_SCHEMA: tuple[str, ...] = ()

# A thing in view is seen twice a second, and many hosts run from an SD card.
RENEW_MS = MINUTE_MS
_SUFFIX = ".jpg"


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

    def offer(
        self, stay_id: int, occasion: Occasion, strong: bool, make: Callable[[], bytes]
    ) -> None:
        """Keep the picture if it is better evidence than the stay has. Call it in a transaction."""
        if not self.wanted:
            return
        fetch = self._database.fetch
        old = fetch("SELECT id, at_ms, strong FROM pictures WHERE stay_id = ?", (stay_id,))
        for _, at_ms, was_strong in old:
            due_ms = at_ms + (0 if occasion.deliberate else RENEW_MS)
            if strong < was_strong or (strong == was_strong and occasion.at_ms < due_ms):
                return
        picture, picture_id = make(), secrets.token_hex(16)
        if not self._write(picture_id, picture):
            return
        self._database.on_rollback(lambda: self._delete(picture_id))
        fetch(
            "REPLACE INTO pictures VALUES (?, ?, ?, ?, ?, ?)",
            (stay_id, occasion.space, picture_id, occasion.at_ms, strong, len(picture)),
        )
        for old_id, *_ in old:
            self._delete(old_id)
        self._trim()

    def read(self, picture_id: str, audience: Audience) -> bytes | None:
        query = f"SELECT 1 FROM pictures WHERE id = ? AND space {AMONG}"
        if self._database.fetch(query, (picture_id, audience.as_json)):
            with suppress(OSError):
                return self._path(picture_id).read_bytes()
        return None

    def sweep(self) -> None:
        """Make the folder and the rows agree, deleting what is in only one of them."""
        if self._folder is None:
            return
        with self._database.transaction() as sql:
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
