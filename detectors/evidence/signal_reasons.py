"""Finds the line or vote to show for a signal that moved a suspect."""

from collections import Counter
from collections.abc import Iterator, Sequence

from games.engine.phrases import Argument, Phrase, phrase

from ..history import Ballot
from ..inference.posterior import Posterior
from ..inference.source import Reason
from ..inference.wording import quote, side
from .signals import Observation

_LIKELY = 0.5


class SignalReasons:
    def __init__(self, posterior: Posterior) -> None:
        self._posterior = posterior
        self._counts: dict[str, Counter[str]] = {}

    def count(
        self, player: str, signal: str, observations: Sequence[Observation], much: bool
    ) -> Phrase | None:
        """`much` is whether doing it a lot, or doing it little, would explain the effect."""
        counts = self._counted(signal, observations)
        suspects = self._posterior.suspects
        above = counts[player] - sum(counts[other] for other in suspects) / len(suspects)
        if much and above > 0:
            last = next(observed for observed in reversed(observations) if observed.player == player)
            return self._say(signal, "much", last, counts[player])
        if not much and above < 0:
            return self._say(
                signal, "little" if counts[player] else "never", Observation(player, 0), counts[player]
            )
        return None

    def pair(
        self, player: str, signal: str, observations: Sequence[Observation], much: bool
    ) -> Phrase | None:
        shared = {
            other: observed._replace(other=other)
            for observed in observations
            if player in (observed.player, observed.other)
            and (other := observed.other if observed.player == player else observed.player)
        }
        partner = next((other for other in self._partners(player) if (other in shared) == much), None)
        if partner is None:
            return None
        return self._say(
            signal, "much" if much else "never", shared.get(partner, Observation(player, 0, partner))
        )

    def ballots(self, player: str, ballots: Sequence[Ballot], effects: Sequence[float]) -> Iterator[Reason]:
        """A vote that has nothing to do with `player` still moves them, by telling for or against rivals."""
        elsewhere = 0.0
        for ballot, effect in zip(ballots, effects, strict=True):
            spared = effect > 0 and player in ballot.standing.values()
            if spared or player in (ballot.player, ballot.target):
                if self._posterior.shows(player, effect):
                    yield Reason(player, effect, self._own_ballot(player, ballot, effect > 0))
            else:
                elsewhere += effect
        if elsewhere > 0 and self._posterior.shows(player, elsewhere):
            yield Reason(player, elsewhere, self._never_clashed(player, ballots))

    def _never_clashed(self, player: str, ballots: Sequence[Ballot]) -> Phrase | None:
        """Others are cleared by their clashes with a likely deceiver. Any vaguer cause is left unsaid."""
        for partner in self._partners(player, _LIKELY):
            clashes = [it for it in ballots if partner in (it.player, it.target)]
            if clashes and not any(player in (it.player, it.target) for it in clashes):
                return self._say("pair_votes", "never", Observation(player, 0, partner))
        return None

    def _own_ballot(self, player: str, ballot: Ballot, raised: bool) -> Phrase | None:
        tally = ballot.tally
        if player == ballot.target:
            return self._ballot("drew_raised" if raised else "drew_lowered", ballot)
        if player != ballot.player:
            return self._ballot("was_spared", ballot, tally[player])
        if not raised:
            return self._ballot("cast_lowered", ballot)
        for partner in self._partners(player):
            if tally[partner] and partner != ballot.target:
                return self._ballot("spared", ballot, tally[partner], spared=self._posterior.called(partner))
        return self._ballot("cast_raised", ballot)

    def _ballot(self, case: str, ballot: Ballot, count: int = 1, spared: Argument = "") -> Phrase | None:
        voter, other = self._posterior.called(ballot.player), self._posterior.called(ballot.target)
        return phrase(
            f"reason.ballot_{case}", count=count, day=ballot.day, voter=voter, other=other, spared=spared
        )

    def _partners(self, player: str, above: float = 0) -> list[str]:
        """Those who could share a team with `player`, likeliest first."""
        p = dict(zip(self._posterior.column, self._posterior.partners(player).round(9).tolist(), strict=True))
        return sorted((other for other in p if p[other] > above), key=lambda other: -p[other])

    def _counted(self, signal: str, observations: Sequence[Observation]) -> Counter[str]:
        if signal not in self._counts:
            counts = self._counts[signal] = Counter()
            for observed in observations:
                counts[observed.player] += observed.amount
        return self._counts[signal]

    def _say(self, signal: str, case: str, observed: Observation, count: int = 1) -> Phrase | None:
        other = self._posterior.called(observed.other) if observed.other else ""
        game = self._posterior.history.table.game
        sides = {"deceiver": side(game, deceiver=True), "honest": side(game, deceiver=False)}
        line = quote(observed.text)
        return phrase(
            f"reason.{signal}_{case}", count=count, day=observed.day, other=other, quote=line, **sides
        )
