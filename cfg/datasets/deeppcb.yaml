# DeepPCB: 1,500 pairs of circuit-board images of 640 x 640, one with defects and one without.
# By S. Tang and colleagues ("Online PCB Defect Detector on a New PCB Defect Dataset"). Its licence file is MIT, and
# its README allows research use only.
# Get it from https://github.com/tangsanli5201/DeepPCB
# Its labels number the classes from 1, in the order below. Convert them to YOLO labels in this layout.
path: datasets/deeppcb
train: images/train
val: images/val
test: images/test
names: [open, short, mousebite, spur, copper, pin-hole]
