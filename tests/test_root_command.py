"""`thetalab root`, and a typed function in a lesson."""

import json
import subprocess
import sys
from fractions import Fraction

import pytest

from gui.cli.main import main


def test_the_iterates_are_those_of_exact_fractions(capsys):
    assert main(["root", "-x^3+2x+5", "--start", "2", "--json"]) == 0
    result, exact = json.loads(capsys.readouterr().out), [Fraction(2)]
    for _ in range(result["iterations"]):
        x = exact[-1]
        exact.append(x - (x**3 - 2 * x - 5) / (3 * x**2 - 2))
    assert result["iterates"] == pytest.approx([float(x) for x in exact], rel=1e-15)
    assert result["outcome"] == "root"
    assert result["message"] == "A root after 4 steps: θ = 2.094551482."


@pytest.mark.parametrize(
    ("formula", "start", "words"),
    [("x^^2", "1", "At character 3"), ("x", "x", "--start"), ("x", "-1e9", "must be from")],
)
def test_a_mistake_is_named(capsys, formula, start, words):
    assert main(["root", formula, "--start", start]) == 2
    assert words in capsys.readouterr().err


def test_it_needs_no_qt():
    script = (
        "import sys; from gui.cli.main import main; main(['root', 'x^2=2', '--start=1']); "
        "assert 'PySide6' not in sys.modules"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert b"1.41666666666667" in done.stdout


def test_a_lesson_with_a_typed_function_is_trained_and_exported(qapp, tmp_path, capsys):
    lesson, table = tmp_path / "own.thetalab", tmp_path / "own.csv"
    view = {"second": "tangent", "curve": "formula", "formula": "x^2 = 9", "curve_start": 1}
    scene = {"points": [[0, 0, 0], [1, 1, 1]], "view": view}
    lesson.write_text(json.dumps({"format": "thetalab", "version": 2, "scenes": [scene]}))
    assert main(["train", str(lesson), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["iterates"][:3] == [1, 5, 3.4]
    assert main(["export", str(lesson), str(table)]) == 0
    assert table.read_text("utf-8-sig").splitlines()[2] == "1,5.0,16.0,10.0,1.6"
    lesson.write_text(lesson.read_text().replace("x^2", "x^"))
    assert main(["train", str(lesson)]) == 2
    assert "formula cannot be read" in capsys.readouterr().err
