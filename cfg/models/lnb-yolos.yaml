# LNB-YOLO at scale s.
extends: lnb-yolo.yaml
scale: s
