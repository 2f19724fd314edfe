"""The cost of H⁻¹, as drawn from known timings. Nothing is measured."""

import json
import sys
from itertools import count

import numpy as np
import pytest
from PySide6.QtCore import QProcess
from PySide6.QtWidgets import QGraphicsView

from algorithms.analysis.cost import measure_costs
from tests.gui.drawn.pixels import COLOURS, PlotPicture, blend, graph, joined, said
from tests.gui.screen import numbers

# Not the theory's powers of n, so that the measured curves and the predicted ones lie apart.
SIZES = np.array([2, 16, 125, 2000])
SECONDS = {
    "newton_step": [2e-3, 5e-3, 4e-2, 1.2],
    "gradient_step": [3e-5, 1e-4, 2e-4, 1e-3],
    "newton_total": [1e-2, 3e-2, 0.2, 7.0],
    "gradient_total": [1e-3, 4e-3, 2e-2, 0.3],
}
METHODS = (("Newton", COLOURS.ink, 2), ("Gradient", COLOURS.rival, 1))


@pytest.fixture
def user(user, monkeypatch):
    """The view is open, and its measuring process has printed the timings above."""
    lines = "\n".join(
        json.dumps(
            {"features": int(size), "newton_steps": 6, "gradient_steps": 300}
            | {name: seconds[at] for name, seconds in SECONDS.items()}
        )
        for at, size in enumerate(SIZES)
    )
    start, arguments = QProcess.start, ["-S", "-c", f"print({lines!r})"]
    monkeypatch.setattr(QProcess, "start", lambda it, *_: start(it, sys.executable, arguments))
    user.choose("show_cost")
    user.until(lambda: "n = 2,000" in said(user) and "Measuring" not in said(user))
    user.settle()
    return user


def graphs(user):
    """The upper one is for a step, and the lower for a whole fit."""
    plots = user.window.stage.pane.findChildren(QGraphicsView)
    return map(PlotPicture, sorted(plots, key=lambda plot: plot.y()))


def test_each_method_has_its_own_timings_under_its_own_name(user):
    for picture, field in zip(graphs(user), ("step", "total"), strict=True):
        for name, colour, _ in METHODS:
            corners = np.log10(graph(SIZES, SECONDS[f"{name.lower()}_{field}"]))
            assert all(picture.has_dot(colour, corner, 1.5) for corner in corners)
            assert picture.share(colour, joined(corners), 4) > 0.9
            assert not len(picture.strays(colour, joined(corners, 200)))
            assert [each.colour for each in picture.texts if name in each.text] == [colour]
        picture.assert_axis_is_true("bottom", log=True)
        picture.assert_axis_is_true("left", log=True)
    ratio = said(user).partition("n = 2,000")[2]
    assert numbers(ratio)[0] == SECONDS["newton_step"][-1] / SECONDS["gradient_step"][-1]


def test_the_predicted_growth_is_n_squared_for_newton_and_n_for_the_gradient(user):
    picture, _ = graphs(user)
    for name, colour, power in METHODS:
        n = np.geomspace(2, 400, 100)
        predicted = SECONDS[f"{name.lower()}_step"][-1] * (n / SIZES[-1]) ** power
        band = np.log10(graph(n, predicted))
        assert picture.share(blend(colour, 0.22), band, 1, tolerance=4) > 0.85
        (legend,) = (each.text for each in picture.texts if name in each.text)
        assert legend.endswith("∝ n²" if power == 2 else "∝ n")


def test_the_time_for_a_step_is_the_whole_time_over_that_methods_own_steps(monkeypatch):
    """The clock here advances one second at each step."""
    monkeypatch.setattr("algorithms.analysis.cost.perf_counter", count().__next__)
    (cost,) = measure_costs((8,), points=200)
    assert cost.newton_step == cost.gradient_step == 1
    assert cost.newton_total == cost.newton_steps < cost.gradient_steps == cost.gradient_total
