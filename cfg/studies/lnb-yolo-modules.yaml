# LNB-YOLO's table 2 (the first twelve rows, in its order) and table 3 (CIoU against MPDIoU).
# The last two rows are other readings of its attention.
title: LNB-YOLO's modules on YOLOv8
seeds: [0, 1, 2]
rows:
  - model: [yolov8n.yaml, yolov8n+cgrfpn.yaml, yolov8n-p2.yaml, yolov8n-p6.yaml, yolov8n+lsdecd.yaml]
  - model: [yolov8n+eca.yaml, yolov8n+se.yaml, yolov8n+simam.yaml, yolov8n+ela.yaml]
  - model: [yolov8n+cgrfpn+ela.yaml, yolov8n+cgrfpn+lsdecd.yaml, yolov8n+lsdecd+ela.yaml]
  - model: [lnb-yolon+ciou.yaml, lnb-yolon.yaml]
  - model: [lnb-yolon+ca.yaml, lnb-yolon+ela-light.yaml]
