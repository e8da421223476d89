# PKU-Market-PCB: defects on circuit boards. LNB-YOLO's second data set. See its page for the terms.
# Get it from https://robotics.pkusz.edu.cn/resources/dataset/
#   lightdefect import PKU-Market-PCB --out datasets/pku-market-pcb
# Check the names against the data.yaml that the import writes.
path: datasets/pku-market-pcb
train: images/train
val: images/val
test: images/test
names: [missing_hole, mouse_bite, open_circuit, short, spur, spurious_copper]
