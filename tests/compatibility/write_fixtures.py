"""The script that wrote `format_1/`: `python -m compatibility.write_fixtures OUTPUT_DIRECTORY` in `tests/`.

It needs commit 2d89e2d and Ultralytics 8.4.190 installed.
A fixture directory is never written again.
"""

import contextlib
import json
import os
import shutil
import sys
from pathlib import Path

import cv2
import numpy as np
import torch
import yaml
from compatibility.document_keys import collect_document_keys, write_documents
from ultralytics import YOLO
from ultralytics.cfg import get_cfg

from ultra_lightdefect.data.demo import write_demo
from ultra_lightdefect.distill import distill
from ultra_lightdefect.export import export
from ultra_lightdefect.pipeline.compress import compress
from ultra_lightdefect.prune import prune
from ultra_lightdefect.runtime import Detector
from ultra_lightdefect.train import train

SETTINGS = {"imgsz": 64, "batch": 4, "nbs": 4, "device": "cpu"}
TRAINED_CHECKPOINT = Path(__file__).resolve().parents[1] / "fixtures/format-1.pt"
MODEL_FILES = {
    "edge": """
nc: 4
activation: nn.ReLU(True)
reg_max: 1
backbone:
  - [-1, 1, ContrastStem, [8, 3, 2]]
  - [-1, 1, Conv, [16, 3, 2]]
  - [-1, 1, Conv, [16, 3, 2]]
  - [-1, 1, Conv, [16, 3, 2]]
head:
  - [[2, 3], 1, EdgeDetect, [nc, 16]]
""",
    "lnb": """
nc: 4
reg_max: 4
lightdefect: {box_loss: mpdiou}
backbone:
  - [-1, 1, ScaledHGStem, [8, 8]]
  - [-1, 1, Conv, [16, 3, 2]]
  - [-1, 1, C2fAttention, [16, True, ela]]
  - [-1, 1, C2fAttention, [16, True, ela-light]]
  - [-1, 1, C2fAttention, [16, True, ca]]
  - [-1, 1, Conv, [16, 3, 2]]
  - [-1, 1, C2fAttention, [16, True, se]]
  - [-1, 1, C2fAttention, [16, True, eca]]
  - [-1, 1, Conv, [16, 3, 2]]
  - [-1, 1, C2fAttention, [16, True, simam]]
  - [-1, 1, DynamicConv, [16, 1]]
head:
  - [[4, 7, 10], 1, PyramidContext, []]
  - [11, 1, PickLevel, [16, 2]]
  - [10, 1, RectangularCalibration, []]
  - [[13, 12], 1, ContextGate, []]
  - [[7, 14], 1, DeepFusion, []]
  - [[4, 15, 14], 1, SharedDetailDetect, [nc, 16]]
""",
    "stock": "extends: yolov8.yaml\nscale: n\nreg_max: 4\nscales: {n: [0.33, 0.0625, 512]}\n",
}


class Interrupted(BaseException):
    pass


def write_dataset(directory, grid_side):
    """Write JPEG images that each hold `grid_side` x `grid_side` demo images."""
    counts = {"train": 8, "val": 4, "test": 4} if grid_side == 1 else {"train": 4, "val": 2}
    write_demo(Path("demo"), {split: count * grid_side**2 for split, count in counts.items()})
    for split, count in counts.items():
        paths = iter(sorted(Path("demo/images", split).iterdir()))
        for kind in ("images", "labels"):
            (directory / kind / split).mkdir(parents=True)
        for index in range(count):
            image = np.zeros((128 * grid_side, 128 * grid_side, 3), np.uint8)
            lines = []
            for row, column in np.ndindex(grid_side, grid_side):
                path = next(paths)
                image[128 * row : 128 * (row + 1), 128 * column : 128 * (column + 1)] = cv2.imread(str(path))
                for line in Path("demo/labels", split, f"{path.stem}.txt").read_text().splitlines():
                    class_id, *xywh = line.split()
                    xywh = (np.array(xywh, float) + np.array([column, row, 0, 0])) / grid_side
                    lines.append(f"{class_id} {' '.join(f'{value:.5f}' for value in xywh)}\n")
            cv2.imwrite(str(directory / f"images/{split}/{split}{index}.jpg"), image, [cv2.IMWRITE_JPEG_QUALITY, 50])
            (directory / f"labels/{split}/{split}{index}.txt").write_text("".join(lines))
    config = {split: f"images/{split}" for split in counts} | {"names": ["hole", "knot", "line", "stain"]}
    (directory / "data.yaml").write_text(yaml.safe_dump(config))
    shutil.rmtree("demo")


