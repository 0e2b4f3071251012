import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from harness.addons import Addon
from harness.ha_folder import ROOM_ENTITY
from harness.home_assistant import NEWEST, OLDEST
from harness.loci import Pendant
from harness.process import wait_for
from tests.assistants import SPACE, over_http, resume_elsewhere
from tests.system.support import CUP, TIME_ZONE, checked_home, installed_ha, new_member, show_live

RESTARTED = " That was before I restarted."


def without_age(speech):
    return re.sub(r"just now|(a minute|\d+ minutes) ago", "a while ago", speech)


@pytest.fixture(
    scope="module", params=[(NEWEST, "2026.12."), (OLDEST, "2026.10.")], ids=["newest", "oldest"]
)
def home(request, tmp_path_factory, repository):
    (environment, release), folder = request.param, tmp_path_factory.mktemp("home")
    ha = installed_ha(folder, repository, environment=environment)
    with checked_home(ha, Addon("vision", folder)) as home:
        assert home.api.get("/api/config")["version"].startswith(release)
        yield home


def test_a_frame_is_answered_for_before_and_after_a_restart(home):
    home.loci.follow("Cup")
    pendant = home.loci.add_pendant("Pendant", ROOM_ENTITY)
    assert re.fullmatch(r"I have not seen (a|your) cup\.", home.api.ask("Where is my cup?"))

    home.enter("Kitchen")
    show_live(home, pendant, CUP)
    assert "cup" in show_live(home, pendant, CUP)["labels"]
    home.loci.put("passport", "desk drawer")

    found = home.loci.find("mug")
    seen = datetime.fromisoformat(found["last_seen"]).astimezone(ZoneInfo(TIME_ZONE))
    assert abs(datetime.now(seen.tzinfo) - seen) < timedelta(minutes=1)
    assert (found["status"], found["thing"], found["certainty"]) == ("found", "cup", "sure")
    answer = home.api.ask("Where is my cup?")
    assert answer.startswith("In the kitchen, ")
    assert found["details"].endswith(f"at {seen.strftime('%I:%M %p').lstrip('0')}.")
    assert without_age(found["speech"]).lower() == f"your cup: {without_age(answer).lower()}"

    home.restart()

    assert without_age(home.api.ask("Where is my cup?")) == without_age(answer)
    details = home.loci.find("cup")["details"]
    assert without_age(details) == without_age(found["details"]) + RESTARTED
    assert home.loci.find("cup")["last_seen"] == found["last_seen"]
    assert "In the desk drawer" in home.api.ask("Where is my passport?")
    sensor = home.api.get("/api/states/sensor.cup_last_seen")
    assert sensor["attributes"]["place"] == "Kitchen"
    assert abs(datetime.fromisoformat(sensor["state"]) - seen) < timedelta(seconds=1)

    home.enter("Bedroom")
    same_pendant = Pendant(home.ha.url, pendant.token)
    for _ in range(2):
        show_live(home, same_pendant, CUP)
    assert home.loci.find("cup")["place"] == "Bedroom"
    wait_for(
        lambda: (
            home.api.get("/api/states/sensor.cup_last_seen")["attributes"]["place"] == "Bedroom"
        ),
        "the sensor to follow the cup",
    )


async def test_a_second_mcp_client_resumes_and_a_stranger_gets_nothing(home):
    home.api.flow({"handler": "mcp_server"}, {})
    owner = home.api.command("auth/current_user")["id"]
    (carer, carers), (lodger, lodgers) = new_member(home, "carer"), new_member(home, "lodger")
    home.loci.subentry_flow("space", {"name": SPACE, "members": [owner, carer]})
    home.loci.subentry_flow("space", {"name": "Annexe", "members": [lodger]})
    url = f"{home.ha.url}/api/mcp"
    await resume_elsewhere(
        over_http(f"{url}/assist", home.api.token, "loci__"),
        over_http(f"{url}/assist", carers, "loci__"),
        over_http(f"{url}/assist", lodgers, "loci__"),
    )
    async with over_http(url, home.api.token, "loci__") as assistant:
        found = await assistant.call("recall", query="who mends the pipes")
        assert (found["search"], found["results"][0]["content"]) == (
            "hybrid",
            "Fenwick is the plumber",
        )
