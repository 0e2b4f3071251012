"""Understanding and phrasing. The words themselves are data, in one folder per language."""

from . import data, distances
from .data import languages, load, unfolded, words_of
from .distances import FOOT_M, as_dict
from .grammar import Grammar, tidy
from .hearing import Wish, wishes_of
from .inflecting import grammar_of
from .language import Language
from .mentions import KnownNames
from .names import Named, ThingNames, names_of
from .note_requests import Pointing
from .note_subjects import SpokenCodes
from .numbers import numbers_of
from .phrasebook import Phrasebook, sentences
from .request import (
    ChoiceRequest,
    Dictation,
    DistressRequest,
    ForgetRequest,
    HowManyRequest,
    Item,
    Kind,
    Lead,
    LoanRequest,
    MedicineQuestion,
    MedicineRequest,
    NotesRequest,
    NotOursRequest,
    NotThatRequest,
    PendantRequest,
    PutRequest,
    ReadTextRequest,
    Request,
    TakenRequest,
    TextSource,
    Trouble,
    UndoRequest,
    WhatsInRequest,
    WhenSeenRequest,
    WhereIsRequest,
    WhichNotes,
    WhoRequest,
    YesOrNoRequest,
)
from .times import JUST_NOW_MS, SpokenPeriod, Times

__all__ = [
    "FOOT_M",
    "JUST_NOW_MS",
    "ChoiceRequest",
    "Dictation",
    "DistressRequest",
    "ForgetRequest",
    "Grammar",
    "HowManyRequest",
    "Item",
    "Kind",
    "KnownNames",
    "Language",
    "Lead",
    "LoanRequest",
    "MedicineQuestion",
    "MedicineRequest",
    "Named",
    "NotOursRequest",
    "NotThatRequest",
    "NotesRequest",
    "PendantRequest",
    "Phrasebook",
    "Pointing",
    "PutRequest",
    "ReadTextRequest",
    "Request",
    "SpokenCodes",
    "SpokenPeriod",
    "TakenRequest",
    "TextSource",
    "ThingNames",
    "Times",
    "Trouble",
    "UndoRequest",
    "WhatsInRequest",
    "WhenSeenRequest",
    "WhereIsRequest",
    "WhichNotes",
    "WhoRequest",
    "Wish",
    "YesOrNoRequest",
    "as_dict",
    "data",
    "distances",
    "grammar_of",
    "languages",
    "load",
    "names_of",
    "numbers_of",
    "sentences",
    "tidy",
    "unfolded",
    "wishes_of",
    "words_of",
]
