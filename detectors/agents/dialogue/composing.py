"""Draws one wording of an intent: its clauses, with the speaker's own words before and after them."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from random import Random

from games.mafia.roles import PLAIN_TOWN

from ...speech import acts
from ...speech.templates import draw, inline
from .characters import Character
from .intent import Intent, line_files

# Which of a character's openings and closings suit a line, unless its entry says otherwise.
_MOODS = {
    **dict.fromkeys((acts.ACCUSE, acts.REMARK, acts.DEFEND, acts.VOTE), "view"),
    **{acts.DEFEND_SELF: "protest", acts.ASK: "ask", acts.AGREE: "chat", acts.OTHER: "chat"},
}
_HAS_AN_OPENING = re.compile(
    r"(ah|huh|ugh|yes|yeah|yep|yup|no|nope|nah|ok|okay|so|and|but|well|wait|hm+|sorry|honestly|actually|lol|ha|haha"
    r"|hey|hi|oh|um|wow|sure|fine|alright|right|true|agreed|same|look|listen)\b"
)
_SPACED_STOP = re.compile(r" (?=[,?.](?!\.))")  # where a word was left out
_VERBS = {  # by person
    "i": {"is": "am", "has": "have", "was": "was", "s": "", "es": ""},
    "you": {"is": "are", "has": "have", "was": "were", "s": "", "es": ""},
    "name": {"is": "is", "has": "has", "was": "was", "s": "s", "es": "es"},
}
_PLURAL = "you"


class Composer:
    """Gives frames, in which {0}, {1}... stand for `inserts`: names and quotes, which stay as they are."""

    def __init__(self, me: str, game: str, character: Character, rng: Random, brief: bool) -> None:
        self.inserts: list[str] = []
        self._me = me
        self._game = game
        self._character = character
        self._rng = rng
        self._brief = brief

    def line(self, intent: Intent, flourish: float) -> str:
        """`flourish` is the chance of an opening, and of a closing."""
        frame = self._clause(intent, intent.listener)
        is_plain = intent.role or (intent.act == acts.OTHER and intent.reply_to is not None)
        mood = intent.entry.get("mood", "none" if is_plain else _MOODS[intent.act])
        opening, closing = (self._words().get(f"{mood}_{end}") for end in ("opening", "closing"))
        if opening and self._rng.random() < flourish and not _HAS_AN_OPENING.match(frame):
            frame = f"{self._draw(opening, intent)} {frame}"
        is_open_ended = frame[-1] == "?" if mood == "ask" else frame[-1].isalpha() or frame[-1] == "}"
        if closing and self._rng.random() < flourish and is_open_ended and not intent.because:
            ending = self._draw(closing, intent)
            frame += ending if ending[0] in ",." else f" {ending}"
        return frame

    def _clause(self, intent: Intent, listener: str | None, just_named: str | None = None) -> str:
        pattern = self._rng.choice(patterns(intent.name, self._game, self._brief))
        frame = self._draw(pattern, intent)
        if intent.role == PLAIN_TOWN.id:  # there are many
            frame = frame.replace("the {role}", "a {role}")
        frame = _SPACED_STOP.sub("", frame.format_map(self._slots(intent, listener, just_named)))
        if intent.because:
            joint = " " if frame[-1] in ".?!" else ". " if "act" in intent.entry else ", and "
            frame += joint + self._clause(intent.because, listener, intent.target)
        return frame

    def _draw(self, pattern: str, intent: Intent) -> str:
        return draw(inline(pattern, {**self._words(), **dict(intent.words)}), self._rng)

    def _words(self) -> Mapping[str, str]:
        return _shared_words(self._game, self._character)

    def _slots(self, intent: Intent, listener: str | None, just_named: str | None) -> dict[str, str]:
        def called(players: Sequence[str | None], me: str) -> str:
            ordered = sorted(filter(None, players), key=lambda it: it == self._me and me == "i")
            return _listed(
                [me if it == self._me else "you" if it == listener else self._insert(it) for it in ordered]
            )

        subject = intent.who or (intent.target,)
        slots = {
            "t": called([intent.target], "i"),
            "them": called([intent.target], "me"),
            "o": called([intent.other], "me"),
            "who": called(intent.who, "i"),
            "whom": called(intent.whom, "me"),
            "role": intent.role or "",
            "found": intent.found or "",
            "quote": self._insert(intent.quote) if intent.quote else "",
            "parts": _listed([self._clause(part, listener) for part in intent.parts]),
        }
        if just_named and just_named == intent.target != listener:
            return slots | _VERBS[_PLURAL] | {"t": "they", "them": "them"}
        person = _PLURAL if subject[1:] else {listener: "you", self._me: "i"}.get(subject[0] or "", "name")
        return slots | _VERBS[person]

    def _insert(self, text: str) -> str:
        if text not in self.inserts:
            self.inserts.append(text)
        return f"{{{self.inserts.index(text)}}}"


def _listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


@cache
def patterns(name: str, game: str, brief: bool = False) -> tuple[str, ...]:
    if brief and name in line_files()["brief"]:
        return tuple(line_files()["brief"][name])
    entry = line_files()["lines"][name]
    return (*entry.get("say", ()), *entry.get(game, ()))


@cache
def _shared_words(game: str, character: Character) -> Mapping[str, str]:
    """A character uses its own word for a thing half of the time, and else anyone's."""
    words = line_files()["words"]
    shared: dict[str, str] = words["all"] | words[game]
    return shared | {name: f"[{own}|{shared[name]}]" for name, own in character.words}
