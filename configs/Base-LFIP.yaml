# The paper's recipe. add_lfip_config in lfip/config/keys.py documents LFIP's keys.
VERSION: 2
MODEL:
  META_ARCHITECTURE: LFIP
  BACKBONE:
    NAME: build_vgg16_backbone
    FREEZE_AT: 0
  # Empty: the backbone's default.
  PIXEL_MEAN: []
  PIXEL_STD: []
  # For Detectron2's backbones: the feature maps at strides 8, 16 and 32.
  RESNETS:
    OUT_FEATURES: [res3, res4, res5]
  FPN:
    IN_FEATURES: [res3, res4, res5]
INPUT:
  SIZE: 300
  # The model resizes its input to SIZE. 0 stops DefaultPredictor from resizing it first.
  MIN_SIZE_TEST: 0
DATALOADER:
  FILTER_EMPTY_ANNOTATIONS: False
SOLVER:
  IMS_PER_BATCH: 32
  BASE_LR: 0.002
  MOMENTUM: 0.9
  WEIGHT_DECAY: 0.0005
  WEIGHT_DECAY_NORM: 0.0005
  WEIGHT_DECAY_BIAS: null
  # WARMUP_FRACTION and STEP_FRACTIONS apply instead, so MAX_ITER alone sets the length.
  WARMUP_ITERS: -1
  STEPS: ()
  AMP:
    # null: mixed precision wherever it is faster. Detectron2's DefaultTrainer reads it as False.
    ENABLED: null
TEST:
  DETECTIONS_PER_IMAGE: 200
CUDNN_BENCHMARK: True
