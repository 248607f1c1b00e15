"""How many of the agents' lines a regular player has read before."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from rapidfuzz import fuzz

from games.aliases import ALIASES
from games.catalog import GAMES
from games.engine.transcript import Transcript
from games.engine.views import public_view
from games.simulation import play_out

from ...agents import make_agent
from ...agents.dialogue.phrasing import outline_of

SAME = 100
NEARLY_THE_SAME = 85  # about one word in seven differs


def agents_game(game: str, size: int, seed: int, weights: Path, **settings: object) -> Transcript:
    """The full record of a game among agents."""
    players = Random(seed).sample(ALIASES, size)
    seats = {it: make_agent(it, 100 * seed + seat, weights=weights) for seat, it in enumerate(players)}
    rules = GAMES[game]
    return play_out(rules(players, rules.settings_type(**settings)), seats, Random(seed)).record()  # type: ignore[arg-type]


def likeness(games: Sequence[Transcript]) -> list[float]:
    """How alike each line of the last game is to the nearest of an earlier one, from 0 to `SAME`.

    Names, case and punctuation make no difference.
    """
    *earlier, last = (
        [outline_of(line.text, game.players) for line in public_view(game).lines] for game in games
    )
    known = [line for lines in earlier for line in lines]
    return [max((fuzz.ratio(line, other) for other in known), default=0) for line in last]
