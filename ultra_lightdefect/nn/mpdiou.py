"""MPDIoU (Ma and Xu, 2023): IoU minus the squared distances between matching corners, over the squared diagonal."""

import torch
from torch import Tensor
from ultralytics.utils.loss import BboxLoss


def compute_mpdiou(predicted_xyxy: Tensor, target_xyxy: Tensor, image_size: Tensor) -> Tensor:
    """Compute the MPDIoU of pairs of boxes, in float32: 640 squared overflows float16.

    Args:
        predicted_xyxy: Shape (n, 4), in pixels.
        target_xyxy: Shape (n, 4), in pixels.
        image_size: The two sides of the image in pixels, in either order.

    Returns:
        Shape (n, 1). Equal boxes give 1.
    """
    predicted = predicted_xyxy.float()
    target = target_xyxy.float()
    overlap_wh = torch.minimum(predicted[:, 2:], target[:, 2:]) - torch.maximum(predicted[:, :2], target[:, :2])
    intersection = _compute_area(overlap_wh)
    union = _compute_area(predicted[:, 2:] - predicted[:, :2]) + _compute_area(target[:, 2:] - target[:, :2])
    iou = intersection / (union - intersection + 1e-7)
    corner_distances = (predicted - target).square().sum(1, keepdim=True)
    return iou - corner_distances / image_size.float().square().sum()


def _compute_area(size_wh: Tensor) -> Tensor:
    width, height = size_wh.clamp(min=0).chunk(2, dim=1)
    return width * height


class MPDIoULoss(BboxLoss):
    """The stock box loss with 1 - MPDIoU in place of 1 - CIoU. The weighting and the DFL term are unchanged.

    It relies only on the arguments and the results of `BboxLoss.forward`.
    """

    def forward(
        self,
        pred_dist: Tensor,
        pred_bboxes: Tensor,
        anchor_points: Tensor,
        target_bboxes: Tensor,
        target_scores: Tensor,
        target_scores_sum: Tensor,
        fg_mask: Tensor,
        imgsz: Tensor,
        stride: Tensor,
    ) -> tuple[Tensor, Tensor]:
        """Return the box loss and the distribution loss. The arguments are those of `BboxLoss.forward`."""
        _, distribution_loss = super().forward(
            pred_dist,
            pred_bboxes,
            anchor_points,
            target_bboxes,
            target_scores,
            target_scores_sum,
            fg_mask,
            imgsz,
            stride,
        )
        # The boxes are in units of each anchor's stride, and `imgsz` is in pixels.
        predicted_xyxy = (pred_bboxes.float() * stride)[fg_mask]
        target_xyxy = (target_bboxes.float() * stride)[fg_mask]
        weights = target_scores[fg_mask].sum(-1, keepdim=True)
        box_losses = 1 - compute_mpdiou(predicted_xyxy, target_xyxy, imgsz)
        return (box_losses * weights).sum() / target_scores_sum, distribution_loss
