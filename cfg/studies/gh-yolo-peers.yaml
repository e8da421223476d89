# GH-YOLO's table 5, without YOLOv5-Lite and NanoDet, which Ultralytics does not have.
title: GH-YOLO beside other detectors
seeds: [0, 1, 2]
rows:
  - model: [yolov8n.yaml, yolov5n.yaml, yolov6n.yaml]
  - {model: gh-yolon.yaml, prune: lamp, distill: cwd, teacher: gh-yolos.yaml}
