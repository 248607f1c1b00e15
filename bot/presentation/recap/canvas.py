"""A drawing surface with smooth edges, which Pillow's own shapes lack."""

import io
from collections.abc import Iterable

from PIL import Image, ImageColor, ImageDraw

from .lettering import Font

Point = tuple[float, float]
_FINE = 2  # shapes are drawn this much larger, then shrunk


def blend(colour: str, onto: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(onto), strict=True)
    return "#" + "".join(f"{round(top * share + under * (1 - share)):02x}" for top, under in pairs)


class Canvas:
    def __init__(self, width: int, height: int, colour: str) -> None:
        self._image = Image.new("RGB", (width * _FINE, height * _FINE), colour)
        self._pen = ImageDraw.Draw(self._image)
        self._texts: list[tuple[Point, str, Font, str, str]] = []

    def box(self, corner: Point, opposite: Point, colour: str) -> None:
        self._pen.rectangle(_fine([corner, opposite]), colour)

    def area(self, points: Iterable[Point], colour: str) -> None:
        self._pen.polygon(_fine(points), colour)

    def line(self, points: Iterable[Point], colour: str, width: float) -> None:
        self._pen.line(_fine(points), colour, round(width * _FINE))

    def disc(self, centre: Point, radius: float, colour: str) -> None:
        self._pen.circle(_fine([centre])[0], radius * _FINE, colour)

    def text(self, at: Point, text: str, face: Font, colour: str, anchor: str = "lm") -> None:
        """Text goes over every shape."""
        self._texts.append(((round(at[0]), round(at[1])), text, face, colour, anchor))

    def png(self) -> bytes:
        image = self._image.reduce(_FINE)
        pen = ImageDraw.Draw(image)
        for at, text, face, colour, anchor in self._texts:
            pen.text(at, text, colour, face, anchor)
        out = io.BytesIO()
        image.save(out, "PNG", compress_level=2)
        return out.getvalue()


def _fine(points: Iterable[Point]) -> list[Point]:
    return [(x * _FINE, y * _FINE) for x, y in points]
