# Attention on two levels, without forward fusion.
_BASE_: ../../../configs/voc_lfip300.yaml
MODEL:
  LFIP:
    ATTENTION:
      LEVELS: [0, 1]
    FUSION:
      ENABLED: False
OUTPUT_DIR: output/levels_2
