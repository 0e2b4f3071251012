"""When two notes say the same.

A sentence model takes "10 mg" for "20 mg", "on" for "off" and one name for another. So it never
decides a merge: every word and sign must agree, in order, but for a short list of harmless ones.
"""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass

from ...text.tokens import words_and_signs
from .model import Note


@dataclass(frozen=True, slots=True)
class Wording:
    """One language's words, for searching and comparing notes."""

    stop_words: frozenset[str]
    also_names: frozenset[str]
    """Stop words that name something when they end a query."""
    spelled_out: Mapping[str, str]
    """Other spellings of the very same words. An empty one is a word that adds nothing."""
    alike: Mapping[str, str]
    """Words that mostly mean the same as another, or as nothing."""

    def exact(self, note: Note) -> list[list[str]]:
        """Return what two notes share if they differ only in spelling."""
        parts = [note.title, note.content, note.intent, note.next_question]
        parts += (part for claim in note.claims for part in (claim.text, str(claim.confidence)))
        return [self._words(part) for part in parts]

    def gist(self, note: Note) -> int:
        """Return a number that a note shares with all that it could be merged with."""
        loose = repr([self._loosened(words) for words in self.exact(note)])
        return int.from_bytes(hashlib.blake2b(loose.encode(), digest_size=6).digest())

    def are_alike(self, one: Note, other: Note) -> bool:
        return [*map(self._loosened, self.exact(one))] == [*map(self._loosened, self.exact(other))]

    def _words(self, text: str) -> list[str]:
        words: list[str] = []
        for at, token in enumerate(words_and_signs(text)):
            # Case tells mW from MW, vitamin A from a vitamin, and one password from another.
            is_plain = token.replace("'", "").isalpha() and (token[1:].islower() or at == 0)
            word = token[0].lower() + token[1:] if is_plain else token
            if at and token.isalpha() and (word in self.spelled_out or word in self.alike):
                word = token  # With a capital it may be a name: Mr Large is not Mr Big.
            words += self.spelled_out.get(word, word).split()
        return words[:-1] if words[-1:] == ["."] else words

    def _loosened(self, words: list[str]) -> list[str]:
        return list(filter(None, (self.alike.get(word, word) for word in words)))
