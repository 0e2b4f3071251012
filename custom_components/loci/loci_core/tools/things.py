"""The tools that find, put and forget things, and list changes.

Forgetting anything wide has to be confirmed. So does forgetting anything that was told, if the
model acts on a sentence with no client to approve the call.
"""

import hmac
import secrets
from dataclasses import asdict

from ..changes import speech_of
from ..clock import MINUTE_MS
from ..errors import BadInputError
from ..limits import QUANTITY
from ..model import Stay
from ..notes import outdated_notice
from ..privacy import Scope
from ..things import is_own
from ..views import Overview, id_of
from . import tool
from .parameters import Flag, Json, Number, Text, refusal, refuse_others
from .tool import SPACE, Caller, Effect, Tool, in_thread

CHANGES_GIVEN = 30
STAYS_GIVEN = 30
THINGS_GIVEN = 50

_THING = Text('What the user calls it, such as "reading glasses".', required=True)
_OWNER = Text('Whose it is: a name, or "me" if the user says "my".')
# A confirmation is valid in the time window in which it was issued, and in the next.
_WINDOW_MS = 5 * MINUTE_MS
_KEY = secrets.token_bytes(32)
_ASK_FIRST = (
    "Nothing is forgotten yet. Tell the user what would go, and that it cannot be undone. Only if"
    " they then say yes, call forget again with the same arguments and this confirmation."
)


def _find(caller: Caller, arguments: Json) -> Json:
    core = caller.companion
    answer = core.find(arguments["thing"], caller.audience, arguments.get("owner"))
    result = answer.as_dict(core.time_zone())
    if not answer.found:  # "The spare key is under the pot" may have been kept as a note.
        recalled = core.notebook(caller.audience).recall(
            arguments["thing"], summary_only=True, readings=False
        )
        if good := [match for match in recalled.matches if not match.weak]:
            result |= {"notes": [match.as_dict() for match in good], **outdated_notice(good)}
    return result


def _put(caller: Caller, arguments: Json) -> Json:
    audience = caller.audience.writing_to(arguments.get("space"))
    more = {name: arguments.get(name) for name in ("owner", "quantity", "also")}
    speech = caller.companion.put(arguments["thing"], arguments["place"], audience, **more)
    return {"speech": speech}


def _contents(caller: Caller, arguments: Json) -> Json:
    return caller.companion.contents(arguments["place"], caller.audience, THINGS_GIVEN)


def _changes(caller: Caller, arguments: Json) -> Json:
    core, since_ms = caller.companion, tool.epoch_ms(caller, arguments, "since")
    changes = core.changes(arguments.get("place"), since_ms, caller.audience)
    return {
        "changes": [
            {**change.as_dict(core.time_zone()), "speech": speech_of(core.language, change)}
            for change in changes[:CHANGES_GIVEN]
        ],
        "left_out": len(changes[CHANGES_GIVEN:]),
    }


def history(caller: Caller, thing: str) -> Json:
    """Return the places that a thing has been in, by when it was last in each."""
    core, named = caller.companion, caller.companion.language.thing_named(thing)
    answer = core.find(thing, caller.audience)
    key, variety = named.thing.key, named.variety
    if answer.found and not answer.may_be_another:
        key, variety = answer.found.best.stay.thing.key, answer.found.best.stay.variety
    try:
        entry = Overview(core, caller.audience).entry(id_of(key, variety))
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
    {"thing": _THING, "owner": _OWNER},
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
        "owner": _OWNER,
        "quantity": Number("How many were put there.", least=0, most=QUANTITY, whole=True),
        "also": Flag(
            "True if its other places still hold, which a quantity implies. False if this is all"
            " that there are."
        ),
        "space": SPACE,
    },
    in_thread(_put),
)
CONTENTS = Tool(
    "contents",
    "List what is in a place",
    Effect.READS,
    "List the belongings last known to be in a place, and in the boxes and furniture inside it.",
    {"place": Text("A floor, a room, a spot or a box.", required=True)},
    in_thread(_contents),
)
CHANGES = Tool(
    "changes",
    "List what changed",
    Effect.READS,
    "List what cameras saw appear, move or go, the newest first. An empty list does not show that"
    " nothing changed: no camera may have looked.",
    {
        "place": Text("A room or a spot in one. Leave out for everywhere."),
        "since": Text(tool.FORMAT),
    },
    in_thread(_changes),
)


