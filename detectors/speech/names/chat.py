"""Which players a line names: in full, as "@Name", by one part, by a nickname, or with a typo."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakValueDictionary

from . import context, forms
from .context import Certainty
from .spelling import SPACED_WORD, folded, is_inside_a_word, plain, unspaced_script
from .vocabulary import everyday, full_names, listed

# Each unknown word is compared with these for a typo. Any further parts are found only as they are spelt.
_MOST_PARTS_AN_INITIAL = 40


class Mention(NamedTuple):
    start: int
    end: int
    players: tuple[str, ...]  # more than one if they share the name
    certainty: Certainty = Certainty.CLEAR


def named(text: str, players: Sequence[str], among: Collection[str] | None = None) -> tuple[str, ...]:
    """The players named, once each, in order. A shared name counts if only one of `among` bears it."""
    found = (resolve(mention, among) for mention in mentions(text, tuple(players)))
    return tuple(dict.fromkeys(player for player in found if player))


def addressed(text: str, player: str, players: Sequence[str]) -> str:
    """`text`, led by the name of `player` unless it has it already."""
    return text if player in named(text, players) else f"{player}, {text}"


def masked(text: str, players: tuple[str, ...], mask: Callable[[Mention], str]) -> str:
    """`text` with each name replaced, from left to right."""
    pieces, done = [], 0
    for found in mentions(text, players):
        pieces += [text[done : found.start], mask(found)]
        done = found.end
    return "".join([*pieces, text[done:]])


def resolve(mention: Mention, among: Collection[str] | None) -> str | None:
    bearers = mention.players
    if len(bearers) > 1 and among is not None:
        bearers = tuple(player for player in bearers if player in among)
    return bearers[0] if len(bearers) == 1 else None


@lru_cache(maxsize=2**10)
def mentions(text: str, players: tuple[str, ...]) -> tuple[Mention, ...]:
    return tuple(roster(players).mentions(text))


@lru_cache(maxsize=2**10)
def short_name(player: str, players: tuple[str, ...]) -> str:
    """What the others would call `player`: the first name, if that is enough."""
    first = next(
        (word for word in player.split() if word.rstrip(".").casefold() not in listed("titles")), player
    )
    enough = first.casefold() not in everyday() and named(first, players) == (player,)
    return first if enough else player


class Roster:
    """One table's names, made ready to be looked for."""

    def __init__(self, players: tuple[str, ...]) -> None:
        self.players = players
        self._parts: dict[str, tuple[str, ...]] = {}
        self._by_initial: dict[str, tuple[str, ...]] = {}
        self._unsure_parts: set[str] = set()
        self._whole: dict[str, tuple[str, ...]] = {}
        for player in players:
            name = _searchable(plain(player).text).strip()
            for spelling in {name, name.replace(" ", "")} - {""}:
                self._whole[spelling] = (*self._whole.get(spelling, ()), player)
            parts = forms.parts(player)
            likely = [part for part in forms.likely_parts(player) if part not in parts]
            self._unsure_parts.update(likely)
            for part in (*parts, *likely):
                self._parts[part] = (*self._parts.get(part, ()), player)
        for part in self._parts:
            self._by_initial[part[0]] = (*self._by_initial.get(part[0], ()), part)[:_MOST_PARTS_AN_INITIAL]
        # No space shows where a part in such a script begins, so it is looked for by name.
        unspaced = sorted((part for part in self._parts if unspaced_script(part[0])), key=len, reverse=True)
        self._unspaced_part = re.compile("|".join(map(re.escape, unspaced))) if unspaced else None

    def mentions(self, text: str) -> Iterator[Mention]:
        """Every name in `text`, from left to right."""
        reduced = plain(text)
        for found in self._in_plain_text(reduced.text):
            start, end = reduced.starts[found.start], reduced.ends[found.end - 1]
            players = found.players
            if len(players) > 1:  # an accent may be all that tells them apart
                written = folded(text[start:end])
                players = tuple(player for player in players if folded(player) == written) or players
            yield Mention(start, end, players, found.certainty)

    def _in_plain_text(self, text: str) -> Iterator[Mention]:
        done = 0
        for start, end, players, _ in sorted(self._whole_names(text), key=lambda it: (it.start, -it.end)):
            if start >= done and (certainty := _certainty_of_whole(text, start, end, players)):
                yield from self._partial(text, done, start)
                yield Mention(start, end, players, certainty)
                done = end
        yield from self._partial(text, done, len(text))

    def _whole_names(self, text: str) -> Iterator[Mention]:
        """Wherever a whole name is spelt out, be it as ordinary words or within a longer name."""
        searchable = _searchable(text)
        for name, players in self._whole.items():
            start = searchable.find(name)
            while start >= 0:
                end = start + len(name)
                if not is_inside_a_word(text, start) and not is_inside_a_word(text, end):
                    yield Mention(start, end, players)
                start = searchable.find(name, start + 1)

    def _partial(self, text: str, start: int, end: int) -> list[Mention]:
        words = list(SPACED_WORD.finditer(text, start, end))
        if self._unspaced_part:
            words = sorted([*words, *self._unspaced_part.finditer(text, start, end)], key=re.Match.start)
        found: list[Mention] = []
        for match in words:
            word = match[0].casefold()
            parts = self._parts_meant(word)
            adjacent = found[-1] if found and text[found[-1].end : match.start()] in (" ", "_", "-") else None
            if not parts and not adjacent:
                continue
            bearers = tuple(dict.fromkeys(player for part in parts for player in self._parts[part]))
            certainty = self._certainty_of_part(match, parts) if parts else None
            both = _narrow(adjacent.players, bearers, word) if adjacent else ()
            # "will" belongs to the name in "jo will smith", but not in "smith will vote".
            if adjacent and both and (certainty or both != adjacent.players or _runs_on(match, adjacent)):
                certainty = max(adjacent.certainty, certainty or Certainty.LIKELY)
                found[-1] = Mention(adjacent.start, match.end(), both, certainty)
            elif certainty:
                found.append(Mention(match.start(), match.end(), bearers, certainty))
        return found

    def _parts_meant(self, word: str) -> Sequence[str]:
        if word in self._parts:
            return (word,)
        if word[0] in listed("prefixes") and word[1:] in self._parts:
            return (word[1:],)
        if word in full_names() and (full := [part for part in full_names()[word] if part in self._parts]):
            return full
        candidates = self._by_initial.get(word[0])
        return forms.resembled(word, candidates) if candidates else ()

    def _certainty_of_part(self, match: re.Match[str], parts: Sequence[str]) -> Certainty | None:
        text, word, part = match.string, match[0].casefold(), parts[0]
        if context.is_tagged(text, match.start()):
            return Certainty.CLEAR if word == part else Certainty.LIKELY
        if word in listed("constant_words"):
            return None
        if word in self._unsure_parts or not context.is_distinctive(word):
            return context.of_ordinary_word(text, *match.span())
        if context.is_another_word(text, *match.span()):
            return None
        if word not in listed("also_words") and (word == part or forms.surely_means(word, part)):
            return Certainty.LIKELY
        is_a_form = word in full_names() or part.startswith(word) or forms.inflects(word, part)
        return (is_a_form and context.of_ordinary_word(text, *match.span())) or Certainty.GUESS


