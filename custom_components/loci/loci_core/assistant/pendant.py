"""Sentences about the pendant itself: pausing it, its voice, and how it is."""

import re
from dataclasses import replace

from ..features import Features
from ..language import Kind, sentences, words_of
from ..pendants import CameraState, PendantCondition
from ..updates import Update
from .conversation import Reply, Turn

# The change in (speed, volume), in steps.
VOICE_STEPS = {
    Kind.SLOWER: (-1, 0),
    Kind.FASTER: (1, 0),
    Kind.LOUDER: (0, 1),
    Kind.QUIETER: (0, -1),
}
# These last until somebody does something, and a wearer may not know of them.
_UNNOTICED = (
    CameraState.PAUSED,
    CameraState.NO_CAMERA,
    CameraState.COVERED,
    CameraState.NO_ROOM_SENSOR,
)


class PendantHandler:
    def __init__(self, features: Features) -> None:
        self._book = features.language.book
        self._words = words_of(features.language.code)
        self._memory = features.memory
        self._on_update = features.publish

    def pause_or_resume(self, turn: Turn) -> Reply:
        speaker, pausing = turn.speaker, turn.request.kind is Kind.PAUSE
        ids = self._pendants_meant(turn)
        # Pausing too many harms nobody's privacy, but resuming must be clear about which one.
        if len(ids) > 1 and not pausing and not self._has("every_pendant", turn.text):
            paused = {
                each.name for each in speaker.conditions if each.camera_state is CameraState.PAUSED
            }
            ids = [id_ for id_ in ids if speaker.pendants[id_] in paused]
            ids = ids if len(ids) == 1 else []
        if not ids:
            return turn.say("no_pendant")
        for pendant_id in ids:
            self._memory.orders.set_paused(pendant_id, pausing)
        self._on_update(Update(frozenset(), deliberate=True))
        form = "paused" if pausing else "resumed"
        if speaker.pendant_id:
            return turn.say(form)
        said = (self._book.say(f"{form}_of", name=speaker.pendants[each]) for each in ids)
        is_timed = pausing and self._has("for_a_time", turn.text)
        return turn.reply(sentences(*said, self._book.say("stays_paused") if is_timed else ""))

    def change_voice(self, turn: Turn) -> Reply:
        kind, pendant_id, book = turn.request.kind, turn.speaker.pendant_id, self._book
        if pendant_id is None:
            outcome = book.say("voice_fixed")
        elif self._memory.voices.step(pendant_id, *VOICE_STEPS[kind]):
            outcome = book.phrases["voice_changed"][kind]
            self._on_update(Update(frozenset(), deliberate=False))
        else:
            outcome = book.say("voice_at_limit")
        return turn.reply(sentences(outcome, turn.conversation.said or ""))

    def battery(self, turn: Turn) -> Reply:
        form = "battery" if turn.speaker.pendant_id else "battery_of"
        parts = (self._battery(form, each) for each in turn.speaker.conditions)
        return turn.reply(sentences(*parts) or self._book.say("battery_unknown"))

    def status(self, turn: Turn) -> Reply:
        parts, speaker = [], turn.speaker
        names = {
            speaker.pendants.get(each) for each in self._pendants_meant(turn) or speaker.pendants
        }
        for each in speaker.conditions:
            if speaker.pendant_id:
                parts += [self._camera_status(each, own=True), self._battery("battery", each)]
            elif each.name in names:
                worn = each.worn_ms and self._book.say(
                    "last_worn", when=turn.times.when(each.worn_ms)
                )
                parts += [self._camera_status(each, own=False), worn or self._book.say("not_worn")]
                parts.append(self._battery("battery", each))
        return turn.reply(sentences(*parts) or self._book.say("no_pendants"))

    def with_warning(self, turn: Turn, reply: Reply) -> Reply:
        """Warn a wearer whose pendant sees nothing, as the last known place may be out of date."""
        if not turn.speaker.pendant_id or reply.answer is None or reply.awaits_answer:
            return reply
        blind = (c for c in turn.speaker.conditions if c.camera_state in _UNNOTICED)
        return replace(
            reply,
            speech=sentences(reply.speech, *(self._camera_status(c, own=True) for c in blind)),
        )

    def _pendants_meant(self, turn: Turn) -> list[str]:
        """Return the pendants that a sentence names, else the speaker's own, else all.

        "Dad's pendant" is never another, even if the speaker can reach no pendant of that name.
        """
        speaker, grammar = turn.speaker, self._book.grammar
        said = turn.text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
        owners = re.findall(self._words["pendant_owner"], said, re.IGNORECASE)
        keys = {grammar.key(name) for each in owners for name in each if name}
        for_whom = {*map(grammar.key, re.findall(self._words["pendant_for"], said, re.IGNORECASE))}
        named = [
            id_
            for id_, name in speaker.pendants.items()
            if (keys | for_whom) & {*map(grammar.key, re.findall(r"\w+", name))}
        ]
        if own := speaker.pendant_id:  # A wearer reaches no other.
            return [] if named and own not in named else [own]
        if keys or named:
            return named
        worn = [id_ for id_ in speaker.pendants if id_ in speaker.audience.caller.pendants]
        return worn if worn and self._has("own_pendant", said) else [*speaker.pendants]

    def _has(self, words: str, said: str) -> bool:
        return bool(re.search(self._words[words], said, re.IGNORECASE))

    def _camera_status(self, condition: PendantCondition, *, own: bool) -> str:
        return str(
            self._book.fill(
                self._book.phrases["status"][condition.camera_state], not own, name=condition.name
            )
        )

    def _battery(self, form: str, condition: PendantCondition) -> str:
        if condition.battery is None:
            return ""
        return self._book.say(form, name=condition.name, percent=condition.battery)
