import cv2
import numpy as np
import pytest
from helpers.label_files import BOX, make_mask, make_sample, make_texture, write_image
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from ultra_lightdefect.data import duplicates, similarity
from ultra_lightdefect.data.duplicates import find_near_duplicates, merge_groups
from ultra_lightdefect.errors import UserError


def write_sample(name, pixels, *boxes, **options):
    return make_sample(write_image(name, np.clip(pixels, 0, 255).round().astype(np.uint8), **options), *boxes)


def list_shared(groups):
    return [group for group in groups if len(group) > 1]


def make_board(seed=0):
    """Return a 160 x 120 scene of flat regions with sharp edges."""
    cells = np.random.default_rng(seed).random((15, 20)) < 0.5
    return cv2.GaussianBlur(np.kron(cells, np.ones((8, 8))) * 120 + 50, (0, 0), 0.8)


def expose(scene, rng, max_shift=0.0, max_degrees=0.0, gain_range=0.0):
    matrix = cv2.getRotationMatrix2D((80, 60), rng.uniform(-max_degrees, max_degrees), 1)
    matrix[:, 2] += rng.uniform(-max_shift, max_shift, 2)
    moved = cv2.warpAffine(scene, matrix, scene.shape[::-1], borderMode=cv2.BORDER_REFLECT)
    return moved * (1 + rng.uniform(-gain_range, gain_range)) + rng.normal(0, 2, scene.shape)


