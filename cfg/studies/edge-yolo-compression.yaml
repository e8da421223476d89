# The papers' pruning and distillation claims, on a model that is cheap enough for three seeds.
# Rows 2 to 9 have all trained for twice `epochs`, and the last five for three times.
title: Pruning and distilling Edge-YOLO n
seeds: [0, 1, 2]
rows:
  - model: edge-yolon.yaml
  - {model: edge-yolon.yaml, prune: [lamp, l1, slim, taylor, depgraph]}
  - {model: edge-yolon.yaml, prune: lamp, speedup: [1.5, 2.5]}
  - {model: edge-yolo-narrow.yaml, longer: 2}
  - {model: edge-yolon.yaml, prune: lamp, distill: [none, cwd, mimic, mgd, l2]}
