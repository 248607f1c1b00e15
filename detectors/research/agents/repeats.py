"""How many of the agents' lines a regular player has read before."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from games.aliases import ALIASES
from games.catalog import GAMES
from games.engine.transcript import Transcript
from games.engine.views import public_view
from games.simulation import play_out

from ...agents import make_agent
from ...speech.names import masked
from ...speech.wording import plain


def agents_game(game: str, size: int, seed: int, weights: Path, **settings: object) -> Transcript:
    """The full record of a game among agents."""
    players = Random(seed).sample(ALIASES, size)
    seats = {it: make_agent(it, 100 * seed + seat, weights=weights) for seat, it in enumerate(players)}
    rules = GAMES[game]
    return play_out(rules(players, rules.settings_type(**settings)), seats, Random(seed)).record()  # type: ignore[arg-type]


def repeated(games: Sequence[Transcript]) -> list[bool]:
    """For each line of the last game, whether an earlier one had it, but for names, case and punctuation."""
    *earlier, last = (
        [plain(masked(line.text, game.players, lambda _: "#")) for line in public_view(game).lines]
        for game in games
    )
    known = {line for lines in earlier for line in lines}
    return [line in known for line in last]
