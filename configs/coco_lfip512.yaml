_BASE_: coco_lfip300.yaml
MODEL:
  LFIP:
    EXTRAS: [[256, 512, 2], [128, 256, 2], [128, 256, 2], [128, 256, 2], [128, 256, 2]]
    ATTENTION:
      LEVELS: [0, 1, 2, 3]
    BOXES:
      SIZES: [20.48, 51.2, 133.12, 215.04, 296.96, 378.88, 460.8, 542.72]
      REFERENCE_SIZE: 512
      RATIOS: [[2, 3], [2, 3], [2, 3], [2, 3], [2, 3], [2], [2]]
INPUT:
  SIZE: 512
OUTPUT_DIR: output/coco_lfip512
