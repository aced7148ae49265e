# bn(f) + bn(s), in place of their product.
_BASE_: ../../../configs/voc_lfip300.yaml
MODEL:
  LFIP:
    ATTENTION:
      MERGE: sum
OUTPUT_DIR: output/merge_sum
