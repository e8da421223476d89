# Edge-YOLO at scale m.
extends: edge-yolo.yaml
scale: m
