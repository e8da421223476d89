channels: 3
lightdefect_crops: null
lightdefect_view:
  imgsz: 64
  levels: null
  overlap: 0
  scale: null
names:
- hole
- knot
- line
- stain
test:
- /tmp/format_1/data/images/test
train:
- /tmp/format_1/data/images/train
val:
- /tmp/format_1/data/images/val
