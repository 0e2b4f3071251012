"""The rooms in which nothing is remembered. One stays private if its area is renamed or deleted."""

import threading
from collections.abc import Callable, Collection, Iterable
from dataclasses import asdict, dataclass, replace
from enum import StrEnum

from ..model import Place
from ..settings import HostSettings

_SETTING = "private_rooms"

UNSURE = Place("?", "room")
"""Where a pendant is while its room sensor cannot rule a private room out."""


@dataclass(frozen=True, slots=True)
class Area:
    """A Home Assistant area."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    created: str = ""
    """When it was created, which tells it from an earlier area with the same id."""

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)


@dataclass(frozen=True, slots=True)
class Floor:
    """A Home Assistant floor."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    area_ids: tuple[str, ...] = ()
    level: int | None = None


class AreaChange(StrEnum):
    RENAMED = "renamed"
    DELETED = "deleted"
    REMADE = "remade"


@dataclass(frozen=True, slots=True)
class PrivateRoom:
    id: str
    """The area's id when it was chosen."""
    area: Area
    """The area as it was last seen. Its name is empty until it has been seen."""
    former_names: tuple[str, ...] = ()
    change: AreaChange | None = None
    """A change to the area that nobody has reviewed yet."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(filter(None, (*self.area.names, *self.former_names)))


class PrivateRooms:
    """The private rooms, kept in step with Home Assistant's areas.

    `stems` gives the words of a name. `is_named_after` tells whether a name has a room's in it, as
    the home's other languages read them. Only the calls that change something block.
    """

    def __init__(
        self,
        stems: Callable[[str], Iterable[str]],
        is_named_after: Callable[[str, str], bool] = lambda *_: False,
    ) -> None:
        self._is_named_after = is_named_after
        self._stems = stems
        self._settings: HostSettings | None = None
        self._areas: dict[str, Area] | None = None
        self._lock = threading.Lock()
        self.rooms: tuple[PrivateRoom, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.rooms)

    def __contains__(self, place: Place | None) -> bool:
        """Tell whether a place is private.

        A spot that is named after a private room is in it. A separate "Guest bathroom" area is not.
        """
        if place is None or not (rooms := self.rooms):
            return False
        if place == UNSURE or any(place.area_id == room.area.id for room in rooms):
            return True
        if place.link and not place.area_id and place.link.place in self:
            return True
        words = self._words(place.name)
        if place.area_id in (self._areas or ()):
            return any(words == self._words(name) for room in rooms for name in room.former_names)
        return any(
            self._words(name) <= words or self._is_named_after(place.name, name)
            for name in self.names
        )

    @property
    def names(self) -> list[str]:
        return [name for room in self.rooms for name in room.names if self._words(name)]

    @property
    def is_any_replaced(self) -> bool:
        """Whether a room's area was deleted or remade.

        The devices of a deleted area lose it, so a sensor may then report no room for that one.
        """
        return any(room.change in (AreaChange.DELETED, AreaChange.REMADE) for room in self.rooms)

    @property
    def ids(self) -> list[str]:
        return [room.id for room in self.rooms]

    def load(self, settings: HostSettings) -> None:
        """Load the rooms from the store, and save every later change there."""
        self._settings = settings
        self.rooms = tuple(
            PrivateRoom(
                room_id,
                Area(**{**room["area"], "aliases": tuple(room["area"]["aliases"])}),
                tuple(room["former_names"]),
                room["change"] and AreaChange(room["change"]),
            )
            for room_id, room in settings.get(_SETTING).items()
        )

    def choose(self, ids: Collection[str]) -> None:
        """Make just these private. Each is the id of a room, or of an area."""
        with self._lock:
            kept = [
                replace(room, id=room.area.id) if room.area.id in ids else room
                for room in self.rooms
                if room.id in ids or room.area.id in ids
            ]
            new = {*ids} - {id_ for room in self.rooms for id_ in (room.id, room.area.id)}
            self._update([*kept, *(PrivateRoom(id_, Area(id_, "")) for id_ in sorted(new))])

    def follow(self, areas: Iterable[Area]) -> None:
        with self._lock:
            self._areas = {area.id: area for area in areas}
            self._update(self.rooms)

    def review(self, room_id: str, area: Area | None, keep_names: bool) -> None:
        """Confirm that a room is now this area, with or without its old names. None removes it."""
        with self._lock:
            if area is None:
                self._update(room for room in self.rooms if room.id != room_id)
                return
            same = [r for r in self.rooms if room_id == r.id or area.id == r.area.id]
            names = [n for r in same if keep_names or r.id != room_id for n in r.names]
            reviewed = PrivateRoom(room_id, area, self._besides(names, area))
            self._update([*(room for room in self.rooms if room not in same), reviewed])

    def _update(self, rooms: Iterable[PrivateRoom]) -> None:
        """Match the rooms to the areas and save them. They take effect even if saving fails."""
        rooms = list(rooms)
        if (areas := self._areas) is not None:
            for index, room in enumerate(rooms):
                taken = {other.area.id for other in rooms}
                free = (area for area in areas.values() if area.id not in taken)
                successors = (area for area in free if self._has_a_name_of(area, room))
                rooms[index] = self._followed(
                    room, areas.get(room.area.id) or next(successors, None)
                )
        self.rooms = tuple(rooms)
        if self._settings is not None:
            self._settings.set(_SETTING, {room.id: asdict(room) for room in rooms})

    def _followed(self, room: PrivateRoom, area: Area | None) -> PrivateRoom:
        if area is None:
            # A sensor, a door tag or a camera may still give the id, which is then read as a name.
            name = room.area.id.replace("_", " ")
            if not any(self._words(each) <= self._words(name) for each in room.names):
                room = replace(room, former_names=(*room.former_names, name))
            return replace(room, change=AreaChange.DELETED)
        former, change = self._besides(room.names, area), room.change
        is_another = (area.id, area.created) != (room.area.id, room.area.created)
        if change is AreaChange.DELETED or (room.area.name and is_another):
            change = AreaChange.REMADE
        elif change is not AreaChange.REMADE and self._besides(room.area.names, area):
            # A name that is changed back leaves the one in between, which is protected too.
            change = AreaChange.RENAMED
        elif change is AreaChange.RENAMED and not former:
            change = None
        return PrivateRoom(room.id, area, former, change)

    def _has_a_name_of(self, area: Area, room: PrivateRoom) -> bool:
        return self._words(area.name) in map(self._words, room.names)

    def _besides(self, names: Iterable[str], area: Area) -> tuple[str, ...]:
        """Return those of the names that the area does not have."""
        has = {frozenset[str](), *map(self._words, area.names)}
        return tuple(name for name in dict.fromkeys(names) if self._words(name) not in has)

    def _words(self, name: str) -> frozenset[str]:
        return frozenset(self._stems(name))