@pytest.mark.parametrize(
    ("name", "transform"),
    [
        ("copy.png", lambda image: image),
        ("encoded.jpg", lambda image: image),
        ("flipped.jpg", np.fliplr),
        ("rotated.png", np.rot90),
        ("smaller.png", lambda image: cv2.resize(image, (150, 75), interpolation=cv2.INTER_AREA)),
        ("darker.png", lambda image: image // 2 + 20),
        ("sixteen_bit.png", lambda image: image.astype(np.uint16) * 4),
    ],
)
def test_find_near_duplicates_with_edited_copy_finds_it_among_look_alikes(name, transform):
    paths = [write_image(f"{seed}.png", make_texture(seed)) for seed in range(30)]
    paths.append(write_image(name, transform(make_texture(7))))
    assert list_shared(find_near_duplicates(list(map(make_sample, paths))).duplicates) == [[7, 30]]


@pytest.mark.parametrize(
    "transform",
    [
        lambda image: image * 0.4,
        lambda image: image * 1.8,
        lambda image: 255 * (image / 255) ** 2.2,
        lambda image: image * np.linspace(0.4, 1.4, 200),
        lambda image: np.fliplr(image * np.linspace(1.3, 0.5, 100)[:, None]),
        lambda image: np.roll(image, (1, 3), axis=(0, 1)) * 0.7,
    ],
    ids=["dark", "saturated", "gamma", "side_light", "flipped_side_light", "moved"],
)
def test_find_near_duplicates_with_other_exposure_gives_same_part(transform):
    rng = np.random.default_rng(0)
    images = [make_texture(seed) for seed in range(30)] + [transform(make_texture(7))]
    samples = [write_sample(f"{i}.png", image + rng.normal(0, 2, image.shape)) for i, image in enumerate(images)]
    assert list_shared(find_near_duplicates(samples).parts) == [[7, 30]]


@pytest.mark.parametrize(("depth", "boxes"), [(255, []), (6, [(300, 200, 306, 206)])], ids=["strong", "faint"])
def test_find_near_duplicates_with_same_board_and_small_defect_keeps_them_apart(depth, boxes):
    board = cv2.resize(make_texture(0), (800, 400)).astype(float)
    defective = board.copy()
    defective[200:206, 300:306] -= depth
    samples = [write_sample("a.png", board), write_sample("b.png", defective, *boxes), write_sample("c.png", board)]
    assert find_near_duplicates(samples).parts == [[0, 2], [1]]


def test_find_near_duplicates_with_many_copies_gives_one_group():
    samples = [write_sample(f"{index}.png", np.full((20, 20), 9)) for index in range(3)]
    samples += [write_sample(f"{index}.jpg", make_texture(0), quality=70 + index) for index in range(12)]
    assert find_near_duplicates(samples).duplicates == [[0, 1, 2], list(range(3, 15))]


@pytest.mark.parametrize("suffix", ["bmp", "jpg"])
@pytest.mark.parametrize(
    "variation", [{}, {"gain_range": 0.03}, {"max_shift": 2, "max_degrees": 0.5}], ids=["still", "drift", "jitter"]
)
@pytest.mark.parametrize("scene", [make_board(), make_texture(0).astype(float)], ids=["board", "texture"])
def test_find_near_duplicates_under_fixed_camera_finds_only_real_copies(scene, variation, suffix):
    rng = np.random.default_rng(0)
    images = [expose(scene, rng, **variation) for _ in range(80)]
    samples = []
    for index, image in enumerate(images):
        boxes = []
        if index >= 60:  # faint defects, half of them at one position
            x, y = rng.integers(10, 90, 2) if index % 2 else (50, 50)
            image[y : y + 5, x : x + 5] -= 15
            boxes.append((x, y, x + 5, y + 5))
        samples.append(write_sample(f"{index}.{suffix}", image, *boxes, quality=92))
    saved = [cv2.imread(str(sample.path), cv2.IMREAD_GRAYSCALE) for sample in samples[:3]]
    samples.append(write_sample("flipped.png", saved[0][::-1]))
    samples.append(write_sample("encoded.jpg", np.fliplr(saved[1]), quality=90))
    samples.append(write_sample("brighter.png", saved[2] * 1.1 + 5))
    groups = find_near_duplicates(samples)
    assert list_shared(groups.duplicates) == list_shared(groups.parts) == [[0, 80], [1, 81], [2, 82]]


def test_find_near_duplicates_with_few_exposures_of_one_design_finds_no_duplicate():
    rng = np.random.default_rng(0)
    samples = [write_sample(f"{index}.png", expose(make_board(index // 4), rng)) for index in range(12)]
    assert list_shared(find_near_duplicates(samples).duplicates) == []


def test_find_near_duplicates_under_fixed_camera_joins_lights_of_one_part():
    """Each part has its own faint texture, or only its defect, to be recognized by."""
    rng = np.random.default_rng(0)
    samples = []
    for part in range(24):
        scene = make_board()
        boxes = []
        if part < 20:
            scene += cv2.GaussianBlur(rng.normal(0, 20, scene.shape), (0, 0), 1.2)
        else:
            left = 30 * (part - 20) + 10
            scene[50:58, left : left + 8] = 10
            boxes.append((left, 50, left + 8, 58))
        for gain in (0.7, 1, 1.3):
            samples.append(write_sample(f"{part}_{gain}.png", expose(scene * gain, rng), *boxes))
    assert find_near_duplicates(samples).parts == np.arange(72).reshape(24, 3).tolist()


def test_find_near_duplicates_over_image_limit_is_refused(monkeypatch):
    monkeypatch.setattr(duplicates, "MAX_IMAGES", 10)
    with pytest.raises(UserError, match="over the limit"):
        find_near_duplicates([make_sample(write_image("a.png"))] * 11)


@pytest.mark.parametrize("orientation", similarity.ORIENTATIONS)
def test_orientation_transforms_boxes_and_spectra_like_pixels(orientation):
    mask = orientation.transform_image(make_mask())
    x, y, width, height = cv2.boundingRect(mask)
    actual = orientation.transform_boxes(np.array([BOX]) / (200, 100, 200, 100)) * np.tile(mask.shape[::-1], 2)
    np.testing.assert_allclose(actual, [[x, y, x + width, y + height]])
    thumbnail = similarity.compute_thumbnail(make_texture(0).astype(np.float32))
    spectra = similarity.compute_spectra(np.stack([orientation.transform_image(thumbnail), thumbnail]))
    assert similarity.ORIENTATIONS[similarity.correlate_spectra(*spectra).argmax()] == orientation


@given(st.lists(st.tuples(st.integers(0, 11), st.integers(0, 11)), min_size=1))
def test_merge_groups_with_random_links_equals_connected_components(links):
    labels = connected_components(coo_array((np.ones(len(links)), np.transpose(links)), (12, 12)), directed=False)[1]
    assert merge_groups(12, links) == [np.flatnonzero(labels == label).tolist() for label in range(labels.max() + 1)]
