# Both papers' unpruned models beside the one that they start from, for equal epochs.
title: GH-YOLO n and LNB-YOLO n beside YOLOv8n
seeds: [0]
rows:
  - model: [yolov8n.yaml, gh-yolon.yaml, lnb-yolon.yaml]
