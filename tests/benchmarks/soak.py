"""Run at full speed with edits, and watch for leaks: `uv run python -m tests.benchmarks.soak`."""

import argparse
import os
import sys
from math import inf
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from PySide6.QtCore import QEvent, QObject
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.cli.app import exempt_from_collection
from gui.views.second.catalogue import SECOND_VIEWS
from tests.lecturer import LEFT, PLAIN, RIGHT, Lecturer

REPORTS = 10
VIEWS = (*(entry.action for key, entry in SECOND_VIEWS.items() if key != "cost"), "compare")
ALGORITHMS = ("use_perceptron", "use_newton", "use_gradient")


def resident_mib():
    """Linux only. Python's own count of blocks, printed beside it, works everywhere."""
    statm = Path("/proc/self/statm")
    if not statm.exists():
        return "–"
    return round(int(statm.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20)


def lecture_once(user, random):
    """Every view with every algorithm, edited in mid-run. Returns the number of edits."""
    actions, edits = user.window.commands.actions, 0
    for view in VIEWS:
        for name in (view, "example_overlapping", random.choice(ALGORITHMS)):
            actions[name].trigger()
        for _ in range(8):
            if not user.window.player.running:
                actions["run"].trigger()
            QTest.qWait(25)
            at = user.pixel(random.uniform(-4, 4), random.uniform(-4, 4))
            QTest.mouseClick(user.canvas.viewport(), random.choice((LEFT, RIGHT)), PLAIN, at)
            edits += 1
        actions["undo"].trigger()
    return edits


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("minutes", type=float, nargs="?", default=5)
    seconds = parser.parse_args().minutes * 60
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    errors, counts = [], []
    sys.excepthook = lambda *error: (errors.append(error), sys.__excepthook__(*error))
    with TemporaryDirectory() as home:
        os.environ["THETALAB_HOME"] = home
        application = QApplication([])
        user, random, edits, began = Lecturer(), Random(0), 0, perf_counter()
        exempt_from_collection()
        user.window.player.set_speed(inf)
        print("seconds    edits      MiB   blocks  widgets  objects")
        for report in range(1, REPORTS + 1):
            edits += lecture_once(user, random)
            while perf_counter() - began < seconds * report / REPORTS:
                edits += lecture_once(user, random)
            # With no run in memory, so that each row measures the same state.
            user.choose("clear")
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            counts.append((len(application.allWidgets()), len(user.window.findChildren(QObject))))
            row = (round(perf_counter() - began), edits, resident_mib(), sys.getallocatedblocks())
            print(" ".join(f"{cell:>8}" for cell in (*row, *counts[-1]))[1:], flush=True)
        user.leave()
    leaked = counts[-1][0] - counts[0][0]
    print(f"{len(errors)} errors, {leaked} widgets leaked")
    return int(bool(errors) or leaked > 0)


if __name__ == "__main__":
    sys.exit(main())
