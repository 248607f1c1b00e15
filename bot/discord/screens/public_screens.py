"""The live message, which the whole channel sees: the lobby, and then each phase."""

from collections import defaultdict
from typing import Any

from discord import ui

from games.engine.actions import VOTE
from games.engine.phases import PhaseSpec, Speech
from games.engine.phrases import names

from ...host.table import Table
from ...presentation import menus
from ...presentation.words import BLANK, Markup
from ..components.controls import button
from .ending_screens import ending
from .lobby import lobby_screens
from .markdown import countdown, narrator
from .private_screens import question_menu
from .screen import Screen


def status(table: Table) -> Screen:
    if table.game:
        return ending(table, table.game.end) if table.game.end else live(table)
    return lobby_screens.status(table)


def live(table: Table) -> Screen:
    game, tell, masked = table.dealt, narrator(table), table.record.settings.masked
    words, plain, spec = tell.words, tell.words.unstyled, game.phase_spec
    tally = _tally(table)
    gone = tuple(
        words("live.was", player=names(out.player), role=tell.role(out.role))
        if out.role
        else tell.name(out.player)
        for out in game.outs
    )
    how = {Speech.EVERYONE: "live.speak_masked" if masked else "live.speak_open", Speech.TEAMS: "live.night"}
    ends = countdown(table.epoch + (game.deadline or 0))
    text = words.lines(
        tell.task(),
        words(how[spec.speech]) if spec.speech in how else None,
        words("live.ends" if game.paused_with is None else "task.paused", when=ends),
        BLANK,
        *([*tally, BLANK] if tally else []),
        words("live.alive", count=len(game.alive), players=names(*game.alive)),
        words("live.out", players=gone) if gone else None,
    )
    footer = plain("live.footer", game=table.id, deceivers=game.narration.deceivers())
    if table.host and not masked:
        footer = plain("live.host", footer=footer, player=table.host.name)
    return Screen(text, plain.phrase(game.narration.phase()), _colour(spec), footer, _live_controls(table))


def _tally(table: Table) -> list[Markup]:
    game, words = table.dealt, narrator(table).words
    voters = defaultdict(list)
    for voter, target in game.public_votes().items():
        voters[target].append(voter)
    targets: list[str | None] = [*sorted(game.alive, key=lambda player: -len(voters[player]))]
    if game.settings.counts_abstentions:
        targets.append(None)
    return [
        words("live.votes", player=names(*filter(None, [target])), count=len(behind), voters=tuple(behind))
        for target in targets
        if (behind := voters[target])
    ]


def _colour(spec: PhaseSpec) -> int:
    if spec.speech is Speech.EVERYONE:
        return 0xF1C40F if spec.vote_command else 0x1ABC9C  # yellow, teal
    return 0x4A4E9E if spec.speech is Speech.TEAMS else 0xE67E22  # indigo, orange


def _live_controls(table: Table) -> list[ui.Item[Any]]:
    game, spec = table.dealt, table.dealt.phase_spec
    items: list[ui.Item[Any]] = []
    if spec.vote_command:
        items.append(question_menu(table, "cast", menus.shared_vote(narrator(table, styled=False)), [VOTE]))
    if spec.speech is Speech.EVERYONE and table.record.settings.masked:
        items.append(button("speak", table, main=True))
    items.append(button("role", table, main=spec.speech is Speech.TEAMS))
    if spec.hints and game.settings.hints:
        items.append(button("hint", table))
    if table.solo:
        out = table.record.people[0].player not in game.alive
        items.append(button("skip", table, label="skip_end" if out else "skip"))
    elif not game.ends_early:
        items.append(button("ready", table))
    if table.record.is_slow:
        items.append(button("alerts", table))
    if spec.sentences:
        items.append(question_menu(table, "topic", menus.topics(narrator(table, styled=False)), ()))
    return items
