"""The household's names, which Whisper needs in order to hear them."""

import asyncio
from collections.abc import Sequence
from contextlib import closing

from wyoming.event import Event, async_write_event

from ..language import Language
from ..memory import Memory
from ..vision import read_reply

_TIMEOUT_S = 5
_NAMES_SENT = 200


def spoken_names(language: Language, memory: Memory) -> tuple[list[str], list[str]]:
    stays = memory.things.foremost_stays(2 * _NAMES_SENT)
    things = (stay.variety or language.things.spoken(stay.thing.name) for stay in stays)
    places = (*(stay.place for stay in stays), *language.places.areas)
    return list(dict.fromkeys(things)), list(dict.fromkeys(p.name for p in places if p))


async def send_names(host: str, port: int, things: Sequence[str], places: Sequence[str]) -> bool:
    """Return whether the service took them. Any other speech service is told nothing."""
    names = {"things": list(things[:_NAMES_SENT]), "places": list(places[:_NAMES_SENT])}
    try:
        async with asyncio.timeout(_TIMEOUT_S):
            reader, writer = await asyncio.open_connection(host, port)
            with closing(writer):
                await async_write_event(Event("describe"), writer)
                info = await read_reply(reader)
                if info is None or info.data["loci"]["names"] != 1:
                    return False
                await async_write_event(Event("loci-names", names), writer)
                return await read_reply(reader) is not None
    except (AttributeError, EOFError, KeyError, OSError, RecursionError, TypeError, ValueError):
        return False
