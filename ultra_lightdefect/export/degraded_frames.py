"""How a model scores defective frames that are degraded, but not so much that the frame check refuses them."""

import math
from copy import deepcopy
from dataclasses import replace

import numpy as np

from ultra_lightdefect.data.samples import sample_evenly
from ultra_lightdefect.evaluation.metrics import ScoredDetections
from ultra_lightdefect.evaluation.thresholds import MIN_THRESHOLD, Scores
from ultra_lightdefect.export.degradation_scores import DEGRADATIONS
from ultra_lightdefect.export.formats.base import ExportContext
from ultra_lightdefect.export.onnx_graph import create_detector, store_spec
from ultra_lightdefect.runtime.base_detector import BaseDetector
from ultra_lightdefect.runtime.images import Image, convert_to_uint8, read_image
from ultra_lightdefect.runtime.preprocessing import compute_fit_scale
from ultra_lightdefect.runtime.results import FrameError

MAX_NETWORK_PIXELS = 14_000_000  # for each degradation


def score_degraded_frames(context: ExportContext, scored: ScoredDetections) -> list[Scores]:
    """Return, for each of `DEGRADATIONS`, the part scores of degraded copies of the defective frames in `scored`.

    A copy that the frame check refuses never passes, so its score is infinite.
    """
    samples = [sample for sample, is_defective in zip(scored.samples, scored.is_defective, strict=True) if is_defective]
    if not samples:
        return []
    config = context.spec.preprocessing
    assert context.spec.frame_limits is not None
    limits = replace(context.spec.frame_limits, bit_depths=(8,))  # the copies have 8 bits
    graph = deepcopy(context.graph)
    store_spec(graph, replace(context.spec, frame_limits=limits))
    detector = create_detector(graph)
    size_wh = samples[0].size_wh
    scale = config.scale or compute_fit_scale(config, size_wh[::-1])
    rng = np.random.default_rng(0)
    rows = []
    for sample in sample_evenly(samples, math.ceil(MAX_NETWORK_PIXELS / (math.prod(size_wh) * scale**2))):
        image = convert_to_uint8(read_image(sample.path), config.intensity_range)
        reference = None
        if config.uses_reference and sample.reference_path:
            reference = convert_to_uint8(read_image(sample.reference_path), config.intensity_range)
        row = []
        for degradation in DEGRADATIONS.values():
            strength = degradation.draw_marginal_strength(rng) / (scale if degradation.is_in_pixels else 1)
            row.append(_compute_part_score(detector, degradation.apply(image, strength, rng), reference))
        rows.append(row)
    return list(np.array(rows).T)


def _compute_part_score(detector: BaseDetector, image: Image, reference: Image | None) -> float:
    try:
        (detections,) = detector.detect(image, MIN_THRESHOLD, [detector.nms_config], reference)
    except FrameError:
        return math.inf
    return detector.rules.compute_part_score(detections)
