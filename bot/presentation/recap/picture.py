"""The picture that ends a game: a row for each player, showing how suspicion of them moved.

It has its own ground, so it reads the same in any theme, and it is drawn at twice a phone's width.
Days are equally wide and run in order of play, not by the clock, so that slow games and pauses leave no gaps.
"""

from bisect import bisect_left
from dataclasses import dataclass
from itertools import accumulate
from math import ceil
from pathlib import Path
from textwrap import shorten
from typing import NamedTuple

import numpy as np

from detectors import catalog
from detectors.interface import Ranking
from games.engine.commands import Refused
from games.engine.game import Game
from games.engine.phases import Speech

from ..words import Words
from .canvas import Canvas, Point, blend
from .lettering import fitted, font, labels, without_pictures, wrapped
from .palettes import DARK, Palette, side
from .suspicion import Stretch, moments, rankings, shown_share, stretches

EFFORT = 26
MAX_ALT_CHARACTERS = 1024  # Discord's limit

WIDTH, MARGIN, HEADER = 720, 20, 140
CHART_RIGHT = 626
NAME_WIDTH, WIDEST_NAMES = 156, 260  # the column grows for long roles
ALL_ROWS, LOWEST_ROW, TALLEST_ROW = 540, 54, 96
LEGEND_LINE, LEGEND_SIGN = 32, 34
MOST_DAY_NUMBERS = 12
SHORT_PHASE, NIGHT = 0.35, 0.16  # widths, in days


class Picture(NamedTuple):
    png: bytes
    description: str  # its gist, short enough to be its alt text in Discord


def draw(game: Game, weights: Path = catalog.WEIGHTS) -> Picture:
    """A finished game, on a dark ground. It shows every role, and nothing about who is an agent."""
    if game.end is None:
        raise Refused("not_over")
    words = Words.plain(game.settings.wording)
    ranked = rankings(game, moments(game, EFFORT), weights)
    return Picture(chart(game, words, ranked, DARK), describe(game, words, ranked))


def chart(game: Game, words: Words, ranked: dict[int, Ranking], palette: Palette) -> bytes:
    return _Picture(game, words, ranked, palette).png()


def describe(game: Game, words: Words, ranked: dict[int, Ranking]) -> str:
    suspects = words.join(
        words(
            "replay_picture.alt_player",
            player=it.player,
            role=game.role_of(it.player).title(),
            p=words.percent(shown_share(it)),
        )
        for it in ranked[max(ranked)].suspects
    )
    description = words("replay_picture.alt", ending=_ending(game, words), suspects=suspects)
    return shorten(description, MAX_ALT_CHARACTERS, placeholder="…")


def _ending(game: Game, words: Words) -> str:
    return without_pictures(words(f"end.{game.end.winner}")) if game.end else ""


def _in_order(game: Game) -> list[str]:
    """The deceivers, then the rest; within each, those who lasted longest first."""
    gone = [out.player for out in game.outs]
    return sorted([*game.alive, *reversed(gone)], key=lambda player: not game.role_of(player).deceives)


@dataclass(frozen=True)
class _Column:
    stretch: Stretch
    left: float
    right: float

    @property
    def night(self) -> bool:
        return self.stretch.spec.speech is Speech.TEAMS

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    def x(self, place: int) -> float:
        beats = self.stretch.beats
        return self.left + (self.right - self.left) * bisect_left(beats, place) / len(beats)


def _columns(game: Game, left: float) -> list[_Column]:
    def share(stretch: Stretch) -> float:
        if stretch.spec.speech is Speech.TEAMS:
            return NIGHT
        return SHORT_PHASE if stretch.phase.runoff or stretch.spec.speech is Speech.NOBODY else 1

    phases = stretches(game)
    sums = list(accumulate(map(share, phases), initial=0.0))
    edges = [left + (CHART_RIGHT - left) * so_far / sums[-1] for so_far in sums]
    return [_Column(*parts) for parts in zip(phases, edges, edges[1:], strict=False)]


