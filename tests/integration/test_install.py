"""The plugin as users get it: installed by pip, and used by stock commands in new processes and other directorys."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from importlib import import_module
from pathlib import Path

import pytest
import torch
from support import (
    FAST_SETTINGS,
    FIXTURES,
    ROOT,
    TINY_MODEL,
    TRAINED_CHECKPOINT,
    count_parameters,
    interrupt_at,
)
from ultralytics.models.yolo.detect import DetectionTrainer

from ultra_lightdefect.distill import distill
from ultra_lightdefect.errors import TESTED_ULTRALYTICS_VERSION, UserError
from ultra_lightdefect.models.checkpoints import load_detector
from ultra_lightdefect.models.stored_preprocessing import CHECKPOINT_FORMAT_VERSION
from ultra_lightdefect.plugin.patches import PATCHES
from ultra_lightdefect.train import train

YOLO = "from ultralytics.cfg import entrypoint; entrypoint()"  # what the `yolo` script runs


def run_command(*command, **environment):
    process = subprocess.run(list(map(str, command)), capture_output=True, text=True, env=os.environ | environment)
    assert process.returncode == 0, process.stdout + process.stderr
    return process.stdout


def install_package(route, directory):
    """A new environment's Python. It borrows this one's libraries, but not its `.pth` files."""
    source = directory / "source"
    source.mkdir()
    for name in ("setup.py", "setup.cfg", "pyproject.toml", "README.md", "LICENSE", "cfg", "ultra_lightdefect"):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    venv.create(directory / "env", symlinks=True)
    python = directory / "env/bin/python"
    (site,) = directory.glob("env/lib/*/site-packages")
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    pip, isolated = [python, "-m", "pip"], ["--no-deps", "--no-build-isolation", "--no-index", "--no-cache-dir"]
    if route == "wheel":
        run_command(*pip, "wheel", *isolated, "-w", directory, source)
        target = list(directory.glob("*.whl"))
    elif route == "git":
        for words in ("init", "add .", "-c user.name=test -c user.email=test@example.com commit -m test"):
            run_command("git", "-C", source, *words.split())
        target = [f"git+{source.as_uri()}"]
    else:
        target = ["-e", source]
    run_command(*pip, "install", "--ignore-installed", *isolated, *target)
    if route != "editable":
        shutil.rmtree(source)
    return python, site


@pytest.mark.parametrize("route", ["editable", "git"])
def test_stock_ultralytics_finds_our_models_after_pip_install(route, tmp_path_factory):
    directory = tmp_path_factory.mktemp(route)
    python, site = install_package(route, directory)
    code = "import sys, ultralytics; print(ultralytics.YOLO('gh-yolos.yaml').info(), sys.modules['ultra_lightdefect'])"
    output = run_command(python, "-c", code)
    assert "4633863" in output
    assert str(directory) in output
    run_command(python, "-m", "pip", "uninstall", "-y", "ultra-lightdefect")
    assert [path.name for path in site.glob("*.pth")] == ["borrowed.pth"]


def test_stock_commands_work_from_a_wheel(small_dataset, tmp_path_factory):
    python, site = install_package("wheel", tmp_path_factory.mktemp("wheel"))
    shipped = {path.relative_to(site / "ultra_lightdefect") for path in (site / "ultra_lightdefect").rglob("*.*")}
    for root, base in [(ROOT / "ultra_lightdefect", ROOT / "ultra_lightdefect"), (ROOT / "cfg", ROOT)]:
        assert {path.relative_to(base) for path in root.rglob("*.*") if path.suffix != ".pyc"} <= shipped
    settings = [
        f"{key}={value}"
        for key, value in (FAST_SETTINGS | {"data": small_dataset, "epochs": 2, "save_period": 1}).items()
    ]
    run_command(python, "-c", YOLO, "train", "model=cfg/models/gh-yolon.yaml", "save_dir=run", *settings)
    assert "from epoch 2 to 2" in run_command(python, "-c", YOLO, "train", "resume", "model=run/weights/epoch0.pt")
    assert count_parameters("run/weights/best.pt") == 1_177_751
    run_command(python, "-c", YOLO, "export", "model=run/weights/best.pt", "format=onnx")
    assert "Results saved" in run_command(
        python, "-c", YOLO, "val", "model=run/weights/best.onnx", f"data={small_dataset}", "project=."
    )


def test_stock_commands_load_our_checkpoints_in_safe_mode(small_dataset):
    with interrupt_at("distill: epoch 1/"):
        distill(TINY_MODEL, TRAINED_CHECKPOINT, small_dataset, "run", **FAST_SETTINGS | {"epochs": 2})
    predict = ["predict", f"source={ROOT}/tests/fixtures/synthetic.png", "save=False"]
    assert "hole" in run_command(
        sys.executable, "-c", YOLO, *predict, f"model={TRAINED_CHECKPOINT}", ULTRALYTICS_SAFE_LOAD="1"
    )
    resumed = run_command(
        sys.executable, "-c", YOLO, "train", "resume", "model=run/weights/last.pt", ULTRALYTICS_SAFE_LOAD="1"
    )
    assert "dis_loss" in resumed


def test_stock_models_are_identical_with_the_plugin_off():
    code = """
