"""The household's names, which Whisper and Home Assistant's agent need in order to hear them."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import combinations, islice

from wyoming.event import Event, async_write_event

from ..language import Language
from ..memory import Memory
from ..model import SourceKind
from ..things import Finder
from ..vision import read_reply

_LONGEST_LABEL = 4
_LONGEST_PLACE = 8
_PHOTOS_SEARCHED = 200
_TIMEOUT_S = 5
_NAMES_SENT = 200


def spoken_names(language: Language, memory: Memory) -> tuple[list[str], list[str]]:
    stays = sorted(
        memory.things.stays(),
        key=lambda stay: (not (stay.newest.told or stay.taught), -stay.last_seen_ms),
    )
    things = (stay.variety or language.things.spoken(stay.thing.name) for stay in stays)
    places = (*(stay.place for stay in stays), *language.places.areas)
    return list(dict.fromkeys(things)), list(dict.fromkeys(p.name for p in places if p))


def claimable_names(
    language: Language, memory: Memory, finder: Finder, also: list[str]
) -> tuple[list[str], list[str], list[str]]:
    names = language.things
    labels = (names.stock_labels | memory.things.detector_labels()) - names.seldom_at_home
    recognised = names.all_names(names.named(label).thing for label in labels)
    short = (each for thing in memory.things.things() for each in _shortened(thing.name))
    known = [*recognised, *finder.remembered_names(), *short, *_labels(memory), *also]
    areas = [area.name for area in language.places.areas]
    places = [
        each
        for place in memory.things.places()
        for each in _place_names(language, place.name, areas)
    ]
    return known, places, areas


def _shortened(name: str) -> Iterator[str]:
    """Yield "charger" for "USB-C charger", and "Anna's goggles" for her swimming goggles."""
    words = name.replace("-", " ").split()
    for start in range(len(words)):
        yield " ".join(words[start:])
        if start > 1 and "'" in words[0]:
            yield " ".join((words[0], *words[start:]))


def _labels(memory: Memory) -> Iterator[str]:
    """Yield the names on what was photographed in a drawer. A longer line is prose."""
    for record in islice(memory.readings.shown(), _PHOTOS_SEARCHED):
        if record.place is None or record.evidence.source.kind is not SourceKind.PHOTO:
            continue
        for line in record.page.lines:
            words = [word.text for word in line if word.sure]
            if len(line) <= _LONGEST_LABEL:
                runs = (words[start:end] for start, end in combinations(range(len(words) + 1), 2))
                yield from (" ".join(run) for run in runs if run[-1].isalpha())


def _place_names(language: Language, name: str, areas: list[str]) -> Iterator[str]:
    """Yield "box 3" and "loft" for "box 3 in the loft", but not "TV" for "TV cabinet"."""
    yield name
    things, words = language.things, name.split()
    for start, end in combinations(range(min(len(words), _LONGEST_PLACE) + 1), 2):
        run = " ".join(words[start:end])
        is_numbered = end - start > 1 and words[end - 1].isdigit()
        if end == len(words) or is_numbered or things.is_room(run):
            yield run
    yield from (area for area in areas if f" {area} ".casefold() in f" {name} ".casefold())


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