class _Picture:
    def __init__(self, game: Game, words: Words, ranked: dict[int, Ranking], palette: Palette) -> None:
        self.game = game
        self.words = words
        self.palette = palette
        self.titles = {player: words.phrase(game.role_of(player).title()) for player in game.players}
        longest = max(ceil(font(17).getlength(title)) for title in self.titles.values())
        self.name_width = min(max(NAME_WIDTH, longest), WIDEST_NAMES)
        self.left = MARGIN + self.name_width + 14
        self.columns = _columns(game, self.left)
        self.readings: dict[str, list[tuple[float, float, float]]] = {player: [] for player in game.players}
        self.exits: dict[str, tuple[float, str]] = {}
        for column in self.columns:
            self._read(column, ranked)
        if game.end and game.end.accused:
            self.exits[game.end.accused] = CHART_RIGHT, "accused"
        highest = max(p for readings in self.readings.values() for _, p, _ in readings)
        self.ceiling = min(1, max(0.5, ceil(highest * 10 + 0.1) / 10))
        self.row = min(TALLEST_ROW, max(LOWEST_ROW, ALL_ROWS // len(game.players)))
        self.bottom = HEADER + self.row * len(game.players)
        self.legend = self._legend_layout()
        self.scale = wrapped(
            self._word("scale", top=words.percent(self.ceiling)), font(21), WIDTH - 2 * MARGIN
        )
        lines = self.legend[-1][2] + 1 + len(self.scale)
        self.canvas = Canvas(WIDTH, self.bottom + lines * LEGEND_LINE + MARGIN, palette.ground)

    def _word(self, key: str, **values: object) -> str:
        return without_pictures(self.words(f"replay_picture.{key}", **values))

    def _read(self, column: _Column, ranked: dict[int, Ranking]) -> None:
        beats = column.stretch.beats
        spots = [(column.x(place), place) for place in beats if place in ranked]
        if beats[-1] in ranked:
            spots.append((column.right, beats[-1]))
        for x, place in spots:
            for suspect in ranked[place].suspects:
                self.readings[suspect.player].append((x, shown_share(suspect), ranked[place].chance))
        for place, out in column.stretch.outs.items():
            self.exits[out.player] = column.middle if column.night else column.x(place), out.by

    def png(self) -> bytes:
        self._header()
        names = labels(self.game.players, font(20, bold=True), self.name_width)
        for number, player in enumerate(_in_order(self.game)):
            self._row(player, names[self.game.players.index(player)], HEADER + number * self.row)
        self._legend()
        return self.canvas.png()

    def _header(self) -> None:
        canvas, small, y = self.canvas, font(21), HEADER - 16
        across, last = WIDTH - 2 * MARGIN, WIDTH - MARGIN - CHART_RIGHT
        canvas.text((MARGIN, 38), *fitted(self._word("title"), 34, across, bold=True), self.palette.ink)
        canvas.text((MARGIN, 78), *fitted(_ending(self.game, self.words), 25, across), self.palette.faint)
        canvas.text((WIDTH - MARGIN + 4, y), *fitted(self._word("last"), 21, last), self.palette.faint, "rm")
        titled = [column for column in self.columns if not (column.night or column.stretch.phase.runoff)]
        titles = [self._word(column.stretch.phase.phase, round=day) for day, column in enumerate(titled, 1)]
        crowded = any(
            small.getlength(t) > 0.85 * (c.right - c.left) for t, c in zip(titles, titled, strict=True)
        )
        every = ceil(len(titled) / MOST_DAY_NUMBERS)
        for day, (column, title) in enumerate(zip(titled, titles, strict=True), 1):
            if day % every == 0:
                canvas.text(
                    (column.middle, y), str(day) if crowded else title, small, self.palette.faint, "mm"
                )
        if crowded:
            canvas.text(
                (self.left - 8, y),
                *fitted(self._word("round"), 21, self.name_width),
                self.palette.faint,
                "rm",
            )

    def _row(self, player: str, name: str, top: float) -> None:
        canvas, role, middle = self.canvas, self.game.role_of(player), top + self.row / 2
        colour = self.palette.sides[side(role)]
        until, exit_kind = self.exits.get(player, (CHART_RIGHT, None))
        upper, lower = top + 3, top + self.row - 3
        if role.deceives:
            canvas.box((0, top), (WIDTH, top + self.row), blend(colour, self.palette.ground, 0.11))
        for column in self.columns:
            if column.left < until:
                corner = min(column.right, until), lower
                canvas.box(
                    (column.left, upper), corner, self.palette.night if column.night else self.palette.day
                )
        last = self._curve(player, until, upper + 2, lower, colour)
        for column in self.columns:
            voters = [vote.player for vote in column.stretch.votes if vote.target == player]
            clear = 12 if exit_kind and abs(until - column.right) < 1 else 0  # of the exit's mark
            right = column.right - clear
            self._ballots(voters, (min(column.left, right - 10), upper), (right, lower))
        if exit_kind:
            self._mark(exit_kind, (until, middle))
            if until + 26 + font(21).getlength(self._word(f"out_{exit_kind}")) < CHART_RIGHT:
                canvas.text(
                    (until + 22, middle), self._word(f"out_{exit_kind}"), font(21), self.palette.faint
                )
        size = 25 if font(25, bold=True).getlength(name) <= self.name_width else 20
        canvas.text((MARGIN, middle - 11), name, font(size, bold=True), self.palette.ink)
        canvas.text((MARGIN, middle + 14), *fitted(self.titles[player], 21, self.name_width), colour)
        canvas.text((WIDTH - MARGIN + 4, middle), self.words.percent(last), font(25), self.palette.ink, "rm")

    def _curve(self, player: str, until: float, upper: float, lower: float, colour: str) -> float:
        """Bright where the player stood above chance. Gives the last reading."""
        at, p, chance = np.array(self.readings[player]).T
        xs = np.linspace(self.left, until, int(until - self.left) // 2 + 2)
        ys, even = (
            lower - (lower - upper) * np.interp(xs, at, share) / self.ceiling for share in (p, chance)
        )

        def points(heights: np.ndarray) -> list[Point]:
            return list(zip(xs.tolist(), heights.tolist(), strict=True))

        curve, baseline, floor = points(ys), points(even), [(until, lower), (self.left, lower)]
        self.canvas.area([*curve, *floor], blend(colour, self.palette.day, 0.7))
        self.canvas.area([*points(np.maximum(ys, even)), *floor], blend(colour, self.palette.day, 0.22))
        for start in range(0, len(baseline) - 1, 5):
            self.canvas.line(baseline[start : start + 3], self.palette.faint, 1.5)
        self.canvas.line(curve, colour, 3)
        return float(p[-1])

    def _ballots(self, voters: list[str], corner: Point, opposite: Point) -> None:
        """Dots from the top right of the box, as large as lets them all fit."""
        width, height = opposite[0] - corner[0], opposite[1] - corner[1]
        pitch = 16
        while pitch > 4 and max(1, width // pitch) * (height // pitch) < len(voters):
            pitch -= 1
        across = max(1, int(width // pitch))
        colours = sorted((self.palette.sides[side(self.game.role_of(who))] for who in voters), reverse=True)
        for number, colour in enumerate(colours):
            line, place = divmod(number, across)
            self._dot((opposite[0] - (place + 0.6) * pitch, corner[1] + (line + 0.6) * pitch), pitch, colour)

    def _dot(self, centre: Point, pitch: float, colour: str) -> None:
        self.canvas.disc(centre, pitch * 0.5, self.palette.rim)
        self.canvas.disc(centre, pitch * 0.36, colour)

    def _mark(self, kind: str, centre: Point) -> None:
        canvas, (x, y) = self.canvas, centre
        canvas.disc(centre, 14, self.palette.rim)
        canvas.disc(centre, 12, self.palette.ink)
        if kind == "night":  # a moon
            canvas.disc(centre, 8, self.palette.rim)
            canvas.disc((x + 3.5, y - 2.5), 6.5, self.palette.ink)
        elif kind == "day":  # a target
            canvas.disc(centre, 8, self.palette.rim)
            canvas.disc(centre, 5.5, self.palette.ink)
            canvas.disc(centre, 3, self.palette.rim)
        elif kind == "left":  # an arrow
            canvas.line([(x - 7, y), (x + 2, y)], self.palette.rim, 3)
            canvas.area([(x, y - 6), (x + 8, y), (x, y + 6)], self.palette.rim)
        else:
            canvas.line([(x - 5.5, y - 5.5), (x + 5.5, y + 5.5)], self.palette.rim, 3)
            canvas.line([(x - 5.5, y + 5.5), (x + 5.5, y - 5.5)], self.palette.rim, 3)

    def _legend_layout(self) -> list[tuple[str, float, int]]:
        """Each entry's key, left edge and line. They take as many lines as the language needs."""
        exits = sorted({f"out_{kind}" for _, kind in self.exits.values()}, reverse=True)
        layout, x, line = [], float(MARGIN), 0
        for key in ("chance", "ballot", *exits):
            width = LEGEND_SIGN + font(21).getlength(self._word(key))
            if x > MARGIN and x + width > WIDTH - MARGIN:
                x, line = MARGIN, line + 1
            layout.append((key, x, line))
            x += width + 18
        return layout

    def _legend(self) -> None:
        canvas, palette, top = self.canvas, self.palette, self.bottom + LEGEND_LINE * 0.8
        for key, x, line in self.legend:
            y = top + line * LEGEND_LINE
            if key == "chance":
                for start in (x, x + 10, x + 20):
                    canvas.line([(start, y), (start + 5, y)], palette.faint, 1.5)
            elif key == "ballot":
                self._dot((x + 5, y), 16, palette.sides["honest"])
                self._dot((x + 21, y), 16, palette.sides["deceiver"])
            else:
                self._mark(key.removeprefix("out_"), (x + 14, y))
            canvas.text((x + LEGEND_SIGN, y), self._word(key), font(21), palette.faint)
        for line, text in enumerate(self.scale, self.legend[-1][2] + 1):
            canvas.text((MARGIN, top + line * LEGEND_LINE), text, font(21), palette.faint)
