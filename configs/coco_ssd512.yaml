_BASE_: coco_lfip512.yaml
MODEL:
  LFIP:
    ATTENTION:
      LEVELS: []
    FUSION:
      ENABLED: False
OUTPUT_DIR: output/coco_ssd512
