"""The two clients: LOCI-DB in this process, and on Qdrant."""

from contextlib import ExitStack, suppress
from os import PathLike
from typing import TYPE_CHECKING

from ..clock import Clock, system_clock
from ..errors import StoreError
from ..limits import MIB
from . import validation
from .ageing import AgeingPolicy
from .backend import Backend
from .client import Client
from .database import Database
from .errors import InvalidFieldError
from .opening import LARGE_PAGE_BYTES, SMALL_PAGE_BYTES, checked_path
from .ranking import HOURLY_HALVING, RECENCY_WEIGHT
from .settings import BoxLike, checked_settings, settle
from .sqlite.backend import SqliteBackend
from .state import Plan

if TYPE_CHECKING:
    from qdrant_client import QdrantClient

_FORCEABLE = (Plan.MEMORY, Plan.TIME_INDEX, Plan.HILBERT)

_NOT_IN_NAMES = '<>:"/\\|?*\0\x1f'
_LONGEST_NAME = 255


class LocalLociClient(Client):
    """A collection in the file at `path`, in a shared `database`, or else only in memory.

    `vector_size`, `vector_model`, `frame_of_reference` and `bounds` are fixed when the collection
    is made; left out later, they are read from it. A collection that outgrows `cache_bytes` is
    searched on disk. `plan` overrules the planner.
    """

    database: Database

    def __init__(
        self,
        vector_size: int | None = None,
        *,
        path: str | PathLike[str] | None = None,
        database: Database | None = None,
        collection: str = "default",
        vector_model: str | None = None,
        frame_of_reference: str | None = None,
        bounds: BoxLike | None = None,
        clock: Clock = system_clock,
        decay_lambda: float = HOURLY_HALVING,
        recency_weight: float = RECENCY_WEIGHT,
        ageing: AgeingPolicy | None = None,
        cache_bytes: int = 1024 * MIB,
        plan: Plan | str | None = None,
    ) -> None:
        validation.kind("database", database, Database, "a Database (a file is given as `path`)")
        if path is not None and database is not None:
            raise InvalidFieldError("path", "cannot be given together with a database.")
        if plan is not None and plan not in _FORCEABLE:
            raise InvalidFieldError("plan", f"must be one of {', '.join(_FORCEABLE)}.")
        given = checked_settings(vector_size, vector_model, frame_of_reference, bounds)
        validation.name("collection", collection)
        validation.whole("cache_bytes", cache_bytes)
        with suppress(OSError):  # Opening the file reports the error properly.
            if (file := checked_path(path)) is not None and not file.exists():
                # Fail now, so that a mistyped path creates no file.
                settle(collection, given, None)
        page_bytes = LARGE_PAGE_BYTES if vector_size else SMALL_PAGE_BYTES

        def open_backend() -> SqliteBackend:
            with ExitStack() as on_failure:
                self.database = database or on_failure.enter_context(
                    Database(path, page_bytes=page_bytes)
                )
                backend = SqliteBackend(
                    self.database,
                    collection,
                    given,
                    owns_database=database is None,
                    cache_bytes=cache_bytes,
                    plan=None if plan is None else Plan(plan),
                )
                on_failure.pop_all()
            return backend

        super().__init__(open_backend, clock, decay_lambda, recency_weight, ageing)


class LociClient(Client):
    """A collection on the Qdrant at `url`, which may also be ":memory:" or a QdrantClient.

    With `exact=False` the server may use its approximate index, which is quicker and can miss.
    The other arguments are those of LocalLociClient.
    """

    def __init__(
        self,
        url: "str | QdrantClient",
        vector_size: int | None = None,
        *,
        api_key: str | None = None,
        collection: str = "loci",
        vector_model: str | None = None,
        frame_of_reference: str | None = None,
        bounds: BoxLike | None = None,
        clock: Clock = system_clock,
        decay_lambda: float = HOURLY_HALVING,
        recency_weight: float = RECENCY_WEIGHT,
        ageing: AgeingPolicy | None = None,
        exact: bool = True,
        max_retries: int = 3,
        retry_backoff: float = 0.5,
    ) -> None:
        given = checked_settings(vector_size, vector_model, frame_of_reference, bounds)
        _check_name(collection)
        retries = validation.whole("max_retries", max_retries, 0, 100)
        backoff_s = validation.number("retry_backoff", retry_backoff, 0)

        def open_backend() -> Backend:
            client = _connect(url, api_key)
            from .qdrant.backend import QdrantBackend
            from .qdrant.collection import Collection, Link

            with ExitStack() as on_failure:
                if client is not url:
                    on_failure.callback(client.close)
                opened = Collection(Link(client, retries, backoff_s), collection, given)
                on_failure.pop_all()
            return QdrantBackend(opened, owns_client=client is not url, exact=exact)

        super().__init__(open_backend, clock, decay_lambda, recency_weight, ageing)


def _check_name(collection: str) -> None:
    name = validation.name("collection", collection)
    if len(name) > _LONGEST_NAME or not name.strip(".") or set(name) & set(_NOT_IN_NAMES):
        raise InvalidFieldError(
            "collection",
            f"must on Qdrant have at most {_LONGEST_NAME} characters, not all of them dots,"
            f" and none of {_NOT_IN_NAMES!r}.",
        )


def _connect(url: "str | QdrantClient", api_key: str | None) -> "QdrantClient":
    try:
        from qdrant_client import QdrantClient
    except ImportError as error:
        raise StoreError(
            'LociClient needs qdrant-client: pip install "loci-companion[qdrant]".'
        ) from error
    if isinstance(url, QdrantClient):
        return url
    if validation.name("url", url) != ":memory:" and not url.startswith(("http://", "https://")):
        raise InvalidFieldError("url", 'must start with http:// or https://, or be ":memory:".')
    try:
        return QdrantClient(url, api_key=api_key, timeout=30, check_compatibility=False)
    except ValueError as error:
        raise InvalidFieldError("url", f"is no address: {error}.") from None
