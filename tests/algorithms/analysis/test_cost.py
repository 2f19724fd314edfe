import pytest

from algorithms.analysis.cost import Cost, estimate, measure_costs

MEASURED = [Cost(10, 1e-4, 1e-5, 1e-4), Cost(1000, 1.0, 0.1, 0.01)]


def test_each_part_is_timed_at_each_size():
    costs = list(measure_costs((1, 40), points=500))
    assert [cost.features for cost in costs] == [1, 40]
    assert all(seconds > 0 for cost in costs for seconds in cost.seconds)


@pytest.mark.parametrize(
    ("features", "seconds"),
    [(1000, (1, 0.1, 0.01)), (100, (1e-2, 1e-3, 1e-3)), (10**6, (1e6, 1e8, 10))],
)
def test_other_sizes_are_interpolated_or_predicted(features, seconds):
    assert estimate(MEASURED, features).seconds == pytest.approx(seconds)


def test_nothing_is_predicted_from_small_sizes():
    assert estimate([], 3) is None
    assert estimate(MEASURED[:1], 11) is None
