"""Timing detectors side by side."""

import copy
import math
import time
from collections.abc import Sequence

import numpy as np

from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.runtime.base_detector import BaseDetector
from ultra_lightdefect.runtime.images import Image, read_image
from ultra_lightdefect.runtime.references import ReferenceSet
from ultra_lightdefect.schemas.preprocessing import PreprocessingConfig
from ultra_lightdefect.schemas.results import Latency

ROUND_COUNT = 10


def read_timing_frames(dataset: Dataset, count: int) -> tuple[list[Image], list[Image | None]]:
    """Return up to `count` images spread over "val", and the reference image of each, or None."""
    samples = dataset.sample_evenly("val", count)
    images = [read_image(sample.path) for sample in samples]
    references = [read_image(sample.reference_path) if sample.reference_path else None for sample in samples]
    return images, references


def measure_latencies(
    detectors: Sequence[BaseDetector],
    images: Sequence[Image] = (),
    seconds: float = 2.0,
    *,
    references: Sequence[Image | None] = (),
    max_frame_count: float = math.inf,
) -> list[Latency]:
    """Time detectors in interleaved rounds, so that a change in the machine's load affects all alike.

    Args:
        detectors: The models, each with its own engine and threads.
        images: The frames. By default each detector gets noise of its input size.
        seconds: The total time for each detector.
        references: For each image. A model that takes a reference and has none here gets the frame itself.
        max_frame_count: A detector stops early after this many frames.

    Returns:
        The median times of each detector.
    """
    timers = [_Timer(detector, images, references) for detector in detectors]
    for round_number in range(1, ROUND_COUNT + 1):
        for timer in timers:
            timer.run_round(seconds / ROUND_COUNT, max_frame_count * round_number / ROUND_COUNT)
    return [timer.compute_latency() for timer in timers]


class _Timer:
    """Times one detector on its frames in rotation."""

    def __init__(self, detector: BaseDetector, images: Sequence[Image], references: Sequence[Image | None]) -> None:
        self._detector = detector
        self._images = images or [_generate_noise(detector.spec.preprocessing)]
        self._references = references or [None] * len(self._images)
        self._detector_by_frame: dict[int, BaseDetector] = {}
        self._durations: list[tuple[float, float]] = []  # seconds of the network alone, and of the whole frame

    def run_round(self, seconds: float, max_total_frame_count: float) -> None:
        """Time at least one frame, and more until either limit is reached."""
        self._get_detector(0).inspect(self._images[0])  # warm-up: the CPU caches hold the previous detector
        deadline = time.perf_counter() + seconds
        while True:
            self._time_frame(len(self._durations) % len(self._images))
            if time.perf_counter() > deadline or len(self._durations) >= max_total_frame_count:
                return

    def compute_latency(self) -> Latency:
        network_ms, frame_ms = (1000 * np.median(self._durations, axis=0)).tolist()
        return Latency(engine=self._detector.engine, network_ms=network_ms, frame_ms=frame_ms)

    def _time_frame(self, index: int) -> None:
        detector = self._get_detector(index)
        inputs = [letterboxed.pixels for letterboxed in detector.iter_inputs(self._images[index])]
        start = time.perf_counter()
        for pixels in inputs:
            detector.run_network(pixels)
        network_end = time.perf_counter()
        detector.inspect(self._images[index])
        self._durations.append((network_end - start, time.perf_counter() - network_end))

    def _get_detector(self, index: int) -> BaseDetector:
        if index not in self._detector_by_frame:
            self._detector_by_frame[index] = _adapt_detector(
                self._detector, self._images[index], self._references[index]
            )
        return self._detector_by_frame[index]


def _adapt_detector(detector: BaseDetector, image: Image, reference: Image | None) -> BaseDetector:
    """Return a copy that inspects all of `image`, with its reference loaded beforehand as it is on the line.

    A refused frame would skip the network and count as a fast one, so the cause of a refusal is removed.
    """
    adapted = copy.copy(detector)
    config = detector.spec.preprocessing
    if config.uses_reference and (reference is not None or detector.references is None):
        adapted.references = ReferenceSet(image if reference is None else reference, config)
    if adapted.inspect(image).verdict == "error":
        adapted.frame_checker = None
        if config.uses_reference and adapted.inspect(image).verdict == "error":
            adapted.references = ReferenceSet(image, config)
    return adapted


def _generate_noise(config: PreprocessingConfig) -> Image:
    return np.random.default_rng(0).integers(0, 256, (*config.size_hw, 3), np.uint8)
