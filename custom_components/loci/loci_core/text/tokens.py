"""Folds case and accents, and splits text into tokens.

The variants split "Anna's 1/2" in different ways. Where a comment says that the output is stored,
a change needs a migration.
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

_Rewrites = Sequence[tuple[re.Pattern[str], str]]

_ACCENTS = re.compile("[\u0300-\u036f]")
_ELIDED = re.compile(r"\b(?:[cdjlmnst]|qu)['\u2019]([^\W\d_]{2,})", re.IGNORECASE)


def fold(text: str, form: Literal["NFKC", "NFKD"]) -> str:
    """Drop case and variant forms. NFKD also parts accents from their letters."""
    return unicodedata.normalize(form, text).casefold()


def without_marks(text: str) -> str:
    """Drop the combining marks of every script, and keep case."""
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def after_elisions(text: str) -> list[str]:
    """Return "école" for "l'école", which the other variants make one word of."""
    return _ELIDED.findall(text)


def _rewritten(text: str, rewrites: _Rewrites) -> str:
    for pattern, replacement in rewrites:
        text = pattern.sub(replacement, text)
    return text


def _split(text: str, token: re.Pattern[str], rewrites: _Rewrites) -> list[str]:
    return token.findall(_rewritten(text, rewrites))


# Names. Stored in the keys of things and places.

# Unicode calls these punctuation, but they tell names apart ("C# book", "2.5 mm", "Anna's").
_MEANINGFUL = "#%&@.'"


def _separates(char: str) -> bool:
    return unicodedata.category(char)[0] in "CPZ" and char not in _MEANINGFUL


_NAME_WORD = re.compile(f"[^{re.escape(''.join(filter(_separates, map(chr, range(128)))))}]+")
_NAME_REWRITES = ((re.compile(r"'|\.(?:(?<!\d\.)|(?!\d))"), ""),)


def name_words(text: str) -> list[str]:
    """Split into words, without case, accents or punctuation."""
    text = fold(text, "NFKD")
    if not text.isascii():
        text = "".join(" " if _separates(char) else char for char in _ACCENTS.sub("", text))
    return _split(text, _NAME_WORD, _NAME_REWRITES)


# Keywords of notes. Stored in recall_index.

# These scripts have no spaces, so each character is a token.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
# Letters are parted from digits, so that WF45T, WF-45T and "wf 45 t" are one phrase.
_KEYWORD = re.compile(rf"\d+|[{_UNSPACED}]|[^\W\d_{_UNSPACED}]+")
_KEYWORD_REWRITES = (
    (re.compile(r"(?<=\d)\s*[x\u00d7]\s*(?=\d)"), "x"),
    (re.compile(r"['\u2019](?:s\b)?"), ""),
)


def keywords(text: str) -> list[str]:
    return _split(fold(text, "NFKC"), _KEYWORD, _KEYWORD_REWRITES)


def keyword_phrases(query: str) -> list[str]:
    """Return the keywords, but those of one code or word together, with spaces between."""
    found: list[str] = []
    for chunk in _rewritten(fold(query, "NFKC"), _KEYWORD_REWRITES).split():
        parts = _KEYWORD.findall(chunk)
        is_one = any(part.isdigit() or re.match(f"[{_UNSPACED}]", part) for part in parts)
        # A vowel sign, as in Hindi, parts a word into letters that many other words have.
        is_one |= bool(parts) and any(unicodedata.category(each)[0] == "M" for each in chunk)
        found += [" ".join(parts)] if is_one else parts
    return found


# The wording of notes. A hash of it is stored as each note's gist.

_SIGNS = str.maketrans("\u2018\u2019\u201c\u201d\u00d7", "''\"\"x")
# "20mg" is "20 mg", and "20x25" is "20 x 25".
_WORD_OR_SIGN = re.compile(r"\d+(?=[a-z]{1,3}\b|x\d)|x(?=\d)|\w+(?:'\w+)*|\S")


def words_and_signs(text: str) -> list[str]:
    """Split, and keep case and punctuation: mW is not MW, nor -5 the same as 5."""
    return _WORD_OR_SIGN.findall(text.translate(_SIGNS))


# Text that a camera read. Its terms, made plain, are stored in reading_index.

UNCLEAR = "\ufffd"
"""Stands for a digit in doubt. The recogniser's guess at it is kept nowhere."""
_DIGIT = rf"[\d{UNCLEAR}]"
_READ_TERM = re.compile(
    rf"(?:(?<![\w.])\.(?={_DIGIT}))?"
    rf"(?:[^\W_]|{UNCLEAR}|(?<=\w)['\u2019](?=\w)|(?<={_DIGIT})[.,/](?={_DIGIT}))+"
)
_NUMBER_OR_WORD = re.compile(rf"[.,]?{_DIGIT}+(?:[.,/:]{_DIGIT}+)*|[\u00bc-\u00be]|[^\W\d_]+")


def read_terms(text: str) -> list[str]:
    """Split into runs of letters and digits. A number keeps its point."""
    return _READ_TERM.findall(text)


def numbers_and_words(text: str) -> list[str]:
    """Part numbers from their units, as the space in "200 mg" comes and goes. Not stored."""
    return _NUMBER_OR_WORD.findall(text)


def plain(text: str) -> str:
    """Return the letters and digits, without case or accents."""
    return "".join(filter(str.isalnum, fold(text, "NFKD")))


# Descriptions of objects, and what is printed on them. Only compared.

_PRINTED_WORD = re.compile(r"[^\W_]+(?:(?<=\d)[./](?=\d)[^\W_]+)*")
_PRINTED_REWRITES = (
    (re.compile(r"(?<=[^\W\d])['\u2019](?:s|m|d|re|ve|ll)\b"), ""),
    (re.compile(r"(?<=\d),(?=\d{3}\b)"), ""),
    (re.compile(r"""(?<=\d)\s*(?:"|''|in\b\.?)?\s*(?:x|\u00d7|\*|by)\s*(?=\d)"""), "x"),
)


def printed_words(text: str) -> list[str]:
    """Split into words, so that "20 X 25" and "20x25" are the same one."""
    return _split(fold(text, "NFKC").replace("\u2044", "/"), _PRINTED_WORD, _PRINTED_REWRITES)


# Speech. The sentence patterns, and the phrases that a pendant listens for, are written for these.

# A word keeps its inner apostrophes, hyphens and digit separators, and any symbol that it has.
_PAUSES = re.compile(
    r"(?:(?<!\d)[.:]|[.:](?!\d)|[,;!?()\[\]\"\u201c\u201d\u2026\u2013\u2014*]|(?<!\w)-|-(?!\w))+"
)
_SAYABLE_WORD = re.compile(r"[^\W_]+")
_SAYABLE_REWRITES = ((_ACCENTS, ""), (re.compile("'"), ""))


def with_pauses(transcript: str, pause: str) -> str:
    """Return it in lower case, with a pause set apart in place of each run of punctuation."""
    return _PAUSES.sub(f" {pause} ", transcript.lower())


def sayable_words(phrase: str, digit_names: Sequence[str]) -> list[str]:
    """Split into words without accents, and spell each digit out."""
    # Case goes first, so that a sign such as "TM" leaves capitals, which no pendant is given.
    letters = unicodedata.normalize("NFKD", phrase.casefold())
    letters = re.sub(r"[0-9]", lambda digit: f" {digit_names[int(digit[0])]} ", letters)
    return _split(letters, _SAYABLE_WORD, _SAYABLE_REWRITES)
