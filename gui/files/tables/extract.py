"""The points that a choice of columns and classes makes of a table."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from algorithms.data.dataset import Dataset, Mask
from gui.files.tables.cells import is_number, quoted
from gui.files.tables.choice import Choice
from gui.files.tables.classes import NO_CLASS
from gui.files.tables.table import Table
from gui.model.errors import InputError
from gui.model.language import tr, tr_count
from gui.model.names import Names, all_but
from gui.model.scene import Scene

_LINES_SHOWN = 5


@dataclass(frozen=True)
class Imported:
    dataset: Dataset
    names: Names
    one_feature: bool
    skipped: int
    report: str
    """How many rows were left out and why, on one line. Empty if none were."""
    reading: str
    """Which columns and classes were taken, on one line."""

    def into(self, scene: Scene, *, keep_units: bool = False) -> Scene:
        return scene.with_table(
            self.dataset, self.names, one_feature=self.one_feature, keep_units=keep_units
        )


def extract(table: Table, choice: Choice) -> Imported:
    x1 = table.numbers(choice.x1)
    x2 = np.zeros_like(x1) if choice.x2 is None else table.numbers(choice.x2)
    classes = table.columns[choice.label].classes

    def rows_of(name: str) -> Mask:
        return np.isin(classes.codes, [n for n, found in enumerate(classes.names) if found == name])

    labelled = classes.codes != NO_CLASS
    positive = rows_of(choice.positive)
    chosen = labelled if choice.negative is None else positive | rows_of(choice.negative)

    def unreadable(index: int) -> str:
        return tr("with a missing or unreadable {column}", column=quoted(table.headers[index]))

    faults = [
        *((why, np.isin(np.arange(len(table)), rows)) for why, rows in table.grid.unusable.items()),
        *((unreadable(i), np.isnan(table.numbers(i))) for i in choice.axes),
        (unreadable(choice.label), ~labelled),
        (tr("of a class that was not chosen"), ~chosen),
    ]
    kept = np.ones(len(table), dtype=bool)
    reasons = []
    for reason, rows in faults:
        if len(lines := table.grid.lines[rows & kept]):
            reasons.append(
                tr_count(
                    len(lines),
                    "{n:,} {kind} (line {lines})",
                    "{n:,} {kind} (lines {lines})",
                    kind=reason,
                    lines=_line_ranges(lines),
                )
            )
        kept &= ~rows
    if not kept.any():
        raise InputError(
            tr("{table} has no usable row: {reasons}", table=table.name, reasons="; ".join(reasons))
        )
    skipped = len(table) - int(kept.sum())
    report = ""
    if skipped:
        report = tr(
            "Left out {skipped:,} of {count:,} rows: {reasons}.",
            skipped=skipped,
            count=len(table),
            reasons="; ".join(reasons),
        )
    dataset = Dataset.of(x1[kept], x2[kept], positive[kept])
    names = _names(table, choice)
    taken = _reading(table, choice, names)
    return Imported(dataset, names, choice.x2 is None, skipped, report, taken)


def reading(axes: list[str], label: str, class1: str) -> str:
    if len(axes) == 1:
        return tr(
            "One feature: {x1}. Label: {label}. Class 1: {class1}.",
            x1=axes[0],
            label=label,
            class1=class1,
        )
    return tr(
        "Axes: {x1}, {x2}. Label: {label}. Class 1: {class1}.",
        x1=axes[0],
        x2=axes[1],
        label=label,
        class1=class1,
    )


def _reading(table: Table, choice: Choice, names: Names) -> str:
    def axis(index: int) -> str:
        column = table.columns[index]
        coding = " (0 = {}, 1 = {})".format(*column.classes.names) if column.is_two_words else ""
        return table.headers[index] + coding

    class1 = names.shown.class1 if table.columns[choice.label].legend else choice.positive
    label = table.headers[choice.label]
    return reading(list(map(axis, choice.axes)), label, class1)


def _line_ranges(lines: NDArray[np.int64]) -> str:
    breaks = np.flatnonzero(np.diff(lines) > 1)
    firsts, lasts = lines[np.append(0, breaks + 1)], lines[np.append(breaks, -1)]
    ranges = [
        f"{first}" if first == last else f"{first}–{last}"
        for first, last in zip(firsts[:_LINES_SHOWN], lasts, strict=False)
    ]
    more = ", …" if len(firsts) > _LINES_SHOWN else ""
    return ", ".join(ranges) + more


def _names(table: Table, choice: Choice) -> Names:
    default = Names()
    column = table.columns[choice.label]
    label = column.name or default.label
    positive, negative = choice.positive, choice.negative
    others = [name for name in column.classes.names if name != positive]
    if negative is None and len(others) == 1:
        negative = others[0]
    known = dict(zip("01", column.legend, strict=True)) if column.legend else {}
    if not known and (negative, positive) == ("0", "1"):
        known = {"0": default.class0, "1": default.class1}

    def called(name: str, *, others: bool = False) -> str:
        if is_number(name) and name not in known:  # A bare number says little in a legend.
            return f"{label} {'≠' if others else '='} {name.replace('-', '−')}"
        return all_but(known.get(name, name)) if others else known.get(name, name)

    return Names(
        x1=table.columns[choice.x1].name or default.x1,
        x2=(choice.x2 is not None and table.columns[choice.x2].name) or default.x2,
        label=label,
        class0=called(positive, others=True) if negative is None else called(negative),
        class1=called(positive),
    )
