_BASE_: voc_lfip512.yaml
MODEL:
  LFIP:
    ATTENTION:
      LEVELS: []
    FUSION:
      ENABLED: False
OUTPUT_DIR: output/voc_ssd512
