"""Finding a detector's false positives in whole training frames, most of which its crops never showed it."""

from pathlib import Path

from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.models.checkpoints import load_trained
from ultra_lightdefect.runtime.images import read_image
from ultra_lightdefect.train.datasets import HardNegatives

MIN_SCORE = 0.25
MAX_BOXES_PER_IMAGE = 4


def find_hard_negatives(checkpoint: Path, dataset: Dataset) -> HardNegatives:
    """Return, for each training image that has any, the best-scoring boxes whose centers lie in no labeled box."""
    # Importing the exporter takes a second, which most runs can save.
    from ultra_lightdefect.export.onnx_graph import build_model_spec, create_detector, export_fp32_graph

    model = load_trained(checkpoint)
    detector = create_detector(export_fp32_graph(model, build_model_spec(model)), conf=MIN_SCORE, frame_check=False)
    uses_reference = detector.spec.preprocessing.uses_reference
    negatives = {}
    for sample in dataset.get_samples("train"):
        reference = read_image(sample.reference_path) if uses_reference and sample.reference_path else None
        detections = detector.inspect(read_image(sample.path), reference).detections
        if not detections:
            continue
        centers = (detections.xyxy[:, None, :2] + detections.xyxy[:, None, 2:]) / 2
        is_on_defect = ((centers > sample.xyxy[:, :2]) & (centers < sample.xyxy[:, 2:])).all(axis=2).any(axis=1)
        if not is_on_defect.all():
            negatives[sample.path.name] = detections.xyxy[~is_on_defect][:MAX_BOXES_PER_IMAGE].tolist()
    return negatives
