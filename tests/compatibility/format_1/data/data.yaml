names:
- hole
- knot
- line
- stain
test: images/test
train: images/train
val: images/val
