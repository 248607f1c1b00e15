"""Turns what an agent means into a line that nobody has said yet, about as long as the table's lines.

It is given only public knowledge, so no wording or length tells a side.
"""

import math
import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from random import Random

from rapidfuzz import fuzz, process

from games.engine.commands import Speak
from games.engine.events import Say
from games.mafia.roles import PLAIN_TOWN

from ...speech.acts import ASK, OTHER
from ...speech.grammar import offers
from ...speech.names import masked, named, short_name
from ...speech.wording import plain
from ..memory import PublicMemory
from ..per_table import per_table
from . import honesty, themes
from .characters import character_of
from .composing import Composer, patterns
from .intent import Intent, SmallTalk, Verbatim, line_files
from .typing_habits import TypingHabits, spelled_out

DRAFTS = 5  # with more, the same few wordings would always win
TABLE_WORDS_WEIGHT = 1.5
REMEMBERED_LINES = 300
# In words. Where agents are known for what they are, they carry the story.
DISGUISED_LENGTHS = (1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 10, 12)
OPEN_LENGTHS = (6, 7, 8, 9, 10, 11, 12, 14)
FLOURISH = 0.35  # the chance of an opening, and of a closing
_TELLING_LETTERS = 10  # a shorter match may be part of any line


def is_disguised(memory: PublicMemory) -> bool:
    """Whether the table has people to take this seat for one of them."""
    return memory.masked and not memory.solo


def phrase(memory: PublicMemory, intent: Intent) -> Speak | None:
    """`None` if this seat has used up its ways of saying it."""
    rng = memory.rng("words", memory.seen, intent.name)
    # A menu sentence would make the other agents take this one for a person.
    drafts = [
        it for it in dict.fromkeys(_drafts(memory, intent, rng)) if not offers(memory.game, it, intent.target)
    ]
    is_chat = intent.act == OTHER and intent.reply_to is not None and not is_disguised(memory)
    words = None if is_chat else _length(memory, rng)
    # Better the same words again than no answer to a person.
    is_owed = intent.reply_to is not None and any(it.id == intent.reply_to for it in memory.typed[-20:])
    ranked = _ranked(memory, drafts, words, may_repeat=is_owed)
    text = next((it for it in ranked if not honesty.claims_by_accident(memory, intent, it)), None)
    kind = _kind(memory, intent)
    return kind(memory.me, text, intent.act, intent.target, intent.reply_to) if text else None


def _kind(memory: PublicMemory, intent: Intent) -> type[Speak]:
    """What a language model may do with the line."""
    if intent.entry.get("small_talk"):
        return SmallTalk
    is_exact = intent.states_facts or intent.other or intent.entry.get("mood") == "fact"
    return Verbatim if is_exact or memory.me in memory.claims else Speak


def _drafts(memory: PublicMemory, intent: Intent, rng: Random) -> Iterator[str]:
    players, disguised = memory.history.players, is_disguised(memory)
    habits = TypingHabits(memory.rng("habits"), careful=not disguised)
    composer = Composer(memory.me, memory.game, character_of(memory.me, players), rng, brief=disguised)
    exact = intent.act == ASK or intent.states_facts
    wanted = DRAFTS
    for _ in range(3 * wanted):
        frame = composer.line(intent, 0 if disguised else FLOURISH)
        # Where there are other roles, the word would be a claim to have none of them.
        is_a_claim = PLAIN_TOWN.id in frame and not (exact or memory.plain_game)
        if is_a_claim or honesty.hedges(memory, intent, frame):
            continue
        inserts = (_name(it, players, habits) if it in players else it for it in composer.inserts)
        yield habits.type(themes.reworded(frame, memory.history.table), rng, exact).format(*inserts)
        if not (wanted := wanted - 1):
            return


def has_words(name: str, game: str) -> bool:
    """Whether this entry of the lines files can be said in `game`."""
    return bool(patterns(name, game))


def least_repeated(memory: PublicMemory, drafts: Sequence[str]) -> str | None:
    """The draft least like what has been said. Never a repeat of one's own."""
    return next(iter(_ranked(memory, drafts, None, may_repeat=False)), None)


