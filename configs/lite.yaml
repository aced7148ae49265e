# MobileNetV3 with a top-down path and LFIP's forward fusion, from ImageNet weights. This is the
# architecture of lite-voc. By default, `lfip train` applies this recipe to lite-fast.
_BASE_: Base-LFIP.yaml
MODEL:
  BACKBONE:
    NAME: build_timm_backbone
    # Freezing up to stride 8 as well lowers AP.
    FREEZE_AT: 2
    # Shortens a CPU step, at the same AP per epoch.
    FREEZE_SLOW: True
  TIMM:
    # More accurate than MobileNetV4-Conv-Small after the same number of epochs.
    NAME: mobilenetv3_large_100.ra_in1k
  LFIP:
    EXTRAS: []
    TOP_DOWN_WIDTH: 64
    PYRAMID:
      DEPTHS: [3, 3, 3]
      WIDTHS: [16, 16, 16]
    ATTENTION:
      # The pyramid gains nothing on this backbone. [0, 1, 2] enables it.
      LEVELS: []
      NEUTRAL_START: True
    BOXES:
      SIZES: [24, 64, 160]
      REFERENCE_SIZE: 0
      RATIOS: [[], [], []]
      CODING_WEIGHTS: (4.0, 4.0, 2.0, 2.0)
    HEAD:
      DEPTH: 1
      CLASS_KERNEL: 1
    LOSS:
      # Converges in far fewer epochs than SSD's loss.
      NAME: aligned
      BOX_WEIGHT: 8.0
    NMS_THRESH_TEST: 0.55
    # Averaging overlapping candidates gives tighter boxes.
    VOTING_IOU: 0.5
INPUT:
  SIZE: 384
  RESIZE: filtered
  # Even for large objects, 256 px scores lower than 320 px in equal time.
  SMALLEST_SIZE: 320
  LARGEST_SIZE: 896
  AUGMENT:
    GEOMETRY: jitter
    # A wider range helps only where object sizes vary, which WIDEST_SCALE covers.
    SCALE: (0.75, 1.3)
    WIDEST_SCALE: 1.8
    # In short runs, half scores higher than none or all. The same holds for COLOUR.
    MOSAIC: 0.5
    BALANCE: 0.5
    # Random crops often miss small or thin objects.
    FOCUS: 0.8
    COLOUR: 0.5
DATASETS:
  TRAIN: ("voc_2007_trainval",)
  TEST: ("voc_2007_test",)
SOLVER:
  # Converges in fewer steps than AdamW.
  OPTIMIZER: Muon
  IMS_PER_BATCH: 8
  LARGEST_GPU_BATCH: 64
  # A short CPU run gains more from extra steps than from a large batch.
  FEWEST_BATCH_PIXELS: 360000
  MAX_ITER: 30000
  BASE_LR: 0.006
  BACKBONE_LR_FACTOR: 0.12
  # In fine-tuning, only the classifier starts from random weights.
  CLASSIFIER_LR_FACTOR: 12.0
  WEIGHT_DECAY: 0.05
  WEIGHT_DECAY_NORM: 0.0
  LR_SCHEDULER_NAME: WarmupCosineLR
  WARMUP_FRACTION: 0.03
  AVERAGE_DECAY: 0.998
TEST:
  MOST_SQUASH: 3.0
OUTPUT_DIR: output/lite
