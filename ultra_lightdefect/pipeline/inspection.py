"""`lightdefect inspect` and `lightdefect regions`."""

import errno
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any

import cv2

from ultra_lightdefect.atomic_io import write_bytes
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.report.gallery import GalleryImage, encode_annotated_jpeg
from ultra_lightdefect.report.html import render_template
from ultra_lightdefect.report.labels import DEFAULT_PASS_FRACTION, NEAR_MISS_RATIO, LabelSampler
from ultra_lightdefect.report.records import (
    RESULTS_FILENAME,
    build_record,
    check_empty_directory,
    iter_records,
    lock_resumable_directory,
    sanitize_filename,
)
from ultra_lightdefect.report.sinks import (
    REJECTS_DIRECTORY,
    CsvSink,
    FrameOutput,
    ImageSink,
    InspectionSummary,
    JsonLinesSink,
    ResultSink,
)
from ultra_lightdefect.runtime.detector import Detector, PooledDetector
from ultra_lightdefect.runtime.images import convert_for_display, read_image
from ultra_lightdefect.runtime.parallel import map_ordered
from ultra_lightdefect.runtime.rules import draw_regions, load_rules
from ultra_lightdefect.runtime.sources import Source, describe_source, is_one_image, is_stream_url, iter_frames
from ultra_lightdefect.runtime.watch import DirectoryWatcher, WatchedFrame

REPORT_FILENAME = "report.html"


class DiskFullError(UserError):
    """The output directory's disk filled up, so some frames have no record."""


def inspect(
    model: str | Path,
    source: Source,
    out: str | Path,
    conf: float | None = None,
    threads: int | None = None,
    scale: float | str | None = None,
    *,
    rules: str | Path | None = None,
    reference: str | Path | None = None,
    frame_check: bool = True,
    watch: bool = False,
    save_labels: bool = False,
    pass_fraction: float | None = None,
    on_result: Callable[[dict[str, Any]], None] | None = None,
) -> InspectionSummary:
    """Give each frame of a source a verdict, and store it as soon as it is known.

    Args:
        model: An ONNX file, or a model directory from `export --format`.
        source: An image, video or directory; an RTSP URL; a camera's index; or an iterable of arrays.
        out: A new or empty directory for `results.jsonl`, `results.csv`, `rejects/`, `labels/` and `report.html`.
            The report is written however the run ends.
        conf, threads, scale, rules, reference, frame_check: As for `Detector`.
        watch: Follow the directory `source` until interrupted. `out` may be that of an earlier watch, which resumes.
        save_labels: Keep rejects, near misses and some passes in `labels/`, with LabelMe files.
        pass_fraction: Of the other passes, to keep in `labels/`; 0.01 by default. Giving it implies `save_labels`.
        on_result: Called with each line of `results.jsonl`, as a dictionary, once it is stored.

    Returns:
        The totals, including those of a resumed run.
    """
    output_directory = Path(out)
    _check_directories(source, output_directory, watch)
    sampler = None
    if save_labels or pass_fraction is not None:
        sampler = LabelSampler(DEFAULT_PASS_FRACTION if pass_fraction is None else pass_fraction)
    detector = Detector(
        model,
        threads,
        conf,
        scale=scale,
        rules=rules,
        reference=reference,
        frame_check=frame_check,
        candidate_ratio=NEAR_MISS_RATIO if sampler else 1.0,
    )
    if detector.spec.preprocessing.uses_reference and reference is None:
        raise UserError(f"model={model} compares each frame with a good part. Give that image as `reference`.")
    summary = InspectionSummary()
    with _explain_full_disk(output_directory, summary, watch), ExitStack() as stack:
        watcher = None
        if watch:
            watcher = stack.enter_context(closing(DirectoryWatcher(Path(str(source)), summary.add_skipped_file)))
            stack.enter_context(lock_resumable_directory(output_directory, "watch"))
            frames = watcher.iter_frames()
        else:
            frames = ((frame, None) for frame in iter_frames(source, summary.add_skipped_file))
        sinks = _open_sinks(stack, output_directory, summary, watcher, save_labels=sampler is not None)
        stack.enter_context(_write_report_at_exit(output_directory, summary, detector, model, source))

        worker_count = 1 if is_one_image(source) else detector.worker_count
        processor = _FrameProcessor(
            detector=detector if worker_count == 1 else detector.create_pool(), sampler=sampler, summary=summary
        )
        indexed_frames = enumerate(frames, start=summary.verdicts.total())
        outputs: Any = map_ordered(processor.process_frame, indexed_frames, worker_count)
        for output in stack.enter_context(closing(outputs)):
            for sink in sinks:
                sink.write(output)
            if on_result:
                on_result(output.record.to_document())
        summary.complete = True
    return summary


