"""Grouping images into near-duplicates and into parts.

Look-alikes are common in a factory: the same texture, or the same board with another defect. So thumbnails only
propose pairs, `similarity.compare_images` judges each one, and `scenes` judges again where a whole set looks the same.
"""

import hashlib
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import scipy  # loads its subpackages on first use, which most commands never reach
from joblib import cpu_count
from numpy.typing import NDArray

from ultra_lightdefect.data import scenes, similarity
from ultra_lightdefect.data.image_headers import read_image_header
from ultra_lightdefect.data.naming import find_roboflow_original
from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.data.similarity import ORIENTATIONS, ImagePair, Orientation, Relation
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.images import Image

MAX_IMAGES = 200_000  # the search for candidates is quadratic, and past this it would outlast the decoding
MAX_THREADS = 8
NEIGHBOR_COUNT = 6  # for each image, among those before it
CANDIDATE_COUNT = 3  # of those neighbors
CANDIDATE_CORRELATION = 0.7
ORIENTATION_MARGIN = 0.02  # a symmetrical part correlates in several orientations
BLOCK_ROWS = 256


@dataclass(frozen=True, kw_only=True)
class ImageGroups:
    """Partitions of the indices of a list of samples. Most groups hold one index.

    Attributes:
        same_images: Images of one exposure: copied, re-encoded, resized, flipped, rotated by quarters or brightened.
        duplicates: These, joined with the other augmentations that Roboflow names after one original, such as crops.
        parts: Images of one part: its duplicates, and its other exposures and lights.
        unreadable: The error message of each image that could not be decoded.
    """

    same_images: list[list[int]]
    duplicates: list[list[int]]
    parts: list[list[int]]
    unreadable: dict[int, str]


class _Link(NamedTuple):
    first: int
    second: int
    relation: Relation


def group_by_key(keys: Iterable[Hashable]) -> list[list[int]]:
    """Return the indices of equal `keys`, in the order of their first occurrence."""
    groups = defaultdict(list)
    for index, key in enumerate(keys):
        groups[key].append(index)
    return list(groups.values())


def merge_groups(count: int, groups: Iterable[Sequence[int]]) -> list[list[int]]:
    """Return the connected components of `range(count)`, in which the members of each of `groups` are connected."""
    components = scipy.cluster.hierarchy.DisjointSet(range(count))
    for first, *others in groups:
        for other in others:
            components.merge(first, other)
    return group_by_key(components[index] for index in range(count))


def check_image_count(image_count: int) -> None:
    """Raise `UserError` if `image_count` is over `MAX_IMAGES`."""
    if image_count > MAX_IMAGES:
        raise UserError(f"{image_count:,} images are over the limit of {MAX_IMAGES:,}. Use a subset of them.")


def find_near_duplicates(samples: Sequence[Sample]) -> ImageGroups:
    """Decode the images of `samples`, and return their groups. Labels help to tell look-alike parts apart."""
    check_image_count(len(samples))
    with ThreadPoolExecutor(min(cpu_count(), MAX_THREADS)) as executor:
        thumbnails, pixel_keys, unreadable = _read_thumbnails(samples, executor)
        identical_groups = group_by_key(pixel_keys)
        representatives = [
            max(group, key=lambda index: len(samples[index].class_ids))
            for group in identical_groups
            if group[0] not in unreadable
        ]
        links = _LinkFinder(samples, thumbnails, executor).find_links(representatives)
    originals = group_by_key(find_roboflow_original(sample.path.stem) or index for index, sample in enumerate(samples))
    duplicate_links = [link[:2] for link in links if link.relation == Relation.DUPLICATE]
    same_images = merge_groups(len(samples), [*identical_groups, *duplicate_links])
    duplicates = merge_groups(len(samples), same_images + originals)
    parts = merge_groups(len(samples), [*duplicates, *(link[:2] for link in links)])
    return ImageGroups(same_images=same_images, duplicates=duplicates, parts=parts, unreadable=unreadable)


