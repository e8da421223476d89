"""What the service does, without HTTP: inspect a part, store its record, and describe the line."""

import logging
import secrets
import threading
import time
from collections import deque
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np

from ultra_lightdefect.report.gallery import crop_to_best_detection, encode_annotated_jpeg
from ultra_lightdefect.report.labels import LabeledFrame, LabelSampler, is_reviewed
from ultra_lightdefect.report.records import RESULTS_FILENAME, JsonLinesFile, build_record, format_current_time
from ultra_lightdefect.runtime import Detections
from ultra_lightdefect.runtime.frame_statistics import STATISTICS
from ultra_lightdefect.runtime.images import read_image, rescale_image
from ultra_lightdefect.runtime.sources import Frame, iter_encoded_frames
from ultra_lightdefect.schemas.frame_record import FrameRecord
from ultra_lightdefect.service.label_store import LabelNotFoundError, LabelStore
from ultra_lightdefect.service.line_statistics import LineStatistics
from ultra_lightdefect.service.model_loader import LoadedModel, ModelLoader

DRIFT_FRAME_COUNT = 50
THUMBNAIL_SIDE = 320  # pixels
THUMBNAIL_ZOOM = 1.6  # of lines and text, because the page shows a thumbnail at about 200 pixels
SNAPSHOT_INTERVAL = 20_000  # records
STORAGE_ERROR_SECONDS = 10.0  # after a failed write, the station reports that it is not ready

logger = logging.getLogger(__name__)


