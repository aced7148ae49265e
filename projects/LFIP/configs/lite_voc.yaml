# The recipe of lite-voc, for pretrain.py.
_BASE_: ../../../configs/lite.yaml
INPUT:
  SIZE: 320
  AUGMENT:
    SCALE: (0.55, 1.7)
    MOSAIC_UNTIL: 0.9
SOLVER:
  IMS_PER_BATCH: 16
  BASE_LR: 0.003
  # ImageNet's features should change slowly, or fine-tuning would find less in them.
  BACKBONE_LR_FACTOR: 0.07
  CLASSIFIER_LR_FACTOR: 3.0
OUTPUT_DIR: output/lite_voc
