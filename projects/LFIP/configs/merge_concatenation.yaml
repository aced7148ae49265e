# bn(f) and bn(s) side by side, in place of their product.
_BASE_: ../../../configs/voc_lfip300.yaml
MODEL:
  LFIP:
    ATTENTION:
      MERGE: concatenation
OUTPUT_DIR: output/merge_concatenation
