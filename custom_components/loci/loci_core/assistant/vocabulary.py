"""The household's names, which Whisper and Home Assistant's agent need in order to hear them."""

import asyncio
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import closing
from functools import lru_cache
from itertools import combinations, islice

from wyoming.event import Event, async_write_event

from ..language import Language, ThingNames
from ..memory import Memory
from ..model import SourceKind
from ..things import NameIndex
from ..vision import read_reply

_LONGEST_LABEL = 4
_PHOTOS_SEARCHED = 200
_TIMEOUT_S = 5
_NAMES_SENT = 200


def spoken_names(language: Language, memory: Memory) -> tuple[list[str], list[str]]:
    stays = memory.things.foremost_stays(2 * _NAMES_SENT)
    things = (stay.variety or language.things.spoken(stay.thing.name) for stay in stays)
    places = (*(stay.place for stay in stays), *language.places.areas)
    return list(dict.fromkeys(things)), list(dict.fromkeys(p.name for p in places if p))


def claimable_names(
    language: Language, memory: Memory, index: NameIndex, phrases: Collection[str], also: list[str]
) -> tuple[set[str], set[str], set[str]]:
    """Return those of a sentence's phrases that are the names of things, of places and of areas."""
    names, spaces, plain = language.things, memory.audience.spaces, language.grammar.phrase
    said = {phrase: plain(phrase) for phrase in phrases}
    labels = (names.stock_labels | memory.things.detector_labels()) - names.seldom_at_home
    others = [*map(names.bare, memory.objects.labels()), *_labels(memory), *also]
    things = {*_recognised(names, labels, plain), *map(plain, others)}
    things |= index.things_said.present(spaces, "said", said.values())
    things |= index.places_said.present(spaces, "spot", said.values())
    places = index.places_said.present(spaces, "said", said.values())
    return (
        {phrase for phrase, words in said.items() if words in things},
        {phrase for phrase, words in said.items() if words in places},
        {phrase for phrase in phrases if language.grammar.key(phrase) in language.places},
    )


@lru_cache(maxsize=2)
def _recognised(names: ThingNames, labels: frozenset[str], plain: Callable[[str], str]) -> set[str]:
    return set(map(plain, names.all_names(names.named(label).thing for label in labels)))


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
