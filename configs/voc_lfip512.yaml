_BASE_: voc_lfip300.yaml
MODEL:
  LFIP:
    EXTRAS: [[256, 512, 2], [128, 256, 2], [128, 256, 2], [128, 256, 2], [128, 256, 2]]
    ATTENTION:
      LEVELS: [0, 1, 2, 3]
    BOXES:
      SIZES: [35.84, 76.8, 153.6, 230.4, 307.2, 384, 460.8, 537.6]
      REFERENCE_SIZE: 512
      RATIOS: [[2, 3], [2, 3], [2, 3], [2, 3], [2, 3], [2], [2]]
INPUT:
  SIZE: 512
OUTPUT_DIR: output/voc_lfip512
