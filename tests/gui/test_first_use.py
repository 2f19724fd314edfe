"""What is slow to import waits for its first use."""

import subprocess
import sys

PROGRAM = """
import sys
from PySide6.QtWidgets import QApplication
from gui.cli.main import main

def one_frame():
    {act}
    QApplication.processEvents()
    print(*sys.modules)

QApplication.exec = one_frame
main([])
"""
LATER = {
    *("chardet", "contourpy", "msgspec", "PIL", "polib", "pypdf", "python_calamine", "ziamath"),
    "hashlib",
    "algorithms.analysis.landscape",
    "gui.export.formats",
    "gui.export.offstage",
    "gui.files.tables.cells",
    "gui.model.formula.parser",
    "gui.qt.typeset.mathml",
    "gui.window.docks.pages",
    "gui.window.document.column_dialog",
    "gui.window.handover",
    "gui.window.key_list",
    "gui.window.settings_card",
    *(
        f"gui.views.second.{name}.pane"
        for name in ("activation", "cost", "guarantee", "likelihood")
    ),
    *(f"gui.views.second.{name}.pane" for name in ("neuron", "tangent", "update", "weights")),
}


def imported(act="pass"):
    command = [sys.executable, "-c", PROGRAM.format(act=act)]
    return set(subprocess.check_output(command, text=True).split())


def test_the_first_screen_imports_only_what_it_shows():
    modules = imported()
    assert "gui.views.canvas.canvas" in modules
    assert not modules & LATER


def test_a_lesson_with_formulas_gets_the_typesetter_ready():
    act = """
    from PySide6.QtTest import QTest
    from gui.model.scene import Lesson, Scene
    window = next(each for each in QApplication.topLevelWidgets() if hasattr(each, "document"))
    window.document.begin(Lesson((Scene(), Scene(caption="$y$"))))
    QTest.qWait(150)"""
    assert "ziamath" in imported(act)
