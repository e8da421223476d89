from pathlib import Path

import numpy as np
import pytest

from ultra_lightdefect.data.geometry import choose_geometry
from ultra_lightdefect.data.samples import Sample


def build_sample(size_wh, defect_side):
    return Sample(Path(), size_wh, np.array([0]), np.array([[0, 0, defect_side, 2 * defect_side]], float))


@pytest.mark.parametrize(
    ("size_wh", "defect_side", "imgsz", "expected"),
    [
        ((200, 200), 50, None, ((224, 224), None, 0)),
        ((256, 640), 200, 640, ((640, 256), None, 0)),
        ((2000, 1000), 400, None, ((160, 320), None, 0)),
        ((2000, 1000), 200, None, ((160, 320), None, 0)),
        ((640, 640), 20, None, ((640, 640), 1.0, 40)),
        ((640, 640), 20, 128, ((128, 128), None, 0)),
        ((1920, 1080), 8, None, ((576, 576), 1.0, 32)),
        ((1920, 1080), 8, 320, ((320, 320), 1.0, 32)),
        ((4096, 250), 8, 640, ((256, 640), 1.0, 32)),
        ((4000, 4000), 48, 640, ((640, 640), 0.5, 48)),
    ],
)
def test_choose_geometry_follows_images_and_defects(size_wh, defect_side, imgsz, expected):
    samples = [build_sample(size_wh, defect_side)]
    config = choose_geometry(samples, imgsz)
    assert (config.size_hw, config.scale, config.overlap) == expected
    assert choose_geometry(samples, imgsz, whole_images=True).scale is None


def test_choose_geometry_with_both_orientations_is_square():
    assert choose_geometry([build_sample((320, 100), 80), build_sample((100, 320), 80)]).size_hw == (320, 320)