def preview_regions(rules: str | Path, image: str | Path, out: str | Path) -> Path:
    """Draw a rules file's regions on a sample frame.

    Args:
        rules: The rules file.
        image: A frame from the camera that the rules are for.
        out: The PNG or JPEG file to write.

    Returns:
        The path of `out`.
    """
    output_path = Path(out)
    if output_path.suffix.lower() not in (".png", ".jpg", ".jpeg"):
        raise UserError(f"out={out} must be a file name that ends in .png or .jpg.")
    if output_path.resolve() == Path(image).resolve():
        raise UserError(f"out={out} would overwrite the frame. Choose another name.")
    canvas = draw_regions(convert_for_display(read_image(image), None), load_rules(rules, class_names=None))
    write_bytes(output_path, cv2.imencode(output_path.suffix, canvas)[1].tobytes())
    return output_path


@dataclass(frozen=True, kw_only=True)
class _FrameProcessor:
    """The work of a worker thread. Only encoded images leave it, so each frame's pixels are freed there."""

    detector: Detector | PooledDetector
    sampler: LabelSampler | None
    summary: InspectionSummary

    def process_frame(self, indexed_frame: tuple[int, WatchedFrame]) -> FrameOutput:
        index, (frame, signature) = indexed_frame
        result = self.detector.inspect_frame(frame)
        record = build_record(result, self.detector)
        if signature is not None:
            record = replace(record, file=signature)
        labeled_frame = None
        if self.sampler is not None:
            labeled_frame = self.sampler.sample_frame(result, record, self.detector, frame.content, f"{index:06}")
        if labeled_frame is not None:
            record = replace(record, label=labeled_frame.label_path)
        if result.verdict != "fail" or result.image is None or result.detections is None:
            return FrameOutput(record=record, labeled_frame=labeled_frame)

        name = Path(frame.source).name
        intensity_range = self.detector.spec.preprocessing.intensity_range
        thumbnail = None
        if not self.summary.is_gallery_full:
            thumbnail = GalleryImage.from_reject(name, result.image, result.detections, intensity_range)
        return FrameOutput(
            record=replace(record, picture=f"{REJECTS_DIRECTORY}/{index:06}-{sanitize_filename(name)}.jpg"),
            annotated_jpeg=encode_annotated_jpeg(result.image, result.detections, self.detector.names, intensity_range),
            thumbnail=thumbnail,
            labeled_frame=labeled_frame,
        )


def _check_directories(source: Source, output_directory: Path, watch: bool) -> None:
    is_path = isinstance(source, str | Path) and not is_stream_url(source)
    if is_path and output_directory.resolve().is_relative_to(Path(str(source)).resolve()):
        raise UserError(f"out={output_directory} is inside source={source}, so its images would be inspected too.")
    if not watch:
        check_empty_directory(output_directory)
    elif not is_path:
        raise UserError(f"watch=True needs a directory as source; found {describe_source(source)}.")


def _open_sinks(
    stack: ExitStack,
    output_directory: Path,
    summary: InspectionSummary,
    watcher: DirectoryWatcher | None,
    save_labels: bool,
) -> list[ResultSink]:
    """Open the sinks in writing order. `results.jsonl` of a resumed watch restores the others and the watcher."""
    image_sink = ImageSink(output_directory, save_labels)
    json_sink = stack.enter_context(closing(JsonLinesSink(output_directory / RESULTS_FILENAME)))
    csv_sink = stack.enter_context(closing(CsvSink(output_directory / "results.csv")))
    for record in iter_records(json_sink.path):
        csv_sink.write(FrameOutput(record=record))
        summary.write(FrameOutput(record=record))
        if watcher is not None and record.file is not None:
            watcher.restore_frame(record.file)
    return [image_sink, json_sink, summary, csv_sink]


@contextmanager
def _write_report_at_exit(
    output_directory: Path, summary: InspectionSummary, detector: Detector, model: str | Path, source: Source
) -> Iterator[None]:
    start_datetime = datetime.now().astimezone()
    start_seconds = time.perf_counter()
    resumed_count = summary.verdicts.total()

    def write_report() -> None:
        summary.seconds = time.perf_counter() - start_seconds
        page = render_template(
            "inspect",
            summary=summary,
            detector=detector,
            model_name=Path(model).name,
            source_name=describe_source(source),
            start_datetime=start_datetime,
            frames_per_second=(summary.verdicts.total() - resumed_count) / summary.seconds,
        )
        write_bytes(output_directory / REPORT_FILENAME, page.encode(errors="backslashreplace"))

    try:
        yield
    except BaseException:
        with suppress(OSError):  # the first error is the one to report
            write_report()
        raise
    write_report()


@contextmanager
def _explain_full_disk(output_directory: Path, summary: InspectionSummary, watch: bool) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        advice = "repeat the command to resume" if watch else "inspect the source again into a new `out` directory"
        raise DiskFullError(
            f"out={output_directory} cannot be written ({error.strerror}). It has the verdicts on the first "
            f"{summary.verdicts.total()} frames, and no later frame has passed. Free some space, then {advice}."
        ) from error
