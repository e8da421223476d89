"""OpenVINO's own format, which holds the same graph as an ONNX file that is optimized for OpenVINO."""

from collections.abc import Iterator

from ultra_lightdefect.export.formats.base import ExportCandidate, ExportContext
from ultra_lightdefect.export.formats.onnx_exporter import iter_graphs
from ultra_lightdefect.runtime.detector import Detector
from ultra_lightdefect.runtime.engines import list_engines
from ultra_lightdefect.runtime.engines.openvino import OPENVINO_FILENAME, import_openvino


class OpenVinoExporter:
    """Writes the model directory `<stem>-openvino`."""

    def __init__(self) -> None:
        list_engines("openvino")  # raises if it is not installed
        self._openvino = import_openvino()

    def get_output_names(self, stem: str, precision: str) -> dict[str, str]:
        return {precision: f"{stem}-openvino"}

    def iter_candidates(self, context: ExportContext, precision: str) -> Iterator[ExportCandidate]:
        for graph, quantized_operators in iter_graphs(context, precision, "openvino"):
            directory, _ = context.create_model_directory("openvino", precision)
            model = self._openvino.Core().read_model(graph.SerializeToString())
            self._openvino.save_model(model, directory / OPENVINO_FILENAME, compress_to_fp16=False)
            detector = Detector(directory)
            yield ExportCandidate(path=directory, detector=detector, quantized_operators=quantized_operators)