def _ranked(memory: PublicMemory, drafts: Sequence[str], words: int | None, may_repeat: bool) -> list[str]:
    """First those unlike what has been said, and nearest to `words` long."""
    players = memory.history.players
    whispers = [move for move in memory.moves if isinstance(move, Say) and move.audience]
    lines = [*(line for _, (line, _) in memory.history.lines), *whispers]
    taken = {plain(line.text) for line in lines if line.player == memory.me}
    taken.update(plain(line.text) for line in lines[-REMEMBERED_LINES:] if line.act)
    outlines = [_outline_at(line.text, memory.history) for line in lines[-REMEMBERED_LINES:]]

    def cost(draft: str) -> float:
        outline = outline_of(draft, players)
        nearest = process.extractOne(outline, outlines, scorer=fuzz.ratio, score_cutoff=70)
        echo = (nearest[1] - 70) / 30 if nearest else 0
        length = len(draft.split())
        misfit = abs(math.log(length / words)) if words else 0
        # People take up each other's words.
        foreign = sum(word not in memory.vocabulary for word in outline.split()) / length
        # They also say "yes" and bare names over and over, so only longer echoes stand out.
        return echo * min(length, 4) / 2 + misfit + TABLE_WORDS_WEIGHT * foreign * is_disguised(memory)

    fresh = [draft for draft in drafts if plain(draft) not in taken]
    return sorted(fresh or (drafts if may_repeat else ()), key=cost)


def times_said(memory: PublicMemory, intent: Intent) -> int:
    """How often anyone has made this point today, in the agents' own words."""
    return sum(
        tag.target == intent.target
        and (intent.other in (None, line.player, *tag.named))
        and says(_outline_at(line.text, memory.history), intent.name, memory.game)
        for line, tag in memory.history.today.lines[-REMEMBERED_LINES:]
        if line.act and line.act == intent.entry.get("act", line.act)
    )


@lru_cache(maxsize=2**14)
def says(outline: str, name: str, game: str) -> bool:
    """Whether the outline of a line holds a wording of this entry of the lines files."""
    letters = spelled_out(outline).replace(" ", "")
    wordings = _wordings(name, game)
    if "act" not in line_files()["lines"][name]:  # a clause
        return bool(wordings.search(letters))
    return bool(wordings.fullmatch(letters)) or any(
        len(found[0]) >= _TELLING_LETTERS for found in wordings.finditer(letters)
    )


@cache
def _wordings(name: str, game: str) -> re.Pattern[str]:
    """Matches the entry's lines, without their spaces and punctuation."""

    def piece(found: re.Match[str]) -> str:
        if found[0] in ("{t}", "{them}", "{o}"):
            return "(?:#|you|they|them|me)"
        if found[0][0] in "{$":
            return ".{0,12}?"
        return {"[": "(?:", "]": ")", "|": "|"}.get(found[0]) or re.sub(
            r"\W", "", spelled_out(found[0].replace("'", ""))
        )

    pieces = re.compile(r"\{\w+\}|\$\w+|[][|]|[^][|{$]+")
    either = dict.fromkeys((*patterns(name, game), *patterns(name, game, brief=True)))
    return re.compile("|".join(pieces.sub(piece, pattern) for pattern in either))


def _name(player: str, players: tuple[str, ...], habits: TypingHabits) -> str:
    name = short_name(player, players)
    if habits.capital_names or named(f"so {name.lower()} then", players) != (player,):
        return name
    return name.lower()


def _length(memory: PublicMemory, rng: Random) -> int:
    usual = DISGUISED_LENGTHS if is_disguised(memory) else OPEN_LENGTHS
    typed = [] if memory.solo else memory.typed[-40:]
    return rng.choice([*usual, *(len(line.text.split()) or 1 for line in typed)])


def outline_of(text: str, players: tuple[str, ...]) -> str:
    """Without its names, letter case and punctuation."""
    return plain(masked(text, players, lambda _: "#"))


_outline_at = per_table(outline_of)
