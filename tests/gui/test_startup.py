"""Where Qt cannot start, ThetaLab says what to do, and does not abort."""

import os
import subprocess
import sys

import pytest

from gui.qt.startup import _advice

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")


def start(*arguments, before="", **variables):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE")
    env = {name: value for name, value in os.environ.items() if name not in hidden} | variables
    script = f"import sys\n{before}\nimport gui.cli.main\nsys.exit(gui.cli.main.main())"
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize(
    ("conditions", "advice"),
    [
        ({}, "no display"),
        ({"QT_QPA_PLATFORM": "nonsense"}, "Unset QT_QPA_PLATFORM"),
        ({"before": "sys.modules['PySide6.QtWidgets'] = None"}, "apt install libegl1"),
    ],
)
def test_it_says_what_is_missing(conditions, advice):
    child = start(**conditions)
    assert (child.returncode, child.stderr.count("\n")) == (2, 1)
    assert advice in child.stderr


def test_missing_x11_libraries_are_told_from_a_dead_display(monkeypatch):
    monkeypatch.setenv("DISPLAY", ":81")
    unloadable = 'Could not load the Qt platform plugin "xcb" in "" even though it was found.'
    assert "libxcb-cursor0" in _advice([unloadable])
    assert "no display" in _advice(["could not connect to display :81", unloadable])


def test_export_needs_no_display(tmp_path):
    (tmp_path / "t.csv").write_text("0,0,0\n1,1,1\n")
    child = start("export", tmp_path / "t.csv", tmp_path / "t.png", QT_QPA_PLATFORM="xcb")
    assert (child.returncode, child.stderr) == (0, "")
    assert (tmp_path / "t.png").read_bytes().startswith(b"\x89PNG")
