# LNB-YOLO's tables 4, 7 and 8, with those of its peers that are Ultralytics YOLO detectors.
title: LNB-YOLO beside other detectors
seeds: [0, 1, 2]
rows:
  - model: [yolov8n.yaml, yolov5n.yaml, yolov9t.yaml, yolov10n.yaml, yolo11n.yaml, lnb-yolon.yaml]
  - {model: lnb-yolon.yaml, prune: lamp, speedup: 2.2, distill: cwd}
