# lfip300 on Detectron2's ResNet-50.
_BASE_: voc_lfip300.yaml
MODEL:
  BACKBONE:
    NAME: build_resnet_backbone
    WEIGHTS: detectron2://ImageNetPretrained/MSRA/R-50.pkl
    FREEZE_AT: 2
  LFIP:
    # The fusion convs are as wide as their level. On ResNet-50's 512, 1024 and 2048 channels they
    # would have 78 M parameters, so 1x1 convs first project each level to 256.
    NECK:
      NAME: Lateral
    TOP_DOWN_WIDTH: 256
OUTPUT_DIR: output/voc_lfip300_r50
