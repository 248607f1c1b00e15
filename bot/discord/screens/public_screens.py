"""What the whole channel sees."""

from collections import defaultdict
from typing import Any

from discord import ui

from detectors.speech import grammar
from games.engine import events as ev
from games.mafia import setups

from ...host import seating
from ...host.lie_report import LieReport
from ...host.table import Table
from ...presentation import durations
from ...presentation.narrator import Narrator
from ...presentation.words import BLANK, Markup, plain
from ..components.controls import Control, button, menu
from .markdown import countdown, words
from .screen import Screen

COLOURS = {
    "lobby": 0x5865F2,
    "night": 0x4A4E9E,
    "day": 0xF1C40F,
    "talk": 0x1ABC9C,
    "vote": 0xE67E22,
    "end": 0x2ECC71,
}


def narrator(table: Table) -> Narrator:
    return Narrator(table.dealt, table.record, words)


def status(table: Table) -> Screen:
    if table.game is None:
        return Screen(words("lobby.closed", kind=table.record.kind)) if table.record.closed else lobby(table)
    return ending(table, table.game.end) if table.game.end else live(table)


def standing(table: Table) -> object:
    """All that `status` depends on, to tell cheaply that a line or a secret has changed nothing."""
    record, game = table.record, table.game
    if game is None:
        names = () if record.settings.masked else record.players  # joining a masked table shows nowhere
        return record.closed, record.settings, names
    host = None if record.settings.masked else (table.host and table.host.player, len(record.holders))
    votes = [vote for vote in game.public_votes().items() if vote[1] or game.settings.abstain]
    return game.phase_number, table.epoch + (game.deadline or 0), game.paused_with, [*game.alive], votes, host


def lobby(table: Table) -> Screen:
    record, settings, rules = table.record, table.record.settings, table.rules
    lines = [words(f"pitch.{record.kind}"), BLANK, words("lobby.steps"), BLANK]
    if settings.masked:
        lines += [words("lobby.masked"), *([words("lobby.agents_hidden")] if settings.agents else [])]
    else:
        names = (words("lobby.host", player=m.name) if m.is_host else m.name for m in record.members)
        lines.append(
            words("lobby.players", count=len(record.members), most=rules.sizes[-1], players=words.join(names))
        )
        if agents := seating.table_size(record) - len(record.members):
            lines.append(words("lobby.agents_open", count=agents))
    buttons = [
        button(action, table)
        for action in ("begin", "leave", "hints", "settings")
        if action != "hints" or settings.hints
    ]
    return Screen(
        words.lines(*lines, BLANK, rules_in_force(table)),
        title=plain("lobby.title", game=plain(f"game.{record.kind}")),
        colour=COLOURS["lobby"],
        footer=plain("lobby.footer"),
        items=[button("join", table, main=True), *buttons],
    )


def rules_in_force(table: Table) -> Markup:
    """The phase lengths, and whatever differs from the usual game."""
    settings, rules = table.record.settings, table.rules
    lines = [
        words(
            "lobby.lengths", lengths=durations.listed(rules.default_seconds | settings.seconds).capitalize()
        )
    ]
    least = setups.smallest_table(settings.setup)
    if settings.setup != setups.CLASSIC:
        named = settings.setup in setups.NAMES
        lines.append(
            words("lobby.setup", setup=words(f"setup.{settings.setup}") if named else settings.setup)
        )
    if not settings.agents:
        lines.append(words("lobby.least", least=least))
    elif settings.agent_preset == seating.HONEST_PRESET:
        lines.append(words("lobby.agents_honest"))
    switches = ("informer", "majority", "abstain", "hide_roles", "wills")
    unusual = [switch for switch in switches if getattr(settings, switch)]
    unusual += [f"tie_{settings.tie}"] * (settings.tie != "random") + ["no_hints"] * (not settings.hints)
    unusual += [f"opening_{settings.opening}"] if settings.opening else []
    return words.lines(*lines, *(words("lobby.rule", rule=words(f"setting.{rule}")) for rule in unusual))


