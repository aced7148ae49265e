_BASE_: Base-LFIP.yaml
MODEL:
  LFIP:
    NUM_CLASSES: 80
    ATTENTION:
      LEVELS: [0, 1, 2, 3]
    BOXES:
      SIZES: [21, 45, 99, 153, 207, 261, 315]
DATASETS:
  TRAIN: ("coco_2017_train",)
  TEST: ("coco_2017_val",)
SOLVER:
  # 160 epochs of 118,287 images: 6 of warm-up, steps at 90 and 120.
  MAX_ITER: 591435
  WARMUP_FRACTION: 0.0375
  STEP_FRACTIONS: (0.5625, 0.75)
OUTPUT_DIR: output/coco_lfip300
