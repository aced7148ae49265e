_BASE_: coco_lfip300.yaml
MODEL:
  LFIP:
    ATTENTION:
      LEVELS: []
    FUSION:
      ENABLED: False
OUTPUT_DIR: output/coco_ssd300
