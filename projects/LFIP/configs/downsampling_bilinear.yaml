# Bilinear resizing in the image pyramid, in place of max pooling.
_BASE_: ../../../configs/voc_lfip300.yaml
MODEL:
  LFIP:
    PYRAMID:
      DOWNSAMPLING: bilinear
OUTPUT_DIR: output/downsampling_bilinear
