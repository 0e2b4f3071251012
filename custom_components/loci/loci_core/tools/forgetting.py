"""The tool that forgets. Whatever is wider than one name has to be asked for twice.

So has all that was told, where the model acts on a sentence with no client to approve the call.
"""

import hmac
import secrets
from dataclasses import asdict

from ..clock import MINUTE_MS
from ..memory.scope import Scope
from . import times
from .parameters import Flag, Json, Text, refusal, refuse_others
from .tool import Caller, Effect, Tool, in_thread

# A confirmation holds in the stretch of time in which it was given, and in the next.
_STRETCH_MS = 5 * MINUTE_MS
_KEY = secrets.token_bytes(32)
_ASK_FIRST = (
    "Nothing is forgotten yet. Tell the user what would go, and that it cannot be undone. Only if"
    " they then say yes, call forget again with the same arguments and this confirmation."
)


def _forget(caller: Caller, given: Json) -> Json:
    core, audience = caller.companion, caller.audience
    if "note_id" in given:
        refuse_others(given, "note_id", ["confirmation"])
        note = core.notebook(audience).note(given["note_id"])
        if caller.in_conversation and (question := _unconfirmed(caller, given, note.id, 1)):
            return question
        return {"status": "forgotten", "note_id": core.notebook(audience).delete(note.id).id}
    if "object_id" in given:
        refuse_others(given, "object_id", ["confirmation"])
        objects = core.objects(audience)
        one = objects.get(given["object_id"])
        notes = len(objects.notes(one))
        if caller.in_conversation and (question := _unconfirmed(caller, given, one.id, notes)):
            return question
        return {"status": "forgotten", "object_id": objects.forget(one.id).id}
    since_ms, until_ms = (times.epoch_ms(caller, given, name) for name in ("since", "until"))
    filters = (given.get("thing"), given.get("place"), since_ms, until_ms)
    if everything := given.get("everything", False):
        refuse_others(given, "everything", ["confirmation"])
    elif all(each is None for each in filters):
        raise refusal("Say what to forget: a note_id, object_id, thing, place, since or until.")
    scope = core.scope_of(*filters, everything, audience)
    notes = core.notes_at_stake(scope, audience)
    # A thing takes with it the notes that only mention it, and a common word is in many.
    is_narrow = scope.thing_key is not None and not notes
    is_told = caller.in_conversation and core.told_at_stake(scope, audience)
    whose = {"only_own": True} if scope.authors else {}
    if (is_told or not is_narrow) and (question := _unconfirmed(caller, given, scope, notes)):
        return question | whose
    forgotten = core.forget(*filters, everything=everything, audience=audience)
    return {"status": "forgotten", **asdict(forgotten), **whose}


def _unconfirmed(caller: Caller, given: Json, scope: Scope | str, notes: int) -> Json | None:
    """Return the question to put to the user, unless it has been answered."""
    confirmations = _confirmations(caller, scope)
    if given.get("confirmation") in confirmations:
        return None
    return {
        "status": "needs_confirm",
        "scope": {name: value for name, value in given.items() if name != "confirmation"},
        "spaces": list(map(caller.audience.name_of, caller.audience.spaces)),
        "notes_at_stake": notes,
        "confirmation": confirmations[0],
        "prompt": _ASK_FIRST,
    }


def _confirmations(caller: Caller, scope: Scope | str) -> list[str]:
    """Each fits one caller and one scope, and lapses when anything is told or forgotten."""
    core = caller.companion
    now = core.clock() // _STRETCH_MS
    asked = (caller.audience, scope, core.revision.deliberate)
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
        "since": Text(times.FORMAT),
        "until": Text(times.FORMAT),
        "everything": Flag("The whole memory. Give it alone."),
        "confirmation": Text("From a needs_confirm result, once the user has said yes."),
    },
    in_thread(_forget),
)
