# GH-YOLO's tables 2 and 3.
title: Pruning GH-YOLO n
seeds: [0, 1, 2]
rows:
  - model: [gh-yolon.yaml, gh-yolos.yaml]
  - {model: gh-yolon.yaml, prune: [l1, slim, lamp], speedup: [1.5, 2.0, 2.5]}
