"""The names that others must know in order to pass a sentence to LOCI."""

from ..language.language import Language
from ..memory.household import Memory
from .finder import Finder


def spoken_names(language: Language, memory: Memory) -> tuple[list[str], list[str]]:
    stays = sorted(
        memory.stays(), key=lambda stay: (not (stay.newest.told or stay.taught), -stay.last_seen_ms)
    )
    things = (stay.variety or language.things.spoken(stay.thing.name) for stay in stays)
    places = (*(stay.place for stay in stays), *language.places.areas)
    return list(dict.fromkeys(things)), list(dict.fromkeys(p.name for p in places if p))


def claimable_names(
    language: Language, memory: Memory, finder: Finder, also: list[str]
) -> tuple[list[str], list[str], list[str]]:
    names = language.things
    labels = (names.stock_labels | memory.detector_labels()) - names.seldom_at_home
    recognised = names.all_names(names.named(label).thing for label in labels)
    known = [*recognised, *finder.remembered_names(), *also]
    places, areas = ([p.name for p in each] for each in (memory.places(), language.places.areas))
    return known, places, areas
