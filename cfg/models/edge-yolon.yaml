# Edge-YOLO at scale n.
extends: edge-yolo.yaml
scale: n
