
nc: 4
activation: nn.ReLU(True)
reg_max: 1
backbone:
  - [-1, 1, ContrastStem, [8, 3, 2]]
  - [-1, 1, Conv, [16, 3, 2]]
  - [-1, 1, Conv, [16, 3, 2]]
  - [-1, 1, Conv, [16, 3, 2]]
head:
  - [[2, 3], 1, EdgeDetect, [nc, 16]]
