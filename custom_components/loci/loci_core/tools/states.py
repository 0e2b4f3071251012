"""What remember, recall, novelty and trajectory do for an agent with vectors of its own."""

from ..db.novelty import box_around
from ..db.settings import UNIT_BOX, Box
from ..db.state import WorldState
from .parameters import Json, Number, Parameter, Several, Text, refusal
from .tool import Caller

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


def remember(caller: Caller, given: Json) -> Json:
    if (position := _position(given)) is None:
        raise refusal("A vector needs x, y and z, each from 0 to 1.")
    state = WorldState(
        *position,
        timestamp_ms=given.get("timestamp_ms") or caller.companion.clock(),
        vector=given["vector"],
        scene_id=given.get("scene_id", ""),
        confidence=given.get("confidence", 1.0),
        metadata=given.get("metadata"),
    )
    return {
        "id": caller.companion.states(caller.audience.writing_to(given.get("space"))).add(state)
    }


def recall(caller: Caller, given: Json) -> Json:
    found = caller.companion.states(caller.audience).search(
        given.get("vector"),
        _box(given, given.get("radius", _RECALL_RADIUS)),
        (given.get("time_start_ms"), given.get("time_end_ms") or None),
        given.get("scene_id"),
        given.get("max_results", _RECALLED),
    )
    return {"results": [_state(state) | {"score": score} for state, score in found]}


def nearest(caller: Caller, given: Json) -> list[tuple[Json, float]]:
    states, box = caller.companion.states(caller.audience), _box(given, _NOVELTY_RADIUS)
    found = states.search(given["vector"], box, None, None, NEAREST)
    return [(_state(state), score or 0.0) for state, score in found]


def trajectory(caller: Caller, given: Json) -> Json:
    states = caller.companion.states(caller.audience).trajectory(
        given["state_id"], given.get("steps_back", _STEPS), given.get("steps_forward", _STEPS)
    )
    return {"states": list(map(_state, states))}


def _position(given: Json) -> tuple[float, float, float] | None:
    if missing := [axis for axis in POSITION if axis not in given]:
        if len(missing) == len(POSITION):
            return None
        raise refusal(f"A position needs x, y and z, but {' and '.join(missing)} did not come.")
    return given["x"], given["y"], given["z"]


def _box(given: Json, radius: float) -> Box | None:
    position = _position(given)
    return None if position is None else box_around(position, radius, UNIT_BOX)


def _state(state: WorldState) -> Json:
    names = ("id", "x", "y", "z", "timestamp_ms", "scene_id", "confidence", "metadata")
    return {name: getattr(state, name) for name in names}
