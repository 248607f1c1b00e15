"""What one player sees, by DM or in a reply that only they can read."""

import io
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import discord
from discord import ui

from games.engine import events as ev
from games.engine.commands import Refused
from games.engine.views import can_see

from ...host.idle_monitor import open_warning
from ...host.table import Table
from ...presentation.narrator import Narrator
from ...presentation.words import BLANK, Markup, plain
from ...store.records import Holder
from ..components.controls import MAX_OPTIONS, Control, button, menu, seat_options
from .markdown import channel_link, countdown, words
from .public_screens import narrator
from .screen import MAX_DESCRIPTION, Screen, length

NOBODY = "nobody"
CARD_COLOUR = 0x99AAB5  # the same for every role: a colour shows from across the room
HINT_COLOUR = 0x3498DB


def news(table: Table, holder: Holder, index: int) -> Screen | None:
    """The DM, if any, that the event at `index` brings to `holder`."""
    game, player, until = table.dealt, holder.player, table.record.until(holder)
    event = game.log[index]
    if index == until:
        return Screen(words("dm.replaced", channel=channel_link(table)))
    if until is not None or index < holder.since or not can_see(player, event):
        return None
    mine = getattr(event, "player", None) == player
    match event:
        case ev.Role() if mine:
            return Screen(narrator(table).card(player), plain("card.heading"), CARD_COLOUR)
        case ev.Handover() if mine:
            return replace(card(table, player), file=None)
        case ev.Phase(phase="night") if event.t == game.began and game.phase == "night":
            return night_prompt(table, player)
        case ev.Reprompt() if game.phase == "night" and event.t >= game.began:
            prompt = night_prompt(table, player)
            return prompt and replace(prompt, text=words.lines(words("dm.choose_again"), Markup(prompt.text)))
        case ev.Say() | ev.Vote() if event.audience and not mine and player in game.alive:
            return Screen(narrator(table).tell(index) or "")
        case ev.DeadSay() | ev.Finding() | ev.Idle() if mine != isinstance(event, ev.DeadSay):
            return Screen(narrator(table).tell(index) or "")
        case ev.Out() if mine and event.by != "left" and not game.end:
            return Screen(words("dm.out", channel=channel_link(table)))
        case ev.End(reason="channel") if player not in game.departed:
            return Screen(words("dm.abandoned", channel=channel_link(table)))
    return None


def signature(table: Table) -> Markup:
    game = plain("game.numbered", game=plain(f"game.{table.record.kind}"), number=table.id)
    return words("dm.signature", game=game, channel=channel_link(table))


def card(table: Table, player: str, notice: Markup | None = None) -> Screen:
    """All that the DMs hold, for someone whose DMs fail. Private talk that does not fit comes as a file."""
    game, tell = table.dealt, narrator(table)
    warning = open_warning(game, player) if player in game.alive and not game.end else None
    text = words.lines(tell.card(player), None if warning is None else tell.tell(warning), notice)
    private = [
        index
        for index, event in enumerate(game.log)
        if event.audience and can_see(player, event)
        if isinstance(event, ev.DeadSay | ev.Say | ev.Blocked)
        or (isinstance(event, ev.Vote) and event.t >= game.began)
    ]
    shown: list[Markup | None] = []
    room = MAX_DESCRIPTION - length(text)
    for index in reversed(private):
        told = tell.tell(index)
        if (room := room - 1 - length(told or "")) < 0:
            break
        shown.insert(0, told)
    file = None
    if len(shown) < len(private):
        whole = plain.lines(*map(Narrator(game, table.record, plain).tell, private))
        file = discord.File(io.BytesIO(whole.encode()), "private.txt")
    if shown:
        text = words.lines(text, BLANK, words("card.night_log"), *shown)
    items = _night_controls(table, player) if game.phase == "night" else []
    if game.settings.wills and player in game.alive and not game.end:
        items.append(button("will", table))
    return Screen(text, plain("card.heading"), CARD_COLOUR, items=items, file=file)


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


def vote_menu(table: Table, player: str, among: Sequence[str] = ()) -> ui.Select[Any]:
    game = table.dealt
    options = [*seat_options(table, among or game.targets(player)), (NOBODY, plain("menu.nobody"))]
    return menu(
        Control.of("cast", table, game.ability(player) or ""), narrator(table).prompt(player), options
    )


def hint(table: Table, shown: ev.Hint) -> Screen:
    tell = narrator(table)
    return Screen(tell.hint(shown), plain("hint.title", phase=tell.phase()), HINT_COLOUR, tell.hint_caveat())


def guess(table: Table, player: str) -> Screen:
    others = seat_options(table, (other for other in table.record.players if other != player))
    picker = menu(Control.of("guessed", table), plain("menu.guess"), others, many=True)
    return Screen(words("menu.guess"), items=[picker, button("guessed", table, "none", label="none")])


def lies(table: Table, lines: Sequence[ev.Say], page: int) -> Screen:
    if not (shown := lines[page * MAX_OPTIONS : (page + 1) * MAX_OPTIONS]):
        raise Refused("no_lines")
    options = [(line.id, line.text) for line in shown]
    chosen = table.dealt.marks.get(shown[0].player, ())
    items: list[ui.Item[Any]] = [
        menu(Control.of("marked", table, page), plain("menu.lies"), options, many=True, chosen=chosen),
        button("marked", table, f"{page},none", label="none"),
    ]
    if shown[-1] != lines[-1]:
        items.append(button("lies", table, page + 1, label="more"))
    return Screen(words("menu.lies"), items=items)
