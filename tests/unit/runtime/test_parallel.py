import itertools
import threading

import pytest

from ultra_lightdefect.runtime.parallel import map_ordered

TIMEOUT_S = 30


def test_map_ordered_late_first_item_keeps_order():
    is_second_done = threading.Event()

    def square(number):
        if number == 0:
            assert is_second_done.wait(TIMEOUT_S)
        is_second_done.set()
        return number**2

    assert list(map_ordered(square, range(50), 2)) == [number**2 for number in range(50)]


def test_map_ordered_blocked_source_yields_ready_result():
    is_result_received = threading.Event()

    def iter_triggered_items():
        yield 1
        assert is_result_received.wait(TIMEOUT_S)
        yield 2

    results = map_ordered(str, iter_triggered_items(), 2)
    assert next(results) == "1"
    is_result_received.set()
    assert list(results) == ["2"]


def test_map_ordered_abandoned_endless_source_is_closed_after_few_items():
    counter = itertools.count()
    is_closed = threading.Event()

    def iter_endless_items():
        try:
            yield from map(int, counter)
        finally:
            is_closed.set()

    results = map_ordered(str, iter_endless_items(), 2)
    assert next(results) == "0"
    results.close()
    assert is_closed.wait(TIMEOUT_S)
    assert next(counter) <= 6


def test_map_ordered_failing_source_raises_after_earlier_results():
    results = map_ordered(str, (1 // number for number in (1, 0)), 2)
    assert next(results) == "1"
    with pytest.raises(ZeroDivisionError):
        next(results)
