"""Keys and clicks, as the system in use has them and names them."""

import sys

from PySide6.QtGui import QKeySequence

from gui.model.language import tr

MAC = sys.platform == "darwin"
# A MacBook lacks these keys, or needs Fn for them, and ⌘M minimises a window. Qt's Ctrl is ⌘.
# Not translated: Qt’s names for the keys.
ON_A_MACBOOK = {
    "PgDown": "Ctrl+Down",
    "PgUp": "Ctrl+Up",
    "Home": "Alt+Left",
    "End": "Alt+Right",
    "Del": "Backspace",
    "F5": "Ctrl+Return",
    "Ctrl+M": "Ctrl+K",
}


def shortcuts(keys: str) -> list[QKeySequence]:
    """From keys separated by spaces. The first is the one to show."""
    given = keys.split()
    if MAC:
        given = [*(ON_A_MACBOOK.get(key, key) for key in given), *given]
    return [QKeySequence(key) for key in dict.fromkeys(given)]


def name_of(key: QKeySequence) -> str:
    return key.toString(QKeySequence.SequenceFormat.NativeText)


def key_name(key: str) -> str:
    """What to call it in a sentence: "Ctrl+N" is "⌘N" on a Mac, and "End" is "⌥→"."""
    return name_of(shortcuts(key)[0])


def modifier_name(modifier: str) -> str:
    # Qt names a modifier only in front of a key.
    return key_name(f"{modifier}+A").removesuffix("A").removesuffix("+")


def other_click(*, in_sentence: bool = True) -> str:
    """A MacBook has no right button, and Qt reports a Control-click as one."""
    if MAC:
        return tr("Control-click")
    return tr("right-click") if in_sentence else tr("Right-click")
