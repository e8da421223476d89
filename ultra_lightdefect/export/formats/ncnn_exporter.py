"""NCNN's format, through its converter PNNX."""

import subprocess
from collections.abc import Iterator
from pathlib import Path

import onnx

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.export.formats.base import ExportCandidate, ExportContext
from ultra_lightdefect.export.formats.nchw_graph import extract_nchw_subgraph
from ultra_lightdefect.export.quantization.ncnn import NcnnQuantizer
from ultra_lightdefect.runtime.detector import Detector
from ultra_lightdefect.runtime.engines import import_optional
from ultra_lightdefect.runtime.engines.ncnn import NCNN_PARAM_FILENAME, NCNN_WEIGHTS_FILENAME

INSTALL_ADVICE = 'Install ultra-lightdefect with its "ncnn" extra.'
# By the number of leading convolutions that stay in float.
INT8_SCHEMES = {1: "dense convolutions but the stem", 3: "dense convolutions but the first three"}


class NcnnExporter:
    """Writes the model directory `<stem>-ncnn`."""

    def __init__(self) -> None:
        import_optional("ncnn", INSTALL_ADVICE)
        self._pnnx_executable = import_optional("pnnx", INSTALL_ADVICE).EXEC_PATH

    def get_output_names(self, stem: str, precision: str) -> dict[str, str]:
        return {precision: f"{stem}-ncnn"}

    def iter_candidates(self, context: ExportContext, precision: str) -> Iterator[ExportCandidate]:
        float_directory, _ = context.create_model_directory("ncnn", "fp32")
        self._convert_graph(context.graph, float_directory, context.create_directory())
        if precision == "fp32":
            yield ExportCandidate(path=float_directory, detector=Detector(float_directory))
            return
        quantizer = NcnnQuantizer(float_directory, context.iter_calibration_inputs())
        for float_layer_count, description in INT8_SCHEMES.items():
            directory, _ = context.create_model_directory("ncnn", "int8")
            quantizer.write_model(directory, float_layer_count)
            detector = Detector(directory)
            yield ExportCandidate(path=directory, detector=detector, quantized_operators=description)

    def _convert_graph(self, graph: onnx.ModelProto, model_directory: Path, working_directory: Path) -> None:
        """PNNX writes several other files too, which stay in `working_directory`."""
        onnx.save(extract_nchw_subgraph(graph), working_directory / "nchw.onnx")
        outputs = [f"ncnnparam={NCNN_PARAM_FILENAME}", f"ncnnbin={NCNN_WEIGHTS_FILENAME}"]
        command = [self._pnnx_executable, "nchw.onnx", "fp16=0", *outputs]
        process = subprocess.run(command, cwd=working_directory, capture_output=True, text=True, errors="replace")
        if process.returncode:
            raise UserError(f"PNNX cannot convert this model: {process.stderr[-300:].strip()}")
        for filename in (NCNN_PARAM_FILENAME, NCNN_WEIGHTS_FILENAME):
            (working_directory / filename).replace(model_directory / filename)
