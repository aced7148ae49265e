# LFIP on a small ImageNet backbone, at a scale that converges in about an hour of one CPU core.
# It has SSD's structure: no top-down path, the multibox loss and the paper's default boxes.
_BASE_: ../../../configs/voc_lfip300.yaml
MODEL:
  BACKBONE:
    NAME: build_timm_backbone
    FREEZE_AT: 3
  TIMM:
    # Its feature maps follow a ReLU, as SSD's do, and have 56, 152 and 368 channels.
    NAME: regnety_002.pycls_in1k
  LFIP:
    EXTRAS: [[128, 256, 2], [64, 128, 2], [64, 128, 1], [64, 128, 1]]
    PYRAMID:
      # A quarter of each level's channels, as in the paper's network.
      WIDTHS: [16, 40, 96, 32]
INPUT:
  SIZE: 160
  AUGMENT:
    # SSD's zoom-out and crops need many more epochs to pay off.
    GEOMETRY: jitter
    COLOUR: 0.5
SOLVER:
  OPTIMIZER: AdamW
  IMS_PER_BATCH: 16
  BASE_LR: 0.002
  BACKBONE_LR_FACTOR: 0.2
  WEIGHT_DECAY: 0.05
  WEIGHT_DECAY_NORM: 0.0
  LR_SCHEDULER_NAME: WarmupCosineLR
  WARMUP_FRACTION: 0.05
OUTPUT_DIR: output/small_lfip
