# small_lfip without the image pyramid and forward fusion: a plain SSD.
_BASE_: small_fusion.yaml
MODEL:
  LFIP:
    FUSION:
      ENABLED: False
OUTPUT_DIR: output/small_ssd
