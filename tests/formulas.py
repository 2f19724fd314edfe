"""Typeset the rules into gui/assets/formulas: `uv run python -m tests.formulas`.

A formula takes up to 80 ms, too long to set while the window is open.
"""

from pathlib import Path

import ziamath

FOLDER = Path(__file__).parents[1] / "gui" / "assets" / "formulas"
TERM = r"(y - h_\theta(x))\, x"
SUM = rf"\tfrac{{1}}{{m}} \Sigma\, {TERM}"
PENALTY = r"\tfrac{\lambda}{m} \theta"
GRADIENT_SUM = r"\nabla \ell = \Sigma\, (y - h)\, x"
HESSIAN_SUM = r"H = -\Sigma\, h\, (1 - h)\, x\, x^T"
FORMULAS = {
    "perceptron": rf"\theta ≔ \theta + \alpha\, {TERM}",
    "perceptron_signed": r"\theta ≔ \theta + \alpha\, y\, x \quad \text{if}\ y\, \theta^T x \leq 0",
    "stochastic_penalised": rf"\theta ≔ \theta + \alpha\, [{TERM} - {PENALTY}]",
    "newton": r"\theta ≔ \theta - H^{-1}\, \nabla \ell(\theta)",
    "gradient": rf"\theta ≔ \theta + \alpha\, {SUM}",
    "gradient_penalised": rf"\theta ≔ \theta + \alpha\, [{SUM} - {PENALTY}]",
    "gradient_sum": GRADIENT_SUM,
    "gradient_sum_penalised": rf"{GRADIENT_SUM} - \lambda\, (0, \theta_1, \theta_2, \ldots)",
    "hessian_sum": HESSIAN_SUM,
    "hessian_sum_penalised": rf"{HESSIAN_SUM} - \lambda\, \mathrm{{diag}}(0, 1, 1, \ldots)",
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
