import pytest
from scipy.stats import binomtest

from ultra_lightdefect.evaluation.gate import compute_sign_test


@pytest.mark.parametrize(("worse_count", "better_count"), [(0, 3), (1, 0), (5, 0), (12, 7)])
def test_compute_sign_test_equals_scipys_exact_test(worse_count, better_count):
    expected = binomtest(worse_count, worse_count + better_count, alternative="greater").pvalue
    assert compute_sign_test(worse_count, better_count) == pytest.approx(expected)
