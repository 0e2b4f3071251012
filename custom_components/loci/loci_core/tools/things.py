"""The tools for where things are."""

from ..display.listing import id_of
from ..errors import BadInputError
from ..memory.model import Stay
from ..memory.notes.recalled import outdated
from ..memory.whereabouts import is_own
from . import times
from .parameters import Json, Text
from .tool import SPACE, Caller, Effect, Tool, in_thread

CHANGES_GIVEN = 30
STAYS_GIVEN = 30

_THING = Text('What the user calls it, such as "reading glasses".', required=True)


def _find(caller: Caller, given: Json) -> Json:
    core = caller.companion
    answer = core.find(given["thing"], caller.audience)
    result = answer.as_dict(core.time_zone())
    if not answer.found:  # "The spare key is under the pot" may have been kept as a note.
        recalled = core.notebook(caller.audience).recall(
            given["thing"], summary_only=True, readings=False
        )
        if good := [match for match in recalled.matches if not match.weak]:
            result |= {"notes": [match.as_dict() for match in good], **outdated(good)}
    return result


def _put(caller: Caller, given: Json) -> Json:
    audience = caller.audience.writing_to(given.get("space"))
    return {"speech": caller.companion.put(given["thing"], given["place"], audience)}


def _changes(caller: Caller, given: Json) -> Json:
    core, since_ms = caller.companion, times.epoch_ms(caller, given, "since")
    changes = core.changes(given.get("place"), since_ms, caller.audience)
    return {
        "changes": [
            {**change.as_dict(core.time_zone()), "speech": core.speech_of(change)}
            for change in changes[:CHANGES_GIVEN]
        ],
        "left_out": len(changes[CHANGES_GIVEN:]),
    }


def history(caller: Caller, thing: str) -> Json:
    """Return the places that a thing has been in, by when it was last in each."""
    core, named = caller.companion, caller.companion.named(thing)
    answer = core.find(thing, caller.audience)
    key, variety = named.thing.key, named.variety
    if answer.found and not answer.may_be_another:
        key, variety = answer.found.best.stay.thing.key, answer.found.best.stay.variety
    try:
        entry = core.overview(caller.audience).entry(id_of(key, variety))
    except BadInputError:  # The speech says why nothing is known.
        return {"thing": answer.thing, "stays": [], "left_out": 0, "speech": answer.speech}
    stays = sorted(entry.stays, key=lambda stay: (stay.last_seen_ms, stay.id))
    return {
        "thing": entry.name,
        "stays": [_stay(caller, stay, variety) for stay in stays[-STAYS_GIVEN:]],
        "left_out": len(stays[:-STAYS_GIVEN]),
        "speech": answer.speech,
    }


def _stay(caller: Caller, stay: Stay, variety: str) -> Json:
    evidence = stay.newest_sure or stay.newest
    return {
        "place": stay.place and stay.place.name,
        "first_seen": caller.time(stay.first_seen_ms),
        "last_seen": caller.time(evidence.at_ms),
        "gone_since": stay.gone_ms and caller.time(stay.gone_ms),
        "certainty": evidence.certainty.value,
        "source": evidence.source.kind.value,
        "may_be_another": not is_own(stay, variety),
    }


FIND = Tool(
    "find",
    "Find a thing",
    Effect.READS,
    "Say where a belonging was last seen by a camera, or where someone said it was put. Not for"
    " people or smart devices. `speech` is the answer: keep its time and its doubt, and never"
    " guess a place. `status` is found, gone, never_seen, unknown_thing or ambiguous. If no"
    " place is known, `notes` has any that may mention it.",
    {"thing": _THING},
    in_thread(_find),
)
PUT = Tool(
    "put",
    "Note where a thing is",
    Effect.ADDS,
    "Record where the user says that a belonging is now. Read `speech` back to them.",
    {
        "thing": _THING,
        "place": Text('In the user\'s words, such as "under the bed".', required=True),
        "space": SPACE,
    },
    in_thread(_put),
)
CHANGES = Tool(
    "changes",
    "List what changed",
    Effect.READS,
    "List what cameras saw appear, move or go, the newest first. An empty list does not show that"
    " nothing changed: no camera may have looked.",
    {
        "place": Text("A room or a spot in one. Leave out for everywhere."),
        "since": Text(times.FORMAT),
    },
    in_thread(_changes),
)
