"""Sizes, contrast and clipping, at the desk and in the hall."""

import numpy as np
import pytest
from PySide6.QtCore import QRect, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel, QScrollArea, QToolButton, QWidget

from gui.model.history import Edit
from gui.model.scene import END
from gui.qt.theme import DARK, LIGHT
from gui.views.plot.plot import Plot

SCREENS = [(1024, 768), (1920, 1080), (3840, 2160)]
VIEWS = ["show_activation", "show_likelihood", "show_tangent", "show_weights", "compare"]
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
DEUTERANOPIA = [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]
PROTANOPIA = [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]


def luminance(colour, eyes=None):
    rgb = np.array(QColor(colour).getRgbF()[:3])
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    return float([0.2126, 0.7152, 0.0722] @ (linear if eyes is None else np.dot(eyes, linear)))


def contrast(one, other, eyes=None):
    dark, light = sorted((luminance(one, eyes), luminance(other, eyes)))
    return (light + 0.05) / (dark + 0.05)


def present(user, size):
    user.press("F5")
    # Otherwise the window would soon go back to filling the tests' own small screen.
    user.window.full_screen.findChild(QTimer).stop()
    user.window.setGeometry(0, 0, *size)
    user.settle()
    assert (user.window.width(), user.window.height()) == size


def faults(user):
    """Text that does not fit its widget, and widgets that stick out or overlap."""
    for _ in range(3):
        user.settle()
    window, found, boxes = user.window, [], []
    for widget in window.findChildren(QWidget):
        if not widget.isVisible():
            continue
        if isinstance(widget, QScrollArea) and widget.verticalScrollBar().maximum():
            found.append("the side panel scrolls")
        if not isinstance(widget, QLabel | QToolButton | Plot):
            continue
        text = widget.accessibleName() if isinstance(widget, Plot) else widget.text().strip()
        if not text:
            continue
        box = QRect(widget.mapTo(window, widget.rect().topLeft()), widget.size())
        found += [f"{text} overlaps {other}" for other, place in boxes if place.intersects(box)]
        boxes.append((text, box))
        if not window.rect().contains(box):
            found.append(f"{text} is outside the window")
        if isinstance(widget, QLabel) and widget.wordWrap():
            fits = widget.heightForWidth(widget.width()) <= widget.height()
        elif isinstance(widget, Plot):
            fits = min(widget.coords.rect.width(), widget.coords.rect.height()) >= 40
        else:
            fits = widget.fontMetrics().horizontalAdvance(text) <= widget.contentsRect().width()
        if not fits:
            found.append(f"{text} is clipped")
    return found


@pytest.mark.parametrize("palette", [LIGHT, DARK], ids=["light", "dark"])
def test_text_has_a_contrast_of_seven(palette):
    for text in (palette.ink, palette.muted, palette.accent, palette.rival, palette.second_rival):
        for ground in (palette.paper, palette.panel):
            assert contrast(text, ground) >= 7, (text, ground)
    for region in (palette.class0_region, palette.class1_region):
        assert contrast(palette.ink, region) >= 7


@pytest.mark.parametrize("eyes", [None, DEUTERANOPIA, PROTANOPIA], ids=["grey", "deutan", "protan"])
@pytest.mark.parametrize("palette", [LIGHT, DARK], ids=["light", "dark"])
def test_the_classes_differ_in_lightness_alone(palette, eyes):
    assert contrast(palette.class0, palette.class1, eyes) >= 1.8
    assert contrast(palette.class0_region, palette.class1_region, eyes) >= 1.1


@pytest.mark.parametrize("size", SCREENS, ids=str)
def test_the_hall_scales_with_the_screen(user, size):
    present(user, size)
    user.press("Right", "Right")
    user.until(lambda: not user.canvas.glide.moving)
    scale, look = size[1] / 1080, user.window.stage.look
    labels = [label for label in user.window.findChildren(QLabel) if label.isVisible()]
    assert min(label.font().pixelSize() for label in labels) >= 28 * scale
    assert min(look.text, look.small) >= 28 * scale
    assert user.canvas.line.opts["pen"].widthF() >= 5 * scale

    # The width of a disc as it is really painted.
    picture = user.canvas.grab().toImage()
    at = user.pixel(*user.scene.dataset.point(0))
    across = range(at.x() - round(20 * scale), at.x() + round(20 * scale))
    blue = QColor(look.palette.class1)
    assert sum(picture.pixelColor(x, at.y()) == blue for x in across) >= 20 * scale


