"""The images that a training run draws from: whole images or crops, each with a sampling weight."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from ultra_lightdefect.cpu import count_physical_cores
from ultra_lightdefect.data.crops import Boxes, CropPlan, choose_covering_windows, choose_window, clip_boxes
from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.runtime.parallel import map_ordered
from ultra_lightdefect.schemas.preprocessing import PreprocessingConfig
from ultra_lightdefect.train.augmentation import (
    AugmentationConfig,
    augment_image,
    pad_image,
    resize_image,
    transpose_image,
)
from ultra_lightdefect.train.labeled_images import ImageStore, LabeledImage, read_labeled_image

HardNegatives = Mapping[str, Sequence[Sequence[float]]]  # xyxy boxes in image pixels, by file name

CACHE_LIMIT_BYTES = 2**30  # of decoded pixels, for each split
MAX_DECODING_THREADS = 4
MAX_GOOD_IMAGE_FRACTION = 0.35  # of the whole images that are drawn
MAX_RARE_CLASS_WEIGHT = 4.0
EMPHASIZED_FRACTION = 0.25
MAX_EMPHASIS = 10.0  # so that one or two images are not learned by heart
DEFECT_CROP_FRACTION = 0.7
STRETCH_PROBABILITY = 0.5  # that a crop is stretched or squeezed along one axis
MAX_STRETCH = 1.45
MAX_WHOLE_IMAGE_STRETCH = 1.25  # of each axis, in opposite directions
MAX_HARD_NEGATIVE_FRACTION = 0.18
MAX_HARD_NEGATIVE_REPEATS = 4  # per epoch, so that a few do not fill it


class ImageDataset(ABC):
    """What the loader needs of a data set.

    Attributes:
        size_wh: Of every image that `load_image` returns.
        weights: The relative frequency of each index.
        augmentation: None for validation, where each index is loaded once and unchanged.
        im_files: The source files, under the name that Ultralytics' validator reads.
        labels: Their classes and normalized boxes, in the form that Ultralytics' plots and class weights read.
    """

    weights: NDArray[np.float64]

    def __init__(
        self, samples: Sequence[Sample], size_wh: tuple[int, int], augmentation: AugmentationConfig | None
    ) -> None:
        self.size_wh = size_wh
        self.augmentation = augmentation
        self.im_files = [str(sample.path) for sample in samples]
        self.labels = [{"cls": sample.class_ids[:, None], "bboxes": sample.xywh_normalized} for sample in samples]
        self._cumulative_weights: NDArray[np.float64] | None = None

    def __len__(self) -> int:
        """The number of images in an epoch."""
        return len(self.weights)

    @abstractmethod
    def read_image(self, index: int, rng: Generator) -> LabeledImage:
        """Return an image before augmentation, no larger than `size_wh`."""

    def get_file(self, index: int) -> str:
        return self.im_files[index]

    def emphasize_images(self, file_names: Container[str]) -> None:
        """Raise the weights of these images towards `EMPHASIZED_FRACTION` of all draws."""
        is_emphasized = np.array([Path(self.get_file(index)).name in file_names for index in range(len(self.weights))])
        if emphasized_weight := self.weights[is_emphasized].sum():
            odds = EMPHASIZED_FRACTION / (1 - EMPHASIZED_FRACTION)
            factor = odds * self.weights[~is_emphasized].sum() / emphasized_weight
            self.weights[is_emphasized] *= min(max(factor, 1), MAX_EMPHASIS)

    def choose_indices(self, rng: Generator) -> NDArray[np.intp]:
        """Return the indices of one epoch. Each occurs as often as its weight asks for, rounded up or down."""
        if self.augmentation is None:
            return np.arange(len(self))
        shuffled = rng.permutation(len(self.weights))
        cumulative = self.weights[shuffled].cumsum()
        positions = (np.arange(len(self)) + rng.uniform(0.01, 0.99)) * cumulative[-1] / len(self)
        return rng.permutation(shuffled[cumulative.searchsorted(positions)])

    def load_image(self, index: int, rng: Generator) -> LabeledImage:
        """Return an augmented image of `size_wh`."""
        image = self.read_image(index, rng)
        if self.augmentation is None:
            return pad_image(image, self.size_wh)
        return augment_image(image, partial(self._draw_image, rng), self.size_wh, self.augmentation, rng)

    def _draw_image(self, rng: Generator) -> LabeledImage:
        if self._cumulative_weights is None:
            self._cumulative_weights = self.weights.cumsum()
        index = self._cumulative_weights.searchsorted(rng.random() * self._cumulative_weights[-1])
        return self.read_image(int(index), rng)

    def close_mosaic(self, hyp: object = None) -> None:
        """Stop mixing images. Ultralytics calls this for the last `close_mosaic` epochs."""
        if self.augmentation:
            self.augmentation = replace(self.augmentation, mosaic=0.0, mixup=0.0, cutmix=0.0)

    def close(self) -> None:  # noqa: B027 - only a data set with a temporary file has something to release
        """Release any temporary file."""


def _decode_samples(samples: Sequence[Sample], preprocessing: PreprocessingConfig) -> Iterator[LabeledImage]:
    thread_count = min(count_physical_cores(), MAX_DECODING_THREADS)
    return map_ordered(partial(read_labeled_image, preprocessing=preprocessing), samples, thread_count)


def compute_class_weights(samples: Sequence[Sample]) -> NDArray[np.float64]:
    """Return, by class id, the square root of how much rarer than the mean a class is, and at least 1."""
    counts = np.bincount(np.concatenate([sample.class_ids for sample in samples]), minlength=1)
    mean_count = counts.sum() / max(int(np.count_nonzero(counts)), 1)
    return np.sqrt(mean_count / np.maximum(counts, 1)).clip(1, MAX_RARE_CLASS_WEIGHT)


def compute_image_weights(samples: Sequence[Sample]) -> NDArray[np.float64]:
    """Return a weight for each image: that of its rarest class, with the good images limited to a fraction in all."""
    class_weights = compute_class_weights(samples)
    weights = np.array([class_weights[sample.class_ids].max(initial=1) for sample in samples])
    is_good = np.array([not len(sample.class_ids) for sample in samples])
    if is_good.any() and not is_good.all():
        max_good_weight = weights[~is_good].sum() * MAX_GOOD_IMAGE_FRACTION / (1 - MAX_GOOD_IMAGE_FRACTION)
        weights[is_good] = min(max_good_weight / is_good.sum(), 1)
    return weights


class WholeImageDataset(ImageDataset):
    """Each image, fitted into the input. They are decoded once if they fit in `cache_bytes`, and else on each use."""

    def __init__(
        self,
        samples: Sequence[Sample],
        preprocessing: PreprocessingConfig,
        augmentation: AugmentationConfig | None = None,
        cache_bytes: int = CACHE_LIMIT_BYTES,
    ) -> None:
        if augmentation and augmentation.scale:
            augmentation = replace(augmentation, stretch=MAX_WHOLE_IMAGE_STRETCH)
        super().__init__(samples, preprocessing.size_wh, augmentation)
        self.weights = compute_image_weights(samples)
        self._samples = samples
        self._preprocessing = preprocessing
        cached_count = cache_bytes // math.prod(preprocessing.input_shape)
        self._cache = list(_decode_samples(samples[:cached_count], preprocessing))

    def read_image(self, index: int, rng: Generator) -> LabeledImage:
        if index < len(self._cache):
            return self._cache[index]
        return read_labeled_image(self._samples[index], self._preprocessing)


class TileDataset(ImageDataset):
    """Fixed tiles of the input's size, which contain every defect and some background: for validation at a scale."""

    def __init__(
        self,
        samples: Sequence[Sample],
        preprocessing: PreprocessingConfig,
        cache_bytes: int = CACHE_LIMIT_BYTES,
        directory: Path | None = None,
    ) -> None:
        super().__init__(samples, preprocessing.size_wh, augmentation=None)
        self._store = ImageStore(cache_bytes, directory)
        self._tiles: list[tuple[str, Callable[[], LabeledImage]]] = []
        for index, image in enumerate(_decode_samples(samples, preprocessing)):
            for window in choose_covering_windows(
                image.xyxy, image.size_wh, self.size_wh, np.random.default_rng(index)
            ):
                self._tiles.append((self.im_files[index], self._store.add(image.crop(window))))
        self.weights = np.ones(len(self._tiles))

    def read_image(self, index: int, rng: Generator) -> LabeledImage:
        return self._tiles[index][1]()

    def get_file(self, index: int) -> str:
        return self._tiles[index][0]

    def close(self) -> None:
        self._store.close()


