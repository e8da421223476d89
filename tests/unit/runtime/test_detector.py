import hashlib
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import numpy as np
import onnx
import pytest
from support import FIXTURES

from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime import Detector, FrameError
from ultra_lightdefect.runtime.engines import list_engines
from ultra_lightdefect.runtime.engines.onnxruntime import OnnxRuntimeEngine
from ultra_lightdefect.runtime.images import read_image

MODEL = FIXTURES / "format-1.onnx"


@pytest.fixture(scope="module")
def images(demo_dataset):
    samples = open_dataset(demo_dataset).get_samples("test")[:8]
    return [read_image(sample.path) for sample in samples if len(sample.xyxy)]


@pytest.fixture(scope="module")
def detector():
    return Detector(MODEL, threads=2, engine="onnxruntime")


def write_with_metadata(path, old_text, new_text):
    graph = onnx.load(MODEL)
    assert old_text in graph.metadata_props[0].value
    graph.metadata_props[0].value = graph.metadata_props[0].value.replace(old_text, new_text)
    onnx.save(graph, path)


@pytest.mark.parametrize("threads", [1, 3])
def test_stream_directory_with_bad_file_continues_in_order(threads, images):
    Path("parts").mkdir()
    for index, image in enumerate(images * 3):
        cv2.imwrite(f"parts/{index:02}.png", image)
    Path("parts/03.png").write_bytes(b"")
    cv2.imwrite("parts/05.png", np.zeros_like(images[0]))
    detector = Detector(MODEL, threads)
    first_verdicts = list(detector.stream("parts", lambda result: result.verdict))
    results = list(detector.stream("parts"))  # reuses the engines
    assert first_verdicts == [result.verdict for result in results]
    assert [Path(result.source).name for result in results] == [f"{index:02}.png" for index in range(3 * len(images))]
    assert [index for index, result in enumerate(results) if result.error] == [3, 5]
    assert "05.png: The frame is blank" in results[5].error
    for result, image in zip(results, images * 3, strict=True):
        assert result.error or np.allclose(result.detections.xyxy, detector(image).xyxy, atol=0.01)


def test_stream_video_gives_result_for_each_frame(images, detector):
    video = cv2.VideoWriter("line.avi", cv2.VideoWriter.fourcc(*"MJPG"), 25, images[0].shape[1::-1])
    for image in images:
        video.write(image)
    video.release()
    results = list(detector.stream("line.avi"))
    assert [result.source for result in results] == [f"line.avi#{index}" for index in range(len(images))]
    assert all(cv2.absdiff(result.image, image).mean() < 15 for result, image in zip(results, images, strict=True))
    assert all(np.allclose(result.detections.xyxy, detector(result.image).xyxy, atol=0.01) for result in results)


def test_stream_list_of_arrays_equals_inspect(images, detector):
    actual = [result.detections.xyxy for result in detector.stream(images)]
    np.testing.assert_allclose(np.vstack(actual), np.vstack([detector(image).xyxy for image in images]), atol=0.01)


def test_detector_call_gray_alpha_and_strided_images_equal_plain(images, detector):
    image = images[0]
    gray = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
    for variant, plain in [
        (cv2.cvtColor(image, cv2.COLOR_BGR2BGRA), image),
        (np.repeat(image, 2, axis=1)[:, ::2], image),
        (gray, np.dstack([gray] * 3)),
        (gray[..., None], np.dstack([gray] * 3)),
    ]:
        assert len(detector(plain))
        assert np.array_equal(detector(variant).xyxy, detector(plain).xyxy)
    assert Detector(MODEL, conf=1.0)(image).xyxy.shape == (0, 4)


@pytest.mark.parametrize("engine", list_engines())
@pytest.mark.parametrize("is_pooled", [False, True])
def test_detector_call_from_several_threads_equals_serial(engine, is_pooled, images):
    detector = Detector(MODEL, threads=1, engine=engine)
    expected = [detector(image).xyxy.tolist() for image in images]
    with ThreadPoolExecutor(4) as executor:
        results = executor.map(detector.create_pool(2) if is_pooled else detector, images * 20)
        assert [detections.xyxy.tolist() for detections in results] == expected * 20


def test_create_pool_two_calls_run_at_once_with_detector_settings(images, monkeypatch):
    pool = Detector(MODEL, engine="onnxruntime", rules={"defaults": {"max_count": 99}}).create_pool(2)
    barrier = threading.Barrier(2, timeout=30)
    original_run = OnnxRuntimeEngine.run

    def run_together(engine, pixels):
        barrier.wait()
        return original_run(engine, pixels)

    monkeypatch.setattr(OnnxRuntimeEngine, "run", run_together)
    with ThreadPoolExecutor(2) as executor:
        results = list(executor.map(pool.inspect, images[:2]))
    assert [(result.verdict, len(result.detections) > 0) for result in results] == [("pass", True)] * 2


@pytest.mark.parametrize(
    "image",
    [
        None,
        "a.jpg",
        np.zeros((9, 9, 3)),
        np.zeros((9, 9), np.uint16),
        np.zeros((0, 9, 3), np.uint8),
        np.zeros((3, 9, 9), np.uint8),
    ],
)
def test_detector_invalid_image_is_error(image, detector):
    with pytest.raises(FrameError, match="Expected"):
        detector(image)
    assert detector.inspect(image).verdict == "error"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"conf": {"hole": 0.3}}, r"conf=\{'hole': 0.3\}.*rules"),
        ({"conf": 30}, "conf=30"),
        ({"threads": 0}, "threads=0"),
        ({"scale": "half"}, "scale='half'"),
        ({"rules": "none.yaml"}, "none.yaml does not exist"),
    ],
)
def test_detector_invalid_option_names_value(options, message):
    with pytest.raises(UserError, match=message):
        Detector(MODEL, engine="onnxruntime", **options)


def test_detector_missing_damaged_foreign_or_newer_file_names_cause():
    Path("truncated.onnx").write_bytes(MODEL.read_bytes()[:999])
    write_with_metadata("newer.onnx", '"version": 1', '"version": 3')
    write_with_metadata("limits.onnx", '"version": 1', '"version": 2, "frame_limits": {"frame_count": 3}')
    graph = onnx.load(MODEL)
    del graph.metadata_props[:]
    onnx.save(graph, "foreign.onnx")
    messages = {"none": "not exist", "truncated": "damaged", "newer": "Upgrade", "limits": "damaged", "foreign": "box"}
    for name, message in messages.items():
        with pytest.raises(UserError, match=f"{name}.onnx.*{message}"):
            Detector(f"{name}.onnx")


@pytest.mark.parametrize(("machine", "expected"), [("x86_64", ["openvino"]), ("aarch64", ["onnxruntime", "openvino"])])
def test_detector_file_optimized_for_openvino_is_benchmarked_only_on_arm(machine, expected, monkeypatch):
    graph = onnx.load(MODEL)
    graph.metadata_props[0].value = graph.metadata_props[0].value.rstrip("}") + ', "engine": "openvino"}'
    onnx.save(graph, "model.onnx")
    compared = []

    def record_engines(engines, pixels):
        compared.extend(engines)
        return compared[0]

    monkeypatch.setattr("platform.machine", lambda: machine)
    monkeypatch.setattr("ultra_lightdefect.runtime.detector.find_fastest_engine", record_engines)
    Detector("model.onnx")
    assert compared == expected


def test_detector_model_sha256_equals_file_hash(detector):
    assert detector.model_sha256 == hashlib.sha256(MODEL.read_bytes()).hexdigest()
