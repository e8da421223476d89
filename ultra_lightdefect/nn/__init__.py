"""Blocks and heads.

Checkpoints pickle class paths, so every class here has the module path `ultra_lightdefect.nn`, whichever file defines
it. The names of the classes, of their instance attributes and of their children are part of the checkpoint format.

Feature maps have the shape (batch, channels, height, width). A block may list in the class attribute
`float_only_children` the children that INT8 export must not quantize.
"""

from ultra_lightdefect.nn.attention import (
    C2fAttention,
    CoordinateAttention,
    EfficientChannelAttention,
    EfficientLocalAttention,
    SimAM,
    SqueezeExcitation,
)
from ultra_lightdefect.nn.calibration import (
    ChannelScale,
    PyramidContext,
    RectangularAttention,
    RectangularCalibration,
    ThinGroupConv2d,
)
from ultra_lightdefect.nn.context_fusion import ContextGate, DeepFusion, PickLevel
from ultra_lightdefect.nn.contrast_stem import ContrastConv2d, ContrastStem
from ultra_lightdefect.nn.detail_conv import DetailEnhancedConv2d
from ultra_lightdefect.nn.dynamic_conv import DynamicConv, ExpertConv2d
from ultra_lightdefect.nn.feature_losses import ChannelWiseLoss, MaskedGenerativeLoss, MimicLoss
from ultra_lightdefect.nn.ghost_dynamic import C2fGhostDynamic, C3GhostDynamic, GhostDynamicConv
from ultra_lightdefect.nn.ghost_hg import GhostHGBlock
from ultra_lightdefect.nn.mpdiou import MPDIoULoss
from ultra_lightdefect.nn.shared_head import EdgeDetect, GroupNormConv, SharedConvDetect, SharedDetailDetect
from ultra_lightdefect.nn.split_c2f import SplitC2f

__all__ = [
    "C2fAttention",
    "C2fGhostDynamic",
    "C3GhostDynamic",
    "ChannelScale",
    "ChannelWiseLoss",
    "ContextGate",
    "ContrastConv2d",
    "ContrastStem",
    "CoordinateAttention",
    "DeepFusion",
    "DetailEnhancedConv2d",
    "DynamicConv",
    "EdgeDetect",
    "EfficientChannelAttention",
    "EfficientLocalAttention",
    "ExpertConv2d",
    "GhostDynamicConv",
    "GhostHGBlock",
    "GroupNormConv",
    "MPDIoULoss",
    "MaskedGenerativeLoss",
    "MimicLoss",
    "PickLevel",
    "PyramidContext",
    "RectangularAttention",
    "RectangularCalibration",
    "SharedConvDetect",
    "SharedDetailDetect",
    "SimAM",
    "SplitC2f",
    "SqueezeExcitation",
    "ThinGroupConv2d",
]

CLASSES: tuple[type, ...] = tuple(globals()[name] for name in __all__)
for _class in CLASSES:
    _class.__module__ = __name__
