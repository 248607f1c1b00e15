"""How well typed votes are read in people's games: `python -m benchmarks.orders`.

A forum post's true vote is the one that the corpus reader finds in its bold text. Each post is read as
Discord would show it, and again with no bold. A live game has a menu for votes, so a line is compared with
its writer's vote that day. The reader was built on the even threads and games, which `--built-on` scores.
"""

import argparse
import json
import lzma
import re
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from html.parser import HTMLParser
from pathlib import Path

from detectors.research.corpora import ibraheem, llmafia
from detectors.research.corpora.mafiascum.archive import entries
from detectors.research.corpora.mafiascum.handles import Handles
from detectors.research.corpora.mafiascum.posts import read_post
from detectors.speech.orders import Order, Writer, read_order
from games.engine.actions import VOTE, Action, Purpose
from games.engine.events import Out, Phase, Say, Vote
from games.engine.game import MAX_LINE_CHARACTERS
from games.engine.transcript import Transcript
from tipoff.config import load_config

NOBODY = re.compile(r"no.?(lynch|one|body)|nl", re.IGNORECASE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--built-on", action="store_true")
    parser.add_argument("--threads", type=int, default=40, help="the most to read")
    args = parser.parse_args()
    corpora, half = load_config().corpora, int(not args.built_on)
    counts: dict[str, Counter[str]] = {"forum": Counter(), "forum, no bold": Counter(), "live": Counter()}
    seconds = 0.0
    for text, writer, truth in forum_posts(corpora, half, args.threads):
        start = time.process_time()
        order = read_order(text, writer)
        seconds += time.process_time() - start
        counts["forum"][outcome(order, truth)] += 1
        counts["forum, no bold"][outcome(read_order(text.replace("**", ""), writer), truth)] += 1
    for game in [*llmafia.load(corpora)[half::2], *ibraheem.load(corpora)[half::2]]:
        counts["live"].update(
            live_outcome(read_order(text, who), votes) for text, who, votes in live_lines(game)
        )
    results = {name: dict(sorted(count.items())) for name, count in counts.items()}
    print(json.dumps(results | {"µs a post": round(1e6 * seconds / counts["forum"].total())}, indent=1))


def outcome(order: Order | None, truth: tuple[str, ...] | None) -> str:
    kind = "talk" if truth is None else "vote"
    if order is None or order.ability != VOTE:
        return f"{kind}: passed over"
    if not order.sure:
        return f"{kind}: asked"
    return f"{kind}: counted" if truth in (None, order.chosen) else "vote: counted for another"


def live_outcome(order: Order | None, votes: Sequence[str | None]) -> str:
    if order is None or order.ability != VOTE:
        return "passed over"
    if not order.sure:
        return "asked"
    if not votes:
        return "counted, and its writer cast no vote"
    return (
        "counted, as its writer voted" if set(order.chosen) & set(votes) else "counted, and not as they voted"
    )


def forum_posts(corpora: Path, half: int, most: int) -> Iterator[tuple[str, Writer, tuple[str, ...] | None]]:
    """Players' posts up to the last day's end, less those whose vote the corpus reader cannot place."""
    folder = corpora / "mafiascum" / "data"
    threads = {int(path.name.partition(".")[0]) for path in (folder / "posts").iterdir()}
    for entry in entries(folder, {it for it in threads if it % 2 == half and it % 5})[:most]:
        rows = lzma.decompress((folder / "posts" / f"{entry.thread}.jsonl.xz").read_bytes()).splitlines()
        posts = sorted(map(json.loads, rows), key=lambda post: int(post["number"]))
        handles = Handles(entry.seats, [post["user"] for post in posts])
        known = {seat.name: seat.handles for seat in entry.seats}
        for post in posts:
            day = 1 + sum(int(post["number"]) > end for end in entry.day_ends)
            alive = [seat.name for seat in entry.seats if not seat.death or seat.death.day >= day]
            player, text = handles.poster(post["user"]), as_markdown(post["content"])
            if player not in alive or day > len(entry.day_ends) or len(text) > MAX_LINE_CHARACTERS:
                continue
            writer = Writer(player or "", [Action(VOTE, Purpose.VOTE, tuple(alive))], known, alive)
            match read_post(post["content"]).votes[-1:]:
                case []:
                    yield text, writer, None
                case [str(typed)] if not NOBODY.fullmatch(typed.strip(" .!")):
                    if target := handles.target(typed, alive):
                        yield text, writer, (target,)
                case _:
                    yield text, writer, ()


def live_lines(game: Transcript) -> Iterator[tuple[str, Writer, list[str | None]]]:
    """People's public lines, each with its writer's votes in that phase."""
    alive, known = list(game.players), dict.fromkeys(game.players, ())
    lines: list[tuple[str, Writer]] = []
    votes: list[Vote] = []
    for event in [*game.events, Phase(t=0, phase="day")]:
        if isinstance(event, Phase):
            for text, writer in lines:
                yield text, writer, [vote.target for vote in votes if vote.player == writer.player]
            lines, votes = [], []
        elif isinstance(event, Say) and event.audience is None and event.player not in (game.agents or ()):
            vote = Action(VOTE, Purpose.VOTE, tuple(alive))
            lines.append((event.text, Writer(event.player, [vote], known, vote.targets)))
        elif isinstance(event, Vote):
            votes.append(event)
        elif isinstance(event, Out):
            alive.remove(event.player)


def as_markdown(html: str) -> str:
    parser = _Markdown()
    parser.feed(html)
    parser.close()
    return "".join(parser.pieces).strip()


class _Markdown(HTMLParser):
    """Keeps quotes, bold and struck-out text, in Discord's marks."""

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._open: list[str] = []  # the mark of each element that is open

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        looks = " ".join(value or "" for _, value in attrs)
        if tag == "blockquote":
            self._open.append(">")
        elif tag in ("span", "div", "b", "strong"):
            bold = tag in ("b", "strong") or "font-weight:bold" in looks or "bbvote" in looks
            mark = "~~" if "line-through" in looks else "**" if bold else ""
            self._open.append("" if mark in self._open else mark)
            self.pieces.append(self._open[-1])
        if tag in ("br", "li", "blockquote"):
            self.handle_data("\n")

    def handle_endtag(self, tag: str) -> None:
        if tag in ("span", "div", "b", "strong", "blockquote") and self._open:
            mark = self._open.pop()
            self.handle_data("\n" if mark == ">" else mark)

    def handle_data(self, data: str) -> None:
        marks = "".join(mark for mark in self._open if mark != ">")
        self.pieces.append(data.replace("\n", f"{marks[::-1]}\n{'> ' * ('>' in self._open)}{marks}"))


if __name__ == "__main__":
    main()
