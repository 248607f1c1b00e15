"""Reads the claims in a line of free text."""

from collections.abc import Mapping

from games.engine.events import Claim, Say, Will
from games.mafia.claims import GUILTY, INNOCENT, VISITED

from . import read


def read_claims(line: Say | Will, players: tuple[str, ...], claimed: Mapping[str, str]) -> list[Claim]:
    """The commands that would say the same. `claimed` has the roles claimed so far, the most recent last."""
    role, results = read(line.text, players)
    claims = [Claim(t=line.t, player=line.player, role=role)] if role else []
    for target, guilty, visited in results if role or line.player in claimed else ():
        if target != line.player:
            result = VISITED if visited else GUILTY if guilty else INNOCENT
            seen = (visited,) if visited else ()
            claims.append(Claim(t=line.t, player=line.player, target=target, result=result, seen=seen))
    return claims
