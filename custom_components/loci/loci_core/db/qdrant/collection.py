"""One Qdrant collection: states as its points, and calls to it, with retries."""

import hashlib
import json
import math
import sqlite3
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from typing import Any, TypeVar
from uuid import UUID

import grpc  # type: ignore[import-untyped, unused-ignore]
import numpy as np
from qdrant_client import QdrantClient, models
from qdrant_client.common.client_exceptions import QdrantException, ResourceExhaustedResponse
from qdrant_client.http.exceptions import (
    ApiException,
    ResponseHandlingException,
    UnexpectedResponse,
)

from ...errors import StoreError
from ...limits import MIB
from .. import validation
from ..backend import Row
from ..errors import ForeignStoreError, NewerStoreError
from ..filters import Filter
from ..ranking import unit
from ..settings import CollectionSettings, settle
from ..state import Floats, WorldState

VECTOR = "unit"
TIME = "timestamp_ms"
# Strict mode refuses a filter on a field without an index, and ordering always needs one.
INDEXES = {
    **dict.fromkeys(("space", "scene", "terms"), models.PayloadSchemaType.KEYWORD),
    **dict.fromkeys((TIME, "since_ms", "stage"), models.PayloadSchemaType.INTEGER),
    **dict.fromkeys(("x", "y", "z", "confidence"), models.PayloadSchemaType.FLOAT),
    "folding": models.PayloadSchemaType.BOOL,
}

Conditions = list[models.Condition]

_Result = TypeVar("_Result")

_TRANSIENT_STATUSES = frozenset({408, 429, 500, 502, 503, 504})
_TRANSIENT_GRPC = frozenset({"UNAVAILABLE", "DEADLINE_EXCEEDED", "RESOURCE_EXHAUSTED"})
_LONGEST_WAIT_S = 60
# Local mode raises built-in errors, and SQLite's when it is given a folder.
_LOCAL_FAILURES = (ValueError, RuntimeError, OSError, sqlite3.Error)

FORMAT = 1
PAGE = 128
# A server refuses a request above 32 MiB, unless it is told otherwise.
REQUEST_BYTES = 8 * MIB

_Item = TypeVar("_Item")


def point_ids(ids: Iterable[int]) -> list[models.ExtendedPointId]:
    """Return state ids as the UUIDs that Qdrant knows them by."""
    return [str(UUID(int=each)) for each in ids]


def state_id(point: models.Record | models.ScoredPoint) -> int:
    """Return a point's state id."""
    return UUID(str(point.id)).int


def position(point: models.Record | models.ScoredPoint) -> tuple[int, int]:
    """Return a point's time and id, by which it is ordered in its scene."""
    return (point.payload or {})[TIME], state_id(point)


def to_point(
    id_: int, row: Row, vector: Floats, stage: int = 0, absorbed: Sequence[int] = ()
) -> models.PointStruct:
    """Build a point. Its row is kept as text, which Qdrant's JSON handling cannot round."""
    space, scene_id, time, x, y, z, confidence, _, first, text = row
    length = float(np.linalg.norm(vector.astype(np.float64)))
    payload = {
        "row": json.dumps([*row, length], ensure_ascii=False),
        "space": _keyword(space),
        "scene": _keyword(scene_id),
        "terms": [
            _term(key, validation.term(value)) for key, value in validation.decode(text).items()
        ],
        TIME: time,
        "since_ms": first,
        "stage": stage,
        "x": _number(x),
        "y": _number(y),
        "z": _number(z),
        "confidence": _number(confidence),
    }
    if absorbed:
        payload |= {"folding": True, "absorbed": point_ids(absorbed)}
    vectors: dict[str, Any] = {VECTOR: unit(vector).tolist()} if len(vector) else {}
    return models.PointStruct(id=point_ids([id_])[0], vector=vectors, payload=payload)


def unit_vector(point: models.Record | models.ScoredPoint) -> Floats:
    """Return a point's vector, which is empty in a collection without vectors."""
    vectors = point.vector if isinstance(point.vector, dict) else {}
    return np.array(vectors.get(VECTOR, ()), np.float32)


