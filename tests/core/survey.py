"""Reports of a rendered room's geometry, for a `Home`."""

import numpy as np

from benchmarks.perception import rendered_room as room
from loci_core.ingest.detections import Report, store_report
from loci_core.positions.survey import assign_tag
from loci_core.vision.view import View

CAMERA = room.Camera.aimed([1.5, 1.3, 1.7], [0.8, 1.0, 0], (1280, 960), 0.6)
CUP = (1.0, 0.8, 0.6)


def assign(home, **changes):
    return assign_tag(home.core.language, home.core.survey, room.ASSIGNMENT | changes)


def tag(camera=CAMERA, tag_id=0):
    corners = camera.pixels(room.Scene(camera, np.zeros(3)).tag_corners())
    return {"id": tag_id, "corners": corners.tolist()}


def cup(at=CUP, camera=CAMERA):
    box = room.Scene(camera, np.array(at)).cup_box() / np.tile(camera.size, 2)
    return {"label": "cup", "box": box.tolist(), "depth": float(camera.depth(np.array(at)))}


def report(camera=CAMERA, **changes):
    width, height = camera.size
    frame = {"width": width, "height": height, "focal_px": camera.focal_px, "units": "m"}
    return frame | {"tags": [tag(camera)], "detections": [cup(camera=camera)]} | changes


def send(home, body):
    home.wait(seconds=1)
    checked = Report(body, home.now_ms)
    return store_report(home.core.ingest, checked, View((), checked.sure_at))


def point(position):
    return position["left_m"], position["up_m"], position["in_m"]
