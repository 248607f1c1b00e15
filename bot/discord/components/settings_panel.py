"""The lobby's Settings button: everything that the common path leaves out."""

from typing import Any

from discord import ui
from msgspec.structs import replace

from games.engine.phrases import phrase
from games.engine.settings import Settings

from ...host.table import Table
from ...presentation import durations
from .. import house_rules
from ..actions.moderation import require_host
from ..request import Answer
from ..screens import lobby_screens
from ..screens.markdown import words_for
from ..screens.screen import BRAND_COLOUR, Screen
from .controls import Control, Field, button, form, menu
from .handlers import Click, Handlers

TABLE_SWITCHES = ("agents", "hints")
handlers = Handlers()


def panel(table: Table) -> Screen:
    rules, settings, plain = table.rules, table.record.settings, words_for(table).unstyled
    items: list[ui.Item[Any]] = []
    buttons = [button("timers", table)]
    if rules.custom_setups:
        named = [(name, plain(f"setup.{name}")) for name in rules.setups]
        items.append(
            menu(Control.of("set", table, "setup"), plain("menu.setup"), named, chosen=[settings.setup_name])
        )
        buttons.append(button("custom", table))
    for field, values in rules.lobby_choices.items():
        options = [(value, plain(f"setting.{field}_{value}".lower())) for value in values]
        prompt, chosen = plain(f"menu.settings_{field}"), [getattr(settings, field)]
        items.append(menu(Control.of("set", table, field), prompt, options, chosen=chosen))
    switches = [(switch, plain(f"setting.{switch}")) for switch in _switches(table)]
    switched_on = [switch for switch, _ in switches if getattr(settings, switch)]
    items.append(
        menu(Control.of("switch", table), plain("menu.switches"), switches, many=True, chosen=switched_on)
    )
    text = lobby_screens.rules_in_force(table)
    return Screen(text, plain("button.settings"), BRAND_COLOUR, items=[*items, *buttons])


def _switches(table: Table) -> tuple[str, ...]:
    return (*TABLE_SWITCHES, *table.rules.lobby_switches)


async def _change(click: Click, settings: Settings) -> Answer:
    request, table = click.request, click.table
    require_host(request, table)
    server = await request.host.servers.settings(table.record.server)
    await request.host.configure(table, house_rules.enforced(settings, server, request.interaction.client))
    return panel(table)


@handlers.on("settings")
async def _open(click: Click) -> Answer:
    require_host(click.request, click.table)
    return panel(click.table)


@handlers.on("set")
async def _set(click: Click) -> Answer:
    field, settings = click.control.argument, click.table.record.settings
    if field == "setup":
        return await _change(click, settings.with_setup(click.values[0]))
    value = next(value for value in click.table.rules.lobby_choices[field] if str(value) == click.values[0])
    return await _change(click, replace(settings, **{field: value}))


@handlers.on("switch")
async def _switch(click: Click) -> Answer:
    switches = {switch: switch in click.values for switch in _switches(click.table)}
    return await _change(click, replace(click.table.record.settings, **switches))


@handlers.on("timers")
async def _timers(click: Click) -> Answer:
    table, plain = click.table, click.request.words.unstyled
    fields = [
        Field(phase, plain("menu.length", phase=phrase(f"phase_name.{phase}")), durations.spoken(seconds))
        for phase, seconds in table.rules.phase_seconds(table.record.settings).items()
    ]
    return form(Control.of("timed", table), plain("button.timers"), fields)


@handlers.on("timed")
async def _timed(click: Click) -> Answer:
    seconds = dict(zip(click.table.rules.phases, map(durations.parse, click.values), strict=True))
    return await _change(click, replace(click.table.record.settings, seconds=seconds))


@handlers.on("custom")
async def _custom(click: Click) -> Answer:
    table, plain = click.table, click.request.words.unstyled
    setup = table.record.settings.setup_name
    typed = plain("menu.roles_example") if setup in table.rules.setups else setup
    return form(
        Control.of("set", table, "setup"),
        plain("button.custom"),
        [Field("roles", plain("menu.roles"), typed)],
    )
