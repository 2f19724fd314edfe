"""`thetalab train`: a whole run, printed for a person or for a script."""

import json
import sys
from argparse import Namespace
from dataclasses import asdict, replace
from time import perf_counter

from algorithms.trace import Trace
from gui.files.source import load
from gui.model import step_table
from gui.model.names import Names
from gui.model.numbers import counted, number
from gui.model.runs import Runs
from gui.model.scene import END
from gui.model.snapshot import Snapshot
from gui.model.theta_text import theta_text
from gui.model.verdict import ALGORITHM_NAMES, message, trained, verdict
from gui.model.working import in_effect

PATIENCE_SECONDS = 1.0


def train(options: Namespace) -> None:
    lesson, skipped, report = load(options)
    scene = replace(lesson.scene, step=END).with_view(second=None, measure=None)
    snapshot = Snapshot.of(lesson.with_scene(scene), _with_progress(Runs(scene)))
    trace = trained(snapshot)
    print(
        _json(trace, scene.names, skipped) if options.json else _readable(snapshot, trace, report)
    )


def _with_progress(runs: Runs) -> Runs:
    """The perceptron can take minutes on a large table. A terminal is told why; a script is not."""
    note = ""
    while sys.stderr.isatty() and not runs.extend(END, perf_counter() + PATIENCE_SECONDS):
        limit = runs.problem.settings.max_steps
        note = f"Step {runs.last:,} of at most {limit:,}. --max-steps sets the limit."
        print(note, end="\r", file=sys.stderr, flush=True)
    if note:
        print(" " * len(note), end="\r", file=sys.stderr, flush=True)
    return runs


def _json(trace: Trace, names: Names, skipped: int) -> str:
    last = trace.steps[-1]
    result = {
        "algorithm": trace.algorithm.key,
        "points": len(trace.problem.dataset),
        "skipped": skipped,
        "separation": trace.problem.separation,
        "outcome": trace.outcome,
        "message": message(trace),
        "iterations": trace.last,
        "theta": last.classifier.user_theta.tolist(),
        "loss": last.loss,
        "errors": last.classifier.errors(),
        "standardised": trace.problem.settings.standardise,
        "names": asdict(names),
    }
    return json.dumps(result, allow_nan=False)


def _readable(snapshot: Snapshot, trace: Trace, report: str) -> str:
    names, last = snapshot.scene.names, trace.steps[-1]
    points = counted(len(trace.problem.dataset), "point")
    settings = in_effect(snapshot)
    rows = [list(map(step_table.shown, row)) for row in step_table.rows(trace)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    loss = f"Loss {number(last.loss, 6)}; " if trace.algorithm.logistic else ""
    lines = [
        f"{ALGORITHM_NAMES[trace.algorithm.key]} on {points}" + (settings and f" ({settings})"),
        report or f"Axes: {names.x1}, {names.x2}. Label: {names.label}. Class 1: {names.class1}.",
        f"{verdict(trace.problem)}.",
        "",
        *("  ".join(map(str.rjust, row, widths)).rstrip() for row in rows),
        "",
        message(trace),
        theta_text(last.classifier, ", in the file’s units"),
        f"{loss}{snapshot.errors:,} of {points} misclassified",
    ]
    return "\n".join(lines)
