"""What one player sees, by DM or in a reply that only they can read."""

from typing import Any

from discord import ui

from games import events as ev
from games.commands import Refused
from games.views import can_see

from ..host.recap import marked_lies
from ..host.table import Table
from ..words import BLANK, plain
from .controls import MAX_OPTIONS, Control, button, menu, seat_options
from .markdown import channel_link, countdown, words
from .public_screens import narrator
from .screen import Screen

NOBODY = "nobody"
CARD_COLOUR = 0x99AAB5  # the same for every role: a colour shows from across the room
HINT_COLOUR = 0x3498DB
WHISPERS_SHOWN = 8


def dealt_card(table: Table, player: str) -> Screen:
    text = words.lines(narrator(table).card(player), BLANK, words("dm.table", channel=channel_link(table)))
    return Screen(text, plain(f"game.{table.sheet.kind}"), CARD_COLOUR)


def card(table: Table, player: str) -> Screen:
    """All that the DMs hold, for someone whose DMs fail."""
    game, tell = table.dealt, narrator(table)
    text, items = tell.card(player), []
    if game.phase == "night" and game.targets(player):
        tonight = [
            tell.tell(index)
            for index, event in enumerate(game.log)
            if isinstance(event, ev.Say | ev.Vote) and event.t >= game.began and event.audience
            if can_see(player, event)
        ]
        if tonight:
            text = words.lines(text, BLANK, words("card.night_log"), *tonight[-WHISPERS_SHOWN:])
        items = _night_controls(table, player)
    return Screen(text, plain(f"game.{table.sheet.kind}"), CARD_COLOUR, items=items)


def night_prompt(table: Table, player: str) -> Screen:
    game, tell = table.dealt, narrator(table)
    team = [other for other in game.living_deceivers() if other != player]
    text = words.lines(
        words("dm.night", phase=tell.phase(), when=countdown(table.epoch + (game.deadline or 0))),
        words("dm.night_team", players=tell.names(team)) if team else None,
    )
    return Screen(text, items=[vote_menu(table, player)])


def _night_controls(table: Table, player: str) -> list[ui.Item[Any]]:
    whisper = [button("speak", table, label="whisper")] if len(table.dealt.living_deceivers()) > 1 else []
    return [vote_menu(table, player), *whisper]


def vote_menu(table: Table, player: str) -> ui.Select[Any]:
    game = table.dealt
    options = [*seat_options(table, game.targets(player)), (NOBODY, plain("menu.nobody"))]
    return menu(
        Control.of("cast", table), plain("menu.victim" if game.phase == "night" else "menu.vote"), options
    )


def hint(table: Table, shown: ev.Hint) -> Screen:
    tell = narrator(table)
    return Screen(tell.hint(shown), plain("hint.title", phase=tell.phase()), HINT_COLOUR, tell.hint_caveat())


def guess(table: Table, player: str) -> Screen:
    others = seat_options(table, (other for other in table.sheet.players if other != player))
    picker = menu(Control.of("guessed", table), plain("menu.guess"), others, many=True)
    return Screen(words("menu.guess"), items=[picker, button("guessed", table, "none", label="none")])


def lies(table: Table, player: str, page: int) -> Screen:
    lines = [line for line in table.dealt.lines if line.player == player]
    if not (shown := lines[page * MAX_OPTIONS : (page + 1) * MAX_OPTIONS]):
        raise Refused("no_lines")
    options = [(line.id, line.text) for line in shown]
    chosen = marked_lies(table).get(player, ())
    items: list[ui.Item[Any]] = [
        menu(Control.of("marked", table, page), plain("menu.lies"), options, many=True, chosen=chosen),
        button("marked", table, f"{page},none", label="none"),
    ]
    if shown[-1] != lines[-1]:
        items.append(button("lies", table, page + 1, label="more"))
    return Screen(words("menu.lies"), items=items)
