# LNB-YOLO's tables 5 and 6. Its rates of 50% and 66.7% left FLOPs that are ratios of 1.7 and 2.2 on a true count.
title: Pruning and distilling LNB-YOLO n
seeds: [0, 1, 2]
rows:
  - model: lnb-yolon.yaml
  - {model: lnb-yolon.yaml, prune: [l1, slim, taylor, lamp, depgraph], speedup: 1.7}
  - {model: lnb-yolon.yaml, prune: lamp, speedup: [1.7, 2.2], distill: cwd}
