"""Keeps commands from writing to a store behind the back of the host that has it open.

The system lets the lock go when its process ends, so a crash leaves none behind.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from ..errors import StoreError
from .errors import BusyStoreError
from .opening import cannot_open

if sys.platform != "win32":  # Home Assistant does not run there.
    import fcntl


class HostedStoreError(BusyStoreError):
    """Home Assistant has the store open."""


def hold_as_host(store: Path) -> BinaryIO:
    """Keep every command that writes out, until the file that this returns is closed."""
    refusal = BusyStoreError(
        f"A `loci` command, or another Home Assistant, is writing to {store}. Stop it."
    )
    return _locked(store, refusal, as_host=True)


@contextmanager
def writing(store: Path) -> Iterator[None]:
    """Keep a host out meanwhile, or refuse if there is one. Other commands may write too."""
    if not _file_of(store).exists():  # No host has ever opened it.
        yield
        return
    refusal = HostedStoreError(
        f"Home Assistant has {store} open, and would not notice a change, so nothing was done."
        " Use LOCI's card or actions there, or first disable LOCI under Devices & services."
        " Commands that only read, such as search, stats and export, work meanwhile."
    )
    with _locked(store, refusal, as_host=False):
        yield


def _locked(store: Path, refusal: StoreError, *, as_host: bool) -> BinaryIO:
    path = _file_of(store)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        file = path.open("ab") if as_host else path.open("rb")
        try:
            if sys.platform != "win32":
                # Unlike SQLite's own locks, this kind outlasts a backup's reading of the file.
                fcntl.flock(file, (fcntl.LOCK_EX if as_host else fcntl.LOCK_SH) | fcntl.LOCK_NB)
        except OSError:
            file.close()
            raise
    except BlockingIOError:
        raise refusal from None
    except OSError as error:
        raise cannot_open(store, error) from error
    return file


def _file_of(store: Path) -> Path:
    return Path(f"{store.resolve()}-lock")
