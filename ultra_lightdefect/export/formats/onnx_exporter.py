"""ONNX files."""

from collections.abc import Iterator

import onnx

from ultra_lightdefect.export.formats.base import ExportCandidate, ExportContext
from ultra_lightdefect.export.quantization.qdq import iter_int8_graphs
from ultra_lightdefect.runtime.detector import Detector


class OnnxExporter:
    """Writes `<stem>.onnx` and, beside an INT8 file, `<stem>-fp32.onnx`."""

    def get_output_names(self, stem: str, precision: str) -> dict[str, str]:
        return {"fp32": f"{stem}-fp32.onnx"} | {precision: f"{stem}.onnx"}

    def iter_candidates(self, context: ExportContext, precision: str) -> Iterator[ExportCandidate]:
        for graph, quantized_operators in iter_graphs(context, precision, context.engine):
            path = context.create_directory() / "model.onnx"
            onnx.save(graph, path)
            detector = Detector(path, engine=context.engine)
            yield ExportCandidate(path=path, detector=detector, quantized_operators=quantized_operators)


def iter_graphs(context: ExportContext, precision: str, engine: str) -> Iterator[tuple[onnx.ModelProto, str | None]]:
    """Yield each candidate's graph for `engine`, with the description of its quantized operators."""
    if precision == "fp32":
        yield context.graph, None
        return
    graphs = iter_int8_graphs(context.graph, context.model, context.spec, engine, context.iter_calibration_inputs)
    for scheme, graph in graphs:
        yield graph, scheme.description
