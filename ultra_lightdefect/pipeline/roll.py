"""`lightdefect roll`: inspect and grade a continuous web. It needs only the edge install and Jinja."""

import logging
import math
import time
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from ultra_lightdefect.atomic_io import write_json, write_text
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.report.records import check_empty_directory, format_current_time
from ultra_lightdefect.report.roll_page import render_roll_page
from ultra_lightdefect.roll import grading
from ultra_lightdefect.roll.inspector import IMAGE_DIRECTORY_NAME, RollInspector
from ultra_lightdefect.roll.repeats import find_repeating_defects
from ultra_lightdefect.roll.strips import Strip, iter_strips
from ultra_lightdefect.runtime.detector import Detector
from ultra_lightdefect.runtime.rules import Rules, load_rules
from ultra_lightdefect.runtime.sources import Source, describe_source
from ultra_lightdefect.schemas.roll import Grade, RollDefect, RollResult

logger = logging.getLogger(__name__)

RESULT_FILENAME = "roll.json"
REPORT_FILENAME = "report.html"
MAX_DECODER_THREADS = 4
PROGRESS_INTERVAL_SECONDS = 10


def inspect_roll(
    model: str | Path,
    source: Source,
    out: str | Path,
    mm_per_pixel: float | None = None,
    overlap: int = 0,
    rules: str | Path | None = None,
    *,
    max_points: float = grading.DEFAULT_MAX_POINTS,
    hole_classes: Collection[str] | None = None,
    conf: float | None = None,
    threads: int | None = None,
    scale: float | None = None,
    frame_check: bool = True,
) -> RollResult:
    """Inspect a roll, and write `roll.json`, `report.html` and `defects/` in `out`. Ctrl-C writes them too.

    Args:
        model: An ONNX file or a model directory.
        source: A directory of consecutive frames, a video, one long image, or an iterable of arrays or paths. The web
            runs from the top of a frame to its bottom.
        out: A new or empty directory.
        mm_per_pixel: The size of a pixel on the web. By default that of the rules.
        overlap: The rows at the top of each frame that repeat the frame before it.
        rules: A rules file. By default the rules stored in the model, if any.
        max_points: The most points per 100 square yards with which the roll passes.
        hole_classes: The classes that score 4 points at any size. By default those with "hole" in their name.
        conf, threads, scale, frame_check: As for `Detector`.
    """
    _check_options(mm_per_pixel, overlap, max_points)
    output_directory = Path(out)
    if isinstance(source, str | Path) and output_directory.resolve().is_relative_to(Path(source).resolve()):
        raise UserError(f"out={out} is inside source={source}, so its images would be taken for frames.")
    check_empty_directory(output_directory)
    detector = Detector(model, threads, conf, scale=scale, frame_check=frame_check)
    if rules:
        detector.rules = load_rules(rules, detector.names, mm_per_pixel)
    else:
        detector.rules = Rules.from_document(detector.rules.document, detector.names, mm_per_pixel=mm_per_pixel)
    mm_per_pixel = detector.rules.mm_per_pixel
    if mm_per_pixel is None:
        raise UserError("mm_per_pixel is not set. Give --mm-per-pixel, or `mm_per_pixel:` in the rules file.")
    inspector = RollInspector(
        detector, mm_per_pixel, _resolve_hole_classes(hole_classes, detector.names), output_directory
    )
    skipped_paths: list[Path] = []
    strips = iter_strips(source, overlap, min(detector.worker_count, MAX_DECODER_THREADS), skipped_paths.append)

    def write_result() -> RollResult:
        result = _grade_roll(inspector, detector, describe_source(source), max_points, len(skipped_paths))
        write_json(output_directory / RESULT_FILENAME, result.to_document())
        write_text(output_directory / REPORT_FILENAME, render_roll_page(result, output_directory))
        return result

    try:
        _inspect_strips(inspector, strips, output_directory)
    except KeyboardInterrupt:
        inspector.abort("The inspection was stopped before the end of the roll.")
        write_result()
        raise
    return write_result()


def _check_options(mm_per_pixel: float | None, overlap: int, max_points: float) -> None:
    if mm_per_pixel is not None and not 0 < mm_per_pixel < math.inf:
        raise UserError(f"mm_per_pixel={mm_per_pixel}: expected the size of a pixel on the web, above 0.")
    if not isinstance(overlap, int) or overlap < 0:
        raise UserError(f"overlap={overlap}: expected a whole number of rows, 0 or more.")
    if not 0 <= max_points < math.inf:
        raise UserError(f"max_points={max_points}: expected points per 100 square yards, 0 or more.")


