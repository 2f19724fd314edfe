"""Choosing columns and classes."""

import pytest

from gui.files.tables.choice import Choice, choose, likeliest
from gui.files.tables.extract import extract
from gui.files.tables.questions import ChoiceNeeded, LabelsNeeded
from gui.files.tables.reader import table_from_text
from gui.model.errors import InputError
from gui.model.names import Names

TREES = """id,plot,height,girth,age,kind
1,7,2.5,0.3,11,oak
2,7,3.5,0.4,14,elm
3,7,4.5,0.6,19,ash
4,7,5.5,0.7,23,oak
5,7,6.5,0.9,,elm
6,7,7.5,1.1,31,ash
"""
UNLABELLED = "1.5 2\n2.5 3\n3.5 5\n"


def table(text):
    return table_from_text(text, "t.csv")


def labelled(labels):
    return table("".join(f"{n}.5,{n * n},{label}\n" for n, label in enumerate(labels.split())))


@pytest.mark.parametrize(
    "labels",
    [
        "1 0 1",
        "+1 −1 1",
        "1.0 0.0 1e0",
        "10 9 10",
        "YES no Yes",
        "true unknown TRUE",
        "b A B",
        "+ - +",
    ],
)
def test_class_1_is_the_larger_the_yes_or_the_last(labels):
    rows = labelled(labels)
    assert extract(rows, choose(rows)).dataset.y.tolist() == [True, False, True]


@pytest.mark.parametrize(
    ("label", "is_positive"),
    [("1", True), ("0", False), ("-1", False), ("yes", True), ("No", False)],
)
def test_one_class_loads(label, is_positive):
    rows = labelled(f"{label} {label}")
    imported = extract(rows, choose(rows))
    assert imported.dataset.y.tolist() == [is_positive] * 2
    assert imported.names.class0 != imported.names.class1


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("hours,passed,remark\n0.5,0,ok\n1.5,1,ok\n2.5,1,ok", (0, None, 1)),
        ("a,b,class\n0.5,0,oak\n1.5,1,oak\n2.5,1,oak", (0, 1, 2)),
        ("0,0,0\n0,1,1\n1,0,1\n1,1,0", (0, 1, 2)),
        ("a,1.5,2\nb,2.5,3\na,3.5,5", (1, 2, 0)),
        ("1.5,1,2.1\n2.5,0,3.1\n3.5,1,5.1", (0, 2, 1)),
        (",a,b,y\n0,1.5,2,1\n1,2.5,4,0\n2,3.5,7,1", (1, 2, 3)),
        ("1,1.5,2,1\n1,2.5,4,0\n1,3.5,7,1", (1, 2, 3)),
        ("name,a,,b,y\nKim,1.5,,2,1\nLee,2.5,,4,0\nPark,3.5,,7,1", (1, 3, 4)),
    ],
)
def test_one_sensible_reading_needs_no_options(text, columns):
    choice = choose(table(text))
    assert (choice.x1, choice.x2, choice.label) == columns
    assert likeliest(table(text)) == choice


def test_the_guess_passes_over_row_numbers_and_constants():
    assert likeliest(table(TREES)) == Choice(2, 3, 5, "elm", "ash")
    assert likeliest(table(TREES), label=2).x1 == 3
    assert table(TREES).columns[5].classes.names == ["ash", "elm", "oak"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, '--x1 and --x2 from: 1 "id", 2 "plot"'),
        ({"x1": "weight"}, 'no column "weight"'),
        ({"x1": "7"}, 'no column "7"'),
        ({"x1": "3", "x2": "4"}, '--positive and --negative .* "ash", "elm", "oak"'),
        ({"x1": "3", "x2": "4", "positive": "fir"}, 'no class "fir"'),
    ],
)
def test_a_question_lists_the_answers(options, message):
    with pytest.raises(ChoiceNeeded, match=message):
        choose(table(TREES), **options)


@pytest.mark.parametrize("first", [(1, 2, 3), (0.5, 0.1, 0.9)])
def test_no_other_column_stands_in_for_an_unreadable_one(first):
    with pytest.raises(ChoiceNeeded):
        choose(table("a,b,c,y\n{},2 cm,5,0\n{},3 cm,9,1\n{},4 cm,7,1".format(*first)))


def test_a_row_of_totals_is_no_point():
    rows = table("name,a,b,y\nAn,2.5,5,0\nBo,3.5,9,1\nCy,1.5,7,0\nTotal,7.5,21,1")
    assert extract(rows, choose(rows)).report.endswith("1 of totals (line 5).")


def test_nothing_is_chosen_twice():
    with pytest.raises(InputError, match="different columns"):
        choose(table(TREES), "3", "height")
    with pytest.raises(InputError, match="different classes"):
        choose(table(TREES), "3", "4", positive="oak", negative="OAK")


def test_two_classes_of_three_ignore_holes_in_other_columns():
    trees = table(TREES)
    imported = extract(trees, choose(trees, "Height", "4", positive="elm", negative="oak"))
    assert imported.dataset.y.tolist() == [False, True, False, True]
    assert imported.names == Names("height", "girth", "kind", "oak", "elm")
    assert imported.report.endswith("2 of a class that was not chosen (lines 4, 7).")


