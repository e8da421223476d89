"""Our image handling in stock commands: the mapping of 16-bit images, and thin boxes in augmentation."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from ultralytics.data.augment import Compose, RandomPerspective
from ultralytics.data.loaders import LoadImagesAndVideos

from ultra_lightdefect.data.crops import is_visible
from ultra_lightdefect.data.fingerprints import encode_training_images, merge_training_images
from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.models.blocks import is_custom_model
from ultra_lightdefect.models.stored_preprocessing import (
    find_stored_preprocessing,
    get_training_images,
    store_preprocessing,
    store_training_images,
)
from ultra_lightdefect.runtime.images import Image, convert_to_uint8, read_image
from ultra_lightdefect.schemas.preprocessing import PreprocessingConfig

# In the data dictionary that a trainer or validator hands to its data sets: the model's `PreprocessingConfig`.
PREPROCESSING_KEY = "lightdefect_preprocessing"


def configure_training(trainer: Any) -> None:
    """Store the preprocessing of a stock run on whole images in its model, and pass it to its data sets."""
    model = trainer.model
    if not is_custom_model(model) or trainer.args.task != "detect":
        return
    stored = find_stored_preprocessing(model)
    try:
        dataset = open_dataset(trainer.args.data)
        intensity_range = dataset.intensity_range
        fingerprints = encode_training_images(dataset.get_samples("train"))
    except UserError:  # a data set that only Ultralytics accepts, such as one with a corrupt image
        intensity_range = None
        fingerprints = None
    store_training_images(model, merge_training_images(get_training_images(model), fingerprints))
    if intensity_range and stored and stored.intensity_range:
        intensity_range = stored.intensity_range  # the weights have learned this mapping
    side = int(np.max(trainer.args.imgsz))
    preprocessing = PreprocessingConfig(
        height=side, width=side, channels=trainer.data.get("channels", 3), intensity_range=intensity_range
    )
    # Without a mapping, the checkpoint's `imgsz` says it all, and holds the size that `imgsz=-1` resolves to.
    store_preprocessing(model, preprocessing if intensity_range else None)
    trainer.data[PREPROCESSING_KEY] = preprocessing


def configure_validation(validator: Any, model: Any) -> None:
    """Have `validator` build its data set with the model's channels and mapping, whatever the data file says."""
    preprocessing = find_stored_preprocessing(model)
    vars(validator).pop("build_dataset", None)
    if preprocessing is None:
        return
    _require_single_image(preprocessing)
    build_dataset = validator.build_dataset

    def build_configured_dataset(*args: Any, **kwargs: Any) -> Any:
        validator.data |= {"channels": preprocessing.channels, PREPROCESSING_KEY: preprocessing}
        return build_dataset(*args, **kwargs)

    validator.build_dataset = build_configured_dataset


def _require_single_image(preprocessing: PreprocessingConfig) -> None:
    if preprocessing.uses_reference:
        raise UserError("This model needs a reference image, which `yolo` cannot pass. Use `lightdefect eval`.")


def _get_dataset_preprocessing(dataset: Any) -> PreprocessingConfig | None:
    return (getattr(dataset, "data", None) or {}).get(PREPROCESSING_KEY)


def _read_mapped_file(path: str | Path, preprocessing: PreprocessingConfig) -> Image:
    """Return uint8 (height, width, channels) in BGR order."""
    image = convert_to_uint8(read_image(path), preprocessing.intensity_range)
    if image.ndim == 3 and preprocessing.channels == 1:
        image = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
    elif image.ndim == 2 and preprocessing.channels == 3:
        image = cv2.cvtColor(image, cv2.COLOR_GRAY2BGR)
    return np.atleast_3d(image)


def read_mapped_image(dataset: Any, index: int) -> Image | None:
    """Return an image of a stock data set with the model's mapping, or None if there is no mapping to apply."""
    preprocessing = _get_dataset_preprocessing(dataset)
    if preprocessing is None or preprocessing.intensity_range is None:
        return None
    return _read_mapped_file(dataset.im_files[index], preprocessing)


def _select_visible_boxes(box1: NDArray[np.float32], box2: NDArray[np.float32], **_: float) -> NDArray[np.bool_]:
    """The stock filter drops every box under 2 px wide, which is what a scratch is."""
    return is_visible(box1.T, box2.T)


def keep_thin_boxes(dataset: Any, transform: Any) -> None:
    """Replace the box filter of each `RandomPerspective` within `transform`, if `dataset` is for one of our models."""
    if _get_dataset_preprocessing(dataset) is None:
        return
    if isinstance(transform, RandomPerspective):
        transform.box_candidates = _select_visible_boxes
    elif isinstance(transform, Compose):
        for child in transform.transforms:
            keep_thin_boxes(dataset, child)


class _MappedFileLoader(LoadImagesAndVideos):
    preprocessing: PreprocessingConfig

    def __next__(self) -> tuple[list[str], list[Image], list[str]]:
        paths, images, descriptions = super().__next__()
        videos = {path for path, is_video in zip(self.files, self.video_flag, strict=True) if is_video}
        images = [
            image if path in videos else _read_mapped_file(path, self.preprocessing)
            for path, image in zip(paths, images, strict=True)
        ]
        return paths, images, descriptions


def setup_prediction_source(predictor: Any, source: Any, setup_source: Callable[[Any], None]) -> None:
    """Call `setup_source` such that the predictor gets 8-bit images with its model's mapping."""
    preprocessing = find_stored_preprocessing(getattr(predictor.model, "model", None))
    if preprocessing is not None:
        _require_single_image(preprocessing)
    if preprocessing is None or preprocessing.intensity_range is None:
        setup_source(source)
        return
    if isinstance(source, list | tuple):
        source = [_map_source_item(item, preprocessing) for item in source]
    elif isinstance(source, np.ndarray):
        source = _map_source_item(source, preprocessing)
    setup_source(source)
    if type(predictor.dataset) is LoadImagesAndVideos:
        predictor.dataset.__class__ = _MappedFileLoader
        predictor.dataset.preprocessing = preprocessing


def _map_source_item(item: Any, preprocessing: PreprocessingConfig) -> Any:
    if isinstance(item, str | Path):
        return _read_mapped_file(item, preprocessing)
    return convert_to_uint8(item, preprocessing.intensity_range) if isinstance(item, np.ndarray) else item
