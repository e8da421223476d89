# NEU-DET: hot-rolled steel strip, 1,800 grey images of 200 x 200. GH-YOLO's second data set.
# By Y. He, K. Song, Q. Meng and Y. Yan, Northeastern University (IEEE Transactions on Instrumentation and
# Measurement 69, 2020). No licence is stated.
# Get it from the authors: https://faculty.neu.edu.cn/songkc/en/zdylm/263265/list/
# It comes as Pascal VOC with no split, so the import makes one:
#   lightdefect import NEU-DET --out datasets/neu-det
path: datasets/neu-det
train: images/train
val: images/val
test: images/test
names: [crazing, inclusion, patches, pitted_surface, rolled-in_scale, scratches]
