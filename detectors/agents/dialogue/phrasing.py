"""Turns what an agent means into a line that nobody has said yet, about as long as the table's lines.

It is given only public knowledge, so no wording or length tells a side.
"""

import math
import tomllib
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from rapidfuzz import fuzz, process

from games.engine.commands import Speak
from games.engine.events import LineId, Say
from games.mafia.roles import PLAIN_TOWN

from ...speech.acts import ASK
from ...speech.grammar import offers
from ...speech.names import masked, named, short_name
from ...speech.templates import expand, inline
from ...speech.wording import plain
from ..memory import PublicMemory
from .typing_habits import TypingHabits

DRAFTS = 14
TABLE_WORDS_WEIGHT = 1.5
REMEMBERED_LINES = 300
USUAL_LENGTHS = (1, 1, 1, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 7, 8, 10)  # words
SOLO_LENGTHS = (3, 4, 5, 6, 7, 8, 9)  # there the agents carry the story
_THIRD_PERSON = {"is": "is", "has": "has", "was": "was", "s": "s"}
_SECOND_PERSON = {"t": "you", "is": "are", "has": "have", "was": "were", "s": ""}


class Intent(NamedTuple):
    name: str  # an entry of lines.toml
    target: str | None = None
    other: str | None = None
    reply_to: LineId | None = None
    role: str | None = None  # the one claimed
    facing: bool = False  # call the target "you"
    found: str | None = None  # the role that a result names

    @property
    def act(self) -> str:
        return str(_data()["lines"][self.name]["act"])


def phrase(memory: PublicMemory, intent: Intent) -> Speak | None:
    """`None` if this seat has used up its ways of saying it."""
    rng = memory.rng("words", memory.seen, intent.name)
    habits = TypingHabits(memory.rng("habits"), careful=memory.solo)
    players = memory.history.players
    cast = {"t": intent.target, "o": intent.other}
    slots = {slot: _name(player, players, habits) for slot, player in cast.items() if player}
    slots |= _SECOND_PERSON if intent.facing else _THIRD_PERSON
    slots |= {"role": intent.role or "", "found": intent.found or ""}
    patterns = _patterns(intent.name, memory.game)
    frames = dict.fromkeys(rng.choice(rng.choice(patterns)) for _ in range(DRAFTS))
    if not memory.plain_game:  # there it would be a claim to have no other role
        frames = {frame: None for frame in frames if PLAIN_TOWN.id not in frame}
    drafts = [
        habits.type(frame, rng, exact=intent.act == ASK or bool(intent.role)).format(**slots)
        for frame in frames
    ]
    # A menu sentence would make the other agents take this one for a person.
    drafts = [draft for draft in drafts if not offers(memory.game, draft, intent.target)]
    text = least_repeated(memory, drafts, _length(memory, rng))
    return Speak(memory.me, text, intent.act, intent.target, intent.reply_to) if text else None


def has_words(name: str, game: str) -> bool:
    """Whether this entry of lines.toml can be said in `game`."""
    return bool(_patterns(name, game))


def least_repeated(memory: PublicMemory, drafts: Sequence[str], words: int | None = None) -> str | None:
    """The draft least like what has been said, and nearest to `words` long. Never a repeat of one's own."""
    players = memory.history.players
    public = [line for day in memory.history.days for line, _ in day.lines]
    whispers = [move for move in memory.moves if isinstance(move, Say) and move.audience]
    lines = [*public, *whispers]
    taken = {plain(line.text) for line in lines if line.player == memory.me}
    taken.update(plain(line.text) for line in lines[-REMEMBERED_LINES:] if line.act)
    outlines = [_outline(line.text, players) for line in lines[-REMEMBERED_LINES:]]

    def cost(draft: str) -> float:
        nearest = process.extractOne(_outline(draft, players), outlines, scorer=fuzz.ratio, score_cutoff=70)
        echo = (nearest[1] - 70) / 30 if nearest else 0
        length = len(draft.split())
        # People say "yes" and bare names over and over, so only longer echoes stand out.
        misfit = abs(math.log(length / words)) if words else 0
        # People take up each other's words.
        foreign = sum(word not in memory.vocabulary for word in _outline(draft, players).split()) / length
        return echo * min(length, 4) / 2 + misfit + (0 if memory.solo else TABLE_WORDS_WEIGHT * foreign)

    return min((draft for draft in drafts if plain(draft) not in taken), key=cost, default=None)


def times_said(memory: PublicMemory, intent: Intent) -> int:
    """How often anyone has made this point today, in the agents' own words."""
    outlines = _outlines(intent.name, memory.game)
    return sum(
        tag.target == intent.target and _outline(line.text, memory.history.players) in outlines
        for line, tag in memory.history.today.lines[-REMEMBERED_LINES:]
        if line.act == intent.act
    )


def _name(player: str, players: tuple[str, ...], habits: TypingHabits) -> str:
    name = short_name(player, players)
    recognised = named(f"so {name.lower()} then", players) == (player,)
    return name.lower() if recognised and not habits.capital_names else name


def _length(memory: PublicMemory, rng: Random) -> int:
    usual = SOLO_LENGTHS if memory.solo else USUAL_LENGTHS
    return rng.choice([*usual, *(len(line.text.split()) or 1 for line in memory.typed[-40:])])


@lru_cache(maxsize=2**14)
def _outline(text: str, players: tuple[str, ...]) -> str:
    return plain(masked(text, players, lambda _: "#"))


@cache
def _outlines(name: str, game: str) -> frozenset[str]:
    persons = ({"t": "#", **_THIRD_PERSON}, _SECOND_PERSON)
    frames = (frame for pattern in _patterns(name, game) for frame in pattern)
    return frozenset(
        plain(frame.format(o="#", role="", found="", **slots)) for frame in frames for slots in persons
    )


@cache
def _patterns(name: str, game: str) -> list[tuple[str, ...]]:
    entry, words = _data()["lines"][name], _data()["words"]
    return [expand(inline(pattern, words[game])) for pattern in (*entry.get("say", ()), *entry.get(game, ()))]


@cache
def _data() -> dict[str, Any]:
    """The tables of every `*lines.toml` beside this module, merged."""
    merged: dict[str, Any] = {}
    for path in sorted(Path(__file__).parent.glob("*lines.toml")):
        for table, entries in tomllib.loads(path.read_text(encoding="utf-8")).items():
            merged.setdefault(table, {}).update(entries)
    return merged
