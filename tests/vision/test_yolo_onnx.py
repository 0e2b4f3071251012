import numpy as np
import onnx
import pytest
from PIL import Image

from loci_vision import engines, settings
from loci_vision.common.errors import StartupError
from loci_vision.detectors.boxes import Detection
from loci_vision.graphs.builder import Graph
from tests.vision.support import assert_same_things, write_cup_model, write_fixed_model

NAMES = "{0: 'cup', 1: 'sofa', 2: 'person'}"
FRAME = Image.new("RGB", (640, 480))

# A couch, its duplicate and a weak cup, in a 640x640 input with 80 rows of padding above.
COUCH = Detection("couch", 0.72, (0.25, 0.25, 0.75, 0.5))
V8 = [(320, 260, 320, 120, 0, 0.72, 0), (322, 262, 320, 120, 0, 0.5, 0), (50, 99, 9, 9, 0.2, 0, 0)]
V5 = [(320, 260, 320, 120, 0.8, 0.1, 0.9, 0), (50, 99, 9, 9, 0.2, 1, 0, 0)]
END_TO_END = [(160, 200, 480, 320, 0.72, 1), (162, 202, 482, 322, 0.5, 1), (0, 0, 0, 0, 0, 0)]
MASKS = np.zeros((1, 32, 4, 4))


def table(rows, extra=0):
    return np.pad(np.array(rows, float), ((0, 0), (0, extra)), constant_values=7)[None]


def v8(rows=V8, extra=0):
    return table(rows, extra).transpose(0, 2, 1)


def load(path):
    return engines.load_vision(settings.parse(["--detector-only", "--model", str(path)])).detector


@pytest.fixture
def path(tmp_path):
    return tmp_path / "yolo.onnx"


@pytest.mark.parametrize(
    ("outputs", "metadata"),
    [
        pytest.param([v8()], {}, id="v8"),
        pytest.param([v8(V8 * 2)], {}, id="v8 with six boxes"),
        pytest.param([table(V5)], {}, id="v5"),
        pytest.param([table(V5), np.zeros((1, 3, 2, 2, 8))], {}, id="v5 with raw grids"),
        pytest.param([table(END_TO_END)], {}, id="end-to-end"),
        pytest.param([v8(extra=32), MASKS], {}, id="v8 masks"),
        pytest.param([MASKS, table(V5, 32)], {}, id="v5 masks"),
        pytest.param([table(END_TO_END, 32), MASKS], {}, id="end-to-end masks"),
        pytest.param([v8(extra=51)], {"kpt_shape": "[17, 3]", "task": "pose"}, id="keypoints"),
    ],
)
def test_layouts(path, outputs, metadata):
    detector = load(write_fixed_model(path, *outputs, names=NAMES, **metadata))
    assert detector.labels == ("cup", "couch", "person")
    assert detector.detect(FRAME) == [COUCH]


@pytest.mark.parametrize("row", [(320, 260, 320, 120, 0.72, 1), (160, 200, 480, 320, 0.72, 0)])
def test_one_class_v5_and_end_to_end_share_a_shape_but_are_told_apart(path, row):
    assert load(write_fixed_model(path, table([row]), names="['sofa']")).detect(FRAME) == [COUCH]


def test_half_precision(path):
    model = onnx.load(write_fixed_model(path, v8(), names=NAMES))
    half = onnx.TensorProto.FLOAT16
    model.graph.node[0].CopyFrom(
        onnx.helper.make_node(
            "Cast", model.graph.node[0].input, model.graph.node[0].output, to=half
        )
    )
    for end in (*model.graph.input, *model.graph.output):
        end.type.tensor_type.elem_type = half
    onnx.save(model, path)
    assert_same_things(load(path).detect(FRAME), [COUCH], 0.001, 0.001)


