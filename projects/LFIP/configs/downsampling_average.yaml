# Average pooling in the image pyramid, in place of max pooling.
_BASE_: ../../../configs/voc_lfip300.yaml
MODEL:
  LFIP:
    PYRAMID:
      DOWNSAMPLING: average
OUTPUT_DIR: output/downsampling_average
