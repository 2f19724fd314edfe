"""The language of all that the user reads. Each one but English is a file in assets/languages.

The language is chosen once, before the modules that hold text are imported.
"""

import ctypes
import io
import locale
import os
import sys
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "assets" / "languages"
ENGLISH = "en"

_language = ENGLISH
_translations = NullTranslations()


def languages() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.po"))]


def language() -> str:
    return _language


def system_language() -> str:
    """English, unless ThetaLab has the language that the system asks for."""
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    asked = next(filter(None, map(os.environ.get, variables)), "")
    if sys.platform == "win32" and not asked:
        asked = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return asked[:2] if asked[:2] in languages() else ENGLISH


def use_language(code: str) -> None:
    global _language, _translations
    _language, _translations = code, translations_of(code)


def translations_of(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()

    import polib

    return GNUTranslations(io.BytesIO(polib.pofile(str(FOLDER / f"{code}.po")).to_binary()))


def tr(text: str, /, **parts: object) -> str:
    """The text in the user's language, with its {parts} filled in."""
    translated = _translations.gettext(text)
    return translated.format(**parts) if parts else translated


def tr_count(n: int, one: str, several: str, /, **parts: object) -> str:
    """The same, for a text that depends on a count. It may show the count as {n}."""
    return _translations.ngettext(one, several, n).format(n=n, **parts)


def tr_as(meaning: str, text: str, /) -> str:
    """The same, for a word that has several meanings."""
    return _translations.pgettext(meaning, text)