class InspectionStation:
    """One camera's inspection. Every method is thread-safe."""

    def __init__(
        self, loader: ModelLoader, output_directory: Path, sampler: LabelSampler, max_storage_bytes: int
    ) -> None:
        self.loader = loader
        self.labels = LabelStore(output_directory, max_storage_bytes)
        self._sampler = sampler
        self._results = JsonLinesFile(output_directory / RESULTS_FILENAME)
        self._reviews = JsonLinesFile(output_directory / "reviews.jsonl")
        self._snapshot_path = output_directory / ".statistics.json"
        self._statistics = LineStatistics.from_files(self._results.path, self._snapshot_path)
        self._recent_measurements: deque[tuple[str, dict[str, float]]] = deque(maxlen=DRIFT_FRAME_COUNT)  # with model
        self._storage_error = ""
        self._storage_error_expiry = 0.0
        self._lock = threading.Lock()

    @property
    def storage_error(self) -> str | None:
        """The cause of a recent failure to write, if there was one."""
        return self._storage_error if time.monotonic() < self._storage_error_expiry else None

    def inspect_part(self, content: bytes, part_id: str | None) -> tuple[FrameRecord, bytes]:
        """Inspect an encoded image, and return its record and JSON line once that line is on the storage device.

        Raises:
            OSError: The record could not be stored, so the part has no verdict.
        """
        detector = self.loader.model.detector
        frame = _select_only_frame(content, part_id or "request")
        result = detector.inspect_frame(frame)
        record = replace(build_record(result, detector), part_id=part_id)
        sequence = f"{datetime.now(UTC):%Y%m%dT%H%M%S%f}{secrets.token_hex(1)}"
        labeled_frame = self._sampler.sample_frame(result, record, detector, frame.content, sequence)
        if labeled_frame is not None and self._store_frame(labeled_frame):
            picture = labeled_frame.image_path if record.verdict == "fail" else None
            record = replace(record, label=labeled_frame.label_path, picture=picture)
        try:
            with self._lock:
                line = self._results.append(record.to_document())
                self._statistics.add_record(record)
                if result.statistics:
                    self._recent_measurements.append((detector.model_sha256, result.statistics))
                if self._statistics.verdicts.total() % SNAPSHOT_INTERVAL == 0:
                    self._write_snapshot()
            self._results.sync()
        except OSError as error:
            self._report_storage_error(error)
            raise
        return record, line

    def review_reject(self, stem: str, decision: str) -> dict[str, Any]:
        """Store the `decision` "confirm" or "overrule" on a reject, and return its line of `reviews.jsonl`."""
        record = self.labels.review_reject(stem, is_confirmed=decision == "confirm")
        review = {"time": format_current_time(), "name": stem, "part_id": record.get("part_id"), "decision": decision}
        with self._lock:
            self._reviews.append(review)
        self._reviews.sync()
        return review

    def render_preview(self, stem: str, is_thumbnail: bool) -> bytes:
        """Return a JPEG of a stored frame with its defects drawn in: whole, or as a thumbnail around the best one."""
        record = FrameRecord.from_document(self.labels.read_label(stem)["lightdefect"]["record"])
        image_path = self.labels.find_image(stem)
        if image_path is None:
            raise LabelNotFoundError(f"The image of {stem!r} was deleted.")
        image = read_image(image_path)
        # The record may be from an earlier model, whose classes the current one lacks.
        detector = self.loader.model.detector
        class_names = list(dict.fromkeys([*detector.names, *(defect.class_name for defect in record.defects)]))
        detections = Detections(
            xyxy=np.array([defect.xyxy for defect in record.defects], np.float32).reshape(-1, 4),
            scores=np.array([defect.score for defect in record.defects], np.float32),
            class_ids=np.array([class_names.index(defect.class_name) for defect in record.defects], np.int64),
        )
        if is_thumbnail and len(detections):
            image, detections, _ = crop_to_best_detection(image, detections)
            scale = THUMBNAIL_SIDE / max(image.shape[:2])
            image = rescale_image(image, scale)
            detections = detections.with_boxes(detections.xyxy * np.float32(scale))
        intensity_range = detector.spec.preprocessing.intensity_range
        min_zoom = THUMBNAIL_ZOOM if is_thumbnail else 1.0
        return encode_annotated_jpeg(image, detections, class_names, intensity_range, min_zoom)

    def get_status(self) -> dict[str, Any]:
        """Return the JSON object that the operator's page shows."""
        model = self.loader.model
        with self._lock:
            status = self._statistics.to_document()
            measurements = [
                values for sha256, values in self._recent_measurements if sha256 == model.detector.model_sha256
            ]
        status["rejects"] = [self._add_review_state(record) for record in reversed(status["rejects"])]
        return status | {
            "time": format_current_time(),
            "model": describe_model(model),
            "drift": _compute_drift(model, measurements),
            "alerts": [alert for alert in (self.storage_error, self.loader.reload_error) if alert],
        }

    def close(self) -> None:
        with self._lock:
            self._write_snapshot()
            self._results.close()
            self._reviews.close()

    def _store_frame(self, labeled_frame: LabeledFrame) -> bool:
        """A verdict does not depend on its image, so a failure to store the image is only reported."""
        try:
            return self.labels.add_frame(labeled_frame)
        except OSError as error:
            self._report_storage_error(error)
            return False

    def _report_storage_error(self, error: OSError) -> None:
        message = f"{self._results.path.parent} cannot be written: {error.strerror}."
        if self.storage_error is None:
            logger.error("%s", message)
        self._storage_error = message
        self._storage_error_expiry = time.monotonic() + STORAGE_ERROR_SECONDS

    def _write_snapshot(self) -> None:
        with suppress(OSError):  # without it, a restart only replays more records
            self._statistics.write_snapshot(self._results.path, self._snapshot_path)

    def _add_review_state(self, record: dict[str, Any]) -> dict[str, Any]:
        """Add `name`, which is None if the frame is not stored, and `decision`, which is None until it is reviewed."""
        stem = Path(record.get("label", "")).stem
        try:
            document = self.labels.read_label(stem)
        except LabelNotFoundError:
            return record | {"name": None, "decision": None}
        decision = "confirm" if document["shapes"] else "overrule"
        return record | {"name": stem, "decision": decision if is_reviewed(document) else None}


def describe_model(model: LoadedModel) -> dict[str, Any]:
    """Return the JSON object that identifies a model."""
    detector = model.detector
    return {"name": model.name, "sha256": detector.model_sha256, "threshold": detector.conf, "classes": detector.names}


def _select_only_frame(content: bytes, source: str) -> Frame:
    frames = iter_encoded_frames(content, source)
    frame = next(frames)
    if next(frames, None) is None:
        return frame
    return Frame.from_error(source, "the image has several pages, or is truncated; send one image in each request")


def _compute_drift(model: LoadedModel, measurements: list[dict[str, float]]) -> list[dict[str, Any]]:
    """Return the median of each frame-check statistic over `measurements`, with the model's ranges."""
    limits = model.detector.spec.frame_limits
    if limits is None or not measurements:
        return []
    return [
        {
            "name": statistic.name,
            "label": statistic.label,
            "value": median(values[statistic.name] for values in measurements),
            **limits.ranges[statistic.name].to_document(),
        }
        for statistic in STATISTICS
        if statistic.name in limits.ranges
    ]
