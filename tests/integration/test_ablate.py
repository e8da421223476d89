import csv
import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from support import FAST_SETTINGS, ROOT, TINY_MODEL, TRAINED_CHECKPOINT, list_logged_epochs, read_files

from ultra_lightdefect.cli import main
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.models.checkpoints import load_detector
from ultra_lightdefect.pipeline.ablate import ablate
from ultra_lightdefect.pipeline.evaluate import evaluate
from ultra_lightdefect.pipeline.study import read_study
from ultra_lightdefect.prune.importance import METHODS

STUDY = """
title: <script>
settings: {epochs: 9}
seeds: [0, 1]
rows:
  - {name: "=1+1 <script>|", model: start.pt}
  - {model: start.pt, prune: l1, speedup: 1.2, distill: [none, mimic]}
"""


def test_ablate_shares_stages_and_trains_none_twice(small_dataset, capsys):
    Path("study").mkdir()
    shutil.copy(TRAINED_CHECKPOINT, "study/start.pt")
    Path("study/study.yaml").write_text(STUDY)
    settings = FAST_SETTINGS | {"imgsz": 128}
    rows = ablate("study/study.yaml", small_dataset, "out", **settings)["stages"]
    assert [row["name"] for row in rows][1:] == ["start, l1 1.2x, no teacher", "start, l1 1.2x, mimic"]
    assert len(list_logged_epochs(capsys)) == 2 * 4  # one training and one pruning serve the three rows
    logs = [next(Path("out/seed-0").glob(f"*_{method}/results.csv")).read_text() for method in ("none", "mimic")]
    assert ["dis_loss" in log for log in logs] == [False, True]
    assert rows[0]["flops"] >= 1.2 * rows[1]["flops"]
    by_seed = [
        result.accuracy.map50_95 for result in evaluate(sorted(Path("out").glob("*/*mimic/model.pt")), small_dataset)
    ]
    assert by_seed[0] != by_seed[1]
    assert rows[2]["accuracy"]["map50_95"] == pytest.approx(np.mean(by_seed))
    on_val = evaluate(sorted(Path("out").glob("*/*mimic/model.pt")), small_dataset, "val")
    assert rows[2]["by_seed"]["val_map50"] == pytest.approx([result.accuracy.map50 for result in on_val])
    assert rows[2]["spread"]["map50_95"] == pytest.approx(np.std(by_seed, ddof=1))
    assert rows[2]["comparison"]["difference"] == pytest.approx(
        rows[2]["accuracy"]["map50"] - rows[0]["accuracy"]["map50"]
    )

    table = list(csv.DictReader(Path("out/results.csv").read_text().splitlines()))
    assert (table[0]["name"], float(table[2]["map50"])) == ("'=1+1 <script>|", rows[2]["accuracy"]["map50"])
    assert r"\<script\>\|" in Path("out/results.md").read_text()
    assert "<script" not in Path("out/report.html").read_text()

    before = {path: data for path, data in read_files("out").items() if "seed-" in str(path)}
    Path("study/study.yaml").write_text(
        STUDY + "  - {model: start.pt, distill: mgd}\n  - {model: start.pt, longer: 2}\n"
    )
    assert len(ablate("study/study.yaml", small_dataset, "out", **settings)["stages"]) == 5
    assert len(list_logged_epochs(capsys)) == 2 * (1 + 2)
    assert before.items() <= read_files("out").items()
    with pytest.raises(UserError, match="epochs was 1, is now 2"):
        ablate("study/study.yaml", small_dataset, "out", **settings | {"epochs": 2})


def test_ablate_sizes_only_trains_nothing(small_dataset, capsys):
    Path("study.yaml").write_text(f"rows: [{{model: {TINY_MODEL}, prune: [null, taylor]}}]")
    assert main(f"ablate study.yaml --data {small_dataset} --out out --sizes-only".split()) == 0
    whole, pruned = json.loads(Path("out/sizes.json").read_text())["stages"]
    assert whole["flops"] >= 2 * pruned["flops"]
    assert f"{whole['parameters']:,}" in capsys.readouterr().out
    assert not list(Path("out").rglob("*.pt"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"rows: [{{model: {TINY_MODEL}}}, {{model: a.yaml}}]", "No model file a.yaml"),
        (f"rows: [{{model: {TINY_MODEL}, distill: [cwd, kd]}}]", "Unknown distillation method 'kd'"),
        (f"rows: [{{model: {TINY_MODEL}, prune: l1, speedup: 99}}]", "out of reach"),
    ],
    ids=range(3),
)
def test_ablate_with_a_mistake_in_any_row_stops_before_training(text, message, small_dataset):
    Path("study.yaml").write_text(text)
    with pytest.raises(UserError, match=message):
        ablate("study.yaml", small_dataset, "out")
    assert not Path("out").exists()


def test_shipped_studies_name_real_models_and_every_method():
    rows = [row for file in (ROOT / "cfg/studies").iterdir() for row in read_study(file.name).rows]
    for model in {row.model for row in rows}:
        assert load_detector(model).stride.max() >= 32
    assert {row.prune for row in rows} == {None, *METHODS}
    assert {row.distill for row in rows} == {None, "none", "cwd", "mimic", "mgd", "l2"}
