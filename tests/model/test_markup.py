"""What counts as a bullet, as bold and as a formula, and what stays text."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gui.files.lesson_file import decode, encode
from gui.model.markup import is_plain, literal, parse, plain_title, unclosed_formulas, wording


def spans(text):
    return [span for paragraph in parse(text) for span in paragraph.spans]


@pytest.mark.parametrize(
    "text",
    [
        *["$5 and $6", "$5-$6", "5 $ or 6 $", "x**2 + y**2", "-1 or 1", "2 * 3", r"C:\data"],
        *["<b>a</b>", "50% or 50 % of it", "about ~5", "3~5", "월~금", "x~N(0, 1)", "R&D"],
        *["2*3*4", "a*b*c", "θ* and w*", "2 *x + θ*", "train --json", "i--", "x--y", "-----"],
        r"\item alone",
    ],
)
def test_ordinary_text_stays_as_it_is(text):
    assert is_plain(parse(text))
    assert wording(text) == text


@pytest.mark.parametrize(
    ("text", "latex", "displayed"),
    [
        (r"$5 buys $\theta^T x$.", r"\theta^T x", False),
        (r"so \(a ** b\) and", "a ** b", False),
        (r"so $ \alpha $ and", r"\alpha", False),
        ("$$a\n- b$$", "a\n- b", True),
        (r"\[a \\ b\]", r"a \\ b", True),
        (r"\begin{align*}a\end{align*}", r"\begin{align*}a\end{align*}", True),
    ],
)
def test_formulas_are_found(text, latex, displayed):
    assert [(s.latex, s.displayed) for s in spans(text) if s.latex] == [(latex, displayed)]
    assert not any(paragraph.marker for paragraph in parse(text))


def test_lists_bold_and_displayed_formulas():
    text = "- a **b $c$**는 $$d$$. \n  - e\n2. f $$g$$ h"
    assert [(p.depth, p.marker, [s.text for s in p.spans]) for p in parse(text)] == [
        (1, "•", ["a ", "b ", "$c$", "는 "]),
        (1, "", ["$$d$$", ". "]),
        (2, "•", ["e"]),
        (1, "2.", ["f "]),
        (1, "", ["$$g$$"]),
        (1, "", ["h"]),
    ]
    assert [span.text for span in spans(text) if span.bold] == ["b ", "$c$"]
    assert is_plain(parse("1. The perceptron", lists=False))


def test_the_lists_of_latex_become_lists():
    text = r"""Before
\begin{enumerate}[(a)]
  % costs $5
  \item one, $x$
    wrapped
  \begin{itemize}\item inner \\ more \item[Term] meant\end{itemize}

  \item two \[y\]
\end{enumerate}
After"""
    assert [(p.depth, p.marker, "".join(s.text for s in p.spans)) for p in parse(text)] == [
        (0, "", "Before"),
        (1, "1.", "one, $x$ wrapped"),
        (2, "•", "inner "),
        (2, "", "more"),
        (2, "•", "Term meant"),
        (1, "2.", "two "),
        (1, "", r"\[y\]"),
        (0, "", "After"),
    ]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (r"95\% \& more", "95% & more"),
        ("Figure~1, i.e.~this", "Figure\xa01, i.e.\xa0this"),
        ("Newton--Raphson, 3--5 -- so---yes", "Newton–Raphson, 3–5 – so—yes"),
        ("a \\\\ b\\\\\n- c", "a \nb\n• c"),
        ("a\n% note\nb", "a\nb"),
    ],
)
def test_the_punctuation_of_latex(text, shown):
    assert wording(text) == shown


def test_bold_and_italic_nest_and_outlast_a_line():
    text = "\\textbf{a \\emph{$x^{2}$}\nb} *so it*는 \\textit{c}"
    assert [span.text for span in spans(text) if span.bold] == ["a ", "$x^{2}$", "b"]
    assert [span.text for span in spans(text) if span.italic] == ["$x^{2}$", "so it", "c"]


def test_a_formula_that_is_never_closed_is_found():
    assert unclosed_formulas("$5, $x$ and $\\alpha + 1\n\\[ y") == [r"$\alpha + 1", r"\[ y"]


PIECES = ["$", "$$", "**", "* ", "- ", "1. ", "\\", "\\(", "\\)", "\n", " ", "x", "키", "."]
PIECES += ["%", "% ", "~", "ab", "1", "--", "*", "&", "}", "[2pt]"]
PIECES += [r"\emph{", r"\begin{itemize}", r"\item"]


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_the_text_of_version_1_is_shown_as_it_was_typed(text):
    scenes = [{"points": [], "title": text, "caption": text}]
    old = decode(json.dumps({"format": "thetalab", "version": 1, "scenes": scenes}).encode())
    scene = decode(encode(old)).lesson.scene
    for markup, lists in ((scene.title, False), (scene.caption, True)):
        assert is_plain(parse(markup, lists=lists))
        assert wording(markup, lists=lists) == text


def test_text_that_needs_no_backslash_gets_none():
    assert literal("$5 and $6, 2 * 3") == "$5 and $6, 2 * 3"


def test_a_title_in_a_list_has_symbols_for_its_latex():
    assert plain_title(r"1. **Climb** $\ell(\theta)$ for \$5") == "1. Climb ℓ(θ) for $5"
