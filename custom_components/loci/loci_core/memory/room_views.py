"""What each room looks like: views that a person taught, and views learned in passing."""

from collections.abc import Iterable
from dataclasses import dataclass
from sqlite3 import Connection

from ..db.database import Database
from . import catalogue
from .audience import AMONG, Audience
from .model import Occasion, Place
from .scope import BY_AUTHORS, Scope
from .vectors import Embedding

_KEPT = "space, place_id, at_ms, taught, author"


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
        occasion: Occasion,
        *,
        taught: bool = False,
        picture: bytes | None = None,
    ) -> None:
        with self._database.transaction() as sql:
            place_id = catalogue.place_id(sql, occasion.space, place)
            own = (occasion.space, place_id, occasion.at_ms, taught, occasion.source.author)
            sql.execute(
                f"INSERT INTO room_views ({_KEPT}, model, vector, picture)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (*own, scene.model, scene.packed, picture),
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
                f"INSERT INTO room_views ({_KEPT}, model, vector, picture)"
                f" SELECT {_KEPT}, ?, ?, picture FROM room_views WHERE id = ?",
                (scene.model, scene.packed, view_id),
            )
            self.remove([view_id])


def forget(sql: Connection, scope: Scope) -> int:
    """Return how many taught views went. A private room's lose only their pictures."""
    views = covered(sql, scope)
    for view_id, place_key, _ in views:
        spared = place_key in scope.kept_out_of
        change = "UPDATE room_views SET picture = NULL" if spared else "DELETE FROM room_views"
        sql.execute(f"{change} WHERE id = ?", (view_id,))
    return sum(taught and key not in scope.kept_out_of for _, key, taught in views)


def covered(sql: Connection, scope: Scope) -> list[tuple[int, str, bool]]:
    """Return each view's id, its place's key, and whether it has a teaching picture."""
    if scope.thing_key is not None:
        return []
    rows = sql.execute(
        "SELECT v.id, key, picture NOT NULL FROM room_views AS v"
        " JOIN places ON place_id = places.id WHERE places.space = :space"
        f" AND at_ms BETWEEN :start AND :end AND taught <= :tellings AND {BY_AUTHORS}",
        scope.values,
    )
    return [row for row in rows if scope.place_keys is None or row[1] in scope.place_keys]
