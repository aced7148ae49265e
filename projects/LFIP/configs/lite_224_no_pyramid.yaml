# Without the pyramid and attention. Every other conv, and forward fusion, stay.
_BASE_: lite_224.yaml
MODEL:
  LFIP:
    ATTENTION:
      LEVELS: []
OUTPUT_DIR: output/lite_224_no_pyramid
