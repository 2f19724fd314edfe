"""`thetalab root`: Newton's method in one dimension, printed for a person or for a script."""

import json
from argparse import Namespace

from algorithms.roots import find_root
from algorithms.tangents.run import RootRun
from gui.cli.columns import aligned
from gui.model.errors import InputError
from gui.model.formula.parser import typed_constant, typed_curve
from gui.model.language import tr
from gui.model.limits import check_tangent_start
from gui.model.text import step_table
from gui.model.text.roots import root_ending

DIGITS = 15


def root(options: Namespace) -> None:
    try:
        curve = typed_curve(options.formula.strip())
    except InputError as error:
        raise InputError(tr("The formula cannot be read. {error}", error=error)) from None
    try:
        start = typed_constant(options.start.strip())
    except InputError as error:
        raise InputError(tr("--start cannot be read. {error}", error=error)) from None
    check_tangent_start(start)
    print_iterates(find_root(curve, start), as_json=options.json)


def print_iterates(run: RootRun, *, as_json: bool) -> None:
    print(_json(run) if as_json else _readable(run))


def _json(run: RootRun) -> str:
    result = {
        "iterates": [step.theta for step in run.steps],
        "iterations": len(run.steps) - 1,
        "outcome": run.outcome,
        "message": root_ending(run),
    }
    return json.dumps(result, allow_nan=False)


def _readable(run: RootRun) -> str:
    rows = [[step_table.shown(cell, DIGITS) for cell in row] for row in step_table.root_rows(run)]
    if run.digits:
        for row, digits in zip(rows, [tr("correct digits"), *run.digits], strict=True):
            row.append(str(digits))
    return "\n".join([*aligned(rows), "", root_ending(run)])
