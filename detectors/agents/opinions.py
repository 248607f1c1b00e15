"""What an agent can say about a player without contradicting itself."""

from games.seats import Turn

from . import beliefs, grounds
from .memory import Memory
from .phrasing import Intent, times_said
from .seat import progress


class Opinions:
    """One seat's view of the others at one moment."""

    def __init__(self, memory: Memory, turn: Turn) -> None:
        self.memory = memory
        self.now = turn.now
        self.progress = progress(turn)
        self.suspects = beliefs.suspects(memory, turn.now, self.progress)
        self.top = self.suspects[0]

    @property
    def turning(self) -> bool:
        """Whether going for the top suspect goes back on something said today."""
        return self.memory.stance != self.top and (
            bool(self.memory.stance) or self.top in self.memory.vouched
        )

    def push(self, name: str) -> Intent:
        """Against the top suspect. A change of mind is always owned up to."""
        return Intent("change_mind" if self.turning else name, self.top)

    def case(self, player: str) -> list[Intent]:
        """The true things to hold against `player`, those not yet said first."""
        found = grounds.against(self.memory.tally, player, self.memory.me, self.now)
        points = [Intent(ground.name, player, ground.other) for ground in found]
        return sorted(points, key=lambda point: times_said(self.memory, point))

    def trusts(self, player: str) -> bool:
        if player == self.top or player in self.memory.accused:
            return False
        return player in self.memory.vouched or self.suspects.index(player) >= len(self.suspects) * 0.6

    def defence(self, player: str) -> list[Intent]:
        found = grounds.in_favour(self.memory.tally, player)
        return [*(Intent(ground.name, player, ground.other) for ground in found), Intent("defend", player)]
