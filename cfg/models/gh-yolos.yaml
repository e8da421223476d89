# GH-YOLO at scale s.
extends: gh-yolo.yaml
scale: s
