"""The .thetalab format."""

import json
import subprocess
import sys
from contextlib import suppress
from dataclasses import fields, replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from algorithms.catalogue import ALGORITHMS
from algorithms.data.dataset import Dataset
from algorithms.tangents.curves import CURVES
from algorithms.training.step import Settings, Stride
from gui.files import lesson_schema
from gui.files.lesson_file import Stored, decode, encode, encoding, read_lesson
from gui.model.errors import InputError
from gui.model.lecture import lecture
from gui.model.names import Names
from gui.model.scene import END, Lesson, Scene
from gui.model.trainer import snapshot_of
from gui.model.view import Bounds, Measure, SecondView, View

SAMPLE = Path(__file__).with_name("version-1.thetalab")
NEWEST = Path(__file__).with_name("version-2.thetalab")
quick = settings(derandomize=True, database=None, deadline=None, max_examples=50)


def test_version_1_is_read_value_by_value():
    full = Scene(
        Dataset.from_rows([(0.1, 1, 0), (1, -1e-7, 0), (2, 4, 1), (0.1 + 0.2, 3, 1)]),
        Names(x1="dose<5mg", x2="키", label="cured", class0="no", class1="yes"),
        "gradient",
        Settings(
            rates={"perceptron": 0.5, "gradient": 0.25},
            start=(1, -2, 0.5),
            max_steps=40,
            degree=2,
            l2=0.125,
            standardise=True,
            halving=False,
            shuffle=True,
            seed=7,
            stride=Stride.POINT,
            start_standardised=True,
        ),
        View(
            Bounds(left=-1, right=6, bottom=-2, top=7, same_scale=False),
            race=True,
            racers=("perceptron",),
            measure=Measure.EXCESS,
            predict=True,
            guarantee=True,
            curve="arctan",
            curve_start=1.25,
        ),
        step=3,
        title="R&D <1>",
        caption="합격?\nSecond line",
        single_steps=5,
    )
    plain = Scene(settings=Settings(max_steps=10_000), step=END)
    assert read_lesson(SAMPLE).lesson == Lesson((plain, full), current=1)


@pytest.mark.parametrize(
    ("version", "stored", "limit"),
    [(1, {}, 10_000), (1, {"max_steps": 10_000}, 10_000), (2, {}, None), (2, {"max_steps": 7}, 7)],
)
def test_only_version_2_leaves_the_step_limit_to_the_run(version, stored, limit):
    scenes = [{"points": [], "settings": stored}]
    file = decode(json.dumps({"format": "thetalab", "version": version, "scenes": scenes}).encode())
    assert file.lesson.scene.settings.max_steps == limit
    assert decode(encode(file)).lesson.scene.settings.max_steps == limit


def test_the_compare_view_of_version_1_is_a_race_that_a_second_view_can_join():
    scenes = [{"points": [], "view": {"second": "compare"}}]
    file = decode(json.dumps({"format": "thetalab", "version": 1, "scenes": scenes}).encode())
    assert file.lesson.scene.view == View(race=True)
    both = Lesson((file.lesson.scene.with_view(second=SecondView.WEIGHTS),))
    assert decode(encode(Stored(both))).lesson == both


def test_the_sample_of_the_newest_version_has_every_field_and_is_written_back_unchanged():
    sample = NEWEST.read_bytes()
    assert json.loads(encode(decode(sample))) == json.loads(sample)


@pytest.mark.parametrize("model", [Names, Settings, View, Bounds])
def test_the_file_holds_every_field_of_the_model(model):
    stored = getattr(lesson_schema, model.__name__)
    assert {field.name for field in fields(model)} == set(stored.__struct_fields__)


def test_a_standardised_start_of_version_1_gives_the_same_run():
    """The steps were recorded with the release that wrote the sample."""
    steps = snapshot_of(read_lesson(SAMPLE).lesson).run.steps
    assert steps[0].theta.tolist() == [1, -2, 0.5, 0, 0, 0]
    assert steps[3].loss == pytest.approx(0.9137147194458568, rel=1e-12)


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_POINTS"])
def test_a_lesson_past_the_limit_is_neither_read_nor_written(limit, monkeypatch, tmp_path):
    stored = Stored(Lesson((Scene(Dataset.from_rows(np.ones((12_000, 3)))),)))
    (path := tmp_path / "huge.thetalab").write_bytes(encode(stored))
    monkeypatch.setattr(f"gui.files.lesson_file.{limit}", 1_000)
    with pytest.raises(InputError, match=r"huge.thetalab .* the limit of 300 MB or 5,000,000"):
        read_lesson(path)
    with pytest.raises(InputError, match="cannot be saved: it is larger than the limit"):
        encode(stored)


def test_the_words_and_defaults_of_version_1_stand():
    assert {*ALGORITHMS} >= {"perceptron", "newton", "gradient"}
    assert {*Stride} == {"mistake", "point", "epoch"}
    assert {*SecondView} >= {"activation", "tangent", "weights", "cost"}
    assert {*Measure} >= {"loss", "excess", "errors"}
    assert {*CURVES} == {"sqrt2", "cycle", "arctan", "log", "no_root", "double_root"}
    assert read_lesson(SAMPLE).lesson.scenes[0] == Scene(
        names=Names("x₁", "x₂", "y", "Class 0", "Class 1"),
        algorithm="perceptron",
        settings=Settings({}, (), 10_000, 1, 0, False, True, False, 0, None),
        view=View(Bounds(-5, 5, -5, 5, True), None, ("newton", "gradient"), curve="sqrt2"),
        step=END,
        single_steps=8,
    )


