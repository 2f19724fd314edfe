"""Add the icon, the command line and the licences to a build: `extras.py CONDA_PREFIX APP`."""

import io
import json
import shutil
import sys
from importlib.metadata import distributions
from importlib.resources import files
from pathlib import Path
from zipfile import ZipFile

from fontTools.ttLib import TTFont
from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from gui.qt.theme import ASSETS

CONDA_PACKAGES = ("python", "bzip2", "libexpat", "libffi", "liblzma", "libzlib", "vc14_runtime")
WITHOUT_LICENCE = ("pyside6_essentials", "shiboken6", "latex2mathml")
"""These wheels leave out the open licence that they are under."""
QT_NOTICE = """\
Qt and PySide6 are used under the GNU Lesser General Public License, version 3. They are unchanged,
and may be replaced in Lib/site-packages/PySide6. The Qt Project publishes their source.
"""


def write_icon(app: Path) -> None:
    reader = QImageReader(str(ASSETS / "icon.svg"))
    reader.setScaledSize(QSize(256, 256))
    Image.fromqimage(reader.read()).save(app / "ThetaLab.ico")


def write_command(app: Path) -> None:
    """The kind of launcher that pip makes. A .cmd file would drop the ^ of x^2."""
    script = io.BytesIO()
    with ZipFile(script, "w") as archive:
        archive.write("main.py", "__main__.py")
    launcher = (files("distlib") / "t64.exe").read_bytes()
    python = b"#!<launcher_dir>\\..\\python.exe\r\n"
    (app / "bin" / "thetalab.exe").write_bytes(launcher + python + script.getvalue())


def copy_licences(prefix: Path, app: Path) -> None:
    def copy(name: str, paths: list[Path]) -> None:
        assert paths, f"{name} has no licence file"
        for number, path in enumerate(paths, 1):
            shutil.copy(path, app / "licences" / f"{name}-{number}-{path.stem}.txt")

    for record in prefix.glob("conda-meta/*.json"):
        package = json.loads(record.read_text())
        if package["name"] in (*CONDA_PACKAGES, *WITHOUT_LICENCE):
            folder = Path(package["extracted_package_dir"], "info", "licenses")
            copy(package["name"], [path for path in folder.rglob("*") if path.is_file()])
    wheels = distributions(path=[str(app / "Lib" / "site-packages")])
    for wheel in (*wheels, *distributions(name="distlib")):
        if wheel.name.lower() not in WITHOUT_LICENCE:
            paths = [Path(path.locate()) for path in wheel.files or ()]
            copy(wheel.name, [path for path in paths if "LICEN" in path.name.upper()])
    for path in app.rglob("*.[ot]tf"):
        names = TTFont(path)["name"]
        notice = filter(None, map(names.getDebugName, (0, 13, 14)))  # Copyright, terms, address.
        (app / "licences" / f"{path.stem}.txt").write_text("\n\n".join(notice), "utf-8")
    (app / "licences" / "Qt.txt").write_text(QT_NOTICE)
    copy("Qt", [Path("/usr/share/common-licenses", name) for name in ("LGPL-3", "GPL-3")])
    copy("NSIS", [Path("/usr/share/doc/nsis/copyright")])


prefix, app = map(Path, sys.argv[1:])
write_icon(app)
write_command(app)
copy_licences(prefix, app)
