extends: yolov8.yaml
scale: n
reg_max: 4
scales: {n: [0.33, 0.0625, 512]}
