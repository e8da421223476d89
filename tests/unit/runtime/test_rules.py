import json
from pathlib import Path

import numpy as np
import pytest
from helpers.blob_detector import BlobDetector, draw_boxes, generate_surface
from hypothesis import given
from hypothesis import strategies as st

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime import Detections
from ultra_lightdefect.runtime.rules import ClassRule, Rules, draw_regions, load_rules

NAMES = ["scratch", "stain", "no", "7"]
RULES_TEXT = """\
mm_per_pixel: 5e-2
regions: [[[0, 0], [640, 0], [640, 400], [0, 400]]]
ignore_regions: [[[10, 10], [90, 10], [90, 60]]]
defaults: {min_size_mm: 0.5}
classes:
  scratch: {threshold: 0.3, min_size_mm: 2}
  stain: {max_count: 2}
  no:
  7: {min_size_mm: 0}
"""


def load_text(text, encoding="utf-8", **options):
    Path("rules.yaml").write_bytes(text.encode(encoding))
    return load_rules("rules.yaml", NAMES, **options)


def create_detections(*rows):
    """Each row is a class id, a score and an xyxy box."""
    class_ids, scores, boxes = zip(*rows, strict=True)
    return Detections(xyxy=np.float32(boxes), scores=np.float32(scores), class_ids=np.array(class_ids))


def create_rectangle(left, top, right, bottom):
    return [[left, top], [right, top], [right, bottom], [left, bottom]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_load_rules_documented_example_gives_each_class_its_rule(encoding):
    rules = load_text(RULES_TEXT.replace("\n", "\r\n"), encoding)
    assert rules.mm_per_pixel == 0.05
    assert rules.class_rules == (
        ClassRule(threshold=0.3, min_size_mm=2),
        ClassRule(min_size_mm=0.5, max_count=2),
        ClassRule(min_size_mm=0.5),
        ClassRule(),
    )
    assert Rules.from_document(json.loads(json.dumps(rules.document)), NAMES) == rules


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "regions: []\nclasses:\n"])
def test_load_rules_empty_file_gives_defaults(text):
    assert load_text(text) == Rules()


def test_load_rules_given_scale_replaces_that_of_file():
    assert load_text(RULES_TEXT, mm_per_pixel=0.2).mm_per_pixel == 0.2
    assert load_text("defaults: {min_size_mm: 1}", mm_per_pixel=0.2).mm_per_pixel == 0.2


ALIAS_BOMB = "regions: [&a [" + "[1, 2], " * 1000 + "], " + "*a, " * 1000 + "]"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("region: []", "unknown key 'region'.*mm_per_pixel, regions, ignore_regions"),
        ("classes: {scrach: {threshold: 0.3}}", "unknown class 'scrach'.*scratch, stain"),
        ("classes: {stain: {conf: 0.3}}", "unknown key 'conf' in classes.stain.*threshold, min_size_mm, max_count"),
        ("classes: {stain: 0.3}", "classes.stain must be a mapping"),
        ("classes: {stain: {threshold: 30}}", "classes.stain.threshold must be a number from 0 to 1, not '30'"),
        ("defaults: {threshold: .nan}", "defaults.threshold must be a number"),
        ("defaults: {max_count: 1.5}", "whole number"),
        ("defaults: {max_count: inf}", "must be a number"),
        ("defaults: {min_size_mm: 1}", "needs mm_per_pixel"),
        ("mm_per_pixel: 0", "mm_per_pixel must be a number"),
        ("regions: [[0, 0], [9, 0], [9, 9]]", "list of polygons"),
        ("regions: [[0, 0, 9, 9]]", "list of polygons"),
        ("regions: [[[0, 0], [9, 0], [9, x]]]", r"coordinate of regions\[0\]"),
        ("regions: [[[0, 0], [1, 0], [1, 0.5], [0, 0.5]]]", "Coordinates are in pixels"),
        ("regions: [[[0, 0], [90, 0], [0, 90], [90, 90]]]", "crosses itself"),
        ("classes:\n  stain: {max_count: 2}\n  stain: {threshold: 0.3}", "'stain' is given twice"),
        ("[1, 2]", "must be a mapping"),
        ("regions: [", "not valid YAML"),
        pytest.param("regions: " + "[" * 5000, "nested too deeply", id="deep"),
        pytest.param(ALIAS_BOMB, "more than 100,000 points", id="aliases"),
        pytest.param("#" * 1_000_001, "larger than", id="large"),
    ],
)
def test_load_rules_invalid_file_names_cause(text, message):
    with pytest.raises(UserError, match=f"rules.yaml.*{message}"):
        load_text(text)


