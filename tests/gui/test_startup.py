"""Starting: the language, the streams, and what ThetaLab says where Qt cannot start."""

import os
import subprocess
import sys

import pytest

from gui.model.errors import InputError
from gui.qt.settings import settings
from gui.qt.startup import _advice, start_qt

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")


def start(*arguments, before="", **variables):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE")
    env = {name: value for name, value in os.environ.items() if name not in hidden} | variables
    script = f"import sys\n{before}\nimport gui.cli.main\nsys.exit(gui.cli.main.main())"
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, env=env, capture_output=True, encoding="utf-8", timeout=60)


@on_linux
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


@pytest.mark.parametrize(("system", "name"), [("win32", "Windows 10"), ("darwin", "macOS 13")])
def test_the_advice_fits_the_system(monkeypatch, system, name):
    monkeypatch.setitem(sys.modules, "PySide6.QtWidgets", None)
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.setattr(sys, "platform", system)
    with pytest.raises(InputError, match=name):
        start_qt(on_screen=True)
    assert name in _advice([])


@on_linux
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


def test_errors_are_in_utf_8():
    child = start("train", "성적.csv", PYTHONIOENCODING="cp1252")
    assert child.returncode == 2
    assert "성적.csv" in child.stderr


def test_a_closed_pipe_is_no_error():
    command = [sys.executable, "main.py", "root", "x^2 - 2", "--start=1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", 0)


# Prints the language that is chosen, and which modules with text were imported too early for it.
CHOOSING = """
import gui.model.language
def report(code):
    ours = [module for name, module in sys.modules.items() if name.startswith("gui.")]
    early = {module.__name__ for module in ours if {"tr", "tr_count", "tr_as"} & set(vars(module))}
    print(code, *early - {"gui.model.language", "gui.cli.main"})
    sys.exit()
gui.model.language.use_language = report
"""


@pytest.mark.parametrize(
    ("arguments", "saved", "system", "chosen"),
    [
        ("", "", "ko", "ko"),
        ("", "ko", "en", "ko"),
        ("", "xx", "en", "en"),
        ("--language en", "ko", "ko", "en"),
        ("train t.csv", "ko", "en", "en"),
        ("--language=ko train t.csv", "", "en", "ko"),
        ("root -x+1 --language ko --start 1", "", "en", "ko"),
    ],
)
def test_the_language_is_chosen_first(arguments, saved, system, chosen):
    stored = settings()
    stored.setValue("language", saved)
    stored.sync()
    assert start(*arguments.split(), before=CHOOSING, LANGUAGE=system).stdout.split() == [chosen]
