# Attention on three levels, without forward fusion.
_BASE_: ../../../configs/voc_lfip300.yaml
MODEL:
  LFIP:
    ATTENTION:
      LEVELS: [0, 1, 2]
    FUSION:
      ENABLED: False
OUTPUT_DIR: output/levels_3
