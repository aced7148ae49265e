# Attention on conv4_3 alone, without forward fusion.
_BASE_: ../../../configs/voc_lfip300.yaml
MODEL:
  LFIP:
    ATTENTION:
      LEVELS: [0]
    FUSION:
      ENABLED: False
OUTPUT_DIR: output/levels_1
