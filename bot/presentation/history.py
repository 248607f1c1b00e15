"""A game's public record, to look things up in: its days, votes, exits and claims, and one player's lines."""

import asyncio
import textwrap
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from detectors.speech.claims.board import ClaimBoard, SeatClaims
from games.engine import events as ev
from games.engine.commands import Refused
from games.engine.game import Game
from games.engine.phrases import Phrase, names, phrase
from games.engine.views import can_see

from .narrator import Narrator
from .vote_counts import count_lines, final_counts
from .words import BLANK, Markup

LINES_AT_ONCE = 50  # reading claims in more would keep the bot's other work waiting
LONGEST_PIECE = 800  # characters; a longer line is given in pieces, so that a page can end within it
_NEWS = ev.Out | ev.Confirm | ev.Will | ev.Handover | ev.Claim


class Section(NamedTuple):
    """One phase."""

    title: Markup
    lines: list[Markup]


class _Phase(NamedTuple):
    title: Phrase
    day: int  # a night goes with the day that follows it
    indexes: list[int]  # of its public events, and then of the one that ends it


class _Contents:
    """Where everything is in a growing log. Each event is read once, however often the history is."""

    def __init__(self, game: Game) -> None:
        self.phases: list[_Phase] = []
        self.claims: dict[int, list[Phrase]] = {}  # those that were made in words, by the line's index
        self._board = ClaimBoard(game.record())
        self._days_begun = 0
        self._read = 0

    async def catch_up(self, game: Game) -> None:
        while self._read < len(game.log):
            index, event = self._read, game.log[self._read]
            self._read += 1
            if can_see(None, event):
                self._add(game, index, event)
            if isinstance(event, ev.Say) and int(event.id or 1) % LINES_AT_ONCE == 0:
                await asyncio.sleep(0)

    def _add(self, game: Game, index: int, event: ev.AnyEvent) -> None:
        if self.phases:
            self.phases[-1].indexes.append(index)
        if isinstance(event, ev.Phase):
            self._days_begun += event.phase == game.talk_phase and not event.runoff
            awaits_talk = event.phase != game.talk_phase and not game.phases[event.phase].vote_command
            dealt = [] if self.phases else [it for it in range(index) if can_see(None, game.log[it])]
            self.phases.append(_Phase(game.narration.phase(index), self._days_begun + awaits_talk, dealt))
        speaker = event.player if isinstance(event, ev.Say) else ""
        before = self._board.seats.get(speaker, SeatClaims())
        self._board.add(event)
        if (after := self._board.seats.get(speaker, SeatClaims())) != before:
            self.claims[index] = list(_new_claims(game, speaker, before, after))


_contents: WeakKeyDictionary[Game, _Contents] = WeakKeyDictionary()


def last_day(game: Game) -> int:
    """The day that the current phase goes with."""
    return game.rounds[game.talk_phase] + (game.phase != game.talk_phase and not game.phase_spec.vote_command)


def title(narrator: Narrator, day: int | None, player: str | None) -> Markup:
    words = narrator.words.unstyled
    if player:
        return (
            words("history.of_player_on", player=player, day=day)
            if day
            else words("history.of_player", player=player)
        )
    return words("history.of_day", day=day) if day else words("history.title")


async def sections(narrator: Narrator, day: int | None = None, player: str | None = None) -> list[Section]:
    """The whole game in brief; with `day`, every vote of that day too; with `player`, only what they did."""
    game = narrator.game
    if day is not None and not 1 <= day <= last_day(game):
        raise Refused("no_such_day", last=last_day(game))
    contents = _contents.get(game) or _contents.setdefault(game, _Contents(game))
    await contents.catch_up(game)
    counts, words, found = final_counts(game), narrator.words, []
    for phase in (phase for phase in contents.phases if day in (None, phase.day)):
        lines: list[Markup] = []
        for index in phase.indexes:
            event = game.log[index]
            if index in counts and not player:
                lines += [words("history.count")] if lines else []
                lines += count_lines(narrator, counts[index], index)
            if player is None or getattr(event, "player", None) == player:
                lines += _told(narrator, index, with_votes=bool(day or player), with_lines=bool(player))
            if index in contents.claims and isinstance(event, ev.Say) and not player:
                lines += map(words.phrase, contents.claims[index])
        if not player and phase is contents.phases[-1] and not game.end:
            lines.append(words("history.in_play"))
        if lines:
            found.append(Section(words.phrase(phase.title), lines))
    return found


def pages(
    narrator: Narrator, found: Sequence[Section], room: int, length: Callable[[str], int] = len
) -> list[Markup]:
    """Each has at most `room`, unless one line takes more. A section that goes on repeats its heading."""
    words = narrator.words
    filled: list[list[Markup]] = []
    used = room
    for section in found:
        heading = words("history.heading", phase=section.title)
        whole = sum(length(line) + 1 for line in (heading, *section.lines))
        if used + whole > room and (whole <= room or used > room // 2):
            used = room
        for place, line in enumerate(section.lines):
            added = [line] if place else [BLANK, heading, line]
            if used + sum(length(it) + 1 for it in added) > room:
                filled.append([])
                added, used = [heading, line], 0
            filled[-1] += added
            used += sum(length(it) + 1 for it in added)
    return [words.lines(*page) for page in filled] or [words("history.empty")]


def _told(narrator: Narrator, index: int, with_votes: bool, with_lines: bool) -> list[Markup]:
    event = narrator.game.log[index]
    if isinstance(event, ev.Say):
        pieces = textwrap.wrap(event.text, LONGEST_PIECE) if with_lines else []
        return [narrator.words("history.line", text=piece) for piece in pieces]
    is_told = isinstance(event, _NEWS | ev.Phase) or (with_votes and isinstance(event, ev.Vote))
    return [told] if is_told and (told := narrator.tell(index)) else []


def _new_claims(game: Game, player: str, before: SeatClaims, after: SeatClaims) -> Iterator[Phrase]:
    if after == SeatClaims():
        yield phrase("claim.withdrawn", player=names(player))
    if after.role and after.role != before.role:
        yield phrase("claim.role", player=names(player), role=game.role(after.role).title())
    for report in (report for report in after.reports if report not in before.reports):
        finding = tuple(game.narration.event(report.finding(player)))
        yield phrase("claim.report", player=names(player), finding=finding)
