"""The lobby's Settings button: everything that the common path leaves out."""

from typing import Any

from discord import ui
from msgspec.structs import replace

from games.catalog import with_setup
from games.engine.settings import Settings
from games.mafia import setups

from ...host.table import Table
from ...presentation import durations
from ...presentation.words import plain
from .. import actions, house_rules
from ..request import Answer
from ..screens import public_screens
from ..screens.screen import Screen
from .clicks import Click, on
from .controls import Control, Field, button, form, menu

SWITCHES = {
    "mafia": ("agents", "hints", "majority", "abstain", "hide_roles", "wills"),
    "pirate": ("agents", "hints", "informer"),
}
CHOICES = {"tie": ("random", "nobody", "revote"), "opening": (None, "day", "night")}


def panel(table: Table) -> Screen:
    settings = table.record.settings
    items: list[ui.Item[Any]] = []
    buttons = [button("timers", table)]
    if table.record.kind == "mafia":
        named = [(name, plain(f"setup.{name}")) for name in setups.NAMES]
        items.append(
            menu(Control.of("set", table, "setup"), plain("menu.setup"), named, chosen=[settings.setup])
        )
        for field, values in CHOICES.items():
            options = [(value, plain(f"setting.{field}_{value}".lower())) for value in values]
            items.append(
                menu(Control.of("set", table, field), field, options, chosen=[getattr(settings, field)])
            )
        buttons.append(button("custom", table))
    switches = SWITCHES[table.record.kind]
    options = [(switch, plain(f"setting.{switch}")) for switch in switches]
    chosen = [switch for switch in switches if getattr(settings, switch)]
    items.append(menu(Control.of("switch", table), plain("menu.switches"), options, many=True, chosen=chosen))
    text = public_screens.rules_in_force(table)
    return Screen(text, plain("button.settings"), public_screens.COLOURS["lobby"], items=[*items, *buttons])


async def _change(click: Click, settings: Settings) -> Answer:
    request, table = click.request, click.table
    actions.require_host(request, table)
    server = await request.host.servers.settings(table.record.server)
    await request.host.configure(table, house_rules.enforced(settings, server, request.interaction.client))
    return panel(table)


@on("settings")
async def _open(click: Click) -> Answer:
    actions.require_host(click.request, click.table)
    return panel(click.table)


@on("set")
async def _set(click: Click) -> Answer:
    field, settings = click.control.argument, click.table.record.settings
    if field == "setup":
        return await _change(click, with_setup("mafia", settings, click.values[0]))
    value = next(value for value in CHOICES[field] if str(value) == click.values[0])
    return await _change(click, replace(settings, **{field: value}))


@on("switch")
async def _switch(click: Click) -> Answer:
    switches = {switch: switch in click.values for switch in SWITCHES[click.table.record.kind]}
    return await _change(click, replace(click.table.record.settings, **switches))


@on("timers")
async def _timers(click: Click) -> Answer:
    seconds = click.table.rules.default_seconds | click.table.record.settings.seconds
    fields = [
        Field(phase, plain("menu.length", phase=phase), durations.spoken(s)) for phase, s in seconds.items()
    ]
    return form(Control.of("timed", click.table), plain("button.timers"), fields)


@on("timed")
async def _timed(click: Click) -> Answer:
    seconds = dict(zip(click.table.rules.default_seconds, map(durations.parse, click.values), strict=True))
    return await _change(click, replace(click.table.record.settings, seconds=seconds))


@on("custom")
async def _custom(click: Click) -> Answer:
    setup = click.table.record.settings.setup
    field = Field(
        "roles", plain("menu.roles"), plain("menu.roles_example") if setup in setups.NAMES else setup
    )
    return form(Control.of("set", click.table, "setup"), plain("button.custom"), [field])
