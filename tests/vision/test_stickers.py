"""A sticker, through the real text reader, to a sighting. The benchmark uses the real sheet."""

from dataclasses import asdict

from PIL import Image

from benchmarks.objects.stickers import photographed
from benchmarks.perception.printed import label
from loci_core.vision.view import View, parse_text
from loci_vision import text
from tests.core.home import PENDANT, Home
from tests.core.observing import VALVE, observe


def test_a_sticker_seen_in_passing_finds_its_thing():
    home = Home()
    with home.core:
        observe(home.core.objects(), VALVE, visible_tag_code="K94B")
        home.wait(days=1)
        sticker = label(["K94B"], 110, (80, 70), on=Image.new("RGB", (450, 280), "white"))
        read = text.load(1).read(photographed(sticker, 200, seed=1), gated=True)
        view = View((), 0.9, text=parse_text(asdict(read)))
        look = home.core.ingest.see(view, home.occasion("shed", PENDANT))
        assert [(thing.name, thing.certainty) for thing in look.things] == [("valve", "sure")]
        assert home.find("valve")["place"] == "shed"
