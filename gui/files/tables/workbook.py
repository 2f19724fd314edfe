"""An xlsx, xls or ods workbook to rows of cells."""

import io
import re
import zipfile
from collections.abc import Iterator
from functools import reduce
from pathlib import Path

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from gui.files.tables.cells import STORED, quoted
from gui.files.tables.header import Row
from gui.files.tables.limits import MAX_BYTES
from gui.model.errors import InputError
from gui.model.language import tr

_ZIP = b"PK\x03\x04"
WORKBOOK_STARTS = (_ZIP, b"\xd0\xcf\x11\xe0")
_REFERENCE = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]*)(\d+)""")
# Any reference but those up to Z299999, which need no measuring. The r comes first for speed.
_FAR_REFERENCE = re.compile(rb"""r(?!="[A-Z]?[12]?\d{1,5}")(?<=\sr)\s*=""")
_STRING_COUNT = re.compile(rb"""uniqueCount\s*=\s*["']\+?(\d+)""")
# calamine fills the rectangle around a sheet's cells, at 32 bytes each.
_MAX_AREA = 8_000_000
# A formula's cell, up to its value. A cell of type "str" may rightly hold an empty one.
_FORMULA = rb'<c (?![^>]*t="str")[^>]*><f\b[^>]*(/>|>[^<]*</f>)'
_NO_VALUE = re.compile(_FORMULA + rb"(<v ?/>|<v></v>)?</c>")
_ZERO_VALUE = re.compile(_FORMULA + rb"<v>0</v>")
_NO_ODS_VALUE = re.compile(rb"<table:table-cell(?![^>]*value-type)[^>]* table:formula=[^>]*/>")


def sheets(data: bytes, path: Path) -> Iterator[tuple[str, Iterator[Row]]]:
    """Each visible sheet's name and rows. The name is empty if the sheet is the only one."""
    try:
        if data.startswith(_ZIP):
            _check_archive(data)
        workbook = _open(data, path)
        names = [
            sheet.name
            for sheet in workbook.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        ]
        for name in names:
            sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
            if sheet.height * sheet.width > _MAX_AREA:
                raise InputError(
                    tr("a sheet spans over 8 million cells; delete the far-away cells")
                )
            rows = (list(map(_text, row)) for row in sheet.to_python())
            first_line = sheet.start[0] + 1 if sheet.start else 1
            yield name if len(names) > 1 else "", enumerate(rows, first_line)
    except (InputError, KeyboardInterrupt, GeneratorExit):
        raise
    except PasswordError as error:
        raise InputError(tr("it has a password; save it without one")) from error
    except BaseException as error:  # A panic in calamine is no Exception.
        raise InputError(
            tr("it is a damaged workbook ({error})", error=quoted(str(error)))
        ) from error


def _open(data: bytes, path: Path) -> CalamineWorkbook:
    """By its content, since a workbook's suffix is often wrong."""
    try:
        return CalamineWorkbook.from_filelike(io.BytesIO(data))
    except CalamineError:
        if path.is_file():
            CalamineWorkbook.from_path(path)  # Only this call names the cause, such as a password.
        raise


def _check_archive(data: bytes) -> None:
    """Refuse what would make calamine run out of memory or read formulas as blanks."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if {"xl/workbook.xml", "content.xml"}.isdisjoint(archive.namelist()):
            raise InputError(tr("it is a zip archive, but no xlsx or ods workbook"))
        if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
            raise InputError(tr("unpacked, it is larger than the limit of 100 MB"))
        has_zero = recalculates = False
        for part in archive.infolist():
            with archive.open(part) as packed:
                content = packed.read(part.file_size + 1)  # A false size fails the checksum.
            if b"sheetData" in content and _FAR_REFERENCE.search(content):
                _check_area(content)
            if any(int(count) > MAX_BYTES // 4 for count in _STRING_COUNT.findall(content)):
                raise ValueError(tr("wrong count of strings"))
            # XlsxWriter stores 0 for each formula, and asks the spreadsheet to calculate.
            recalculates |= b'fullCalcOnLoad="1"' in content
            has_formulas = b"<f>" in content or b"<f " in content
            has_zero |= has_formulas and bool(_ZERO_VALUE.search(content))
            has_none = (has_formulas and _NO_VALUE.search(content)) or _NO_ODS_VALUE.search(content)
            if has_none or (has_zero and recalculates):
                raise InputError(
                    tr(
                        "its formulas have no stored values; open it in a spreadsheet and save "
                        "it again"
                    )
                )


def _check_area(sheet: bytes) -> None:
    letters, last_row = {b"A"}, 0
    for match in _REFERENCE.finditer(sheet):
        letters.add(match[1])
        last_row = max(last_row, int(match[2]))
    last_column = max(letters, key=lambda column: (len(column), column.upper())).upper()
    width = reduce(lambda total, letter: 26 * total + letter - ord("A") + 1, last_column[:9], 0)
    if width * last_row > _MAX_AREA:
        corner = quoted(f"{last_column.decode()}{last_row}")
        raise InputError(
            tr("a sheet reaches as far as cell {corner}; delete the far-away cells", corner=corner)
        )


def _text(value: object) -> str:
    if type(value) is float:
        return repr(value).removesuffix(".0") + STORED
    return str(value).replace("\0", "").rstrip()
