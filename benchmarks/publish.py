"""Write the tables and charts of README.md and the docs from results.json: python benchmarks/publish.py"""

import io
import re
import statistics
from collections.abc import Callable
from pathlib import Path
from typing import Any

from matplotlib import rc_context
from matplotlib.figure import Figure
from results_file import read_results

from ultra_lightdefect.atomic_io import write_bytes, write_text
from ultra_lightdefect.report.tables import Table

Results = dict[str, dict[str, Any]]

ROOT = Path(__file__).parents[1]
PAGES = (ROOT / "README.md", ROOT / "docs/results.md", ROOT / "docs/retraining.md")
GENERATED_BLOCK = re.compile(r"(<!-- table: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
DATASET_TITLES = {
    "neu-det": "NEU-DET steel",
    "fabric": "Fabric",
    "kolektor": "KolektorSDD",
    "deeppcb": "DeepPCB boards",
    "deeppcb-reference": "DeepPCB with a reference",
}
RECIPE_TITLES = {
    "default": "default `compress`",
    "scratch": "`pretrained=False`",
    "nano": "`--model edge-yolon.yaml`",
    "yolo26n-ours": "yolo26n, our recipe",
    "yolo26n-stock": "yolo26n, stock recipe",
}
BASELINES = ("yolov8n", "yolo11n", "yolo26n")
NEU_DET_IMAGE_COUNT = 1260


def select_runs(results: Results, dataset: str, recipe: str) -> list[dict[str, Any]]:
    return [entry for name, entry in results["accuracy"].items() if name.startswith(f"{dataset}/{recipe}/")]


def format_mean(runs: list[dict[str, Any]], key: str, divisor: float = 1, digits: int = 1) -> str:
    values = [run[key] / divisor for run in runs if run.get(key) is not None]
    return f"{statistics.mean(values):.{digits}f}" if values else ""


def compute_speedup(milliseconds: dict[str, float]) -> float:
    return min(milliseconds[baseline] for baseline in BASELINES) / milliseconds["ours"]


def build_headline_table(results: Results) -> Table:
    rows = []
    for dataset, title in DATASET_TITLES.items():
        if (runs := select_runs(results, dataset, "default")) and (speed := results.get("speed", {}).get(dataset)):
            baselines = [select_runs(results, dataset, recipe) for recipe in ("yolo26n-ours", "yolo26n-stock")]
            height, width = speed["size_hw"]
            rows.append(
                [
                    f"{title}, {width} x {height}",
                    format_mean(runs, "map50"),
                    max((format_mean(baseline, "map50") for baseline in baselines), key=lambda text: float(text or 0)),
                    f"{speed['frame']['ours']:.2f} ms",
                    f"{compute_speedup(speed['frame']):.1f}x",
                ]
            )
    return Table(["Data", "Test mAP50", "yolo26n", "Whole frame", "Faster than the fastest stock nano"], rows)


def build_accuracy_table(results: Results) -> Table:
    rows = []
    for dataset, title in DATASET_TITLES.items():
        for recipe, recipe_title in RECIPE_TITLES.items():
            if runs := select_runs(results, dataset, recipe):
                by_seed = ", ".join(f"{run['map50']:.1f}" for run in runs) if len(runs) > 1 else ""
                accuracy = [format_mean(runs, "map50"), by_seed, format_mean(runs, "map50_95")]
                cost = [format_mean(runs, "epochs", digits=0), format_mean(runs, "cpu_seconds", 60)]
                rows.append([f"{title}: {recipe_title}", *accuracy, *cost, format_mean(runs, "file_bytes", 1e6, 2)])
    return Table(["INT8, on test", "mAP50", "By seed", "mAP50-95", "Epochs", "Core-minutes", "MB"], rows)


def build_speed_table(results: Results) -> Table:
    rows = []
    for dataset, title in DATASET_TITLES.items():
        for kind in ("network", "frame"):
            if times := results.get("speed", {}).get(dataset, {}).get(kind):
                cells = [f"{times['ours']:.2f} ({compute_speedup(times):.1f}x)"]
                rows.append([f"{title}: {kind}", *cells, *(f"{times[model]:.2f}" for model in BASELINES)])
    return Table(["INT8, ms", "Ours", *BASELINES], rows)


def build_verdict_table(results: Results) -> Table:
    rows = []
    for dataset in ("kolektor", "deeppcb", "deeppcb-reference"):
        runs = select_runs(results, dataset, "default")
        for seed, run in enumerate(runs):
            title = DATASET_TITLES[dataset] + (f", seed {seed}" if len(runs) > 1 else "")
            counts = (run["escapes"], run["false_rejects"])
            rates = [f"{errors} of {parts} ({errors / parts:.1%})" for errors, parts in counts]
            rows.append([title, f"{run['threshold']:.3f}", *rates, format_mean([run], "defective_map50")])
    return Table(["On test", "Threshold", "Escapes", "False rejects", "mAP50 on the defective boards"], rows)


def list_label_curve(results: Results, recipe: str) -> dict[int, list[float]]:
    """Return each run's mAP50, by the number of labeled NEU-DET images."""
    curve: dict[int, list[float]] = {}
    for name, entry in results["accuracy"].items():
        if match := re.fullmatch(rf"neu-det(?:-(\d+))?/{recipe}/\d+", name):
            curve.setdefault(int(match[1] or NEU_DET_IMAGE_COUNT), []).append(entry["map50"])
    return dict(sorted(curve.items()))


def build_label_table(results: Results) -> Table:
    curves = [list_label_curve(results, recipe) for recipe in ("default", "scratch")]
    rows = []
    for count in sorted(curves[0].keys() | curves[1].keys()):
        cells = []
        for values in (curve.get(count, []) for curve in curves):
            by_subset = f" ({', '.join(f'{value:.1f}' for value in values)})" if len(values) > 1 else ""
            cells.append(f"{statistics.mean(values):.1f}{by_subset}" if values else "")
        rows.append([f"{count:,}", *cells])
    return Table(["Labelled images", "Pretrained", "From scratch"], rows)


def build_training_speed_table(results: Results) -> Table:
    rows = [
        [model, f"{rates['yolo']:.1f}", f"{rates['lightdefect']:.1f}", f"{rates['lightdefect'] / rates['yolo']:.1f}x"]
        for model, rates in results.get("training_speed", {}).items()
    ]
    return Table(["Images per second", "Stock `yolo train`", "`lightdefect train`", "Ratio"], rows)


def build_command_table(results: Results) -> Table:
    commands = results.get("commands", {})
    rows = [[name, *(f"{value:.2f}" for value in seconds.values())] for name, seconds in commands.items()]
    return Table(["Seconds", "CLI, 100 images", "CLI, 1,000", "Python, 100", "Python, 1,000"], rows)


def build_retraining_table(results: Results) -> Table:
    rows = []
    if entry := results.get("retraining", {}).get("deeppcb"):
        for key, title in (("escapes", "Escapes"), ("false_rejects", "False rejects")):
            rows.append([title, *(f"{entry[key][model]} of {entry[key]['parts']}" for model in ("old", "new"))])
        rows.append(["Core-minutes to retrain", "", format_mean([entry], "cpu_seconds", 60)])
        rows.append(["Gate", "", "passed" if entry["passed"] else "failed"])
    return Table(["On boards that neither model has seen", "Before", "After"], rows)


TABLE_BUILDERS: dict[str, Callable[[Results], Table]] = {
    "headline": build_headline_table,
    "accuracy": build_accuracy_table,
    "speed": build_speed_table,
    "verdicts": build_verdict_table,
    "labels": build_label_table,
    "training_speed": build_training_speed_table,
    "retraining": build_retraining_table,
    "commands": build_command_table,
}


def draw_label_chart(results: Results) -> bytes:
    figure = Figure(figsize=(5, 3), layout="constrained")
    axes = figure.subplots()
    counts: set[int] = set()
    for recipe, label, color in (("default", "pretrained", "#15835b"), ("scratch", "from scratch", "#7b8794")):
        curve = list_label_curve(results, recipe)
        counts.update(curve)
        axes.plot(list(curve), list(map(statistics.mean, curve.values())), "o-", color=color, label=label)
    axes.set(xscale="log", xlabel="Labelled NEU-DET images", ylabel="Test mAP50, INT8")
    axes.set_xticks(sorted(counts), list(map(str, sorted(counts))))
    axes.minorticks_off()
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    axes.legend(frameon=False)
    buffer = io.BytesIO()
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "labels"}):
        figure.savefig(buffer, format="svg", metadata={"Date": None})
    return buffer.getvalue()


def publish_results() -> None:
    results = read_results()

    def format_block(match: re.Match[str]) -> str:
        table = TABLE_BUILDERS[match[2]](results)
        return f"{match[1]}\n{table if table.rows else 'Not measured.'}\n\n{match[3]}"

    for page in PAGES:
        write_text(page, GENERATED_BLOCK.sub(format_block, page.read_text("utf-8")))
    if list_label_curve(results, "scratch"):
        write_bytes(ROOT / "docs/labels.svg", draw_label_chart(results))


if __name__ == "__main__":
    publish_results()
