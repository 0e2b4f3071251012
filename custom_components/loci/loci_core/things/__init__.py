"""Things, places and stays: finding a thing, and being told where it is."""

from . import erasing, layout, recognition, stays, visits
from .answers import Answer, Status
from .contents import Contents
from .corrections import Corrections
from .finder import Finder
from .history import History
from .index import NameIndex
from .layout import SURFACES, box_of, with_grid
from .pictures import fetch_picture
from .places import Chosen
from .recognition import Recognition, with_shown
from .sightings import Ageing, Sightings
from .spellings import Spellings, languages_told_in
from .stays import select
from .stock import Stock
from .store import Telling, ThingStore
from .telling import Placing, Teller, Told
from .tree import PlaceTree
from .whereabouts import (
    Clue,
    Whereabouts,
    best_clues,
    is_own,
    newest_first,
    standing,
    whereabouts_of,
)
from .wording import FULL, NAMES_SPOKEN, SHORT, Wording, few, page_of

__all__ = [
    "FULL",
    "NAMES_SPOKEN",
    "SHORT",
    "SURFACES",
    "Ageing",
    "Answer",
    "Chosen",
    "Clue",
    "Contents",
    "Corrections",
    "Finder",
    "History",
    "NameIndex",
    "PlaceTree",
    "Placing",
    "Recognition",
    "Sightings",
    "Spellings",
    "Status",
    "Stock",
    "Teller",
    "Telling",
    "ThingStore",
    "Told",
    "Whereabouts",
    "Wording",
    "best_clues",
    "box_of",
    "erasing",
    "fetch_picture",
    "few",
    "is_own",
    "languages_told_in",
    "layout",
    "newest_first",
    "page_of",
    "recognition",
    "select",
    "standing",
    "stays",
    "visits",
    "whereabouts_of",
    "with_grid",
    "with_shown",
]
