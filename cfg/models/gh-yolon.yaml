# GH-YOLO at scale n.
extends: gh-yolo.yaml
scale: n
