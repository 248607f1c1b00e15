"""What follows when players go out: abilities may take others with them, or tell someone something."""

from collections.abc import Sequence
from random import Random

from ..engine.events import Exit, Finding, Out
from .situation import Situation


def follow(first: Sequence[Out], table: Situation, rng: Random) -> tuple[list[Out], list[Finding]]:
    """Every exit, `first` included, in the order of cause and effect; and what players are told."""
    outs = list(first)
    findings: list[Finding] = []
    table = table.after(outs)
    for out in outs:  # it grows as it is read
        for holder, ability in table.holders():
            for effect in ability.on_out(holder, out, table, rng):
                if isinstance(effect, Finding):
                    findings.append(effect)
                    table = table.after([effect])
                elif effect.player in table.alive:
                    by: Exit = "night" if out.by == "night" else "day"
                    outs.append(Out(t=table.t, player=effect.player, by=by, cause=ability.id))
                    table = table.after(outs[-1:])
    return outs, findings
