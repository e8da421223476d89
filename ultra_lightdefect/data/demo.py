"""The built-in data set: synthetic woven fabric with holes, knots, lines and stains."""

from collections.abc import Callable, Mapping
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from ultra_lightdefect.atomic_io import write_atomically
from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.data.yolo_layout import create_layout, write_labels

IMAGE_SIDE = 128
IMAGE_COUNTS = {"train": 400, "val": 60, "test": 100}
DEFECT_COUNT_PROBABILITIES = (0.1, 0.15, 0.25, 0.25, 0.25)  # of 0 to 4 defects in an image
DEFECT_MARGIN = 4  # pixels between two defects

FloatImage = NDArray[np.float64]
DefectLayer = tuple[FloatImage, FloatImage]  # opacity (height, width), and color (height, width, 3)


def write_demo(directory: Path, image_counts: Mapping[str, int] = IMAGE_COUNTS) -> None:
    """Write the data set to the new `directory`, with `image_counts` images in each split. It is deterministic."""
    with write_atomically(directory) as staging_directory:
        create_layout(staging_directory, image_counts, list(DEFECT_RENDERERS), synthetic=True)
        for split_index, (split, image_count) in enumerate(image_counts.items()):
            for image_index in range(image_count):
                pixels, class_ids, xyxy = _render_image(np.random.default_rng([split_index, image_index]))
                path = staging_directory / "images" / split / f"synthetic_{split}_{image_index:03}.png"
                path.write_bytes(cv2.imencode(".png", pixels)[1].tobytes())
                write_labels(path, Sample(path=path, size_wh=(IMAGE_SIDE, IMAGE_SIDE), class_ids=class_ids, xyxy=xyxy))


def _render_image(rng: Generator) -> tuple[NDArray[np.uint8], NDArray[np.int64], NDArray[np.float64]]:
    """Return the BGR pixels, the (n,) class ids and the (n, 4) boxes of one image."""
    fabric = _render_weave(rng)
    is_occupied = np.zeros((IMAGE_SIDE, IMAGE_SIDE), bool)
    renderers = list(DEFECT_RENDERERS.values())
    class_ids = []
    boxes = []
    defect_count = rng.choice(len(DEFECT_COUNT_PROBABILITIES), p=DEFECT_COUNT_PROBABILITIES)
    for class_id in rng.integers(len(renderers), size=defect_count):
        opacity, color = renderers[class_id](rng, fabric)
        is_visible = opacity > 0.3
        if is_occupied[is_visible].any():
            continue
        x, y, width, height = cv2.boundingRect(is_visible.astype(np.uint8))
        rows = slice(max(y - DEFECT_MARGIN, 0), y + height + DEFECT_MARGIN)
        columns = slice(max(x - DEFECT_MARGIN, 0), x + width + DEFECT_MARGIN)
        is_occupied[rows, columns] = True
        fabric += opacity[..., None] * (color - fabric)
        class_ids.append(class_id)
        boxes.append((x, y, x + width, y + height))
    lighting = 1 + 0.05 * _generate_smooth_noise(rng, 3)
    pixels = fabric * lighting[..., None] + rng.normal(0, 2, fabric.shape)
    return pixels.clip(0, 255).astype(np.uint8), np.array(class_ids, np.int64), np.array(boxes, float).reshape(-1, 4)


def _render_weave(rng: Generator) -> FloatImage:
    """Render a plain weave or a twill, of threads that vary a little in shade."""
    pitch = rng.uniform(3, 5)
    period = rng.choice([2, 3, 4])
    y, x = np.mgrid[:IMAGE_SIDE, :IMAGE_SIDE] / pitch
    row = y.astype(int)
    column = x.astype(int)
    is_warp_on_top = (row + column) % period < period / 2
    roundness = np.abs(np.sin(np.pi * np.where(is_warp_on_top, x, y)))
    thread_shades = rng.normal(1, 0.025, (2, IMAGE_SIDE))
    shade = np.where(is_warp_on_top, thread_shades[0, column], 0.9 * thread_shades[1, row])
    color = rng.uniform(125, 185) + rng.uniform(-25, 25, 3)
    return ((0.75 + 0.25 * roundness) * shade)[..., None] * color


def _generate_smooth_noise(rng: Generator, cell_count: int) -> FloatImage:
    noise = rng.normal(size=(cell_count, cell_count))
    return cv2.resize(noise, (IMAGE_SIDE, IMAGE_SIDE), interpolation=cv2.INTER_CUBIC)


def _generate_blob(rng: Generator, radius_range: tuple[float, float], roughness: float) -> FloatImage:
    """Return a field that is 1 at the center of a rough ellipse, 0 at its edge, and negative outside."""
    radii = rng.uniform(*radius_range) * rng.uniform(0.8, 1.2, 2)
    center = rng.uniform(radii + 2, IMAGE_SIDE - radii - 2)
    distance = np.hypot(*((np.mgrid[:IMAGE_SIDE, :IMAGE_SIDE] - center[:, None, None]) / radii[:, None, None]))
    return 1 - distance * (1 + roughness * np.tanh(_generate_smooth_noise(rng, 16)))


def _render_hole(rng: Generator, fabric: FloatImage) -> DefectLayer:
    opacity = (6 * _generate_blob(rng, (7, 14), 0.2)).clip(0, 1)
    return opacity, np.full_like(fabric, rng.uniform(10, 35))


def _render_knot(rng: Generator, fabric: FloatImage) -> DefectLayer:
    elevation = _generate_blob(rng, (6, 10), 0.12)
    shade = 1.35 + 0.35 * elevation.clip(0, 1) + 0.1 * _generate_smooth_noise(rng, 48)
    return (6 * elevation).clip(0, 1), shade[..., None] * fabric.mean(axis=(0, 1))


def _render_line(rng: Generator, fabric: FloatImage) -> DefectLayer:
    """Render a run of wrong threads along the warp or the weft."""
    length = rng.integers(36, 84)
    width = rng.integers(7, 11)
    top = rng.integers(IMAGE_SIDE - length)
    left = rng.integers(2, IMAGE_SIDE - width - 2)
    opacity = np.zeros((IMAGE_SIDE, IMAGE_SIDE))
    opacity[top : top + length, left : left + width] = 0.9
    if rng.random() < 0.5:
        opacity = opacity.T
    return opacity, fabric * rng.choice([0.5, 1.5])


def _render_stain(rng: Generator, fabric: FloatImage) -> DefectLayer:
    transmittance = np.array([0.35, 0.6, 0.8]) * rng.uniform(0.85, 1.1)
    return (3 * _generate_blob(rng, (12, 24), 0.25)).clip(0, 0.9), fabric * transmittance


DEFECT_RENDERERS: dict[str, Callable[[Generator, FloatImage], DefectLayer]] = {
    "hole": _render_hole,
    "knot": _render_knot,
    "line": _render_line,
    "stain": _render_stain,
}
