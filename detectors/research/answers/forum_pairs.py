"""Questions and their answers in a forum game. An answer counts as a lie if its writer was mafia."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from games.engine.events import Phase, Say
from games.engine.transcript import Transcript

from ...evidence.answers.reader import WINDOW
from ...evidence.lies.inputs import without_names
from ...speech.names import named
from ..corpora import mafiascum
from ..corpora.mafiascum.posts import read_post
from .dialogues import Dialogue, Pair

_QUOTE_TAG = re.compile(r"<(/?)blockquote[^>]*>")
_CITE = re.compile(r"<cite>(.*?)</cite>", re.DOTALL)
_SENTENCE = re.compile(r"[^.!?]+[.!?]*")


def dialogues(game: mafiascum.ForumGame, corpora: Path) -> list[Dialogue]:
    """Each player's is one window long at most, with pairs from all over the game."""
    record = game.record
    said: dict[str, list[tuple[str, str]]] = defaultdict(list)
    posts = {post.number: post for post in mafiascum.raw_posts(corpora, game.thread)}
    by_name = _asked_by_name(record)
    for line in record.lines:  # so only what the living wrote while a day was open
        assert isinstance(line.id, int)
        pairs = list(quoted_questions(posts[line.id].content, posts[line.id].user))
        if not pairs and line.id in by_name:
            pairs = [(by_name[line.id], line.text)]
        said[line.player] += pairs
    found = []
    for player, pairs in said.items():
        kept = min(len(pairs), WINDOW)
        spread = (pairs[at * len(pairs) // kept] for at in range(kept))
        lie, players = player in record.true_team, (*record.players, *_former_holders(game))
        masked = [
            Pair(without_names(asked, players), without_names(answer, players), lie)
            for asked, answer in spread
        ]
        found += [Dialogue(str(game.thread), str(game.thread), masked)] if masked else []
    return found


def quoted_questions(html: str, poster: str) -> Iterator[tuple[str, str]]:
    """The questions in each quote of someone else, with what the poster wrote below that quote."""
    depth, edges = 0, []
    for tag in _QUOTE_TAG.finditer(html):
        closes = bool(tag[1])
        if depth == closes:  # an outermost quote opens or closes
            edges.append(tag)
        depth = max(0, depth + (-1 if closes else 1))
    ends = [*(tag.start() for tag in edges[2::2]), len(html)]
    for opening, closing, end in zip(edges[::2], edges[1::2], ends, strict=False):
        quote = html[opening.end() : closing.start()]
        if (cite := _CITE.search(quote)) and f"{poster} wrote" in cite[1]:
            continue
        asked = " ".join(_questions(read_post(_CITE.sub(" ", quote)).words))
        if asked and (answer := read_post(html[closing.end() : end]).words):
            yield asked, answer


def _asked_by_name(record: Transcript) -> dict[object, str]:
    """By the id of a post, the question that it answers.

    That named its writer alone, and this is their next post, which follows at once or names the asker.
    """
    waiting: dict[str, tuple[Say, str]] = {}
    found: dict[object, str] = {}
    last = None
    for line in record.events:
        if isinstance(line, Phase):
            waiting.clear()
        if not isinstance(line, Say):
            continue
        if line.player in waiting:
            post, question = waiting.pop(line.player)
            if post is last or post.player in named(line.text, record.players):
                found[line.id] = question
        for question in _questions(line.text):
            if len(asked := named(question, record.players)) == 1 and asked[0] != line.player:
                waiting[asked[0]] = line, question
        last = line
    return found


def _questions(text: str) -> list[str]:
    return [it.strip() for it in _SENTENCE.findall(text) if "?" in it] if "?" in text else []


def _former_holders(game: mafiascum.ForumGame) -> list[str]:
    return [handle for handle in dict.fromkeys(game.handles) if handle not in game.record.players]
