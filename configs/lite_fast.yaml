# lite.yaml with a pruned backbone, and the weights of lite-fast, to evaluate or fine-tune.
_BASE_: lite.yaml
MODEL:
  WEIGHTS: lite-fast
  # One mean and standard deviation for all channels, in BGR order: int8 needs no preprocessing.
  PIXEL_MEAN: [114.0, 114.0, 114.0]
  PIXEL_STD: [57.0, 57.0, 57.0]
  BACKBONE:
    CHANNEL_ORDER: BGR
  TIMM:
    HIDDEN_WIDTHS: [48, 32, 56, 56, 32, 192, 144, 112, 88, 288, 104, 384, 232, 264]
  LFIP:
    HEAD:
      FINEST_CLASS_TOWER_KERNEL: 1
INPUT:
  SIZE: 320
OUTPUT_DIR: output/lite_fast
