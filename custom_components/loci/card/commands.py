"""The card's websocket commands. Each acts as the user who sent it."""

from collections.abc import Awaitable, Callable
from dataclasses import asdict, dataclass
from typing import Any

import probatio
from homeassistant.components import websocket_api
from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.typing import VolDictType

from ..assist.speakers import async_user_speaker
from ..loci_core.errors import BadInputError, LociError
from ..loci_core.notes import embedding_of
from ..loci_core.privacy import Audience, Right, policy
from ..loci_core.views import Edits, Overview
from ..privacy.callers import async_allowed
from ..runtime import LociConfigEntry, async_loaded_entry
from .following import async_entities_would_move, async_follow, async_follow_renamed, async_unfollow
from .subscription import Subscription

type Json = dict[str, Any]
type Handler = Callable[[Call], Awaitable[Json]]

# Each becomes a button, and one word can fit thousands of names.
CANDIDATES_SHOWN = 20


@dataclass(frozen=True, slots=True)
class Call:
    """One command, from one user, to a loaded entry."""

    hass: HomeAssistant
    entry: LociConfigEntry
    audience: Audience
    msg: Json

    async def run[T](self, work: Callable[[Overview], T]) -> T:
        """Use the user's overview, off the event loop."""
        companion = self.entry.runtime_data.companion
        audience = self.audience.writing_to(self.msg.get("space"))
        return await self.hass.async_add_executor_job(lambda: work(Overview(companion, audience)))


async def _async_ask(call: Call) -> Json:
    speaker = async_user_speaker(call.hass, call.audience, call.msg.get("conversation_id"))
    reply = await call.entry.runtime_data.companion.ask_and_look(
        call.entry.runtime_data.frames, call.msg["text"], speaker
    )
    answer = reply.answer
    return {
        **reply.as_dict(),
        "status": answer and answer.status.value,
        "candidates": list(answer.candidates[:CANDIDATES_SHOWN]) if answer else [],
        "choices": reply.choices,
        "subject": await call.run(lambda view: view.subject_of(reply)),
    }


async def _async_rooms(call: Call) -> Json:
    return await call.run(lambda view: view.rooms(call.msg["things"], call.msg.get("older_in")))


async def _async_would_forget(call: Call) -> Json:
    return {"notes": await call.run(lambda view: view.notes_forgotten_with(call.msg["thing"]))}


async def _async_history(call: Call) -> Json:
    return await call.run(lambda view: view.history(call.msg["thing"]))


async def _async_example_count(call: Call) -> Json:
    return await call.run(lambda view: view.lessons(call.msg["name"]))


async def _async_retract(call: Call) -> Json:
    return {"speech": await call.run(lambda v: v.retract(call.msg["thing"], call.msg["stay"]))}


async def _async_forget(call: Call) -> Json:
    return asdict(await call.run(lambda view: view.forget(call.msg["thing"])))


async def _async_rename(call: Call) -> Json:
    msg = call.msg
    old = await call.run(lambda view: view.entry(msg["thing"]))
    name = await call.run(lambda view: view.new_name(old, msg["name"]))
    has_entities = async_entities_would_move(call.entry, old, name.text)
    if has_entities and not policy.may(call.audience, Right.MANAGE):
        raise BadInputError("followed", "It is followed, so only an administrator can rename it.")
    new = await call.run(lambda view: view.rename(old.id, msg["name"], merge=msg["merge"]))
    if has_entities:
        await async_follow_renamed(call.hass, call.entry, old.named.key, new)
    return {"id": new.id, "name": new.name}


async def _async_follow(call: Call) -> Json:
    thing = await call.run(lambda view: view.entry(call.msg["thing"]))
    if call.msg["follow"]:
        await async_follow(call.hass, call.entry, thing)
    else:
        async_unfollow(call.hass, call.entry, thing.named.key)
    return {}


async def _async_note(call: Call) -> Json:
    return await call.run(lambda view: view.notes.note(call.msg["note"]))


async def _async_search_notes(call: Call) -> Json:
    text = call.msg["text"]
    embedding = await embedding_of(call.entry.runtime_data.embedder, text)
    return await call.run(lambda view: view.notes.search(text, embedding))