def to_state(point: models.Record) -> WorldState:
    """Read a point, leaving out its links."""
    row = json.loads((point.payload or {})["row"])
    space, scene_id, time, x, y, z, confidence, count, first, text, length = row
    vector = (unit_vector(point).astype(np.float64) * length).astype(np.float32).tolist()
    about = validation.decode(text)
    return WorldState(
        x, y, z, time, vector, scene_id, confidence, about, space, count, first, state_id(point)
    )


def equals(key: str, value: str | int | bool) -> models.Condition:
    """Return the condition that a field has a value."""
    return models.FieldCondition(key=key, match=models.MatchValue(value=value))


def between(key: str, low: float = -math.inf, high: float = math.inf) -> models.Condition:
    """Return the condition that a field is in a range. JSON has no infinity."""
    gte, lte = (_number(min(max(edge, -1e308), 1e308)) for edge in (low, high))
    return models.FieldCondition(
        key=key,
        range=models.Range(
            gte=None if low == -math.inf else gte, lte=None if high == math.inf else lte
        ),
    )


def conditions(where: Filter) -> Conditions:
    """Return a filter as conditions that must all hold."""
    spaces = models.MatchAny(any=[_keyword(space) for space in where.spaces])
    must: Conditions = [
        models.FieldCondition(key="space", match=spaces),
        between(TIME, where.start_ms, where.end_ms),
    ]
    if where.scene_id is not None:
        must.append(equals("scene", _keyword(where.scene_id)))
    for axis, low, high in where.box.axes if where.box else ():
        if (low, high) != (-math.inf, math.inf):
            must.append(between(axis, low, high))
    if where.min_confidence:
        must.append(between("confidence", where.min_confidence))
    return must + [equals("terms", _term(key, term)) for key, term in where.terms]


def _number(value: float) -> float:
    """Round to the 15 digits that survive JSON parsers. It keeps order, so edges stay inside."""
    return float(f"{value:.15g}")


def _keyword(text: str) -> str:
    """Hash a text for a keyword index: a digest is never empty or long, and reveals no name."""
    return hashlib.blake2b(text.encode(), digest_size=12).hexdigest()


def _term(key: str, term: str) -> str:
    return _keyword(f"{json.dumps(key)}={term}")


class Link:
    """A Qdrant client with retries. Every call made through it must be safe to repeat."""

    def __init__(self, client: QdrantClient, max_retries: int, retry_backoff_s: float) -> None:
        self.client = client
        options = client.init_options
        self.is_local = options.get("location") == ":memory:" or options.get("path") is not None
        self._one_at_a_time = threading.Lock() if self.is_local else nullcontext()
        self._max_retries = max_retries
        self._retry_backoff_s = retry_backoff_s

    def call(self, request: Callable[[QdrantClient], _Result]) -> _Result:
        """Make a request, and retry it after a timeout, an outage or a rate limit."""
        tries = 0
        while True:
            try:
                with self._one_at_a_time:
                    return request(self.client)
            except (ApiException, QdrantException, grpc.RpcError, *_LOCAL_FAILURES) as error:
                if tries == self._max_retries or not _is_transient(error):
                    raise StoreError(_explain(error)) from error
                wait_s = max(self._retry_backoff_s * 2**tries, getattr(error, "retry_after_s", 0))
                time.sleep(min(wait_s, _LONGEST_WAIT_S))
                tries += 1


def _is_transient(error: Exception) -> bool:
    if isinstance(error, UnexpectedResponse):
        return error.status_code in _TRANSIENT_STATUSES
    if isinstance(error, grpc.RpcError):
        return error.code().name in _TRANSIENT_GRPC
    return isinstance(error, ResponseHandlingException | ResourceExhaustedResponse)


def _explain(error: Exception) -> str:
    if isinstance(error, ResponseHandlingException):
        return f"Qdrant gave no usable answer ({error}). Check its address and that it is running."
    if isinstance(error, UnexpectedResponse):
        remedy = " Check api_key." if error.status_code in (401, 403) else ""
        said = error.content[:500].decode(errors="replace")
        return f"Qdrant answered {error.status_code}: {said}{remedy}"
    return f"Qdrant failed: {error}"


def pages(items: Sequence[_Item]) -> Iterator[Sequence[_Item]]:
    """Split what would be too much for one request."""
    return (items[start : start + PAGE] for start in range(0, len(items), PAGE))


