"""The lobby's Settings button: everything that the common path leaves out."""

from msgspec.structs import replace

from games.engine.phrases import phrase
from games.engine.settings import Settings

from ...host.seats import seating
from ...presentation import role_names
from ...presentation.times import durations
from ...presentation.times.start_times import StartTime
from ...presentation.words import Markup
from ..actions import lobby, scheduling, setups
from ..actions.moderation import require_host
from ..request import Answer
from ..screens.lobby import settings_screens
from .controls import MAX_SPOKEN, Control, Field, form
from .handlers import Click, Handlers

handlers = Handlers()


async def _rules_page(click: Click, note: Markup | None = None) -> Answer:
    saved = await setups.saved(click.request, click.table.record.kind)
    return settings_screens.rules_page(click.table, saved, note)


async def _change(click: Click, settings: Settings) -> Answer:
    await lobby.configure(click.request, click.table, settings)
    return await _rules_page(click)


@handlers.on("settings")
async def _open(click: Click) -> Answer:
    require_host(click.request, click.table)
    return await _rules_page(click)


@handlers.on("table_page")
async def _table_page(click: Click) -> Answer:
    require_host(click.request, click.table)
    return settings_screens.table_page(click.table)


@handlers.on("set")
async def _set(click: Click) -> Answer:
    table, field, [picked] = click.table, click.control.argument, click.values
    settings = table.record.settings
    if field == "setup":
        read = await setups.read(click.request, table.record.kind, picked, settings)
        # People have joined as it was, and a saved setup must not name those who did so in private.
        return await _change(click, replace(read, masked=settings.masked, language=settings.language))
    if field in table.rules.lobby_choices:
        value = next(value for value in table.rules.lobby_choices[field] if str(value) == picked)
        return await _change(click, replace(settings, **{field: value}))
    chosen = next(value for value, _ in settings_screens.table_choices(table)[field] if str(value) == picked)
    await lobby.configure(click.request, table, replace(settings, **{field: chosen}))
    return settings_screens.table_page(table)


@handlers.on("switch")
async def _switch(click: Click) -> Answer:
    switches = {switch: switch in click.values for switch in settings_screens.switches(click.table)}
    return await _change(click, replace(click.table.record.settings, **switches))


@handlers.on("timers")
async def _timers(click: Click) -> Answer:
    table, plain = click.table, click.request.words.unstyled
    fields = [
        Field(
            phase,
            plain("menu.length", phase=phrase(f"phase_name.{phase}")),
            plain.text(durations.spoken(seconds)),
        )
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
    is_named = setup in table.rules.setups
    typed = plain("menu.roles_example") if is_named else role_names.setup_as_shown(setup, plain, table.rules)
    return form(
        Control.of("set", table, "setup"),
        plain("button.custom"),
        [Field("roles", plain("menu.roles"), typed[:MAX_SPOKEN])],
    )


@handlers.on("balance")
async def _balance(click: Click) -> Answer:
    """For the table as it would be dealt now, unless that would tell how many have joined a masked one."""
    record = click.table.record
    size = max(seating.table_size(record), click.table.rules.smallest_table(record.settings))
    return await setups.balance(
        click.request, record.kind, record.settings, None if record.settings.masked else size
    )


@handlers.on("save_as")
async def _save_as(click: Click) -> Answer:
    setups.require_may_save(click.request)
    plain = click.request.words.unstyled
    return form(
        Control.of("saved", click.table), plain("menu.save_as"), [Field("title", plain("menu.setup_name"))]
    )


@handlers.on("saved")
async def _saved(click: Click) -> Answer:
    record = click.table.record
    return await _rules_page(
        click, await setups.save(click.request, record.kind, click.values[0], record.settings)
    )


@handlers.on("start_time")
async def _start_time(click: Click) -> Answer:
    request, starts, plain = click.request, click.table.record.starts, click.request.words.unstyled
    zone = await request.host.preferences.zone(request.user)
    field = Field(
        "when",
        plain("menu.start_time"),
        StartTime(starts, zone).typed(plain.language) if starts and zone else None,
    )
    return form(Control.of("scheduled", click.table), plain("button.start_time"), [field])


@handlers.on("scheduled")
async def _scheduled(click: Click) -> Answer:
    note = await scheduling.reschedule(click.request, click.table, click.values[0])
    return settings_screens.table_page(click.table, note)


@handlers.on("remove")
async def _remove(click: Click) -> Answer:
    note = await lobby.remove(click.request, click.table, int(click.values[0]))
    return settings_screens.table_page(click.table, note)


@handlers.on("readmit")
async def _readmit(click: Click) -> Answer:
    require_host(click.request, click.table)
    await click.request.host.lobbies.readmit(click.table)
    return settings_screens.table_page(click.table, click.request.words("reply.readmitted"))
