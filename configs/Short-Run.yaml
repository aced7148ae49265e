# `lfip train` applies this on top of the paper's configs: a recipe for minutes or hours.
VERSION: 2
MODEL:
  BACKBONE:
    FREEZE_AT: 3
  LFIP:
    ATTENTION:
      NEUTRAL_START: True
INPUT:
  AUGMENT:
    GEOMETRY: jitter
    SCALE: (0.75, 1.3)
    COLOUR: 0.5
SOLVER:
  OPTIMIZER: AdamW
  IMS_PER_BATCH: 4
  LARGEST_GPU_BATCH: 32
  BASE_LR: 0.0007
  BACKBONE_LR_FACTOR: 0.1
  WEIGHT_DECAY: 0.05
  WEIGHT_DECAY_NORM: 0.0
  LR_SCHEDULER_NAME: WarmupCosineLR
  WARMUP_FRACTION: 0.05
  WARMUP_ITERS: -1