def write_red_finder(path, shape):
    """A real, if simple, detector: the box around the red pixels of whatever it is shown."""
    graph = Graph()
    red, green = (graph.op("Gather", "images", graph.constant(n, np.int64), axis=1) for n in (0, 1))
    is_red = graph.op(
        "Cast", graph.op("Greater", graph.op("Sub", red, green), graph.constant(0.5)), to=1
    )
    across, down = (graph.op("ReduceMax", is_red, axes=[0, axis], keepdims=0) for axis in (1, 2))
    edges = [
        graph.op("Cast", graph.op("ArgMax", line, select_last_index=last), to=1)
        for last in (0, 1)
        for line in (across, down)
    ]
    row = graph.op("Concat", *edges, graph.constant([0.9, 0]), axis=0)
    metadata = {"names": "{0: 'apple'}", "imgsz": "[320, 320]"}
    path.write_bytes(graph.serialise({"images": shape}, [graph.reshape(row, 1, 1, 6)], metadata))
    return path


@pytest.mark.parametrize("size", [(640, 480), (300, 900), (2000, 700), (100, 100)])
@pytest.mark.parametrize(
    "shape", [(1, 3, 640, 640), (1, 3, 256, 416), (4, 3, 320, 320), ("n", 3, "h", "w")], ids=str
)
def test_boxes_come_back_to_where_they_were_in_the_picture(path, shape, size):
    box = (0.1, 0.3, 0.4, 0.8)
    image = Image.new("RGB", size, "blue")
    image.paste("red", [round(edge * side) for edge, side in zip(box, size * 2, strict=True)])
    found = load(write_red_finder(path, shape)).detect(image)
    assert_same_things(found, [Detection("apple", 0.9, box)], box_within=0.02)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("labels.txt", b"cup\nsofa\nperson"),
        ("yolo.txt", "Cup \r\nSofa\r\nPerson\r\n\r\n".encode("utf-8-sig")),
        ("yolo.names", "cup\r\nsofa\r\nperson".encode("utf-16")),
        ("labelmap.txt", b"0  cup\n2  person\n1  sofa\n"),
        ("classes.txt", b'# mine\n1: "cup"\n2: "sofa"\n3: "person"\n'),
    ],
)
def test_names_from_a_file_beside_the_model(path, name, content):
    path.with_name(name).write_bytes(content)
    assert load(write_fixed_model(path, v8())).labels == ("cup", "couch", "person")


def test_a_name_may_start_with_a_number(path):
    path.with_name("labels.txt").write_text("10 mm socket\n13 mm socket\n9 volt battery\n")
    assert load(write_fixed_model(path, v8())).labels[0] == "10 mm socket"


def test_a_folder_needs_exactly_one_model(tmp_path):
    with pytest.raises(StartupError, match=r"holds no \.onnx"):
        load(tmp_path)
    write_cup_model(tmp_path / "a.ONNX")
    (tmp_path / "._a.onnx").write_bytes(b"macOS")
    assert load(tmp_path).name == "a.ONNX"
    write_cup_model(tmp_path / "b.onnx")
    with pytest.raises(StartupError, match=r"several models \(a\.ONNX, b\.onnx\)"):
        load(tmp_path)


@pytest.mark.parametrize(
    ("outputs", "options", "message"),
    [
        ([v8()], {"names": ""}, "labels.txt"),
        ([v8()], {"names": "['cup', 'bowl']"}, "does not fit its 2 class names"),
        ([table([(1, 2, 30, 40, 0.9, 7)])], {}, "does not fit its 3 class names"),
        ([np.zeros((1, 1000))], {}, "not one table of boxes"),
        ([v8()], {"task": "obb"}, "its task is obb"),
        ([v8()], {"head": "RTDETRDecoder"}, "RT-DETR"),
        ([v8()], {"shape": (1, 640, 640, 3)}, "not one picture"),
        ([v8([(0.5, 0.5, 0.2, 0.2, 0, 0.9, 0)])], {}, "not in pixels"),
        ([v8([(320, 320, 20, 20, -8, 3, -5)])], {}, "not between 0 and 1"),
    ],
)
def test_what_it_cannot_read_is_refused_at_start_up(path, outputs, options, message):
    with pytest.raises(StartupError, match=message):
        load(write_fixed_model(path, *outputs, **{"names": NAMES, **options}))


@pytest.mark.parametrize("content", [b"", b"version https://git-lfs.github.com/spec/v1\n"])
def test_a_file_that_is_no_model(path, content):
    path.write_bytes(content)
    with pytest.raises(StartupError, match="Check that the file is whole"):
        load(path)
