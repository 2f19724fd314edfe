"""The label that sets titles, captions and slides."""

import random
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage

from gui.model.markup import literal
from gui.qt.theme import Look, style_sheet
from gui.qt.typeset.formula import EM, typeset
from gui.qt.typeset.label import TypesetLabel
from gui.qt.typeset.layout import Block, Style
from gui.qt.widgets import label

pytestmark = pytest.mark.usefixtures("qapp")


def picture(widget, size=31, width=420):
    widget.setStyleSheet(style_sheet(Look(text=size)) + "QLabel { background: white; }")
    widget.ensurePolished()
    widget.resize(width, 400)
    image = QImage(widget.size(), QImage.Format.Format_RGB32)
    widget.render(image)
    return image


def shown(markup, size=31):
    made = TypesetLabel("caption")
    made.set_markup(markup, Style(size), 400)
    return picture(made, size)


@pytest.mark.parametrize("size", [15, 31])
@pytest.mark.parametrize(
    "text",
    [
        "- $x$ is **not** bold, and this line is long enough to wrap, as θᵀx is.\n\n1. \\(a\\)",
        "퍼셉트론의 가중치 <b>&amp;",
    ],
)
def test_the_text_of_version_1_has_the_pixels_of_a_plain_label(text, size):
    assert shown(literal(text), size) == picture(label(text=text, wrap=True), size)


@pytest.mark.parametrize(
    "latex",
    [
        r"\theta := \theta + \alpha \nabla_\theta \ell(\theta^T x)",
        r"\begin{cases} 1 & \text{if $z<0$ \& 키} \\ 0 & 그외 \end{cases}",
        "\\begin{align}\na &= b \\label{x} \\\\ % why\n&< c \\\\\n\\end{align}",
        r"\begin{equation}\begin{aligned} a &= b \\[2pt] c &= d \end{aligned}\end{equation}",
        r"a = b \\ c = d",
        r"\begin{bmatrix} a \\ b \end{bmatrix}^T \big\langle x \big\rangle",
        r"\argmax_\theta \sum_{i=1}^m \log\left(\frac{1}{1+e^{-y^{(i)}\theta^T x^{(i)}}}\right)",
    ],
)
def test_latex_from_notes_is_set(latex):
    formula = typeset(latex, displayed=True)
    assert len(formula.outlines) > 3
    assert (formula.box.height() > 1.7 * EM) == ("\\\\" in latex or "frac" in latex)


@pytest.mark.parametrize(
    "latex",
    [
        r"\frac{1}{",
        r"\nosuch x",
        r"x^",
        r"\begin{array}{c|c} a & b \end{array}",
        r"\begin{tabular}{c} a \end{tabular}",
        r"\text{a \emph{b}}",
        r"\operatorname{top-k} x",
        r"\href{a.html}{x}",
        r"\includegraphics{a.png}",
        r"\def\a{\a\a}\a",
        r"\underbrace{\hspace{99999999em}}",
        r"\sqrt{1+" * 25 + "x" + "}" * 25,
        "{x" * 400 + "}" * 400,
        "x+" * 900 + "x",
    ],
    ids=lambda latex: latex[:20],
)
def test_a_broken_huge_or_unsafe_formula_shows_as_typed(latex):
    assert typeset(latex, displayed=False) is None
    assert shown(f"${latex}$") == shown(literal(f"${latex}$"))


def boxes(latex, displayed=False):
    return [outline.boundingRect() for outline in typeset(latex, displayed=displayed).outlines]


@pytest.mark.parametrize(
    ("marked", "bare"),
    [
        (r"\underbrace{y-h+a}", "y-h+a"),
        (r"\overbrace{y-h+a}^n", "{y-h+a}^n"),
        (r"\vec w", "w"),
        (r"\lVert w \rVert", "w"),
        (r"\left| \dfrac ab \right|", r"\dfrac ab"),
        (r"\begin{vmatrix} a \\ b \end{vmatrix}", r"\begin{matrix} a \\ b \end{matrix}"),
    ],
)
def test_what_is_stretched_is_drawn(marked, bare):
    assert sum(not box.isEmpty() for box in boxes(marked)) > len(boxes(bare))


