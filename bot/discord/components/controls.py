"""Buttons, menus and forms. Each carries all that it means in its id, so it outlives the process."""

import re
import secrets
from collections.abc import Awaitable, Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import discord
from discord import app_commands, ui

from ...host.table import Table
from ...presentation.words import Words

MAX_SPOKEN = 400  # characters in a line that the bot relays
MAX_OPTIONS = 25
ERASE = "tipoff:erase"
Length = app_commands.Range[str, 1, 40]  # a command's option for a length of time
_ID = re.compile(r"tipoff:(\w+):(\d{1,18}):(\d{1,9}):([\w,]*)(?::\w+)?")


@dataclass(frozen=True)
class Control:
    action: str
    game: int
    phase_number: int
    argument: str = ""

    @classmethod
    def of(cls, action: str, table: Table, argument: object = "") -> Self:
        return cls(action, table.id, table.game.phase_number if table.game else 0, str(argument))

    @classmethod
    def parse(cls, custom_id: str) -> Self | None:
        found = _ID.fullmatch(custom_id)
        return cls(found[1], int(found[2]), int(found[3]), found[4]) if found else None

    def __str__(self) -> str:
        return f"tipoff:{self.action}:{self.game}:{self.phase_number}:{self.argument}"


def receiver(on_use: Callable[[discord.Interaction], Awaitable[None]]) -> type[ui.DynamicItem[Any]]:
    """For `add_dynamic_items`: passes on the use of any of Tipoff's buttons and menus, however old."""

    class Receiver(ui.DynamicItem[ui.Item[Any]], template=f"{ERASE}|{_ID.pattern}"):
        @classmethod
        async def from_custom_id(
            cls, interaction: discord.Interaction[Any], item: ui.Item[Any], match: re.Match[str], /
        ) -> Self:
            return cls(item)

        async def callback(self, interaction: discord.Interaction[Any]) -> None:
            await on_use(interaction)

    return Receiver


def controls_in(message: discord.Message) -> Iterator[Control]:
    items = (item for row in message.components for item in getattr(row, "children", ()))
    return filter(None, (Control.parse(item.custom_id or "") for item in items))


def button(
    action: str,
    table: Table,
    argument: object = "",
    *,
    label: str | None = None,
    main: bool = False,
    **values: object,
) -> ui.Button[Any]:
    style = discord.ButtonStyle.primary if main else discord.ButtonStyle.secondary
    custom_id = str(Control.of(action, table, argument))
    text = _shortened(Words.plain(table.wording)(f"button.{label or action}", **values), 80)
    return ui.Button(label=text, style=style, custom_id=custom_id)


def menu(
    control: Control,
    prompt: str,
    options: Iterable[tuple[object, str]],
    *,
    many: bool = False,
    chosen: Container[object] = (),
) -> ui.Select[Any]:
    """`options` are (value, label)."""
    choices = [
        discord.SelectOption(label=_shortened(label, 100), value=str(value), default=value in chosen)
        for value, label in options
    ]
    most = len(choices) if many else 1
    return ui.Select(
        custom_id=str(control),
        placeholder=_shortened(prompt, 150),
        options=choices,
        min_values=int(not many),
        max_values=most,
        required=not many,  # Discord refuses a menu that is required and may be empty
    )


class Field(NamedTuple):
    id: str
    label: str
    default: str | None = None


def form(control: Control, title: str, fields: Sequence[Field]) -> ui.Modal:
    # A phone fills a form that it has seen before with the old values, so no two have the same id.
    modal = ui.Modal(title=_shortened(title, 45), custom_id=f"{control}:{secrets.token_hex(4)}")
    for field in fields:
        box: ui.TextInput[Any] = ui.TextInput(
            custom_id=field.id, default=field.default, max_length=MAX_SPOKEN
        )
        modal.add_item(ui.Label(text=field.label, component=box))
    modal.stop()
    return modal


def lone_button(custom_id: str, label: str) -> ui.Button[Any]:
    """One that belongs to no game."""
    return ui.Button(label=label, style=discord.ButtonStyle.danger, custom_id=custom_id)


def view(items: Sequence[ui.Item[Any]]) -> ui.View:
    built = ui.View(timeout=None)
    for item in items:
        built.add_item(item)
    built.stop()  # discord.py would keep a running view in memory for ever; clicks come through `receiver`
    return built


def _shortened(text: str, most: int) -> str:
    """Discord counts UTF-16 units, in which an emoji is two."""
    units = text.encode("utf-16-le")
    return text if len(units) <= 2 * most else units[: 2 * most - 2].decode("utf-16-le", "ignore") + "…"
