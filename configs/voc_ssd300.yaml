_BASE_: voc_lfip300.yaml
MODEL:
  LFIP:
    ATTENTION:
      LEVELS: []
    FUSION:
      ENABLED: False
OUTPUT_DIR: output/voc_ssd300
