"""What the host holds for each pendant between requests."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum

from .. import limits
from ..db.database import HOUSEHOLD
from ..dialogue.offline import Pack
from ..errors import BadInputError, UnavailableError
from ..memory.audience import Audience, Principal, Role
from ..memory.model import Place, Source
from ..perception.budget import Budget
from ..perception.presence import Away, Presence
from ..privacy.rooms import UNSURE
from ..results import Look
from .lens_watch import LensWatch
from .status import PendantStatus
from .stream import Stream
from .wear import Wear

# A pendant reports at least every 10 seconds.
CONNECTED_MS = 35_000
_LOOK_FRESH_MS = 10_000
_BATTERY_FRESH_MS = 600_000


class TooFastError(UnavailableError):
    code = "too_fast"
    retry_after_s = 1


class Stop(StrEnum):
    """Why a pendant is refused. Each is an error's code."""

    DISABLED = "pendant_disabled"
    SPACE_CLOSED = "space_closed"
    """Its wearer has no part in this, so they can still call for help and hear announcements."""


class StoppedError(BadInputError):
    """Nothing is taken from this pendant, and no memory is given to it."""


_STOPPED = {
    Stop.DISABLED: "This pendant's device is disabled. Enable it in Home Assistant.",
    Stop.SPACE_CLOSED: "This pendant's space was deleted, or has lost its members."
    " See Repairs in Home Assistant.",
}


@dataclass(eq=False, slots=True, weakref_slot=True)
class Pendant:
    source: Source
    paired_ms: int
    """Nothing that it sends can be older than this."""
    space: str = HOUSEHOLD
    stopped: Stop | None = None
    has_room_sensor: bool = False
    presence: Presence[str] = field(default_factory=Presence)
    away: Presence[Away] = field(default_factory=Presence)
    anchored: tuple[str, int] | None = None
    """The boot that it is in, and when that began, as last stored."""
    live: Stream = field(default_factory=Stream)
    backlog: Stream = field(default_factory=Stream)
    backlog_budget: Budget = field(default_factory=Budget)
    live_wear: Wear = field(default_factory=Wear)
    backlog_wear: Wear = field(default_factory=Wear)
    lens: LensWatch = field(default_factory=LensWatch)
    status: PendantStatus = field(default_factory=PendantStatus)
    heard_ms: int | None = None
    pack: Pack | None = None
    listeners: set[Callable[[], None]] = field(default_factory=set)
    """Called on the event loop, whenever anything here may have changed."""
    _battery: tuple[int, int] | None = None
    _arrivals_ms: deque[int] = field(
        default_factory=lambda: deque(maxlen=limits.LIVE_FRAMES_PER_SECOND)
    )
    _look: Look | None = None

    def refuse_if_stopped(self) -> None:
        if self.stopped:
            raise StoppedError(self.stopped.value, _STOPPED[self.stopped])

    def move_to(self, space: str) -> None:
        if self.space != space:
            self.space, self.pack = space, None
            self.saw(None)

    def admit_live_frame(self, now_ms: int) -> None:
        arrivals = self._arrivals_ms
        if len(arrivals) == arrivals.maxlen and 0 <= now_ms - arrivals[0] < 1000:
            raise TooFastError(
                f"That is over the limit of {arrivals.maxlen} live frames a second."
                " Keep to the interval_ms in each reply."
            )
        arrivals.append(now_ms)

    def sent_since(self, since_ms: int) -> bool:
        return bool(self._arrivals_ms) and self._arrivals_ms[-1] >= since_ms

    def reported(self, status: PendantStatus, now_ms: int) -> None:
        self.heard_ms = now_ms
        if status != PendantStatus():  # A request for sound carries none.
            self.status = status
        if status.battery is not None:
            self._battery = (status.battery, now_ms)
        self.changed()

    @property
    def audience(self) -> Audience:
        role = Role.NOBODY if self.stopped else Role.WEARER
        wearer = Principal(role, self.source.id, frozenset({self.source.id}))
        return replace(Audience.of(self.space), caller=wearer)

    @property
    def faults(self) -> tuple[str, ...]:
        return (*self.status.faults, *["covered"] * self.lens.covered)

    def is_connected(self, now_ms: int) -> bool:
        return self.heard_ms is not None and now_ms - self.heard_ms < CONNECTED_MS

    def battery_percent(self, now_ms: int) -> int | None:
        percent, at_ms = self._battery or (None, now_ms)
        return percent if now_ms - at_ms < _BATTERY_FRESH_MS else None

    def saw(self, look: Look | None) -> None:
        self._look = look
        self.changed()

    def recent_labels(self, now_ms: int) -> tuple[str, ...]:
        look = self._fresh_look(now_ms)
        return tuple(dict.fromkeys(thing.name for thing in look.things)) if look else ()

    def place(self, now_ms: int, sensed: Callable[[str], Place | None]) -> Place | None:
        """Where the wearer is: by the last view, unless a sensor has had news since."""
        room, away, look = self.presence.now, self.away.now, self._fresh_look(now_ms)
        if look is not None and look.occasion.place != UNSURE:
            then_ms = look.occasion.at_ms
            if (room, away) == (self.presence.at(then_ms), self.away.at(then_ms)):
                return look.occasion.place
        return sensed(room) if room else away.place if away else None

    def changed(self) -> None:
        for listener in tuple(self.listeners):
            listener()

    def _fresh_look(self, now_ms: int) -> Look | None:
        look = self._look
        return look if look and now_ms - look.occasion.at_ms < _LOOK_FRESH_MS else None
