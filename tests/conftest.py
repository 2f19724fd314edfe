import os

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest

pytest.register_assert_rewrite("tests.gui.screen", "tests.gui.hurried")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the user's preferences or recovery files, or another test's."""
    monkeypatch.setenv("THETALAB_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def launch(qtbot):
    """Opens windows, each with a Lecturer at it."""
    from tests.lecturer import Lecturer

    lecturers = []

    def open_window(width=1440, height=900):
        lecturers.append(Lecturer(width, height))
        return lecturers[-1]

    yield open_window
    for lecturer in lecturers:
        lecturer.leave()


@pytest.fixture
def user(launch):
    return launch()


@pytest.fixture
def brisk(monkeypatch):
    """The rest of a run plays in a few frames."""
    monkeypatch.setattr("gui.playback.player.REST_SECONDS", 0.04)
