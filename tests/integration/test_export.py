from pathlib import Path

import numpy as np
import onnx
import pytest
from helpers.export import build_reference_model, write_reference_dataset
from onnx import numpy_helper
from support import NAMES, TRAINED_CHECKPOINT, copy_dataset, save_model

from ultra_lightdefect.cli import main
from ultra_lightdefect.data.fingerprints import encode_training_images
from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.export import export, exporter
from ultra_lightdefect.export.quantization import qdq
from ultra_lightdefect.models.checkpoints import load_detector
from ultra_lightdefect.models.stored_preprocessing import store_training_images
from ultra_lightdefect.runtime import Detector
from ultra_lightdefect.runtime.images import read_image


def zero_stem_weights(graph):
    """The graph then runs without error, and detects nothing."""
    weight = next(tensor for tensor in graph.graph.initializer if len(tensor.dims) == 4 and tensor.dims[1] == 3)
    weight.CopyFrom(numpy_helper.from_array(np.zeros_like(numpy_helper.to_array(weight)), weight.name))
    return graph


def list_samples(data, split, *, defective):
    return [sample for sample in open_dataset(data).get_samples(split) if bool(len(sample.class_ids)) == defective]


def test_export_default_writes_valid_files_with_metadata(exported):
    assert list(exported.files) == ["fp32", "int8"]
    for precision, path in exported.files.items():
        spec = Detector(path).spec
        assert spec.names == NAMES
        assert spec.preprocessing.size_hw == (128, 128)
        assert spec.precision == precision
        assert spec.unusable_reason is None
        onnx.checker.check_model(path)
    assert exported.accuracy["int8"].map50 > exported.accuracy["checkpoint"].map50 - 3 > 67
    assert Detector(exported.files["int8"]).conf == exported.operating_point.threshold


def test_export_default_stores_frame_limits_that_refuse_dim_frames(exported, demo_dataset):
    image = read_image(list_samples(demo_dataset, "test", defective=False)[0].path)
    for path in exported.files.values():
        detector = Detector(path)
        assert detector.inspect(image).verdict == "pass"
        assert "brightness" in detector.inspect(image // 4).error


def test_export_for_onnxruntime_keeps_accuracy(demo_dataset):
    result = export(TRAINED_CHECKPOINT, demo_dataset, "out", engine="onnxruntime")
    assert result.engine == Detector(result.files["int8"]).engine == "onnxruntime"
    assert result.accuracy["int8"].map50 > result.accuracy["checkpoint"].map50 - 3


def test_export_first_scheme_inaccurate_uses_next_scheme(small_dataset, monkeypatch):
    faults = [zero_stem_weights]
    monkeypatch.setattr(qdq, "apply_gptq", lambda quantized, *_: faults and faults.pop()(quantized))
    result = export(TRAINED_CHECKPOINT, small_dataset, "out", engine="openvino")
    assert "but the stem" in result.quantized_operators
    assert result.accuracy["int8"].map50 > 70


def test_export_every_scheme_inaccurate_raises_and_writes_nothing(small_dataset, monkeypatch):
    monkeypatch.setattr(qdq, "apply_gptq", lambda quantized, *_: zero_stem_weights(quantized))
    with pytest.raises(UserError, match="precision='int8' reduces val"):
        export(TRAINED_CHECKPOINT, small_dataset, "out")
    assert not Path("out").exists()


def test_export_inaccurate_fp32_graph_raises_and_writes_nothing(small_dataset, monkeypatch):
    original = exporter.export_fp32_graph
    monkeypatch.setattr(exporter, "export_fp32_graph", lambda *arguments: zero_stem_weights(original(*arguments)))
    with pytest.raises(UserError, match="Conversion to fp32 reduces val"):
        export(TRAINED_CHECKPOINT, small_dataset, "out")
    assert not Path("out").exists()


def test_export_command_model_that_detects_nothing_says_so_first_and_passes_no_part(small_dataset, capsys):
    model = load_detector(TRAINED_CHECKPOINT)
    model.model[-1].cls.bias.data -= 20
    arguments = ["--data", str(small_dataset), "--out", "out", "--precision", "fp32"]
    assert main(["export", str(save_model(model)), *arguments]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert "MISSES its target" in lines[0]
    assert any("marked as unusable" in line for line in lines[:4])
    result = Detector("out/model.onnx").inspect(read_image(list_samples(small_dataset, "val", defective=True)[0].path))
    assert result.verdict == "error"
    assert "defective val parts" in result.error


def test_export_val_images_seen_in_training_are_excluded(demo_dataset):
    dataset = open_dataset(demo_dataset)
    model = load_detector(TRAINED_CHECKPOINT)
    training_images = encode_training_images(dataset.get_samples("val")[:30])
    store_training_images(model, training_images)
    result = export(save_model(model), dataset, "out", "fp32")
    assert result.excluded.trained == 30
    assert result.operating_point.escape.parts + result.operating_point.false_reject.parts == 10
    assert Detector(result.files["fp32"]).spec.training_images == training_images


def test_export_with_rules_fits_threshold_under_them_and_stores_them(exported, demo_dataset):
    Path("rules.yaml").write_text("regions: [[[0, 0], [64, 0], [64, 128], [0, 128]]]\n")
    result = export(TRAINED_CHECKPOINT, demo_dataset, "out", "fp32", rules="rules.yaml")
    assert result.operating_point.escape.parts < exported.operating_point.escape.parts
    detector = Detector(result.files["fp32"])
    results = [detector.inspect(read_image(sample.path)) for sample in open_dataset(demo_dataset).get_samples("val")]
    assert all((each.detections.xyxy[:, 0] < 64).all() for each in results)
    point = result.operating_point
    expected_fail_count = point.escape.parts - point.escape.errors + point.false_reject.errors
    assert sum(each.verdict == "fail" for each in results) == expected_fail_count


def test_export_reference_model_writes_file_that_takes_reference(small_dataset):
    checkpoint = save_model(build_reference_model(channels=1))
    result = export(checkpoint, write_reference_dataset(Path("data")), "out")
    detector = Detector(result.files["int8"], reference="data/golden.png", conf=0)
    assert detector.spec.preprocessing.input_shape == (1, 128, 128, 2)
    assert detector.inspect(read_image("data/images/val/0.png")).verdict == "fail"
    with pytest.raises(UserError, match="takes a reference image"):
        export(checkpoint, copy_dataset(small_dataset, names=["hole"]), "other")
