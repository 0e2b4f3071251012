import json
import re
import secrets
import shutil
import sqlite3
import time
from contextlib import closing, contextmanager

import pytest

from harness import ha_log, release, samples
from harness.home import running_home
from harness.home_assistant import HomeAssistant, log_in
from harness.paths import DEV, ROOT

# Half an hour off any likely host's, so that a time in the wrong zone shows.
TIME_ZONE = "Asia/Kolkata"
UV = shutil.which("uv") or DEV / "uv/bin/uv"
CUT_SHORT = "truncated|cut short"
CUP = samples.frame_of(samples.COFFEE)
CAT = samples.frame_of(samples.CAT)
MOTORCYCLE = samples.frame_of(samples.MOTORCYCLE)


def now_ms():
    return int(time.time() * 1000)


def shared(name):
    path = ROOT.parent / "shared" / name
    if not path.exists():
        pytest.skip(f"../shared/{name} is not beside the checkout")
    return path


def utterances():
    return list(map(json.loads, shared("utterances.jsonl").read_text("utf-8").splitlines()))


def installed_ha(folder, repository, **options):
    ha = HomeAssistant(folder, time_zone=TIME_ZONE, **options)
    release.install_like_hacs(repository, ha.config_folder)
    return ha


def complaints(ha, expected=None):
    found = ha_log.complaints(ha.log.read_text(errors="replace"), ha.config_folder)
    return [record for record in found if not (expected and re.search(expected, record))]


@contextmanager
def checked_home(ha, vision, expected=None, speech=None):
    """A home whose log, from start to stop, must hold nothing against LOCI."""
    with running_home(ha, vision, speech) as home:
        yield home
    found = complaints(ha, expected)
    assert not found, "\n".join(found)
    assert ha.process.exit_code == 0


def show_live(home, pendant, frame):
    reply = pendant.send(frame)
    assert reply.status_code == 202, reply.text
    home.loci.wait_until_idle()
    return reply.json()


def stored(home):
    """Everything that LOCI remembers.

    That leaves out its list of pendants, which it writes a moment after one is added, and the note
    that the newest picture was unreadable, which "read this" needs even of a refused one.
    """
    [store] = [
        path
        for path in (home.ha.config_folder / "loci").iterdir()
        if path.suffix in (".db", ".sqlite", ".sqlite3")
    ]
    with closing(sqlite3.connect(f"{store.as_uri()}?mode=ro", uri=True)) as database:
        upkeep = re.compile(r"INSERT INTO .*(host_settings.*'(sources|spaces_of_)|last_shown)")
        return [line for line in database.iterdump() if not upkeep.match(line[:60])]


def new_member(home, name, group="system-users"):
    """Add a user who is no administrator, and return their id and token."""
    user = home.api.command("config/auth/create", name=name, group_ids=[group])["user"]
    login = {"username": name, "password": secrets.token_urlsafe(9)}
    home.api.command("config/auth_provider/homeassistant/create", user_id=user["id"], **login)
    return user["id"], log_in(home.ha.url, **login)


def assert_refused(reply, status, code, cause):
    assert reply.status_code == status, reply.text
    assert reply.headers["Content-Type"].startswith("application/json")
    assert reply.json()["error"] == code
    assert re.search(cause, reply.json()["message"])