class Collection:
    """One collection, called in requests of bounded size. A write returns once it is applied."""

    def __init__(self, link: Link, name: str, given: Mapping[str, Any]) -> None:
        self.link = link
        self.name = name
        if not self._exists():
            self._create(settle(name, given, None))
        info = self.call("get_collection")
        ours = (info.config.metadata or {}).get("loci_db")
        if ours is None:
            raise ForeignStoreError(
                f"The Qdrant collection {name!r} holds no LOCI-DB settings: another program made"
                " it, or the server is older than 1.16. Name another collection, or update Qdrant."
            )
        if ours["format"] > FORMAT:
            raise NewerStoreError(
                f"The Qdrant collection {name!r} is from a newer release of LOCI. Update LOCI."
            )
        stored = CollectionSettings.from_json(json.loads(ours["settings"]))
        self.settings = settle(name, given, stored)
        if not link.is_local:  # Local mode has no indexes.
            for field, kind in INDEXES.items():
                if field not in info.payload_schema:
                    self.call("create_payload_index", field, field_schema=kind, wait=True)

    def call(self, method: str, *arguments: Any, **options: Any) -> Any:
        """Call one of QdrantClient's methods on this collection."""
        return self.link.call(
            lambda client: getattr(client, method)(self.name, *arguments, **options)
        )

    def upsert(self, points: Iterable[models.PointStruct]) -> None:
        """Write points, in as many requests as their size calls for."""
        request: list[models.PointStruct] = []
        size = 0
        for point in points:
            point_size = len(point.model_dump_json().encode())
            if len(request) == PAGE or (request and size + point_size > REQUEST_BYTES):
                self.call("upsert", request, wait=True)
                request, size = [], 0
            request.append(point)
            size += point_size
        if request:
            self.call("upsert", request, wait=True)

    def delete(self, ids: Sequence[models.ExtendedPointId]) -> None:
        """Delete points. Those that are already gone do no harm."""
        for page in pages(ids):
            self.call("delete", models.PointIdsList(points=list(page)), wait=True)

    def count(self, must: Conditions) -> int:
        """Count exactly."""
        return int(self.call("count", models.Filter(must=must), exact=True).count)

    def scroll(self, must: Conditions, fields: list[str]) -> Iterator[models.Record]:
        """Yield every point that passes, in no useful order."""
        offset = None
        while True:
            page, offset = self.call(
                "scroll", models.Filter(must=must), limit=PAGE, offset=offset, with_payload=fields
            )
            yield from page
            if offset is None:
                return

    def in_time_order(self, must: Conditions, limit: int, *, forward: bool) -> list[int]:
        """Return the first ids by time and then id.

        Qdrant cannot page an ordered scroll, and cuts a run of equal times anywhere. So the last
        time of each page is fetched in full, and the next page starts beyond it.
        """
        found: list[tuple[int, int]] = []
        beyond: Conditions = []
        while len(found) < limit:
            size = min(limit - len(found) + 1, PAGE)
            page, _ = self.call(
                "scroll",
                models.Filter(must=must + beyond),
                limit=size,
                order_by=order_by_time(forward=forward),
                with_payload=[TIME],
            )
            if len(page) < size:
                found += map(position, page)
                break
            last_ms = position(page[-1])[0]
            found += (each for each in map(position, page) if each[0] != last_ms)
            if len(found) < limit:
                ties = self.scroll([*must, between(TIME, last_ms, last_ms)], [TIME])
                found += map(position, ties)
            beyond = [
                between(TIME, low=last_ms + 1) if forward else between(TIME, high=last_ms - 1)
            ]
        return [each for _, each in sorted(found, reverse=not forward)[:limit]]

    def _exists(self) -> bool:
        return bool(self.call("collection_exists"))

    def _create(self, settings: CollectionSettings) -> None:
        size = settings.vector_size
        vectors = (
            {VECTOR: models.VectorParams(size=size, distance=models.Distance.DOT)} if size else {}
        )
        ours = {"format": FORMAT, "settings": json.dumps(settings.as_json())}
        try:
            self.call("create_collection", vectors_config=vectors, metadata={"loci_db": ours})
        except StoreError:
            if not self._exists():  # Otherwise another client, or our own first try, made it.
                raise


def order_by_time(*, forward: bool) -> models.OrderBy:
    """Return the ordering from old to new, or from new to old."""
    direction = models.Direction.ASC if forward else models.Direction.DESC
    return models.OrderBy(key=TIME, direction=direction)
