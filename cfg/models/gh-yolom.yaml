# GH-YOLO at scale m.
extends: gh-yolo.yaml
scale: m
