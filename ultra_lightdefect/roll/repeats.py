"""Finding defects that repeat along a roll, as a damaged roller or needle makes them."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from ultra_lightdefect.schemas.roll import RepeatingDefect, RollDefect

MIN_REPEAT_COUNT = 4
MAX_CONSECUTIVE_MISSES = 2  # repeats that the detector missed, or that lie in an uninspected section
NEIGHBOR_COUNT = 6  # the following defects whose distance is tried as a period, whole and halved
PERIOD_TOLERANCE = 0.02  # as a fraction of the period: cloth stretches
MIN_TOLERANCE_PIXELS = 4
LANE_TOLERANCE = 0.01  # as a fraction of the width: the web wanders
MIN_LANE_PIXELS = 12
MAX_CHANCE_PER_STEP = 0.25  # in a denser lane any period fits
MAX_EXPECTED_FALSE_SERIES = 0.05  # in one roll of randomly placed defects


class _Series(NamedTuple):
    log_chance: float  # of so regular a series among randomly placed defects
    members: list[int]  # indices into the lane
    period_mm: float


def find_repeating_defects(
    defects: Sequence[RollDefect], *, length_mm: float, width_mm: float, mm_per_pixel: float
) -> list[RepeatingDefect]:
    """Find the series of defects that are too regular to be chance. A defect is in at most one.

    Args:
        defects: In order along the roll.
        length_mm: Of the roll.
        width_mm: Of the roll.
        mm_per_pixel: Bounds the precision of a position.
    """
    lanes = _group_into_lanes(defects, max(LANE_TOLERANCE * width_mm, MIN_LANE_PIXELS * mm_per_pixel))
    candidate_count = sum(2 * min(NEIGHBOR_COUNT, len(lane)) * (len(lane) - MIN_REPEAT_COUNT + 1) for lane in lanes)
    max_log_chance = math.log(MAX_EXPECTED_FALSE_SERIES / max(candidate_count, 1))
    repeats = []
    claimed: set[int] = set()
    for lane in lanes:
        indices = [index for index in lane if index not in claimed]
        search = _LaneSearch([defects[index].along_mm for index in indices], length_mm, mm_per_pixel)
        for series in search.find_series(max_log_chance):
            members = [indices[member] for member in series.members]
            claimed.update(members)
            repeat = RepeatingDefect(
                class_name=defects[members[0]].class_name,
                period_mm=series.period_mm,
                across_mm=fmean(defects[index].across_mm for index in members),
                defect_indices=members,
            )
            repeats.append(repeat)
    return sorted(repeats, key=lambda repeat: repeat.defect_indices[0])


def _group_into_lanes(defects: Sequence[RollDefect], tolerance_mm: float) -> list[tuple[int, ...]]:
    """Return the defect indices of each class in each lane, fullest first.

    Lanes are twice `tolerance_mm` wide and overlap by half, so defects within the tolerance share one.
    """
    lanes = defaultdict(list)
    for index, defect in enumerate(defects):
        cell = math.floor(defect.across_mm / tolerance_mm)
        lanes[defect.class_name, cell].append(index)
        lanes[defect.class_name, cell + 1].append(index)
    distinct_lanes = dict.fromkeys(tuple(lane) for lane in lanes.values() if len(lane) >= MIN_REPEAT_COUNT)
    return sorted(distinct_lanes, key=len, reverse=True)


class _LaneSearch:
    """Finds arithmetic progressions among the ascending positions of one lane."""

    def __init__(self, positions_mm: list[float], length_mm: float, mm_per_pixel: float) -> None:
        self._positions = positions_mm
        self._density = len(positions_mm) / length_mm
        self._min_tolerance_mm = MIN_TOLERANCE_PIXELS * mm_per_pixel
        self._is_claimed = [False] * len(positions_mm)

    def find_series(self, max_log_chance: float) -> list[_Series]:
        found = []
        for first, position in enumerate(self._positions):
            if self._is_claimed[first]:
                continue
            distances = [other - position for other in self._positions[first + 1 : first + 1 + NEIGHBOR_COUNT]]
            candidates = (
                self._follow_period(first, distance / divisor) for distance in distances for divisor in (1, 2)
            )
            best = min(filter(None, candidates), default=None)
            if best and best.log_chance < max_log_chance:
                found.append(best)
                for member in best.members:
                    self._is_claimed[member] = True
        return found

    def _follow_period(self, first: int, period_mm: float) -> _Series | None:
        tolerance_mm = max(PERIOD_TOLERANCE * period_mm, self._min_tolerance_mm)
        chance_per_step = 2 * tolerance_mm * self._density
        if chance_per_step > MAX_CHANCE_PER_STEP or period_mm < 4 * tolerance_mm:
            return None
        members = [first]
        step_count = 0
        miss_count = 0
        while miss_count <= MAX_CONSECUTIVE_MISSES:
            member = self._find_nearest(self._positions[members[-1]] + (miss_count + 1) * period_mm, tolerance_mm)
            if member is None:
                miss_count += 1
                continue
            members.append(member)
            step_count += miss_count + 1
            miss_count = 0
            period_mm = (self._positions[member] - self._positions[first]) / step_count
        if len(members) < MIN_REPEAT_COUNT:
            return None
        hit_count = len(members) - 2  # two defects define the period, and are no evidence for it
        log_chance = math.log(math.comb(step_count - 1, hit_count)) + hit_count * math.log(chance_per_step)
        return _Series(log_chance=log_chance, members=members, period_mm=period_mm)

    def _find_nearest(self, position_mm: float, tolerance_mm: float) -> int | None:
        start = bisect_left(self._positions, position_mm - tolerance_mm)
        stop = bisect_left(self._positions, position_mm + tolerance_mm, start)
        if start == stop:
            return None
        available = (index for index in range(start, stop) if not self._is_claimed[index])
        return min(available, key=lambda index: abs(self._positions[index] - position_mm), default=None)
