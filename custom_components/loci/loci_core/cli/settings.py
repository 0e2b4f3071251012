"""The settings file. What a flag or the environment gives beats what it says."""

import errno
import json
import reprlib
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

import platformdirs

from ..companion import Companion
from ..db import lock
from ..errors import BadInputError
from ..limits import MIB, SETTINGS_BYTES
from ..memory.notes.settings import RecallSettings
from ..perception.client import parse_address
from ..text import fuzzy

TOP_KEYS = ("store", "group", "vision")
_RETRIEVAL = (
    *("default_max_results", "recall_token_budget", "rrf_k"),
    *("dedup_threshold", "vector_cache_megabytes"),
)
TABLES = {
    "retrieval": _RETRIEVAL,
    "maintenance": tuple(
        each.name
        for each in fields(RecallSettings)
        if each.name not in (*_RETRIEVAL, "default_group")
    ),
}
_BACKSLASH_HINT = "Put a path with backslashes in 'single quotes'."


def default_file() -> Path:
    return platformdirs.user_config_path("loci", appauthor=False) / "config.toml"


def _default_store() -> Path:
    return platformdirs.user_data_path("loci", appauthor=False) / "memory.db"


@dataclass(frozen=True, slots=True)
class Settings:
    store: Path = field(default_factory=_default_store)
    vision: str | None = None
    recall: RecallSettings = field(default_factory=RecallSettings)
    file: Path | None = None
    """The file that was read, if any."""

    @property
    def group(self) -> str:
        return self.recall.default_group

    @contextmanager
    def open(self, *, to_read: bool = False) -> Iterator[Companion]:
        with (
            nullcontext() if to_read else lock.writing(self.store),
            Companion(self.store, recall=self.recall, pictures=self._pictures()) as companion,
        ):
            yield companion

    def _pictures(self) -> Path | None:
        """Return where Home Assistant keeps this store's pictures, which go when their rows do."""
        for store in (self.store.absolute(), self.store.resolve()):
            folder = store.parent.parent / ".cache" / "loci" / "pictures"
            if store.parts[-2:] == ("loci", "memory.db") and folder.is_dir():
                return folder
        return None

    def given(
        self, store: Path | None = None, group: str | None = None, vision: str | None = None
    ) -> "Settings":
        """Return these settings with whatever is given in place of their own."""
        if vision:
            parse_address(vision)
        return replace(
            self,
            store=store.expanduser() if store else self.store,
            vision=vision or self.vision,
            recall=self.recall if group is None else replace(self.recall, default_group=group),
        )


def read(named: Path | None) -> Settings:
    """Read the file that was named, which must exist, or else the usual one if it does."""
    file = named.expanduser() if named else default_file()
    settings = Settings()
    if not named and not file.exists():
        return settings
    for name, value in _parse(file).items():
        if name in TABLES and isinstance(value, dict):
            for key, number in value.items():
                with _blaming(file, f"{name}.{key}"):
                    _require_known(key, TABLES[name])
                    settings = replace(settings, recall=replace(settings.recall, **{key: number}))
        else:
            with _blaming(file, name):
                settings = _with_top_key(settings, file, name, value)
    return replace(settings, file=file)


def _parse(file: Path) -> dict[str, Any]:
    try:
        with file.open("rb") as stream:
            raw = stream.read(SETTINGS_BYTES + 1)
        if len(raw) > SETTINGS_BYTES:
            raise OSError(errno.EFBIG, f"it is over the limit of {SETTINGS_BYTES // MIB} MiB")
        # Windows editors add a byte-order mark, or save as UTF-16.
        return tomllib.loads(raw.decode(json.detect_encoding(raw)))
    except OSError as error:
        cause = f"cannot be read: {error.strerror}."
    except UnicodeError:
        cause = "is not text in UTF-8 or UTF-16. Save it as UTF-8."
    except (ValueError, RecursionError) as error:
        hint = f" {_BACKSLASH_HINT}" if b"\\" in raw else ""
        cause = f"is not TOML: {error}.{hint}"
    raise BadInputError("bad_settings", f"The settings file {file} {cause}")


def _with_top_key(settings: Settings, file: Path, key: str, value: object) -> Settings:
    if key in TABLES:
        raise ValueError(f"It must be a table, which starts with the line [{key}].")
    _require_known(key, (*TOP_KEYS, *TABLES))
    if not (isinstance(value, str) and value.strip()):
        raise ValueError(f"It must be text in quotes, not {reprlib.repr(value)}.")
    # In double quotes, "C:\temp\notes.db" is valid TOML for a tab and a new line.
    if any(character < " " for character in value):
        raise ValueError(f"{value!r} holds a control character. {_BACKSLASH_HINT}")
    if key == "store":
        return settings.given(store=file.parent / Path(value).expanduser())
    return settings.given(group=value) if key == "group" else settings.given(vision=value)


def _require_known(key: str, here: Iterable[str]) -> None:
    if key in (known := list(here)):
        return
    homes = {each: f"under [{table}]" for table, keys in TABLES.items() for each in keys}
    homes |= dict.fromkeys(TOP_KEYS, "at the top, before any table")
    if key in homes:
        raise ValueError(f"It belongs {homes[key]}.")
    near = fuzzy.closest(key.lower(), known, 1)
    remedy = f"Did you mean {near[0]}?" if near else f"The keys here are: {', '.join(known)}."
    raise ValueError(f"There is no such key. {remedy}")


@contextmanager
def _blaming(file: Path, key: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, RuntimeError) as error:  # The second is for the home of no such user.
        raise BadInputError("bad_settings", f"In {file}, {key!r}: {error}") from error
