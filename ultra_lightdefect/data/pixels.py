"""The pixel format of a data set: gray or color, and the range of 16-bit values."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from ultra_lightdefect.data.image_headers import read_image_header
from ultra_lightdefect.data.samples import Sample, sample_evenly
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.images import read_image
from ultra_lightdefect.schemas.preprocessing import IntensityRange

EXAMPLE_COUNT = 128
EXAMPLES_PER_CLASS = 16
GRAY_TOLERANCE = 2  # JPEG leaves a gray image that is saved as color this far from neutral
HOT_PIXEL_PERCENT = 0.001  # of an image, at each end of its range
HEADROOM_FRACTION = 0.1  # of the range, for lighting that drifts


def is_grayscale(samples: Sequence[Sample]) -> bool:
    """Return whether the images of `samples` are gray. The pixels decide, as gray images are often saved as color."""
    images = (read_image(sample.path) for sample in _select_examples(samples))
    return all(image.ndim == 2 or np.ptp(image.transpose(2, 0, 1), axis=0).max() <= GRAY_TOLERANCE for image in images)


def find_intensity_range(samples: Sequence[Sample]) -> IntensityRange | None:
    """Return the 16-bit values to map to black and white, or None if all images of `samples` have 8 bits.

    The range spans the images except for their hot pixels, and all of each labeled defect.
    """
    extremes = []
    for sample in _select_examples([sample for sample in samples if read_image_header(sample.path).is_high_bit_depth]):
        image = read_image(sample.path)
        extremes += np.percentile(image, (HOT_PIXEL_PERCENT, 100 - HOT_PIXEL_PERCENT), method="nearest").tolist()
        for left, top, right, bottom in sample.xyxy.astype(int):
            defect = image[top : bottom + 1, left : right + 1]
            if defect.size:
                extremes += [int(defect.min()), int(defect.max())]
    if not extremes:
        return None
    low = min(extremes)
    high = max(extremes)
    if low == high:
        raise UserError(f"Every pixel of the 16-bit training images has the value {low}. Check how they were saved.")
    headroom = round(HEADROOM_FRACTION * (high - low))
    return max(low - headroom, 0), min(high + headroom, 2 ** high.bit_length() - 1)


def _select_examples(samples: Sequence[Sample]) -> list[Sample]:
    """Select samples from all over the set, and from each class however rare."""
    samples_by_class = defaultdict(list)
    for sample in samples:
        for class_id in set(sample.class_ids.tolist()):
            samples_by_class[class_id].append(sample)
    examples = sample_evenly(samples, EXAMPLE_COUNT)
    for class_samples in samples_by_class.values():
        examples += sample_evenly(class_samples, EXAMPLES_PER_CLASS)
    return list(dict.fromkeys(examples))