async def _async_add_note(call: Call) -> Json:
    given = {name: call.msg.get(name, "") for name in ("thing", "place", "question")}
    stored = await call.run(lambda view: view.notes.add(call.msg["content"], "card", **given))
    note, companion = stored.note, call.entry.runtime_data.companion
    return {
        "id": note.id,
        "who_can_know": companion.language.who_can_know(call.audience, note.space, note.text),
    }


async def _async_edit_note(call: Call) -> Json:
    edits = {name: value for name, value in call.msg.items() if name in Edits.__annotations__}
    return await call.run(lambda view: view.notes.edit(call.msg["note"], **edits))


async def _async_delete_note(call: Call) -> Json:
    await call.run(lambda view: view.notes.delete(call.msg["note"]))
    return {}


_NOTE: VolDictType = {probatio.Required("note"): str}
_NOTE_PARTS: VolDictType = {probatio.Optional(name): str for name in ("thing", "place", "question")}
_CLAIM = {probatio.Required("text"): str, probatio.Required("confidence"): probatio.Any(int, float)}
_THING: VolDictType = {probatio.Required("thing"): str}
_COMMANDS: dict[str, tuple[Handler, Right, VolDictType]] = {
    "ask": (
        _async_ask,
        Right.READ,
        {probatio.Required("text"): str, probatio.Optional("conversation_id"): str},
    ),
    "rooms": (
        _async_rooms,
        Right.READ,
        {probatio.Required("things"): [str], probatio.Optional("older_in"): str},
    ),
    "would_forget": (_async_would_forget, Right.READ, _THING),
    "history": (_async_history, Right.READ, _THING),
    "lessons": (
        _async_example_count,
        Right.READ,
        {probatio.Required("name"): str, probatio.Optional("space"): str},
    ),
    "retract": (_async_retract, Right.WRITE, {**_THING, probatio.Required("stay"): int}),
    "forget": (_async_forget, Right.WRITE, _THING),
    "rename": (
        _async_rename,
        Right.WRITE,
        {**_THING, probatio.Required("name"): str, probatio.Optional("merge", default=False): bool},
    ),
    "follow": (_async_follow, Right.MANAGE, {**_THING, probatio.Required("follow"): bool}),
    "note": (_async_note, Right.READ, _NOTE),
    "search_notes": (_async_search_notes, Right.READ, {probatio.Required("text"): str}),
    "add_note": (
        _async_add_note,
        Right.WRITE,
        {**_NOTE_PARTS, probatio.Required("content"): str, probatio.Optional("space"): str},
    ),
    "edit_note": (
        _async_edit_note,
        Right.WRITE,
        {
            **_NOTE,
            **_NOTE_PARTS,
            probatio.Optional("content"): str,
            probatio.Optional("title"): str,
            probatio.Optional("claims"): [_CLAIM],
        },
    ),
    "delete_note": (_async_delete_note, Right.WRITE, _NOTE),
}


@callback
def async_register_commands(hass: HomeAssistant) -> None:
    """Register the commands. They find the entry on each call."""
    websocket_api.async_register_command(hass, _subscribe)
    for name, (handle, right, fields) in _COMMANDS.items():
        command = websocket_api.websocket_command({"type": f"loci/{name}", **fields})
        websocket_api.async_register_command(hass, command(_command_handler(handle, right)))


@websocket_api.websocket_command({"type": "loci/subscribe"})
@callback
def _subscribe(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
    connection.subscriptions[msg["id"]] = Subscription(hass, connection, msg["id"]).async_stop
    connection.send_result(msg["id"])


def _command_handler(handle: Handler, right: Right) -> websocket_api.WebSocketCommandHandler:
    @websocket_api.async_response
    async def answer(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
        if (entry := async_loaded_entry(hass)) is None:
            connection.send_error(msg["id"], "not_loaded", "LOCI is not loaded. Try again shortly.")
            return
        try:
            audience = await async_allowed(hass, connection.user.id, right)
            result = await handle(Call(hass, entry, audience, msg))
        except LociError as error:
            connection.send_error(msg["id"], error.code, str(error))
        else:
            connection.send_result(msg["id"], result)

    return answer
