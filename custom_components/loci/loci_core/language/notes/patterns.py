"""Compiles the patterns in notes.yaml."""

import re
from typing import Any

from ..data import load
from ..patterns import unfolded


class NotePatterns:
    def __init__(self, language: str) -> None:
        self.data: dict[str, Any] = load(language, "notes")
        self._named = {
            name: self.compiled(pattern)
            for name, pattern in self.data.items()
            if isinstance(pattern, str)
        }

    def __getitem__(self, name: str) -> re.Pattern[str]:
        return self._named[name]

    def each(self, name: str) -> list[re.Pattern[str]]:
        return [self.compiled(pattern) for pattern in self.data[name]]

    def words(self, name: str) -> frozenset[str]:
        return frozenset(self.data[name].split())

    def compiled(self, pattern: str) -> re.Pattern[str]:
        return re.compile(self._with_parts(pattern), re.IGNORECASE)

    def _with_parts(self, pattern: str) -> str:
        parts = self.data["parts"]
        return re.sub(r"(?<!P)<(\w+)>", lambda m: self._with_parts(parts[m[1]]), unfolded(pattern))
