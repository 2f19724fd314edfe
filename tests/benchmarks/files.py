"""Opening, saving and exporting, through the window and through the command line."""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter

import openpyxl
from PySide6.QtWidgets import QApplication

from tests.benchmarks.bench import heading, line, open_window, points, scene


def write_table(path, count, shape="overlapping"):
    dataset = points(count, shape)
    rows = [("a", "b", "y"), *zip(*dataset.x.tolist(), dataset.y.astype(int).tolist(), strict=True)]
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook(write_only=True)
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        book.save(path)
    else:
        path.write_text("".join(f"{a},{b},{y}\n" for a, b, y in rows), encoding="utf-8")
    return path


def milliseconds(act, repeats=3):
    times = []
    for _ in range(repeats):
        began = perf_counter()
        act()
        times.append(perf_counter() - began)
    return round(median(times) * 1e3)


def command(*arguments):
    run = [sys.executable, "main.py", *map(str, arguments)]
    return milliseconds(partial(subprocess.run, run, check=True, stdout=subprocess.DEVNULL))


def open_in(window, path):
    def once():
        window.load(scene(100))
        window.document.close_lesson = lambda: True
        began = perf_counter()
        window.opener.open(path)
        while window.opener.task.busy:
            QApplication.processEvents()
        window.time(window.stage.canvas.area.update)
        return perf_counter() - began

    return round(median(once() for _ in range(3)) * 1e3)


def main():
    window = open_window()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        heading("Input", "Open to painted frame, ms", "`thetalab train --json`, ms")
        for count, suffix, shape in (
            (100, ".csv", "overlapping"),
            (10_000, ".csv", "overlapping"),
            (100_000, ".csv", "overlapping"),
            (100_000, ".csv", "separable"),
            (100_000, ".csv", "badly scaled"),
            (250_000, ".csv", "overlapping"),
            (100_000, ".xlsx", "overlapping"),
        ):
            path = write_table(folder / f"{count} {shape}{suffix}", count, shape)
            line(
                f"{count:,} rows, {suffix}, {shape}",
                open_in(window, path),
                command("train", path, "--json"),
            )
        window.document.path = lesson = folder / "large.thetalab"
        saving = milliseconds(window.document.save)
        line(
            "100,000 points, .thetalab", open_in(window, lesson), command("train", lesson, "--json")
        )

        print()
        heading("Task", "100 points, ms", "100,000 points, ms")
        tables = [folder / f"{count} overlapping.csv" for count in (100, 100_000)]
        for options in (
            "--algorithm gradient",
            "--algorithm perceptron --max-steps 20",
            "--degree 6 --l2 1",
        ):
            line(
                f"`train {options}`",
                *(command("train", t, "--json", *options.split()) for t in tables),
            )
        for suffix in (".csv", ".png", ".pdf", ".gif"):
            line(
                f"`export` to {suffix}",
                *(command("export", t, folder / f"out{suffix}") for t in tables),
            )
        window.load(scene(100))
        line("Save a lesson from the window", milliseconds(window.document.save), saving)


if __name__ == "__main__":
    main()
