"""Text looks the same on every computer only if the bundled fonts can write it."""

import pytest
from PySide6.QtGui import QRawFont

from gui.qt.theme import ASSETS
from tests.translations import marked, read


def characters(texts):
    """A text is a string, or one for each plural form."""
    return set("".join("".join(text) for text in texts)) - {"\n"}


@pytest.mark.parametrize("weight", ["Regular", "SemiBold"])
def test_every_character_of_the_english_and_the_korean_is_in_a_bundled_font(qapp, weight):
    fonts = [QRawFont(str(path), 12) for path in ASSETS.glob(f"*-{weight}.otf")]

    def lacking(wanted):
        return {c for c in wanted if not any(font.supportsCharacter(ord(c)) for font in fonts)}

    assert lacking("θ한∝") == {"∝"}
    english = characters(message.id for message in marked())
    korean = characters(message.string for message in read("ko") if message.id)
    assert lacking(english | korean) == set()
