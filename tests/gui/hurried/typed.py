"""What is typed: the usual, the extreme and the mistaken."""

SETTINGS = {
    "Rate α": ["", "0.1", "30", "1e-12", "1e12", "x"],
    "Start θ": ["", "1,-1,0.5", "0,1,0", "40,-40,40", "1,2,3,4,5,6", "-1,2", "3,0,0"],
    "Step limit": ["", "0", "3", "60"],
    "Penalty λ": ["0", "1", "1e-9", "1e6"],
    "Seed": ["", "7", "-1"],
    "Formula": [
        *("x^3-2x-5", "cos x = x", "ln x", "θ²+1", "arctan x", "cbrt(x)", "1/x", "|x|", "e^x"),
        *("x^3-2x+2", "√x", "tan x", "0", "x", "e^(e^x)", "1/2x", "(", ""),
    ],
    "Start": ["0", "1", "-3", "pi/4", "1e9", "1e-300", "x", ""],
}
POINTS = ["(3, 3), +1", "3 3 0", "2.5, 1", "0, 0, 1", "0, 0", "1e9, -1e-9, 0", "1, 2, 7", "x", ""]
NAMES = ["", "Hours", "<b>bold</b>", "합격", "$5 & up", "a long name " * 12, "1"]
TEXTS = [
    "**Why** does $\\theta^T x$ change?",
    "\n- one\n  - two\n1. three",
    "$$\\begin{cases} 1 & z \\ge 0 \\\\ 0 \\end{cases}$$",
    "$\\frac{1}{$ and \\unknown ** <i>",
    "퍼셉트론 " * 40,
    "",
]
