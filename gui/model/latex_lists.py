"""LaTeX's lists, rewritten as the markup's own."""

from __future__ import annotations

import re

LISTS = "itemize|enumerate|description"
_COMMAND = re.compile(
    rf"(\\begin\{{(?:{LISTS})\}}(?:\[[^\]\0\n]*\])?|\\end\{{(?:{LISTS})\}}|\\item(?![A-Za-z]))"
)
_LABEL = re.compile(r"^\[([^\]]*)\]")


def rewrite_lists(text: str) -> str:
    """Each item becomes one line, however its source was wrapped."""
    written, *rest = _COMMAND.split(text)
    counts: list[int | None] = []  # For each open list, its items so far, or None for bullets.
    for command, after in zip(rest[::2], rest[1::2], strict=True):
        start = ""
        if command.startswith(r"\begin"):
            counts.append(0 if "enumerate" in command else None)
        elif not counts:
            written += command + after
            continue
        elif command.startswith(r"\end"):
            counts.pop()
        else:
            count = counts[-1] = None if counts[-1] is None else counts[-1] + 1
            start = "  " * (len(counts) - 1) + (f"{count}. " if count else "- ")
            after = _LABEL.sub(r"\\textbf{\1}", after.strip())
        after = " ".join(after.split()) if counts else re.sub(r"^ *\n?", "", after)
        if after:
            written = written.rstrip(" ")
            if written and not written.endswith("\n"):
                written += "\n"
            written += start + after
    return written.rstrip() if rest and written != text else written
