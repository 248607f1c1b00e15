"""How each vote stood when it closed. It counts heads, since a vote's weight is a secret."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from games.engine import events as ev
from games.engine.game import Game
from games.engine.phrases import names
from games.engine.state import GameState

from .narrator import Narrator
from .words import Markup

_BEARS_ON_VOTES = ev.Vote | ev.Phase | ev.Out | ev.Handover | ev.End


class Count(NamedTuple):
    voters: Mapping[str | None, list[str]]  # by target, the leader first; each list in the order of voting
    not_voting: list[str]


def final_counts(game: Game) -> dict[int, Count]:
    """By the index of the event that closed each vote. A secret vote is there once the game is closed."""
    counts = {}
    state, is_open = GameState(game.players), False
    for index, event in enumerate(game.log):
        if not isinstance(event, _BEARS_ON_VOTES):
            continue
        if is_open and closes_vote(event):
            counts[index], is_open = _count(game, state), False
        if isinstance(event, ev.Phase):
            phase = game.phases[event.phase]
            is_open = phase.vote_command and (phase.public_votes or game.closed)
        elif isinstance(event, ev.Vote):
            state.choices.pop(event.player, None)  # a changed vote goes to the end, even at the same instant
        state.apply(event)
    return counts


def count_before(narrator: Narrator, index: int) -> Markup | None:
    """What goes before the verdict at `index`, if that is one and anybody voted."""
    event = narrator.game.log[index]
    count = final_counts(narrator.game).get(index) if closes_vote(event) else None
    if count is None or not count.voters:
        return None
    title = narrator.words("count.title", phase=narrator.phase(index - 1))
    return narrator.words.lines(title, *count_lines(narrator, count, index))


def count_lines(narrator: Narrator, count: Count, index: int) -> list[Markup]:
    words = narrator.words.labelling(lambda player: narrator.name(player, index))
    if not count.voters:
        return [words("count.empty")]
    rows = [
        words("count.row", player=names(*filter(None, [target])), count=len(voters), voters=names(*voters))
        for target, voters in count.voters.items()
    ]
    return [*rows, words("count.not_voting", players=names(*count.not_voting))] if count.not_voting else rows


def closes_vote(event: ev.AnyEvent) -> bool:
    return isinstance(event, ev.Phase | ev.End) or (isinstance(event, ev.Out) and event.by == "vote")


def standing_votes(state: GameState) -> list[ev.Vote]:
    """The plain ones, in the order cast."""
    return sorted((vote for vote in state.choices.values() if vote.ability is None), key=lambda vote: vote.t)


def voters_by_target(game: Game, votes: Iterable[ev.Vote]) -> dict[str | None, list[str]]:
    """The most voted first. A vote for nobody is left out, unless the game counts it."""
    voters: dict[str | None, list[str]] = defaultdict(list)
    for vote in votes:
        if vote.target or game.settings.counts_abstentions:
            voters[vote.target].append(vote.player)
    return dict(sorted(voters.items(), key=lambda row: -len(row[1])))


def _count(game: Game, state: GameState) -> Count:
    voters = voters_by_target(game, standing_votes(state))
    counted = {voter for behind in voters.values() for voter in behind}
    return Count(voters, [player for player in state.alive if player not in counted])