@pytest.mark.parametrize(
    ("rows", "is_rejected"),
    [
        ([(0, 0.35, (100, 100, 140, 102))], True),  # above its own threshold, and exactly 2 mm long
        ([(0, 0.25, (100, 100, 140, 102))], False),
        ([(0, 0.9, (100, 100, 139, 139))], False),
        ([(1, 0.9, (100, 100, 120, 120))] * 2, False),
        ([(1, 0.9, (100, 100, 120, 120))] * 3, True),
        ([(1, 0.9, (100, 100, 120, 120))] * 2 + [(1, 0.9, (100, 100, 105, 105))], False),
        ([(2, 0.45, (100, 100, 120, 120))], False),  # below `conf`
        ([(2, 0.9, (100, 420, 120, 440))], False),  # outside the region
        ([(2, 0.9, (100, 380, 104, 900))], True),  # mostly outside, but it reaches in
        ([(2, 0.9, (70, 15, 85, 30))], False),  # ignored
        ([(2, 0.9, (70, 8, 92, 30))], False),  # only the box's border is not ignored
        ([(2, 0.9, (20, 40, 35, 55))], True),  # in the triangle's bounding box, but not in the triangle
    ],
)
def test_is_rejected_documented_example_obeys_each_rule(rows, is_rejected):
    rules = load_text(RULES_TEXT)
    assert rules.is_rejected(rules.select_defects(create_detections(*rows), conf=0.5)) == is_rejected


def test_filter_by_geometry_overlapping_regions_form_union():
    rules = Rules.from_document({"regions": [create_rectangle(0, 0, 60, 60), create_rectangle(30, 30, 90, 90)]}, NAMES)
    assert len(rules.filter_by_geometry(create_detections((0, 0.9, (40, 40, 50, 50))))) == 1


@given(st.integers(0, 10_000), st.sampled_from(["", RULES_TEXT]))
def test_compute_part_score_any_threshold_predicts_verdict(seed, text):
    rules = load_text(text)
    random = np.random.default_rng(seed)
    corners = random.uniform(0, 500, (random.integers(9), 2))
    detections = Detections(
        xyxy=np.hstack((corners, corners + random.uniform(1, 60, corners.shape)), dtype=np.float32),
        scores=random.random(len(corners), np.float32),
        class_ids=random.choice([0, 1, 1, 1, 2], len(corners)),
    )
    part_score = rules.compute_part_score(detections)
    for conf in [0.0, 0.5, 0.999, *detections.scores.tolist()]:
        assert (part_score > conf) == rules.is_rejected(rules.select_defects(detections, conf))


def test_inspect_tiles_outside_regions_are_not_computed():
    detector = BlobDetector(rules={"regions": [create_rectangle(0, 0, 80, 60)]}, frame_check=False)
    result = detector.inspect(draw_boxes([[20, 20, 30, 30], [100, 20, 110, 30], [400, 300, 410, 310]]))
    assert result.detections.xyxy.tolist() == [[20, 20, 30, 30]]
    assert len(detector.inputs) == 1


def test_inspect_regions_outside_frame_is_error():
    detector = BlobDetector(rules={"regions": [create_rectangle(900, 0, 990, 60)]})
    assert "nothing of this 160 x 128 frame" in detector.inspect(generate_surface(0)).error


def test_inspect_allowed_count_passes_with_detections():
    Path("rules.yaml").write_text("classes: {spot: {max_count: 1}}")
    detector = BlobDetector(rules="rules.yaml")
    result = detector.inspect(draw_boxes([[20, 20, 30, 30]]))
    assert (result.verdict, len(result.detections)) == ("pass", 1)
    assert detector.inspect(draw_boxes([[20, 20, 30, 30], [400, 20, 410, 30]])).verdict == "fail"


def test_inspect_stored_rules_apply_unless_others_are_given():
    spec_fields = {"rules": {"defaults": {"threshold": 0.95}}}
    frame = draw_boxes([[20, 20, 30, 30]])
    assert BlobDetector(spec_fields=spec_fields).inspect(frame).verdict == "pass"
    assert BlobDetector(spec_fields=spec_fields, rules={}).inspect(frame).verdict == "fail"


def test_inspect_candidate_ratio_keeps_near_misses_out_of_verdict():
    result = BlobDetector(conf=0.95, candidate_ratio=0.5).inspect(draw_boxes([[20, 20, 30, 30]]))
    assert (result.verdict, len(result.detections), len(result.candidates)) == ("pass", 0, 1)


def test_draw_regions_example_dims_what_is_not_inspected():
    image = np.full((480, 640, 3), 200, np.uint8)
    drawing = draw_regions(image, load_text(RULES_TEXT))
    assert [drawing[y, x, 0] for x, y in ((300, 200), (300, 450), (75, 20))] == [200, 90, 90]
    assert drawing[400, 300].argmax() == 1  # green
    assert drawing[10, 50].argmax() == 2  # red
    assert (image == 200).all()
