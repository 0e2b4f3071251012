"""What the commands share: the settings file, common options, and opening the store."""

import errno
import json
import reprlib
import tomllib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field, fields, replace
from functools import wraps
from pathlib import Path
from typing import Any

import click
import platformdirs

from ..app import Companion
from ..db import COMPONENT, HOUSEHOLD, MIGRATIONS, Database, damaged, health, opening
from ..errors import BadInputError, StoreError
from ..limits import MIB, SETTINGS_BYTES
from ..notes import RecallSettings, known_group
from ..privacy import Audience
from ..storage import migrations as memory_schema
from ..text import fuzzy
from ..vision import parse_address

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
FILE = click.Path(dir_okay=False, path_type=Path)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")
# Read only from the command line, so that the environment or the settings cannot silently narrow a
# backup or choose what is deleted.
only_group_option = click.option("--group", help="Only the notes of this group.")
# `with_settings` passes these two to the command as part of its settings.
group_option = click.option(
    "--group",
    "given_group",
    envvar="LOCI_GROUP",
    show_envvar=True,
    help="The group of notes to work in, such as a project.",
)
vision_option = click.option(
    "--vision",
    "given_vision",
    envvar="LOCI_VISION",
    show_envvar=True,
    help="Use the vision service at this address; start none.",
)
# Everything that LOCI keeps in the file, in the order in which its tables are made.
COMPONENTS = {COMPONENT: MIGRATIONS, memory_schema.COMPONENT: memory_schema.MIGRATIONS}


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
            nullcontext() if to_read else opening.writing(self.store),
            Companion(self.store, recall=self.recall, pictures=self._pictures()) as companion,
        ):
            yield companion

    def _pictures(self) -> Path | None:
        """Return Home Assistant's picture folder for this store, so that forgetting clears it."""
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
    except (ValueError, RuntimeError) as error:  # RuntimeError: "~user" of an unknown user.
        raise BadInputError("bad_settings", f"In {file}, {key!r}: {error}") from error


def with_settings(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command --store and --config, and call it with its `settings`."""

    @wraps(command)
    def run(
        config: Path | None,
        store: Path | None,
        given_group: str | None = None,
        given_vision: str | None = None,
        **others: Any,
    ) -> None:
        command(settings=read(config).given(store, given_group, given_vision), **others)

    for name, about in {
        "config": "The settings file. By default it is in your user configuration folder.",
        "store": "The memory's SQLite file. By default it is in your user data folder.",
    }.items():
        variable = f"LOCI_{name.upper()}"
        click.option(f"--{name}", type=FILE, envvar=variable, show_envvar=True, help=about)(run)
    return run


def open_store(store: Path, *, to_read: bool = True) -> Database:
    if not store.exists():
        raise StoreError(f"There is no store at {store}. Name one with --store or $LOCI_STORE.")
    if store.is_file() and not store.stat().st_size:  # Opening would make a new store of it.
        raise damaged(store, "it is empty")
    return Database(store, COMPONENTS, allow_unknown=to_read)


def has_memory(database: Database) -> bool:
    """Tell whether the file has LOCI's tables. One made by the library has only world states."""
    return memory_schema.COMPONENT in database.versions()


def every_space(database: Database) -> Audience:
    return Audience(tuple(dict.fromkeys((HOUSEHOLD, *health.spaces(database)))))


def checked_group(database: Database, group: str) -> str:
    if not has_memory(database):
        raise BadInputError("unknown_group", f"{database.path} holds no notes.")
    with database.reading() as sql:
        return known_group(sql, group)


@contextmanager
def open_memory(
    settings: Settings, *, to_read: bool = False
) -> Iterator[tuple[Companion, Database]]:
    """Open the `Companion`, and also the database, for work that spans all spaces."""
    with (
        open_store(settings.store, to_read=False) as database,
        settings.open(to_read=to_read) as companion,
    ):
        yield companion, database
