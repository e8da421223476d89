"""Reference alignment on DeepPCB: errors, accuracy and time, on one core.

    python benchmarks/alignment.py PAIRS_DIRECTORY

The directory holds NAME_defect.png and NAME_good.png. The published pairs are not exactly aligned, so accuracy is
measured against the applied motion after the alignment of the unmoved pair.
"""

import sys
import time
from pathlib import Path

import cv2
import numpy as np

from ultra_lightdefect.runtime import FrameError
from ultra_lightdefect.runtime.alignment import Aligner
from ultra_lightdefect.runtime.images import Image, read_image
from ultra_lightdefect.runtime.registration import Matrix, Pyramid

# The largest shift in pixels, the largest rotation in degrees, and the gain at the frame's left edge.
MOTIONS = {
    "As published": (0, 0, 1.0),
    "Shifted by up to 8 px": (8, 0, 1.0),
    "Up to 40 px and 4 degrees, light falling to 60% on one side": (40, 4, 0.6),
}
WRONG_DESIGN = "The next board's design"


def align_frame(aligner: Aligner, frame: Image) -> tuple[Matrix | None, float]:
    """Return the transform, or None for an error, and the CPU milliseconds."""
    start = time.thread_time()
    alignment = aligner.find_alignment(Pyramid(frame))
    try:
        aligner.warp_reference(alignment, frame.shape[:2], pad_value=114)
    except FrameError:
        alignment = None
    return alignment.matrix if alignment else None, 1000 * (time.thread_time() - start)


def run_benchmark(directory: Path) -> None:
    cv2.setNumThreads(1)
    random = np.random.default_rng(0)
    paths = sorted(directory.glob("*_defect.png"))
    milliseconds: dict[str, list[float]] = {name: [] for name in (*MOTIONS, WRONG_DESIGN)}
    error_counts = dict.fromkeys(milliseconds, 0)
    offsets: dict[str, list[float]] = {name: [] for name in milliseconds}
    for index, path in enumerate(paths):
        aligner = Aligner(read_image(str(path).replace("_defect.png", "_good.png")))
        image = read_image(path, cv2.IMREAD_GRAYSCALE)
        height, width = image.shape
        corners = np.array([[0, 0, 1], [width, 0, 1], [0, height, 1], [width, height, 1]]).T
        pair_matrix = align_frame(aligner, image)[0]
        for name, (max_shift, max_degrees, left_gain) in MOTIONS.items():
            motion = cv2.getRotationMatrix2D((width / 2, height / 2), random.uniform(-max_degrees, max_degrees), 1)
            motion[:, 2] += random.uniform(-max_shift, max_shift, 2)
            frame = cv2.warpAffine(image, motion, (width, height), borderMode=cv2.BORDER_REPLICATE)
            matrix, duration = align_frame(aligner, (frame * np.linspace(left_gain, 1, width)).astype(np.uint8))
            milliseconds[name].append(duration)
            error_counts[name] += matrix is None
            if max_shift and matrix is not None and pair_matrix is not None:
                offsets[name].append(np.hypot(*((matrix[:2] - motion @ pair_matrix) @ corners)).max())
        matrix, duration = align_frame(aligner, read_image(paths[(index + 1) % len(paths)]))
        milliseconds[WRONG_DESIGN].append(duration)
        error_counts[WRONG_DESIGN] += matrix is None

    print(f"| Frame | Errors in {len(paths)} | Worst corner, px: median, 95th percentile | Median ms |")
    print("|---|--:|--:|--:|")
    for name, durations in milliseconds.items():
        accuracy = (
            ", ".join(f"{value:.2f}" for value in np.percentile(offsets[name], (50, 95))) if offsets[name] else ""
        )
        print(f"| {name} | {error_counts[name]} | {accuracy} | {np.median(durations):.1f} |")


if __name__ == "__main__":
    run_benchmark(Path(sys.argv[1]))
