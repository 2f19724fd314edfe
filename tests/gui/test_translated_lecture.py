"""The lecture in other languages says what the English one does, whose numbers are tested."""

import re

import pytest

from gui.model.language import ENGLISH, languages, use_language
from gui.model.lecture import lecture
from gui.model.markup import parse
from gui.qt.typeset.formula import typeset

pytestmark = pytest.mark.parametrize("code", languages()[1:])
NUMBER = re.compile(r"−?\d+(?:[.,]\d+)*")
SYMBOL = re.compile(r"[α-ωΔℓ‖≈°×′″ᵀ⁻⁽⁾¹²³₀-₉]")


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    use_language(ENGLISH)


def lecture_in(code):
    use_language(code)
    return lecture()


def texts(lesson):
    return [text for scene in lesson.scenes for text in (scene.title, scene.caption, scene.notes)]


def formulas(text):
    return [span for paragraph in parse(text) for span in paragraph.spans if span.latex]


def content(text):
    """What a translation must keep, in any order."""
    return (
        sorted(NUMBER.findall(text)),
        set(SYMBOL.findall(text)),
        sorted(span.text for span in formulas(text)),
        [(line.marker, sum(span.bold for span in line.spans)) for line in parse(text)],
    )


def test_each_text_has_the_numbers_formulas_and_lines_of_the_english(code):
    english, translated = texts(lecture_in(ENGLISH)), texts(lecture_in(code))
    for original, text in zip(english, translated, strict=True):
        assert text != original
        assert content(text) == content(original), text


@pytest.mark.usefixtures("qapp")
def test_every_formula_typesets(code):
    found = [span for text in texts(lecture_in(code)) for span in formulas(text)]
    assert found
    assert [span for span in found if not typeset(span.latex, displayed=span.displayed)] == []


@pytest.mark.parametrize("from_english", [True, False])
def test_a_rehearsal_in_one_language_is_recovered_whole_in_the_other(launch, code, from_english):
    first, second = (ENGLISH, code) if from_english else (code, ENGLISH)
    use_language(first)
    user = launch()
    user.choose("open_lecture")
    user.press("F5")
    user.activate()
    user.click(-1, 2)
    rehearsed = user.lesson
    assert rehearsed.prepared.what_if
    user.crash()

    use_language(second)
    user = launch()
    user.window.document.resume()
    user.settle()
    assert user.lesson == rehearsed
    assert texts(user.lesson) == texts(lecture_in(first))
