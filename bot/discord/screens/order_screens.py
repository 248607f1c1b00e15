"""Asks what a typed order meant. The controls are those of the action's own menu."""

from typing import Any

from discord import ui

from ...host.seats.typed_orders import TypedOrder
from ...presentation import menus
from ...presentation.words import Markup
from ..components.controls import button
from .markdown import narrator, numbered
from .private_screens import question_menu

MOST_BUTTONS = 5  # one row


def question(typed: TypedOrder) -> Markup:
    words = narrator(typed.table).words
    if typed.action and typed.action.instant and not typed.action.withdrawable:
        return words("order.final")
    match typed.readings():
        case [targets]:
            return words("order.meant", choice=typed.label(targets))
    return words("order.whom")


def answers(typed: TypedOrder, names_game: bool = False) -> list[ui.Item[Any]]:
    """A button for each thing that it may mean, or else the whole menu."""
    table, action, readings = typed.table, typed.action, typed.readings()
    game, tell = table.dealt, narrator(table, styled=False)
    if action is None:
        return []
    if not 0 < len(readings) <= MOST_BUTTONS:
        return [question_menu(table, "cast", menus.first_question(tell, action), [action.ability])]
    buttons: list[ui.Item[Any]] = []
    for targets in readings:
        seats = [str(game.players.index(target)) for target in targets] or [menus.NOBODY]
        choice = typed.label(targets)
        label, argument = "order_in" if names_game else "order", ",".join([action.ability, *seats, menus.YES])
        buttons.append(
            button("cast", table, argument, label=label, main=True, choice=choice, game=numbered(table))
        )
    return buttons
