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
    """All the text in sight, with that of the widgets that paint their own."""
    stage, found = user.window.stage, []
    for kind in (QLabel, QLineEdit):
        found += [widget.text() for widget in user.window.findChildren(kind) if widget.isVisible()]
    for name in ("working", "root_table"):
        if (painted := stage.findChild(QWidget, name)) and painted.isVisible():
            found.append(painted.accessibleDescription())
    return "\n".join(found)


def line(user):
    """The pixels of the boundary as drawn, of shape (2, n)."""
    user.until(lambda: not user.canvas.glide.moving)
    drawn = user.canvas.line
    return np.array(drawn.getData()) if drawn.isVisible() else np.empty((2, 0))


def assert_line_separates(user):
    """Of the points in sight and clear of the line, those on one side are those of one class."""
    ends, canvas = line(user), user.canvas
    in_sight = canvas.coords.holds(canvas.points.pixels)
    predicted = (user.snapshot.step.classifier.scores() >= 0)[in_sight]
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


def assert_true_to_a_fresh_run(user):
    shown, fresh = (
        user.snapshot,
        snapshot_of(user.lesson.with_scene(user.window.session.scene_at_place)),
    )
    assert not NOT_A_NUMBER.search(text := words(user)), text
    assert user.iteration == shown.index == fresh.index
    assert numbers(user.text("point_count").replace(",", ""))[0] == len(fresh.scene.dataset)
    assert user.text("verdict") == verdict.verdict(fresh.problem)
    # Beside a second view, a small window or the hall may show the rule without its numbers.
    brief = (user.window.stage.pane or fresh.racing) and not user.card
    hides_theta = brief and user.window.stage.look.presenting and not user.text("theta")
    assert hides_theta or user.text("theta") == arithmetic.theta_line(fresh)
    dataset, one_feature = fresh.scene.dataset, fresh.scene.settings.one_feature
    places = dataset.x[0], dataset.y if one_feature else dataset.x[1]
    assert np.array_equal(user.canvas.points.pixels, user.canvas.coords.pixels(*places))
    if not (shown.predicting or brief):
        assert user.card == "\n".join(map(str, arithmetic.card_lines(fresh))).splitlines()
    for ours, theirs in zip(shown.runs, fresh.runs, strict=True):
        assert np.array_equal(ours.losses(shown.index), theirs.losses(fresh.index))
    if not fresh.run:
        assert not line(user).size
        return
    assert numbers(user.text("errors").replace(",", ""))[0] == fresh.errors
    if outcome := user.text("outcome").strip():
        assert outcome == (race_result(fresh) if fresh.racing else verdict.ending(fresh.run)[0])
    if fresh.scene.settings.degree == 1 and not user.canvas.glide.moving:
        assert_line_separates(user)
