"""The cost of H⁻¹, as drawn from known timings. Nothing is measured."""

import json
import sys

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QProcess, Qt
from PySide6.QtTest import QTest

from tests.gui.drawn.pixels import COLOURS, Picture, blend, distances, joined, rgb, said

# n, forming, solving, gradient. Not the theory's powers of n, which only the prediction follows.
TIMINGS = np.array(
    [[1, 2e-3, 3e-6, 1e-4], [3, 4e-3, 5e-6, 2e-4], [100, 0.1, 2e-5, 6e-4], [2000, 2, 0.04, 2e-3]]
)
PARTS = (("forming", COLOURS.ink, 2), ("solving", COLOURS.accent, 3), ("radient", COLOURS.rival, 1))


@pytest.fixture
def user(user, monkeypatch):
    """The view is open, and its measuring process has printed the timings above."""
    lines = "\n".join(json.dumps([int(n), *seconds]) for n, *seconds in TIMINGS.tolist())
    start, arguments = QProcess.start, ["-S", "-c", f"print({lines!r})"]
    monkeypatch.setattr(QProcess, "start", lambda it, *_: start(it, sys.executable, arguments))
    user.choose("show_cost")
    user.until(lambda: user.window.stage.pane.costs and "Measuring" not in said(user))
    user.settle()
    return user


def pixels(picture, sizes, seconds):
    """Where the axes' own labels say that these belong."""
    left, right = (picture.text(text).centre[0] for text in ("n = 1", "10⁶"))
    low, high = (picture.text(text).centre[1] for text in ("1 μs", "1 s"))
    across = left + (right - left) * np.log10(sizes) / 6
    return np.column_stack([across, high + (high - low) * np.log10(seconds) / 6])


def drag_to(user, n):
    times = user.window.stage.pane.times
    x, y = pixels(Picture(times), [n], [1])[0].astype(int).tolist()
    QTest.mouseClick(times, Qt.MouseButton.LeftButton, pos=QPoint(x, y))
    user.settle()


def test_each_part_has_its_timings_and_its_predicted_growth_under_its_own_name(user):
    picture = Picture(user.window.stage.pane.times)
    for column, (name, colour, power) in enumerate(PARTS, 1):
        measured = joined(pixels(picture, TIMINGS[:, 0], TIMINGS[:, column]))
        assert (distances(measured, picture.find(colour)) < 4).mean() > 0.95
        n = np.geomspace(3000, 1e6, 100)
        predicted = pixels(picture, n, TIMINGS[-1, column] * (n / 2000) ** power)
        pale = blend(colour, 0.35) + 0.65 * (rgb(COLOURS.panel) - rgb(COLOURS.paper))
        assert (distances(predicted, picture.find(pale, 12)) < 2).mean() > 0.85
        assert [each.colour for each in picture.texts if name in each.text.lower()] == [colour] * 2
    edge = pixels(picture, [2000], [1])[0, 0]
    assert picture.text("measured").box.right() < edge < picture.text("predicted").box.left()


@pytest.mark.parametrize(("degree", "n"), [(1, 3), (3, 10)])
def test_the_grid_starts_with_a_cell_for_each_entry_of_this_scenes_hessian(user, degree, n):
    user.set_up(settings=user.scene.with_settings(degree=degree).settings, view=user.scene.view)
    sizes = user.window.stage.pane.sizes
    picture, (grid, strip) = Picture(sizes), sizes.boxes()
    assert picture.says(f"{n * n} × 8 bytes = {8 * n * n} bytes")
    assert picture.says(f"{n} × 8 bytes = {8 * n} bytes")
    red = picture.image[:, :, 0]
    half = grid.width() / n / 2
    for line in (
        red[int(grid.top() + half), int(grid.left()) : int(grid.right())],
        red[int(strip.top()) : int(strip.bottom()), int(strip.center().x())],
    ):
        assert np.sum(np.diff((line > 200).astype(int), prepend=0) == 1) in (n, n + 1)
    # Only what was timed goes without "about".
    assert Picture(user.window.stage.pane.times).says("≈") == (n not in TIMINGS[:, 0])


def test_a_photographs_hessian_takes_8_terabytes_and_is_only_predicted(user):
    pane = user.window.stage.pane
    small = pane.sizes.boxes()[0].width()
    drag_to(user, 1e6)
    assert user.scene.view.features == 1_000_000
    assert pane.sizes.boxes()[0].width() > small
    assert Picture(pane.sizes).says("10¹² × 8 bytes = 8 TB")
    assert Picture(pane.sizes).says("1,000,000 × 8 bytes = 8 MB")
    times = Picture(pane.times)
    # 2 s × 500², 0.04 s × 500³, and 2 ms × 500.
    for words in ("Newton, forming H: ≈ 5.8 days", "H⁻¹∇ℓ: ≈ 58 days", "Gradient step: ≈ 1 s"):
        assert times.says(words)


def test_n_can_be_stepped_while_presenting_and_comes_back_to_the_scenes_own(user):
    user.press("F5")
    user.push("More features")
    assert user.text("cost_features") == "n = 5 features"
    user.push("Fewer features")
    assert user.scene.view.features is None
