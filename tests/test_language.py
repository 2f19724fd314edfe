"""Every text is translated, and no result depends on the language."""

import json
import re
import subprocess
import sys
from string import Formatter

import pytest

from gui.files.lesson_file import read_lesson, write_lesson
from gui.model.examples import with_example
from gui.model.language import ENGLISH, FOLDER, languages
from gui.model.scene import Lesson, Scene
from tests.translations import SOURCE, marked, missed, read

ROOT = SOURCE.parent
TRANSLATED = [code for code in languages() if code != ENGLISH]
TABLE = "가,나,다\n0,0,0\n1,0.5,1\n2,2,0\n3,1,1\n0.5,3,0\n1,2.5,1\n"
# Names, keys and formulas are the same in Korean.
NOT_ENGLISH = """
ThetaLab diag English CSV PDF PNG GIF LaTeX UTF Windows Mac
Ctrl Shift Alt Esc Enter Return Del Backspace Space Home End PgDown PgUp Page Up Down
AND XOR Edgar Anderson Fisher versicolor virginica cos arctan log exp
"""
LEFT_IN_ENGLISH = {
    *("Export", "Export..."),  # pyqtgraph's menu is never shown.
    str(ROOT),
}


def thetalab(*arguments, script=None):
    start = f"from tests.language_window import *; run({script})"
    command = [sys.executable, *(["-c", start] if script else ["main.py"]), *map(str, arguments)]
    child = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=300)
    assert child.returncode == 0 and "Traceback" not in child.stderr, child.stderr
    return child.stdout


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def parts(text):
    named = {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}
    return named | set(re.findall(r"%\(\w+\)[sr]|%s", text))


@pytest.fixture
def table(tmp_path):
    (tmp_path / "표.csv").write_text(TABLE, "utf-8")
    return tmp_path / "표.csv"


def test_no_english_is_left_unwrapped():
    found = {str(path.relative_to(ROOT)): missed(path) for path in SOURCE.rglob("*.py")}
    assert {path: lines for path, lines in found.items() if lines} == {}


def test_unwrapped_english_is_found(tmp_path):
    source = tmp_path / "view.py"
    source.write_text('a = tr("Add a point")\nb = Command("x", "Clear", f, "Home")\n')
    assert missed(source) == [(2, "Clear")]


@pytest.fixture(scope="module")
def wanted():
    return {(message.context, message.id) for message in marked() if message.id}


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_language_has_every_text_and_no_other(code, wanted):
    catalog = read(code)
    done = [each for each in catalog if each.id and all(forms(each.string)) and not each.fuzzy]
    assert {(message.context, message.id) for message in done} == wanted
    assert [message.id for message in catalog if message.id and message not in done] == []
    assert not catalog.obsolete


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_translation_has_the_same_parts(code):
    for message in read(code):
        english = forms(message.id)[-1]
        for translated in forms(message.string) if english else ():
            assert parts(translated) == parts(english), english


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_header_has_no_placeholder_or_date(code):
    header = (FOLDER / f"{code}.po").read_text("utf-8").partition("\n\n")[0]
    assert not re.search(r"@|YEAR|Date|\d{4}", header)
    assert code != "ko" or "model-made" in header


def test_the_korean_window_holds_no_english():
    texts = set(json.loads(thetalab("--language", "ko", script="read_everything")))
    assert {"파일(&F)", "열 선택", "축과 클래스 이름 바꾸기", "학습률 α", "발표자 노트"} <= texts

    def english(text):
        # A term's English stands in brackets straight after its Korean. The rest are LaTeX
        # and suffixes.
        text = re.sub(r"(?<=[가-힣])\([A-Za-z’' -]+\)|\$[^$]+\$|\.[a-z]+", "", text)
        return set(re.findall(r"[A-Za-z]{3,}", text)) - set(NOT_ENGLISH.split())

    assert {text: english(text) for text in texts - LEFT_IN_ENGLISH if english(text)} == {}


def test_json_and_csv_are_the_same_in_korean(table):
    results, files = {}, {}
    for code in ("en", "ko"):
        options = ["--algorithm", "perceptron", "--max-steps", 20, "--language", code]
        results[code] = json.loads(thetalab("train", table, "--json", *options))
        thetalab("export", table, out := table.with_name(f"{code}.csv"), *options)
        files[code] = out.read_bytes()
    assert re.search("[가-힣]", results["ko"].pop("message"))
    assert not re.search("[가-힣]", results["en"].pop("message"))
    assert results["ko"] == results["en"]
    assert files["ko"] == files["en"]


def test_the_command_line_is_korean(table):
    assert thetalab("train", "--help", "--language", "ko").startswith("사용법: thetalab train")
    assert not re.search("[A-Za-z]{3}", thetalab("train", table, "--working", "--language", "ko"))


@pytest.mark.parametrize("from_file", [False, True])
def test_choosing_a_language_keeps_the_work(home, tmp_path, from_file):
    path = tmp_path / "week 3.thetalab"
    write_lesson(path, Lesson((with_example(Scene(title="Untitled"), "separable"),)))
    saved = path.read_bytes()
    lines = thetalab(*[path] * from_file, script="switch").splitlines()
    before, after, undone = map(json.loads, lines)

    assert (before["language"], before["step"], before["modified"]) == ("en", 1, True)
    expected = before | {"language": "ko", "menu": "파일(&F)"}
    if not from_file:  # The built-in lecture is translated. The user's own text never is.
        expected |= {"name": "강의", "title": read("ko")[before["title"]].string}
    assert after == expected
    assert (undone["points"], undone["modified"]) == (before["points"] + 1, False)
    assert "language=ko" in (home / "preferences.ini").read_text()
    assert path.read_bytes() == saved
    (kept,) = home.glob("recovery/*.thetalab")
    assert len(read_lesson(kept).lesson.scene.dataset) == before["points"]
