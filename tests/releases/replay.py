"""Calls tools on a store, with the clock stopped."""

import json
from datetime import UTC

from loci_core.app import Companion
from loci_core.privacy.audience import Audience
from loci_core.tools.catalogue import TOOLS
from loci_core.tools.tool import Caller


async def tool_answers(store, at_ms, spaces, calls):
    with Companion(store, clock=lambda: at_ms, time_zone=lambda: UTC) as companion:
        caller = Caller(companion, Audience(tuple(spaces)))
        results = [await TOOLS[name].call(caller, given) for name, given, *_ in calls]
    assert not any(result.failed for result in results), results
    return json.loads(json.dumps([result.data for result in results]))
