"""How notes are shown in a terminal."""

from collections.abc import Iterator, Mapping
from typing import Any

from ..memory.notes.model import Note
from ..memory.notes.read_text import ReadText
from ..memory.notes.recalled import Inspected
from ..memory.objects.model import Object
from .store_output import local_time


def plain(text: str) -> str:
    """Spell out what is not printable, so that stored text cannot drive the terminal."""
    return "".join(c if c.isprintable() or c == "\t" else ascii(c)[1:-1] for c in text)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def describe_note(found: Note | ReadText) -> Iterator[str]:
    """Yield a heading, and under it the text."""
    if isinstance(found, ReadText):
        place, text = found.place, found.text
        parts = ["read", local_time(found.at_ms), *found.things]
        parts += ["in part"] * found.partial
    else:
        place, text = found.pin.place, _labelled(found)
        parts = [found.type, local_time(found.updated_ms), f"confidence {found.confidence:.2f}"]
        parts += filter(None, (f"group {found.group}", found.pin.thing_name))
        parts += ["a newer note may differ"] * bool(found.newer_ids)
    yield plain("  ".join([found.id, *parts, *([place.name] if place else [])]))
    yield from (f"    {plain(line)}" for line in text.split("\n"))


def describe_object(one: Object) -> Iterator[str]:
    yield plain("  ".join([one.id, "object", one.name, *([one.place.name] if one.place else [])]))
    yield from (f"    {plain(line)}" for line in one.text.split("\n"))


def describe_inspected(inspected: Inspected) -> Iterator[str]:
    note = inspected.note
    yield from describe_note(note)
    facts = {
        "Superseded": note.superseded_ms is not None and local_time(note.superseded_ms),
        "Superseded by": note.superseded_by,
        "Space": note.space,
        "Scope": note.scope,
        "Object": note.pin.object_id,
        "Source": note.source,
        "Metadata": note.metadata,
        "Uses": str(note.uses),
    }
    yield from (plain(f"{name}: {value}") for name, value in facts.items() if value)
    if inspected.relations:
        yield "Relations"
    for each in inspected.relations:
        ends = f"{each.subject} ({each.subject_id})", f"{each.object} ({each.object_id})"
        yield plain(f"  {ends[0]} -- {each.predicate} --> {ends[1]}")
    yield "Audit trail"
    for event in inspected.trail:
        yield plain(f"  {local_time(event.at_ms)}  {event.action}  {event.detail}".rstrip())


def describe_counts(counts: Mapping[str, Any]) -> Iterator[str]:
    """Yield the lines of `loci stats` that are about notes."""

    def listed(name: str) -> str:
        return plain(", ".join(f"{key} {count:,}" for key, count in counts[name].items()))

    yield f"Notes: {counts['notes']:,}"
    if counts["notes"] or counts["superseded"]:
        yield f"  types: {listed('by_type')}"
        yield f"  groups: {listed('by_group')}"
        others = ("pinned", "superseded", "digests", "relations")
        yield "  " + "; ".join(f"{name}: {counts[name]:,}" for name in others)
        yield f"  vectors: {listed('embedded') or 'none'}; waiting: {counts['unembedded']:,}"


def _labelled(note: Note) -> str:
    parts = [note.title, note.content]
    parts += (f"- {claim.text} (confidence {claim.confidence:g})" for claim in note.claims)
    parts += (f"{name}: {text}" for name, text in _extras(note).items() if text)
    return "\n".join(dict.fromkeys(filter(None, parts)))


def _extras(note: Note) -> dict[str, str]:
    return {"Intent": note.intent, "Next question": note.next_question}
