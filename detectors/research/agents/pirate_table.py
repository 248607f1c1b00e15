"""Simulated Pirate games whose seats repeat what real players of the same side did on one Mafia day."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from games.engine.actions import VOTE
from games.engine.commands import Choose, Move, Speak
from games.engine.transcript import Transcript
from games.pirate import Pirate, PirateSettings
from games.seats import Seat, Turn
from games.simulation import play_out

from ...history import Day, History, TaggedLine
from ...speech import acts

PLAYERS = ("North", "East", "South", "West")


class Script(NamedTuple):
    """One person's day."""

    deceiver: bool
    lines: list[tuple[float, TaggedLine]]  # each with the share of the discussion that had passed
    vote: str | None
    deceivers: frozenset[str]  # of their game


def scripts(record: Transcript, days: Iterable[Day]) -> Iterator[Script]:
    """Of the people who voted, on days with any talk."""
    deceivers = record.true_team
    for day in days:
        length = day.lines[-1].line.t - day.began + 1 if day.lines else 0
        for player, vote in day.votes.items():
            if length and player not in (record.agents or ()):
                lines = [((tagged.line.t - day.began) / length, tagged) for tagged in day.by(player)]
                yield Script(player in deceivers, lines, vote, deceivers)


def most_accused(lines: Iterable[TaggedLine], listener: str) -> list[str]:
    """Those with most accusations from the others. The listener is not one of them."""
    counts = Counter(
        p for line, tag in lines if line.player != listener for p in tag.against if p != listener
    )
    return [player for player, count in counts.items() if count == max(counts.values())]


@dataclass
class Resampled:
    player: str
    script: Script
    stand_ins: Mapping[str | None, str]  # the seat that each player of the real game becomes
    follow_rate: float
    rng: Random
    spoken: int = 0

    def due(self, turn: Turn) -> float | None:
        if turn.may_speak and self.spoken < len(self.script.lines):
            return turn.began + self.script.lines[self.spoken][0] * (turn.ends - turn.began)
        return turn.began if turn.open_actions else None

    def act(self, turn: Turn) -> Sequence[Move]:
        if turn.may_speak:
            line, tag = self.script.lines[self.spoken][1]
            self.spoken += 1
            # Whom an agreement followed does not carry over, so it is said to nobody in particular.
            target = None if tag.act == acts.AGREE else self.stand_ins.get(tag.target)
            return [Speak(self.player, line.text, tag.act, target)]
        follows = self.rng.random() < self.follow_rate
        accused = most_accused(History.of(turn.view).today.lines, self.player)
        own = self.stand_ins[self.script.vote]
        return [Choose(self.player, VOTE, (self.rng.choice(accused) if follows and accused else own,))]


class Outcome(NamedTuple):
    caught: bool
    own_vote_right: bool  # of the villager in DIG's seat, whoever plays it
    votes_against: float  # the share of the other villagers' votes that fell on that seat


def play(
    pool: Sequence[Script],
    follow_rate: float,
    informer: bool,
    seed: int,
    tested_seat: Callable[[str, int], Seat] | None,
) -> Outcome:
    """One game. The same seed deals the same roles and scripts, whichever seat is being tested."""
    rng = Random(seed)
    game = Pirate(PLAYERS, PirateSettings(informer=informer))
    for event in game.deal(rng):
        game.apply(event)
    seats: dict[str, Seat] = {}
    for player in PLAYERS:
        script = rng.choice([script for script in pool if script.deceiver == (player == game.pirate)])
        stand_ins = _stand_ins(game, player, script, rng)
        seats[player] = Resampled(player, script, stand_ins, follow_rate, Random(rng.random()))
    seat = rng.choice([player for player in PLAYERS if player != game.pirate])
    if tested_seat:
        seats[seat] = tested_seat(seat, seed)
    play_out(game, seats, rng)
    others = [target for voter, target in game.votes.items() if voter != seat]
    return Outcome(
        caught=seat in game.winners,
        own_vote_right=game.votes[seat] == game.pirate,
        votes_against=others.count(seat) / len(others),
    )


def _stand_ins(game: Pirate, player: str, script: Script, rng: Random) -> dict[str | None, str]:
    """Real mafia become the pirate, bystanders a villager, and a pirate's main target the informer."""
    villagers = [other for other in PLAYERS if other not in (player, game.pirate)]
    targets = filter(None, [*(tagged.tag.target for _, tagged in script.lines), script.vote])
    stand_ins: dict[str | None, str] = {
        target: game.pirate if target in script.deceivers and not script.deceiver else rng.choice(villagers)
        for target in dict.fromkeys(targets)
    }
    if script.deceiver and game.informer:
        for target in most_accused((tagged for _, tagged in script.lines), ""):
            stand_ins[target] = game.informer
    return stand_ins
