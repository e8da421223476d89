import json
import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest
import torch
from support import (
    FAST_SETTINGS,
    TINY_MODEL,
    TRAINED_CHECKPOINT,
    copy_dataset,
    count_parameters,
    list_logged_epochs,
    read_files,
)

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.models.checkpoints import load_detector
from ultra_lightdefect.pipeline.compress import compress
from ultra_lightdefect.pipeline.evaluate import evaluate

TIMEOUT_SECONDS = 600
# The command line, in a process where any network use by Python code is fatal.
GUARDED = """
import os, sys
def guard(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname"):
        print("network use:", event, arguments, flush=True)
        os._exit(9)
sys.addaudithook(guard)
from ultra_lightdefect.cli import main
sys.exit(main())
"""


def test_compress_killed_resumes_offline_and_ends_with_a_working_detector(demo_dataset, monkeypatch):
    monkeypatch.delenv("YOLO_OFFLINE")
    monkeypatch.setenv("YOLO_CONFIG_DIR", str(Path.cwd()))  # first use: no font, and usage statistics on
    options = f"--data {demo_dataset} --out run --model {TINY_MODEL} --speedup 1.3 epochs=12 batch=8 nbs=8".split()
    command = [sys.executable, "-c", GUARDED, "compress", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as first:
        watchdog = threading.Timer(TIMEOUT_SECONDS, first.kill)  # ends the read below if the line never comes
        watchdog.start()
        reached_distillation = any(line.startswith("distill: epoch 2/6") for line in first.stdout)
        first.kill()
        watchdog.cancel()
    assert reached_distillation
    process = subprocess.run(command, capture_output=True, text=True, check=True, timeout=TIMEOUT_SECONDS)
    output = process.stdout
    assert process.stderr == ""
    assert not re.search(r"train: epoch|prune: epoch|distill: epoch [12]/", output)
    assert re.search(r"distill: epoch 6/6.*left", output)

    results = json.loads(Path("run/results.json").read_text())
    stages = {stage["name"]: stage for stage in results["stages"]}
    assert list(stages) == ["trained", "pruned", "distilled", "int8"]
    assert [row["epoch"] for row in stages["distilled"]["history"]] == list(range(1, 7))
    assert stages["trained"]["flops"] >= 1.3 * stages["int8"]["flops"]
    assert stages["int8"]["file_bytes"] == Path("run/model.onnx").stat().st_size
    for result, name in zip(
        evaluate(["run/model.pt", "run/model.onnx"], demo_dataset), [results["delivered"], "int8"], strict=True
    ):
        assert 60 < result.accuracy.map50 == pytest.approx(stages[name]["accuracy"]["map50"], abs=1)
        assert f"{stages[name]['accuracy']['map50']:.1f}" in output

    before = read_files("run")
    refused = subprocess.run([*command, "--speedup", "1.5"], capture_output=True, text=True)
    assert (refused.returncode, "speedup was 1.3, is now 1.5" in refused.stderr) == (2, True)
    assert read_files("run") == before


def test_compress_trains_a_teacher_first_and_names_stay_text_in_the_report(small_dataset, capsys):
    hostile = "<script>alert('$_$')</script>"
    data = copy_dataset(small_dataset, names=[hostile], test=None, channels=1)
    results = compress(data, "run", TINY_MODEL, teacher=TINY_MODEL, speedup=1.2, **FAST_SETTINGS)
    assert [line.split(":")[0] for line in list_logged_epochs(capsys)] == ["teacher", "train", "prune", "distill"]
    assert (results["stages"][0]["name"], results["split"]) == ("teacher", "val")
    assert count_parameters("run/model.pt") < count_parameters("run/teacher/model.pt")
    page = Path("run/report.html").read_text()
    assert "<script" not in page
    for text in ("&lt;script&gt;alert(", "These images are synthetic", "no test split", "data:image/jpeg"):
        assert text in page
    assert all(source.startswith("data:") for source in re.findall(r'(?:src|href)="([^"]*)', page))


@pytest.mark.parametrize(("method", "description"), [("l2", "distilled (l2)"), ("none", "with no teacher")])
def test_compress_prunes_a_trained_checkpoint_as_it_is(method, description, small_dataset, capsys):
    settings = {key: value for key, value in FAST_SETTINGS.items() if key != "imgsz"}
    results = compress(
        small_dataset,
        "run",
        TRAINED_CHECKPOINT,
        speedup=1.1,
        prune_method="l1",
        distill_method=method,
        **settings,
    )
    assert [line.split(":")[0] for line in list_logged_epochs(capsys)] == ["prune", "distill"]
    assert description in Path("run/report.html").read_text()
    assert ("dis_loss" in Path("run/distill/results.csv").read_text()) == (method != "none")
    assert results["stages"][0]["accuracy"]["map50"] == pytest.approx(
        evaluate([TRAINED_CHECKPOINT], small_dataset)[0].accuracy.map50, abs=0.2
    )
    before, after = (stage["layers"] for stage in results["stages"][:2])
    assert sum(layer["parameters"] for layer in after) == results["stages"][1]["parameters"]
    assert all(new["channels"] <= old["channels"] for old, new in zip(before, after, strict=True))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"speedup": 500}, "out of reach"),
        ({"teacher": TRAINED_CHECKPOINT, "distill_method": "none"}, "uses no teacher"),
        ({"teacher": TRAINED_CHECKPOINT}, "strides"),
        ({"epochs": 0}, "nothing"),
        ({"lr": 1}, "lr0"),
    ],
)
def test_compress_finds_errors_of_later_stages_before_training(options, message, small_dataset):
    with pytest.raises(UserError, match=message):
        compress(small_dataset, "run", **options)
    assert not Path("run").exists()


def test_compress_imported_in_python_looks_up_no_host(monkeypatch):
    monkeypatch.delenv("YOLO_OFFLINE")
    code = GUARDED.split("from ultra_lightdefect")[0] + "import ultra_lightdefect.pipeline.compress"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_compress_of_an_earlier_result_keeps_its_size_and_its_classes_by_name(small_dataset, capsys):
    data = copy_dataset(small_dataset, names=["knot", "hole", "line", "stain", "tear"])
    results = compress(data, "run", TRAINED_CHECKPOINT, epochs=1, lr0=1e-9, device="cpu")
    assert [stage["name"] for stage in results["stages"]] == ["trained", "int8"]
    assert list_logged_epochs(capsys) == ["train: epoch 1/1"]
    actual = load_detector("run/model.pt").model
    expected = load_detector(TRAINED_CHECKPOINT).model
    assert count_parameters(actual[:-1]) == count_parameters(expected[:-1])
    torch.testing.assert_close(actual[-1].cls.weight[:4], expected[-1].cls.weight[[1, 0, 2, 3]])
