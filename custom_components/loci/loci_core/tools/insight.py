"""The tools that report on the memory as a whole."""

import asyncio

from ..db import HOUSEHOLD
from ..errors import UnavailableError
from ..notes import embedding_of
from ..storage import suits_the_model
from ..views import Overview
from . import things
from .notes import GROUP, NEAREST, POSITION, VECTOR, nearest, trajectory
from .parameters import Json, Number, Text, refusal, refuse_others
from .tool import Caller, Effect, Tool, in_thread

_MOST_STEPS = 100


async def _novelty(caller: Caller, arguments: Json) -> Json:
    if "vector" in arguments:
        refuse_others(arguments, "vector", POSITION)
        return _scored(await asyncio.to_thread(nearest, caller, arguments))
    if "content" not in arguments:
        raise refusal("Give the content to compare, or a vector.")
    refuse_others(arguments, "content", ["group"])
    if not suits_the_model(arguments["content"]):
        raise refusal("The sentence model cannot compare that text. recall searches it by keyword.")
    if (embedding := await embedding_of(caller.embedder, arguments["content"])) is None:
        raise UnavailableError(
            "Comparing words needs the vision service's sentence model, which is not to be had"
            " just now. recall still searches by keyword."
        )
    notebook = await asyncio.to_thread(caller.companion.notebook, caller.audience)
    notes = await asyncio.to_thread(
        notebook.nearest, embedding, NEAREST, group=arguments.get("group")
    )
    return _scored([(note.as_dict(), cosine) for note, cosine in notes])


def _scored(nearest: list[tuple[Json, float]]) -> Json:
    best = round(nearest[0][1], 4) if nearest else None
    return {
        "novelty": round(min(max(1 - (best or 0.0), 0.0), 1.0), 4),
        "best_cosine": best,
        "nearest": [each | {"score": round(cosine, 4)} for each, cosine in nearest],
    }


def _trajectory(caller: Caller, arguments: Json) -> Json:
    if "thing" in arguments:
        refuse_others(arguments, "thing")
        return things.history(caller, arguments["thing"])
    if "state_id" not in arguments:
        raise refusal("Give a thing, or the state_id of a world state.")
    return trajectory(caller, arguments)


def _memory_stats(caller: Caller, arguments: Json) -> Json:
    core, audience = caller.companion, caller.audience
    return {
        **core.notebook(audience).stats(arguments.get("group")),
        "things": Overview(core, audience).count(),
        "objects": core.objects(audience).count(),
        "total_states": core.states(audience).count(),
    }


async def _list_spaces(caller: Caller, _: Json) -> Json:
    return {
        "spaces": [
            {
                "id": space,
                "name": caller.audience.name_of(space),
                "shared": space == HOUSEHOLD,
                "writable": space in caller.audience.writable,
                "default": space == caller.audience.own,
            }
            for space in caller.audience.spaces
        ]
    }


NOVELTY = Tool(
    "novelty",
    "Score how new something is",
    Effect.READS,
    "Score how unlike the stored notes some content is, from 0 (known already) to 1 (new), and"
    " return the nearest. It goes by topic, so a note with another number or the opposite sense"
    " also scores low. A vector is compared with the world states, near x, y and z if given.",
    {
        "content": Text("The text to compare.", longest=None),
        "group": GROUP,
        "vector": VECTOR,
        **POSITION,
    },
    _novelty,
)
TRAJECTORY = Tool(
    "trajectory",
    "Trace a thing",
    Effect.READS,
    "List the places where a belonging has been seen or put, the oldest first. Or list the world"
    " states before and after one, in its scene.",
    {
        "thing": Text("What the user calls it."),
        "state_id": Number("A world state's id, from remember or recall.", whole=True, least=0),
        **{
            name: Number("For a world state; 20 by default.", whole=True, least=0, most=_MOST_STEPS)
            for name in ("steps_back", "steps_forward")
        },
    },
    in_thread(_trajectory),
)
MEMORY_STATS = Tool(
    "memory_stats",
    "Count what is remembered",
    Effect.READS,
    "Count the notes (by type, scope and group), things, objects and world states that you can"
    " reach.",
    {"group": Text("Count only this group's notes.")},
    in_thread(_memory_stats),
)
LIST_SPACES = Tool(
    "list_spaces",
    "List your spaces",
    Effect.READS,
    "List the spaces that you can read, and which one is written to by default. A space is who may"
    " see a memory: the whole household, or only its members.",
    {},
    _list_spaces,
)