def _resolve_hole_classes(hole_classes: Collection[str] | None, names: list[str]) -> set[str]:
    if hole_classes is None:
        return set(filter(grading.is_hole_class, names))
    if unknown := [name for name in hole_classes if name not in names]:
        raise UserError(f"hole_classes has the unknown class {unknown[0]!r}. The model's are: {', '.join(names)}.")
    return set(hole_classes)


def _inspect_strips(inspector: RollInspector, strips: Iterable[Strip], output_directory: Path) -> None:
    next_log_time = time.monotonic() + PROGRESS_INTERVAL_SECONDS
    for index, strip in enumerate(strips):
        if index == 0:  # a mistake that the first frame reveals leaves nothing behind
            (output_directory / IMAGE_DIRECTORY_NAME).mkdir(parents=True)
        inspector.add_strip(strip)
        if time.monotonic() > next_log_time:
            logger.info("roll: %.1f m, %d defects", inspector.length_mm / 1000, len(inspector.defects))
            next_log_time = time.monotonic() + PROGRESS_INTERVAL_SECONDS
    inspector.finish()


def _grade_roll(
    inspector: RollInspector, detector: Detector, source_name: str, max_points: float, skipped_file_count: int
) -> RollResult:
    mm_per_pixel = detector.rules.mm_per_pixel
    assert mm_per_pixel is not None
    defects = inspector.defects
    length_mm = inspector.length_mm
    width_mm = _measure_inspected_width(detector.rules, inspector.frame_width) * mm_per_pixel
    uninspected_mm = sum(section.end_mm - section.start_mm for section in inspector.uninspected)
    points = grading.compute_total_points(defects)
    rate = grading.compute_points_per_100_square_yards(points, length_mm - uninspected_mm, width_mm)

    reasons = _list_exceeded_counts(defects, detector.rules)
    # The roll fails for certain only if it is over the limit even with no defect in its uninspected sections.
    lowest_rate = grading.compute_points_per_100_square_yards(points, length_mm, width_mm)
    if lowest_rate is not None and lowest_rate > max_points:
        reasons.insert(0, f"{rate or lowest_rate:.1f} points per 100 square yards exceed the limit of {max_points:g}")
    grade: Grade = "fail" if reasons else "pass"
    if inspector.uninspected or rate is None:
        grade = "fail" if reasons else "incomplete"
        reasons.append(
            "nothing was inspected"
            if rate is None
            else f"{uninspected_mm / 1000:.2f} m in {len(inspector.uninspected)} section(s) were not inspected"
        )
    return RollResult(
        source=source_name,
        time=format_current_time(),
        model_sha256=detector.model_sha256,
        threshold=detector.conf,
        mm_per_pixel=mm_per_pixel,
        length_m=length_mm / 1000,
        width_m=width_mm / 1000,
        frame_width_m=inspector.frame_width * mm_per_pixel / 1000,
        points=points,
        points_per_100_square_yards=rate,
        max_points=max_points,
        grade=grade,
        reasons=reasons,
        defects=defects,
        repeats=find_repeating_defects(defects, length_mm=length_mm, width_mm=width_mm, mm_per_pixel=mm_per_pixel),
        uninspected=inspector.uninspected,
        skipped_file_count=skipped_file_count,
    )


def _measure_inspected_width(rules: Rules, frame_width: int) -> float:
    """Return the pixel columns that the regions cover. Background beside the web must not dilute its points."""
    spans = sorted((min(x for x, _ in polygon), max(x for x, _ in polygon)) for polygon in rules.area.regions)
    width = 0.0
    covered_until = 0.0
    for left, right in spans or [(0, frame_width)]:
        width += max(min(right, frame_width) - max(left, covered_until), 0)
        covered_until = max(covered_until, right)
    return width


def _list_exceeded_counts(defects: Sequence[RollDefect], rules: Rules) -> list[str]:
    """Apply `max_count` to the whole roll where the rules state one. Its default of 0 would fail every real roll."""
    reasons = []
    for name, count in Counter(defect.class_name for defect in defects).items():
        class_rule = rules.document.get("defaults", {}) | rules.document.get("classes", {}).get(name, {})
        if count > class_rule.get("max_count", math.inf):
            reasons.append(f"{count} defects of class '{name}' exceed its max_count of {class_rule['max_count']}")
    return reasons
