"""What one player sees, by DM or in a reply that only they can read."""

from typing import Any

from discord import ui

from games import events as ev
from games.commands import Refused
from games.views import can_see

from ..host.table import Table
from ..store.records import Holder
from ..words import BLANK, plain
from .controls import MAX_OPTIONS, Control, button, menu, seat_options
from .markdown import channel_link, countdown, words
from .public_screens import narrator
from .screen import Screen

NOBODY = "nobody"
CARD_COLOUR = 0x99AAB5  # the same for every role: a colour shows from across the room
HINT_COLOUR = 0x3498DB
WHISPERS_SHOWN = 8


def news(table: Table, holder: Holder, index: int) -> Screen | None:
    """The DM, if any, that the event at `index` brings to `holder`."""
    game, player, until = table.dealt, holder.player, table.sheet.until(holder)
    event = game.log[index]
    if index == until:
        return Screen(words("dm.replaced", channel=channel_link(table)))
    if until is not None or index < holder.since or not can_see(player, event):
        return None
    mine = getattr(event, "player", None) == player
    match event:
        case ev.Role() if mine:
            return dealt_card(table, player)
        case ev.Handover() if mine:
            return card(table, player)
        case ev.Phase(phase="night") if event.t == game.began and game.phase == "night":
            return night_prompt(table, player)
        case ev.Say() | ev.Vote() if event.audience and not mine and player in game.alive:
            return Screen(narrator(table).tell(index) or "")
        case ev.Ghost() | ev.Finding() | ev.Idle() if mine != isinstance(event, ev.Ghost):
            return Screen(narrator(table).tell(index) or "")
        case ev.Out() if mine and event.by != "left" and not game.end:
            return Screen(words("dm.out", channel=channel_link(table)))
        case ev.End(reason="channel"):
            return Screen(words("dm.abandoned", channel=channel_link(table)))
    return None


def dealt_card(table: Table, player: str) -> Screen:
    text = words.lines(narrator(table).card(player), BLANK, words("dm.table", channel=channel_link(table)))
    return Screen(text, plain("card.heading"), CARD_COLOUR)


def card(table: Table, player: str) -> Screen:
    """All that the DMs hold, for someone whose DMs fail."""
    game, tell = table.dealt, narrator(table)
    text, items = tell.card(player), []
    whispers = [
        tell.tell(index)
        for index, event in enumerate(game.log)
        if event.audience and can_see(player, event)
        if isinstance(event, ev.Ghost) or (isinstance(event, ev.Say | ev.Vote) and event.t >= game.began)
    ]
    if whispers:
        text = words.lines(text, BLANK, words("card.night_log"), *whispers[-WHISPERS_SHOWN:])
    if game.phase == "night":
        items = _night_controls(table, player)
    if game.settings.wills and player in game.alive and not game.end:
        items.append(button("will", table))
    return Screen(text, plain("card.heading"), CARD_COLOUR, items=items)


def night_prompt(table: Table, player: str) -> Screen | None:
    """For those who have something to do tonight."""
    game, tell = table.dealt, narrator(table)
    team = [other for other in game.team(player) if other != player] if game.may_speak(player) else []
    acts = bool(game.targets(player))
    if not (team or acts):
        return None
    task, ends = tell.prompt(player) if acts else BLANK, countdown(table.epoch + (game.deadline or 0))
    text = words.lines(
        words("dm.night", phase=tell.phase(), task=task, when=ends),
        words("dm.night_team", players=tell.names(team)) if team else None,
    )
    return Screen(text, items=[vote_menu(table, player)] if acts else [])


def _night_controls(table: Table, player: str) -> list[ui.Item[Any]]:
    game = table.dealt
    items: list[ui.Item[Any]] = [vote_menu(table, player)] if game.targets(player) else []
    if game.may_speak(player) and len(game.team(player)) > 1:
        items.append(button("speak", table, label="whisper"))
    return items


def vote_menu(table: Table, player: str) -> ui.Select[Any]:
    options = [*seat_options(table, table.dealt.targets(player)), (NOBODY, plain("menu.nobody"))]
    return menu(Control.of("cast", table), narrator(table).prompt(player), options)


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
    chosen = table.dealt.marks.get(player, ())
    items: list[ui.Item[Any]] = [
        menu(Control.of("marked", table, page), plain("menu.lies"), options, many=True, chosen=chosen),
        button("marked", table, f"{page},none", label="none"),
    ]
    if shown[-1] != lines[-1]:
        items.append(button("lies", table, page + 1, label="more"))
    return Screen(words("menu.lies"), items=items)
