"""Evidence as JSON, for a stay's row and a sighting's metadata."""

import json
from collections.abc import Mapping
from typing import Any

from ..model import (
    Certainty,
    Evidence,
    Geo,
    KnownBy,
    Landmark,
    Placement,
    Position,
    Side,
    Source,
    SourceKind,
)

_AS_THEY_ARE = frozenset({str, int, float, bool})
_dump = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def to_text(evidence: Evidence) -> str:
    return _dump(encode(evidence))


def from_text(text: str) -> Evidence:
    return decode(json.loads(text))


def encode(evidence: Evidence) -> dict[str, Any]:
    return _fields(evidence)


def decode(encoded: Mapping[str, Any]) -> Evidence:
    fields = dict(encoded)
    fields["source"] = Source(**{**fields["source"], "kind": SourceKind(fields["source"]["kind"])})
    fields["certainty"] = Certainty(fields["certainty"])
    if "known_by" in fields:
        fields["known_by"] = KnownBy(fields["known_by"])
    if "geo" in fields:
        fields["geo"] = Geo(**fields["geo"])
    if setting := dict(fields.get("setting", {})):
        if landmark := setting.get("landmark"):
            setting["landmark"] = Landmark(**{**landmark, "side": Side(landmark["side"])})
        if position := setting.get("position"):
            setting["position"] = Position(**dict.fromkeys(["up_m"]) | position)
        setting["rivals"] = tuple(setting.get("rivals", ()))
        fields["setting"] = Placement(**setting)
    return Evidence(**fields)


def _fields(record: Any) -> dict[str, Any]:
    """Encode a dataclass by hand.

    `dataclasses.asdict` copies each value, and took a tenth of the time of storing a view.
    """
    encoded = {}
    for name in record.__slots__:
        if (value := getattr(record, name)) is None:
            continue
        if type(value) in _AS_THEY_ARE:
            encoded[name] = value
        elif type(value) is not tuple or value:
            encoded[name] = _as_json(value)
    return encoded


def _as_json(value: Any) -> Any:
    if isinstance(value, str):
        return str(value)
    if isinstance(value, tuple):
        return list(value)
    return _fields(value) if hasattr(value, "__dataclass_fields__") else value
