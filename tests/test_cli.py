"""`thetalab train`, and what every command does with input that it cannot use."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from gui.cli.main import main

TESTS = Path(__file__).parent
CASES = json.loads((TESTS / "hard-cases.json").read_text("utf-8"))
LESSON = str(TESTS / "files" / "version-1.thetalab")


@pytest.fixture(autouse=True)
def tables(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("t.csv").write_text("dose<5mg,키,R&D\n0,0,no\n0,1,no\n1,0,no\n1,1,yes\n?,1,no\n", "utf-8")
    Path("wide.csv").write_text("a,b,c,y\n1.5,2,7,0\n2.5,1,3,1\n0.5,4,4,1\n")


def run_or_refuse(capsys, *arguments):
    assert main(["train", *arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def refusal(capsys, *arguments):
    assert main(list(arguments)) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    return error


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_hard_case(case, capsys):
    Path("case.csv").write_text("".join(f"{a},{b},{y}\n" for a, b, y in case["points"]))
    if case["expect"].get("refused"):
        assert "class" in refusal(capsys, "train", "case.csv", *case["options"])
        return
    result = run_or_refuse(capsys, "case.csv", *case["options"])
    for field, value in case["expect"].items():
        assert result[field] == (value if isinstance(value, str) else pytest.approx(value)), field


def test_the_json_fields(capsys):
    result = run_or_refuse(capsys, "t.csv", "--algorithm", "perceptron")
    assert "11" in result.pop("message")
    assert result == {
        "algorithm": "perceptron",
        "points": 4,
        "skipped": 1,
        "separation": "complete",
        "outcome": "converged",
        "iterations": 11,
        "theta": [-3, 2, 1],
        "loss": 0,
        "errors": 0,
        "standardised": False,
        "names": {"x1": "dose<5mg", "x2": "키", "label": "R&D", "class0": "no", "class1": "yes"},
    }


def test_the_readable_table(capsys):
    assert main(["train", "t.csv", "--algorithm", "perceptron"]) == 0
    out = capsys.readouterr().out
    assert "Axes: dose<5mg, 키." in out
    assert "(line 6)" in out
    assert ["11", "−3", "2", "1", "0"] in [line.split()[:5] for line in out.splitlines()]


def test_a_scene_brings_its_settings_and_options_override_them(capsys):
    own = run_or_refuse(capsys, LESSON)
    assert (own["algorithm"], own["iterations"], len(own["theta"])) == ("gradient", 40, 6)
    other = run_or_refuse(capsys, LESSON, "--scene", "2", "--algorithm", "newton", "--degree", "1")
    assert (other["algorithm"], len(other["theta"])) == ("newton", 3)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("train", "FILE"),
        ("train absent.csv", "no such file"),
        ("train absent.thetalab", "No such file"),
        ("train .", "folder"),
        ("train wide.csv", '--x1 and --x2 from: 1 "a", 2 "b", 3 "c"'),
        ("train t.csv --x1 z", 'no column "z"'),
        ("train t.csv --positive maybe", 'no class "maybe"'),
        ("train t.csv --encoding klingon", "unknown encoding"),
        ("train t.csv --encoding ascii", 'not text in the encoding "ascii"'),
        ("train t.csv --algorithm svm", "svm"),
        ("train t.csv --rate 1", "no --rate"),
        ("train t.csv --algorithm gradient --rate nan", "rate"),
        ("train t.csv --start=1,2", "3 numbers"),
        ("train t.csv --max-steps -1", "step limit"),
        ("train t.csv --degree 7", "degree"),
        ("train t.csv --l2 inf", "penalty"),
        ("train LESSON --scene 3", "--scene"),
        ("train LESSON --scene 1", "points"),
        ("train LESSON --x1 1", "is for tables"),
        ("export t.csv out.svg", ".png, .pdf"),
        ("export t.csv t.csv", "the table itself"),
        ("export t.csv out.png --size big", "not a size"),
        ("export t.csv absent/out.csv", "could not be saved"),
        ("--nonsense", "--nonsense"),
    ],
)
def test_unusable_input_exits_with_2_and_one_line(capsys, qapp, arguments, cause):
    words = [LESSON if word == "LESSON" else word for word in arguments.split()]
    assert cause in refusal(capsys, *words)


@pytest.mark.parametrize(
    ("arguments", "text"),
    [("--version", "ThetaLab "), ("--help", "thetalab export"), ("train --help", "--labels")],
)
def test_help_and_version(capsys, arguments, text):
    with pytest.raises(SystemExit, match="0"):
        main(arguments.split())
    assert text in capsys.readouterr().out


def test_training_needs_no_qt():
    script = (
        "import sys; sys.modules['PySide6'] = None\nfrom gui.cli.main import main; exit(main())"
    )
    child = subprocess.run(
        [sys.executable, "-c", script, "train", "t.csv", "--json"], capture_output=True
    )
    assert json.loads(child.stdout)["points"] == 4


def test_only_a_terminal_is_told_of_a_long_runs_progress(capsys, monkeypatch):
    Path("long.csv").write_text("".join(f"{n % 7},{n % 11},{n % 2}\n" for n in range(300)))
    arguments = ["train", "long.csv", "--algorithm=perceptron", "--shuffle", "--max-steps=500"]
    monkeypatch.setattr("gui.cli.train.PATIENCE_SECONDS", 1e-4)
    assert main(arguments) == 0
    piped = capsys.readouterr()
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(arguments) == 0
    watched = capsys.readouterr()
    assert (piped.err, watched.out) == ("", piped.out)
    assert "of at most 500" in watched.err


@pytest.mark.parametrize(
    ("rows", "options", "standardised"),
    [
        (21, "", True),
        (20, "", False),
        (20, "--standardise", True),
        (21, "--l2=0", False),
        (21, "--start=0,0,0", False),
        (21, "--algorithm=gradient --rate=0.1", False),
        (21, "--l2=1 --standardise", True),
    ],
)
def test_when_a_table_is_standardised(capsys, rows, options, standardised):
    Path("years.csv").write_text("".join(f"{2000 + n},{n % 5},{n % 2}\n" for n in range(rows)))
    result = run_or_refuse(capsys, "years.csv", "--max-steps=1", *options.split())
    assert result["standardised"] == standardised


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ("--algorithm=gradient --stride=point", "--stride"),
        ("--algorithm=stochastic --tie=mistake", "--tie"),
        ("--algorithm=perceptron --l2=1", "--l2"),
        ("--algorithm=perceptron --no-halving", "--no-halving"),
        ("--algorithm=perceptron --seed=3", "--seed"),
        ("--shuffle", "--shuffle"),
        ("--algorithm=stochastic --stride=epoch --l2=1 --shuffle --seed=3 --hold-intercept", ""),
    ],
)
def test_an_option_without_effect_is_named(capsys, options, named):
    assert main(["train", "t.csv", "--max-steps=2", *options.split()]) == 0
    warnings = capsys.readouterr().err.splitlines()
    assert [line.split()[1] for line in warnings] == named.split()


def test_the_working_of_a_perceptron_step(capsys):
    options = ["t.csv", "--algorithm=perceptron", "--working"]
    result = run_or_refuse(capsys, *options)
    first, *_, last = result["working"]
    assert (first["point"], first["z"], first["h"], first["theta"]) == (1, 0, 1, [-1, 0, 0])
    assert (last["step"], last["theta"]) == (11, result["theta"])
    assert main(["train", *options]) == 0
    out = capsys.readouterr().out
    assert "θᵀx = 0,  so h = 1: a mistake" in first["lines"]
    assert all(line in out for step in result["working"] for line in step["lines"])


def test_the_working_of_a_newton_step(capsys):
    options = ["t.csv", "--max-steps=1", "--working"]
    (step,) = run_or_refuse(capsys, *options)["working"]
    assert step["gradient"] == pytest.approx([-1, 0, 0])
    assert step["hessian"][1] == pytest.approx([-0.5, -0.5, -0.25])
    assert main(["train", *options]) == 0
    lines = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert ["H", "−1", "−0.5", "−0.5"] in lines


@pytest.mark.parametrize("algorithm", ["perceptron", "newton", "gradient", "stochastic"])
@pytest.mark.parametrize("table", ["eight.csv", "and.csv"])
@pytest.mark.parametrize("limit", ["0", "2", "300"])
def test_an_answer_key_gives_no_advice(capsys, algorithm, table, limit):
    path = str(TESTS / "cases" / table)
    assert main(["train", path, "--algorithm", algorithm, "--max-steps", limit, "--working"]) == 0
    out = capsys.readouterr().out
    assert not [word for word in ("Try ", "Raise ", "Switch ") if word in out]


def test_root_and_a_tangent_scene_print_the_iterates(capsys):
    assert main(["root", "-x^2+2", "--start", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["iterates"][:3] == pytest.approx([1, 3 / 2, 17 / 12])
    assert "--start" in refusal(capsys, "root", "x")
    lesson = json.loads(Path(LESSON).read_text("utf-8"))
    for scene in lesson["scenes"]:
        scene["view"] = scene.get("view", {}) | {
            "second": "tangent",
            "curve": "sqrt2",
            "curve_start": 2,
        }
    Path("tangent.thetalab").write_text(json.dumps(lesson))
    with_points = run_or_refuse(capsys, "tangent.thetalab", "--scene=2")
    assert with_points["iterates"][:3] == pytest.approx([2, 3 / 2, 17 / 12])
    assert "theta" in with_points
    assert main(["train", "tangent.thetalab", "--scene=1", "--max-steps=3", "--json"]) == 0
    out, error = capsys.readouterr()
    assert json.loads(out)["iterates"] == with_points["iterates"]
    assert "--max-steps has no effect" in error


def test_poor_units_name_the_option_that_mends_them(capsys):
    Path("years.csv").write_text("a,b,y\n2020,2021,0\n2021,2020,0\n2023,2022,1\n2022,2024,1\n")
    options = ("years.csv", "--algorithm", "gradient", "--max-steps", "200")
    assert run_or_refuse(capsys, *options)["message"].endswith("add --standardise.")
    assert "tandardis" not in run_or_refuse(capsys, *options, "--standardise")["message"]


def test_a_loss_that_overflows_at_the_start_is_the_largest_float(capsys):
    result = run_or_refuse(capsys, "t.csv", "--algorithm=gradient", "--start=0,1e160,0", "--l2=1")
    assert (result["outcome"], result["loss"]) == ("diverged", sys.float_info.max)
