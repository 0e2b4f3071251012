"""Home Assistants that differ only in what LOCI remembers, or in having no LOCI."""

import json
import secrets
import shutil
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import psutil

from harness import ha_folder
from harness.errors import HarnessError
from harness.ha_api import HaApi
from harness.home_assistant import Account, HomeAssistant
from harness.loci import Loci
from harness.process import wait_for
from loci_core.app import Companion
from loci_core.model import Person
from loci_core.privacy import Area, Audience, Floor, Principal
from loci_core.settings import Preferences

from . import inventory
from .inventory import ASKER, PARTNER

FOLLOWED = "laptop charger"
_LIGHT = """
template:
  - light:
      - name: Kitchen light
        unique_id: kitchen_light
        turn_on: []
        turn_off: []
"""
_AUTOMATIONS = """
- alias: Left
  triggers:
    - trigger: loci.left
      options: {thing: laptop charger, place: desk drawer}
  actions: []
- alias: Changed
  triggers:
    - trigger: loci.changed
      options: {area: [garage]}
  actions: []
"""


class Home:
    """A running Home Assistant with LOCI, as the asker and her pendant reach it."""

    def __init__(self, ha: HomeAssistant) -> None:
        self.ha, self.api, self.loci = ha, ha.api, Loci(ha)
        self.api.flow({"handler": "loci"}, {})
        wait_for(lambda: self.api.entries("loci")[0]["state"] == "loaded", "LOCI to load")
        self.loci.follow(FOLLOWED)
        self.pendant = self.loci.add_pendant("Pendant", ha_folder.ROOM_ENTITY)
        (ha.config_folder / "automations.yaml").write_text(_AUTOMATIONS)
        self.api.action("automation.reload")
        for name in ("left", "changed"):
            if self.api.get(f"/api/states/automation.{name}")["state"] != "on":
                raise ha.process.failure(f"The trigger loci.{name} was refused.")
        entities = self.api.entities(platform="loci")
        self.agent = next(each for each in entities if each.startswith("conversation."))

    def cpu_ms(self) -> float:
        pid = self.ha.process.pid
        if sys.platform != "linux":
            return float(sum(psutil.Process(pid).cpu_times()[:2])) * 1000
        # The clock that clock_getcpuclockid gives. psutil counts only in steps of 10 ms.
        return time.clock_gettime(~pid << 3 | 2) * 1000


class Street:
    """Furnishes one Home Assistant, and makes each home a copy of it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._account = Account(ASKER.lower())
        model = HomeAssistant(folder / "model", account=self._account)
        self._model = model.config_folder
        with (self._model / "configuration.yaml").open("a") as configuration:
            configuration.write(_LIGHT)
        with _running([model]):
            _furnish(model.api)

    @contextmanager
    def without_loci(self) -> Iterator[HaApi]:
        with _running([ha := self._copy("without")]):
            yield ha.api

    @contextmanager
    def homes(self, sizes: Sequence[int]) -> Iterator[list[Home]]:
        has = [self._copy(str(size)) for size in sizes]
        for ha, size in zip(has, sizes, strict=True):
            ha_folder.copy_integration(ha.config_folder)
            if size:
                self._fill(ha.config_folder / "loci/memory.db", size)
        with _running(has), ExitStack() as stack:
            homes = list(map(Home, has))
            for home in homes:
                stack.callback(home.pendant.http.close)
            yield homes

    def _copy(self, name: str) -> HomeAssistant:
        shutil.copytree(self._model, self._folder / name / "config")
        return HomeAssistant(self._folder / name, account=replace(self._account))

    def _fill(self, path: Path, size: int) -> None:
        """The areas and people must be Home Assistant's own, or LOCI takes them for new ones."""
        areas = self._stored("core.area_registry")["areas"]
        floors = [
            Floor(
                floor["floor_id"],
                floor["name"],
                area_ids=tuple(a["id"] for a in areas if a["floor_id"] == floor["floor_id"]),
                level=floor["level"],
            )
            for floor in self._stored("core.floor_registry")["floors"]
        ]
        persons = self._stored("person")["items"]
        people = (Person(p["name"], p["id"], callers=frozenset({p["user_id"]})) for p in persons)
        audiences = {p["name"]: Audience(caller=Principal(id=p["user_id"])) for p in persons}
        path.parent.mkdir()
        with Companion(path) as companion:
            companion.set_preferences(Preferences(people=frozenset(people)))
            companion.set_areas(
                (Area(a["id"], a["name"], created=a["created_at"]) for a in areas), floors
            )
            inventory.store(companion, inventory.items(size), audiences)

    def _stored(self, key: str) -> Any:
        return json.loads((self._model / ".storage" / key).read_text())["data"]


@contextmanager
def _running(has: Sequence[HomeAssistant]) -> Iterator[None]:
    with ExitStack() as stack:
        for ha in has:
            stack.callback(ha.stop)
            ha.start()
        yield


def _furnish(api: HaApi) -> None:
    api.add_areas(*inventory.AREAS)
    ids = {area["name"]: area["area_id"] for area in api.command("config/area_registry/list")}
    for level, (name, areas) in enumerate(inventory.FLOORS.items(), -1):
        floor_id = api.command("config/floor_registry/create", name=name, level=level)["floor_id"]
        for area in areas:
            api.command("config/area_registry/update", area_id=ids[area], floor_id=floor_id)
    light = "light.kitchen_light"
    api.command("config/entity_registry/update", entity_id=light, area_id=ids["Kitchen"])
    api.action("light.turn_on", entity_id=light)
    user = api.command("config/auth/create", name=PARTNER, group_ids=["system-users"])["user"]
    login = {"username": PARTNER.lower(), "password": secrets.token_urlsafe(9)}
    api.command("config/auth_provider/homeassistant/create", user_id=user["id"], **login)
    api.command("person/create", name=PARTNER, user_id=user["id"])
    if api.flow({"handler": "mcp_server"}, {})[-1]["type"] != "create_entry":
        raise HarnessError("The MCP server could not be set up.")
