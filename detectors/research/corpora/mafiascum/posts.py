"""A forum post's own words and its votes, from its HTML."""

import re
from html.parser import HTMLParser
from typing import NamedTuple

from games.engine.text import clean_line

_BOLD_START, _BOLD_END = "\x02", "\x03"
_BOLD = re.compile(f"{_BOLD_START}([^{_BOLD_START}{_BOLD_END}]*){_BOLD_END}")
_VOTE = re.compile(
    r"\b(?P<unvote>un-? ?vote)\b(?:[ :]+(?!vote\b)[^\n,;.]*?(?=\bvote\b|[\n,;.]|$))?"
    r"|\bvote\b(?! ?counts?\b)[\s:;,-]*(?:for\b)?(?P<target>(?:(?!\b(?:un)?vote\b)[^\n])*)",
    re.IGNORECASE,
)
_NESTING = ("blockquote", "div", "span", "fieldset", "legend", "b", "strong")


class Post(NamedTuple):
    words: str  # without quotes, struck-out text or the votes
    votes: list[str | None]  # each target as it was typed; None is an unvote


def read_post(html: str) -> Post:
    parser = _OwnText()
    parser.feed(html)
    parser.close()
    votes: list[str | None] = []

    def take_votes(bold: re.Match[str]) -> str:
        votes.extend(None if vote["unvote"] else vote["target"].strip() for vote in _VOTE.finditer(bold[1]))
        return _VOTE.sub(" ", bold[1])

    return Post(clean_line(_BOLD.sub(take_votes, "".join(parser.pieces))), votes)


class _OwnText(HTMLParser):
    """Gathers the text that the poster stands by, and marks where it is bold."""

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._open: list[str] = []  # "hidden", "bold" or "plain", for each element that is open

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("br", "li", "blockquote"):
            self.handle_data("\n")
        if tag not in _NESTING:
            return
        looks = " ".join(value or "" for name, value in attrs if name in ("class", "style"))
        if tag in ("blockquote", "legend") or "line-through" in looks or "quotetitle" in looks:
            self._open.append("hidden")
        elif tag in ("b", "strong") or "font-weight:bold" in looks or "bbvote" in looks:
            if "bold" not in self._open:
                self.handle_data(_BOLD_START)
            self._open.append("bold")
        else:
            self._open.append("plain")

    def handle_endtag(self, tag: str) -> None:
        if tag in _NESTING and self._open and self._open.pop() == "bold" and "bold" not in self._open:
            self.handle_data(_BOLD_END)

    def handle_data(self, data: str) -> None:
        if "hidden" not in self._open:
            self.pieces.append(data)
