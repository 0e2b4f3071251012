"""What each room looks like: views that a person taught, and views learned in passing."""

from collections.abc import Iterable
from dataclasses import dataclass
from sqlite3 import Connection

from ..db.database import Database
from . import catalogue
from .audience import AMONG, Audience
from .model import Place
from .scope import ALL_TIME, Scope
from .vectors import Embedding


@dataclass(frozen=True, slots=True)
class RoomView:
    id: int
    place_id: int
    place_key: str
    space: str
    at_ms: int
    taught: bool
    scene: Embedding


class RoomViewStore:
    """Only a taught view keeps its picture, from which another model can learn it again."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def revision(self) -> tuple[object, ...]:
        """Return what differs whenever `all` would give other views."""
        return tuple(self._database.fetch("SELECT count(*), max(id) FROM room_views")[0])

    def all(self, model: str, space: str) -> list[RoomView]:
        """Return the views that a source of this space may use. A room has one id among them."""
        rows = self._database.fetch(
            "SELECT v.id, place_id, key, v.space, at_ms, taught, vector"
            " FROM room_views AS v CROSS JOIN places ON place_id = places.id"
            f" WHERE v.space {AMONG} AND model = ? ORDER BY v.id",
            (Audience.of(space).as_json, model),
        )
        ids = {key: place_id for place_id, key in sorted({row[1:3] for row in rows}, reverse=True)}
        return [
            RoomView(id_, ids[key], key, of, at_ms, bool(taught), Embedding(model, packed))
            for id_, _, key, of, at_ms, taught, packed in rows
        ]

    def place(self, place_id: int) -> Place:
        query = f"SELECT {catalogue.PLACE_COLUMNS} FROM places WHERE id = ?"
        return catalogue.place_of(self._database.fetch(query, (place_id,))[0])

    def add(
        self,
        place: Place,
        scene: Embedding,
        at_ms: int,
        space: str,
        *,
        taught: bool = False,
        picture: bytes | None = None,
    ) -> None:
        with self._database.transaction() as sql:
            place_id = catalogue.place_id(sql, space, place)
            sql.execute(
                "INSERT INTO room_views (space, place_id, at_ms, taught, model, vector, picture)"
                " VALUES (?, ?, ?, ?, ?, ?, ?)",
                (space, place_id, at_ms, taught, scene.model, scene.packed, picture),
            )

    def remove(self, view_ids: Iterable[int]) -> None:
        with self._database.transaction() as sql:
            sql.executemany("DELETE FROM room_views WHERE id = ?", zip(view_ids, strict=True))

    def outdated(self, model: str) -> list[int]:
        """Return the taught views that another model has learned."""
        query = "SELECT id FROM room_views WHERE model != ? AND picture NOT NULL"
        return [view_id for (view_id,) in self._database.fetch(query, (model,))]

    def picture(self, view_id: int) -> bytes | None:
        rows = self._database.fetch("SELECT picture FROM room_views WHERE id = ?", (view_id,))
        return rows[0][0] if rows else None

    def renew(self, view_id: int, scene: Embedding) -> None:
        """The view gets a new id, so that `revision` changes."""
        with self._database.transaction() as sql:
            sql.execute(
                "INSERT INTO room_views (space, place_id, at_ms, taught, model, vector, picture)"
                " SELECT space, place_id, at_ms, taught, ?, ?, picture FROM room_views"
                " WHERE id = ?",
                (scene.model, scene.packed, view_id),
            )
            self.remove([view_id])


def forget(sql: Connection, scope: Scope) -> int:
    """Return how many taught views went. A private room's lose only their pictures."""
    if scope.thing_key is not None:
        return 0
    period, count = scope.period or ALL_TIME, 0
    for place in filter(scope.covers, catalogue.places(sql, scope.space)):
        spared = place.key in scope.kept_out_of
        count += sum(
            taught
            for (taught,) in sql.execute(
                f"{'UPDATE room_views SET picture = NULL' if spared else 'DELETE FROM room_views'}"
                " WHERE at_ms BETWEEN ? AND ? AND taught <= ? AND place_id IN"
                " (SELECT id FROM places WHERE space = ? AND key = ?) RETURNING picture NOT NULL",
                (period.start_ms, period.end_ms, scope.tellings, scope.space, place.key),
            ).fetchall()
        )
    return count
