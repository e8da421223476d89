# LNB-YOLO at scale m.
extends: lnb-yolo.yaml
scale: m
