"""The network inputs that INT8 quantization is calibrated on."""

from collections.abc import Iterator
from itertools import islice

from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.alignment import align_reference
from ultra_lightdefect.runtime.images import Image, read_image
from ultra_lightdefect.runtime.preprocessing import compute_tile_layout
from ultra_lightdefect.runtime.results import FrameError
from ultra_lightdefect.schemas.preprocessing import PreprocessingConfig

CALIBRATION_IMAGE_COUNT = 128
CALIBRATION_TILE_COUNT = 256  # approximate: large frames contribute every nth tile


def iter_calibration_inputs(dataset: Dataset, config: PreprocessingConfig) -> Iterator[Image]:
    """Yield network inputs from evenly spaced training images, one image in memory at a time.

    Args:
        dataset: With a reference for each image, if `config.uses_reference`.
        config: The model's preprocessing.

    Yields:
        uint8 arrays of `config.input_shape`. An image that does not align with its reference is skipped, as the
        network never receives one in production.
    """
    samples = dataset.sample_evenly("train", CALIBRATION_IMAGE_COUNT)
    alignment_errors = []
    for index, sample in enumerate(samples):
        image = read_image(sample.path)
        try:
            reference = _read_aligned_reference(sample, image, config)
        except FrameError as error:
            alignment_errors.append(f"{sample.path}: {error}")
            continue
        layout = compute_tile_layout(config, image.shape[:2])
        step = max(len(layout.tiles) * len(samples) // CALIBRATION_TILE_COUNT, 1)
        for _, letterboxed in islice(layout.iter_inputs(image, reference), index % step, None, step):
            yield letterboxed.pixels
    if alignment_errors and len(alignment_errors) == len(samples):
        raise UserError(f"No training image aligns with its reference, so none can calibrate. {alignment_errors[0]}")


def _read_aligned_reference(sample: Sample, image: Image, config: PreprocessingConfig) -> Image | None:
    if not config.uses_reference:
        return None
    if sample.reference_path is None:
        raise UserError(f"The model takes a reference image, and {sample.path} has none in the data set.")
    return align_reference(image, read_image(sample.reference_path), config.pad_value)