import hashlib, torch, ultralytics
from ultralytics.nn import tasks
torch.manual_seed(0)
ultralytics.YOLO("yolo26n.yaml").save("stock.pt")
model = ultralytics.YOLO("yolo26n.yaml").load("stock.pt").model.train()
values = [*model.state_dict().values(), model(torch.rand(2, 3, 64, 64))["one2one"]["boxes"]]
digest = hashlib.sha256(b"".join(value.detach().numpy().tobytes() for value in values)).hexdigest()
print(hasattr(tasks.parse_model, "__wrapped__"), digest)
"""
    off, on = (run_command(sys.executable, "-c", code, LIGHTDEFECT_AUTOLOAD=switch).split()[-2:] for switch in "01")
    assert (off[0], on[0]) == ("False", "True")
    assert off[1] == on[1]


@pytest.mark.parametrize(
    ("autoload", "first"),
    [
        ("0", "from ultralytics import YOLO; import ultra_lightdefect.plugin"),
        ("1", "import ultralytics.engine.trainer"),
        ("1", "import ultra_lightdefect.nn"),
    ],
)
def test_plugin_works_in_any_order_of_imports(autoload, first):
    code = f"{first}; from ultralytics import YOLO; print(YOLO('gh-yolom.yaml').info())"
    assert "8980631" in run_command(sys.executable, "-c", code, LIGHTDEFECT_AUTOLOAD=autoload)


CHANGED_ULTRALYTICS = """
import sys
from ultralytics.engine.predictor import BasePredictor
original = BasePredictor.setup_source
BasePredictor.setup_source = lambda self, frames, *args: original(self, frames, *args)
import ultra_lightdefect.plugin
from ultralytics import YOLO
from ultra_lightdefect.cli import main
print(len(YOLO("yolov8n.yaml").predict(sys.argv[1], imgsz=64, verbose=False)))
for model in sys.argv[2:]:
    try:
        YOLO(model)
    except ValueError as error:
        print(error)
sys.stderr = sys.stdout
print(main(["train", "--model", "yolov8n.yaml", "--data", "demo", "--out", "run"]))
"""


def test_plugin_with_a_changed_patch_target_names_it_and_stock_models_work():
    models = ["gh-yolon.yaml", ROOT / "cfg/models/edge-yolon.yaml", TRAINED_CHECKPOINT]
    command = [sys.executable, "-c", CHANGED_ULTRALYTICS, FIXTURES / "synthetic.png", *models]
    result_count, *messages, status = run_command(*command, LIGHTDEFECT_AUTOLOAD="0").splitlines()
    assert (result_count, status) == ("1", "2")
    assert ["BasePredictor.setup_source takes (self, frames)" in message for message in messages] == [True] * 4
    assert f'"ultralytics=={TESTED_ULTRALYTICS_VERSION}"' in (ROOT / "pyproject.toml").read_text()


def test_plugin_ignores_the_version_number():
    code = "import ultralytics; ultralytics.__version__ = '8.9.0'; print(ultralytics.YOLO('gh-yolom.yaml').info())"
    assert "8980631" in run_command(sys.executable, "-c", code)


def test_train_with_a_changed_trainer_method_names_it(small_dataset, monkeypatch):
    monkeypatch.setattr(DetectionTrainer, "get_dataloader", lambda self, split, batch_size: None)
    with pytest.raises(UserError, match=r"DetectionTrainer.get_dataloader takes \(self, split, batch_size\)"):
        train(TINY_MODEL, small_dataset, "run", **FAST_SETTINGS)


def test_patches_are_few_and_all_applied():
    assert len(PATCHES) <= 12
    for patch in PATCHES:
        assert hasattr(getattr(patch.find_owner(import_module(patch.target)), patch.name), "__wrapped__")


WITHOUT_PACKAGE = """
import sys
sys.modules["ultra_lightdefect"] = None
from ultralytics import YOLO
sys.addaudithook(lambda event, arguments: event == "subprocess.Popen" and print("started", arguments))
try:
    YOLO(sys.argv[1])
except ModuleNotFoundError as error:
    print("missing", error.name)
"""


def test_stock_loader_without_our_package_installs_nothing():
    environment = {"LIGHTDEFECT_AUTOLOAD": "0", "YOLO_AUTOINSTALL": "true"}
    output = run_command(sys.executable, "-c", WITHOUT_PACKAGE, TRAINED_CHECKPOINT, **environment)
    assert output.splitlines() == ["missing ultra_lightdefect.nn"]


def test_startup_imports_only_the_hook():
    code = "import sys; print(*sys.modules)"
    loaded = run_command(sys.executable, "-c", code).split()
    assert [name for name in loaded if name.startswith(("ultra", "torch", "numpy"))] == [
        "ultra_lightdefect",
        "ultra_lightdefect.autoload",
    ]


def test_load_detector_refuses_a_later_format():
    checkpoint = torch.load(TRAINED_CHECKPOINT, weights_only=False)
    checkpoint["model"].yaml["lightdefect"]["version"] = CHECKPOINT_FORMAT_VERSION + 1
    torch.save(checkpoint, Path("newer.pt"))
    with pytest.raises(UserError, match="Upgrade ultra-lightdefect"):
        load_detector("newer.pt")
