"""Finds the vote or the line that a player can check, for a signal that moved a suspect."""

from typing import NamedTuple

from games.engine.phrases import Argument, Phrase, phrase

from ...inference.posterior import Posterior
from ...inference.teams import Floats
from ...inference.wording import quote
from .signals import Acts, Instance, Signal

_LIKELY_PARTNER = 0.3


class Cause(NamedTuple):
    player: str
    signal: Signal
    raises: bool  # their probability
    more: bool  # whether they have more of the signal than the other suspects, or less
    shares: Floats  # of the effect, by the teammate that it comes through


def cite(cause: Cause, acts: Acts, posterior: Posterior) -> Phrase | None:
    """The latest act that stands for `cause`. Having done little of a thing has none."""
    if not cause.more:
        return None
    player, (act, side) = cause.player, cause.signal
    instances = acts.last[act].values()
    if side != "both":
        found = [it for it in instances if player == (it.player if side == "by" else it.other)]
        return _fact(player, act, found, posterior) if found else None
    partner = main_partner(cause, posterior)
    found = [it for it in instances if {it.player, it.other} == {player, partner}]
    if not (partner and found):
        return None
    return about_a_pair(_fact(player, act, found, posterior), partner, cause, posterior)


def main_partner(cause: Cause, posterior: Posterior) -> str | None:
    """The possible teammate through whom most of the effect comes. One who incriminates must be likely."""
    shares = cause.shares.round(9) * (1 if cause.raises else -1)
    at = int(shares.argmax())
    far_fetched = cause.raises and posterior.partners(cause.player)[at].round(9) < _LIKELY_PARTNER
    return None if shares[at] <= 0 or far_fetched else list(posterior.column)[at]


def about_a_pair(fact: Phrase, partner: str, cause: Cause, posterior: Posterior) -> Phrase:
    """`fact` and what it suggests, which goes without saying if the partner's role is known."""
    if partner in posterior.history.announced:
        return fact
    return phrase("reason.could_be_teammates" if cause.raises else "reason.unlikely_teammates", fact=fact)


def _fact(player: str, act: str, found: list[Instance], posterior: Posterior) -> Phrase:
    last = found[-1]
    did_it = last.player == player
    alike = [it for it in found if (it.player == player) == did_it]
    arguments: dict[str, Argument] = {
        "other": posterior.called(last.other if did_it else last.player),
        "day": last.day,
        "count": sum(it.times for it in alike),
        "wagon": last.wagon,
    }
    if last.text:
        arguments["quote"] = quote(last.text)
    return phrase(f"reason.{act}_{'by' if did_it else 'to'}", **arguments)
