"""Fetches the look through a pendant that a reply waits for, such as for "read this"."""

import asyncio
from dataclasses import replace

from ..errors import BadInputError, UnavailableError
from ..ingest import Frame, photos
from ..language import sentences
from ..model import KnownBy
from ..pendants import Frames, Pendant
from ..privacy import Principal, Right, policy
from ..readings import without_secrets
from ..teaching import problem_of
from ..vision import CHEAP_STAGES, FRAME, Stage
from .conversation import LookOutcome, LookPurpose, LookRequest, Reply, Speaker

# A resting pendant sends a frame every two seconds.
NEXT_FRAME_S = 3.0
# After 30 seconds of silence a pendant gives up, and says that it is not connected.
LOOK_WITHIN_S = 22.0
_SENDING_MS = 10_000
_NOT_WORTH_RETRYING = ("cannot_learn", "too_many_taught", "private_place")
_EXPENSIVE_STAGES = {
    LookPurpose.READ: {Stage.READ},
    LookPurpose.IDENTIFY: {Stage.READ, Stage.SEARCH},
}


async def finish(frames: Frames, reply: Reply, speaker: Speaker) -> Reply:
    """Carry out the reply's look request, if it has one, and return the final reply."""
    if (look_request := reply.look_request) is None:
        return reply
    pendant = _pendant_for(frames, speaker)
    if pendant is None or look_request.space not in (None, pendant.space):
        return await asyncio.to_thread(look_request.done, LookOutcome())
    outcome = await _run(frames, pendant, look_request, speaker)
    reply = await asyncio.to_thread(look_request.done, outcome)
    if speaker.pendant_id is None and outcome != LookOutcome():
        through = frames.ingest.language.book.say("looking_through", name=pendant.source.name)
        return replace(reply, speech=sentences(through, reply.speech))
    return reply


def _pendant_for(frames: Frames, speaker: Speaker) -> Pendant | None:
    """Return the speaker's pendant; for a phone or a speaker, the only one that can be meant."""
    if not policy.may(speaker.audience, Right.WRITE):
        return None  # A look is stored, so it needs the right to write.
    if speaker.pendant_id is not None:
        return frames.pendants.get(speaker.pendant_id)
    now_ms, sensed = frames.ingest.clock(), frames.ingest.language.places.sensed
    room = sensed(speaker.room) if speaker.room else None
    sending = [
        pendant
        for id_, pendant in frames.pendants.items()
        if id_ in speaker.pendants and pendant.sent_since(now_ms - _SENDING_MS)
        if room is None or pendant.place(now_ms, sensed) in (None, room)
    ]
    return sending[0] if len(sending) == 1 else None


async def _run(
    frames: Frames, pendant: Pendant, look_request: LookRequest, speaker: Speaker
) -> LookOutcome:
    ingest, is_wearer = frames.ingest, bool(speaker.pendant_id)
    say = ingest.language.book.say
    if frames.is_paused(pendant):
        return LookOutcome(refusal=say("is_paused"))
    pendant.live.resting = 0
    shown_id = None
    try:
        if look_request.kind is LookPurpose.READ and is_wearer:
            shown_id = await _expect(frames, pendant)
        await frames.scheduler.require_available()
        frame = await pendant.lens.next_sharp(ingest.clock(), NEXT_FRAME_S)
        if frame is None and look_request.kind is LookPurpose.READ:
            return LookOutcome()  # The answer says that it is from a photo, or from before.
        if look_request.kind is LookPurpose.READ and not is_wearer:
            shown_id = await _expect(frames, pendant)
        if frame is None or frame.flaw is not None:
            problem = problem_of(frame.flaw) if frame and frame.flaw else "no_frame"
            return LookOutcome(refusal=ingest.framing_help(problem), can_retry=True)
        within_s = LOOK_WITHIN_S if is_wearer else None
        return await _look(
            frames, pendant, look_request, frame, within_s, shown_id, speaker.audience.caller
        )
    except BadInputError as error:
        return LookOutcome(refusal=str(error), can_retry=error.code not in _NOT_WORTH_RETRYING)
    except TimeoutError:
        return LookOutcome(refusal=say("look_too_slow"), can_retry=True)
    except UnavailableError:
        return LookOutcome(refusal=say("no_vision_now"))


async def _expect(frames: Frames, pendant: Pendant) -> int:
    """Record that a picture is coming.

    If the look then fails, "what did it say" is not answered from the picture before.
    """
    expect = frames.ingest.expect_picture
    return await asyncio.to_thread(expect, pendant.space, pendant.source.id)


async def _look(
    frames: Frames,
    pendant: Pendant,
    look_request: LookRequest,
    frame: Frame,
    within_s: float | None,
    shown_id: int | None,
    caller: Principal,
) -> LookOutcome:
    ingest, kind = frames.ingest, look_request.kind
    stages = CHEAP_STAGES | _EXPENSIVE_STAGES.get(kind, set())
    is_thing, is_place = kind is LookPurpose.THING, kind is LookPurpose.PLACE
    async with asyncio.timeout(within_s):
        shown = await photos.look_at(
            ingest,
            frames.scheduler,
            frame.image,
            FRAME,
            stages,
            learn=is_thing,
            space=pendant.space,
        )
    if kind is not LookPurpose.READ:  # Secrets are kept only when asked to read.
        text = await asyncio.to_thread(without_secrets, shown.view.text)
        shown = replace(shown, view=replace(shown.view, text=text))
    occasion = replace(frames.occasion(pendant, frame.at_ms), asked_for=True)
    if is_place:
        place = ingest.place_named(look_request.name)
        occasion = replace(occasion, place=place, known_by=KnownBy.PERSON)
    look = await photos.store(
        ingest,
        shown,
        occasion,
        thing=look_request.name if is_thing else None,
        place=is_place,
        away=pendant.away.at(frame.at_ms),
        shown_id=shown_id,
        teacher=caller,
    )
    pendant.saw(look)
    return LookOutcome(shown.view, look.learned, look=look)
