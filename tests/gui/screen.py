"""Checks that what is on the screen is true."""

import re

import numpy as np
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from algorithms.data.dataset import Dataset
from gui.model.text import arithmetic, verdict
from gui.model.text.race import race_result
from gui.model.trainer import snapshot_of

NOT_A_NUMBER = re.compile(r"\b(nan|inf)\b", re.IGNORECASE)
NUMBER = re.compile(r"(?<![\w.])−?\d+(?:\.\d+)?(?:e−?\d+)?")


def numbers(text):
    return np.array([float(found.replace("−", "-")) for found in NUMBER.findall(text)])


def clouds(count, gap=1.0):
    random = np.random.default_rng(0)
    labels = np.arange(count) % 2
    return Dataset.of(*(random.normal(size=(2, count)) + gap * (labels - 0.5)), labels)


def words(user):
    return _words(user.window.stage)


def _words(stage):
    """All the text in its window, with that of the widgets that paint their own."""
    window, found = stage.window(), []
    for kind in (QLabel, QLineEdit):
        found += [widget.text() for widget in window.findChildren(kind) if widget.isVisible()]
    for name in ("working", "root_table"):
        if (painted := stage.findChild(QWidget, name)) and painted.isVisible():
            found.append(painted.accessibleDescription())
    return "\n".join(found)


def line(user):
    """The pixels of the boundary as drawn, of shape (2, n)."""
    user.until(lambda: not user.canvas.glide.moving)
    return _line(user.canvas)


def _line(canvas):
    return np.array(canvas.line.getData()) if canvas.line.isVisible() else np.empty((2, 0))


def assert_line_separates(user):
    line(user)
    _assert_separates(user.canvas, user.snapshot)


def _assert_separates(canvas, snapshot):
    """Of the points in sight and clear of the line, those on one side are those of one class."""
    ends = _line(canvas)
    in_sight = canvas.coords.holds(canvas.points.pixels)
    predicted = (snapshot.step.classifier.scores() >= 0)[in_sight]
    if not ends.size:
        inside = canvas.coords.holds(canvas.points.pixels, -1)[in_sight]
        assert len(set(predicted[inside])) <= 1, "no line between points that θ tells apart"
        return
    assert np.isfinite(ends).all()
    along, offsets = ends[:, -1] - ends[:, 0], canvas.points.pixels[:, in_sight] - ends[:, :1]
    if (length := np.hypot(*along)) > 1:
        distances = (along[0] * offsets[1] - along[1] * offsets[0]) / length
        assert len(set(((distances > 0) == predicted)[np.abs(distances) > 0.5])) <= 1


def rendered(user):
    """The canvas as an array of red, green and blue."""
    line(user)
    image = user.canvas.viewport().grab().toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)
    return pixels[:, :, :3].astype(int)


def ground(user, picture, x, y):
    """The colour around a place, whatever small marks lie on it."""
    at = user.pixel(x, y)
    return np.median(picture[at.y() - 9 : at.y() + 10, at.x() - 9 : at.x() + 10], axis=(0, 1))


def region_colour(user, label):
    palette = user.canvas.look.palette
    return np.array(QColor(palette.class1_region if label else palette.class0_region).getRgb()[:3])


def fresh_run(session):
    return snapshot_of(session.lesson.with_prepared(session.scene_at_place))


def assert_true_to_a_fresh_run(user):
    assert_stage_shows(user.window.stage, fresh_run(user.window.session))


def assert_stage_shows(stage, fresh):
    def text(name):
        return stage.findChild(QLabel, name).text()

    shown, canvas, scene = stage.snapshot, stage.canvas, fresh.scene
    assert not NOT_A_NUMBER.search(all_text := _words(stage)), all_text
    assert int(text("iteration")) == shown.index == fresh.index
    if fresh.root:
        assert shown.root.steps == fresh.root.steps
    if canvas.isHidden() or scene.slide:
        return
    assert numbers(text("point_count").replace(",", ""))[0] == len(scene.dataset)
    assert text("verdict") == verdict.verdict(fresh.problem)
    card = stage.findChild(QWidget, "working").accessibleDescription().splitlines()
    # Beside a second view, a small window or the hall may show the rule without its numbers.
    # So may the hall alone, once its text has outgrown the panel.
    brief = (stage.pane or fresh.racing or stage.panel._cramped) and not card
    hides_theta = brief and stage.look.presenting and not text("theta")
    assert hides_theta or text("theta") == arithmetic.theta_line(fresh)
    dataset = scene.dataset
    places = dataset.x[0], dataset.y if scene.settings.one_feature else dataset.x[1]
    assert np.array_equal(canvas.points.pixels, canvas.coords.pixels(*places))
    if not (shown.predicting or brief):
        assert card == "\n".join(map(str, arithmetic.card_lines(fresh))).splitlines()
    for ours, theirs in zip(shown.runs, fresh.runs, strict=True):
        assert np.array_equal(ours.losses(shown.index), theirs.losses(fresh.index))
    if not fresh.run:
        assert not _line(canvas).size
        return
    assert numbers(text("errors").replace(",", ""))[0] == fresh.errors
    if outcome := text("outcome").strip():
        assert outcome == (race_result(fresh) if fresh.racing else verdict.ending(fresh.run)[0])
    if scene.settings.degree == 1 and not canvas.glide.moving:
        _assert_separates(canvas, shown)