def _read_thumbnails(
    samples: Sequence[Sample], executor: Executor
) -> tuple[NDArray[np.float32], list[Hashable], dict[int, str]]:
    thumbnails = np.zeros((len(samples), similarity.THUMBNAIL_SIDE, similarity.THUMBNAIL_SIDE), np.float32)
    unreadable: dict[int, str] = {}

    def read_thumbnail(index: int) -> Hashable:
        try:
            pixels = similarity.read_gray_image(samples[index].path)
        except (UserError, OSError) as error:
            unreadable[index] = str(error)
            return index
        thumbnails[index] = similarity.compute_thumbnail(similarity.prepare_image(pixels))
        return _compute_pixel_key(pixels)

    pixel_keys = list(executor.map(read_thumbnail, range(len(samples))))
    return thumbnails, pixel_keys, dict(sorted(unreadable.items()))


def _compute_pixel_key(pixels: Image) -> bytes:
    """Hash the sums of the rows and of the columns, in an order that flips and quarter turns do not change."""
    axis_sums = (pixels.sum(axis, dtype=np.uint32) for axis in (0, 1))
    profiles = sorted(min(sums.tobytes(), sums[::-1].tobytes()) for sums in axis_sums)
    return hashlib.sha256(b"/".join(profiles)).digest()


