"""Lengths of time, as people type and read them."""

import re
from collections.abc import Mapping

from games.engine.commands import Refused
from games.engine.phrases import Phrase, phrase
from games.engine.settings import MAX_PHASE_SECONDS, MIN_PHASE_SECONDS

_UNITS = {"d": 86400, "h": 3600, "m": 60, "s": 1}
_PART = re.compile(
    r"(\d{1,6}(?:\.\d{1,3})?) ?(d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?) ?"
)


def parse(text: str) -> int:
    """Seconds, from "90", "2m 30s" or "8 hours"."""
    typed = " ".join(text.lower().split())
    typed += "s" if typed.isdecimal() else ""
    if not typed or _PART.sub("", typed):
        raise Refused("duration", text=text[:40])
    seconds = round(sum(float(number) * _UNITS[unit[0]] for number, unit in _PART.findall(typed)))
    if not MIN_PHASE_SECONDS <= seconds <= MAX_PHASE_SECONDS:
        raise Refused("phase_length", least=spoken(MIN_PHASE_SECONDS), most=spoken(MAX_PHASE_SECONDS))
    return seconds


def spoken(seconds: int) -> str:
    """`parse` reads it back."""
    hours, minutes = divmod(seconds // 60, 60)
    parts = {"h": hours, "min": minutes, "s": seconds % 60}
    return " ".join(f"{number} {unit}" for unit, number in parts.items() if number) or "0 s"


def listed(seconds: Mapping[str, int]) -> tuple[Phrase, ...]:
    """Each phase with its length."""
    return tuple(
        phrase("lobby.length", phase=phrase(f"phase_name.{it}"), time=spoken(s)) for it, s in seconds.items()
    )
