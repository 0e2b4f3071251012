"""One pendant: the status that it reports, its state between requests, and its commands."""

import asyncio
import hashlib
import json
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import accumulate
from typing import Any

from .. import limits
from ..clock import MINUTE_MS, SECOND_MS
from ..db import HOUSEHOLD
from ..errors import BadInputError, UnavailableError
from ..ingest import Away, Frame, IngestResult, Presence, Stream, flag, number
from ..model import Occasion, Place, Source
from ..privacy import UNSURE, Audience, Principal, Role
from ..vision import Budget, Flaw, Motion
from .orders import Order, OrderKind, Orders

BATTERY = "X-Loci-Battery"
SPOOLED = "X-Loci-Spooled"
DROPPED = "X-Loci-Dropped"
FAULTS = "X-Loci-Faults"
FIRMWARE = "X-Loci-Firmware"
PAUSED = "X-Loci-Paused"
DONE = "X-Loci-Done"
PACK = "X-Loci-Pack"

KNOWN_FAULTS = (
    *("no_card", "card_error", "camera", "microphone", "speaker"),
    *("wifi_link", "brownout", "watchdog", "low_battery"),
)
_TEXT_CHARACTERS = 64

# Being switched on, or moved for dusting, gives a few moving frames. Wearing gives them for longer.
_MINUTES_MOVING = 3
_WITHIN_MINUTES = 15

# How long frames must be bad before the lens counts as covered. A sleeve passes it in a moment, but
# a brisk walk blurs frames for longer.
COVERED_AFTER_MS = {Flaw.DARK: 8 * SECOND_MS, Flaw.BLURRED: MINUTE_MS}
# Someone who sits in the dark does not want to keep hearing that the lens is covered.
REMIND_AFTER_MS = 10 * MINUTE_MS
_BREAK_MS = 10 * SECOND_MS
_SHARP = 0.5
# If no frame follows a question, one from this shortly before is taken to show what was held up.
_JUST_BEFORE_MS = 8 * SECOND_MS

# A pendant reports at least every 10 seconds.
CONNECTED_MS = 35_000
_RESULT_FRESH_MS = 10_000
_BATTERY_FRESH_MS = 600_000

# The firmware reads a reply into 4,096 bytes.
ORDERS_PER_REPLY = 4
_LABEL_BYTES = 1000


@dataclass(frozen=True, slots=True)
class Clip:
    id: str
    speech: str
    phrases: tuple[str, ...]
    gist: tuple[str, ...] = ()
    """Identifies what it says, apart from the time."""


