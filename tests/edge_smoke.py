"""Run on the edge install: the stored format-1 model must find the labeled defects of one demo image."""

from pathlib import Path

import cv2
import numpy as np

from ultra_lightdefect.runtime import Detector

fixtures = Path(__file__).with_name("fixtures")
detector = Detector(fixtures / "format-1.onnx", conf=0.25)
detections = detector(cv2.imread(str(fixtures / "synthetic.png")))
labels = np.loadtxt(fixtures / "synthetic.txt")
assert sorted(detections.class_ids) == sorted(labels[:, 0]), detections
for class_id, x, y, width, height in labels:
    (box,) = detections.xyxy[detections.class_ids == class_id] / 128
    assert (np.abs((box[:2] + box[2:]) / 2 - (x, y)) < (width / 4, height / 4)).all(), detections
print(f"{detector.engine} found", [detector.names[class_id] for class_id in detections.class_ids])
