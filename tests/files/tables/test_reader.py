"""Each way of saving a table gives the points of the clean file, or names what is wrong."""

import pytest

from algorithms.data.dataset import Dataset
from gui.files.tables.choice import choose
from gui.files.tables.extract import extract
from gui.files.tables.limits import MAX_ROWS
from gui.files.tables.reader import read_table, table_from_text
from gui.model.errors import InputError

POINTS = Dataset.from_rows([(1.5, 2000, 0), (-2.25, 1250.5, 1), (3, 40, 0), (0.5, -7, 1)])
BODY = "1.5,2000,0\n-2.25,1250.5,1\n3,40,0\n0.5,-7,1\n"
CLEAN = "dose,mass,cured\n" + BODY
SEMICOLONS = CLEAN.replace(",", ";").replace(".", ",")

FORMS = {
    "clean": CLEAN,
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "spaces": CLEAN.replace(",", " "),
    "aligned": CLEAN.replace(",", "    ").replace("\n", "\n  "),
    "aligned with tabs": CLEAN.replace(",", "\t").replace("3\t", "3\t\t"),
    "tabs mixed with spaces": CLEAN.replace(",", " ")
    .replace(" 0\n", "\t0\n")
    .replace(" 1\n", "\t1\n"),
    "space after comma": CLEAN.replace(",", ", "),
    "semicolons": SEMICOLONS,
    "tabs and decimal commas": SEMICOLONS.replace(";", "\t"),
    "spaces and decimal commas": SEMICOLONS.replace(";", " "),
    "quoted decimal commas": '"' + SEMICOLONS.replace(";", '","').replace("\n", '"\n"')[:-1],
    "excel hint": "sep=;\n" + SEMICOLONS,
    "title": "Trial 7, spring 2024\n\n" + CLEAN,
    "padded title": "Trial 7,,\n,,\n" + CLEAN,
    "title as wide as the table": "Trial,by Kim,spring\n\n" + CLEAN,
    "metadata": "Samples,4\nDate,2024-01-02\n" + CLEAN,
    "two-row header": "Measured,,Result\n" + CLEAN,
    "units": "dose,mass,cured\nmg,g,\n" + BODY,
    "hash header": "# made by hand\n# " + CLEAN,
    "hash header, aligned": "# " + CLEAN.replace(",", " "),
    "hash header with spaces": "# dose mass cured\n" + BODY,
    "comments": "# a, b, c\n" + CLEAN.replace("3,40", "# 9,9,1\n3,40"),
    "units with dashes": "dose,mass,cured\nmg,-,-\n" + BODY,
    "code fence": f"```csv\n{CLEAN}```",
    "rule": "dose,mass,cured\n----,----,-----\n" + BODY,
    "blank rows": "\n\n" + CLEAN.replace("\n", "\n\n,,\n  \n"),
    "trailing commas": CLEAN.replace("\n", ",\n"),
    "note after a row": CLEAN.replace("3,40,0", "3,40,0,checked twice"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.strip(),
    "thousands commas": CLEAN.replace("2000", '"2,000"').replace("1250.5", '"1,250.5"'),
    "thousands points": SEMICOLONS.replace("2000", "2.000").replace("1250", "1.250"),
    "thousands spaces": SEMICOLONS.replace("2000", "2 000").replace("1250", "1\u202f250"),
    "typographic minus": CLEAN.replace("-", "−"),
    "accountant's minus": CLEAN.replace("-7", "(7)").replace("-2.25", "2.25-"),
    "exponents": CLEAN.replace("2000", "2E+03").replace("40", "4.0D1"),
    "currency and percent": CLEAN.replace("2000", "$2000").replace("0.5,-", "50%,-"),
    "R's row names": '"dose" "mass" "cured"\n'
    + "".join(f'"{n}" {row.replace(",", " ")}\n' for n, row in enumerate(BODY.split(), 1)),
}


def points(text):
    table = table_from_text(text, "t.csv")
    return extract(table, choose(table))


@pytest.mark.parametrize("form", FORMS)
def test_each_form_reads_as_the_clean_file(form):
    imported = points(FORMS[form])
    assert (imported.dataset, imported.skipped, imported.report) == (POINTS, 0, "")
    assert (imported.names.x1, imported.names.x2, imported.names.label) == ("dose", "mass", "cured")


@pytest.mark.parametrize("above", ["", "Trial 7\n", "Trial 7,,\n", "# no header here at all\n"])
def test_without_a_header_the_columns_are_numbered(above):
    table = table_from_text(above + BODY, "t")
    assert table.headers == ("Column 1", "Column 2", "Column 3")
    assert (len(table), table.preview(1)) == (4, [["1.5", "2000", "0"]])


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("utf-8", "몸무게"),
        ("utf-8-sig", "dose<5mg R&D"),
        ("utf-16", "몸무게"),
        ("utf-16-be", "mass"),
        ("cp949", "몸무게"),
        ("cp1252", "Größe"),
    ],
)
def test_encodings(tmp_path, encoding, name):
    path = tmp_path / "t.csv"
    path.write_bytes(CLEAN.replace("dose", name).encode(encoding))
    table = read_table(path)
    assert table.headers[0] == name
    assert extract(table, choose(table)).dataset == POINTS


