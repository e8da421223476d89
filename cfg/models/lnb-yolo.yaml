# LNB-YOLO (PLoS One 20(12): e0336971): the layers of every scale.
# Build it as lnb-yolon.yaml, lnb-yolos.yaml or lnb-yolom.yaml.
nc: 3
lightdefect:
  box_loss: mpdiou
scales: # depth, width, widest layer
  n: [0.33, 0.25, 1024]
  s: [0.33, 0.50, 1024]
  m: [0.67, 0.75, 768]

backbone:
  # from, repeats, block, arguments
  - [-1, 1, Conv, [64, 3, 2]]
  - [-1, 1, Conv, [128, 3, 2]]
  - [-1, 3, C2fAttention, [128, True, ela]] # width, shortcut, attention
  - [-1, 1, Conv, [256, 3, 2]]
  - [-1, 6, C2fAttention, [256, True, ela]] # 4, stride 8
  - [-1, 1, Conv, [512, 3, 2]]
  - [-1, 6, C2fAttention, [512, True, ela]] # 6, stride 16
  - [-1, 1, Conv, [1024, 3, 2]]
  - [-1, 3, C2fAttention, [1024, True, ela]]
  - [-1, 1, SPPF, [1024, 5]] # 9, stride 32

head:
  - [[4, 6, 9], 1, PyramidContext, []] # 10, PCE
  - [10, 1, PickLevel, [256, 0]] # GIO: width, level
  - [10, 1, PickLevel, [512, 1]]
  - [10, 1, PickLevel, [1024, 2]]
  - [9, 1, RectangularCalibration, []] # 14, RCM
  - [[-1, 13], 1, ContextGate, []] # 15, MFF
  - [6, 1, RectangularCalibration, []]
  - [[-1, 15], 1, DeepFusion, []] # DIF
  - [[-1, 12], 1, ContextGate, []] # 18
  - [4, 1, RectangularCalibration, []]
  - [[-1, 18], 1, DeepFusion, []]
  - [[-1, 11], 1, ContextGate, []] # 21, stride 8
  - [-1, 1, Conv, [256, 3, 2]]
  - [[-1, 18], 1, Concat, [1]]
  - [-1, 3, C2f, [512]] # 24, stride 16
  - [-1, 1, Conv, [512, 3, 2]]
  - [[-1, 15], 1, Concat, [1]]
  - [-1, 3, C2f, [1024]] # 27, stride 32
  - [[21, 24, 27], 1, SharedDetailDetect, [nc, 256]] # classes, hidden width
