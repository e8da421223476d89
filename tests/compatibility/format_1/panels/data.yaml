names:
- hole
- knot
- line
- stain
train: images/train
val: images/val
