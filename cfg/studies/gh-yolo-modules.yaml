# GH-YOLO's table 1. A is +hgnet, B is +ghost and C is +lscd; all three on YOLOv8 make gh-yolon.yaml.
title: GH-YOLO's modules on YOLOv8 and YOLOv5
seeds: [0, 1, 2]
rows:
  - model: [yolov8n.yaml, yolov8n+hgnet.yaml, yolov8n+ghost.yaml, yolov8n+lscd.yaml, gh-yolon.yaml]
  - model: [yolov5n.yaml, yolov5n+hgnet.yaml, yolov5n+ghost.yaml, yolov5n+lscd.yaml, yolov5n+hgnet+ghost+lscd.yaml]
