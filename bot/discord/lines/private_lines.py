"""A line that only the bot has read, by DM, /say or a form: an order, words to pass on, or both."""

from collections.abc import Awaitable, Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from discord import ui

from games.engine.commands import Refused
from games.engine.phrases import names

from ...host.host import Host
from ...host.seats import routing, typed_orders
from ...host.seats.routing import Destination, Room, Route
from ...host.seats.typed_orders import TypedOrder
from ...host.table import Table
from ...presentation.words import Markup
from ..screens import order_screens
from ..screens.markdown import narrator, without_ids, words_for
from ..screens.screen import Screen
from . import relay

MOST_GAMES_ASKED = 2  # each takes a row of a message's controls, and a held line may take the rest


class Taken(NamedTuple):
    screen: Screen
    table: Table | None  # the game that the screen is about, unless it names its games itself
    only_said: bool = False


@dataclass
class PrivateLine:
    host: Host
    user: int
    text: str
    send: Callable[[Destination], Awaitable[Screen]]
    typed_at: Table | None = None  # the table in whose channel or form it was typed
    late_for: Container[Table] = ()  # it may have been typed in an earlier phase of these
    by_dm: bool = False
    bookmarks: Mapping[str, int] = field(default_factory=dict)  # stored with what it does

    async def take(self, may_send: Callable[[Destination], bool] = lambda _: True) -> Taken:
        """`may_send` can only add to the doubts about whom the line is for."""
        try:
            route = routing.route(self.host.seats, self.user, self.typed_at)
        except Refused:
            if not (orders := self._orders(())):
                raise
            return await self._take(Route((), certain=False), orders)
        certain = route.certain and may_send(route.destinations[0])
        return await self._take(replace(route, certain=certain), self._orders(route.destinations))

    async def take_for(self, to: Destination) -> Taken:
        """Its writer has picked its audience."""
        return await self._take(Route([to], certain=True), self._orders([to]), picked=True)

    def _orders(self, destinations: Sequence[Destination]) -> list[TypedOrder]:
        """What it means in each of the writer's games in which it fits best."""
        tables = [table for table in self.host.seats.seats_of(self.user) if table.game]
        if self.typed_at in self.host.seats.games_of(self.user):
            tables = [table for table in tables if table is self.typed_at]
        found = []
        for table in tables:
            player = table.member(self.user).player
            alone = typed_orders.is_alone(table, player) and all(to.table is table for to in destinations)
            if typed := typed_orders.read(table, player, without_ids(self.text, table), alone):
                found.append(typed)
        fitting = [typed for typed in found if typed.readings() and not typed.changes_nothing]
        return fitting or [typed for typed in found if typed.action] or found[:1]

    async def _take(self, route: Route, orders: Sequence[TypedOrder], picked: bool = False) -> Taken:
        if len(orders) > 1:
            items = [it for typed in orders[:MOST_GAMES_ASKED] for it in order_screens.answers(typed, True)]
            return Taken(_with(self._held(route), words_for(orders[0].table)("order.game"), items), None)
        if not orders:
            return await self._pass_on(route)
        [typed] = orders
        if not route.destinations or self._is_only_an_order(typed):
            text, items = await _follow(self.host, typed, typed.table not in self.late_for, self.bookmarks)
            return Taken(Screen(text or words_for(typed.table)("order.unchanged"), items=items), typed.table)
        if route.certain and not picked and self._would_leak(typed, route.destinations[0]):
            route = replace(route, certain=False)
        taken = await self._pass_on(route)
        if not (typed.goes_with_its_line if route.certain else typed.action):
            return taken
        may_act = (route.certain or typed.order.whole) and typed.table not in self.late_for
        text, items = await _follow(self.host, typed, may_act, self.bookmarks)
        return Taken(_with(taken.screen, text, items), taken.table) if text else taken

    def _is_only_an_order(self, typed: TypedOrder) -> bool:
        """An open table is spoken to in its channel, so a vote by DM is not for saying there."""
        if typed.action is None:
            return typed.order.whole and typed.order.command
        is_aside = self.by_dm and typed.is_public and not typed.table.record.settings.masked
        return typed.is_only_an_order or (is_aside and typed.order.whole)

    def _would_leak(self, typed: TypedOrder, to: Destination) -> bool:
        """From someone with no secret moves, "watch Bo" is only advice."""
        game = typed.table.dealt
        could_mean_it = typed.order.command or game.role_of(typed.player).has_secret_moves
        return to.room is not Room.DEAD and could_mean_it and not typed.may_be_heard

    async def _pass_on(self, route: Route) -> Taken:
        if not route.certain:
            return Taken(self._held(route), None)
        [to] = route.destinations
        return Taken(await self.send(to), to.table, only_said=True)

    def _held(self, route: Route) -> Screen:
        return relay.hold(self.text, route.destinations) if route.destinations else Screen()


async def follow_said(host: Host, to: Destination, text: str, said: Screen) -> Screen:
    """A held line has been sent, and `said` says so. An order in it counts now."""
    typed = typed_orders.read(to.table, to.player, without_ids(text, to.table))
    if not (typed and typed.goes_with_its_line):
        return said
    told, items = await _follow(host, typed, may_act=True)
    return _with(said, told, items) if told else said


async def _follow(
    host: Host, typed: TypedOrder, may_act: bool, bookmarks: Mapping[str, int] | None = None
) -> tuple[Markup | None, list[ui.Item[Any]]]:
    """Carry it out, or ask. The words are None if there is nothing to tell."""
    words = words_for(typed.table)
    if typed.changes_nothing:
        return None, []
    if not ((typed.is_plain and may_act) or typed.is_illegal):
        asks = typed.is_worth_asking
        return (order_screens.question(typed), order_screens.answers(typed)) if asks else (None, [])
    try:
        await carry_out(host, typed, bookmarks)
    except Refused as refused:
        return words("order.refused", reason=words.refusal(refused)), []
    return done(typed), []


async def carry_out(host: Host, typed: TypedOrder, bookmarks: Mapping[str, int] | None = None) -> None:
    choice = typed.choice()
    await host.departures.remove_absent_before(typed.table, choice)
    await typed.table.submit(choice, bookmarks=bookmarks)


def done(typed: TypedOrder) -> Markup:
    tell = narrator(typed.table)
    action = tell.game.narration.label(typed.action) if typed.action else ""
    return tell.words("order.done", action=action, targets=names(*typed.order.chosen))


def _with(screen: Screen, text: str, items: Sequence[ui.Item[Any]]) -> Screen:
    """A held line keeps its embed to itself, since that is where the line is read back from."""
    items = [*items, *screen.items]
    if screen.title:
        return replace(screen, lead=f"{text}\n\n{screen.lead}", items=items)
    return replace(screen, text=f"{screen.text}\n{text}".strip(), items=items)