def interrupt_after_first_epoch(completed_epochs, epoch_count):
    raise Interrupted


def interrupt_distillation(message):
    if message.startswith("distill: epoch 1/"):
        raise Interrupted


def write_checkpoints():
    Path("checkpoints").mkdir()
    for name, text in MODEL_FILES.items():
        Path(f"{name}.yaml").write_text(text)
        path = train(f"{name}.yaml", "data", f"temporary/{name}", epochs=30, **SETTINGS)
        if name == "stock":
            path = prune(path, "data", "temporary/pruned", 1.2, epochs=1, **SETTINGS).path
        shutil.copy(path, f"checkpoints/{name}.pt")
    shutil.copy(TRAINED_CHECKPOINT, "checkpoints/gh.pt")
    # The box loss is pickled with a model that has computed a loss.
    model = YOLO("checkpoints/lnb.pt")
    model.model.args = get_cfg()
    model.model.criterion = model.model.init_criterion().bbox_loss
    model.model.args = {"imgsz": 64, "task": "detect"}
    torch.save({"model": model.model.half(), "train_args": model.model.args}, "checkpoints/lnb.pt")


def write_interrupted_runs():
    for method in ("mimic", "mgd", "l2"):
        with contextlib.suppress(Interrupted):
            options = SETTINGS | {"epochs": 2, "on_epoch": interrupt_after_first_epoch}
            distill("edge.yaml", "checkpoints/edge.pt", "data", f"runs/{method}", method, **options)
    with contextlib.suppress(Interrupted):
        compress("data", "runs/compress", "edge.yaml", speedup=1.1, say=interrupt_distillation, epochs=4, **SETTINGS)
    with contextlib.suppress(Interrupted):
        train("edge.yaml", "panels", "runs/crops", on_epoch=interrupt_after_first_epoch, epochs=5, device="cpu")
    with contextlib.suppress(Interrupted):
        compress("data", "runs/defaults", say=interrupt_default_training)
    shutil.rmtree("runs/defaults/train")  # the default model's checkpoint is large, and `run.json` is what matters
    for path in [*Path("runs").rglob("best.pt"), *Path("runs").rglob("*.png"), *Path("runs").rglob(".lock")]:
        path.unlink()
    for path in list(Path("runs").rglob("training-images")):
        shutil.rmtree(path)


def interrupt_default_training(message):
    if message.startswith("train: epoch"):
        raise Interrupted


def write_expected_outputs():
    expected = {}
    image = cv2.imread("data/images/val/val0.jpg")
    tensor = torch.from_numpy(cv2.resize(image, (64, 64))).permute(2, 0, 1)[None] / 255
    for path in sorted([*Path("checkpoints").glob("*.pt"), *Path("runs").rglob("last.pt")]):
        expected[path.as_posix()] = YOLO(path).model.eval()(tensor)[0].detach().numpy()
    for format_name in ("openvino", "ncnn"):
        path = export("checkpoints/gh.pt", "data", "exported", format=format_name).files["int8"]
        detections = Detector(path, conf=0.25)(cv2.imread("data/images/test/test1.jpg"))
        expected[path.as_posix()] = np.column_stack((detections.xyxy, detections.scores, detections.class_ids))
    np.savez_compressed("expected_outputs.npz", input=tensor.numpy(), **expected)


def main(output_directory):
    output_directory.mkdir()
    os.chdir(output_directory)
    write_dataset(Path("data"), grid_side=1)
    write_dataset(Path("panels"), grid_side=4)
    write_checkpoints()
    write_interrupted_runs()
    write_expected_outputs()
    write_documents(Path.cwd(), Path("temporary/documents"))
    keys = collect_document_keys(Path("temporary/documents"))
    Path("document_keys.json").write_text(json.dumps(keys, indent=1) + "\n")
    shutil.rmtree("temporary")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
