"""Forum posts as lessons in who speaks against whom, which the writer's votes give away."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from games.engine.events import Out, Phase, Say, Vote

from ...speech import names, tagger, wording
from . import mafiascum
from .mafiascum import ForumGame

OPENING_POSTS = 40  # of a game; their votes are jokes
LONGEST_POST = 600  # characters
MOST_NAMES = 4
COMMON_IN = 0.3  # of the games, for a word to be no regular's handle or nickname
# The corpus reader has taken out the votes in bold. These were typed without it.
_TYPED_VOTE = re.compile(r"\b(?:un)?vote ?:[^.!?]{0,30}|\bunvote\b", re.IGNORECASE)


class Remark(NamedTuple):
    """What one post says of one player, or with no name of whoever it answers."""

    thread: int
    masked: str
    names_them: bool
    in_voting_post: bool
    against: bool  # the post's vote is for them, or else the writer's standing vote is


def split(corpora: Path, cache: Path, most: int | None = None) -> tuple[list[ForumGame], list[ForumGame]]:
    """The games to learn from, whose threads have even numbers, and those to score on."""
    games = [*mafiascum.load(corpora, cache, most), *mafiascum.load_irregular(corpora, cache, most)]
    return [game for game in games if game.thread % 2 == 0], [game for game in games if game.thread % 2]


def remarks(game: ForumGame) -> Iterator[Remark]:
    """A remark on someone whom the writer votes for at another time that day is in doubt, and left out."""
    players = game.record.players
    alive = set(players)
    day: list[Say | Vote] = []
    for event in game.record.events:
        if isinstance(event, Say | Vote):
            day.append(event)
        elif day and isinstance(event, Phase | Out):
            yield from _of_day(game.thread, day, players, frozenset(alive))
            day = []
        if isinstance(event, Out):
            alive.discard(event.player)


def common_words(games: Sequence[ForumGame]) -> frozenset[str]:
    """The tokens that are used in many games, less any that is a handle."""
    counts = Counter(
        word
        for game in games
        for word in {it for line in game.record.lines for it in wording.tokens(line.text)}
    )
    handles = {handle.casefold() for game in games for handle in game.handles}
    return frozenset(word for word, count in counts.items() if count >= COMMON_IN * len(games)) - handles


def _of_day(
    thread: int, events: Sequence[Say | Vote], players: tuple[str, ...], alive: frozenset[str]
) -> Iterator[Remark]:
    cast = {vote.t: vote for vote in events if isinstance(vote, Vote)}
    voted_today = defaultdict(set)
    for vote in cast.values():
        voted_today[vote.player].add(vote.target)
    standing: dict[str, str | None] = {}
    for line in events:
        if line.t in cast:
            standing[line.player] = cast[line.t].target
        if not isinstance(line, Say) or int(line.id or 0) <= OPENING_POSTS or len(line.text) > LONGEST_POST:
            continue
        text, others = _TYPED_VOTE.sub(" ", line.text), alive - {line.player}
        holds_vote = line.t in cast and cast[line.t].target is not None
        named = [player for player in names.named(text, players, others) if player in others]
        if not named:
            masked = tagger.masked(text, players, line.player, others, None)
            yield Remark(thread, masked, False, holds_vote, holds_vote)
        for target in named[:MOST_NAMES]:
            against = target == standing.get(line.player)
            if against or target not in voted_today[line.player]:
                masked = tagger.masked(text, players, line.player, others, target)
                yield Remark(thread, masked, True, holds_vote, against)
