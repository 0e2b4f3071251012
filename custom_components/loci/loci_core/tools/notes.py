"""The tools for typed notes. Given a vector in place of words, they work on world states."""

import asyncio

from ..db import UNIT_BOX, Box, WorldState, box_around
from ..limits import RECALL_RESULTS, RECALL_TOKENS
from ..notes import Note, NoteScope, NoteType, Pin, embed_just_stored, embedding_of
from .parameters import (
    AnyObject,
    Choice,
    Flag,
    Json,
    Number,
    Parameter,
    Several,
    Text,
    refusal,
    refuse_others,
)
from .tool import SOURCE, SPACE, Caller, Effect, Tool, in_thread

NEAREST = 3
_RECALLED = 5
_RECALL_RADIUS = 0.1
_NOVELTY_RADIUS = 0.3
_STEPS = 20

VECTOR = Several("For a world state: your own embedding.", of=Number())
POSITION: dict[str, Parameter] = {
    axis: Number("For a world state.", least=0, most=1) for axis in "xyz"
}
SCENE = Text("For a world state: its scene or episode.")
EPOCH_MS = Number("For a world state: epoch milliseconds.", whole=True, least=0)
_NOTE_FIELDS = ("group", "scope", "confidence", "metadata")
_NOTE_FILTERS = (
    *("type", "scope", "group", "min_confidence"),
    *("summary_only", "max_results", "token_budget"),
)
_STATE_FILTERS = ("vector", *POSITION, "time_start_ms", "time_end_ms", "scene_id")
GROUP = Text("A project or topic. Leave out for the usual one.")


def remember(caller: Caller, arguments: Json) -> Json:
    if (position := _position(arguments)) is None:
        raise refusal("A vector needs x, y and z, each from 0 to 1.")
    state = WorldState(
        *position,
        timestamp_ms=arguments.get("timestamp_ms") or caller.companion.clock(),
        vector=arguments["vector"],
        scene_id=arguments.get("scene_id", ""),
        confidence=arguments.get("confidence", 1.0),
        metadata=arguments.get("metadata"),
    )
    return {
        "id": caller.companion.states(caller.audience.writing_to(arguments.get("space"))).add(state)
    }


def recall(caller: Caller, arguments: Json) -> Json:
    found = caller.companion.states(caller.audience).search(
        arguments.get("vector"),
        _box(arguments, arguments.get("radius", _RECALL_RADIUS)),
        (arguments.get("time_start_ms"), arguments.get("time_end_ms") or None),
        arguments.get("scene_id"),
        arguments.get("max_results", _RECALLED),
    )
    return {"results": [_state(state) | {"score": score} for state, score in found]}


def nearest(caller: Caller, arguments: Json) -> list[tuple[Json, float]]:
    states, box = caller.companion.states(caller.audience), _box(arguments, _NOVELTY_RADIUS)
    found = states.search(arguments["vector"], box, None, None, NEAREST)
    return [(_state(state), score or 0.0) for state, score in found]


def trajectory(caller: Caller, arguments: Json) -> Json:
    states = caller.companion.states(caller.audience).trajectory(
        arguments["state_id"],
        arguments.get("steps_back", _STEPS),
        arguments.get("steps_forward", _STEPS),
    )
    return {"states": list(map(_state, states))}


def _position(arguments: Json) -> tuple[float, float, float] | None:
    if missing := [axis for axis in POSITION if axis not in arguments]:
        if len(missing) == len(POSITION):
            return None
        raise refusal(f"A position needs x, y and z, but {' and '.join(missing)} did not come.")
    return arguments["x"], arguments["y"], arguments["z"]


def _box(arguments: Json, radius: float) -> Box | None:
    position = _position(arguments)
    return None if position is None else box_around(position, radius, UNIT_BOX)


def _state(state: WorldState) -> Json:
    names = ("id", "x", "y", "z", "timestamp_ms", "scene_id", "confidence", "metadata")
    return {name: getattr(state, name) for name in names}


async def _remember(caller: Caller, arguments: Json) -> Json:
    if "vector" in arguments:
        with_it = (*POSITION, "timestamp_ms", "scene_id", "confidence", "metadata", "space")
        refuse_others(arguments, "vector", with_it)
        return await asyncio.to_thread(remember, caller, arguments)
    if "content" not in arguments:
        raise refusal("content is missing. Give the text to remember.")
    refuse_others(
        arguments, "content", (*_NOTE_FIELDS, "type", "supersedes", "thing", "place", "space")
    )
    audience = caller.audience.writing_to(arguments.get("space"))
    notebook = await asyncio.to_thread(caller.companion.notebook, audience)
    content, old_id = arguments["content"], arguments.get("supersedes")
    fields = {name: arguments[name] for name in (*_NOTE_FIELDS, "type") if name in arguments}
    fields["pin"] = await asyncio.to_thread(_pin, caller, arguments)
    if old_id and "type" not in arguments:
        fields["type"] = (await asyncio.to_thread(notebook.note, old_id)).type
    draft = await asyncio.to_thread(notebook.draft, content, **fields)
    # A replacement may inherit a pin, which is part of what is embedded.
    embedding = None if old_id else await embedding_of(caller.embedder, draft.searchable)
    stored = await asyncio.to_thread(
        notebook.remember, content, supersedes=old_id, source=SOURCE, embedding=embedding, **fields
    )
    if old_id:
        await embed_just_stored(caller.companion.index, caller.embedder)
    return stored.as_dict() | {"space": caller.audience.name_of(stored.note.space)}


