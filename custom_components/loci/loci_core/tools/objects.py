"""The tools for lessons pinned to one object. The model sends a description, never a picture."""

import asyncio

from ..limits import OBJECT_CHARACTERS
from ..notes import Claim, TextVector, embed_just_stored, embedding_of
from ..objects import Material, Mounting
from .parameters import Choice, Flag, Json, Number, Record, Several, Text
from .tool import SOURCE, SPACE, Caller, Effect, Tool

_MATERIAL = "What most of it is made of."
_MOUNTING = "How it is held in place."
_CODE = Text("The code on its LOCI sticker, such as K94B, if one shows.")


async def _description_vector(caller: Caller, arguments: Json) -> TextVector | None:
    text = arguments.get("description")
    return await embedding_of(caller.embedder, text) if text else None


async def _observe(caller: Caller, arguments: Json) -> Json:
    audience = caller.audience.writing_to(arguments.pop("space", None))
    blanks = dict.fromkeys(("place_label", "visible_verbatim_text", "description"), "")
    embedding = await _description_vector(caller, arguments)
    observed = await asyncio.to_thread(
        lambda: caller.companion.objects(audience).observe(
            **blanks | arguments, embedding=embedding
        )
    )
    return observed.as_dict()


async def _ask(caller: Caller, arguments: Json) -> Json:
    embedding = await _description_vector(caller, arguments)
    asked = await asyncio.to_thread(
        lambda: caller.companion.objects(caller.audience).ask(**arguments, embedding=embedding)
    )
    return asked.as_dict()


async def _commit(caller: Caller, arguments: Json) -> Json:
    audience = caller.audience.writing_to(arguments.pop("space", None))
    claims = [Claim(**each) for each in arguments.pop("claims", ())]
    committed = await asyncio.to_thread(
        lambda: caller.companion.objects(audience).commit(**arguments, claims=claims, source=SOURCE)
    )
    if committed.saved:
        await embed_just_stored(caller.companion.index, caller.embedder)
    return committed.as_dict()


OBSERVE = Tool(
    "observe",
    "Record an object",
    Effect.ADDS,
    "Record a physical object that the user is showing or describing, so that lessons can be"
    " pinned to it. One that is known already is updated, not doubled. Returns the `object_id` for"
    " commit. If `status` is needs_place or needs_confirm, nothing was stored: put `prompt` to the"
    " user and call again.",
    {
        "place_label": Text(
            'The room or spot that the user named, such as "upstairs bathroom". Send "" if they'
            " named none; never infer it.",
            required=True,
            may_be_blank=True,
        ),
        "canonical_class": Text(
            "Its kind as a plain noun, with no adjective, such as furnace_filter.", required=True
        ),
        "material": Choice(_MATERIAL, among=tuple(Material), required=True),
        "mounting": Choice(_MOUNTING, among=tuple(Mounting), required=True),
        "visible_verbatim_text": Text(
            'Every word, size and number on it, copied exactly. Send "" if there is none.',
            required=True,
            may_be_blank=True,
            longest=OBJECT_CHARACTERS,
        ),
        "description": Text(
            "Its shape, colour, marks and wear.",
            required=True,
            may_be_blank=True,
            longest=OBJECT_CHARACTERS,
        ),
        "visible_tag_code": _CODE,
        "user_label": Text("The user's own name for it."),
        "object_id": Text('After needs_confirm: the candidate that the user chose, or "new".'),
        "space": SPACE,
    },
    _observe,
)
ASK = Tool(
    "ask",
    "Look up an object",
    Effect.READS,
    "Call this first when the user is at a physical object or asks about one. With `status` resume"
    " it returns the object's lessons and `next_question`, which was left open last time: bring it"
    " up. With needs_confirm, put `prompt` to the user, then ask again with the `object_id` that"
    " they chose; never choose for them. With no_match, offer to observe it.",
    {
        "description": Text("What it is and how it looks.", longest=OBJECT_CHARACTERS),
        "place_label": Text("The room or spot, if the user named one."),
        "visible_tag_code": _CODE,
        "object_id": Text("If it is known already."),
        "visible_verbatim_text": Text("The text on it, copied exactly.", longest=OBJECT_CHARACTERS),
        "material": Choice(_MATERIAL, among=tuple(Material)),
        "mounting": Choice(_MOUNTING, among=tuple(Mounting)),
    },
    _ask,
)
COMMIT = Tool(
    "commit",
    "Pin a lesson to an object",
    Effect.ADDS,
    "Pin what you and the user worked out to an object, with the question that is still open. Any"
    " assistant gets it back from ask, and it never fades.",
    {
        "object_id": Text("From observe or ask.", required=True),
        "title": Text("The lesson in one line.", required=True),
        "claims": Several(
            "What was learned, one fact each.",
            of=Record(
                fields={
                    "text": Text(required=True, longest=None),
                    "confidence": Number(
                        "From 0 to 1. Give 1 only for what was read or confirmed.",
                        least=0,
                        most=1,
                        required=True,
                    ),
                },
            ),
            required=True,
            may_be_blank=True,
        ),
        "save": Flag("False gives a preview and stores nothing.", required=True),
        "intent": Text("What the user set out to learn.", longest=OBJECT_CHARACTERS),
        "next_question": Text("What to take up next time.", longest=OBJECT_CHARACTERS),
        "space": SPACE,
    },
    _commit,
)