class CropDataset(ImageDataset):
    """A new crop for every draw: around a defect, around a hard negative, or anywhere.

    Frames are kept whole if they fit in `cache_bytes`. Otherwise only tiles around the boxes and some background are.
    """

    def __init__(
        self,
        samples: Sequence[Sample],
        preprocessing: PreprocessingConfig,
        augmentation: AugmentationConfig,
        plan: CropPlan,
        hard_negatives: HardNegatives,
        cache_bytes: int = CACHE_LIMIT_BYTES,
        directory: Path | None = None,
    ) -> None:
        size_wh = min(plan.side, preprocessing.width), min(plan.side, preprocessing.height)
        # The window's size and position replace `scale` and `translate`, which would add padding.
        super().__init__(samples, size_wh, replace(augmentation, scale=0.0, translate=0.0))
        self._draw_zoom = augmentation.draw_zoom
        # Without a reference, the model must learn that other proportions of a pattern are a design and no defect.
        self._stretches = bool(augmentation.scale) and not preprocessing.uses_reference
        self._crop_count = plan.count
        can_transpose = plan.transpose and size_wh[0] == size_wh[1]
        self._transpose_probability = min(augmentation.flipud, augmentation.fliplr) if can_transpose else 0.0
        self._store = ImageStore(cache_bytes, directory)
        # An anchor is a region, its file, and the box that a crop is to contain.
        self._anchors: list[tuple[Callable[[], LabeledImage], str, Boxes | None]] = []
        kinds = []
        weights = []
        class_weights = compute_class_weights(samples)
        for file, region, negatives in self._iter_regions(samples, preprocessing, hard_negatives, cache_bytes):
            load_region = self._store.add(region)
            self._anchors += [(load_region, file, box) for box in (*region.xyxy, *negatives, None)]
            kinds += [0] * len(region.xyxy) + [1] * len(negatives) + [2]
            weights += [*class_weights[region.class_ids], *[1] * len(negatives), math.prod(region.size_wh)]
        self.weights = self._balance_anchors(np.array(kinds), np.array(weights, np.float64))

    def _iter_regions(
        self,
        samples: Sequence[Sample],
        preprocessing: PreprocessingConfig,
        hard_negatives: HardNegatives,
        cache_bytes: int,
    ) -> Iterator[tuple[str, LabeledImage, Boxes]]:
        scale = preprocessing.scale or 1
        pixel_count = sum(math.prod(sample.size_wh) for sample in samples) * scale**2
        keeps_whole_frames = pixel_count * preprocessing.input_channels <= cache_bytes
        # Each stage of a run gets other tiles.
        rng = np.random.default_rng(sum(map(len, hard_negatives.values())))
        for sample, image in zip(samples, _decode_samples(samples, preprocessing), strict=True):
            negatives = np.array(hard_negatives.get(sample.path.name, ())).reshape(-1, 4) * scale
            windows = np.array([[0, 0, *image.size_wh]])
            if not keeps_whole_frames:
                boxes = np.vstack((image.xyxy, negatives))
                windows = choose_covering_windows(boxes, image.size_wh, preprocessing.size_wh, rng)
            for window in windows:
                clipped, is_kept = clip_boxes(negatives, window)
                yield str(sample.path), image.crop(window), clipped[is_kept]

    def _balance_anchors(self, kinds: NDArray[np.int64], weights: NDArray[np.float64]) -> NDArray[np.float64]:
        """Scale the weights of defects (kind 0), hard negatives (1) and background (2) to their fractions."""
        max_repeated_fraction = MAX_HARD_NEGATIVE_REPEATS * np.count_nonzero(kinds == 1) / len(self)
        negative_fraction = min(MAX_HARD_NEGATIVE_FRACTION, max_repeated_fraction)
        fractions = np.array([DEFECT_CROP_FRACTION, negative_fraction, 1 - DEFECT_CROP_FRACTION - negative_fraction])
        return weights * fractions[kinds] / np.bincount(kinds, weights)[kinds]

    def __len__(self) -> int:
        return self._crop_count

    def read_image(self, index: int, rng: Generator) -> LabeledImage:
        load_region, _, box = self._anchors[index]
        region = load_region()
        zoom_x = zoom_y = self._draw_zoom(rng)
        if self._stretches and rng.random() < STRETCH_PROBABILITY:
            zoom_x, zoom_y = rng.permutation((zoom_x, zoom_x * MAX_STRETCH ** rng.uniform(-1, 1))).tolist()
        window_size_wh = round(self.size_wh[0] / zoom_x), round(self.size_wh[1] / zoom_y)
        window = choose_window(box, region.size_wh, window_size_wh, rng)
        crop = resize_image(region.crop(window), (zoom_x, zoom_y), self.size_wh)
        return transpose_image(crop) if rng.random() < self._transpose_probability else crop

    def get_file(self, index: int) -> str:
        return self._anchors[index][1]

    def close(self) -> None:
        self._store.close()