def _forget(caller: Caller, arguments: Json) -> Json:
    core, audience = caller.companion, caller.audience
    if "note_id" in arguments:
        refuse_others(arguments, "note_id", ["confirmation"])
        note = core.notebook(audience).note(arguments["note_id"])
        if caller.in_conversation and (question := _unconfirmed(caller, arguments, note.id, 1)):
            return question
        return {"status": "forgotten", "note_id": core.notebook(audience).delete(note.id).id}
    if "object_id" in arguments:
        refuse_others(arguments, "object_id", ["confirmation"])
        objects = core.objects(audience)
        one = objects.get(arguments["object_id"])
        notes = len(objects.notes(one))
        if caller.in_conversation and (question := _unconfirmed(caller, arguments, one.id, notes)):
            return question
        return {"status": "forgotten", "object_id": objects.forget(one.id).id}
    since_ms, until_ms = (tool.epoch_ms(caller, arguments, name) for name in ("since", "until"))
    filters = (arguments.get("thing"), arguments.get("place"), since_ms, until_ms)
    if everything := arguments.get("everything", False):
        refuse_others(arguments, "everything", ["confirmation"])
    elif all(each is None for each in filters):
        raise refusal("Say what to forget: a note_id, object_id, thing, place, since or until.")
    forgetter = core.features(audience).forgetter
    scope = forgetter.scope_of(*filters, everything)
    notes = forgetter.notes_in(scope)
    # Forgetting a thing also deletes notes that only mention it, and a common word may be in many.
    is_narrow = scope.thing_key is not None and not notes
    is_told = caller.in_conversation and forgetter.holds_told(scope)
    whose = {"only_own": True} if scope.authors else {}
    if (is_told or not is_narrow) and (question := _unconfirmed(caller, arguments, scope, notes)):
        return question | whose
    forgotten = core.forget(*filters, everything=everything, audience=audience)
    return {"status": "forgotten", **asdict(forgotten), **whose}


def _unconfirmed(caller: Caller, arguments: Json, scope: Scope | str, notes: int) -> Json | None:
    """Return the question to put to the user, unless it has been answered."""
    confirmations = _confirmations(caller, scope)
    if arguments.get("confirmation") in confirmations:
        return None
    return {
        "status": "needs_confirm",
        "scope": {name: value for name, value in arguments.items() if name != "confirmation"},
        "spaces": list(map(caller.audience.name_of, caller.audience.spaces)),
        "notes_at_stake": notes,
        "confirmation": confirmations[0],
        "prompt": _ASK_FIRST,
    }


def _confirmations(caller: Caller, scope: Scope | str) -> list[str]:
    """Return the valid confirmation codes, the newest first.

    Each is for one caller and one scope, and expires when anything is told or forgotten.
    """
    core = caller.companion
    now = core.clock() // _WINDOW_MS
    asked = (caller.audience, scope, core.updates.revision.deliberate)
    return [
        hmac.digest(_KEY, ascii((asked, at)).encode(), "sha256").hex()[:10] for at in (now, now - 1)
    ]


FORGET = Tool(
    "forget",
    "Forget",
    Effect.DELETES,
    "Delete for good, and only when the user asks for it. Give one note_id, one object_id, or"
    " filters that must all hold. If it returns needs_confirm, nothing goes until the user has"
    " agreed. With only_own, just what this user added is covered. To correct a note, use"
    " remember with supersedes.",
    {
        "note_id": Text("One note or lesson, with its earlier versions.", alias="id"),
        "object_id": Text("One object, with its lessons."),
        "thing": Text("A belonging's name."),
        "place": Text("A room or a spot in one."),
        "since": Text(tool.FORMAT),
        "until": Text(tool.FORMAT),
        "everything": Flag("The whole memory. Give it alone."),
        "confirmation": Text("From a needs_confirm result, once the user has said yes."),
    },
    in_thread(_forget),
)
