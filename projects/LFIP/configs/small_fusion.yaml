# small_lfip without the image pyramid. Forward fusion and its convolutions remain.
_BASE_: small_lfip.yaml
MODEL:
  LFIP:
    ATTENTION:
      LEVELS: []
OUTPUT_DIR: output/small_fusion
