"""What a narrator and spectators see, and what the lobby says of them."""

from typing import Any

from discord import ui

from games.engine import events as ev
from games.engine.phrases import names

from ...host.seats.watching import first_seen_key
from ...host.table import Table
from ...presentation.narrator import Narrator
from ...presentation.words import BLANK, Markup
from ...store.records import Onlooker, Part
from ..components.controls import button
from .markdown import narrator, words_for
from .screen import MAX_DESCRIPTION, Screen, last_that_fit, length, private_file

WATCHER_COLOUR = 0x9B59B6
_AMONG_THE_DEAD = ev.DeadSay | ev.SpectatorSay | ev.Spectate


def who_sees_what(table: Table) -> list[Markup]:
    record, words = table.record, words_for(table)
    lines = [words("watch.lobby_narrator", name=record.narrator.name)] if record.narrator else []
    if not record.settings.spectators:
        return lines
    spectators = tuple(it.name for it in record.watchers if it.part is Part.SPECTATOR)
    return [*lines, words("watch.lobby_spectators", names=spectators, count=len(spectators))]


def buttons(table: Table) -> list[ui.Item[Any]]:
    """For the lobby."""
    record = table.record
    offered = {"watch": record.settings.spectators, "narrate": record.narrator is None}
    return [button(action, table) for action, is_offered in offered.items() if is_offered]


def news(table: Table, watcher: Onlooker, index: int, tell: Narrator) -> Markup | None:
    """What the event at `index` tells `watcher` in private, if anything."""
    event, words = table.dealt.log[index], tell.words
    if index < table.bookmarks.get(first_seen_key(watcher), 0):
        return None
    if isinstance(event, _AMONG_THE_DEAD):
        is_own = getattr(event, "watcher", None) == watcher.number
        return None if is_own else tell.tell(index)
    match event:
        case ev.Phase():
            first = watcher.part is Part.NARRATOR and not event.t
            return words.lines(
                *(_roles(tell) if first else ()), words("watch.phase", phase=tell.phase(index))
            )
        case ev.Out():
            return tell.tell(index)
        case ev.End():
            return words(f"end.{event.winner}")
    if watcher.part is not Part.NARRATOR or event.audience is None:
        return None
    match event:
        case ev.Finding() if told := tell.tell(index):
            return words("event.found", player=event.player, text=told)
        case ev.Use() if event.targets:
            action = words(f"action.{event.ability}")
            return words(
                "watch.used", player=names(event.player), action=action, targets=names(*event.targets)
            )
        case ev.Say() | ev.Vote():
            return tell.tell(index)
    return None


def sheet(table: Table, watcher: Onlooker) -> Screen:
    """All that their DMs hold, for someone whose DMs fail. What does not fit comes as a file."""
    tell = narrator(table)
    words, narrates = tell.words, watcher.part is Part.NARRATOR
    heading = words.lines(words(f"watch.you_{watcher.part}"), *([BLANK, *_roles(tell)] if narrates else []))
    indexes = range(len(table.dealt.log))
    told = [
        it for index in indexes if not _is_deal(table, index) and (it := news(table, watcher, index, tell))
    ]
    shown, file = last_that_fit(told, MAX_DESCRIPTION - length(heading) - 1), None
    if len(shown) < len(told):
        plain = narrator(table, styled=False)
        whole = plain.words.lines(*(news(table, watcher, index, plain) for index in indexes))
        file = private_file(whole)
    return Screen(
        words.lines(heading, *([BLANK, *shown] if shown else [])),
        words.unstyled(f"watch.title_{watcher.part}"),
        WATCHER_COLOUR,
        items=[write_button(table, watcher)],
        file=file,
    )


def write_button(table: Table, watcher: Onlooker) -> ui.Button[Any]:
    return button("write", table, label=f"write_{watcher.part}")


def ways_in(table: Table) -> Screen:
    """For someone with no part in a running game who asks for their role."""
    offered = {
        "watch": table.record.settings.spectators,
        "join": table.rules.takes_substitutes and not table.solo,
    }
    items = [
        button(action, table, label=f"late_{action}") for action, is_offered in offered.items() if is_offered
    ]
    return Screen(words_for(table)("refused.not_playing"), items=items)


def _roles(tell: Narrator) -> list[Markup]:
    game, words = tell.game, tell.words
    informers = [it.player for it in game.log if isinstance(it, ev.Informer)]
    return [
        *(
            words(
                "watch.role",
                mark="▫️" if it in game.alive else "💀",
                player=names(it),
                role=game.role_of(it).title(),
            )
            for it in sorted(game.players, key=lambda player: not game.role_of(player).deceives)
        ),
        *(words("watch.informer", player=names(it)) for it in informers),
    ]


def _is_deal(table: Table, index: int) -> bool:
    event = table.dealt.log[index]
    return isinstance(event, ev.Phase) and not event.t
