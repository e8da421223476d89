"""The one path from a frame to a verdict: check, align, detect, apply the rules."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.detections import NO_DETECTIONS, Detections, Floats
from ultra_lightdefect.runtime.frame_check import FrameChecker
from ultra_lightdefect.runtime.frame_statistics import measure_statistics
from ultra_lightdefect.runtime.images import Image
from ultra_lightdefect.runtime.postprocessing import AnchorDecoder, Decoder, NmsConfig, apply_nms
from ultra_lightdefect.runtime.preprocessing import (
    Letterboxed,
    TileLayout,
    check_image,
    compute_tile_layout,
    enable_tiling,
)
from ultra_lightdefect.runtime.references import ReferenceSet, ReferenceSource
from ultra_lightdefect.runtime.regions import InspectedArea
from ultra_lightdefect.runtime.results import FrameError, FrameResult
from ultra_lightdefect.runtime.rules import Rules, RulesSource, load_rules
from ultra_lightdefect.runtime.sources import Frame
from ultra_lightdefect.runtime.tiling import merge_tile_detections
from ultra_lightdefect.schemas.model_metadata import ModelSpec

MAX_SCALE = 4


class _FrameDetections(NamedTuple):
    by_nms_config: list[Detections]
    statistics: dict[str, float] | None
    reference_name: str | None


class BaseDetector(ABC):
    """Everything around the network, the same for every format. Threads may share a detector.

    Args:
        spec: The model's metadata.
        engine: The name of what runs the network.
        conf: Defects score above this, unless the rules say otherwise. The default is `spec.conf`.
        decode: From the network's outputs to candidates. The default reads the outputs of our files.
        scale: "fit" shrinks each frame into the input; a number resizes each frame by it, and tiles it.
        rules: A rules file, or its content as a dictionary. The default is the rules stored in the model, if any.
        reference: For a model that uses one: an image of a good part, as a file or an array, or a directory with one
            for each design.
        frame_check: False gives `pass` or `fail` to any frame, however unlike the training frames it is.
        candidate_ratio: `FrameResult.candidates` reaches down to this fraction of the lowest threshold.
    """

    def __init__(
        self,
        spec: ModelSpec,
        engine: str,
        conf: float | None = None,
        decode: Decoder | None = None,
        *,
        scale: float | str | None = None,
        rules: RulesSource | None = None,
        reference: ReferenceSource | ReferenceSet | None = None,
        frame_check: bool = True,
        candidate_ratio: float = 1.0,
    ) -> None:
        if conf is not None and not (isinstance(conf, int | float | np.number) and 0 <= conf <= 1):
            raise UserError(f"conf={conf!r} is not a score from 0 to 1. A rules file sets a threshold for each class.")
        if not 0 < candidate_ratio <= 1:
            raise UserError(f"candidate_ratio={candidate_ratio} must be above 0, and at most 1.")
        self.spec = _override_scale(spec, scale)
        self.engine = engine
        self.conf = spec.conf if conf is None else float(conf)
        self.scale = scale
        self.rules = _resolve_rules(rules, spec)
        self.references = None if reference is None else self._open_references(reference)
        self.frame_checker = FrameChecker(self.spec) if frame_check else None
        self.candidate_ratio = candidate_ratio
        self.nms_config = NmsConfig(spec.iou, spec.vote) if spec.iou else NmsConfig()
        self._decode = decode or AnchorDecoder(spec)
        self._min_scale = spec.frame_limits.min_scale if spec.frame_limits and scale is None else None
        self._lock = threading.Lock()

    @property
    def names(self) -> list[str]:
        """The class names, by class id."""
        return self.spec.names

    @property
    def training_scale(self) -> float | None:
        """The network pixels per frame pixel at which a large frame is tiled. None if the model does not record it."""
        config = self.spec.preprocessing
        return config.scale or self._min_scale or (config.trained_side and config.long_side / config.trained_side)

    @abstractmethod
    def run_network(self, pixels: Image) -> Sequence[Floats]:
        """Return the raw outputs for one `Letterboxed.pixels`. They are valid until the next call."""

    def __call__(self, image_bgr: Image, reference: Image | str | None = None) -> Detections:
        """Return the defects that count under the rules. The arguments are those of `inspect`.

        Raises:
            FrameError: For a frame that `inspect` gives the verdict "error".
        """
        result = self._compute_result(image_bgr, reference, source="")
        assert result.detections is not None
        return result.detections

    def inspect(self, image_bgr: Image, reference: Image | str | None = None) -> FrameResult:
        """Give a frame its verdict. A bad frame is the verdict "error", and no exception.

        Args:
            image_bgr: BGR, BGRA or gray; uint8, or uint16 for a model that was trained on 16-bit images.
            reference: For this frame only: a reference image, or the name of one in the detector's directory.
        """
        try:
            return self._compute_result(image_bgr, reference, source="")
        except UserError as error:
            return _build_error_result(error, image_bgr, source="")

    def inspect_frame(self, frame: Frame) -> FrameResult:
        """Load a frame of a source, and inspect it. An error's message names the source."""
        try:
            image = frame.load()
        except (UserError, OSError) as error:
            return FrameResult(verdict="error", source=frame.source, error=str(error))
        try:
            return self._compute_result(image, None, frame.source)
        except UserError as error:
            return _build_error_result(error, image, frame.source)

    def detect(
        self,
        image_bgr: Image,
        conf: float,
        nms_configs: Sequence[NmsConfig],
        reference: Image | str | None = None,
        *,
        frame_check: bool = True,
    ) -> list[Detections]:
        """Run `inspect` up to the rules, of which only the skipping of tiles applies.

        Args:
            image_bgr: As for `inspect`.
            conf: The lowest score, for every class.
            nms_configs: Each gives one result, from the same pass through the network.
            reference: As for `inspect`.
            frame_check: False skips the frame check for this call.

        Raises:
            FrameError: If the frame check or the alignment refuses the frame.
        """
        checker = self.frame_checker if frame_check else None
        return self._detect_frame(image_bgr, conf, nms_configs, reference, checker).by_nms_config

    def apply_rules(self, detections: Detections) -> FrameResult:
        """Return the verdict on one frame's result of `detect`."""
        defects = self.rules.select_defects(detections, self.conf)
        return FrameResult(verdict="fail" if self.rules.is_rejected(defects) else "pass", detections=defects)

    def detect_tile(self, letterboxed: Letterboxed, conf: float, nms_configs: Sequence[NmsConfig]) -> list[Detections]:
        """Return the detections above `conf` in one input, for each of `nms_configs`, in the tile's own pixels."""
        min_score = min([nms_config.compute_min_score(conf) for nms_config in nms_configs])
        candidates = self._find_candidates(letterboxed.pixels, min_score)
        if not len(candidates):
            return [NO_DETECTIONS] * len(nms_configs)
        results = [apply_nms(candidates, conf, nms_config) for nms_config in nms_configs]
        return [result.with_boxes(letterboxed.transform.map_to_image(result.xyxy)) for result in results]

    def iter_inputs(self, image_bgr: Image, reference: Image | str | None = None) -> Iterator[Letterboxed]:
        """Yield the network inputs of every tile of a frame. The arguments are those of `inspect`."""
        aligned_reference = self._align_reference(image_bgr, reference)[0]
        return (inputs for _, inputs in self._get_layout(image_bgr).iter_inputs(image_bgr, aligned_reference))

    def _find_candidates(self, pixels: Image, min_score: float) -> Detections:
        with self._lock:
            return self._decode(self.run_network(pixels), min_score)

    def _compute_result(self, image: Image, reference: Image | str | None, source: str) -> FrameResult:
        min_threshold = self.rules.compute_min_threshold(self.conf) * self.candidate_ratio
        frame = self._detect_frame(image, min_threshold, (self.nms_config,), reference, self.frame_checker)
        candidates = self.rules.filter_by_geometry(frame.by_nms_config[0])
        has_one_threshold = self.candidate_ratio == 1 and not self.rules.class_rules
        defects = candidates if has_one_threshold else self.rules.filter_by_threshold(candidates, self.conf)
        is_rejected = self.rules.is_rejected(defects)
        if self.spec.unusable_reason and self.frame_checker and not is_rejected:
            raise FrameError(f"This model cannot pass a part: {self.spec.unusable_reason}", frame.statistics)
        return FrameResult(
            verdict="fail" if is_rejected else "pass",
            source=source,
            image=image,
            detections=defects,
            candidates=candidates,
            statistics=frame.statistics,
            reference_name=frame.reference_name,
        )

    def _detect_frame(
        self,
        image: Image,
        conf: float,
        nms_configs: Sequence[NmsConfig],
        reference: Image | str | None,
        checker: FrameChecker | None,
    ) -> _FrameDetections:
        check_image(image)
        if checker:
            checker.check_bit_depth(image)
            if self.scale is None:
                checker.check_size(image)
        layout = self._get_layout(image)
        is_inspected = self._find_inspected_tiles(layout)
        iter_contents = partial(layout.iter_contents, image)
        try:
            aligned_reference, reference_name = self._align_reference(image, reference)
        except FrameError:
            if checker:  # a dark or blurred frame does not align, and the frame check names that cause
                checker.check_frame([measure_statistics(content) for content in iter_contents()], iter_contents)
            raise

        values_by_tile = []
        results_by_tile = []
        for index, (tile, letterboxed) in enumerate(layout.iter_inputs(image, aligned_reference)):
            if checker:  # skipped tiles are measured too, because the limits describe whole frames
                values_by_tile.append(measure_statistics(letterboxed.content))
            if not is_inspected[index]:
                results_by_tile.append([NO_DETECTIONS] * len(nms_configs))
                continue
            if checker and len(layout.tiles) > 1:
                origin_xy = layout.map_to_frame(np.array(tile.xyxy))[:2].tolist()
                checker.check_tile(letterboxed.content, values_by_tile[-1], origin_xy)
            results_by_tile.append(self.detect_tile(letterboxed, conf, nms_configs))
        statistics = checker.check_frame(values_by_tile, iter_contents) if checker else None

        results = [merge_tile_detections(layout.tiles, by_tile) for by_tile in zip(*results_by_tile, strict=True)]
        if layout.scale_xyxy is not None:
            results = [result.with_boxes(layout.map_to_frame(result.xyxy)) for result in results]
        return _FrameDetections(results, statistics, reference_name)

    def _get_layout(self, image: Image) -> TileLayout:
        return compute_tile_layout(self.spec.preprocessing, image.shape[:2], self._min_scale)

    def _find_inspected_tiles(self, layout: TileLayout) -> list[bool]:
        is_inspected = _find_overlapping_tiles(self.rules.area, layout)
        if not any(is_inspected):
            width, height = layout.map_to_frame(np.array(layout.tiles[-1].xyxy))[2:]
            raise FrameError(f"The rules' regions leave nothing of this {width:.0f} x {height:.0f} frame to inspect.")
        return is_inspected

    def _open_references(self, source: ReferenceSource | ReferenceSet) -> ReferenceSet:
        if not self.spec.preprocessing.uses_reference:
            raise UserError("reference is given, but this model was trained without reference images.")
        return source if isinstance(source, ReferenceSet) else ReferenceSet(source, self.spec.preprocessing)

    def _align_reference(self, image: Image, reference: Image | str | None) -> tuple[Image | None, str | None]:
        """Return the reference in the frame's coordinates, and its name."""
        if isinstance(reference, np.ndarray):
            return self._open_references(reference).align(image)
        if self.references is not None:
            return self.references.align(image, name=reference)
        if reference is not None:
            return self._open_references(reference).align(image)
        if self.spec.preprocessing.uses_reference:
            raise FrameError("This model compares each frame with a good part. Give that image as `reference`.")
        return None, None


