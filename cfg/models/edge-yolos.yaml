# Edge-YOLO at scale s.
extends: edge-yolo.yaml
scale: s