@pytest.mark.parametrize("rows", [1, 3, 500])
@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *(("cp1252", name) for name in ("Größe", "Füße", "créé", "ação")),
        *(("cp949", name) for name in ("몸무게", "합격", "체중", "혈당")),
        *(("ascii", name) for name in ("BMI", "MZ", "PK")),  # as some binary formats begin
    ],
)
def test_rows_of_numbers_do_not_sway_the_encoding(tmp_path, encoding, name, rows):
    (tmp_path / "t.csv").write_text(f"{name},b,y\n" + "1,2,0\n3,4,1\n" * rows, encoding)
    assert read_table(tmp_path / "t.csv").headers == (name, "b", "y")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("name", ["키", "µg", "é", "x₁", "θ", "it’s", "€"])
@pytest.mark.parametrize(("no", "yes"), [("×", "○"), ("남", "여"), ("no", "yes")])
def test_unicode_is_never_garbled(tmp_path, encoding, name, no, yes):
    text = f"{name},b,y\n" + f"−0.99,3,{no}\n1.5,−2,{yes}\n" * 3
    (tmp_path / "t.csv").write_bytes(text.encode(encoding))
    table = read_table(tmp_path / "t.csv")
    names = extract(table, choose(table)).names
    assert (names.x1, names.class0, names.class1) == (name, no, yes)


def test_a_typographic_minus_survives_whatever_encoding_is_guessed(tmp_path):
    for rows in range(1, 20):
        (tmp_path / "t.csv").write_bytes(("−0.99,3,no\n1.5,−2,yes\n" * rows).encode())
        table = read_table(tmp_path / "t.csv")
        assert extract(table, choose(table)).dataset.x.tolist()[1] == [3, -2] * rows


def test_aligned_names_may_hold_spaces():
    imported = points("leaf length  leaf width  kind\n1.5  2  red oak\n2.5  3  white oak\n")
    assert (imported.names.x1, imported.names.class1) == ("leaf length", "white oak")


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("1,234;5;0\n2,5;6;1", 1.234),
        ("1,234;5;0\n2.5;6;1", 1234),
        ("1,234;0,5;0\n2,345;6;1", 1.234),
        ("1.234;0,5;0\n2.345;6;1", 1234),
        ("1.234;5;0\n1.234.567;6;1", 1234),
        ("1.234,5,0\n2.345,6,1", 1.234),
    ],
)
def test_the_column_or_the_file_settles_a_doubtful_number(text, first):
    assert points(text).dataset.x[0, 0] == first


@pytest.mark.parametrize(
    "text", ['7,5,0\n"1,234",6,1', "7;5;0\n1.234;6;1", "7\t5\t0\n1,234\t6\t1\n1.5\t1\t1\n2,5\t1\t1"]
)
def test_a_number_that_nothing_settles_is_refused(text):
    with pytest.raises(InputError, match=r'line 2: "1.234" .* could be 1234 or 1.234; save'):
        points(text)


@pytest.mark.parametrize("cell", ["", "NA", "#N/A", "?", "oops", "inf", "nan", "1e200", "1_0"])
@pytest.mark.parametrize("line", [2, 6])
def test_an_unreadable_cell_costs_its_row_and_is_reported(cell, line):
    lines = CLEAN.split()
    lines.insert(line - 1, f"{cell},5,1")
    imported = points("\n".join(lines))
    assert (imported.dataset, imported.skipped, imported.names.x1) == (POINTS, 1, "dose")
    assert f'1 with a missing or unreadable "dose" (line {line})' in imported.report


