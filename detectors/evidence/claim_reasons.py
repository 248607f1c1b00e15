"""Says how the claims on the board bear on each suspect."""

from collections.abc import Iterator
from typing import NamedTuple

from games.engine.phrases import Names, Phrase, names, phrase

from ..inference.claim_model import ReportClue, Story
from ..inference.facts import Facts
from ..inference.posterior import Posterior
from ..inference.source import Reason
from ..inference.teams import Floats
from ..inference.wording import result

# The claims are weighed together, so a statement gets a share of their whole effect on its player.
_DIRECT, _SUPPORTING = 1.0, 0.5


class _Statement(NamedTuple):
    player: str
    raises: bool
    share: float
    phrase: Phrase


def claim_reasons(
    told: list[Story], facts: Facts, log_weights: Floats, posterior: Posterior
) -> Iterator[Reason]:
    effects = posterior.effect(log_weights)
    for story in told:
        statements = [*_about_role(story, told, facts, posterior)]
        for it in story.clues:
            statements += [
                *_about_reporter(story, it, facts, posterior),
                *_about_target(story, it, facts, posterior),
            ]
        for player, raises, share, words in statements:
            effect = float(effects[posterior.column[player]])
            if raises == (effect > 0):
                yield Reason(player, share * effect, words)


def _about_role(story: Story, told: list[Story], facts: Facts, posterior: Posterior) -> Iterator[_Statement]:
    player, prior = story.player, facts.prior
    holders = story.holders & ~prior.deceives
    seats = float(prior.amounts @ holders)
    if story.role is None:
        if story.clues and not seats:
            found = result(story.clues[0].clue.finding)
            yield _Statement(player, True, _DIRECT, phrase("reason.report_impossible", result=found))
        return

    role = story.role.title()

    def saying(key: str, raises: bool, share: float, **args: Phrase | Names) -> _Statement:
        return _Statement(player, raises, share, phrase(f"reason.claim_{key}", role=role, **args))

    held_by = [it for it, seat in facts.column.items() if seat in facts.known and holders[facts.known[seat]]]
    rivals = [it.player for it in told if it.role is story.role and it.player not in (player, *facts.roles)]
    is_limited = prior.is_lineup or bool((facts.dealt.scarce & holders).any())
    room = seats if prior.is_lineup else 1 - len(held_by)
    if not seats and not held_by:
        yield saying("not_in_play", True, _DIRECT)
    elif is_limited and room < 1 and posterior.viewer in held_by:
        yield saying("is_yours", True, _DIRECT)
    elif is_limited and room < 1:
        yield saying("is_taken", True, _DIRECT, others=names(*held_by))
    elif is_limited and len(rivals) >= room:
        yield saying("contested", True, _DIRECT, others=names(*rivals))
    elif not story.is_plain:
        yield saying("made" if rivals else "uncontested", False, _SUPPORTING)


def _about_reporter(story: Story, it: ReportClue, facts: Facts, posterior: Posterior) -> Iterator[_Statement]:
    """How a report stands against what is known of the player it concerns."""
    target, found = it.clue.player, result(it.clue.finding)
    own = [clue for clue in facts.own_clues if clue.player == target]
    if target == posterior.viewer:
        if it.log_odds > 0:
            yield _Statement(story.player, True, _DIRECT, phrase("reason.report_against_you", result=found))
    elif (place := facts.known.get(facts.column[target])) is not None:
        is_wrong = bool(it.ratio[place] < 1)
        key = "reason.report_wrong" if is_wrong else "reason.report_right"
        words = phrase(key, result=found, role=facts.roles[target].title())
        yield _Statement(story.player, is_wrong, _DIRECT, words)
    elif own and facts.log_odds(own[-1].likelihood) * it.log_odds < 0:
        words = phrase("reason.report_contradicted", result=found, own=result(own[-1].finding))
        yield _Statement(story.player, True, _DIRECT, words)
    elif it.log_odds > 0:  # either is likely to be mafia
        yield _Statement(story.player, True, _SUPPORTING, phrase("reason.report_unproven", result=found))


def _about_target(story: Story, it: ReportClue, facts: Facts, posterior: Posterior) -> Iterator[_Statement]:
    if not it.log_odds:
        return
    known, found = facts.roles.get(story.player), result(it.clue.finding)
    other = posterior.called(story.player)
    if story.role and not known and story.player != posterior.viewer:
        words = phrase("reason.reported_by_claimant", other=other, role=story.role.title(), result=found)
    else:
        words = phrase("reason.reported", other=other, result=found)
    is_believed = posterior.p[posterior.column[story.player]] < 1
    yield _Statement(it.clue.player, (it.log_odds > 0) == bool(is_believed), _DIRECT, words)
