import numpy as np
import pypdfium2
import pytest

from benchmarks.perception import rendered_room as room
from harness.ha_api import http_client


def test_from_the_printed_sheet_to_a_distance_in_an_answer(home):
    link = home.api.action("loci.print_tags", response=True, count=2)["url"]
    with http_client(home.api.url) as browser:
        assert len(pypdfium2.PdfDocument(browser.get(link).content)) == 2
    home.api.action("loci.assign_tag", **room.ASSIGNMENT)

    rng = np.random.default_rng(0)
    camera = room.Camera.aimed([1.5, 1.3, 1.8], [0.8, 1.0, 0], (1280, 960), 0.75)
    scene = room.Scene(camera, np.array([1.0, 0.8, 1.0]))
    look = home.loci.send_photo(room.render(scene, rng)).json()
    assert (look["place"], [tag["id"] for tag in look["tags"]]) == ("Kitchen", [0])

    stored = home.api.post("/api/loci/v1/detections", room.depth_report(scene, rng))
    position = stored["things"][0]["position"]
    measured = [position[name] for name in ("left_m", "up_m", "in_m")]
    assert measured == pytest.approx(scene.cup, abs=0.1)
    answer = home.api.ask("Where is my cup?")
    assert "kitchen, about 1 m in, 1 m left" in answer
    details = home.loci.find("cup")["details"]
    assert "about 1 m in and 1 m to your left from the door, at table height" in details
