"""The action that lists changes, and the options for noticing."""

from datetime import timedelta

from homeassistant.util import dt as dt_util

from custom_components.loci.loci_core.model import Occasion, Position, Source, SourceKind
from custom_components.loci.loci_core.vision.view import Box, Detection, View


async def measure(user, in_m, minutes_ago):
    core = user.entry.runtime_data.companion
    cup = Detection("cup", 0.99, Box(0.3, 0.5, 0.4, 0.6), position=Position(in_m, 0, 1, 0.1, 1))
    at_ms, place = core.clock() - minutes_ago * 60_000, core.language.places.given("kitchen")[0]
    occasion = Occasion(Source(SourceKind.DETECTOR, "depth"), at_ms, place)
    await user.hass.async_add_executor_job(core.ingest.see, View((cup,), 0.9), occasion)


async def test_changes_are_listed_by_place_and_time(user):
    assert await user.call("changes") == {"changes": []}
    await measure(user, 1, minutes_ago=30)
    await measure(user, 3, minutes_ago=20)
    [change] = (await user.call("changes", place="the Kitchen"))["changes"]
    assert (change["kind"], change["thing"], change["distance_m"]) == ("moved", "cup", 2)
    assert change["place"].lower() == "kitchen"
    assert change["speech"] == "Your cup has moved about 2 metres in the kitchen."
    assert 0 <= change["novelty"] <= 1
    at = dt_util.parse_datetime(change["at"])
    assert await user.call("changes", since=change["at"]) == {"changes": [change]}
    assert await user.call("changes", since=at + timedelta(seconds=1)) == {"changes": []}
    assert await user.call("changes", place="hall") == {"changes": []}


async def test_the_options_reach_the_core(user):
    await user.choose(sensitivity="low", cool_down_s=30)
    preferences = user.entry.runtime_data.companion.language.preferences
    assert (preferences.sensitivity, preferences.cool_down_s) == ("low", 30)
