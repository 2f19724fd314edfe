"""An xlsx workbook to rows of cells."""

import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from functools import reduce

import msgspec

from gui.files.cells import STORED, quoted
from gui.files.layout import Row
from gui.files.limits import MAX_BYTES, check_bytes
from gui.model.errors import InputError

_REFERENCE = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]*)(\d+)""")
# Any reference but those up to Z299999, which need no measuring. The r comes first for speed.
_FAR_REFERENCE = re.compile(rb"""r(?!="[A-Z]?[12]?\d{1,5}")(?<=\sr)\s*=""")
_STRING_COUNT = re.compile(rb"""uniqueCount\s*=\s*["']\+?(\d+)""")
# calamine fills the rectangle around a sheet's cells, at 32 bytes each.
_MAX_AREA = 8_000_000
_BLOCK_ROWS = 500


def sheets(data: bytes) -> Iterator[tuple[str, Iterator[Row]]]:
    """Each visible sheet's name and rows. The name is empty if the sheet is the only one."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        _check_archive(data)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [
            sheet.name
            for sheet in workbook.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        ]
        for name in names:
            sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
            rows = _text_rows(sheet.to_python())
            first_line = sheet.start[0] + 1 if sheet.start else 1
            yield name if len(names) > 1 else "", enumerate(rows, first_line)
    except (InputError, KeyboardInterrupt, GeneratorExit):
        raise
    except BaseException as error:  # A panic in calamine is no Exception.
        raise InputError(f"it is a damaged workbook ({quoted(str(error))})") from error


def _check_archive(data: bytes) -> None:
    """Refuse what would make calamine run out of memory, which ends the process."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise InputError("it is not an xlsx workbook; save it as xlsx or CSV")
        check_bytes(sum(part.file_size for part in archive.infolist()), "unpacked, it is")
        for part in archive.infolist():
            with archive.open(part) as packed:
                content = packed.read(part.file_size + 1)  # A false size fails the checksum.
            if b"sheetData" in content and _FAR_REFERENCE.search(content):
                _check_area(content)
            if any(int(count) > MAX_BYTES // 4 for count in _STRING_COUNT.findall(content)):
                raise ValueError("wrong count of strings")


def _check_area(sheet: bytes) -> None:
    letters, last_row = {b"A"}, 0
    for match in _REFERENCE.finditer(sheet):
        letters.add(match[1])
        last_row = max(last_row, int(match[2]))
    last_column = max(letters, key=lambda column: (len(column), column.upper())).upper()
    width = reduce(lambda total, letter: 26 * total + letter - ord("A") + 1, last_column[:9], 0)
    if width * last_row > _MAX_AREA:
        corner = quoted(f"{last_column.decode()}{last_row}")
        raise InputError(f"a sheet reaches as far as cell {corner}; delete the far-away cells")


def _text_rows(rows: Sequence[Sequence[object]]) -> Iterator[list[str]]:
    for first in range(0, len(rows), _BLOCK_ROWS):
        columns = zip(*rows[first : first + _BLOCK_ROWS], strict=True)
        yield from map(list, zip(*map(_texts, columns), strict=True))


def _texts(column: Sequence[object]) -> list[str]:
    numbers = [value for value in column if type(value) is float]
    # msgspec spells floats as exactly as repr does, and several times as fast.
    text = (msgspec.json.encode(numbers).decode()[1:-1] + ",").replace(".0,", ",")
    spelt = iter(text.replace(",", STORED + ",").split(","))
    return [
        next(spelt) if type(value) is float else str(value).replace("\0", "").rstrip()
        for value in column
    ]
