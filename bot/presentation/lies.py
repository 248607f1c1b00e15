"""A finished game's claims and lies, in words."""

from collections.abc import Iterator
from textwrap import shorten

from games.engine.phrases import names

from .lie_report import CheckedClaim, LieReport
from .narrator import Narrator
from .words import BLANK, Markup

LONGEST_LIE = 200  # characters
LONGEST_QUOTE = 60


def tell_lies(tell: Narrator, found: LieReport) -> Markup:
    return tell.words.lines(*_claims(tell, found), *_marks(tell, found))


def _claims(tell: Narrator, found: LieReport) -> Iterator[Markup]:
    if not found.claims:
        return
    words = tell.words
    yield words("recap.claims")
    for player, claims in found.claims.items():
        yield words("recap.claimant", player=names(player), role=tell.role(tell.game.roles[player]))
        quoted = None
        for checked in claims:
            said = _claim(tell, checked)
            if checked.line and checked.line != quoted:  # so that a misreading shows
                said = words("recap.quoted", claim=said, text=_start_of(checked.line))
            quoted = checked.line
            yield words(f"recap.verdict_{checked.verdict.value}", claim=said)
    yield BLANK


def _claim(tell: Narrator, checked: CheckedClaim) -> Markup:
    claim, game = checked.claim, tell.game
    if claim.role:
        return tell.words("recap.claimed", role=tell.role(claim.role))
    assert claim.result and claim.target
    finding = game.claimable_results[claim.result].finding(0, claim.player, claim.target, claim.seen)
    truth = {"target": names(claim.target), "role": tell.role(game.roles[claim.target])}
    return tell.words("recap.reported", finding=tuple(game.narration.event(finding)), **truth)


def _marks(tell: Narrator, found: LieReport) -> Iterator[Markup]:
    if not found.markers:
        yield tell.words("recap.none")
        return
    yield tell.words("recap.marked", markers=found.markers, lies=len(found.lies))
    for lie in found.lies:
        yield tell.words("recap.lie", player=names(lie.player), text=lie.text[:LONGEST_LIE])


def _start_of(line: str) -> str:
    return shorten(line, LONGEST_QUOTE, placeholder="…")
