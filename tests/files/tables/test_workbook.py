"""Reading xlsx."""

import shutil
import struct
import zipfile
from pathlib import Path

import openpyxl
import pytest

from gui.files.tables.choice import choose
from gui.files.tables.extract import extract
from gui.files.tables.reader import read_table
from gui.model.errors import InputError

CASES = Path(__file__).parents[2] / "cases"
ROWS = [["키", "mass", "cured"], [1.234, 2, True], [2.345, "3,5", False], [3.456, None, True]]


def saved(folder, **sheets):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    workbook.save(folder / "t.xlsx")
    return folder / "t.xlsx"


def rewritten(path, old, new):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content.replace(old, new))
    return path


def test_the_sheet_with_the_table_is_read_with_its_own_row_numbers(tmp_path):
    table = read_table(saved(tmp_path, Notes=[["Read me"]], Data=[[], ["Trial 7"], [], *ROWS]))
    imported = extract(table, choose(table))
    assert (table.name, table.headers) == ('t.xlsx, sheet "Data"', ("키", "mass", "cured"))
    assert table.preview(1) == [["1.234", "2", "True"]]
    # The typed decimal comma does not turn the stored 1.234 into 1234.
    assert imported.dataset.x.tolist() == [[1.234, 2.345], [2, 3.5]]
    assert imported.dataset.y.tolist() == [True, False]
    assert "(line 7)" in imported.report


def test_stored_numbers_are_read_exactly_all_through_a_long_sheet(tmp_path):
    rows = [[(n + 0.5) * 10.0 ** (n % 60 - 30), -10 * n, n % 2] for n in range(1, 1100)]
    table = read_table(saved(tmp_path, Data=rows))
    stored = openpyxl.load_workbook(tmp_path / "t.xlsx").active.values
    assert extract(table, choose(table)).dataset.x.T.tolist() == [[a, b] for a, b, _ in stored]


def test_stored_numbers_do_not_settle_typed_ones(tmp_path):
    table = read_table(saved(tmp_path, Data=[[0.5, 1, 0], ["1,234", 2, 1]]))
    with pytest.raises(InputError, match="could be 1234"):
        extract(table, choose(table))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'r="C4"', b'r="XFD1048576"', "XFD1048576"),
        (b"</sheetData>", b"<c <", "damaged"),
        (b"</sheetData>", None, "unpacked, it is larger"),
    ],
)
def test_workbooks_that_cannot_be_read(tmp_path, old, new, cause):
    path = rewritten(saved(tmp_path, Data=ROWS), old, new or b" " * 101 * 2**20)
    with pytest.raises(InputError, match=cause):
        read_table(path)


def test_a_workbook_cut_short(tmp_path):
    path = saved(tmp_path, Data=ROWS)
    path.write_bytes(path.read_bytes()[:900])
    with pytest.raises(InputError, match="damaged"):
        read_table(path)


def test_a_formula_is_read_only_if_its_value_is_stored(tmp_path):
    rows = [[1.5, "=A1*2", 0], [2.5, 4, 1]]
    with pytest.raises(InputError, match="no stored values"):
        read_table(saved(tmp_path, Data=rows))

    def storing(value):
        path = rewritten(saved(tmp_path, Data=rows), b"<v />", b"<v></v>")
        return rewritten(rewritten(path, b"<v/>", b"<v></v>"), b"<v></v>", b"<v>%d</v>" % value)

    assert read_table(storing(3)).preview(1) == [["1.5", "3", "0"]]
    with pytest.raises(InputError, match="no stored values"):
        read_table(storing(0))  # as XlsxWriter leaves it


def ods_with(folder, old, new):
    return rewritten(Path(shutil.copy(CASES / "book.ods", folder)), old, new)


def test_an_ods_formula_is_read_only_if_its_value_is_stored(tmp_path):
    value = b'office:value-type="float" office:value="0.5"><text:p>0.5</text:p></table:table-cell>'
    formula = b'table:formula="of:=1/2"'
    stored = read_table(ods_with(tmp_path, value, formula + b" " + value))
    assert stored.preview(8) == read_table(CASES / "book.ods").preview(8)
    with pytest.raises(InputError, match="no stored values"):
        read_table(ods_with(tmp_path, value, formula + b"/>"))


def ods_with_password(folder):
    """Its manifest says how each part is encrypted."""
    end = b"</manifest:manifest>"
    entry = b'<manifest:file-entry manifest:full-path="content.xml"><manifest:encryption-data/>'
    return ods_with(folder, end, entry + b"</manifest:file-entry>" + end)


def xls_with_password(folder):
    """The record after the workbook's first is FilePass, and says RC4."""
    data = bytearray((CASES / "book.xls").read_bytes())
    second = data.index(b"\x09\x08\x10\x00") + 20
    struct.pack_into("<HHH", data, second, 0x2F, 2, 1)
    (folder / "t.xls").write_bytes(data)
    return folder / "t.xls"


def xlsx_with_password(folder):
    """It is no zip archive, but the container of an xls with a stream called EncryptedPackage."""
    data = bytearray((CASES / "book.xls").read_bytes())
    name = "EncryptedPackage\0".encode("utf-16-le")
    struct.pack_into("<64sH", data, data.index("Workbook".encode("utf-16-le")), name, len(name))
    (folder / "t.xlsx").write_bytes(data)
    return folder / "t.xlsx"


@pytest.mark.parametrize("make", [ods_with_password, xls_with_password, xlsx_with_password])
def test_a_password_is_named_as_the_cause(tmp_path, make):
    with pytest.raises(InputError, match="it has a password; save it without one"):
        read_table(make(tmp_path))


def test_a_workbook_is_read_whatever_its_suffix(tmp_path):
    table = read_table(Path(shutil.copy(CASES / "book.xls", tmp_path / "t.xlsx")))
    assert table.preview(8) == read_table(CASES / "book.xls").preview(8)
