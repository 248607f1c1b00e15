"""A game's ending, and what its buttons show."""

from collections.abc import Sequence
from typing import Any

from discord import ui

from games.engine import events as ev
from games.engine.commands import Refused

from ...host.table import Table
from ...presentation import menus
from ...presentation.lie_report import LieReport
from ...presentation.lies import tell_lies
from ...presentation.words import BLANK
from ..components.controls import MAX_OPTIONS, Control, button, menu
from .markdown import countdown, narrator, words_for
from .screen import Screen

END_COLOUR = 0x2ECC71


def ending(table: Table, end: ev.End) -> Screen:
    """Where there is a guess, the masks stay on until `reveal`."""
    tell, words = narrator(table), words_for(table)
    text = tell.ending(end)
    if end.guess_until is None:
        items = _afterwards(table)
        if table.record.settings.masked:
            text = words.lines(text, BLANK, tell.reveal())
    elif table.solo:
        items = []
    else:
        until = countdown(table.epoch + (table.dealt.deadline or end.guess_until))
        text = words.lines(text, BLANK, words("end.guess", when=until))
        items = [button("guess", table, main=True)]
    return _closing(table, f"end.{end.winner}", text, items)


def reveal(table: Table) -> Screen:
    return _closing(table, "end.reveal", narrator(table).reveal(), _afterwards(table))


def guess(table: Table, player: str) -> Screen:
    words = words_for(table)
    others = menus.players(narrator(table, styled=False), (it for it in table.record.players if it != player))
    picker = menu(Control.of("guessed", table), words.unstyled("menu.guess"), others, many=True)
    return Screen(words("menu.guess"), items=[picker, button("guessed", table, "none", label="none")])


def own_lines(table: Table, lines: Sequence[ev.Say], page: int) -> Screen:
    """For their writer to mark the lies among them."""
    if not (shown := lines[page * MAX_OPTIONS : (page + 1) * MAX_OPTIONS]):
        raise Refused("no_lines")
    words, options = words_for(table), [(line.id, line.text) for line in shown]
    chosen = table.dealt.marks.get(shown[0].player, ())
    items: list[ui.Item[Any]] = [
        menu(
            Control.of("marked", table, page), words.unstyled("menu.lies"), options, many=True, chosen=chosen
        ),
        button("marked", table, f"{page},none", label="none"),
    ]
    if shown[-1] != lines[-1]:
        items.append(button("lies", table, page + 1, label="more"))
    return Screen(words("menu.lies"), items=items)


def lies(table: Table, found: LieReport) -> Screen:
    title = words_for(table).unstyled("recap.title", game=table.id)
    return Screen(tell_lies(narrator(table), found), title, END_COLOUR)


def _closing(table: Table, title: str, text: str, items: Sequence[ui.Item[Any]]) -> Screen:
    plain = words_for(table).unstyled
    return Screen(text, plain(title), END_COLOUR, plain("end.footer", game=table.id), items)


def _afterwards(table: Table) -> list[ui.Item[Any]]:
    return [button("again", table, main=True), *(button(it, table) for it in ("lies", "recap", "export"))]
