"""How often each side makes a false claim or report (a few minutes)."""

from random import Random

import msgspec

from games.aliases import ALIASES
from games.engine.transcript import Transcript
from games.mafia import Mafia, MafiaSettings
from games.simulation import play_out

from ...agents import make_agent
from ...evidence.claims import FILE, Claims
from ...files import write_json
from ...inference.claim_model import ClaimRates
from ..corpora import mafiascum
from ..jobs import Job, Report, Table, progress

# No recorded game has a public line-up, so games between agents stand in for those that do.
SIMULATED = [(setup, size) for setup in ("sleuth", "intrigue") for size in (7, 9, 10)] * 5


def run(job: Job) -> Report:
    games = job.games()
    if job.exports is None:
        games += [*_forum(job), *_simulated(job.seed)]
    rates = {
        name: round(rate, 4)
        for name, rate in msgspec.structs.asdict(Claims(ClaimRates()).fit(games).rates).items()
    }
    write_json(job.weights / FILE, rates, readable=True)
    return Report(
        {"games": len(games), **rates}, [Table(f"{len(games)} games", ("", "Rate"), [*rates.items()])]
    )


def _forum(job: Job) -> list[Transcript]:
    return [game.record for game in mafiascum.load(job.corpora, job.cache)]


def _simulated(seed: int) -> list[Transcript]:
    rng, games = Random(seed), []
    for setup, size in progress(SIMULATED, "simulating"):
        players = rng.sample(ALIASES, size)
        seats = {player: make_agent(player, rng.getrandbits(32)) for player in players}
        games.append(play_out(Mafia(players, MafiaSettings(setup=setup)), seats, rng).record())
    return games
