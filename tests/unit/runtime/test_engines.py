import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.engines import list_engines, open_engine
from ultra_lightdefect.runtime.engines.base import find_fastest_engine

PIXELS = np.zeros((1, 8, 8, 1), np.uint8)


def test_find_fastest_engine_three_engines_returns_lowest_time(monkeypatch):
    durations = []
    monkeypatch.setattr("time.perf_counter", lambda: sum(durations))
    engines = {
        name: SimpleNamespace(run=lambda pixels, duration=duration: durations.append(duration))
        for name, duration in [("a", 3), ("b", 2), ("c", 4)]
    }
    assert find_fastest_engine(engines, PIXELS) == "b"


@pytest.mark.parametrize(("machine", "expected"), [("x86_64", "openvino"), ("aarch64", "onnxruntime")])
def test_list_engines_by_cpu_puts_int8_engine_first(machine, expected, monkeypatch):
    monkeypatch.setattr("platform.machine", lambda: machine)
    assert list_engines()[0] == expected


def test_list_engines_unknown_name_lists_installed():
    with pytest.raises(UserError, match=r"engine='tensorrt'.*openvino, onnxruntime"):
        list_engines("tensorrt")


def open_mock_rknn(monkeypatch, inference):
    npu = SimpleNamespace(load_rknn=lambda path: 0, init_runtime=lambda: 0, inference=inference)
    monkeypatch.setitem(sys.modules, "rknnlite.api", SimpleNamespace(RKNNLite=lambda: npu))
    return open_engine("rknn", Path("model"), None)


def test_rknn_engine_failed_inference_raises(monkeypatch):
    engine = open_mock_rknn(monkeypatch, lambda inputs, data_format: None)
    with pytest.raises(UserError, match="NPU failed"):
        engine.run(PIXELS)


def test_rknn_engine_recent_toolkit_reuses_outputs(monkeypatch):
    def inference(inputs, data_format, reuse_outputs=False):
        return [np.zeros((1, 4, 2, 2)), np.full((1, 3, 2, 2), reuse_outputs)]

    distances, logits = open_mock_rknn(monkeypatch, inference).run(PIXELS)
    assert (distances.shape, logits.shape) == ((1, 4, 4), (1, 3, 4))
    assert logits.all()


def test_ncnn_engine_unused_slice_output_is_left_out():
    Path("model.bin").write_bytes(b"")
    Path("model.param").write_text(
        "7767517\n2 4\nInput in0 0 1 in0\nSlice slice 1 3 in0 out0 out1 7 -23300=3,1,1,1 1=0\n"
    )
    pixels = np.arange(12, dtype=np.uint8).reshape(1, 2, 2, 3)
    outputs = open_engine("ncnn", Path(), 1).run(pixels)
    assert [output.tolist() for output in outputs] == [[[[0, 3, 6, 9]]], [[[1, 4, 7, 10]]]]
