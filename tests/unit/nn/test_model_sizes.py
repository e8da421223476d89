"""The shipped models and the papers' variants against their documented sizes."""

import pytest
from support import count_parameters
from ultralytics import YOLO
from ultralytics.nn import tasks

from ultra_lightdefect.models.checkpoints import load_detector
from ultra_lightdefect.nn.cost import measure_cost


@pytest.mark.parametrize(
    ("name", "parameter_count", "fused_parameter_count", "gflops"),
    [
        ("edge-yolon", 332_331, 331_383, 1.16),
        ("edge-yolop", 219_227, 218_547, 0.56),
        ("edge-yolos", 995_371, 993_667, 3.30),
        ("edge-yolom", 2_879_595, 2_876_639, 9.46),
        ("gh-yolon", 1_177_751, 1_173_227, 4.23),
        ("gh-yolos", 4_633_863, 4_624_839, 16.17),
        ("gh-yolom", 8_980_631, 8_967_435, 37.56),
        ("lnb-yolon", 3_602_918, 3_401_046, 6.71),
        ("lnb-yolos", 14_268_278, 13_471_318, 26.43),
        ("lnb-yolom", 29_457_830, 27_671_798, 70.47),
        ("lnb-yolon+ela-light", 2_996_518, 2_794_646, 6.65),
        ("lnb-yolon+ca", 3_004_774, 2_802_902, 6.65),
    ],
)
def test_measure_cost_shipped_model_gives_documented_size(name, parameter_count, fused_parameter_count, gflops):
    model = YOLO(f"{name}.yaml").model
    cost = measure_cost(model, (640, 640))
    assert count_parameters(model) == parameter_count
    assert cost.parameters == fused_parameter_count
    assert cost.flops / 1e9 == pytest.approx(gflops, abs=0.01)
    assert model.stride.tolist() == [8, 16, 32]


def test_measure_cost_non_square_input_is_proportional_to_area():
    model = load_detector("edge-yolon.yaml")
    assert measure_cost(model, (64, 192)).flops == 3 * measure_cost(model, (64, 64)).flops


@pytest.mark.parametrize(
    ("name", "class_count", "parameter_count"),
    [
        ("yolov8n", 4, 3_011_628),
        ("yolov8n+hgnet", 4, 2_315_356),
        ("yolov8n+ghost", 4, 2_518_636),
        ("yolov8n+lscd", 4, 2_367_015),
        ("yolov8n+hgnet+lscd", 4, 1_670_743),
        ("yolov8s+hgnet+ghost+lscd", 4, 4_633_863),
        ("yolov5n", 4, 2_509_244),
        ("yolov5n+hgnet", 4, 2_039_260),
        ("yolov5n+ghost", 4, 2_221_052),
        ("yolov5n+lscd", 4, 1_864_631),
        ("yolov5n+hgnet+ghost+lscd", 4, 1_106_455),
        ("yolov5s+lscd+ghost+hgnet", 4, 4_347_911),
        ("yolov8n+lsdecd", 3, 2_564_198),
        ("yolov8n+cgrfpn", 3, 3_439_433),
        ("yolov8n+ela", 3, 3_622_153),
        ("yolov8n+cgrfpn+lsdecd", 3, 2_992_198),
        ("yolov8n+simam", 3, 3_011_433),
        ("yolov8n+eca", 3, 3_011_433 + 4 * 3),
        ("yolov8n+se", 3, 3_011_433 + sum(2 * width * width // 16 for width in (32, 64, 128, 256))),
    ],
)
def test_load_detector_variant_has_documented_parameter_count(name, class_count, parameter_count):
    assert count_parameters(load_detector(f"{name}.yaml", class_count)) == parameter_count


@pytest.mark.parametrize(
    ("name", "variant_name"),
    [("gh-yolom", "yolov8m+hgnet+ghost+lscd"), ("lnb-yolom", "yolov8m+cgrfpn+ela+lsdecd+mpdiou")],
)
def test_yaml_model_load_paper_model_equals_yolov8_with_variants(name, variant_name):
    expected = tasks.yaml_model_load(f"{name}.yaml")
    actual = tasks.yaml_model_load(f"{variant_name}.yaml")
    for key in ("backbone", "head", "scale", "lightdefect"):
        assert str(actual.get(key)) == str(expected.get(key))
