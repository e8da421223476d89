# Edge-YOLO: the layers of every scale. Build it as edge-yolon.yaml, edge-yolos.yaml or edge-yolom.yaml.
# Once exported it is dense convolutions, ReLU, max-pooling, upsampling and concatenation: all that INT8 kernels run well.
nc: 4
activation: nn.ReLU(True)
reg_max: 1 # a box side is one number, not a distribution
lightdefect:
  speedup: 1.25 # how far it is pruned by default: it starts thin
scales: # depth, width, widest layer
  n: [1.00, 0.25, 1024]
  s: [1.33, 0.375, 1024]
  m: [1.67, 0.625, 1024]

backbone:
  # from, repeats, block, arguments
  - [-1, 1, ContrastStem, [32, 3, 2]] # 0, stride 2
  - [-1, 1, Conv, [64, 3, 2]]
  - [-1, 1, Conv, [128, 3, 2]] # 2, stride 8
  - [-1, 2, Conv, [128, 3]]
  - [-1, 1, Conv, [224, 3, 2]] # 4, stride 16
  - [-1, 3, Conv, [224, 3]]
  - [-1, 1, Conv, [288, 3, 2]] # 6, stride 32
  - [-1, 2, Conv, [288, 3]]
  - [-1, 1, SPPF, [256, 5]] # 8

head:
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [[-1, 5], 1, Concat, [1]]
  - [-1, 1, Conv, [192, 1]]
  - [-1, 1, Conv, [192, 3]] # 12
  - [-1, 1, Conv, [128, 1]]
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [[-1, 3], 1, Concat, [1]]
  - [-1, 1, Conv, [128, 1]] # 16, stride 8
  - [-1, 1, Conv, [128, 3, 2]]
  - [[-1, 12], 1, Concat, [1]]
  - [-1, 1, Conv, [128, 1]] # 19, stride 16
  - [-1, 1, Conv, [128, 3, 2]]
  - [[-1, 8], 1, Concat, [1]]
  - [-1, 1, Conv, [128, 1]] # 22, stride 32
  - [[16, 19, 22], 1, EdgeDetect, [nc, 128]] # classes, hidden width
