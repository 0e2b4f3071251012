"""A household's week of sentences, played in order and scored by what each reply says.

A file's first line has the home's areas and people. Each other line has a sentence, its kind,
the fragments that a right reply `says`, and any that it must `never` say.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path

from loci_core.app import Companion
from loci_core.assistant import Reply, Speaker
from loci_core.clock import DAY_MS, MINUTE_MS
from loci_core.language import Kind
from loci_core.model import Person
from loci_core.privacy import Area, Audience, Principal, Role
from loci_core.settings import Preferences
from loci_core.text import name_words
from loci_core.updates import Update

from ..understanding import Line, read

FOLDER = Path(__file__).parent
_START_MS = int(datetime(2026, 3, 2, 9, tzinfo=UTC).timestamp() * 1000)
_TELLINGS = {"put", "taken", "emptied", "lend", "returned"}
_QUESTIONS = {"where_is", "when_seen", "whats_in", "how_many", "loans", "read_notes", "not_there"}
# A confirmation takes the kind of what it confirms.
_ANSWERS = {"yes", "no", "undo", "more"}


class Verdict(StrEnum):
    RIGHT = "right"
    NOT_UNDERSTOOD = "not understood"
    """It said that it had not understood, did not know or had stored nothing, or it asked."""
    WRONG = "wrong"
    """It stored or said something else. A stale answer after a missed telling counts too."""


@dataclass(frozen=True, slots=True)
class Outcome:
    line: Line
    reply: Reply
    verdict: Verdict


def played(path: Path) -> Iterator[Outcome]:
    home, *lines = read(path)
    now_ms = _START_MS
    updates: list[Update] = []
    with Companion(clock=lambda: now_ms, time_zone=lambda: UTC, language=path.parent.name) as core:
        core.updates.listen(updates.append)
        core.set_areas(Area(f"area_{index}", name) for index, name in enumerate(home["areas"]))
        people = (Person(name, name, "", frozenset({name})) for name in home["people"])
        core.set_preferences(Preferences(people=frozenset(people)))
        for line in lines:
            now_ms = max(now_ms + MINUTE_MS // 3, _START_MS + (line["day"] - 1) * DAY_MS)
            audience = Audience(caller=Principal(Role.ADMIN, line["who"]))
            updates.clear()
            pendant_id = "pendant" if line.get("pendant") else None
            reply = core.ask(
                line["text"], Speaker(line["who"], None, pendant_id, audience=audience)
            )
            if reply.look_request:
                reply = Reply(reply.kind, "")
            yield Outcome(line, reply, _verdict(line, reply, changed=bool(updates)))


def _verdict(line: Line, reply: Reply, *, changed: bool) -> Verdict:
    kind, speech = line["kind"], _plain(reply.speech)

    def has(fragment: str) -> bool:
        return any(_plain(each) in speech for each in fragment.split("|"))

    if kind == Kind.NOT_OURS:
        return Verdict.RIGHT if reply.kind is Kind.NOT_OURS else _other(reply)
    is_unstored = kind in _TELLINGS and reply.kind in _TELLINGS and not changed
    if reply.kind in (Kind.NOT_OURS, Kind.NOT_STORED) or is_unstored:
        return Verdict.NOT_UNDERSTOOD
    says = line.get("says") or []
    alike = next((each for each in (_TELLINGS, _QUESTIONS) if kind in each), {kind})
    is_kind = reply.kind in alike or kind in _ANSWERS or (kind in _QUESTIONS and bool(says))
    # A read-back names the place that it replaces.
    is_clean = kind in _TELLINGS or not any(map(has, line.get("never") or []))
    if is_kind and is_clean and all(map(has, says)):
        return Verdict.RIGHT
    return _other(reply)


def _other(reply: Reply) -> Verdict:
    knows_nothing = reply.answer is not None and reply.answer.found is None
    return Verdict.NOT_UNDERSTOOD if reply.awaits_answer or knows_nothing else Verdict.WRONG


def _plain(text: str) -> str:
    return " ".join(name_words(text))
