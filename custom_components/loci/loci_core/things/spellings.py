"""What the store knows of a name: the key that it has, and the article that was used with it."""

import json
from collections import deque
from collections.abc import Collection, Iterable

from ..db import Database
from ..language import Language, grammar_of
from ..model import QUALIFIER, Place, Thing
from ..privacy import AMONG, Audience
from .index import NameIndex

# A telling may be stored only after a question or two about it.
_SENTENCES_KEPT = 3


def languages_told_in(database: Database) -> list[str]:
    return [code for (code,) in database.fetch("SELECT DISTINCT language FROM noun_classes")]


class Spellings:
    """Knows only the names that one audience may."""

    def __init__(
        self, language: Language, database: Database, index: NameIndex, audience: Audience
    ) -> None:
        self._grammar = language.grammar
        self._database = database
        self._index = index
        self._audience = audience
        self._heard: deque[str] = deque(maxlen=_SENTENCES_KEPT)

    def thing_key(self, language: str, name: str) -> str | None:
        grammar, index = grammar_of(language), self._index.in_language(language)
        spaces, literal, loose = self._audience.spaces, grammar.key(name), grammar.loose(name)
        query = f"SELECT 1 FROM things WHERE key = ? AND +space {AMONG}"
        if self._database.fetch(query, (literal, self._audience.as_json)):
            return literal
        found = [known.thing for known in index.things.having(spaces, "loose", [loose])]
        found = [thing for thing in found if self._may_inflect(language, thing.key)]
        same = (thing.key for thing in found if grammar.loose(thing.name) == loose)
        # The others are somebody's own: "Anna's Batterien".
        kinds = (index.names.unowned(thing.name).thing.key for thing in found)
        return (next(same, None) or next(kinds, "")).partition(QUALIFIER)[0] or None

    def place_key(self, language: str, name: str) -> str | None:
        grammar, index = grammar_of(language), self._index.in_language(language)
        spaces, literal = self._audience.spaces, grammar.key(name)
        if index.places.present(spaces, "key", [literal]):
            return literal
        found = index.places.having(spaces, "loose", [grammar.loose(name)])
        keys = (place.key for place in found if self._may_inflect(language, place.key))
        return next(keys, "").partition(QUALIFIER)[0] or None

    def hear(self, sentence: str) -> None:
        """Note a sentence's articles, so that the answer to it can use them."""
        if self._grammar.inflects:
            self._heard.appendleft(sentence)

    def noun_classes(self, name: str) -> Collection[int]:
        """The newest article wins. Older ones narrow it down, as "die" alone says little."""
        every = [self._grammar.classes_in(sentence, name) for sentence in list(self._heard)]
        allowed: set[int] = set()
        for classes in filter(None, (*every, self._kept(name))):
            allowed = (allowed & classes or allowed) if allowed else classes
        return allowed

    def keep(self, things: Iterable[Thing], places: Iterable[Place]) -> None:
        """Store the classes of names that were told. A row goes when its name is forgotten."""
        grammar = self._grammar
        if not grammar.inflects:
            return
        with self._database.transaction() as sql:
            for key, name in (
                *((thing.key, self._index.names.word_for(thing.name)) for thing in things),
                *((place.key, place.name) for place in places),
            ):
                classes = [grammar.declension.classes[c] for c in sorted(self.noun_classes(name))]
                sql.execute(
                    """INSERT OR REPLACE INTO noun_classes SELECT :language, :word, :key, :classes
                    WHERE EXISTS (SELECT 1 FROM things WHERE key = :key)
                        OR EXISTS (SELECT 1 FROM places WHERE key = :key)""",
                    {
                        "language": grammar.code,
                        "word": grammar.head_word(name),
                        "key": key,
                        "classes": json.dumps(classes),
                    },
                )

    def _may_inflect(self, language: str, key: str) -> bool:
        """French endings apply to what was told in French, and not to English "glasses"."""
        query = "SELECT 1 FROM noun_classes WHERE language = ? AND key = ?"
        return language == self._grammar.code or bool(self._database.fetch(query, (language, key)))

    def _kept(self, name: str) -> set[int]:
        grammar, spaces = self._grammar, self._audience.as_json
        rows = self._database.fetch(
            f"""SELECT classes FROM noun_classes AS n WHERE language = ? AND word = ? AND (
                EXISTS (SELECT 1 FROM things WHERE key = n.key AND +space {AMONG})
                OR EXISTS (SELECT 1 FROM places WHERE key = n.key AND +space {AMONG})
            ) ORDER BY rowid DESC LIMIT 1""",
            (grammar.code, grammar.head_word(name), spaces, spaces),
        )
        kept = json.loads(rows[0][0]) if rows else ()
        return {at for at, each in enumerate(grammar.declension.classes) if each in kept}