def test_a_slip_in_the_first_row_makes_no_header():
    imported = points("oops,5,1\n" + BODY)
    assert (imported.skipped, imported.names.x1) == (1, "x₁")


@pytest.mark.parametrize("text", [CLEAN + "1,234,5,1", CLEAN.replace(",", " ") + "5 1"])
def test_a_row_whose_cells_slipped_is_left_out(text):
    imported = points(text)
    assert imported.dataset == POINTS
    assert "too many or too few cells (line 6)" in imported.report


@pytest.mark.parametrize("row", ["Total,3283.5,2", "dose,mass,cured"])
def test_a_total_or_a_second_header_makes_no_class(row):
    assert points(CLEAN + row).dataset == POINTS


def test_line_numbers_count_blank_lines_and_lines_inside_cells():
    assert "(line 6)" in points('"the\ndose",b,y\n\n1,2,0\n3,4,1\n,5,1\n').report


def test_a_long_report_is_abridged():
    report = points(CLEAN + ",1,1\n2,2,0\n" * 500).report
    assert report.startswith("Left out 500 of 1,004 rows")
    assert report.endswith("(lines 6, 8, 10, 12, 14, …).")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("a,b,y\n", "needs a column of numbers"),
        ("a,b,y\n1 cm,2 kg,0\n3 cm,4 kg,1\n", 'line 3 has "3 cm"'),
        ('1,2,"a\n3,4,b\n5,6,a\n', "line 1 has a quote"),
        ("1,2,0\n\0\0\n3,4,1", "line 2 holds a zero byte"),
        pytest.param("1,2,0\n" * (MAX_ROWS + 1), "250,000 rows", id="long"),
        pytest.param("1," * 20_000, "16,384 columns", id="wide"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        points(text)


def test_the_row_limit_counts_only_data():
    assert len(table_from_text("title\na,b,y\n" + "1,2,0\n" * MAX_ROWS, "t")) == MAX_ROWS


def test_paths_that_are_no_table(tmp_path):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(101 * 2**20)
    for name, cause in [("", "folder"), ("none.csv", "none.csv"), ("huge.csv", "100 MB")]:
        with pytest.raises(InputError, match=cause):
            read_table(tmp_path / name)


@pytest.mark.parametrize("delimiter", ["\t", ";", "|", ",", ", ", "   "])
def test_a_label_may_hold_a_space_and_a_number(delimiter):
    rows = [("blood sugar", "body mass", "kind"), ("1", "2", "Type 100"), ("3", "4", "Type 200")]
    imported = points("\n".join(map(delimiter.join, rows)))
    assert imported.dataset == Dataset.from_rows([(1, 2, 0), (3, 4, 1)])
    assert imported.reading == "Axes: blood sugar, body mass. Label: kind. Class 1: Type 200."


@pytest.mark.parametrize(("whole", "doubtful"), [("950", "1.234"), ("4", "1.200")])
def test_a_point_that_may_group_thousands_is_refused(whole, doubtful):
    with pytest.raises(InputError, match=f'line 2: "{doubtful}" .* could be'):
        points(f"{whole},5,0\n{doubtful},6,1")


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"% a, b, c\n@RELATION r\n@data\n1,2,0\n3,4,1", "ARFF"),
        (b"MATLAB 5.0 MAT-file\0\0", "MATLAB"),
        (b"# Created by Octave\n# name: X\n# type: matrix\n1 2 0\n3 4 1", "Octave"),
        (b"+1 1:0.5 2:-3\n-1 2:4\n", "libsvm"),
    ],
)
def test_other_formats_are_refused_by_name(tmp_path, data, kind):
    (tmp_path / "t.txt").write_bytes(data)
    with pytest.raises(InputError, match=kind):
        read_table(tmp_path / "t.txt")


@pytest.mark.parametrize("name", ["mass", "Größe", "µg"])
def test_no_guess_is_named_for_ascii_or_utf_8(tmp_path, name):
    text = f"kind,island,{name},depth\n" + "Adelie,Torgersen,39.1,18.7\n" * 300
    (tmp_path / "t.csv").write_text(text, "utf-8")
    table = read_table(tmp_path / "t.csv")
    assert (table.headers[2], table.encoding_note) == (name, "")
