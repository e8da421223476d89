# GH-YOLO's table 4, with two controls that it lacks: the same further training with no teacher, and Ultralytics' L2.
title: Distilling pruned GH-YOLO n from scale s
seeds: [0, 1, 2]
rows:
  - {model: gh-yolon.yaml, prune: lamp, distill: [none, cwd, mimic, mgd, l2], teacher: gh-yolos.yaml}
  - {model: gh-yolon.yaml, prune: lamp}
