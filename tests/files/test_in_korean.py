"""In Korean the user reads other words, and files hold the same ones."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

CP949 = Path(__file__).parents[1] / "cases" / "cp949.csv"
# Modules translate as they are imported, so each language needs its own process.
REPORT = """
import json, sys
from pathlib import Path
from gui.model.language import use_language
use_language(sys.argv[1])
from algorithms.numerics.slices import finish
from gui.files.lesson_file import Stored, encode
from gui.files.point_csv import points_csv
from gui.files.rows_csv import rows_text
from gui.files.tables.choice import choose
from gui.files.tables.extract import extract
from gui.files.tables.reader import read_table, table_from_text
from gui.model.examples import with_example
from gui.model.numbers import as_printed
from gui.model.scene import END, Lesson, Scene
from gui.model.text import step_table
from gui.model.trainer import Trainer

trees = table_from_text("a,b,tree\\n1,2,oak\\n2,1,ash\\n3,5,elm\\n4,4,oak", "trees")
scenes = [with_example(Scene(), key) for key in ("overshoot", "hours_studied")]
scenes.append(extract(trees, choose(trees, label="tree", positive="oak")).into(Scene()))
lesson = Lesson(tuple(scenes))
rows = list(step_table.rows(finish(Trainer(scenes[0]).settled(lesson, END)).run))
names = [scene.names for scene in scenes]
print(json.dumps({
    "files": [
        encode(Stored(lesson)).decode(),
        finish(rows_text(rows, ",")),
        *(finish(points_csv(scene.dataset, scene.names)).decode() for scene in scenes),
    ],
    "table": [list(map(step_table.shown, row)) for row in rows],
    "class0": [each.of_class(False) for each in names],
    "retyped": [each.renamed(**vars(each.shown)) == each for each in names],
    "infinity": str(as_printed(sys.float_info.max, 4)),
    "first_columns": [read_table(Path(path)).headers[0] for path in sys.argv[2:]],
}))
"""


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    western = tmp_path_factory.mktemp("tables") / "western.csv"
    western.write_text("Größe,Café,y\n1,2,0\n3,4,1\n", "cp1252")

    def report(code):
        command = [sys.executable, "-c", REPORT, code, CP949, western]
        return json.loads(subprocess.check_output(command))

    return report("en"), report("ko")


def test_lessons_and_csv_files_are_the_same(reports):
    english, korean = reports
    assert korean["files"] == english["files"]
    assert "halved ×" in korean["files"][1]


def test_the_table_of_steps_is_shown_in_korean(reports):
    headings, *rows = reports[1]["table"]
    assert headings == ["단계", "θ₀", "θ₁", "θ₂", "손실", "오분류", "비고"]
    assert any(row[-1].startswith("절반 ×") for row in rows)


def test_given_names_are_shown_in_korean_and_survive_retyping(reports):
    english, korean = reports
    assert english["class0"] == ["Class 0", "Failed", "not oak"]
    assert korean["class0"] == ["클래스 0", "불합격", "oak 이외"]
    assert korean["retyped"] == [True, True, True]


def test_a_number_too_large_to_show_still_reads_as_infinite(reports):
    assert reports[1]["infinity"] == "inf"


def test_the_korean_code_page_is_preferred_where_it_fits(reports):
    assert reports[1]["first_columns"] == ["똠방각하", "Größe"]
