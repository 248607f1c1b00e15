"""Answers to what has nothing to do with the game. An agent's tastes last as long as it does."""

import re
from collections.abc import Mapping

from ...memory import PublicMemory
from ..cues import Prompt
from ..intent import Intent, fact, line_files
from ..phrasing import has_words
from ..understanding import arithmetic

MOST_EXACT = 10_000  # nobody does larger sums in their head
_LETTERS = re.compile(
    r"\bmany (?:letters|(?:letter )?([a-z])\W?s?) [a-z ]{0,20}?in (?:the word )?\W?([a-z]+)\W*$"
)


def answer(memory: PublicMemory, prompt: Prompt) -> list[Intent]:
    topic, words = prompt.topic, prompt.question.words
    match topic:
        case "sum" if (value := arithmetic.result(prompt.tagged.line.text)) is not None:
            if abs(value) > MOST_EXACT:
                return [Intent("sum_too_hard")]
            return [fact("sum", n=f"{float(value):.5g}")]
        case "letters" if asked := _LETTERS.search(prompt.tagged.line.text.casefold()):
            letter, word = asked.groups()
            return [fact("sum", n=word.count(letter) if letter else len(word))]
        case "favourite" if kind := _kind_asked(words):
            return [fact("favourite", what=_favourite(memory, kind))]
        case "choice":
            known = [
                it
                for its in _tastes().values()
                for it in its["likes"]
                if {it, it.removesuffix("s")} & set(words)
            ]
            pick = max(known, key=lambda it: _liking(memory, it), default=None)
            return [fact("favourite", what=pick) if pick else Intent("hears_choice")]
        case "liking" | "experience":
            is_keen = _liking(memory, " ".join(prompt.question.rest)) > 0.4
            return [Intent(f"{topic}_{'yes' if is_keen else 'no'}")]
        case "bot" if set(prompt.about) - {memory.me, prompt.speaker}:
            return [Intent("bot_other")]
        case "bot":
            return [Intent("bot_masked" if memory.masked else "bot_open")]
        case "personal" if not memory.masked:
            return [Intent("personal_open")]
        case "weather" | "wellbeing" if not prompt.asks:
            return [Intent(f"told_{topic}")]
    name = f"hears_{topic}"
    return (
        [Intent(name, other=prompt.speaker)]
        if name in line_files()["lines"] and has_words(name, memory.game)
        else []
    )


def _kind_asked(words: tuple[str, ...]) -> str | None:
    stems = {*words, *(word.removesuffix("s") for word in words)}
    return next((kind for kind, its in _tastes().items() if stems.intersection(its["asked"])), None)


def _favourite(memory: PublicMemory, kind: str) -> str:
    return max(_tastes()[kind]["likes"], key=lambda it: _liking(memory, it))


def _liking(memory: PublicMemory, thing: str) -> float:
    return memory.rng("taste", thing.removesuffix("s")).random()


def _tastes() -> Mapping[str, Mapping[str, list[str]]]:
    tastes: Mapping[str, Mapping[str, list[str]]] = line_files()["tastes"]
    return tastes
