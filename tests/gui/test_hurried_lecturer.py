"""Anything, in any order. For a long run:

THETALAB_ACTIONS=50000 THETALAB_SEED=1 uv run pytest tests/gui/test_hurried_lecturer.py -s
"""

import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.timeout(0)  # Each lecture has its own.
def test_whatever_is_done_the_screens_are_true_and_the_lesson_is_safe():
    lectures = Path(__file__).with_name("hurried") / "lectures.py"
    command = [sys.executable, "-m", "pytest", "--tb=short", lectures]
    assert subprocess.run(command, check=False).returncode == 0
