# GH-YOLO (Sensors 2025, 25(7), 2038): the layers of every scale. Build it as gh-yolon.yaml, gh-yolos.yaml or gh-yolom.yaml.
nc: 4
scales: # depth, width, widest layer
  n: [0.33, 0.25, 1024]
  s: [0.33, 0.50, 1024]
  m: [0.67, 0.75, 768]

backbone:
  # from, repeats, block, arguments
  - [-1, 1, ScaledHGStem, [32, 48]] # 0, stride 4
  - [-1, 6, GhostHGBlock, [48, 128, 3, False, False]] # unit width, output width, kernel, ghost, residual
  - [-1, 1, DWConv, [128, 3, 2, 1, False]] # 2, stride 8
  - [-1, 6, GhostHGBlock, [96, 512, 3, False, False]]
  - [-1, 1, DWConv, [512, 3, 2, 1, False]] # 4, stride 16
  - [-1, 6, GhostHGBlock, [192, 1024, 1, True, False]]
  - [-1, 6, GhostHGBlock, [192, 1024, 1, True, True]]
  - [-1, 6, GhostHGBlock, [192, 1024, 1, True, True]]
  - [-1, 1, DWConv, [1024, 3, 2, 1, False]] # 8, stride 32
  - [-1, 6, GhostHGBlock, [384, 2048, 1, True, False]]
  - [-1, 1, SPPF, [1024, 5]] # 10

head:
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [[-1, 7], 1, Concat, [1]]
  - [-1, 3, C2fGhostDynamic, [512]] # 13
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [[-1, 3], 1, Concat, [1]]
  - [-1, 3, C2fGhostDynamic, [256]] # 16, stride 8
  - [-1, 1, GhostConv, [256, 3, 2]]
  - [[-1, 13], 1, Concat, [1]]
  - [-1, 3, C2fGhostDynamic, [512]] # 19, stride 16
  - [-1, 1, GhostConv, [512, 3, 2]]
  - [[-1, 10], 1, Concat, [1]]
  - [-1, 3, C2fGhostDynamic, [1024]] # 22, stride 32
  - [[16, 19, 22], 1, SharedConvDetect, [nc, 256]] # classes, hidden width