def live(table: Table) -> Screen:
    game, tell, masked = table.dealt, narrator(table), table.record.settings.masked
    talking = game.phase == game.talk_phase
    voters = defaultdict(list)
    for voter, target in game.public_votes().items():
        voters[target].append(voter)
    seats = [
        words(
            "live.votes",
            player=tell.name(player),
            count=len(voters[player]),
            voters=words.join(voters[player]),
        )
        for player in sorted(game.alive, key=lambda player: -len(voters[player]))
        if voters[player]
    ]
    if game.settings.abstain and (abstainers := voters[None]):
        seats.append(
            words(
                "live.votes",
                player=words("event.nobody"),
                count=len(abstainers),
                voters=words.join(abstainers),
            )
        )
    gone = [
        words("live.was", player=tell.name(out.player), role=out.role) if out.role else tell.name(out.player)
        for out in game.outs
    ]
    how = words("live.speak_masked" if masked else "live.speak_open") if talking else None
    text = words.lines(
        tell.task(),
        words("live.night") if game.phase == "night" else how,
        words(
            "live.ends" if game.paused_with is None else "task.paused",
            when=countdown(table.epoch + (game.deadline or 0)),
        ),
        BLANK,
        *([*seats, BLANK] if seats else []),
        words("live.alive", count=len(game.alive), players=tell.names(game.alive)),
        words("live.out", players=words.join(gone)) if gone else None,
    )
    footer = plain("live.footer", game=table.id, deceivers=tell.deceivers())
    if table.host and not masked:
        footer = plain("live.host", footer=footer, player=table.host.name)
    return Screen(text, tell.phase(), COLOURS[game.phase], footer, _live_controls(table))


def _live_controls(table: Table) -> list[ui.Item[Any]]:
    game = table.dealt
    talking = game.phase == game.talk_phase
    items: list[ui.Item[Any]] = []
    if game.phase in ("day", "vote"):
        items.append(button("vote", table, main=True))
    if talking and table.record.settings.masked:
        items.append(button("speak", table, main=True))
    items.append(button("role", table, main=game.phase == "night"))
    if game.phase != "night" and game.settings.hints:
        items.append(button("hint", table))
    if table.solo:
        out = table.record.people[0].player not in game.alive
        items.append(button("skip", table, label="skip_end" if out else "skip"))
    if game.phase == "talk":
        topics = [(number, topic.label) for number, topic in enumerate(grammar.menu(game.name))]
        items.append(menu(Control.of("topic", table), plain("menu.topic"), topics))
    return items


def ending(table: Table, end: ev.End) -> Screen:
    """Where there is a guess, the masks stay on until `reveal`."""
    text = narrator(table).ending(end)
    if end.guess_until is None:
        items = _afterwards(table)
        if table.record.settings.masked:
            text = words.lines(text, BLANK, narrator(table).reveal())
    elif table.solo:
        items = []
    else:
        text = words.lines(
            text,
            BLANK,
            words("end.guess", when=countdown(table.epoch + (table.dealt.deadline or end.guess_until))),
        )
        items = [button("guess", table, main=True)]
    return Screen(text, plain(f"end.{end.winner}"), COLOURS["end"], plain("end.footer", game=table.id), items)


def reveal(table: Table) -> Screen:
    footer = plain("end.footer", game=table.id)
    return Screen(narrator(table).reveal(), plain("end.reveal"), COLOURS["end"], footer, _afterwards(table))


def _afterwards(table: Table) -> list[ui.Item[Any]]:
    return [
        button("again", table, main=True),
        button("lies", table),
        button("recap", table),
        button("export", table),
    ]


def recap(table: Table, found: LieReport) -> Screen:
    lines: list[Markup] = [words("recap.none")]
    if found.markers:
        flagged = found.flagged or set()
        caught, false_alarms = len(flagged.intersection(found.lies)), len(flagged.intersection(found.truths))
        score = words("recap.score", caught=caught, false_alarms=false_alarms, truths=len(found.truths))
        lines = [
            words("recap.marked", markers=found.markers, lies=len(found.lies)),
            words("recap.unavailable") if found.flagged is None else score,
            BLANK,
            *(
                words(
                    "recap.caught" if lie in flagged else "recap.missed",
                    player=lie.player,
                    text=lie.text[:200],
                )
                for lie in found.lies
            ),
        ]
    return Screen(words.lines(*lines), plain("recap.title", game=table.id), COLOURS["end"])
