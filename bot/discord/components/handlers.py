"""Finds what a button, a menu or a form does, and calls it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from games.engine.commands import Refused

from ...host.table import Table
from ..request import Answer, Request
from .controls import Control


@dataclass(frozen=True)
class Click:
    request: Request
    table: Table
    control: Control
    values: list[str]  # a menu's choices, or a form's text

    @property
    def player(self) -> str:
        return self.request.player(self.table)

    @property
    def answers(self) -> list[str]:
        """Those that the control's id holds, and then this one."""
        return [*filter(None, self.control.argument.split(",")), *self.values]

    def seat(self, number: str) -> str:
        return self.table.record.players[int(number)]


Action = Callable[[Click], Awaitable[Answer]]
GamelessAction = Callable[[Request, Control, list[str]], Awaitable[Answer]]  # the last are a click's values


class Handler(NamedTuple):
    action: Action
    this_phase: bool
    anywhere: bool


class Handlers(dict[str, Handler | GamelessAction]):
    """By the name of a control's action."""

    def on(
        self, name: str, *, this_phase: bool = False, anywhere: bool = False
    ) -> Callable[[Action], Action]:
        """With `this_phase`, a control left over from an earlier phase is refused.

        With `anywhere`, the control may be in another channel than its game's.
        """

        def register(action: Action) -> Action:
            self[name] = Handler(action, this_phase, anywhere)
            return action

        return register

    def without_game(self, name: str) -> Callable[[GamelessAction], GamelessAction]:
        """For a control that belongs to no game, whose id is `Control(name, 0, 0, argument)`."""

        def register(action: GamelessAction) -> GamelessAction:
            self[name] = action
            return action

        return register

    async def handle(self, request: Request, control: Control) -> Answer:
        interaction = request.interaction
        data: Any = interaction.data
        typed = [row["component"]["value"] for row in data.get("components", ())]
        values = typed or data.get("values", [])
        if (handler := self.get(control.action)) is None:
            raise Refused("old_control")
        if not isinstance(handler, Handler):
            return await handler(request, control, values)
        table = await request.host.table(control.game)
        request.wording = table.wording
        if interaction.guild_id and interaction.channel_id != table.record.channel and not handler.anywhere:
            raise Refused("no_such_game")  # it was made for another database's game of that number
        if handler.this_phase and control.phase_number != table.dealt.phase_number:
            raise Refused("game_over" if table.dealt.end else "phase_over")
        return await handler.action(Click(request, table, control, values))
