"""The snapshots that abilities read: of the table at one moment, and of a night as it is resolved."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Self

from ..engine.events import AnyEvent, Finding, Out, Use

if TYPE_CHECKING:
    from .ability import Ability
    from .roles import MafiaRole


@dataclass(frozen=True)
class Situation:
    t: float
    roles: Mapping[str, "MafiaRole"]  # of every seat, in seat order
    alive: tuple[str, ...]
    outs: tuple[Out, ...] = ()
    findings: tuple[Finding, ...] = ()
    uses: Mapping[tuple[str, str], tuple[Use, ...]] = field(default_factory=dict)

    def after(self, events: Iterable[AnyEvent]) -> Self:
        outs, findings, uses = list(self.outs), list(self.findings), dict(self.uses)
        for event in events:
            if isinstance(event, Out):
                outs.append(event)
            elif isinstance(event, Finding):
                findings.append(event)
            elif isinstance(event, Use):
                uses[event.player, event.ability] = (*uses.get((event.player, event.ability), ()), event)
        gone = {out.player for out in outs}
        alive = tuple(player for player in self.alive if player not in gone)
        return replace(self, alive=alive, outs=tuple(outs), findings=tuple(findings), uses=uses)

    def holders(self) -> Iterator[tuple[str, "Ability"]]:
        """Every ability that was dealt, with who holds it."""
        for player, role in self.roles.items():
            for power in role.powers:
                yield player, power.ability

    def used(self, player: str, ability: str) -> tuple[Use, ...]:
        return self.uses.get((player, ability), ())

    def told(self, player: str, ability: "Ability") -> list[str]:
        """The players whom `ability` has named to `player`, oldest first."""
        return [it.target for it in self.findings if it.player == player and it.ability == ability.id]

    def tell(self, player: str, ability: "Ability", target: str, **answer: Any) -> Finding:
        """A finding that only `player` sees."""
        return Finding(
            t=self.t, audience=(player,), player=player, ability=ability.id, target=target, **answer
        )


@dataclass(frozen=True)
class Visit:
    player: str
    ability: "Ability"
    chosen: tuple[str, ...]
    targets: tuple[str, ...]  # whom it reaches, which a redirection makes others than `chosen`

    @property
    def target(self) -> str:
        return self.targets[0]


@dataclass(frozen=True)
class Night:
    """What the steps so far have brought about."""

    table: Situation
    visits: tuple[Visit, ...]  # those that are not blocked
    framed: frozenset[str] = frozenset()
    protected: frozenset[str] = frozenset()
    guards: Mapping[str, str] = field(default_factory=dict)
    saved_by_armour: frozenset[str] = frozenset()
    dead: frozenset[str] = frozenset()
    concealed: frozenset[str] = frozenset()
    findings: tuple[Finding, ...] = ()

    @property
    def visible_visits(self) -> list[Visit]:
        return [visit for visit in self.visits if not visit.ability.unseen]

    def answer(self, visit: Visit, **answer: Any) -> Finding:
        """The finding of a visit. It names whom the visitor chose, so it never shows a redirection."""
        return self.table.tell(visit.player, visit.ability, visit.chosen[0], **answer)