_in_use: WeakValueDictionary[tuple[str, ...], Roster] = WeakValueDictionary()


@lru_cache(maxsize=2**7)
def roster(players: tuple[str, ...]) -> Roster:
    """The same one, in any seat order, for as long as anything holds it."""
    names = tuple(sorted(players))
    return _in_use.get(names) or _in_use.setdefault(names, Roster(names))


def _searchable(text: str) -> str:
    """Plain `text` in lower case, at the same length. A space and an underscore are alike."""
    return text.lower().replace("\u03c2", "\u03c3").replace("_", " ")  # Greek has two small sigmas


def _certainty_of_whole(text: str, start: int, end: int, players: Sequence[str]) -> Certainty | None:
    written = text[start:end]
    if context.is_tagged(text, start):
        return Certainty.CLEAR
    if context.is_distinctive(written):
        if context.is_another_word(text, start, end):
            return None
        if written.casefold() in listed("also_words"):
            return context.of_ordinary_word(text, start, end) or Certainty.GUESS
        return Certainty.CLEAR
    # Nobody writes "Not The Mafia" or "not_the_mafia" as ordinary words.
    has_inner_capitals = written[1:] != written[1:].lower() and not written.isupper()
    if written in players and (has_inner_capitals or "_" in written or "(" in written):
        return Certainty.CLEAR
    return context.of_ordinary_word(text, start, end)


def _runs_on(word: re.Match[str], before: Mention) -> bool:
    """Whether `word` follows the words `before` it in a name too."""
    together = _searchable(word.string[before.start : word.end()])
    return any(together in _searchable(plain(player).text) for player in before.players)


def _narrow(players: tuple[str, ...], bearers: tuple[str, ...], word: str) -> tuple[str, ...]:
    """Those of `players` whom the next word also fits, be it a surname or its initial."""
    if len(word) == 1 and len(players) > 1:
        return tuple(p for p in players if any(part[0] == word for part in forms.parts(p)[1:]))
    return tuple(player for player in players if player in bearers)
