"""The live message of a table that has not begun."""

from games.engine.phrases import phrase

from ...host.seats import seating
from ...host.table import Table
from ...presentation import durations
from ...presentation.words import BLANK, Markup
from ..components.controls import button
from .markdown import words_for
from .screen import BRAND_COLOUR, Screen


def status(table: Table) -> Screen:
    return (
        Screen(words_for(table)("lobby.closed", kind=table.record.kind))
        if table.record.closed
        else lobby(table)
    )


def lobby(table: Table) -> Screen:
    record, settings, words = table.record, table.record.settings, words_for(table)
    lines = [words(f"pitch.{record.kind}"), BLANK, words("lobby.steps"), BLANK]
    if settings.masked:
        lines += [words("lobby.masked"), *([words("lobby.agents_hidden")] if settings.agents else [])]
    else:
        people = tuple(
            words("lobby.host", player=it.name) if it.is_host else it.name for it in record.members
        )
        lines.append(words("lobby.players", count=len(people), most=table.rules.sizes[-1], players=people))
        if agents := seating.table_size(record) - len(people):
            lines.append(words("lobby.agents_open", count=agents))
    actions = ["begin", "leave", *(["hints"] if settings.hints else []), "settings"]
    return Screen(
        words.lines(*lines, BLANK, rules_in_force(table)),
        title=words.unstyled("lobby.title", game=phrase(f"game.{record.kind}")),
        colour=BRAND_COLOUR,
        footer=words.unstyled("lobby.footer"),
        items=[button("join", table, main=True), *(button(action, table) for action in actions)],
    )


def rules_in_force(table: Table) -> Markup:
    """The phase lengths, and whatever differs from the usual game."""
    settings, rules, words = table.record.settings, table.rules, words_for(table)
    lengths = words.text(durations.listed(rules.phase_seconds(settings)))
    lines = [words("lobby.lengths", lengths=Markup(lengths[:1].upper() + lengths[1:]))]
    if rules.custom_setups and (setup := settings.setup_name) != rules.setups[0]:
        lines.append(words("lobby.setup", setup=phrase(f"setup.{setup}") if setup in rules.setups else setup))
    if not settings.agents:
        lines.append(words("lobby.least", least=rules.smallest_table(settings)))
    elif settings.agent_preset == seating.HONEST_PRESET:
        lines.append(words("lobby.agents_honest"))
    unusual = [*rules.unusual_rules(settings), *([] if settings.hints else [phrase("setting.no_hints")])]
    return words.lines(*lines, *(words("lobby.rule", rule=rule) for rule in unusual))
