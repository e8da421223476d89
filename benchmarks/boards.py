"""Test mAP50 of checkpoints in each board format, in INT8. RKNN runs in its toolkit's simulator.

python benchmarks/boards.py DATA RKNN_PYTHON MODEL.pt...
"""

import sys
from contextlib import ExitStack

from tabulate import tabulate

from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.evaluation.metrics import evaluate_accuracy
from ultra_lightdefect.export.exporter import prepare_export
from ultra_lightdefect.export.formats import create_exporter
from ultra_lightdefect.export.formats.base import Exporter
from ultra_lightdefect.export.onnx_graph import TorchDetector
from ultra_lightdefect.runtime.base_detector import BaseDetector

HEADER = ["Test mAP50", ".pt", "OpenVINO INT8", "NCNN INT8", "RK3568 INT8", "Layers off the NPU"]


def score_checkpoint(checkpoint: str, dataset: Dataset, exporters: list[Exporter]) -> list[str]:
    """Return a table row. Each format is scored in its fastest candidate, which `export` may reject on val."""
    with ExitStack() as resources:
        context, _ = prepare_export(checkpoint, dataset, resources)
        candidates = [next(exporter.iter_candidates(context, "int8")) for exporter in exporters]
        detectors: list[BaseDetector] = [TorchDetector(context.model, context.spec)]
        detectors += [candidate.detector for candidate in candidates]
        scores = [f"{evaluate_accuracy(detector, dataset, 'test').map50:.1f}" for detector in detectors]
    fallback_layers = candidates[-1].cpu_fallback_layers
    return [checkpoint, *scores, "unknown" if fallback_layers is None else str(len(fallback_layers))]


def main(data: str, rknn_python: str, *checkpoints: str) -> None:
    dataset = open_dataset(data)
    exporters = [
        create_exporter("openvino"),
        create_exporter("ncnn"),
        create_exporter("rknn", target="rk3568", rknn_python=rknn_python),
    ]
    rows = [score_checkpoint(checkpoint, dataset, exporters) for checkpoint in checkpoints]
    print(tabulate(rows, HEADER, "pipe", disable_numparse=True))


if __name__ == "__main__":
    main(*sys.argv[1:])
