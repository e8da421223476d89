import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ultra_lightdefect.train.augmentation import PAD_VALUE, AugmentationConfig, augment_image
from ultra_lightdefect.train.labeled_images import LabeledImage

SIZE_WH = (160, 96)


def build_image(box=(50, 30, 90, 50), size_wh=SIZE_WH, layer_count=1):
    pixels = np.full(size_wh[::-1], 20, np.uint8)
    pixels[box[1] : box[3], box[0] : box[2]] = 250
    return LabeledImage((pixels,) * layer_count, np.array([box], float), np.array([1]))


def augment(image, seed, size_wh=SIZE_WH, **settings):
    return augment_image(image, lambda: image, size_wh, AugmentationConfig(**settings), np.random.default_rng(seed))


def find_bright_boxes(pixels):
    statistics = cv2.connectedComponentsWithStats((pixels > 170).astype(np.uint8))[2][1:, :4]
    return np.hstack((statistics[:, :2], statistics[:, :2] + statistics[:, 2:]))


@given(st.integers(0, 10_000))
@pytest.mark.parametrize(
    "settings",
    [
        {"scale": 0.3, "translate": 0.1, "fliplr": 0.5, "flipud": 0.5},
        {"scale": (0.8, 1.1), "degrees": 20, "shear": 5},
        {"stretch": 1.25, "translate": 0.2, "fliplr": 0.5, "flipud": 0.5},
        {"perspective": 0.001},
    ],
)
def test_augment_image_geometry_keeps_the_box_on_its_pixels(settings, seed):
    result = augment(build_image(), seed, **settings)
    assert result.size_wh == SIZE_WH
    np.testing.assert_allclose(result.xyxy, find_bright_boxes(result.layers[0]), atol=1.5)


@given(st.integers(0, 10_000))
@pytest.mark.parametrize("settings", [{"mosaic": 1.0, "scale": 0.3}, {"cutmix": 1.0, "translate": 0.3}])
def test_augment_image_mixing_labels_every_mostly_visible_box(settings, seed):
    result = augment(build_image(), seed, **settings)
    is_labeled = np.zeros(SIZE_WH[::-1], bool)
    for left, top, right, bottom in result.xyxy.round().astype(int):
        assert result.layers[0][top:bottom, left:right].mean() > 200
        is_labeled[max(top - 1, 0) : bottom + 1, max(left - 1, 0) : right + 1] = True
    for left, top, right, bottom in find_bright_boxes(result.layers[0] * ~is_labeled):
        assert right - left <= 0.4 * 40 + 1 or bottom - top <= 0.4 * 20 + 1


def test_augment_image_mixup_keeps_both_boxes():
    assert len(augment(build_image(), 0, mixup=1.0).xyxy) == 2


@pytest.mark.parametrize("size_wh", [SIZE_WH, (101, 75)])
def test_augment_image_flips_are_exact(size_wh):
    pixels = np.random.default_rng(0).integers(0, PAD_VALUE, size_wh[::-1], np.uint8)
    image = LabeledImage((pixels,), np.empty((0, 4)), np.empty(0, int))
    result = augment(image, 0, fliplr=1.0, flipud=1.0).layers[0]
    np.testing.assert_array_equal(result[result != PAD_VALUE], pixels[::-1, ::-1].ravel())


@pytest.mark.parametrize("box", [(10, 150, 310, 152.5), (150, 150, 151, 170)])
def test_augment_image_keeps_thin_boxes(box):
    image = LabeledImage((np.zeros((320, 320), np.uint8),), np.array([box], float), np.array([0]))
    assert all(len(augment(image, seed, (320, 320), scale=0.3, translate=0.1).xyxy) == 1 for seed in range(20))


def test_augment_image_moves_the_reference_with_the_frame_but_for_small_errors():
    differences = []
    for seed in range(30):
        frame, reference = augment(build_image(layer_count=2), seed, translate=0.05, fliplr=0.5, hsv_v=0.1).layers
        moments = [cv2.moments((layer[20:-20, 45:-45] > 60).astype(np.uint8)) for layer in (frame, reference)]
        centers = np.array([(each["m10"] / each["m00"], each["m01"] / each["m00"]) for each in moments])
        differences.append((np.abs(centers[0] - centers[1]).max(), int(np.median(frame)) - int(np.median(reference))))
    shifts, brightness_differences = np.array(differences).T
    assert 0.3 < np.median(shifts) < 1.5
    assert brightness_differences.std() > 0.5


def test_augment_image_hue_and_saturation_keep_the_value():
    image = LabeledImage((np.full((96, 160, 3), (200, 80, 40), np.uint8),), np.empty((0, 4)), np.empty(0, int))
    colors = np.array([augment(image, seed, hsv_h=0.2, hsv_s=0.5).layers[0][40, 40] for seed in range(10)])
    assert set(colors.max(axis=1)) == {200}
    assert len(np.unique(colors, axis=0)) == 10