@pytest.mark.parametrize("size", SCREENS, ids=str)
def test_no_scene_of_the_lecture_is_clipped(user, size):
    user.choose("open_lecture")
    present(user, size)
    for index, scene in enumerate(user.window.session.lesson.scenes):
        user.window.session.go_to_scene(index)
        for step in (scene.single_steps, END):
            user.window.session.seek(step)
            assert faults(user) == [], scene.title
    assert (user.window.width(), user.window.height()) == size


def test_the_lectures_captions_take_two_lines_at_most(user):
    user.choose("open_lecture")
    present(user, (1920, 1080))
    stage = user.window.stage
    caption = stage.findChild(QLabel, "caption")
    for index, scene in enumerate(user.lesson.scenes):
        user.window.session.go_to_scene(index)
        user.settle()
        if not scene.slide:
            assert caption.block(caption.width()).height < 3.5 * stage.look.text, scene.title


@pytest.mark.parametrize("hall", [False, True], ids=["desk", "hall"])
@pytest.mark.parametrize("size", [(1016, 728), (1280, 800), (1440, 900), (1920, 1080)], ids=str)
def test_no_algorithm_or_view_is_clipped(launch, size, hall):
    user = launch(*size)
    user.choose("example_overlapping")
    user.window.session.edit(*standardised(user.scene))
    if hall:
        present(user, size)
    for key in ("P", "N", "G"):
        user.press(key, "End")
        assert faults(user) == [], key
        for view in VIEWS:
            user.choose(view)
            assert faults(user) == [], (key, view)
            user.choose(view)


@pytest.mark.parametrize("notches", [-3, 3])
def test_larger_and_smaller_text_still_fits(user, notches):
    present(user, (1920, 1080))
    user.press(*["+" if notches > 0 else "-"] * abs(notches), "N", "End")
    assert (user.window.stage.look.text - 28) * notches > 0
    assert faults(user) == []


def standardised(scene):
    return scene.with_settings(standardise=True, max_steps=500), Edit("Standardise")


@pytest.mark.parametrize("size", [(1280, 800), (1440, 900), (1920, 1080)], ids=str)
def test_a_curved_penalised_fit_needs_no_scrolling(launch, size):
    user = launch(*size)
    user.choose("example_moons")
    user.window.session.edit(user.scene.with_settings(degree=3, l2=1.0), Edit("Curve"))
    user.press("N", "End")
    assert faults(user) == []


def test_a_rivals_loss_curve_is_dashed_and_not_only_coloured(user):
    user.choose("example_overlapping")
    user.press("N", "Ctrl+4", "End")
    present(user, (1920, 1080))
    plot = user.window.stage.panel.loss_plot
    picture, curve = plot.grab().toImage(), plot.curves[1]
    steps = np.linspace(20, len(curve) - 10, 200)
    spots = [user.pixel(s, np.interp(s, range(len(curve)), curve), plot) for s in steps]
    inked = np.mean([picture.pixelColor(spot).lightness() < 128 for spot in spots])
    assert 0.4 < inked < 0.85


def test_the_side_panel_gives_way_to_a_list_and_two_pictures_in_a_small_window(launch):
    user = launch(1024, 768)
    user.press("Ctrl+Shift+T", "Ctrl+1")
    assert user.canvas.width() > 300
    user.press("Ctrl+1")
    assert user.window.stage.panel.isVisible()


@pytest.mark.parametrize("lesson", [False, True])
def test_buttons_give_way_in_a_narrow_window_and_come_back(launch, lesson):
    def buttons():
        return {each.text() for each in user.window.findChildren(QToolButton) if each.isVisible()}

    user = launch(1024, 768)
    if lesson:
        user.choose("open_lecture")
    user.settle()
    before = buttons()
    assert {"Redo", "Spray", "Reset"} <= before
    for width in (800, 640):
        user.window.resize(width, 768)
        # The hint ends in an ellipsis.
        assert set(faults(user)) <= {f"{user.text('hint')} is clipped", "the side panel scrolls"}
        assert {"Step", "Examples", "Undo"} <= buttons() < before
    user.window.resize(1024, 768)
    user.settle()
    assert buttons() == before
