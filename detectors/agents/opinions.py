"""What an agent can say about a player without contradicting itself."""

from games.engine.phrases import Phrase
from games.seats import Turn

from . import voting
from .dialogue.intent import Intent
from .memory import Memory
from .timing import progress


class Opinions:
    """One seat's view of the others at one moment."""

    def __init__(self, memory: Memory, turn: Turn) -> None:
        self.memory = memory
        self.now = turn.now
        self.progress = progress(memory, turn)
        self._chances = memory.chances
        self.leaning = voting.leanings(memory, self._chances, self.progress)
        self.suspects = sorted(
            self.leaning, key=lambda p: (p in memory.history.runoff, self.leaning[p]), reverse=True
        )
        self.top = self.suspects[0]

    def chance(self, player: str) -> float:
        """That `player` is against the honest, as this seat would tell it."""
        return self._chances[player]

    def reasons(self, player: str) -> list[Phrase]:
        """Against `player`, the strongest first. None gives away what the seat has not claimed."""
        return self._reasons(player, against=True)

    def reasons_for(self, player: str) -> list[Phrase]:
        return self._reasons(player, against=False)

    def _reasons(self, player: str, against: bool) -> list[Phrase]:
        found: list[Phrase] = []
        for _, log_odds, words in self.memory.as_claimed.reasons[player]:
            if words and (log_odds > 0) == against and words not in found:
                found.append(words)
        return found

    def least_known(self) -> list[str]:
        """The others, by how unsure their rank is: the variance of the guess, over the lines it rests on."""
        memory = self.memory

        def doubt(player: str) -> float:
            return (
                self.chance(player) * (1 - self.chance(player)) / (1 + len(memory.history.today.by(player)))
            )

        return sorted((it for it in memory.others if it not in memory.confirmed), key=doubt, reverse=True)

    @property
    def turning(self) -> bool:
        """Whether going for the top suspect goes back on something said today."""
        return self.memory.stance != self.top and (
            bool(self.memory.stance) or self.top in self.memory.vouched
        )

    def against_top(self, name: str) -> Intent:
        """Against the top suspect. A change of mind is always owned up to."""
        if self.turning:
            name = "pick_between" if self.memory.history.runoff else "change_mind"
        return Intent(name, self.top)

    def trusts(self, player: str) -> bool:
        if player == self.top or player in self.memory.accused:
            return False
        return player in self.memory.vouched or self.suspects.index(player) >= len(self.suspects) * 0.6
