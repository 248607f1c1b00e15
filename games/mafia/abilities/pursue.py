"""Its holder is given one of the town, and wins by living to see them voted out. The game goes on.

If that player goes out in another way, the holder is given a new one.
"""

from collections.abc import Iterator
from random import Random

from ...engine.actions import Purpose
from ...engine.events import Finding, Out
from ...engine.roles import Side
from ..ability import Ability, Clue
from ..situation import Situation


class Pursue(Ability):
    purpose = Purpose.GOAL
    phases = ()

    def on_deal(self, holder: str, table: Situation, rng: Random) -> Iterator[Finding]:
        yield from self._new_target(holder, table, rng)

    def on_out(self, holder: str, out: Out, table: Situation, rng: Random) -> Iterator[Finding]:
        if out.by != "vote" and table.told(holder, self)[-1:] == [out.player]:
            yield from self._new_target(holder, table, rng)

    def shares_win(self, holder: str, table: Situation, winner: Side | None) -> bool:
        for out in table.outs:
            if out.player == holder:
                return False
            if out.by == "vote" and table.told(holder, self)[-1:] == [out.player]:
                return True
        return False

    def clues(self, finding: Finding) -> Iterator[Clue]:
        yield Clue(finding.target, lambda role: role.honest)

    def _new_target(self, holder: str, table: Situation, rng: Random) -> Iterator[Finding]:
        """Never someone whose innocence is announced, as nobody would vote for them."""
        living = {player: table.roles[player] for player in table.alive}
        candidates = [
            player for player, role in living.items() if role.honest and not role.has(Purpose.REVEAL)
        ]
        if candidates:
            yield table.tell(holder, self, rng.choice(candidates))


ABILITY = Pursue()