class _LinkFinder:
    """Finds the pairs of images that show the same part. Indices refer to `samples` and `thumbnails`."""

    def __init__(self, samples: Sequence[Sample], thumbnails: NDArray[np.float32], executor: Executor) -> None:
        self._samples = samples
        self._thumbnails = thumbnails
        self._executor = executor
        self._spectra = np.zeros((len(samples), similarity.FREQUENCY_COUNT, similarity.FREQUENCY_COUNT), np.float32)
        for start in range(0, len(samples), BLOCK_ROWS):
            block = slice(start, start + BLOCK_ROWS)
            self._spectra[block] = similarity.compute_spectra(thumbnails[block])

    def find_links(self, indices: list[int]) -> list[_Link]:
        """Return the links of `Relation.SAME_PART` or closer among the images at `indices`."""
        candidates = dict(self._find_candidates(np.array(indices, int)))
        for group in merge_groups(len(self._samples), ([index, *others] for index, others in candidates.items())):
            if len(group) == 2 and self._shows_different_defects(*group):  # saves decoding a board and its template
                for index in group:
                    candidates.pop(index, None)
        pair_links = self._executor.map(self._link_image, candidates.keys(), candidates.values())
        links = [link for image_links in pair_links for link in image_links]
        look_alikes = merge_groups(len(self._samples), (link[:2] for link in links))
        scene_ids = {index: group[0] for group in look_alikes for index in group}
        links_by_scene = group_by_key(scene_ids[link.first] for link in links)
        links = [link for group in links_by_scene for link in self._revise_links([links[index] for index in group])]
        return [link for link in links if link.relation >= Relation.SAME_PART]

    def _find_candidates(self, indices: NDArray[np.int64]) -> Iterator[tuple[int, list[int]]]:
        """Yield each image with its most similar earlier ones, best first."""
        # Flips change only the signs of a spectrum, and a transposition swaps its axes.
        rows, columns = np.triu_indices(similarity.FREQUENCY_COUNT)
        signatures = np.abs(self._spectra[:, rows, columns][indices]) + np.abs(self._spectra[:, columns, rows][indices])
        signatures /= np.maximum(np.linalg.norm(signatures, axis=1, keepdims=True), 1e-6)
        for start in range(0, len(indices), BLOCK_ROWS):
            stop = min(start + BLOCK_ROWS, len(indices))
            scores = signatures[start:stop] @ signatures[:stop].T
            scores[:, start:][np.triu_indices(stop - start)] = -1
            neighbors = np.zeros((stop - start, NEIGHBOR_COUNT), int)
            for rank in range(NEIGHBOR_COUNT):
                neighbors[:, rank] = scores.argmax(axis=1)
                scores[np.arange(stop - start), neighbors[:, rank]] = -1
            spectra = self._spectra[indices[start:stop], None]
            correlations = similarity.correlate_spectra(spectra, self._spectra[indices[neighbors]]).max(axis=-1)
            for row, (row_neighbors, row_correlations) in enumerate(zip(neighbors, correlations, strict=True), start):
                is_candidate = (row_correlations > CANDIDATE_CORRELATION) & (row_neighbors < row)
                ranked = row_neighbors[is_candidate][np.argsort(-row_correlations[is_candidate])]
                if len(ranked):
                    yield int(indices[row]), list(dict.fromkeys(indices[ranked].tolist()))[:CANDIDATE_COUNT]

    def _rank_orientations(self, first: int, second: int) -> list[Orientation]:
        """Return the orientations of `second` that fit `first` about best, the unchanged one first if it does."""
        correlations = similarity.correlate_spectra(self._spectra[first], self._spectra[second])
        is_close = correlations >= correlations.max() - ORIENTATION_MARGIN
        ranked = sorted(np.flatnonzero(is_close).tolist(), key=lambda index: (index > 0, -correlations[index]))
        return [ORIENTATIONS[index] for index in ranked[:2]]

    def _shows_different_defects(self, first: int, second: int) -> bool:
        if self._samples[first].is_defective == self._samples[second].is_defective:
            return False
        thumbnail = self._rank_orientations(first, second)[0].transform_image(self._thumbnails[second])
        is_relit = similarity.has_different_lighting(self._thumbnails[first], thumbnail)
        return not is_relit and similarity.has_local_difference(self._thumbnails[first], thumbnail)

    def _link_image(self, index: int, candidates: list[int]) -> list[_Link]:
        links = []
        for candidate in candidates:
            link = self._link_pair(index, candidate)
            if link.relation > Relation.NONE:
                links.append(link)
            if link.relation >= Relation.SAME_PART:
                break
        return links

    def _link_pair(self, first: int, second: int, is_fixed_scene: bool = False) -> _Link:
        relation = Relation.NONE
        for orientation in self._rank_orientations(first, second):
            pair = ImagePair(
                first=self._samples[first],
                second=self._samples[second],
                first_thumbnail=self._thumbnails[first],
                second_thumbnail=self._thumbnails[second],
                orientation=orientation,
                is_fixed_scene=is_fixed_scene,
            )
            relation = max(relation, similarity.compare_images(pair))
            if relation >= Relation.SAME_PART:
                break
        return _Link(first, second, relation)

    def _revise_links(self, links: list[_Link]) -> list[_Link]:
        """Return the `links` of one set of look-alikes, or, if that is a fixed scene, the links that hold in it."""
        members = sorted({index for link in links for index in link[:2]})
        samples = [self._samples[index] for index in members]
        orientations = [self._rank_orientations(members[0], index)[0] for index in members]
        if not scenes.is_fixed_scene(samples, orientations):
            return links
        scene_links = self._link_scene(members, orientations)
        if len(members) < scenes.MIN_SCENE_IMAGES:  # too few to estimate the scene well
            for link in links:
                if link.relation == Relation.DUPLICATE and self._has_lossless_image(link):
                    revised = self._link_pair(link.first, link.second, is_fixed_scene=True)
                    if revised.relation == Relation.DUPLICATE:
                        scene_links.append(revised)
        return scene_links

    def _has_lossless_image(self, link: _Link) -> bool:
        return not all(read_image_header(self._samples[index].path).is_lossy for index in link[:2])

    def _link_scene(self, members: list[int], orientations: list[Orientation]) -> list[_Link]:
        samples = [self._samples[index] for index in members]
        pairs = list(scenes.find_correlated_pairs(samples, orientations, self._executor))
        # A large group shares a light or a position, not a part.
        groups = merge_groups(len(members), pairs)
        too_many = {index for group in groups if len(group) >= scenes.MIN_SCENE_IMAGES for index in group}
        links = [
            self._link_pair(members[first], members[second], is_fixed_scene=True)
            for first, second in pairs
            if first not in too_many
        ]
        relit_pairs = scenes.find_relit_defects(samples, orientations, [self._thumbnails[index] for index in members])
        return links + [_Link(members[first], members[second], Relation.SAME_PART) for first, second in relit_pairs]
