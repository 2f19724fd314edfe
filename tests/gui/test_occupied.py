"""Where a label goes."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF

from gui.views.plot.occupied import Occupied

FRAME, SIZE, UP = QRectF(0, 0, 400, 300), QSizeF(60, 20), QPointF(0, -1)


def test_a_label_takes_the_preferred_side_unless_something_is_there():
    occupied, at = Occupied(), QPointF(200, 150)
    assert occupied.place(SIZE, [at], 10, UP, FRAME) == QRectF(170, 120, 60, 20)
    occupied.add_marks(np.array([[200.0], [130.0]]), 16)
    assert not occupied.place(SIZE, [at], 10, UP, FRAME).intersects(QRectF(192, 122, 16, 16))


def test_labels_of_one_spot_at_the_edge_stay_inside_and_apart():
    occupied, boxes = Occupied(), []
    for _ in range(3):
        box = occupied.place(SIZE, [QPointF(200, 2)], 12, UP, FRAME)
        assert FRAME.contains(box)
        assert not any(box.intersects(other) for other in boxes)
        occupied.add_box(box)
        boxes.append(box)
