"""Records the checkout as a release: `.dev/core/bin/python -m tests.releases.make`.

A real Home Assistant with real vision stores some of everything. Its files are kept, with its
answers to the questions below and the public names, for every later release to be held to.
"""

import asyncio
import json
import sqlite3
import subprocess
import tempfile
import tomllib
from contextlib import closing
from pathlib import Path

import numpy as np

from benchmarks.perception import printed, rendered_room
from harness import ha_folder
from harness.addons import Addon
from harness.ha_api import json_of
from harness.home import running_home
from harness.home_assistant import HomeAssistant
from harness.paths import ROOT, python_of
from harness.process import child_environment, wait_for
from loci_core import LocalLociClient, WorldState
from loci_core.app import Companion
from loci_core.storage.store import HostMode
from tests.assistants import FILTER, LESSON, over_http
from tests.core import survey
from tests.core.commands import Terminal
from tests.core.home import PENDANT, seen
from tests.core.positions import test_door_tags
from tests.core.watched import Watched, cup
from tests.releases import drawings
from tests.releases.release import Release
from tests.releases.replay import tool_answers
from tests.releases.surface import surface
from tests.system.support import TIME_ZONE, now_ms

THINGS = "passport cup book bottle badge diary ibuprofen scarf wallet drill"
ACTIONS = [
    *(("find", {"thing": thing}) for thing in THINGS.split()),
    ("changes", {"since": "2026-01-01T00:00:00+00:00"}),
    ("list_tags", {}),
    ("recall", {"query": "stopcock"}),
    ("ask", {"text": "where is my passport"}),
]
TOOL_CALLS = [
    ("find", {"thing": "diary"}),
    ("ask", {"visible_tag_code": "K94B"}),
    ("recall", {"query": "Fenwick"}),
    ("recall", {"query": "bins"}),
    ("recall", {"query": "tablet with water"}),
    ("recall", {"vector": [1, 0, 0]}),
    ("trajectory", {"thing": "book"}),
]


def survive_damage(store):
    """A store that was mended, with nothing lost."""
    Companion(store).close()
    host_mode = HostMode(store.with_name("orders.json"), damaged=True)
    Companion(store, host_mode=host_mode).close()


def live_for_weeks(store):
    """What takes a moving clock: changes, ageing, and corrections of what a detector said."""
    home = Watched(store)
    with home.core:
        for present in (True, False):
            found = [cup()] * present
            home.look(drawings.room(1, cup=present), *found, times=8, place="shed")
        for _ in range(3):
            home.wait(minutes=20)
            home.watch("study", seen("book"))
        home.show(seen("refrigerator", look="door"), place="shed")
        for sentence in ("where is the fridge", "that's not a fridge", "speak slower"):
            home.ask(sentence, pendant_id=PENDANT.id)
        home.show(seen("bottle", look="bottle"), place="cellar")
        home.wait(days=10)
        while home.core.tidy_up():
            pass
        survey.assign(home)
        home.core.survey.calibrating.start()
        for offset in [(0.25, 0, 0.4), (-0.25, 0, 0.4), (0, 0.25, 0.4), (0, -0.25, 0.4)]:
            home.core.survey.place_of(
                test_door_tags.view(test_door_tags.seen(offset, focal=0.7)), PENDANT
            )


async def learn_through_mcp(home):
    home.api.flow({"handler": "mcp_server"}, {})
    async with over_http(f"{home.ha.url}/api/mcp/assist", home.api.token, "loci__") as assistant:
        call = assistant.call
        object_id = (await call("observe", **FILTER))["object_id"]
        await call("commit", object_id=object_id, save=True, **LESSON)
        plumber = await call("remember", content="Fenwick is the plumber", type="entity")
        firm = await call("remember", content="Acme mends boilers", type="entity")
        await call("relate", subject_id=plumber["id"], predicate="works for", object_id=firm["id"])
        old = await call("remember", content="The bins go out on Monday", group="chores")
        await call("remember", content="The bins go out on Friday", supersedes=old["id"])
        await call("remember", content="Bleed the radiators, top floor first", type="procedural")
        await call("remember", content="The boiler was serviced", type="episodic", group="chores")
        await call("remember", vector=[1, 0, 0], x=0.1, y=0.2, z=0.3, scene_id="robot")


