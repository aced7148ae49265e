# Attention on four levels, with forward fusion.
_BASE_: ../../../configs/voc_lfip300.yaml
MODEL:
  LFIP:
    ATTENTION:
      LEVELS: [0, 1, 2, 3]
OUTPUT_DIR: output/levels_4_fusion