coordinates = st.floats(-1e152, 1e152)
texts = st.text(max_size=8) | st.just('\n      "points": []')
algorithms = st.sampled_from(list(ALGORITHMS))
scenes = st.builds(
    Scene,
    st.lists(st.tuples(coordinates, coordinates, st.booleans()), max_size=5).map(Dataset.from_rows),
    st.builds(Names, texts, texts, texts, texts, texts),
    algorithms,
    st.builds(
        Settings,
        st.dictionaries(algorithms, st.floats(1e-100, 1e100)),
        st.tuples(coordinates, coordinates, coordinates),
        l2=st.floats(0, 1e100),
        seed=st.integers(0, 999_999),
        stride=st.none() | st.sampled_from(Stride),
    ),
    st.builds(View, st.builds(Bounds, st.floats(-1e9, 4)), st.none() | st.sampled_from(SecondView)),
    st.integers(0, 100_000) | st.just(END),
    texts,
    texts,
)


@quick
@given(st.lists(scenes, min_size=1, max_size=2))
def test_save_then_open_is_exact(scenes):
    stored = Stored(Lesson(tuple(scenes), len(scenes) - 1))
    assert decode(encode(stored)) == stored


def test_the_built_in_lecture_can_be_saved():
    assert decode(encode(Stored(lecture()))).lesson == lecture()


def test_numpys_own_numbers_can_be_saved():
    stored = Stored(Lesson((Scene(step=np.int64(2)).with_view(curve_start=np.float64(0.1)),)))
    assert decode(encode(stored)) == stored


def test_many_points_are_written_in_slices():
    dataset = Dataset.from_rows(np.random.default_rng(0).normal(size=(20_000, 3)))
    stored = Stored(Lesson((Scene(dataset),)))
    assert len(list(encoding(stored))) >= 5
    assert decode(encode(stored)) == stored


@settings(quick, max_examples=300)
@given(
    st.integers(0, len(SAMPLE.read_bytes())),
    st.integers(0, 3) | st.just(9_999),
    st.binary(max_size=30) | st.sampled_from([b"-", b"9" * 400, b"e999", b"null", b"[" * 9_000]),
)
def test_any_bytes_give_a_lesson_or_a_refusal(at, cut, junk):
    sample = SAMPLE.read_bytes()
    for data in (junk, sample[:at] + junk + sample[at + cut :]):
        with suppress(InputError):
            stored = replace(decode(data), origin=None)
            assert decode(encode(stored)) == stored


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 3, "more": 1', "newer ThetaLab"),
        ('"thetalab"', '"other"', "not a lesson"),
        ('"current": 2', '"current": 3', "current scene"),
        ('"halving"', '"halvng"', "halvng"),
        ('"left"', '"lft"', "lft"),
        ('"left": -1.0', '"left": 6.0', "bounds"),
        ('"degree": 2', '"degree": 60', "degree"),
        ('"algorithm": "gradient"', '"algorithm": "svm"', "svm"),
        ('"arctan"', '"sine"', "sine"),
        ("4.0,1]", "4.0,2]", r"points\[2\]"),
        ("4.0,1]", "NaN,1]", "damaged"),
    ],
)
def test_refusals_name_the_cause(tmp_path, old, new, cause):
    path = tmp_path / "bad.thetalab"
    path.write_text(SAMPLE.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(InputError, match=f"bad.thetalab cannot be opened: .*{cause}"):
        read_lesson(path)


def test_a_lesson_edited_on_windows():
    data = b"\xef\xbb\xbf" + SAMPLE.read_bytes().replace(b"\n", b"\r\n")
    assert decode(data).lesson == read_lesson(SAMPLE).lesson


@pytest.mark.parametrize("size", [2_000, 2_000_000])
def test_a_full_disk_leaves_the_old_file_whole(tmp_path, size):
    pytest.importorskip("resource")
    path = tmp_path / "old.thetalab"
    path.write_bytes(b"old")
    script = (
        "import pathlib, resource, sys; from gui.files.atomic import write_whole;"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000));"
        f"write_whole(pathlib.Path(sys.argv[1]), bytes({size}))"
    )
    child = subprocess.run([sys.executable, "-c", script, path], capture_output=True, text=True)
    assert "InputError: old.thetalab could not be saved: File too large." in child.stderr
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"old", [path])


def test_an_empty_file_is_called_empty(tmp_path):
    (path := tmp_path / "new.thetalab").write_text("\n")
    with pytest.raises(InputError, match="cannot be opened: it is empty"):
        read_lesson(path)


@pytest.mark.parametrize(("version", "in_sight"), [(1, False), (2, True)])
def test_from_version_2_a_scene_without_bounds_shows_its_points(version, in_sight):
    scenes = [{"points": [[40, 70, 0], [90, 80, 1]]}]
    file = decode(json.dumps({"format": "thetalab", "version": version, "scenes": scenes}).encode())
    bounds = file.lesson.scene.view.bounds
    assert (bounds.left < 40 and bounds.right > 90 and bounds.top > 80) == in_sight
    assert (bounds == Bounds()) != in_sight
