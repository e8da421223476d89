"""A generated roll with known defects and a known four-point total."""

from functools import cache
from pathlib import Path

import cv2
import numpy as np
from helpers.blob_detector import generate_surface
from helpers.evaluation import CONFIG, ZERO_SCORE_LEVEL, SpotDetector

from ultra_lightdefect.export.frame_limits import fit_frame_limits

MM_PER_PIXEL = 2.54  # 10 pixels in an inch, and 360 in a yard
WIDTH = 400  # 40 inches
LENGTH = 7200  # 20 yards
FRAME_HEIGHT = 300
PERIOD = 410

# (left, top, right, bottom), and the points of each
DEFECTS = {
    (50, 100, 54, 120): 1,
    (100, 570, 104, 620): 2,  # across two frames
    (20, 800, 100, 804): 3,  # across two tiles
    (200, 1130, 204, 1250): 4,
    (60, 1500, 72, 1512): 4,  # a hole; its yard has 7 points, and counts 4
    (150, 1600, 154, 1680): 3,
    (250, 1900, 254, 2800): 12,  # running through three yards and four frames
    **{(330, top, 334, top + 15): 1 for top in range(3000, 7000, PERIOD) if top != 3000 + 4 * PERIOD},
}
TOTAL_POINTS = 1 + 2 + 3 + 4 + 4 + 12 + 9


def draw_roll(defects=DEFECTS):
    roll = generate_surface(0, (LENGTH, WIDTH), brightness=80).clip(0, ZERO_SCORE_LEVEL)
    for left, top, right, bottom in defects:
        roll[top:bottom, left:right] = 240
    return roll


def write_frames(roll, overlap=0, directory=Path("frames")):
    """Write `frame1.png` onwards. Their numbers are not padded, so their alphabetical order is wrong."""
    directory.mkdir()
    for number, top in enumerate(range(0, len(roll) - overlap, FRAME_HEIGHT - overlap), 1):
        cv2.imwrite(str(directory / f"frame{number}.png"), roll[top : top + FRAME_HEIGHT])
    return directory


@cache
def _fit_limits():
    return fit_frame_limits(np.split(draw_roll(), LENGTH // FRAME_HEIGHT), CONFIG)


class RollDetector(SpotDetector):
    """Takes the arguments of `Detector`. A spot that is 12 pixels wide is of the second class."""

    def __init__(self, path, threads=None, conf=None, names=("line", "hole"), **options):
        super().__init__(names, spec_fields={"frame_limits": _fit_limits()}, **options)

    def classify_spot(self, width, height):
        return self.names[1] if width == 12 else self.names[0]
