"""LFIP's config keys and their documentation."""

from detectron2.config import CfgNode

from lfip.utils.device import get_default_device

# The value of INPUT.SIZE if no file sets it, as in the paper.
DEFAULT_SIZE = 300
# Prefixes of the keys that define the architecture that a set of weights belongs to.
NETWORK_KEYS = (
    "MODEL.META_ARCHITECTURE",
    "MODEL.PIXEL_",
    "MODEL.BACKBONE.NAME",
    "MODEL.BACKBONE.CHANNEL_ORDER",
    "MODEL.TIMM",
    "MODEL.LFIP.NECK",
    "MODEL.LFIP.TOP_DOWN_WIDTH",
    "MODEL.LFIP.EXTRAS",
    "MODEL.LFIP.PYRAMID",
    "MODEL.LFIP.ATTENTION",
    "MODEL.LFIP.FUSION",
    "MODEL.LFIP.BOXES",
    "MODEL.LFIP.HEAD",
    "MODEL.LFIP.LOSS.NAME",
)
# Limits per image. They are raised for crowded datasets, unless a config sets lower values.
DEFAULT_CANDIDATES = 1000
DEFAULT_DETECTIONS = 200


def add_lfip_config(cfg: CfgNode) -> None:
    """Add LFIP's keys. The defaults are the authors' released VOC network, at 300 px."""
    cfg.MODEL.DEVICE = get_default_device()

    # Training without MODEL.WEIGHTS starts from ImageNet weights, unless this is False.
    cfg.MODEL.BACKBONE.PRETRAINED = True
    # The file of those weights: in timm's format or, for a Detectron2 backbone, in Detectron2's.
    # Empty: download timm's from Hugging Face.
    cfg.MODEL.BACKBONE.WEIGHTS = ""
    # The channel order that those weights expect, "RGB" or "BGR". Empty: RGB for LFIP's backbones,
    # BGR for Detectron2's.
    cfg.MODEL.BACKBONE.CHANNEL_ORDER = ""
    # Also freeze the BNs and depthwise convs of a timm backbone, which are slow to train on a
    # CPU. Ignored with FREEZE_AT 0, or if PRETRAINED is False.
    cfg.MODEL.BACKBONE.FREEZE_SLOW = False
    cfg.MODEL.TIMM = CfgNode()
    # The model that build_timm_backbone builds.
    cfg.MODEL.TIMM.NAME = "resnet18.a1_in1k"
    # The hidden channels of each inverted residual block of a pruned backbone. []: not pruned.
    cfg.MODEL.TIMM.HIDDEN_WIDTHS = []

    model = cfg.MODEL.LFIP = CfgNode()
    # Excluding the background.
    model.NUM_CLASSES = 20
    # "BN", "SyncBN" (statistics over all processes) or "FrozenBN" (statistics never updated).
    model.NORM = "BN"
    # The levels at stride 32 and beyond, each as [hidden channels, output channels, stride].
    # Stride 1 is an unpadded conv. The first is skipped if the backbone has a stride-32 output.
    model.EXTRAS = [[256, 512, 2], [128, 256, 2], [128, 256, 1], [128, 256, 1]]

    # Each NAME below selects a component from a registry of lfip.modeling.
    model.NECK = CfgNode()
    # "TopDown" (FPN's top-down path) or "Lateral" (only its 1x1 convs).
    model.NECK.NAME = "TopDown"
    # The number of channels that the neck projects every level to. 0 disables the neck.
    model.TOP_DOWN_WIDTH = 0

    model.PYRAMID = CfgNode()
    model.PYRAMID.NAME = "ImagePyramid"
    # "max", "average" or "bilinear".
    model.PYRAMID.DOWNSAMPLING = "max"
    # The shallow block of each level that can have attention: conv count and channels.
    model.PYRAMID.DEPTHS = [4, 6, 6, 6]
    model.PYRAMID.WIDTHS = [128, 256, 128, 64]

    model.ATTENTION = CfgNode()
    # Level indices; 0 is the finest. Empty: no pyramid.
    model.ATTENTION.LEVELS = [0, 1, 2]
    # "product", "sum" or "concatenation".
    model.ATTENTION.MERGE = "product"
    # Initialize attention near the identity, which makes short runs converge faster.
    model.ATTENTION.NEUTRAL_START = False

    model.FUSION = CfgNode()
    # Forward fusion, on the levels that PYRAMID.WIDTHS lists.
    model.FUSION.ENABLED = True
    # "released" (the authors' checkpoints) or "paper" (its equations 3 and 4).
    model.FUSION.FORM = "released"

    model.BOXES = CfgNode()
    model.BOXES.NAME = "ssd_boxes"
    # The smallest default box of each level, in pixels of a REFERENCE_SIZE input. With one
    # entry more than there are levels, each level gets SSD's second, larger square.
    model.BOXES.SIZES = [30.0, 60.0, 111.0, 162.0, 213.0, 264.0, 315.0]
    # 0: SIZES do not scale with the input size, so weights transfer between input sizes.
    model.BOXES.REFERENCE_SIZE = 300
    # Each ratio adds a wide and a tall box.
    model.BOXES.RATIOS = [[2, 3], [2, 3], [2, 3], [2, 3], [2], [2]]
    # The multipliers of the offsets (x, y, width, height): 1 / SSD's variances.
    model.BOXES.CODING_WEIGHTS = (10.0, 10.0, 5.0, 5.0)

    model.HEAD = CfgNode()
    model.HEAD.NAME = "MultiboxHead"
    # The number of 3x3 convs in the tower before each predictor.
    model.HEAD.DEPTH = 0
    # The class predictors' kernel size. With 1, the number of classes barely affects latency.
    model.HEAD.CLASS_KERNEL = 3
    # The kernel size of the class tower on the finest level, where it is most expensive.
    model.HEAD.FINEST_CLASS_TOWER_KERNEL = 3

    model.LOSS = CfgNode()
    # "multibox" (SSD's: softmax, hard negatives, smooth L1) or "aligned" (task-aligned
    # assignment, sigmoid scores that estimate the IoU, GIoU).
    model.LOSS.NAME = "multibox"
    # multibox: the minimum IoU of a positive, and the number of hard negatives per positive.
    model.LOSS.MATCH_IOU = 0.5
    model.LOSS.NEGATIVE_RATIO = 3
    # aligned: the maximum number of positives per object.
    model.LOSS.TOP_K = 10
    # The weight of the box loss relative to the classification loss.
    model.LOSS.BOX_WEIGHT = 1.0

    model.SCORE_THRESH_TEST = 0.01
    model.NMS_THRESH_TEST = 0.45
    # Box voting: each detection's box is a weighted mean of the candidates of its class whose IoU
    # with it exceeds this. 1 disables it.
    model.VOTING_IOU = 1.0
    # The number of top (box, class) pairs per image that enter NMS.
    model.NMS_CANDIDATES = DEFAULT_CANDIDATES

    # The network's input size: the side of a square, or (height, width). None means DEFAULT_SIZE;
    # yacs accepts both types only for a key whose default is None.
    cfg.INPUT.SIZE = None
    # "bilinear" (SSD's) or "filtered", which antialiases and so preserves thin lines.
    cfg.INPUT.RESIZE = "bilinear"
    # (low, high): the values of 16- and 32-bit images that map to black and white. If None,
    # training selects it from the dataset.
    cfg.INPUT.PIXEL_RANGE = None
    # If positive, `lfip train` matches the input's aspect ratio to the images and its area to the
    # object sizes, between the areas of squares with these sides.
    cfg.INPUT.SMALLEST_SIZE = 0
    cfg.INPUT.LARGEST_SIZE = 0
    augment = cfg.INPUT.AUGMENT = CfgNode()
    # "ssd" (zoom-out and IoU crop), "jitter" (scale and shift) or "none".
    augment.GEOMETRY = "ssd"
    # jitter: the range of the scale factor.
    augment.SCALE = (0.6, 1.4)
    # If above 1, `lfip train` may widen SCALE up to (1 / this, this) when object sizes vary.
    augment.WIDEST_SCALE = 1.0
    # jitter: the probability of a four-image mosaic, and the fraction of the run that uses them.
    augment.MOSAIC = 0.0
    augment.MOSAIC_UNTIL = 0.8
    # A mosaic's other images are sampled with weight (count of their rarest class) ** -BALANCE.
    augment.BALANCE = 0.0
    # jitter: the probability that the crop is shifted onto an object, sampled uniformly by class.
    augment.FOCUS = 0.0
    # Set by `lfip train`: the flip-sensitive classes, because of which it disabled flips.
    augment.MIRRORED_CLASSES = []
    # The strength of the color distortion; 1 is SSD's.
    augment.COLOUR = 1.0

    # Set by `lfip train`: short hashes of the images that it held out, which `lfip eval` uses.
    cfg.DATASETS.HELD_OUT = []

    # "SGD", "AdamW" or "Muon".
    cfg.SOLVER.OPTIMIZER = "SGD"
    # If positive, `lfip train` may raise IMS_PER_BATCH up to this many images per GPU.
    cfg.SOLVER.LARGEST_GPU_BATCH = 0
    # If positive, it may halve IMS_PER_BATCH on a CPU while a batch keeps this many input pixels.
    cfg.SOLVER.FEWEST_BATCH_PIXELS = 0
    # The backbone's learning rate, as a multiple of BASE_LR.
    cfg.SOLVER.BACKBONE_LR_FACTOR = 1.0
    # The same for the class predictors, the only layers that fine-tuning reinitializes.
    cfg.SOLVER.CLASSIFIER_LR_FACTOR = 1.0
    # The schedule as fractions of MAX_ITER. WARMUP_ITERS takes precedence if it is not negative,
    # and STEPS if it is not empty.
    cfg.SOLVER.WARMUP_FRACTION = 0.024
    cfg.SOLVER.STEP_FRACTIONS = (0.6, 0.8)
    # The decay factor of the first step. Later steps use GAMMA.
    cfg.SOLVER.FIRST_GAMMA = 0.05
    # If positive, a wall-time budget that determines MAX_ITER.
    cfg.SOLVER.MINUTES = 0.0
    # If positive, evaluate and save an exponential moving average of the weights with this decay.
    cfg.SOLVER.AVERAGE_DECAY = 0.0
    # The maximum time between checkpoints, and the number of checkpoints to keep.
    cfg.SOLVER.CHECKPOINT_MINUTES = 10.0
    cfg.SOLVER.CHECKPOINTS_KEPT = 2

    # model.pth holds the weights that scored best on DATASETS.TEST, not the last. Enable this
    # only if DATASETS.TEST is validation data.
    cfg.TEST.KEEP_BEST = False
    # The (width, height) of the tiles of --tile: that of a typical training image, so that
    # objects appear at their training scale. The default suits VOC and COCO.
    cfg.TEST.TILE_SIZE = (500, 400)
    # If positive, `lfip predict` tiles an image whose aspect ratio differs from TILE_SIZE's by
    # this factor or more.
    cfg.TEST.MOST_SQUASH = 0.0
