"""What a reply tells a pendant to do."""

import asyncio
import json
from collections.abc import Iterable
from itertools import accumulate
from typing import Any

from ..memory.model import Occasion
from ..memory.pendants.orders import Order, OrderKind, Orders
from .pendant import Pendant

# The firmware reads a reply into 4,096 bytes.
ORDERS_PER_REPLY = 4
_LABEL_BYTES = 1000


def commands(orders: Orders, pendant: Pendant) -> list[dict[str, Any]]:
    """A client that reports no order as done, or no pack, is sent none. This does not block."""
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
    """An order holds until it is done. From then on the pendant's own button decides."""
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
