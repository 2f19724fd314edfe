"""`thetalab train`: a whole run, printed for a person or for a script."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable
from dataclasses import asdict, replace
from time import perf_counter

from algorithms.numerics.slices import finish
from algorithms.trace import Run
from gui.cli.columns import aligned, width
from gui.cli.load import load
from gui.cli.options import warn_of_unused, warn_of_unused_by_tangent
from gui.cli.root import print_iterates
from gui.cli.working import working_lines, working_records
from gui.files.tables.extract import reading
from gui.model.function import TYPED, root_run, shows_function
from gui.model.language import tr, tr_count
from gui.model.names import Names
from gui.model.numbers import number
from gui.model.scene import END
from gui.model.snapshot import Snapshot
from gui.model.text import step_table
from gui.model.text.arithmetic import in_effect
from gui.model.text.theta import theta_text
from gui.model.text.verdict import hampered_by_units, message, run_or_refuse, verdict
from gui.model.trainer import Trainer

PATIENCE_SECONDS = 1.0


def train(options: Namespace) -> None:
    lesson, skipped, report = load(options)
    view = lesson.scene.view
    on_function = shows_function(view) and not (options.algorithm or lesson.scene.slide)
    tangent = root_run(view) if on_function else None
    # Points beside one of the example functions are trained as well.
    if tangent and (view.curve == TYPED or not len(lesson.scene.dataset)):
        warn_of_unused_by_tangent(options)
        print_iterates(tangent, as_json=options.json)
        return
    scene = replace(lesson.scene, step=END).with_view(second=None, race=False, measure=None)
    trainer = Trainer(scene)
    if sys.stderr.isatty():
        _run_with_progress(trainer)
    snapshot = finish(trainer.settled(lesson.with_scene(scene), END))
    run = run_or_refuse(snapshot)
    warn_of_unused(options, scene)
    if options.json:
        result = _result(run, scene.names, skipped)
        if options.working:
            result["working"] = working_records(run)
        if tangent:
            result["iterates"] = [step.theta for step in tangent.steps]
        print(json.dumps(result, allow_nan=False))
        return
    print(_readable(snapshot, run, report, working_lines(run) if options.working else ()))
    if tangent:
        print("\n" + tr("The tangent view:"))
        print_iterates(tangent, as_json=False)


def _run_with_progress(trainer: Trainer) -> None:
    """A long run tells a terminal how far it has got."""
    note, shown_at = "", perf_counter()
    for _ in trainer.reach(END):
        if perf_counter() - shown_at > PATIENCE_SECONDS:
            trace, shown_at = trainer.traces[0], perf_counter()
            note = tr(
                "Step {step:,} of at most {limit:,}. --max-steps sets the limit.",
                step=trace.last,
                limit=trace.limit,
            )
            print(note, end="\r", file=sys.stderr, flush=True)
    if note:
        print(" " * width(note), end="\r", file=sys.stderr, flush=True)


def _message(run: Run) -> str:
    if hampered_by_units(run):
        return message(run) + " " + tr("To do so, add --standardise.")
    return message(run)


def _result(run: Run, names: Names, skipped: int) -> dict[str, object]:
    last = run.steps[-1]
    return {
        "algorithm": run.algorithm.key,
        "points": len(run.problem.dataset),
        "skipped": skipped,
        "separation": run.problem.separation,
        "outcome": run.outcome,
        "message": _message(run),
        "iterations": run.last,
        "theta": last.classifier.user_theta.tolist(),
        "loss": min(last.loss, sys.float_info.max),  # JSON has no infinity.
        "errors": last.classifier.errors(),
        "standardised": run.problem.settings.standardise,
        "names": asdict(names),
    }


def _readable(snapshot: Snapshot, run: Run, report: str, working: Iterable[str]) -> str:
    names, last = snapshot.scene.names, run.steps[-1]
    axes = names.axes(one_feature=run.problem.settings.one_feature)
    points = tr_count(len(run.problem.dataset), "{n:,} point", "{n:,} points")
    settings = in_effect(snapshot)
    rows = [list(map(step_table.shown, row)) for row in step_table.rows(run)]
    title = tr("{algorithm} on {points}", algorithm=snapshot.method.name, points=points)
    result = tr("{errors:,} of {points} misclassified", errors=snapshot.errors, points=points)
    if snapshot.method.has_likelihood:
        result = tr("Loss {loss}; {errors}", loss=number(last.loss, 6), errors=result)
    lines = [
        f"{title} ({settings})" if settings else title,
        report or reading(axes, names.shown.label, names.shown.class1),
        f"{verdict(run.problem)}.",
        "",
        *working,
        *aligned(rows),
        "",
        _message(run),
        theta_text(last.classifier, tr(", in the file’s units")),
        result,
    ]
    return "\n".join(lines)
