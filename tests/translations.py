"""Update a language’s file, or start a new one: `uv run python -m tests.translations ko`."""

import ast
import re
import sys
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from gui.model.language import FOLDER

SOURCE = Path(__file__).parents[1] / "gui"
KEYWORDS = {"tr": (1,), "tr_count": (2, 3), "tr_as": ((1, "c"), 2)}
# Two words, or one that has a capital and is no key's name.
PROSE = re.compile(
    r"[A-Za-z]{2,},? [a-z]{2,}|(?<![\w+])[A-Z][a-z]{2,}(?![\w+])|^ [a-z]{3,}|[a-z]{3,} $"
)
EXEMPT = "# Not translated"
HEADER = r"""{comment}
msgid ""
msgstr ""
"Project-Id-Version: ThetaLab\n"
"Language: {code}\n"
"Plural-Forms: {plural_forms}\n"
"Content-Type: text/plain; charset=utf-8\n"

"""


def marked():
    """Every text that the source asks to have translated."""
    template = Catalog()
    for _, _, message, _, context in extract_from_dir(SOURCE, keywords=KEYWORDS):
        template.add(message, context=context)
    return template


def keys_in(call):
    """The arguments that are keys, which Qt reads in English and names in the user's language."""
    match getattr(call.func, "id", ""):
        case "Command":
            return [*call.args[3:4], *(k for k in call.keywords if k.arg == "presenting_keys")]
        case "key_name" | "modifier_name":
            return call.args
    return []


def missed(path):
    """The lines of a source file that hold English and do not translate it."""
    source = path.read_text("utf-8")
    lines = source.splitlines()

    def visit(node):
        if isinstance(node, ast.stmt) and lines[node.lineno - 2].strip().startswith(EXEMPT):
            return
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            return  # A docstring.
        children = list(ast.iter_child_nodes(node))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in KEYWORDS:
            children = [child for child in children if not isinstance(child, ast.Constant)]
        if isinstance(node, ast.Call):
            children = [child for child in children if child not in keys_in(node)]
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            if PROSE.search(node.value) and EXEMPT not in lines[node.end_lineno - 1]:
                yield node.lineno, node.value
            return
        for child in children:
            yield from visit(child)

    return list(visit(ast.parse(source)))


def read(code):
    with (FOLDER / f"{code}.po").open("rb") as file:
        return read_po(file)


def write(catalog, code):
    """With a header of our own: Babel's is full of placeholders and dates."""
    header = HEADER.format(
        comment=catalog.header_comment.strip(), code=code, plural_forms=catalog.plural_forms
    )
    with (FOLDER / f"{code}.po").open("wb") as file:
        file.write(header.encode())
        write_po(file, catalog, width=100, omit_header=True, ignore_obsolete=True)


def update(code):
    known = (FOLDER / f"{code}.po").exists()
    comment = f"# ThetaLab in {Locale.parse(code).english_name}. Say here who translated it."
    catalog = read(code) if known else Catalog(code, header_comment=comment)
    catalog.update(marked(), no_fuzzy_matching=True, update_creation_date=False)
    write(catalog, code)


if __name__ == "__main__":
    update(sys.argv[1])
