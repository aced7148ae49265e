# lite with the pyramid, small enough for a CPU to train it several times over.
_BASE_: ../../../configs/lite.yaml
MODEL:
  BACKBONE:
    FREEZE_AT: 3
    FREEZE_SLOW: False
  LFIP:
    ATTENTION:
      LEVELS: [0, 1, 2]
    HEAD:
      CLASS_KERNEL: 3
    NMS_THRESH_TEST: 0.6
    VOTING_IOU: 1.0
INPUT:
  SIZE: 224
  RESIZE: bilinear
  AUGMENT:
    SCALE: (0.5, 1.5)
    BALANCE: 0.0
    FOCUS: 0.0
SOLVER:
  IMS_PER_BATCH: 16
  FEWEST_BATCH_PIXELS: 0
  BASE_LR: 0.004
  BACKBONE_LR_FACTOR: 0.1
  CLASSIFIER_LR_FACTOR: 1.0
OUTPUT_DIR: output/lite_224
