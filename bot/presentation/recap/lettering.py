"""Text for pictures, in a font that is installed with Tipoff, so that every host draws the same."""

import io
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache

import pymupdf_fonts
from anyascii import anyascii
from PIL import ImageFont, features

Font = ImageFont.FreeTypeFont
SMALLEST_SIZE = 15
_NEVER_A_LETTER = "\uffff"


@cache
def font(size: int, bold: bool = False) -> Font:
    """FiraGO, which has Latin, Greek, Cyrillic, Arabic, Hebrew, Devanagari, Thai and Georgian."""
    return ImageFont.truetype(io.BytesIO(pymupdf_fonts.myfont("figbo" if bold else "figo")), size)


def without_pictures(text: str) -> str:
    """Our own wording, less its emoji."""
    return "".join(char for char in text if _drawable(char) and char not in "\u200d\ufe0f").strip()


def fitted(text: str, size: int, width: int, bold: bool = False) -> tuple[str, Font]:
    """Our own wording in the largest type up to `size` that fits. Only in the smallest is it shortened."""
    faces = [font(it, bold) for it in range(size, SMALLEST_SIZE - 1, -2)]
    face = next((it for it in faces if it.getlength(text) <= width), faces[-1])
    return _fit(text, face, width), face


def wrapped(text: str, face: Font, width: int) -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and face.getlength(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(_fit(word, face, width))
    return lines


def labels(names: Sequence[str], face: Font, width: int) -> list[str]:
    """Names that fit `width`, and differ. What the font lacks is spelt in Latin letters, emoji as :fire:."""
    spelt = ["".join(c if _drawable(c) else anyascii(c) for c in name).strip() or "?" for name in names]
    short = [_fit(name, face, width) for name in spelt]
    # Seat numbers differ, so this ends once every name has one, at the latest.
    while alike := [seat for seat, label in enumerate(short) if short.count(label) > 1]:
        for seat in alike:
            short[seat] = _fit(spelt[seat], face, width, f"{seat + 1}. ")
    return short


def _fit(text: str, face: Font, width: int, prefix: str = "") -> str:
    """Shortened in the middle, since like names tend to differ at the end."""
    short, kept = text, min(len(text), width // (int(face.size) // 4))
    while kept > 2 and face.getlength(prefix + short) > width:
        kept -= 1
        tail = max(1, kept // 3)
        short = f"{text[: kept - tail].rstrip()}…{text[-tail:].lstrip()}"
    return prefix + short


@lru_cache(maxsize=4096)
def _drawable(char: str) -> bool:
    if unicodedata.bidirectional(char) in ("R", "AL") and not features.check("raqm"):
        return False  # it would come out backwards
    return char.isascii() or _shape(char) != _shape(_NEVER_A_LETTER)


def _shape(char: str) -> bytes:
    return bytes(_unshaped().getmask(char))


@cache
def _unshaped() -> Font:
    """Shaping would set a lone accent on a dotted circle, and hide that it is missing."""
    return font(12, bold=True).font_variant(layout_engine=ImageFont.Layout.BASIC)
