"""The format of Rockchip's NPUs. The RKNN toolkit needs an older Python and torch, so it runs in a subprocess."""

import io
import re
import shutil
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from pathlib import Path

import numpy as np
import onnx
from ultralytics.utils import RKNN_CHIPS, RKNN_INT8_CHIPS

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.export.formats import rknn_worker
from ultra_lightdefect.export.formats.base import ExportCandidate, ExportContext
from ultra_lightdefect.export.formats.nchw_graph import extract_nchw_subgraph
from ultra_lightdefect.runtime.base_detector import BaseDetector
from ultra_lightdefect.runtime.detections import Floats
from ultra_lightdefect.runtime.engines.base import concatenate_levels
from ultra_lightdefect.runtime.engines.rknn import RKNN_FILENAME
from ultra_lightdefect.runtime.images import Image
from ultra_lightdefect.schemas.model_metadata import ModelSpec

SETUP_ADVICE = (
    "Create one with `python3.12 -m venv rknn && rknn/bin/pip install rknn-toolkit2==2.5.0 'setuptools<82'`, "
    "and give --rknn-python rknn/bin/python."
)
ERROR_LOG_LINE_COUNT = 8
LAYER_TABLE_ROW = re.compile(r"\] \d+ +(\w+) +\w+ +(CPU|NPU|GPU) ")  # in the compiler's log: type and device


class RknnWorker:
    """The connection to a running `rknn_worker.py`."""

    def __init__(self, connection: Connection, log_path: Path) -> None:
        self._connection = connection
        self._log_path = log_path

    def read_log(self) -> str:
        """Return what the toolkit has printed."""
        return self._log_path.read_text(errors="replace")

    def send_request(self, request: bytes) -> None:
        self._connection.send_bytes(request)

    def receive_reply(self) -> bytes:
        """Wait for the next message. If the worker has exited, raise a `UserError` with the end of its log."""
        try:
            return self._connection.recv_bytes()
        except (EOFError, ConnectionError):
            log_tail = "\n".join(self.read_log().splitlines()[-ERROR_LOG_LINE_COUNT:])
            raise UserError(f"The RKNN toolkit cannot convert or simulate this model:\n{log_tail}") from None


class RknnSimulatorDetector(BaseDetector):
    """Runs a converted model in the toolkit's simulator."""

    def __init__(self, spec: ModelSpec, worker: RknnWorker) -> None:
        super().__init__(spec, "the RKNN simulator")
        self._worker = worker

    def run_network(self, pixels: Image) -> Sequence[Floats]:
        request = io.BytesIO()
        np.save(request, pixels)
        self._worker.send_request(request.getvalue())
        level_maps = np.load(io.BytesIO(self._worker.receive_reply()))
        return concatenate_levels(list(level_maps.values()))


class RknnExporter:
    """Writes the model directory `<stem>-<target>`. The NPU has no float32, so "fp32" gives float16.

    Args:
        target: The chip, such as "rk3568".
        rknn_python: The path or name of a Python interpreter that has rknn-toolkit2.
    """

    def __init__(self, target: str | None = None, rknn_python: str | Path | None = None) -> None:
        if target not in RKNN_CHIPS:
            raise UserError(f"format=rknn needs the chip as target, not {target}: {', '.join(sorted(RKNN_CHIPS))}.")
        python = shutil.which(rknn_python) if rknn_python else None
        if not python or subprocess.run([python, "-c", "import rknn"], capture_output=True).returncode:
            raise UserError(f"rknn_python={rknn_python} is not a Python that has the RKNN toolkit. {SETUP_ADVICE}")
        self._target = str(target)
        self._python = Path(python).absolute()  # not resolved: that would leave its virtual environment

    def get_output_names(self, stem: str, precision: str) -> dict[str, str]:
        if precision != "int8" and self._target in RKNN_INT8_CHIPS:
            raise UserError(f"target={self._target} runs only precision='int8', not precision={precision!r}.")
        return {precision: f"{stem}-{self._target}"}

    def iter_candidates(self, context: ExportContext, precision: str) -> Iterator[ExportCandidate]:
        is_int8 = precision == "int8"
        model_directory, spec = context.create_model_directory("rknn", "int8" if is_int8 else "fp16")
        working_directory = context.create_directory()
        onnx.save(extract_nchw_subgraph(context.graph), working_directory / rknn_worker.GRAPH_FILENAME)
        _write_calibration_files(working_directory, context.iter_calibration_inputs() if is_int8 else ())
        worker = context.resources.enter_context(self._run_worker(working_directory, spec))
        worker.receive_reply()
        (working_directory / rknn_worker.OUTPUT_FILENAME).replace(model_directory / RKNN_FILENAME)
        yield ExportCandidate(
            path=model_directory,
            detector=RknnSimulatorDetector(spec, worker),
            quantized_operators="every layer" if is_int8 else None,
            cpu_fallback_layers=parse_cpu_fallback_layers(worker.read_log()),
        )

    @contextmanager
    def _run_worker(self, working_directory: Path, spec: ModelSpec) -> Iterator[RknnWorker]:
        parent_connection, child_connection = Pipe()
        descriptor = child_connection.fileno()
        arguments = [self._target, str(spec.preprocessing.input_channels), spec.precision, str(descriptor)]
        log_path = working_directory / "toolkit.log"
        with log_path.open("wb") as log, child_connection:
            process = subprocess.Popen(
                [str(self._python), rknn_worker.__file__, *arguments],
                cwd=working_directory,
                stdout=log,
                stderr=log,
                pass_fds=[descriptor],
            )
        with process, parent_connection:
            try:
                yield RknnWorker(parent_connection, log_path)
            finally:
                process.kill()


def _write_calibration_files(directory: Path, inputs: Iterable[Image]) -> None:
    with (directory / rknn_worker.CALIBRATION_FILENAME).open("w") as listing:
        for index, pixels in enumerate(inputs):
            np.save(directory / f"{index}.npy", pixels.transpose(0, 3, 1, 2))
            listing.write(f"{index}.npy\n")


def parse_cpu_fallback_layers(log: str) -> list[str] | None:
    """Return the type of each layer that the compiler did not assign to the NPU, or None if `log` does not say."""
    rows = [row for row in LAYER_TABLE_ROW.findall(log) if row[0] not in ("InputOperator", "OutputOperator")]
    return [layer_type for layer_type, device in rows if device != "NPU"] if rows else None
