# BKDN-HUYLV-DATN-BOX: 2,405 images of fabric. GH-YOLO's first data set. See its page for the licence.
# Get it in YOLO format from https://universe.roboflow.com/capstone-project-baym7/bkdn-huylv-datn-box
# and unpack it as datasets/bkdn-fabric. The names are in the paper's order: check them against the download's data.yaml.
path: datasets/bkdn-fabric
train: train/images
val: valid/images
test: test/images
names: [hole, knot, line, stain]