def live_today(home, folder):
    api, loci = home.api, home.loci
    api.add_areas("Bathroom")
    options = {"private_areas": ["bathroom"], "cool_down_s": 120}
    api.flow({"handler": loci.entry_id}, options, kind="options/flow")
    loci.subentry_flow(
        "space", {"name": "Care", "members": [api.command("auth/current_user")["id"]]}
    )
    pendant = loci.add_pendant("Pendant", ha_folder.ROOM_ENTITY)
    loci.follow("Passport")
    loci.subentry_flow("place", {"place": "shed"})
    (folder / "bench.jpg").write_bytes(drawings.room(2))
    api.flow({"handler": "local_file"}, {"file_path": str(folder / "bench.jpg")})
    wait_for(lambda: api.http.get("/api/states/camera.bench").is_success, "the camera")
    loci.subentry_flow(
        "camera", {"entity_id": "camera.bench", "place": "Garage", "interval_s": 600}
    )

    for background, turn in (("white", 0), ("slategrey", 20)):
        json_of(loci.send_photo(drawings.badge(background, turn=turn), teach_thing="badge"))
    json_of(loci.send_photo(drawings.room(3), teach_place="Living Room"))
    label = printed.label(["Ibuprofen 200 mg", "Take one tablet with water"])
    json_of(loci.send_photo(printed.jpeg(label), place="Bedroom"))
    scene = rendered_room.Scene(survey.CAMERA, np.array(survey.CUP))
    api.post("/api/loci/v1/detections", rendered_room.depth_report(scene, np.random.default_rng(0)))
    json_of(pendant.send(drawings.room(4), pendant.backlog_headers(now_ms())))
    json_of(pendant.send(drawings.room(5)))
    loci.wait_until_idle()

    for thing, place in [("passport", "safe"), ("passport", "desk drawer"), ("scarf", "porch")]:
        loci.put(thing, place)
    api.action("loci.put", thing="diary", place="wardrobe", space="Care")
    api.action("loci.remember", text="The stopcock is under the sink", place="Kitchen")
    api.action("loci.forget", thing="scarf")
    api.action("loci.put", thing="drill", place="shed")
    api.action("loci.ask", response=True, text="I lent the drill to Anna")
    link = api.action("loci.print_stickers", response=True)["url"]
    api.http.get(link).raise_for_status()
    api.action("switch.turn_on", entity_id=loci.entity_of("Pendant", "switch"))
    asyncio.run(learn_through_mcp(home))
    return pendant.token


def settings_in(config_folder):
    def stored(name, key):
        return json.loads((config_folder / f".storage/core.{name}").read_text())["data"][key]

    [entry] = (each for each in stored("config_entries", "entries") if each["domain"] == "loci")
    entities = stored("entity_registry", "entities")
    return {
        "entry": entry,
        "areas": [area["name"] for area in stored("area_registry", "areas")],
        "entities": {e["entity_id"]: e["unique_id"] for e in entities if e["platform"] == "loci"},
    }


def refuse_empty_tables(store):
    with closing(sqlite3.connect(store)) as sql:
        tables = [row[1] for row in sql.execute("PRAGMA table_list") if row[2] == "table"]
        empty = [name for name in tables if not sql.execute(f"SELECT 1 FROM {name}").fetchone()]
    if empty := [name for name in empty if not name.startswith("sqlite_")]:
        raise SystemExit(f"Nothing was stored in {empty}. Extend tests/releases/make.py.")


def record(release, folder):
    ha = HomeAssistant(folder, time_zone=TIME_ZONE)
    ha_folder.copy_integration(ha.config_folder)
    store = ha.config_folder / "loci/memory.db"
    survive_damage(store)
    live_for_weeks(store)
    with running_home(ha, Addon("vision", folder)) as home:
        token = live_today(home, folder)
        home.restart()
        answers = [home.api.action(f"loci.{name}", response=True, **x) for name, x in ACTIONS]
    settings = settings_in(ha.config_folder) | {"time_zone": TIME_ZONE, "pendant_token": token}

    with LocalLociClient(3, path=store, collection="robot") as library:
        library.insert(WorldState(0.1, 0.2, 0.3, now_ms(), [1, 0, 0], "mug", metadata={"a": 1}))
    loci = Terminal(folder)
    loci.env["LOCI_STORE"] = str(store)
    loci("space", "create", "Workshop")
    loci("compact")
    refuse_empty_tables(store)
    loci("export", folder / "export.jsonl")
    loci("export", folder / "notes.jsonl", "--group", "chores")

    release.folder.mkdir()
    for file in (store, folder / "export.jsonl", folder / "notes.jsonl"):
        release.pack(file)
    (release.folder / "badge.jpg").write_bytes(drawings.badge("tan", 160, -10))
    at_ms = now_ms()
    care = [s["subentry_id"] for s in settings["entry"]["subentries"] if s["title"] == "Care"]
    spaces = ["household", *care]
    results = asyncio.run(tool_answers(store, at_ms, spaces, TOOL_CALLS))
    release.write("home", settings | {"at_ms": at_ms, "spaces": spaces})
    release.write("actions", [[*call, got] for call, got in zip(ACTIONS, answers, strict=True)])
    release.write("tools", [[*call, got] for call, got in zip(TOOL_CALLS, results, strict=True)])
    release.write("surface", surface())
    command = [python_of("glue"), "-m", "tests.releases.ha_surface"]
    release.write(
        "ha_surface",
        json.loads(subprocess.check_output(command, cwd=ROOT, env=child_environment())),
    )


if __name__ == "__main__":
    release = Release(tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"])
    if release.folder.exists():
        raise SystemExit(f"{release} is recorded, and must stay as it is. Raise the version.")
    with tempfile.TemporaryDirectory() as scratch:
        record(release, Path(scratch))
