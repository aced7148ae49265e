# The paper gives no conv counts for this ablation; these are ours.
_BASE_: ../../../configs/voc_lfip300.yaml
MODEL:
  LFIP:
    PYRAMID:
      DEPTHS: [4, 6, 8, 10]
    ATTENTION:
      LEVELS: [0, 1, 2, 3]
OUTPUT_DIR: output/depth_rising
