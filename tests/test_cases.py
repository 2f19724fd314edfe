"""Each case in cases/*.json: a file, options of `thetalab train`, and the right result."""

import json
from pathlib import Path

import pytest

from gui.cli.main import main

FOLDER = Path(__file__).parent / "cases"
CASES = [case for path in sorted(FOLDER.glob("*.json")) for case in json.loads(path.read_bytes())]


def differences(expected, result):
    """The fields of the result that are not as expected."""
    wrong = {}
    for field, value in expected.items():
        found = result.get(field)
        if isinstance(value, dict):
            is_right = not differences(value, found or {})
        else:
            is_right = found == (value if isinstance(value, str) else pytest.approx(value))
        if not is_right:
            wrong[field] = found
    return wrong


@pytest.mark.parametrize("case", CASES, ids=lambda case: " ".join([case["file"], *case["options"]]))
def test_case(case, capsys):
    status = main(["train", str(FOLDER / case["file"]), *case["options"], "--json"])
    out, error = capsys.readouterr()
    result = json.loads(out) if status == 0 else {}
    result |= {"refused": status == 2 and bool(error), "warns": status == 0 and bool(error)}
    answers = case["expect"].get("any_of", [case["expect"]])
    wrong = [differences(answer, result) for answer in answers]
    assert not all(wrong), (case["why"], wrong, error)