@dataclass(frozen=True, slots=True)
class Pack:
    clips: tuple[Clip, ...]
    version: str = field(init=False)
    """Computed once, because every reply to a frame compares it, on the event loop."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "version", _digest(*self._lines()))

    @property
    def gist(self) -> frozenset[tuple[str, ...]]:
        return frozenset(clip.gist for clip in self.clips)

    def listing(self) -> str:
        lines = [f"loci-pack 1 {self.version}", *self._lines(), f"end {len(self.clips)}"]
        return "".join(f"{line}\n" for line in lines)

    def _lines(self) -> list[str]:
        return ["\t".join((clip.id, *clip.phrases)) for clip in self.clips]


def _digest(*texts: str) -> str:
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:16]


@dataclass(frozen=True, slots=True)
class PendantStatus:
    """What a pendant reports in its headers. None means that it did not say."""

    battery: int | None = None
    spooled: int | None = None
    dropped: int | None = None
    faults: tuple[str, ...] = ()
    firmware: str | None = None
    paused: bool | None = None
    done: int | None = None
    pack: str | None = None


def status(headers: Mapping[str, str]) -> PendantStatus:
    """Read the status from a mapping that ignores case. Unknown faults become `other`."""
    battery = number(headers, BATTERY)
    if battery is not None and battery > 100:
        raise BadInputError("bad_header", f"{BATTERY} must be a percentage, from 0 to 100.")
    named = filter(None, map(str.strip, headers.get(FAULTS, "").split(",")))
    return PendantStatus(
        battery=battery,
        spooled=number(headers, SPOOLED),
        dropped=number(headers, DROPPED),
        faults=tuple(sorted({fault if fault in KNOWN_FAULTS else "other" for fault in named})),
        firmware=_text(headers, FIRMWARE),
        paused=flag(headers, PAUSED),
        done=number(headers, DONE),
        pack=_text(headers, PACK),
    )


def _text(headers: Mapping[str, str], name: str) -> str | None:
    text = headers.get(name)
    if text is not None and not (len(text) <= _TEXT_CHARACTERS and text.isprintable()):
        raise BadInputError(
            "bad_header", f"{name} must be up to {_TEXT_CHARACTERS} printable characters."
        )
    return text


@dataclass(slots=True)
class Wear:
    """Detects, from the motion in one run of frames, when a pendant was last worn."""

    worn_ms: int | None = None
    _minutes: deque[int] = field(default_factory=lambda: deque(maxlen=_MINUTES_MOVING))

    def note(self, at_ms: int, motion: Motion) -> None:
        if motion is not Motion.MOVED:
            return
        minutes = self._minutes
        if (minute := at_ms // MINUTE_MS) not in minutes:
            minutes.append(minute)
        if len(minutes) == _MINUTES_MOVING and max(minutes) - min(minutes) <= _WITHIN_MINUTES:
            self.worn_ms = max(at_ms, self.worn_ms or 0)


@dataclass(slots=True)
class LensWatch:
    covered: bool = False
    _newest: Frame | None = None
    _bad_since_ms: int | None = None
    _told_ms: int | None = None
    _told_of_this: bool = False
    _waiting: list[asyncio.Queue[Frame]] = field(default_factory=list)

    def note(self, frame: Frame) -> None:
        at_ms, flaw = frame.at_ms, frame.flaw
        if flaw is None:
            self._bad_since_ms, self.covered, self._told_of_this = None, False, False
        else:
            unbroken = self._newest is not None and 0 <= at_ms - self._newest.at_ms <= _BREAK_MS
            if self._bad_since_ms is None or not unbroken:
                self._bad_since_ms = at_ms
            self.covered |= at_ms - self._bad_since_ms >= COVERED_AFTER_MS[flaw]
        self._newest = frame
        for queue in self._waiting:
            queue.put_nowait(frame)

    def should_tell(self, now_ms: int) -> bool:
        """Return True once for each spell of being covered."""
        told_lately = self._told_ms is not None and 0 <= now_ms - self._told_ms < REMIND_AFTER_MS
        if not self.covered or self._told_of_this or told_lately:
            return False
        self._told_ms, self._told_of_this = now_ms, True
        return True

    def close(self) -> None:
        self._newest = None

    async def next_sharp(self, now_ms: int, within_s: float) -> Frame | None:
        """Return the next sharp frame, else the best that came, which may have a flaw."""
        before = self._newest
        came: list[Frame] = []
        self._waiting.append(queue := asyncio.Queue[Frame]())
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(within_s):
                    while not came or came[-1].sharpness < _SHARP:
                        came.append(await queue.get())
        finally:
            self._waiting.remove(queue)
        if not came and before is not None and 0 <= now_ms - before.at_ms <= _JUST_BEFORE_MS:
            return before
        return max(came, key=lambda frame: frame.sharpness, default=None)


class TooFastError(UnavailableError):
    code = "too_fast"
    retry_after_s = 1


class StopReason(StrEnum):
    """Why a pendant is refused. Each is an error's code."""

    DISABLED = "pendant_disabled"
    SPACE_CLOSED = "space_closed"
    """This is not the wearer's doing, so they can still call for help and hear announcements."""


class StoppedError(BadInputError):
    """Nothing is taken from this pendant, and no memory is given to it."""


_STOPPED = {
    StopReason.DISABLED: "This pendant's device is disabled. Enable it in Home Assistant.",
    StopReason.SPACE_CLOSED: "This pendant's space was deleted, or has lost its members."
    " See Repairs in Home Assistant.",
}


