# Edge-YOLO n with half the FLOPs, by thinner layers throughout: the control for pruning it 2x.
extends: edge-yolon.yaml
scales:
  n: [1.00, 0.13, 1024]
