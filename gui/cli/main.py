"""The command line. It imports numpy and Qt only when it needs them."""

from __future__ import annotations

import errno
import gc
import io
import os
import sys
from argparse import SUPPRESS, Action, ArgumentParser, BooleanOptionalAction
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from gui.model.errors import InputError
from gui.model.language import languages, system_language, tr, use_language

# Not translated: commands, as they are typed.
USAGE = """thetalab [FILE] [--present] [options]
       thetalab train FILE [options]
       thetalab export FILE OUT [options]
       thetalab root FORMULA --start A [--json]"""
NUMPY_TUNING = {
    # The matrices are small: more threads only add waiting, and take the window's core.
    "OPENBLAS_NUM_THREADS": "1",
    # Getting fresh huge pages from Linux can stall a frame for 50 ms.
    "NUMPY_MADVISE_HUGEPAGE": "0",
}


class _Parser(ArgumentParser):
    def __init__(self, *args: Any, **keywords: Any) -> None:
        super().__init__(*args, **keywords)
        self.add_argument("--language", choices=languages(), help=tr("default: the system’s"))

    def error(self, message: str) -> NoReturn:
        raise InputError(tr("{message}. See {command} --help.", message=message, command=self.prog))


class _Version(Action):
    def __call__(self, parser: ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print(f"ThetaLab {version('thetalab')}")
        parser.exit()


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    for name, value in NUMPY_TUNING.items():
        os.environ.setdefault(name, value)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    commands = {"train": _train, "export": _export, "root": _root}
    try:
        # The language comes first, because modules translate their text as they are imported.
        chosen, arguments = _Parser("thetalab", add_help=False).parse_known_args(arguments)
        if not arguments or arguments[0] not in commands:
            return _window(arguments, chosen.language)
        _choose_language(chosen.language or system_language())
        status = commands[arguments[0]](arguments[1:])
        print(end="", flush=True)  # A closed pipe must show here, and not as Python exits.
        return status
    except InputError as error:
        print(f"thetalab: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return 2
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL) or error.filename:
            raise
        # The reader, such as `head`, has seen enough. Windows reports that as EINVAL.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    finally:
        gc.enable()


def _choose_language(code: str) -> None:
    use_language(code)

    from gui.cli.argparse_text import translate_argparse

    translate_argparse()


def _saved_language() -> str | None:
    try:
        from gui.qt.settings import settings
    except ImportError:
        return None  # `start_qt` will say why, and --help needs no Qt.
    saved = str(settings().value("language"))
    return saved if saved in languages() else None


def _window(arguments: list[str], language: str | None) -> int:
    gc.disable()  # Until the window is up: starting makes many objects, and hardly any garbage.

    # Before PySide, which reads the source of every module that is imported after it.
    import numpy  # noqa: F401

    _choose_language(language or _saved_language() or system_language())
    parser = _Parser(
        "thetalab",
        USAGE,
        tr("Teach the perceptron and Newton’s method, one step at a time."),
        tr("Each command lists its options, as in `thetalab train --help`."),
    )
    parser.add_argument(
        "file", metavar="FILE", nargs="?", type=Path, help=tr("a table or a lesson")
    )
    parser.add_argument("--present", action="store_true", help=tr("start in full screen"))
    parser.add_argument("--version", action=_Version, nargs=0, help=tr("show the version and exit"))
    parser.add_argument("--take-over", action="store_true", help=SUPPRESS)  # See restart.py.
    _add_rule_options(parser.add_argument)
    options = parser.parse_args(arguments)

    from gui.qt.startup import start_qt

    start_qt(on_screen=True)

    from gui.cli.app import run

    return run(options)


def _train(arguments: list[str]) -> int:
    parser = _run_parser("train", tr("Train without a window, and print the steps and the result."))
    parser.add_argument("--json", action="store_true", help=tr("print one JSON object instead"))
    parser.add_argument(
        "--working", action="store_true", help=tr("print each step’s arithmetic too")
    )
    options = parser.parse_args(arguments)

    from gui.cli.train import train

    train(options)
    return 0


def _export(arguments: list[str]) -> int:
    parser = _run_parser(
        "export", tr("Save a picture, an animation or the steps. Needs no display.")
    )
    parser.add_argument("out", metavar="OUT", type=Path, help=tr("a .png, .pdf, .gif or .csv file"))
    parser.add_argument(
        "--all",
        choices=("scenes", "steps"),
        help=tr(
            "the whole lesson as a PDF: a page for each scene, or for each press of the clicker"
        ),
    )
    parser.add_argument(
        "--size", metavar="WxH", help=tr("in pixels; 1920x1080, or 960x540 for a GIF")
    )
    parser.add_argument("--dark", action="store_true", help=tr("use the dark theme"))
    options = parser.parse_args(arguments)

    from gui.qt.startup import start_qt

    start_qt(on_screen=False)

    from gui.cli.export import export_from_options

    export_from_options(options)
    return 0


def _root(arguments: list[str]) -> int:
    parser = _Parser(
        "thetalab root",  # Not translated: a command.
        description=tr("Solve f(θ) = 0 by Newton’s method, and print the iterates."),
        allow_abbrev=False,
    )
    parser.add_argument("formula", metavar="FORMULA", help=tr('f, such as "x^2 - 2"'))
    parser.add_argument(
        "--start", metavar="A", required=True, help=tr("the first θ, such as 2 or pi/4")
    )
    parser.add_argument("--json", action="store_true", help=tr("print one JSON object instead"))
    # A leading space keeps argparse from taking -x^2+2 for an option.
    options = parser.parse_args(
        [text if text == "-h" or text.startswith("--") else f" {text}" for text in arguments]
    )

    from gui.cli.root import root

    root(options)
    return 0


def _run_parser(command: str, description: str) -> ArgumentParser:
    from algorithms.training.step import Stride

    # Not translated: a command.
    parser = _Parser(f"thetalab {command}", description=description, allow_abbrev=False)
    parser.add_argument("file", metavar="FILE", type=Path, help=tr("a table or a .thetalab lesson"))
    parser.add_argument(
        "--scene", metavar="N", type=int, help=tr("which scene of a lesson, from 1")
    )

    add = parser.add_argument_group(tr("columns, by name or by number from 1")).add_argument
    add("--x1", metavar="COL", help=tr("the horizontal axis"))
    add("--x2", metavar="COL", help=tr("the vertical axis, or none for one feature"))
    add("--label", metavar="COL", help=tr("the classes"))
    add("--labels", metavar="FILE", type=Path, help=tr("the labels are in a file of their own"))
    add("--positive", metavar="VALUE", help=tr("the label of class 1"))
    add("--negative", metavar="VALUE", help=tr("the label of class 0; other rows are left out"))
    add("--encoding", metavar="NAME", help=tr("of a text file, such as cp949; default: detected"))

    add = parser.add_argument_group(tr("training")).add_argument
    _add_rule_options(add)
    add(
        "--rate",
        metavar="A",
        type=float,
        help=tr("α; default: 1, or 1/L for gradient and stochastic"),
    )
    add("--start", metavar="T0,T1,T2", help=tr("the first θ, written as --start=0,1,-1"))
    add(
        "--max-steps",
        metavar="N",
        type=int,
        help=tr("default: up to 10000; 0 only scores the start"),
    )
    add("--degree", metavar="D", type=int, help=tr("of the polynomial features, 1 to 6"))
    add("--l2", metavar="LAMBDA", type=float, help=tr("the penalty λ"))
    add(
        "--standardise",
        action=BooleanOptionalAction,
        help=tr("default: where over 20 rows need it, unless --rate, --start or --l2 is given"),
    )
    add("--halving", action=BooleanOptionalAction, help=tr("of a Newton step that raises the loss"))
    add("--shuffle", action=BooleanOptionalAction, help=tr("the order of the points, each epoch"))
    add("--seed", metavar="N", type=int, help=tr("for --shuffle"))
    add("--stride", type=Stride, choices=list(Stride), help=tr("how many points one step visits"))
    return parser


def _add_rule_options(add: Callable[..., object]) -> None:
    """Those that the window takes too."""
    from algorithms.training.step import Tie
    from gui.model.methods import METHODS

    add("--algorithm", choices=METHODS, help=tr("default: newton for a table, or the scene’s own"))
    add("--tie", type=Tie, choices=list(Tie), help=tr("the perceptron at θᵀx = 0; default: class1"))
    add("--hold-intercept", action=BooleanOptionalAction, help=tr("θ₀ stays at its start"))
