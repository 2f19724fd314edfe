"""Lectures of random actions. Qt takes its screens at start, so they run in their own process.

A lecture's name is its seed. To repeat one, run this file with the same variables and `-k NAME`.
"""

import os
from pathlib import Path
from random import Random

import pytest

from tests.gui.hurried import mouse  # noqa: F401  (It adds its actions to the list.)
from tests.gui.hurried.actions import OPENINGS
from tests.gui.hurried.habits import ACTIONS
from tests.gui.hurried.hall import Hall
from tests.gui.hurried.rules import Before, check_lesson, check_screens

# Qt would split a whole Windows path at its colon.
SCREENS = os.path.relpath(Path(__file__).parents[1] / "two_screens.json")
os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={SCREENS}"

TOTAL = int(os.environ.get("THETALAB_ACTIONS", "300"))
SEED = os.environ.get("THETALAB_SEED", "0")
ACTIONS_A_LECTURE = 100


@pytest.fixture
def hall(qtbot, tmp_path, monkeypatch):
    hall = Hall(tmp_path, monkeypatch)
    yield hall
    hall.user.leave()


@pytest.mark.parametrize(
    "number", range(-(-TOTAL // ACTIONS_A_LECTURE)), ids=lambda number: f"{SEED}-{number:04}"
)
def test_lecture(qtbot, hall, number):
    with qtbot.captureExceptions() as errors:
        dice = Random(f"{SEED} {number}")
        # Each lecturer has habits, which go deeper than an even mixture would.
        habits = ACTIONS + 12 * dice.sample(list(dict.fromkeys(ACTIONS)), 5)
        OPENINGS[number % len(OPENINGS)](hall, dice)
        hall.settle()
        for count in range(ACTIONS_A_LECTURE):
            # Each has its own dice, so what one finds on screen never changes the next.
            dice = Random(f"{SEED} {number} {count}")
            action, before = dice.choice(habits), Before.of(hall)
            print(f"\n{count} {action.__name__}", end=" ")
            hall.commands.clear()
            action(hall, dice)
            hall.pass_time(dice.choice([0.02, 1, 1]))
            if errors:
                raise errors[0][1]
            check_lesson(hall, before, action)
            check_screens(hall)
