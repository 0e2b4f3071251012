"""DETR in int8 against float, and any YOLO .onnx files named: speed, memory and accuracy.

    script/bench detector [YOLO.onnx ...]

Accuracy needs ../shared/photos/home. Each model runs in a process of its own.
"""

import argparse
import io
import multiprocessing
import statistics
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import psutil
from PIL import Image

from loci_vision import embedding, settings, verifier
from loci_vision.detectors import Detector, boxes, detr, yolo_onnx
from loci_vision.pipeline import Vision
from loci_vision.request import Request

from .perception import home_set

HOME = Path(__file__).resolve().parents[2] / "shared" / "photos" / "home"
THREADS = 2
LOWEST_CUTOFF = 0.05
CUTOFFS = {"detr": (0.5, 0.7, 0.8, 0.9, 0.95, 0.98, 0.99), "yolo": (0.1, 0.25, 0.4, 0.5, 0.6, 0.7)}

# The flat has none of these, so each report of one is a phantom.
ABSENT = {"refrigerator", "oven", "microwave", "toaster"}

Photos = list[list[boxes.Detection]]


@dataclass(frozen=True)
class Run:
    cpu_ms: float
    wall_ms: float
    resident_mb: float
    detections: Photos


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("yolo", nargs="*", help="YOLO .onnx files to measure too")
    names = ["fp32", "int8", *parser.parse_args().yolo]
    photos = home_set.read(HOME)
    files = [photo.path.read_bytes() for photo in photos] or [_drawn_frame()] * 20
    truth = [list(photo.things) for photo in photos]

    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, context, max_tasks_per_child=1) as pool:
        list(pool.map(_prepare, names))
        runs = dict(zip(names, pool.map(_measure, names, [files] * len(names)), strict=True))
        pool.submit(_prepare_stage).result()
        whole = pool.submit(_measure_stage, files).result()

    base = runs["fp32"]
    print(f"{len(files)} frames of 640x480, decoding included, medians on {THREADS} threads")
    for name, run in runs.items():
        print(
            f"{name}: {run.cpu_ms:.0f} ms CPU ({run.cpu_ms / base.cpu_ms:.2f} of fp32), "
            f"{run.wall_ms:.0f} ms wall ({run.wall_ms / base.wall_ms:.2f}), "
            f"{run.resident_mb:.0f} MB resident ({run.resident_mb / base.resident_mb:.2f})"
        )
    alone = runs["int8"]
    print(
        f"int8 with the review and appearances: {whole.cpu_ms:.0f} ms CPU "
        f"({whole.cpu_ms / alone.cpu_ms:.2f} of int8 alone), {whole.resident_mb:.0f} MB resident"
    )
    if not truth:
        print(f"Accuracy is left out: there are no photos in {HOME}.")
        return
    for name, run in runs.items():
        report_accuracy(name, run.detections, truth)


def report_accuracy(name: str, found: Photos, truth: Photos) -> None:
    labelled = {thing.label for photo in truth for thing in photo}
    mean = statistics.mean(_average_precision(label, found, truth) for label in labelled)
    print(f"\n{name}: mAP50 {mean:.3f} over {len(labelled)} labels. Labels named, by photo:")
    print("  cut-off  precision  recall  counted too many")
    for cutoff in CUTOFFS["detr" if name in ("fp32", "int8") else "yolo"]:
        claims = right = present = too_many = 0
        for detections, things in zip(found, truth, strict=True):
            seen = Counter(each.label for each in detections if each.confidence >= cutoff)
            there = Counter(thing.label for thing in things)
            claims += len(seen.keys() & (labelled | ABSENT))
            right += len(seen.keys() & there.keys())
            present += len(there)
            too_many += sum(seen[label] > count for label, count in there.items())
        print(
            f"  {cutoff:7.2f}  {right / max(claims, 1):9.2f}  {right / present:6.2f}"
            f"  {too_many / max(right, 1):16.2f}"
        )


def _load(name: str) -> Detector:
    if name in ("fp32", "int8"):
        defaults = settings.parse([])
        return detr.load(defaults.model, defaults.models_dir, THREADS, int8=name == "int8")
    return yolo_onnx.OnnxYolo(Path(name), THREADS)


def _prepare(name: str) -> None:
    _load(name)


def _load_stage() -> Vision:
    """All that the `detect` stage runs by default."""
    defaults, detector = settings.parse([]), _load("int8")
    loaded = verifier.load(detector, defaults.models_dir, THREADS)
    embedder = embedding.load(defaults.embedding_model, defaults.models_dir, THREADS)
    return Vision("onnx", detector, loaded, embedder)


def _prepare_stage() -> None:
    _load_stage()


def _measure_stage(files: list[bytes]) -> Run:
    return _run(_load_stage(), files)


def _measure(name: str, files: list[bytes]) -> Run:
    vision = Vision("onnx", _load(name))
    vision.detector.cutoffs = boxes.Cutoffs(LOWEST_CUTOFF, 1.0)
    return _run(vision, files)


def _run(vision: Vision, files: list[bytes]) -> Run:
    process = psutil.Process()
    cpu, wall, resident, detections = [], [], [], []
    for file in files:
        started = time.process_time()
        view = vision.look(file, Request())
        cpu.append((time.process_time() - started) * 1000)
        wall.append(view.elapsed_ms)
        resident.append(process.memory_info().rss / 1e6)
        detections.append(view.detections)
    return Run(statistics.median(cpu), statistics.median(wall), max(resident), detections)


def _drawn_frame() -> bytes:
    file = io.BytesIO()
    Image.radial_gradient("L").resize((640, 480)).convert("RGB").save(file, "JPEG")
    return file.getvalue()


def _average_precision(label: str, found: Photos, truth: Photos) -> float:
    """Pascal VOC's: the area under the precision envelope, a match being half the union."""
    unmatched = [[thing.box for thing in photo if thing.label == label] for photo in truth]
    total = sum(map(len, unmatched))
    claims = [
        (each.confidence, each.box, index)
        for index, photo in enumerate(found)
        for each in photo
        if each.label == label
    ]
    hits = np.zeros(len(claims))
    for rank, (_, box, index) in enumerate(sorted(claims, reverse=True)):
        overlap, _ = boxes.overlaps(np.array(box), np.array(unmatched[index]).reshape(-1, 4))
        if overlap.max(initial=0) >= 0.5:
            hits[rank] = 1
            del unmatched[index][overlap.argmax()]
    precision = hits.cumsum() / np.arange(1, len(hits) + 1)
    return float((np.maximum.accumulate(precision[::-1])[::-1] * hits).sum() / total)


if __name__ == "__main__":
    main()
