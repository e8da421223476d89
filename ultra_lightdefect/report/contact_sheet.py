"""A grid of labeled images: first what the audit found, then examples of each class."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

import cv2
import numpy as np

from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.images import Image, convert_for_display, read_image, rescale_image
from ultra_lightdefect.schemas.audit import Audit

COLUMN_COUNT = 6
MAX_ROWS = 16
CELL_SIDE = 220
CELL_MARGIN = 3
CAPTION_HEIGHT = 36
CAPTION_LENGTH = 34  # characters

_ILLUSTRATED_KINDS = ("copies", "same-part", "no-label-file", "small-boxes", "reference-mismatch")
_BOX_COLOR_BGR = (0, 212, 255)
_TEXT_COLOR_BGR = (0, 0, 0)


def draw_contact_sheet(dataset: Dataset, audit: Audit) -> bytes:
    """Return the sheet of `dataset` and its `audit` as a JPEG. The font has only ASCII, so classes are numbered too."""
    rows = list(islice(_select_rows(dataset, audit), MAX_ROWS))
    row_height = CELL_SIDE + CAPTION_HEIGHT
    column_width = CELL_SIDE + 2 * CELL_MARGIN
    sheet = np.full((max(len(rows), 1) * row_height, COLUMN_COUNT * column_width, 3), 255, np.uint8)
    for row_index, (title, samples) in enumerate(rows):
        for column_index, sample in enumerate(samples[:COLUMN_COUNT]):
            left = column_index * column_width + CELL_MARGIN
            top = row_index * row_height
            with suppress(UserError):  # the audit has reported it
                cell = _draw_cell(sample)
                sheet[top + CAPTION_HEIGHT :, left:][: cell.shape[0], : cell.shape[1]] = cell
            file_name = f"{sample.path.parent.name}/{sample.path.name}"
            _draw_text(sheet, title[:CAPTION_LENGTH], (left, top + 17), _TEXT_COLOR_BGR)
            _draw_text(sheet, file_name[-CAPTION_LENGTH:], (left, top + 31), _TEXT_COLOR_BGR)
    return cv2.imencode(".jpg", sheet)[1].tobytes()


def _select_rows(dataset: Dataset, audit: Audit) -> Iterator[tuple[str, list[Sample]]]:
    scan = dataset.scan_images()
    samples_by_path = {str(sample.path): sample for sample in scan.samples}
    for finding in audit.findings:
        samples = [samples_by_path[path] for case in finding.files for path in case if path in samples_by_path]
        if finding.kind in _ILLUSTRATED_KINDS and samples:
            yield finding.kind, samples
    examples: list[list[Sample]] = [[] for _ in dataset.names]
    for index in np.random.default_rng(0).permutation(len(scan.samples)):
        if scan.splits[index] == "train":
            for class_id in set(scan.samples[index].class_ids.tolist()):
                examples[class_id].append(scan.samples[index])
    for class_id, samples in enumerate(examples):
        if samples:
            yield f"{class_id}: {dataset.names[class_id]}", samples


def _draw_cell(sample: Sample) -> Image:
    scale = CELL_SIDE / max(sample.size_wh)
    cell = convert_for_display(rescale_image(read_image(sample.path), scale), None)
    for class_id, xyxy in zip(sample.class_ids, sample.xyxy * scale, strict=True):
        left, top, right, bottom = map(int, xyxy)
        cv2.rectangle(cell, (left, top), (right, bottom), _BOX_COLOR_BGR)
        _draw_text(cell, str(class_id), (left + 2, top + 11), _BOX_COLOR_BGR)
    return cell


def _draw_text(image: Image, text: str, origin_xy: tuple[int, int], color_bgr: tuple[int, int, int]) -> None:
    ascii_text = text.encode("ascii", "replace").decode()
    cv2.putText(image, ascii_text, origin_xy, cv2.FONT_HERSHEY_SIMPLEX, 0.4, color_bgr, 1, cv2.LINE_AA)
