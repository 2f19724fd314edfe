from gui.model.text.rules import RULES
from tests.formulas import FOLDER, FORMULAS, typeset


def test_the_typeset_formulas_are_current():
    stored = {path.stem: path.read_text(encoding="utf-8") for path in FOLDER.glob("*.svg")}
    assert stored == {name: typeset(latex) for name, latex in FORMULAS.items()}


def test_each_has_its_plain_text():
    assert RULES.keys() == FORMULAS.keys()
