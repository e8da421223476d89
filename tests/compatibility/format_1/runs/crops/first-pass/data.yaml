channels: 3
lightdefect_crops:
  count: 113
  side: 224
  transpose: true
lightdefect_view:
  imgsz: 512
  levels: null
  overlap: 79
  scale: 1.0
names:
- hole
- knot
- line
- stain
train:
- /tmp/format_1/runs/crops/first-pass/training-images/images/train
val:
- /tmp/format_1/runs/crops/first-pass/training-images/images/val
