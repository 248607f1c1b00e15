"""What one player of a running game sees, by DM or in a reply that only they can read."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from discord import ui

from games.engine import events as ev
from games.engine.phases import Speech
from games.engine.phrases import names, phrase
from games.engine.views import can_see

from ...host.seats.idle_monitor import open_warning
from ...host.table import Table
from ...presentation import menus
from ...presentation.words import BLANK, Markup, Words
from ...refusals import Cause
from ...store.records import Holder
from ..components.controls import Control, button, menu
from .markdown import channel_link, countdown, narrator, numbered, words_for
from .screen import MAX_DESCRIPTION, Screen, last_that_fit, length, private_file

CARD_COLOUR = 0x99AAB5  # the same for every role: a colour shows from across the room
HINT_COLOUR = 0x3498DB
_DM_REFUSALS = {Cause.DMS_CLOSED: "reply.dms_closed", Cause.BOT_LIMITED: "reply.dms_limited"}


def news(table: Table, holder: Holder, index: int) -> Screen | None:
    """The DM, if any, that the event at `index` brings to `holder`."""
    game, player, event = table.dealt, holder.player, table.dealt.log[index]
    if not can_see(player, event) or index < holder.since:
        return None
    if (until := table.record.until(holder)) is not None:
        return about_table(table, "dm.replaced") if index == until else None
    mine, current = getattr(event, "player", None) == player, event.t >= game.began
    match event:
        case ev.Role() if mine:
            return _card(table, narrator(table).card(player))
        case ev.Handover() if mine:
            return replace(card(table, player), file=None)
        case ev.Phase(runoff=()) if current and event.phase == game.phase:
            return prompt(table, player)
        case ev.Reprompt() if current:
            return prompt(table, player, again=True)
        case ev.Out() if mine and event.by != "left" and not game.end:
            return about_table(
                table, "dm.out_watched" if game.settings.spectators or table.record.narrator else "dm.out"
            )
        case ev.End(reason="channel") if player not in game.departed:
            return about_table(table, "dm.abandoned")
        case ev.Say() | ev.Vote():
            is_news = bool(event.audience) and not mine and player in game.alive
        case ev.DeadSay() | ev.SpectatorSay() | ev.Spectate():
            is_news = not mine
        case ev.Finding() | ev.Idle():
            is_news = mine and event.t > 0  # what the deal tells is on the card
        case ev.Use():
            is_news = mine and event.left is not None
        case _:
            is_news = False
    return Screen(narrator(table).tell(index) or "") if is_news else None


def about_table(table: Table, key: str) -> Screen:
    game = phrase(f"game.{table.record.kind}")
    return Screen(words_for(table)(key, game=game, channel=channel_link(table)))


def without_dms(words: Words, cause: Cause, code: int) -> Markup:
    """Why Discord refused a DM, and how to play all the same."""
    return words.lines(
        words(_DM_REFUSALS.get(cause, "reply.dms_refused"), code=code), words("reply.without_dms")
    )


def signature(table: Table) -> Markup:
    return words_for(table)("dm.signature", game=numbered(table), channel=channel_link(table))


def card(table: Table, player: str, notice: Markup | None = None) -> Screen:
    """All that the DMs hold, for someone whose DMs fail. Private talk that does not fit comes as a file."""
    game, tell = table.dealt, narrator(table)
    words, playing = tell.words, player in game.alive and not game.end
    warning = open_warning(game, player) if playing else None
    text = words.lines(tell.card(player), None if warning is None else tell.tell(warning), notice)
    private = _private_talk(table, player)
    told = [it for it in map(tell.tell, private) if it]
    shown = last_that_fit(told, MAX_DESCRIPTION - length(text))
    if shown:
        text = words.lines(text, BLANK, words("card.night_log"), *shown)
    items = _action_menus(table, player)
    if _listeners(table, player):
        items.append(button("speak", table, label="whisper"))
    if game.settings.allows_wills and playing:
        items.append(button("will", table))
    screen = replace(_card(table, text), items=items)
    if len(shown) == len(told):
        return screen
    whole = words.unstyled.lines(*map(narrator(table, styled=False).tell, private))
    return replace(screen, file=private_file(whole))


def prompt(table: Table, player: str, again: bool = False) -> Screen | None:
    """For those who have something to do in secret in this phase."""
    game, listeners, items = table.dealt, _listeners(table, player), _action_menus(table, player)
    if not (listeners or items):
        return None
    tell = narrator(table)
    words, actions = tell.words, menus.secret_actions(game, player)
    tasks = [game.narration.prompts(action)[0] for action in actions]
    task = words("menu.action") if tasks[1:] else words.join(tasks)
    asked = words(
        "dm.prompt", phase=tell.phase(), task=task, when=countdown(table.epoch + (game.deadline or 0))
    )
    text = words.lines(
        words("dm.choose_again") if again else None,
        Markup(asked.replace("  ", " ")),  # there may be no task
        words("dm.team", players=names(*listeners)) if listeners else None,
    )
    return Screen(text, items=items)


def needs_time_to_arrive(table: Table, event: ev.AnyEvent) -> bool:
    """Whether a phase waits for the DMs that `event` brings. By day, a wait would show that one went."""
    is_secret_phase = isinstance(event, ev.Phase) and table.dealt.phases[event.phase].speech is Speech.TEAMS
    return is_secret_phase or isinstance(event, ev.Role)


def question_menu(
    table: Table, action: str, question: menus.Question, answers: Sequence[str]
) -> ui.Select[Any]:
    """Its id keeps the `answers` so far."""
    return menu(Control.of(action, table, ",".join(answers)), question.prompt, question.options)


def hint(table: Table, shown: ev.Hint) -> Screen:
    plain = narrator(table, styled=False)
    title = plain.words("hint.title", phase=plain.phase())
    return Screen(narrator(table).hint(shown), title, HINT_COLOUR, plain.hint_caveat())


def _card(table: Table, text: str) -> Screen:
    return Screen(text, words_for(table).unstyled("card.heading"), CARD_COLOUR)


def _listeners(table: Table, player: str) -> list[str]:
    """Who would read a whisper by `player` now."""
    return [other for other in table.dealt.audience(player) or () if other != player]


def _action_menus(table: Table, player: str) -> list[ui.Item[Any]]:
    return [
        question_menu(
            table, "cast", menus.first_question(narrator(table, styled=False), action), [action.ability]
        )
        for action in menus.secret_actions(table.dealt, player)
    ]


def _private_talk(table: Table, player: str) -> list[int]:
    """The indexes of the whispers that `player` may see, and of this phase's secret choices."""
    game = table.dealt
    return [
        index
        for index, event in enumerate(game.log)
        if event.audience and can_see(player, event)
        if isinstance(event, ev.DeadSay | ev.SpectatorSay | ev.Spectate | ev.Say | ev.Blocked)
        or (isinstance(event, ev.Vote) and event.t >= game.began and event.player != player)
        or (isinstance(event, ev.Use) and not event.targets)
    ]
