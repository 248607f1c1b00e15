"""Answers the votes that are typed in an open table's channel, many to a message."""

from contextlib import suppress
from typing import Any, NamedTuple

from discord import ui

from games.engine.commands import Refused
from games.engine.phrases import names

from ...host.host import Host
from ...host.seats.typed_orders import TypedOrder
from ...host.table import Table
from ...presentation.words import Markup
from ...store.database import StoreError
from ..delivery.budget import Budget, Priority
from ..delivery.channel import Rejected
from ..delivery.channel_feed import ChannelFeed
from ..screens import order_screens
from ..screens.markdown import words_for
from ..screens.screen import Screen
from . import private_lines

GAP_SECONDS = 4  # votes within this of a message share the next
MOST_QUESTIONS = 5  # in a message, whose controls have five rows


class Receipt(NamedTuple):
    text: Markup
    items: list[ui.Item[Any]]
    counted: bool = False  # then the tally shows it too, and a busy bot leaves it at that


class VoteReceipts:
    def __init__(self, host: Host, table: Table, budget: Budget, feed: ChannelFeed) -> None:
        self._job = table.jobs.add(self._post)
        self._host = host
        self._table = table
        self._budget = budget
        self._feed = feed
        self._phase_number = 0  # of what follows
        self._due: dict[str, Receipt] = {}  # each player's latest
        self._asked: set[tuple[str, object]] = set()
        self._next_post = 0.0

    @property
    def done(self) -> bool:
        return not self._due

    async def take(self, typed: TypedOrder, late: bool) -> None:
        """`late` is for a line that may have been typed before this vote opened."""
        self._follow_the_phase()
        player, words = typed.player, words_for(self._table)
        if typed.changes_nothing:
            return
        if (typed.is_plain and not late) or typed.is_illegal:
            receipt = await self._count(typed)
        elif typed.is_worth_asking and (
            typed.order.command or (player, typed.order.targets) not in self._asked
        ):
            self._asked.add((player, typed.order.targets))
            text = words("order.asked", player=names(player), text=order_screens.question(typed))
            receipt = Receipt(text, order_screens.answers(typed))
        else:
            return
        self._due.pop(player, None)
        self._due[player] = receipt
        self._job.trigger()

    async def _count(self, typed: TypedOrder) -> Receipt:
        game, words, voter = self._table.dealt, words_for(self._table), names(typed.player)
        try:
            await private_lines.carry_out(self._host, typed)
        except (Refused, StoreError) as error:
            reason = words.refusal(error) if isinstance(error, Refused) else words("reply.not_saved")
            return Receipt(words("order.turned_down", player=voter, reason=reason), [])
        chosen = typed.order.chosen
        count = sum(target == (chosen[0] if chosen else None) for target in game.public_votes().values())
        if chosen or game.settings.counts_abstentions:
            return Receipt(words("order.counted", player=voter, target=names(*chosen), count=count), [], True)
        return Receipt(words("order.withdrawn", player=voter), [], True)

    def _follow_the_phase(self) -> None:
        """A day's final count says all that its last receipts would."""
        if self._phase_number != self._table.dealt.phase_number:
            self._phase_number = self._table.dealt.phase_number
            self._due, self._asked = {}, set()

    async def _post(self) -> None:
        self._follow_the_phase()
        if not self._due:
            return
        if self._table.clock.now() < self._next_post:
            self._job.trigger_at(self._next_post)
            return
        self._next_post = self._table.clock.now() + GAP_SECONDS
        if not all(receipt.counted for receipt in self._due.values()):
            await self._budget.turn(Priority.HINT)
        elif not self._budget.spare():
            self._due = {}
        self._follow_the_phase()
        if screen := self._gather():
            with suppress(Rejected):
                await self._feed.channel.send(screen)
                self._feed.live.scrolled()
        if self._due:
            self._job.trigger_at(self._next_post)

    def _gather(self) -> Screen | None:
        """Anyone may use the controls, for a vote of their own, so two alike are one."""
        asking = [player for player, receipt in self._due.items() if receipt.items]
        shown = [self._due.pop(player) for player in list(self._due) if player not in asking[MOST_QUESTIONS:]]
        shown.sort(key=lambda receipt: bool(receipt.items))  # a question stands next to its controls
        items = {item.to_component_dict()["custom_id"]: item for it in shown for item in it.items}
        return Screen("\n".join(it.text for it in shown), items=list(items.values())) if shown else None
