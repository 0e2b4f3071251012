"""Pictures of our own, since a store keeps parts of what it is shown."""

import random

from PIL import Image, ImageDraw

from harness.samples import encode
from tests.core.watched import HERE, box_at


def _patchwork(size, seed, pieces, piece_px):
    picture, chance = Image.new("RGB", size, "tan"), random.Random(seed)
    draw = ImageDraw.Draw(picture)
    for _ in range(pieces):
        x, y = (chance.randrange(side) for side in size)
        shape = chance.choice((draw.rectangle, draw.ellipse))
        shape((x, y, x + piece_px, y + piece_px * 0.7), tuple(chance.choices(range(40, 240), k=3)))
    return picture


def room(seed, *, cup=False):
    picture = _patchwork((640, 480), seed, 160, 70)
    if cup:
        box = [edge * side for edge, side in zip(box_at(HERE), picture.size * 2, strict=True)]
        ImageDraw.Draw(picture).ellipse(box, "black", "white", 6)
    return encode(picture, quality=60)


def badge(background, width=260, turn=0):
    face = _patchwork((260, 260), 7, 60, 50).convert("RGBA")
    ImageDraw.Draw(face).ellipse((0, 0, 259, 259), outline="navy", width=18)
    outline = Image.new("L", face.size)
    ImageDraw.Draw(outline).ellipse((0, 0, 259, 259), 255)
    face.putalpha(outline)
    face, scene = face.resize((width, width)).rotate(turn), Image.new("RGB", (640, 480), background)
    scene.paste(face, (320 - width // 2, 240 - width // 2), face)
    return encode(scene)
