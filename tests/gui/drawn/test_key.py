"""The canvas's key, the names of its lines, and the columns of the step card."""

from PySide6.QtWidgets import QWidget

from algorithms.training.step import Settings, Stride
from gui.model.view import View
from tests.gui.drawn.pixels import Picture, PlotPicture
from tests.gui.screen import numbers

KEY = {"predicted class", "h(x)", "misclassified", "previous line"}


def key(user):
    user.until(lambda: not user.canvas.glide.moving)
    return KEY & {each.text for each in Picture(user.canvas.viewport()).texts}


def test_the_key_lists_only_what_is_on_the_canvas(user):
    user.example("separable")
    assert not key(user)
    user.choose("step")
    assert key(user) == {"predicted class", "misclassified"}
    user.choose("finish")
    assert key(user) == {"predicted class", "previous line"}
    user.choose("use_newton")
    user.choose("step")
    assert key(user) & {"h(x)", "predicted class"} == {"h(x)"}


def test_the_key_explains_the_markers_and_leaves_out_a_hidden_line(user):
    rows = [(1, 1, 1), (-1, -1, 0), (2, 2, 0)]
    user.set_up(rows, settings=Settings(start=(0, 1, 1), stride=Stride.POINT), step=1)
    assert key(user) == {"predicted class", "misclassified"}
    assert all(map(Picture(user.canvas.viewport()).says, ("y = 1", "y = 0", "current point")))


def test_with_one_feature_the_key_has_both_classes_in_one_row_and_no_shading(user):
    user.example("hours_studied")
    user.choose("finish")
    assert key(user) == {"misclassified"}
    picture = Picture(user.canvas.viewport())
    passed, failed = (
        next(each.box for each in picture.texts if each.text == name)
        for name in ("Passed", "Failed")
    )
    assert passed.top() == failed.top()
    assert passed.left() < failed.left()


def test_a_race_says_whose_the_shading_is_and_that_two_lines_coincide(user):
    view = View(race=True, racers=("perceptron", "stochastic"))
    user.set_up([(1, 1, 1), (-1, -1, 0)], settings=Settings(start=(0, -1, 2)), view=view)
    picture = Picture(user.canvas.viewport())
    assert picture.says("same line")
    assert picture.says("Perceptron: predicted")


def test_a_number_moves_off_the_line(user):
    def place(start):
        rows, view = [(0, 0, 1), (3, -3, 0)], View(numbers=True)
        user.set_up(rows, settings=Settings(start=start), view=view)
        picture = PlotPicture(user.canvas)
        ones = [picture.places(each.centre) for each in picture.texts if each.text == "1"]
        return min(ones, key=lambda at: at @ at)  # The key has a 1 too.

    _, height = place((4, 0, 1))
    assert height > 0
    assert place((-height, 0, 1))[1] < 0


def test_the_overshoot_is_named_with_the_cards_loss_and_its_columns_line_up(user):
    user.choose("example_overshoot")
    for _ in range(8):
        user.choose("step")
    (loss,) = numbers(Picture(user.canvas.viewport()).text("full step").text)
    assert f"raise the loss to {loss}:" in " ".join(user.card)
    card = Picture(user.window.findChild(QWidget, "working"))
    cells = [each for each in card.texts if each.text.lstrip("−").replace(".", "").isdigit()]
    assert len(cells) == 18
    assert len({each.box.right() for each in cells}) == 3
