"""Objects: one particular thing at its place, with its sticker and its notes."""

from . import store
from .model import Material, Mounting, Object
from .service import NEW, ObjectService
from .stickers import by_stickers, codes_read, joined, sticker_sheet
from .store import ObjectStore
from .subjects import NotePins

__all__ = [
    "NEW",
    "Material",
    "Mounting",
    "NotePins",
    "Object",
    "ObjectService",
    "ObjectStore",
    "by_stickers",
    "codes_read",
    "joined",
    "sticker_sheet",
    "store",
]
