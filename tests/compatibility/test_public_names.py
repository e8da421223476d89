"""The import paths, parameters and options that the released documentation shows."""

import inspect
from importlib import import_module

import pytest

from ultra_lightdefect.cli import main

# Positional parameters in their order, then the keyword-only ones after `*`.
SIGNATURES = {
    "pipeline.compress.compress": (
        "data out model teacher speedup prune_method distill_method * latency_ms max_escape max_false_reject engine"
    ),
    "train.train": "model data out",
    "pipeline.prune_report.prune_and_report": "model data out speedup method * latency_ms engine",
    "prune.prune": "model data out speedup method * latency_ms engine sparsity_epochs sparsity",
    "distill.distill": "student teacher data out method",
    "export.export": "model data out precision imgsz engine max_escape max_false_reject * format target rknn_python",
    "pipeline.inspection.inspect": "model source out conf threads scale * on_result",
    "pipeline.evaluate.evaluate": "models data split imgsz iou engine",
    "pipeline.bench.bench": "models data imgsz precisions threads seconds",
    "pipeline.ablate.ablate": "study data out sizes_only",
    "data.importer.import_dataset": "source out good group seed format resplit",
    "data.audit.audit": "data imgsz",
    "runtime.Detector": "path threads conf engine scale",
    "cli.main": "argv",
    "autoload.at_startup": "",
}
OPTIONS = {
    "compress": (
        "--data --out --model --teacher --speedup --latency-ms --prune-method --distill-method --max-escape "
        "--max-false-reject --engine"
    ),
    "train": "--data --out --model",
    "prune": "--data --out --model --method --speedup --latency-ms --engine --sparsity-epochs --sparsity",
    "distill": "--data --out --student --teacher --method",
    "export": (
        "--data --out --format --target --rknn-python --precision --imgsz --max-escape --max-false-reject --engine"
    ),
    "inspect": "--out --conf --threads --scale",
    "eval": "--data --split --iou --imgsz --engine --json",
    "bench": "--data --precision --threads --seconds --imgsz --json",
    "ablate": "--data --out --sizes-only",
    "import": "--out --good --group --seed --resplit --format",
    "audit": "--imgsz --sheet --json",
}


def import_name(path):
    module, _, name = f"ultra_lightdefect.{path}".rpartition(".")
    return getattr(import_module(module), name)


@pytest.mark.parametrize("path", SIGNATURES)
def test_function_keeps_released_parameters(path):
    positional, _, keywords = SIGNATURES[path].partition("*")
    parameters = inspect.signature(import_name(path)).parameters
    actual = [name for name, parameter in parameters.items() if parameter.kind is parameter.POSITIONAL_OR_KEYWORD]
    assert actual[: len(positional.split())] == positional.split()
    assert set(keywords.split()) <= parameters.keys()


def test_error_and_plugin_keep_released_paths():
    assert issubclass(import_name("errors.UserError"), ValueError)
    assert import_module("ultra_lightdefect.plugin").__name__ == "ultra_lightdefect.plugin"


@pytest.mark.parametrize("command", OPTIONS)
def test_command_keeps_released_options(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    assert set(OPTIONS[command].split()) <= set(capsys.readouterr().out.replace("[", " ").split())
