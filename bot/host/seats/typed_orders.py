"""A typed line as a vote or as the use of an ability, for any front end."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import product

from detectors.speech.orders import Order, Writer, read_answer, read_order
from games.engine import events as ev
from games.engine.actions import VOTE, Action
from games.engine.commands import Choose, Refused, Speak
from games.engine.phrases import names

from ...presentation.words import Words
from ..table import Table


@dataclass(frozen=True)
class TypedOrder:
    table: Table
    player: str
    order: Order
    action: Action | None  # None if the seat cannot do that now
    phase_number: int

    @property
    def is_public(self) -> bool:
        return self.action.public if self.action else self.order.ability == VOTE

    @property
    def is_plain(self) -> bool:
        """Whether it is carried out with no question. What cannot be undone never is."""
        action = self.action
        return self.order.sure and action is not None and (action.withdrawable or not action.instant)

    @property
    def is_illegal(self) -> bool:
        """Whether the rules are sure to refuse it, so that their reason is the answer."""
        return self.action is None or (self.order.sure and not self.readings())

    @property
    def may_be_heard(self) -> bool:
        """Whether all who would read the line now would learn of the choice anyway."""
        game = self.table.dealt
        listeners = game.audience(self.player)
        if self.is_public or listeners is None:
            return self.is_public
        known = {event.player for event in game.view(self.player).events if isinstance(event, ev.Role)}
        return known.issuperset(listeners)

    @property
    def is_only_an_order(self) -> bool:
        """Whether the line is for the host alone. A vote in plain words is also something to say."""
        order = self.order
        return order.whole and (
            order.command or (not self.is_public and (order.sure or not self.may_be_heard))
        )

    @property
    def goes_with_its_line(self) -> bool:
        """Said to the whole table, "shoot Bo" is talk. A plain vote is answered even when none is open."""
        return self.may_be_heard and (self.action is not None or (self.order.sure and self.is_public))

    @property
    def changes_nothing(self) -> bool:
        """Where a vote for nobody counts, taking back no vote must not cast one."""
        return self.order.withdraws and self.action is not None and self.action.chosen is None

    def choice(self) -> Choose:
        """Raises `Refused` with the reason if the seat has no such action."""
        game = self.table.dealt
        if self.order.ability is None:
            game.require_alive(self.player)
            raise Refused("no_such_ability")
        if self.action is None:
            game.require_action(self.player, self.order.ability)
        return Choose(self.player, self.order.ability, self.order.chosen, self.phase_number)

    def readings(self) -> list[tuple[str, ...]]:
        """The legal choices that it may mean. None are given if a name is missing or fits nobody."""
        action, places = self.action, self.order.targets
        if action is None or len(places) not in (action.target_count, *[0] * action.withdrawable):
            return []
        legal = ([player for player in players if player in action.targets] for players in places)
        return [targets for targets in product(*legal) if len(set(targets)) == len(targets)]

    def label(self, targets: tuple[str, ...]) -> str:
        """One of its `readings` in plain text, as in "Vote: Bo"."""
        words = Words.plain(self.table.wording)
        action = self.table.dealt.narration.label(self.action) if self.action else ""
        return words("order.choice", action=action, targets=names(*targets))

    @property
    def is_worth_asking(self) -> bool:
        """Not about what they have chosen already, nor about talk of someone who cannot be chosen."""
        if self.action is None or self.changes_nothing:
            return False
        readings, order = self.readings(), self.order
        names_someone = len(order.targets) == self.action.target_count and all(order.targets)
        return readings != [self.action.chosen] and (bool(readings) or order.command or not names_someone)


def read(table: Table, player: str, text: str, alone: bool = False) -> TypedOrder | None:
    """`alone` is for a writer whose line nobody else would read."""
    game, words = table.dealt, Words.plain(table.wording)
    if game.end or player not in game.alive:
        return None
    actions = {action.ability: action for action in game.actions(player)}
    labels = {ability: words.phrase(game.narration.label(action)) for ability, action in actions.items()}
    known = other_names(table, game.players)
    writer = Writer(player, list(actions.values()), known, game.alive, words.language, labels)
    order = (read_answer if alone and actions else read_order)(text, writer)
    return order and TypedOrder(table, player, order, actions.get(order.ability or ""), game.phase_number)


def is_alone(table: Table, player: str) -> bool:
    return table.dealt.audience(player) in ((), (player,))


async def count_agents_vote(table: Table, line: Speak) -> None:
    """Where agents hide, their "vote Bo" counts as a person's does, or the tally would tell them apart."""
    if table.record.settings.hides_agents and table.dealt.audience(line.player) is None:
        typed = read(table, line.player, line.text)
        if typed and typed.is_public and typed.is_plain and not typed.changes_nothing:
            with suppress(Refused):
                await table.submit(typed.choice())


def other_names(table: Table, players: Iterable[str]) -> dict[str, list[str]]:
    """At an open table a substitute goes by their own name too."""
    record = table.record
    holders = () if record.settings.masked else record.members
    return {player: [it.name for it in holders if it.player == player != it.name] for player in players}
