"""Time and peak memory of `lightdefect import` and `audit` on synthetic 640 px JPEG images. Linux only.

python benchmarks/data_speed.py 2000 20000
"""

import sys
import tempfile
from pathlib import Path

import cv2
import numpy as np
from process_cost import run_measured
from tabulate import tabulate

IMAGE_SIDE = 640
TEXTURE_SIDE = 8000
COPY_INTERVAL = 20  # one image in this many is a flipped copy of the one before it


def write_source(directory: Path, image_count: int) -> None:
    """Write YOLO-labeled crops of one large texture under the same lighting, without a split."""
    rng = np.random.default_rng(0)
    texture = cv2.GaussianBlur(rng.normal(0, 80, (TEXTURE_SIDE, TEXTURE_SIDE)).astype(np.float32), (0, 0), 2)
    lighting = np.linspace(100, 150, IMAGE_SIDE, dtype=np.float32)
    image = np.zeros((IMAGE_SIDE, IMAGE_SIDE, 3), np.uint8)
    directory.mkdir()
    for index in range(image_count):
        if (index + 1) % COPY_INTERVAL == 0:
            image = image[::-1]
        else:
            top, left = rng.integers(TEXTURE_SIDE - IMAGE_SIDE, size=2)
            crop = texture[top : top + IMAGE_SIDE, left : left + IMAGE_SIDE] + lighting
            image = cv2.cvtColor(crop.astype(np.uint8), cv2.COLOR_GRAY2BGR)
        cv2.imwrite(str(directory / f"{index}.jpg"), image)
        (directory / f"{index}.txt").write_text(f"{index % 4} 0.5 0.5 0.1 0.1\n" * (1 + index % 3))


def main(*image_counts: str) -> None:
    rows = []
    for image_count in image_counts:
        with tempfile.TemporaryDirectory() as directory:
            write_source(Path(directory, "source"), int(image_count))
            import_cost = run_measured("lightdefect", "import", f"{directory}/source", "--out", f"{directory}/out")
            audit_cost = run_measured("lightdefect", "audit", f"{directory}/out", "--json", f"{directory}/audit.json")
            rows.append([image_count, *import_cost, *audit_cost])
    print(tabulate(rows, ["Images", "Import, s", "Peak GB", "Audit, s", "Peak GB"], tablefmt="pipe"))


if __name__ == "__main__":
    main(*sys.argv[1:])
