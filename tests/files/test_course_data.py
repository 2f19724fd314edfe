"""Public course files give the answers of statsmodels and scikit-learn."""

import json
import os
from pathlib import Path

import pytest

from gui.cli.main import main

FOLDER = os.environ.get("THETALAB_COURSE_DATA")
if not FOLDER:
    pytest.skip("THETALAB_COURSE_DATA does not name the course files", allow_module_level=True)

ANSWERS = json.loads((Path(FOLDER) / "answers.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("answer", ANSWERS, ids=lambda answer: answer["file"])
def test_course_file(answer, capsys, monkeypatch):
    monkeypatch.chdir(FOLDER)
    assert main(["train", answer["file"], *answer["options"], "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    for field in answer.keys() - {"file", "options", "sources"}:
        expected = answer[field]
        wanted = expected if isinstance(expected, str) else pytest.approx(expected, rel=1e-6)
        assert result[field] == wanted, field
