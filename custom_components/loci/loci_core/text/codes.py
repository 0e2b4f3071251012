"""Short codes: three symbols and a check character."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from itertools import product

from ..errors import BadInputError

ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
LENGTH = 4
EXAMPLE = "K94B"
"""A valid code, so that it can be tried. No sheet prints it, as an assistant may copy it."""

# No weighted sum modulo 30 catches every swap. Modulo a prime, distinct weights catch every
# wrong symbol and every swap, at the price of the codes whose check would be a 31st symbol.
_MODULUS = 31
_WEIGHTS = (2, 3, 8)
# Words, years and sizes ("BATH", "2749", "25MG", "AA24") have no digit between two letters.
_SHAPE = re.compile(r"[A-Z][0-9]+[A-Z]")
_SEPARATORS = re.compile(r"[\s.,_#\-\u2010-\u2015\u200b-\u200d\ufeff]")
_QUOTED = 20


def is_code(symbols: str) -> bool:
    return is_shaped(symbols) and _check_character(symbols[:-1]) == symbols[-1]


def is_shaped(symbols: str) -> bool:
    """Tell whether it has the form of a code, whatever its check character."""
    return len(symbols) == LENGTH and {*symbols} <= {*ALPHABET} and bool(_SHAPE.search(symbols))


def symbols_of(text: str) -> str:
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", text)).upper()


def checked(text: str, in_use: Iterable[str] = ()) -> str:
    """Return the code as it is printed. A wrong one is never put right without asking."""
    symbols = symbols_of(text)
    if is_code(symbols):
        return symbols
    if len(symbols) != LENGTH:
        cause = f"a code has {LENGTH} symbols"
    elif not {*symbols} <= {*ALPHABET}:
        cause = f"a code's symbols are from {ALPHABET}"
    elif not is_shaped(symbols):
        cause = "a code has a digit between two letters"
    else:
        cause = "its check character, the last, does not fit the others"
    close = near(symbols, in_use)
    remedy = f"In use and near it: {', '.join(close)}." if close else "No code in use is near it."
    raise BadInputError(
        "bad_code", f"{text[:_QUOTED]!r} is no sticker's code: {cause}. {remedy} Read it again."
    )


def near(text: str, in_use: Iterable[str]) -> list[str]:
    """Return the codes that one wrong, missing or extra symbol, or one swap, would explain."""
    symbols = symbols_of(text)[: LENGTH + 2]
    return sorted(code for code in {*in_use} if _shortened(code) & _shortened(symbols))


def in_print_order(salt: bytes) -> list[str]:
    """Return every code that a sheet may have, shuffled by the salt."""
    return sorted(_printable(), key=lambda code: hashlib.sha256(salt + code.encode()).digest())


def _shortened(symbols: str) -> set[str]:
    return {symbols, *(symbols[:at] + symbols[at + 1 :] for at in range(len(symbols)))}


def _check_character(body: str) -> str:
    total = sum(w * ALPHABET.index(symbol) for w, symbol in zip(_WEIGHTS, body, strict=True))
    return ALPHABET[total % _MODULUS :][:1]


@cache
def _printable() -> tuple[str, ...]:
    bodies = map("".join, product(ALPHABET, repeat=LENGTH - 1))
    codes = (body + _check_character(body) for body in bodies)
    return tuple(code for code in codes if is_shaped(code) and code != EXAMPLE)