def test_one_class_against_the_rest():
    trees = table(TREES)
    imported = extract(trees, choose(trees, "3", "4", positive="oak"))
    assert (len(imported.dataset), imported.names.class0) == (6, "not oak")


def test_plain_labels_keep_the_default_names():
    rows = labelled("0 1")
    assert extract(rows, choose(rows)).names == Names()


@pytest.mark.parametrize(
    "labels",
    [
        "1.0e+00\n-1.0e+00\n1.0e+00",
        "y\n1\n0\n1",
        "red oak\nred elm\nred oak",
        "cured\nyes\nno\nyes",
        "id,y\n1,1\n2,0\n3,1",
        "id,cured\n1,yes\n2,no\n3,yes",
    ],
)
def test_labels_in_a_second_file(labels):
    with pytest.raises(LabelsNeeded, match="--labels"):
        choose(table(UNLABELLED))
    joined = table(UNLABELLED).with_labels(table(labels))
    assert extract(joined, choose(joined)).dataset.y.tolist() == [True, False, True]


@pytest.mark.parametrize("labels", ["1\n0\n1\n0", "yes\nno\nyes\nno"])
def test_the_second_file_must_be_as_long(labels):
    with pytest.raises(InputError, match=r"3 rows but .* 4 labels"):
        table(UNLABELLED).with_labels(table(labels))


@pytest.mark.parametrize(
    ("header", "label"), [("Class,a,b", 0), ("y,x1,x2", 0), ("a,target,b", 1), ("x,y,out", 2)]
)
def test_the_header_can_name_the_label(header, label):
    assert choose(table(f"{header}\n0,0,0\n0,1,1\n1,0,1\n1,1,0")).label == label


def test_a_named_label_of_three_classes_gives_way_to_no_other_column():
    with pytest.raises(ChoiceNeeded):
        choose(table("label,a,b\n" + "1,0.5,0\n2,1.5,1\n3,2.5,0\n" * 2))


def test_the_coding_of_two_words_is_named():
    rows = table("age,sex,y\n22,male,0\n35,female,1\n41,,1")
    imported = extract(rows, choose(rows))
    assert imported.dataset.x.tolist() == [[22, 35], [1, 0]]
    assert "sex (0 = female, 1 = male)" in imported.reading


def test_a_wide_table_asks_and_any_of_its_columns_can_be_chosen():
    wide = table("\n".join(",".join([*(f"{n}.{r}" for n in range(300)), r]) for r in "0101"))
    with pytest.raises(ChoiceNeeded):
        choose(wide)
    assert extract(wide, choose(wide, "201", "251", "301")).dataset.point(1) == (200.1, 250.1)


def counted_rows(header, row):
    return table("\n".join([header, *(row.format(n, n * n + 0.5, n % 2) for n in range(1, 7))]))


@pytest.mark.parametrize(
    ("header", "row", "options", "axes"),
    [
        ("hours,passed", "{1},{2}", {}, [0]),
        ("hours,passed", "{0},{2}", {}, [0]),
        ("passed,hours", "{2},{1}", {}, [1]),
        ("name,hours,passed", "n{0},{1},{2}", {}, [1]),
        ("id,hours,passed", "{0}0,{1},{2}", {}, [1]),
        (",hours,passed", "{0},{1},{2}", {}, [1]),
        ("x1,x2,y", "{0},{1},{2}", {}, [0, 1]),
        ("trial,a,y", "{0},{1},{2}", {"x1": "a"}, [1]),
        ("trial,a,y", "{0},{1},{2}", {"x2": "None"}, [1]),
        ("id,a,y", "{0},{1},{2}", {"x1": "id", "x2": "a"}, [0, 1]),
    ],
)
def test_one_feature_and_row_numbers(header, row, options, axes):
    rows = counted_rows(header, row)
    choice = choose(rows, **options)
    imported = extract(rows, choice)
    assert (choice.axes, imported.one_feature) == (axes, len(axes) == 1)
    assert imported.dataset.x[1].any() == (len(axes) == 2)


@pytest.mark.parametrize(("header", "row"), [("trial,a,y", "{0},{1},{2}"), ("id,y", "{0},{2}")])
def test_a_count_of_the_rows_is_not_fitted_unasked(header, row):
    with pytest.raises(ChoiceNeeded, match="--x1"):
        choose(counted_rows(header, row))


@pytest.mark.parametrize("label", ["0", "1", "yes", "oak"])
@pytest.mark.parametrize("option", ["positive", "negative"])
def test_an_option_says_which_the_only_class_is(label, option):
    rows = labelled(f"{label} {label}")
    imported = extract(rows, choose(rows, **{option: label}))
    assert imported.dataset.y.tolist() == [option == "positive"] * 2
    assert imported.names.class0 != imported.names.class1


def test_the_guess_leaves_out_what_may_count_the_rows():
    assert likeliest(counted_rows("trial,a,y", "{0},{1},{2}")).axes == [1]
