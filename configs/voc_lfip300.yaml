_BASE_: Base-LFIP.yaml
DATASETS:
  TRAIN: ("voc_2007_trainval", "voc_2012_trainval")
  TEST: ("voc_2007_test",)
SOLVER:
  # 250 epochs of 16,551 images: 6 of warm-up, steps at 150 and 200.
  MAX_ITER: 129305
  WARMUP_FRACTION: 0.024
  STEP_FRACTIONS: (0.6, 0.8)
OUTPUT_DIR: output/voc_lfip300
