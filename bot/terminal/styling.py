"""Turns the catalogue's wording into styled text. No markup is ever parsed, so users' text stays text."""

from collections.abc import Sequence
from itertools import cycle

from rich.text import Text
from textual.theme import Theme

from games.engine.text import clean_line

from ..presentation.words import Style

GOLD, RED, GREEN, BLUE, GREY, LINE = "#f2c14e", "#ff6b6b", "#7ed491", "#8ab4ff", "#8b90a5", "#3d4259"
THEME = Theme(
    "tipoff", GOLD, accent=GOLD, error=RED, foreground="#e4e6ef", background="#14161f", surface="#14161f",
    panel="#222638", variables={"line": LINE, "night": "#2b2160", "night-glow": BLUE, "grey": GREY},
)  # fmt: skip
_NAME_COLOURS = ("#6fd3ee", "#f59fd0", "#a5e075", "#ffab70", "#b9a2ff", "#5fe0c0", "#8ab4ff", "#e0c9a6")
_BOLD = "\x02"  # `clean_line` takes control characters out of every value, so no value can hold this
# Terminals disagree about the width of joined and selected emoji, which would break the borders.
_UNSTEADY = str.maketrans("\ufe0f", " ", "\u200d")

STYLE = Style(clean_line, bold=(_BOLD, _BOLD))


class Palette:
    """Gives each player a colour by seat, which says nothing about their role."""

    def __init__(self, players: Sequence[str] = (), own: str = "") -> None:
        self.colours = dict(zip(players, cycle(_NAME_COLOURS))) | {own: GOLD}

    def __call__(self, markup: str, style: str = "") -> Text:
        text = Text(style=style)
        for number, part in enumerate(markup.translate(_UNSTEADY).split(_BOLD)):
            colour = self.colours.get(part) or self.colours.get(part.removesuffix(":"), "")
            text.append(part, f"bold {colour}" if number % 2 else "")
        return text

    def name(self, player: str) -> Text:
        return Text(player, f"bold {self.colours[player]}")


styled = Palette()
