# PKU-Market-Phone: defects on phone screens, 1920 x 1080. LNB-YOLO's first data set. See its page for the terms.
# Get it through https://github.com/jianzhang96/MSD
#   lightdefect import PKU-Market-Phone --out datasets/pku-market-phone
# Check the names against the data.yaml that the import writes.
path: datasets/pku-market-phone
train: images/train
val: images/val
test: images/test
names: [oil, scratch, stain]
