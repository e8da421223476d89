# Edge-YOLO p (pico), the fastest and the only one with pretrained weights.
# Its widths were chosen by measured INT8 time: the stem reduces the image four times at once, the fine levels are thin,
# and the parameters sit at strides 16 and 32, where they cost least.
nc: 4
activation: nn.ReLU(True)
reg_max: 1 # a box side is one number, not a distribution
lightdefect:
  prune: false # `compress` keeps its size, unless an option asks for pruning
  speedup: 1.25

backbone:
  # from, repeats, block, arguments
  - [-1, 1, ContrastStem, [16, 6, 4]] # 0, stride 4
  - [-1, 1, Conv, [24, 3, 2]]
  - [-1, 1, Conv, [24, 3]] # 2, stride 8
  - [-1, 1, Conv, [40, 3, 2]]
  - [-1, 2, Conv, [40, 3]] # 4, stride 16
  - [-1, 1, Conv, [64, 3, 2]]
  - [-1, 2, Conv, [64, 3]]
  - [-1, 1, SPPF, [48, 5]] # 7, stride 32

head:
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [[-1, 4], 1, Concat, [1]]
  - [-1, 1, Conv, [40, 1]]
  - [-1, 1, Conv, [40, 3]] # 11
  - [-1, 1, Conv, [16, 1]]
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [[-1, 2], 1, Concat, [1]]
  - [-1, 1, Conv, [32, 1]] # 15, stride 8
  - [11, 1, Conv, [32, 3]] # 16, stride 16
  - [-1, 1, Conv, [32, 3, 2]]
  - [[-1, 7], 1, Concat, [1]]
  - [-1, 1, Conv, [32, 3]] # 19, stride 32
  - [[15, 16, 19], 1, EdgeDetect, [nc, 32, 1]] # classes, hidden width, kernel
