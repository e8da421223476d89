
nc: 4
reg_max: 4
lightdefect: {box_loss: mpdiou}
backbone:
  - [-1, 1, ScaledHGStem, [8, 8]]
  - [-1, 1, Conv, [16, 3, 2]]
  - [-1, 1, C2fAttention, [16, True, ela]]
  - [-1, 1, C2fAttention, [16, True, ela-light]]
  - [-1, 1, C2fAttention, [16, True, ca]]
  - [-1, 1, Conv, [16, 3, 2]]
  - [-1, 1, C2fAttention, [16, True, se]]
  - [-1, 1, C2fAttention, [16, True, eca]]
  - [-1, 1, Conv, [16, 3, 2]]
  - [-1, 1, C2fAttention, [16, True, simam]]
  - [-1, 1, DynamicConv, [16, 1]]
head:
  - [[4, 7, 10], 1, PyramidContext, []]
  - [11, 1, PickLevel, [16, 2]]
  - [10, 1, RectangularCalibration, []]
  - [[13, 12], 1, ContextGate, []]
  - [[7, 14], 1, DeepFusion, []]
  - [[4, 15, 14], 1, SharedDetailDetect, [nc, 16]]