@dataclass(eq=False, slots=True, weakref_slot=True)
class Pendant:
    source: Source
    paired_ms: int
    """Nothing that it sends can be older than this."""
    space: str = HOUSEHOLD
    stopped: StopReason | None = None
    has_room_sensor: bool = False
    presence: Presence[str] = field(default_factory=Presence)
    away: Presence[Away] = field(default_factory=Presence)
    anchored: tuple[str, int] | None = None
    """The current boot's id and start time, as last stored."""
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
    _last_result: IngestResult | None = None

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
        if status != PendantStatus():  # A request for audio carries no status.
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

    def saw(self, result: IngestResult | None) -> None:
        self._last_result = result
        self.changed()

    def recent_labels(self, now_ms: int) -> tuple[str, ...]:
        result = self._fresh_result(now_ms)
        return tuple(dict.fromkeys(thing.name for thing in result.things)) if result else ()

    def place(self, now_ms: int, sensed: Callable[[str], Place | None]) -> Place | None:
        """Return where the wearer is: by the last view, unless a sensor has changed since."""
        room, away, result = self.presence.now, self.away.now, self._fresh_result(now_ms)
        if result is not None and result.occasion.place != UNSURE:
            then_ms = result.occasion.at_ms
            if (room, away) == (self.presence.at(then_ms), self.away.at(then_ms)):
                return result.occasion.place
        return sensed(room) if room else away.place if away else None

    def changed(self) -> None:
        for listener in tuple(self.listeners):
            listener()

    def _fresh_result(self, now_ms: int) -> IngestResult | None:
        result = self._last_result
        return result if result and now_ms - result.occasion.at_ms < _RESULT_FRESH_MS else None


def commands(orders: Orders, pendant: Pendant) -> list[dict[str, Any]]:
    """Return the commands for a pendant's reply. This does not block.

    A client gets orders only if it reports `done`, and packs only if it reports `pack`.
    """
    status = pendant.status
    due = [] if status.done is None else _not_done(orders, pendant)
    result = [_command(order) for order in due[:ORDERS_PER_REPLY]]
    pack = None if pendant.stopped else pendant.pack
    if status.pack and pack and not due and pack.version != status.pack:
        result.append({"type": "pack", "version": pack.version})
    return result


async def settle(orders: Orders, pendant: Pendant) -> None:
    """Take note of what a pendant says that it has done."""
    done, order = pendant.status.done or 0, orders.pause_or_resume(pendant.source.id)
    orders.note_done(done)
    if order is not None and order.number <= done:
        await asyncio.to_thread(orders.settle, pendant.source.id, done)


def is_paused(orders: Orders, pendant: Pendant) -> bool:
    """Tell whether a pendant is paused: by its pending order, or else by its own report."""
    order = _standing_pause_or_resume(orders, pendant)
    return order.kind is OrderKind.PAUSE if order else bool(pendant.status.paused)


def was_paused(orders: Orders, pendant: Pendant, occasion: Occasion) -> bool:
    """Tell whether a frame may have been taken after a pause that its pendant had not heard of."""
    order = _standing_pause_or_resume(orders, pendant)
    latest_ms = occasion.until_ms or occasion.at_ms
    return bool(order and order.kind is OrderKind.PAUSE and latest_ms >= order.period.start_ms)


def fitting(labels: Iterable[str]) -> list[str]:
    labels = list(labels)
    sizes = accumulate(len(json.dumps(label)) + 1 for label in labels)
    return [label for label, size in zip(labels, sizes, strict=True) if size <= _LABEL_BYTES]


def _not_done(orders: Orders, pendant: Pendant) -> list[Order]:
    done = max(pendant.status.done or 0, pendant.paired_ms - 1)
    return orders.after(pendant.source.id, done, pendant.space)


def _standing_pause_or_resume(orders: Orders, pendant: Pendant) -> Order | None:
    return next((o for o in _not_done(orders, pendant) if o.kind is not OrderKind.FORGET), None)


def _command(order: Order) -> dict[str, Any]:
    command: dict[str, Any] = {"type": order.kind.value, "number": order.number}
    if order.kind is OrderKind.FORGET:
        command |= {"since_ms": order.period.start_ms, "until_ms": order.period.end_ms}
    return command
