"""An integration for the benchmark's Home Assistant, which times its event loop from inside."""

import threading
import time
from collections.abc import Callable

from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType

from .heap import heap_in_use
from .timing import LoopTimer

DOMAIN = "loop_probe"
CONFIG_SCHEMA = cv.empty_config_schema(DOMAIN)


def _compute(seconds: float) -> None:
    until = time.thread_time() + seconds
    while time.thread_time() < until:
        pass


def _wait(seconds: float) -> None:
    threading.Event().wait(seconds)


def _hold_the_gil(seconds: float) -> None:
    """One call into C, which no other thread can interrupt."""
    started, trial = time.thread_time(), 100_000
    sum(range(trial))
    sum(range(int(2 * trial * seconds / (time.thread_time() - started))))


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    timer = LoopTimer(hass.loop)
    on_the_loop: dict[str, Callable[[float], None]] = {"compute": _compute, "wait": _wait}

    async def take(call: ServiceCall) -> ServiceResponse:
        return timer.take()

    async def heap(call: ServiceCall) -> ServiceResponse:
        return await hass.async_add_executor_job(heap_in_use)

    async def block(call: ServiceCall) -> None:
        seconds = call.data["ms"] / 1000
        if work := on_the_loop.get(call.data["how"]):
            work(seconds)
        else:
            await hass.async_add_executor_job(_hold_the_gil, seconds)

    hass.services.async_register(DOMAIN, "take", take, supports_response=SupportsResponse.ONLY)
    hass.services.async_register(DOMAIN, "heap", heap, supports_response=SupportsResponse.ONLY)
    hass.services.async_register(DOMAIN, "block", block)
    return True