@pytest.mark.parametrize(
    ("latex", "same"),
    [
        (r"\mathbb{1}", "\N{MATHEMATICAL DOUBLE-STRUCK DIGIT ONE}"),
        (r"\mathbbm{1}", "\N{MATHEMATICAL DOUBLE-STRUCK DIGIT ONE}"),
        (r"\mathbf{0}", "\N{MATHEMATICAL BOLD DIGIT ZERO}"),
        (r"\mathbb R", "ℝ"),
        (r"\mathbf{Xw}", r"\mathbf{X}\mathbf{w}"),
        (r"\big\|", r"\big‖"),
        (r"a \not= b", "a ≠ b"),
        (r"\mathop{\mathrm{argmax}}_w", r"\operatorname*{argmax}_w"),
        (r"\begin{eqnarray} a &=& b \end{eqnarray}", r"\begin{align} a &= b \end{align}"),
    ],
)
def test_two_spellings_are_drawn_alike(latex, same):
    assert boxes(latex) == boxes(same)


@pytest.mark.parametrize("name", [r"\operatorname*{arg\,max}", r"\arg\max", r"\argmax"])
def test_a_displayed_name_is_upright_with_its_limit_under_its_middle(name):
    *letters, limit = boxes(rf"\begin{{align*}}{name}_\theta\end{{align*}}", displayed=True)
    upright = boxes(r"\mathrm{argmax}")
    assert [box.width() for box in letters] == pytest.approx([b.width() for b in upright], abs=0.1)
    assert limit.top() > max(box.bottom() for box in letters)
    assert abs(limit.center().x() - (letters[0].left() + letters[-1].right()) / 2) < EM / 10


@pytest.mark.parametrize("base", [r"\nabla", r"\max", r"\hat y", r"\bar y", r"\|x\|", "(x)"])
def test_subscripts_hang_as_low_as_that_of_a_letter(base):
    assert boxes(rf"{base}_\theta")[-1].top() == pytest.approx(boxes(r"h_\theta")[-1].top(), abs=1)


def test_italic_words_are_drawn_differently():
    assert shown(r"\emph{so}") == shown("*so*") != shown("so")


def test_a_per_cent_sign_hides_nothing():
    assert len(typeset("p = 95% + x", displayed=False).outlines) == 7


def test_markup_inside_a_formula_is_only_words():
    words = '</mtext><image href="a.png"/>&lt;'
    formula = typeset(rf"\text{{{words}}}", displayed=False)
    assert ([text for _, _, text in formula.words], formula.outlines) == ([words], ())


def test_a_formula_stands_on_the_baseline_of_its_words():
    def lowest_ink(image, columns):
        rows = range(image.height())
        return max(y for y in rows for x in columns if image.pixelColor(x, y).lightness() < 128)

    image = shown("HHH      $HHH$")
    assert abs(lowest_ink(image, range(60)) - lowest_ink(image, range(110, 220))) <= 1


def test_korean_breaks_between_words():
    text = "퍼셉트론은 틀린 점을 만날 때마다 가중치(weight)를 고치고 반드시 멈춥니다"
    for width in range(170, 400, 17):
        layout = Block(text, Style(20), width).paragraphs[0].words
        starts = [layout.lineAt(at).textStart() for at in range(1, layout.lineCount())]
        assert {text[start - 1] for start in starts} == {" "}


TOKENS = (
    r"{ } { } ^ _ & \\ $ $$ ** x 1 - ' < > % # 키 😀 \frac \sqrt \left( \right) \text{ \hat \sum "
    r"\begin{cases} \end{cases} \begin{align} \end{align} \hspace{9em} \color{red} \boxed \( \) "
    r"\overbrace \big \not \cancel \phantom \binom \over \mathbb \rule \Huge \limits &#x0; \[ \]"
)


def test_no_text_raises_or_outgrows_its_room():
    chance, made = random.Random(0), TypesetLabel("caption")
    for _ in range(200):
        latex = " ".join(chance.choices(TOKENS.split(), k=chance.randint(1, 9))) * chance.choice(
            [1, 1, 40]
        )
        made.set_markup(f"- a ${latex}$ b $${latex}$$", Style(20), 120)
        made.resize(300, made.heightForWidth(300))
        assert 0 < made.grab().height() <= 120


def test_plain_text_needs_no_ziamath():
    code = (
        "import sys; from PySide6.QtWidgets import QApplication; app = QApplication([]);"
        "from gui.window.window import Window; from gui.qt.typeset.layout import Block, Style;"
        "Block('- **$5** and $6', Style(20), 300); print('ziamath' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