@lru_cache(16)
def _find_overlapping_tiles(area: InspectedArea, layout: TileLayout) -> list[bool]:
    windows = layout.map_to_frame(np.array([tile.xyxy for tile in layout.tiles], np.float64))
    return [area.overlaps_window(window) for window in windows.tolist()]


def _build_error_result(error: UserError, image: Image, source: str) -> FrameResult:
    return FrameResult(
        verdict="error",
        source=source,
        image=image if isinstance(image, np.ndarray) else None,
        error=f"{source}: {error}" if source else str(error),
        statistics=error.statistics if isinstance(error, FrameError) else None,
    )


def _resolve_rules(rules: RulesSource | None, spec: ModelSpec) -> Rules:
    if rules is None:
        return Rules.from_document(spec.rules, spec.names, "The model's stored rules")
    if isinstance(rules, Rules):
        return rules
    return Rules.from_document(rules, spec.names) if isinstance(rules, dict) else load_rules(rules, spec.names)


def _override_scale(spec: ModelSpec, scale: float | str | None) -> ModelSpec:
    if scale is None:
        return spec
    if scale == "fit":
        return replace(spec, preprocessing=replace(spec.preprocessing, scale=None, trained_side=None))
    if isinstance(scale, str) or not 0 < scale <= MAX_SCALE:
        raise UserError(f"scale={scale!r} must be 'fit', or the network pixels per frame pixel, up to {MAX_SCALE}.")
    return replace(spec, preprocessing=enable_tiling(spec.preprocessing, scale))
