"""Channel pruning to a FLOPs ratio."""

from ultra_lightdefect.prune.pruning import PruneResult, prune

__all__ = ["PruneResult", "prune"]
