"""Any bytes give a table or a refusal, and saved points come back exactly."""

import csv
import io
from contextlib import contextmanager

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from algorithms.data.dataset import LARGEST_COORDINATE, Dataset
from algorithms.numerics.slices import finish
from gui.files.point_csv import points_csv
from gui.files.tables.cells import tidy
from gui.files.tables.choice import choose, likeliest
from gui.files.tables.extract import extract
from gui.files.tables.reader import read_table
from gui.model.errors import InputError
from gui.model.names import Names

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)

CELLS = ["1", "0", "2.5", "1,234", "1.234", "-", "", " ", "a", "NA", "#", "# a", '"', "1e999", "²"]
tables = st.builds(
    lambda rows, delimiter: "\n".join(map(delimiter.join, rows)).encode(),
    st.lists(st.lists(st.sampled_from(CELLS), max_size=5), max_size=7),
    st.sampled_from(",;\t "),
)
any_bytes = tables | st.binary() | st.text().map(str.encode) | st.binary().map(b"PK\3\4".__add__)

coordinates = st.floats(-LARGEST_COORDINATE, LARGEST_COORDINATE) | st.sampled_from([0, 1, 1.234])
rows = st.lists(st.tuples(coordinates, coordinates, st.booleans()), min_size=1, max_size=6)
name = st.text("ab01 ,;|\"'=+-@#%()<&", min_size=1, max_size=8).map(tidy).filter(bool)


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("tables") / "t.csv"


@contextmanager
def done_or_refused():
    try:
        yield
    except InputError as error:
        assert len(str(error).splitlines()) == 1


@seeded
@given(any_bytes)
def test_any_bytes_give_a_table_or_a_refusal(path, data):
    path.write_bytes(data)
    with done_or_refused():
        table = read_table(path)
        assert len(table.preview(1)[0]) == len(table.headers)
        for pick in (choose, likeliest, lambda table: choose(table, "1", "2", "3")):
            with done_or_refused():
                imported = extract(table, pick(table))
                assert len(imported.dataset) + imported.skipped == len(table)
        joined = table.with_labels(table)
        extract(joined, choose(joined))


@seeded
@given(rows, st.just(Names()) | st.builds(Names, name, name, name, name, name))
@example([(1, 2, 1), (3, 4, 0)], Names(class0="zebra", class1="ant"))
@example([(1, 2, 1)], Names("키", "몸무게", "결과", "합격", "불합격"))
@example([(1, 2, 0)], Names("2019", "2020", "NA", "yes", "no"))
def test_saved_points_come_back_exactly(path, rows, names):
    dataset = Dataset.from_rows(rows)
    path.write_bytes(finish(points_csv(dataset, names)))
    table = read_table(path)
    imported = extract(table, choose(table))
    assert (imported.dataset, imported.names, imported.skipped) == (dataset, names, 0)


@pytest.mark.parametrize("formula", ["=1+1", "+A1", "-A1", "@SUM(A1)", " =1", "\t=1"])
def test_names_are_no_formulas(formula):
    data = finish(points_csv(Dataset.from_rows([(-1, 2, 1)]), Names(*[formula] * 5)))
    header = next(csv.reader(io.StringIO(data.decode("utf-8-sig"))))
    assert all(cell.startswith("'") for cell in header)


@pytest.mark.parametrize("name", ["x₁", "hours", "id", "y"])
@pytest.mark.parametrize("count", [1, 2, 6])
@pytest.mark.parametrize("one_feature", [True, False])
def test_points_that_count_up_read_back(tmp_path, name, count, one_feature):
    rows = [(n + 1, 0 if one_feature else n / 4, n % 2) for n in range(count)]
    dataset, names = Dataset.from_rows(rows), Names(x1=name, label="passed")
    path = tmp_path / "points.csv"
    path.write_bytes(finish(points_csv(dataset, names, one_feature=one_feature)))
    table = read_table(path)
    read = extract(table, choose(table))
    assert (read.dataset, read.names, read.one_feature) == (dataset, names, one_feature)
