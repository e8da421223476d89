# LNB-YOLO at scale n.
extends: lnb-yolo.yaml
scale: n
