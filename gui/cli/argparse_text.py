"""argparse's own headings and common errors, in the user's language."""

import argparse

from gui.model.language import tr

# Listed here so that they get into each language's file.
TEXTS = (
    tr("usage: "),
    tr("options"),
    tr("positional arguments"),
    tr("show this help message and exit"),
    tr("argument %(argument_name)s: %(message)s"),
    tr("the following arguments are required: %s"),
    tr("unrecognized arguments: %s"),
    tr("expected one argument"),
    tr("invalid %(type)s value: %(value)r"),
    tr("invalid choice: %(value)r (choose from %(choices)s)"),
)


def translate_argparse() -> None:
    """It passes each text through its `_`, which is gettext's."""
    argparse._ = tr  # type: ignore[attr-defined]
