"""An ImageNet classifier that checks one box. It was trained on other photos than DETR."""

import logging
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from PIL import Image

from .. import runtime
from ..common import models
from ..detectors.boxes import Array, Box, crop, widened
from ..images import imagenet_input

MODEL = "timm/resnet50.a1_in1k"
WEIGHTS = "model.safetensors"

# Raise this when the graph changes, so that every host prepares its model again.
_GRAPH_VERSION = 1

# Half the work of the 224 pixels that it was trained at. Most boxes are smaller anyway.
_SIDE = 160
_MARGIN = 0.1
# Softens the softmax, so that coming second to a similar class still gives some support.
_TEMPERATURE = 2

_LOGGER = logging.getLogger(__name__)

# The ImageNet classes that support each COCO label. Some labels have none, such as fork, scissors
# and suitcase.
IMAGENET_CLASSES: Mapping[str, tuple[int, ...]] = {
    "bicycle": (444, 671, 870),  # tandem, mountain bike, tricycle
    "car": (436, 468, 511, 609, 627, 656, 717, 734, 751, 817),  # beach wagon to sports car
    "motorcycle": (665, 670),  # moped, motor scooter
    "airplane": (404, 895),  # airliner, warplane
    "bus": (654, 779, 874),  # minibus, school bus, trolleybus
    "train": (466, 547, 565, 705, 820, 829),  # bullet train to streetcar
    "truck": (555, 569, 675, 717, 864, 867),  # fire engine to trailer truck
    "boat": (472, 484, 510, 554, 576, 625, 628, 780, 814, 871, 914),  # canoe to yawl
    "traffic light": (920,),
    "stop sign": (919,),  # street sign
    "parking meter": (704,),
    "bench": (703,),  # park bench
    "bird": (*range(7, 25), *range(80, 101), *range(127, 147)),
    "cat": tuple(range(281, 286)),
    "dog": tuple(range(151, 269)),
    "horse": (339, 603),  # sorrel, horse cart
    "sheep": (348, 349),  # ram, bighorn
    "cow": (345, 346, 690),  # ox, water buffalo, oxcart
    "elephant": (101, 385, 386),
    "bear": tuple(range(294, 298)),
    "zebra": (340,),
    "backpack": (414, 636),  # backpack, mailbag
    "umbrella": (879,),
    "handbag": (636, 748),  # mailbag, purse
    "tie": (457, 906),  # bow tie, Windsor tie
    "skis": (795,),
    "sports ball": (429, 430, 522, 574, 722, 768, 805, 852, 890),  # baseball to volleyball
    "tennis racket": (752,),
    "bottle": (440, 631, 711, 720, 737, 804, 898, 899, 907),  # beer bottle to wine bottle
    "wine glass": (572, 966),  # goblet, red wine
    "cup": (441, 504, 647, 967, 968),  # beer glass, coffee mug, measuring cup, espresso, cup
    "knife": (499, 623),  # cleaver, letter opener
    "spoon": (618, 910),  # ladle, wooden spoon
    "bowl": (659, 666, 809, 925),  # mixing bowl, mortar, soup bowl, consomme
    "banana": (954,),
    "apple": (948,),  # Granny Smith
    "sandwich": (931, 933),  # bagel, cheeseburger
    "orange": (950,),
    "broccoli": (937,),
    "hot dog": (934,),
    "pizza": (963,),
    "donut": (931,),  # bagel
    "chair": (423, 532, 559, 765, 857),  # barber, dining table, folding, rocking, throne
    "couch": (831,),  # studio couch
    "potted plant": (580, 738, 883),  # greenhouse, flowerpot, vase
    "bed": (520, 564, 750),  # crib, four-poster, quilt
    "dining table": (526, 532),  # desk, dining table
    "toilet": (861,),  # toilet seat
    "tv": (527, 548, 598, 664, 782, 851),  # desktop computer to television
    "laptop": (620, 681),  # laptop, notebook
    "mouse": (673,),
    "remote": (761,),
    "keyboard": (508, 810, 878),  # computer keyboard, space bar, typewriter keyboard
    "cell phone": (487, 590, 605),  # cellular telephone, hand-held computer, iPod
    "microwave": (651,),
    "oven": (544, 766, 827),  # Dutch oven, rotisserie, stove
    "toaster": (859,),
    "sink": (876, 896),  # tub, washbasin
    "refrigerator": (760,),
    "book": (446, 453, 454, 624, 917, 921),  # binder, bookcase to book jacket
    "clock": (409, 530, 892),  # analog, digital and wall clock
    "vase": (725, 738, 883),  # pitcher, flowerpot, vase
    "teddy bear": (850,),
    "hair drier": (589,),  # hand blower
}


class Classifier:
    def __init__(self, path: Path, threads: int) -> None:
        self._session = runtime.open_session(path, threads)

    def support(self, image: Image.Image, box: Box, label: str) -> float:
        """The log-probability that the box shows one of the label's `IMAGENET_CLASSES`."""
        softened = self.logits(crop(image, widened(box, _MARGIN))) / _TEMPERATURE
        total = np.logaddexp.reduce
        return float(total(softened[list(IMAGENET_CLASSES[label])]) - total(softened))

    def logits(self, image: Image.Image) -> Array:
        return np.asarray(self._session.run(None, {"pixels": _pixels(image)})[0][0])


def load(models_dir: Path, threads: int, int8: bool = True) -> Classifier:
    stem = MODEL.replace("/", "--")
    path = models_dir / f"{stem}.v{_GRAPH_VERSION}.{'int8' if int8 else 'fp32'}.onnx"

    def make(scratch: Path) -> bytes:
        from ..graphs import classifier as graph

        _LOGGER.info("Preparing %s in %s. This happens once.", MODEL, models_dir)
        weights = models.download(MODEL, WEIGHTS, into=scratch, flag="--model")
        return graph.convert(weights, _pixels, threads, int8)

    return runtime.load_prepared(path, lambda file: Classifier(file, threads), make)


def _pixels(image: Image.Image) -> Array:
    square = image.resize((_SIDE, _SIDE), Image.Resampling.BICUBIC, reducing_gap=2)
    return imagenet_input(square)
