"""The options that change a scene, and which of them have no effect."""

from __future__ import annotations

import sys
from argparse import Namespace
from dataclasses import replace

from gui.model.language import tr
from gui.model.methods.method import Option
from gui.model.scene import Scene

SETTING_OPTIONS = (
    "max_steps",
    "degree",
    "l2",
    "standardise",
    "halving",
    "shuffle",
    "seed",
    "stride",
    "tie",
    "hold_intercept",
)
NEEDS = {
    "l2": Option.PENALTY,
    "halving": Option.HALVING,
    "shuffle": Option.ORDER,
    "seed": Option.ORDER,
    "stride": Option.STRIDE,
    "tie": Option.TIE,
}
"""What an algorithm's record must list for each option to have any effect."""


def warn_of_unused(options: Namespace, scene: Scene) -> None:
    """Say which options have no effect on any of the algorithms that run."""
    used = {option for method in scene.methods for option in method.options}
    for name, option in NEEDS.items():
        if getattr(options, name, None) is None:
            continue
        given = flag(options, name)
        if option not in used:
            warn(
                tr(
                    "{option} has no effect with --algorithm {key}, and is ignored.",
                    option=given,
                    key=scene.algorithm,
                )
            )
        elif name == "seed" and not scene.settings.shuffle:
            warn(tr("--seed has no effect without --shuffle, and is ignored."))


def warn_of_unused_by_tangent(options: Namespace) -> None:
    for name in (*SETTING_OPTIONS, "rate", "start"):
        if getattr(options, name) is not None:
            warn(
                tr(
                    "{option} has no effect on a tangent scene, and is ignored.",
                    option=flag(options, name),
                )
            )


def flag(options: Namespace, name: str) -> str:
    return ("--no-" if getattr(options, name) is False else "--") + name.replace("_", "-")


def warn(text: str) -> None:
    print(f"thetalab: {text}", file=sys.stderr)


def with_options(scene: Scene, options: Namespace) -> Scene:
    """With the algorithm and the settings that were given, but for α and the start."""
    given = {k: v for k, v in vars(options).items() if k in SETTING_OPTIONS and v is not None}
    return replace(scene, algorithm=options.algorithm or scene.algorithm).with_settings(**given)
