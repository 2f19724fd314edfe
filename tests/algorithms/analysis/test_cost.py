import pytest

from algorithms.analysis.cost import measure_costs


def test_both_methods_are_timed_to_the_finishing_line():
    costs = list(measure_costs((2, 40), points=500))
    assert [cost.features for cost in costs] == [2, 40]
    for cost in costs:
        assert 2 <= cost.newton_steps < cost.gradient_steps
        assert 0 < cost.newton_step == pytest.approx(cost.newton_total / cost.newton_steps)
        assert 0 < cost.gradient_step < cost.gradient_total