def _pin(caller: Caller, arguments: Json) -> Pin | None:
    core = caller.companion
    place = (
        core.features(caller.audience).finder.places.named(arguments["place"])[0]
        if "place" in arguments
        else None
    )
    if "thing" not in arguments:
        return Pin(place=place) or None
    named = core.features(caller.audience).pins.given(arguments["thing"])
    return Pin(named.thing, named.variety, place=place, said=named.said)


async def _recall(caller: Caller, arguments: Json) -> Json:
    if "ids" in arguments:
        return await asyncio.to_thread(_whole, caller, arguments["ids"])
    if "query" not in arguments:
        if not (main := next((name for name in _STATE_FILTERS if name in arguments), None)):
            raise refusal("Give a query, or the ids of notes.")
        refuse_others(arguments, main, (*_STATE_FILTERS, "radius", "max_results"))
        return await asyncio.to_thread(recall, caller, arguments)
    refuse_others(arguments, "query", _NOTE_FILTERS)
    filters = {name: arguments[name] for name in _NOTE_FILTERS if name in arguments}
    embedding = await embedding_of(caller.embedder, arguments["query"])
    notebook = await asyncio.to_thread(caller.companion.notebook, caller.audience)
    found = await asyncio.to_thread(
        notebook.recall, arguments["query"], embedding=embedding, **filters
    )
    return found.as_dict()


def _whole(caller: Caller, ids: list[str]) -> Json:
    notebook = caller.companion.notebook(caller.audience)
    return {
        "results": [
            notebook.inspect(each.id).as_dict() | {"space": caller.audience.name_of(each.space)}
            if isinstance(each, Note)
            else each.as_dict()
            for each in notebook.get(ids)
        ]
    }


def _relate(caller: Caller, arguments: Json) -> Json:
    notebook = caller.companion.notebook(caller.audience)
    triple = arguments["subject_id"], arguments["predicate"], arguments["object_id"]
    if arguments.get("remove"):
        return {"removed": notebook.unrelate(*triple)}
    return notebook.relate(*triple).as_dict()


REMEMBER = Tool(
    "remember",
    "Remember",
    Effect.ADDS,
    "Keep a note for later conversations, with any assistant. Write one fact that makes sense on"
    " its own. A repeat is merged. When a fact has changed, recall the old note and give its id as"
    " `supersedes`. For where a belonging is, use put. An agent with its own embeddings may store"
    " a world state instead: vector, x, y and z.",
    {
        "content": Text("The note.", longest=None),
        "type": Choice(
            "episodic: what happened. semantic (the default): a fact or a preference. procedural:"
            " how to do something. entity: who or what a person, pet, firm or project is.",
            among=tuple(NoteType),
        ),
        "scope": Choice(
            "Whether every group recalls it. By default only episodes are kept to their group.",
            among=tuple(NoteScope),
        ),
        "group": GROUP,
        "confidence": Number("How sure it is; 1 by default.", least=0, most=1),
        "metadata": AnyObject("Returned with it, and not searched."),
        "supersedes": Text("The id of the note that this replaces."),
        "thing": Text("A belonging to pin it to. A pinned note never fades."),
        "place": Text("A room or spot to pin it to."),
        "space": SPACE,
        "vector": VECTOR,
        **POSITION,
        "timestamp_ms": EPOCH_MS,
        "scene_id": SCENE,
    },
    _remember,
)
RECALL = Tool(
    "recall",
    "Recall",
    Effect.READS,
    "Search the notes, the lessons and the text that a camera read, by meaning and by keyword. Use"
    " it before you assume anything about the user or their home. To survey a topic, set"
    " `summary_only`, then fetch the few that matter by `ids`. A result marked `weak` may be"
    " about something else, so never give it as the answer unchecked. `objects` lists those whose"
    " name or printed text, such as a model number, fits; ask gives their lessons. With neither"
    " query nor ids, it searches world states by vector, position or time.",
    {
        "query": Text("Plain words. There is no search syntax."),
        "ids": Several(
            "In place of a search: return these whole, with relations and history.", of=Text()
        ),
        "summary_only": Flag("Return one line for each."),
        "max_results": Number(whole=True, least=1, most=RECALL_RESULTS, alias="limit"),
        "token_budget": Number(
            "Roughly the most that the results may take.", whole=True, least=1, most=RECALL_TOKENS
        ),
        "type": Choice("Only notes of this type.", among=tuple(NoteType)),
        "scope": Choice("Only notes of this scope.", among=tuple(NoteScope)),
        "group": GROUP,
        "min_confidence": Number(least=0, most=1),
        "vector": VECTOR,
        **POSITION,
        "radius": Number("For a world state: how far from x, y and z; 0.1 by default.", least=0),
        "time_start_ms": EPOCH_MS,
        "time_end_ms": EPOCH_MS,
        "scene_id": SCENE,
    },
    _recall,
)
RELATE = Tool(
    "relate",
    "Relate two entities",
    Effect.DELETES,
    "Link two notes of the type entity, as in plumber, works_for, firm; or remove such a link."
    " recall returns an entity with its links.",
    {
        "subject_id": Text("An entity note's id.", required=True),
        "predicate": Text("The link, such as works_for.", required=True),
        "object_id": Text("The other entity note's id.", required=True),
        "remove": Flag("Delete the link."),
    },
    in_thread(_relate),
)
