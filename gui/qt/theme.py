"""Every colour and size, and the style sheet that is made from them."""

from __future__ import annotations

from dataclasses import dataclass, fields
from functools import cache
from math import ceil
from pathlib import Path
from string import Template

from PySide6.QtGui import QFont, QFontDatabase, QGuiApplication

ASSETS = Path(__file__).parents[1] / "assets"
# Not translated: names of fonts.
FAMILIES = ["ThetaLab Sans", "Pretendard"]
"""The second has the Hangul."""


@dataclass(frozen=True)
class Palette:
    paper: str
    panel: str
    edge: str
    ink: str
    muted: str
    faint: str
    """For lines and disabled controls, never for text that must be read."""
    accent: str
    accent_tint: str
    rival: str
    second_rival: str
    third_rival: str
    class1: str
    class1_edge: str
    class1_region: str
    class0: str
    class0_edge: str
    class0_region: str
    map_high: str
    pen: str

    def point(self, label: bool) -> str:
        return self.class1 if label else self.class0


# The classes differ in lightness as well as in hue, so that they survive greyscale.
LIGHT = Palette(
    paper="#ffffff", panel="#f4f5f7", edge="#dfe2e7", ink="#17181d", muted="#474c57",
    faint="#858c99", accent="#99104f", accent_tint="#fbe9f1",
    rival="#005a45", second_rival="#5b2bb0", third_rival="#8f2e00",
    class1="#0b5cb5", class1_edge="#ffffff", class1_region="#c9def7",
    class0="#ffb042", class0_edge="#5a3000", class0_region="#ffefd5", map_high="#b7a6e6",
    pen="#e3121f",
)  # fmt: skip
DARK = Palette(
    paper="#15171c", panel="#1d2027", edge="#343944", ink="#f3f4f7", muted="#b4bac6",
    faint="#7a8290", accent="#ff9ccb", accent_tint="#3a2030",
    rival="#5fe0b7", second_rival="#c9b0ff", third_rival="#ffa07a",
    class1="#3d8ef0", class1_edge="#0b1220", class1_region="#142c4d",
    class0="#ffcb7a", class0_edge="#1d1305", class0_region="#4a3718", map_high="#52408f",
    pen="#ff5c5c",
)  # fmt: skip


@dataclass(frozen=True)
class Look:
    palette: Palette = LIGHT
    text: int = 14
    """The size of ordinary text in pixels. Every other size follows from it."""
    presenting: bool = False
    exporting: bool = False
    """Nobody can click or drag what is drawn."""
    vector: bool = False
    """Draw shapes, not cached pixels."""

    @classmethod
    def for_window(cls, palette: Palette, width: int, height: int) -> Look:
        ratio = QGuiApplication.primaryScreen().devicePixelRatio()
        room = min(width / 1440, height / 900)
        if height < 700:
            # A scaled screen has few points but small pixels, so its text can afford to shrink.
            return cls(palette, max(height // 55, ceil(13 / ratio), 9))
        return cls(palette, 13 if room < 0.96 else 14 if room < 1.1 else 16 if room < 1.6 else 22)

    @classmethod
    def for_presenting(cls, palette: Palette, width: int, height: int, zoom: float = 1.0) -> Look:
        return cls(palette, ceil(28 * zoom * min(height / 1080, width / 1440)), presenting=True)

    def em(self, share: float) -> int:
        return max(round(self.text * share), 1)

    @property
    def small(self) -> int:
        return self.text if self.presenting else self.text - 1

    @property
    def title(self) -> int:
        return self.em(1.6 if self.presenting else 1.35)

    @property
    def marker(self) -> float:
        return self.text * (1.05 if self.presenting else 1.2)

    @property
    def line(self) -> float:
        return self.text * 0.22

    def font(self, size: int = 0, *, bold: bool = False) -> QFont:
        return _font(size or self.text, bold)


@cache
def _font(size: int, bold: bool) -> QFont:
    font = QFont(base_font())
    font.setPixelSize(size)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return font


@cache
def base_font() -> QFont:
    for path in ASSETS.glob("*.otf"):
        QFontDatabase.addApplicationFont(str(path))
    font = QFont(FAMILIES)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # Coloured fringes suit one monitor, and spoil a projection or an export.
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    QGuiApplication.setFont(font)
    return font


def style_sheet(look: Look) -> str:
    palette, presenting = look.palette, look.presenting
    sizes = {
        "text": look.text,
        "small": look.small,
        "huge": look.em(3.1),
        "large": look.em(1.45 if presenting else 1.9),
        "title": look.title,
        "radius": look.em(0.55),
        "across": look.em(0.5 if look.text < 14 else 0.8),
        "down": look.em(0.5),
        "snug": look.em(0.28),
    }
    return Template((ASSETS / "style.qss").read_text(encoding="utf-8")).substitute(
        {field.name: getattr(palette, field.name) for field in fields(palette)},
        **{name: f"{size}px" for name, size in sizes.items()},
        families=", ".join(f'"{family}"' for family in base_font().families()),
        assets=ASSETS.as_posix(),
        side=palette.paper if presenting else palette.panel,
        card_edge=palette.paper if presenting else palette.edge,
    )
