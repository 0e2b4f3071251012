"""Gives an evidence picture to a caller on an event loop."""

import asyncio

from ..companion import Companion
from ..memory.audience import EVERYONE, Audience
from ..memory.pictures import UncheckedError
from ..perception.lookout import Lookout


async def fetch_picture(
    companion: Companion, lookout: Lookout, picture_id: str, audience: Audience = EVERYONE
) -> bytes | None:
    """One that was stored with its writing goes past vision first, once."""
    try:
        return await asyncio.to_thread(companion.picture, picture_id, audience)
    except UncheckedError as unchecked:
        async with lookout.turn():
            writing = await lookout.writing_in(unchecked.picture)
        if writing is None:
            raise
        await asyncio.to_thread(unchecked.settle, writing)
    return await asyncio.to_thread(companion.picture, picture_id, audience)
