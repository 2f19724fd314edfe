"""Typeset the rules into gui/assets/formulas: `uv run python -m tests.formulas`.

A formula takes up to 80 ms, too long to set while the window is open.
"""

from pathlib import Path

import ziamath

FOLDER = Path(__file__).parents[1] / "gui" / "assets" / "formulas"
SUM = r"\tfrac{1}{m} \Sigma\, (y - h_\theta(x))\, x"
FORMULAS = {
    "perceptron": r"\theta ≔ \theta + \alpha\, (y - h_\theta(x))\, x",
    "newton": r"\theta ≔ \theta - H^{-1}\, \nabla \ell(\theta)",
    "gradient": rf"\theta ≔ \theta + \alpha\, {SUM}",
    "gradient_penalised": rf"\theta ≔ \theta + \alpha\, [{SUM} - \tfrac{{\lambda}}{{m}} \theta]",
    "root": r"\theta ≔ \theta - f(\theta)\, /\, f′(\theta)",
}


def typeset(latex):
    ziamath.config.svg2 = False  # QSvgRenderer reads SVG 1 only.
    ziamath.config.precision = 2
    return ziamath.Latex(latex, size=20, inline=True).svg() + "\n"


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, latex in FORMULAS.items():
        (FOLDER / f"{name}.svg").write_text(typeset(latex), encoding="utf-8")
