"""The two pages of a lobby's Settings: the rules of the game, and who plays it and when."""

from collections.abc import Iterable
from typing import Any, get_args

from discord import ui

from games.engine.settings import Skill

from ....host.lobbies import attendance, waiting_list
from ....host.table import Table
from ....presentation.words import BLANK, Markup
from ... import house_rules
from ...components.controls import MAX_OPTIONS, Control, button, menu
from ..markdown import words_for
from ..screen import BRAND_COLOUR, Screen
from . import lobby_screens

TABLE_SWITCHES = ("agents", "hints", "spectators")


def switches(table: Table) -> tuple[str, ...]:
    return (*TABLE_SWITCHES, *table.rules.lobby_switches)


def table_choices(table: Table) -> dict[str, list[tuple[object, str]]]:
    """The values and labels of each setting that is on the second page."""
    plain, sizes = words_for(table).unstyled, table.rules.sizes
    limits = [(size, plain("setting.limit", most=size)) for size in sizes[:-1]]
    choices: dict[str, list[tuple[object, str]]] = {
        "limit": [(None, plain("setting.limit", most=sizes[-1])), *reversed(limits)],
        "skill": [(skill, plain(f"setting.skill_{skill}")) for skill in reversed(get_args(Skill))],
    }
    if themes := house_rules.themes_of(table.record.kind):
        named = ((it, plain(f"theme.{it}".lower())) for it in (None, *themes))
        choices["theme"] = [(theme, plain("setting.theme", theme=name)) for theme, name in named]
    return choices


def rules_page(table: Table, saved: Iterable[str], note: Markup | None = None) -> Screen:
    """`saved` are the names of the server's setups."""
    rules, settings, plain = table.rules, table.record.settings, words_for(table).unstyled
    items: list[ui.Item[Any]] = []
    setups = [(name, plain(f"setup.{name}")) for name in rules.setups if rules.custom_setups]
    if setups := [*setups, *((name, plain("menu.saved", name=name)) for name in saved)]:
        prompt = plain("menu.setup" if rules.custom_setups else "menu.saved_setups")
        items.append(
            menu(
                Control.of("set", table, "setup"), prompt, setups[:MAX_OPTIONS], chosen=[settings.setup_name]
            )
        )
    for field, values in rules.lobby_choices.items():
        items.append(_menu(table, field, [(it, plain(f"setting.{field}_{it}".lower())) for it in values]))
    labelled = [(switch, plain(f"setting.{switch}")) for switch in switches(table)]
    switched_on = [switch for switch in switches(table) if getattr(settings, switch)]
    items.append(
        menu(Control.of("switch", table), plain("menu.switches"), labelled, many=True, chosen=switched_on)
    )
    actions = ["timers", *(["custom"] if rules.custom_setups else []), "balance", "save_as", "table_page"]
    return _page(table, note, [*items, *(button(action, table) for action in actions)])


def table_page(table: Table, note: Markup | None = None) -> Screen:
    menus = [_menu(table, field, options) for field, options in table_choices(table).items()]
    buttons = [
        button("settings", table, label="rules_page"),
        button("start_time", table),
        *([button("readmit", table)] if waiting_list.removed(table.record) else []),
    ]
    return _page(table, note, [*menus, *_removal_menu(table), *buttons])


def _removal_menu(table: Table) -> list[ui.Item[Any]]:
    """At a masked table it offers the whole server, since who has joined is a secret."""
    record, control = table.record, Control.of("remove", table)
    prompt, host = words_for(table).unstyled("menu.remove"), table.host.user if table.host else None
    everyone = attendance.everyone(record)
    if record.settings.masked or len(everyone) > MAX_OPTIONS:
        return [ui.UserSelect(custom_id=str(control), placeholder=prompt)]
    return [menu(control, prompt, everyone.items())] if everyone.keys() - {host} else []


def _menu(table: Table, field: str, options: Iterable[tuple[object, str]]) -> ui.Item[Any]:
    prompt = words_for(table).unstyled(f"menu.settings_{field}")
    return menu(
        Control.of("set", table, field), prompt, options, chosen=[getattr(table.record.settings, field)]
    )


def _page(table: Table, note: Markup | None, items: list[ui.Item[Any]]) -> Screen:
    words, record = words_for(table), table.record
    text = words.lines(
        *([note, BLANK] if note else []), lobby_screens.rules_in_force(record.kind, record.settings, words)
    )
    return Screen(text, words.unstyled("button.settings"), BRAND_COLOUR, items=items)
