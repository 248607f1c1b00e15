"""Lengths of time, as people type and read them."""

import re
from collections.abc import Mapping
from functools import reduce

from games.engine.commands import Refused
from games.engine.phrases import Phrase, phrase
from games.engine.settings import MAX_PHASE_SECONDS, MIN_PHASE_SECONDS

# In every language that the bot speaks, since a form shows a length in the table's.
_UNITS = {
    86400: r"d|days?|d[ií]as?|tage?n?|д|дн\w*|день",
    3600: r"h|hours?|hrs?|horas?|std|stunden?|ч|час\w*",
    60: r"m|mins?|minut[eo][sn]?|м|мин\w*",
    1: r"s|secs?|seconds?|seg|segundos?|sek|sekunden?|\u0441|сек\w*",
}
_PART = re.compile(rf"(\d{{1,6}}(?:[.,]\d{{1,3}})?) ?({'|'.join(_UNITS.values())})(?![^\W\d])\.? ?")


def parse(text: str) -> int:
    """Seconds, from "90", "2m 30s" or "8 hours"."""
    typed = " ".join(text.lower().split())
    if (seconds := length(f"{typed}s" if typed.isdecimal() else typed)) is None:
        raise Refused("duration", text=text[:40])
    if not MIN_PHASE_SECONDS <= seconds <= MAX_PHASE_SECONDS:
        raise Refused("phase_length", least=spoken(MIN_PHASE_SECONDS), most=spoken(MAX_PHASE_SECONDS))
    return seconds


def length(typed: str) -> int | None:
    """In seconds, if all of `typed` is numbers with their units, in lower case."""
    if not typed or _PART.sub("", typed):
        return None
    return round(sum(float(it.replace(",", ".")) * _seconds_in(unit) for it, unit in _PART.findall(typed)))


def _seconds_in(unit: str) -> int:
    return next(seconds for seconds, names in _UNITS.items() if re.fullmatch(names, unit))


def spoken(seconds: int) -> Phrase:
    """`parse` reads its wording back."""
    hours, minutes = divmod(seconds // 60, 60)
    counts = {"hours": hours, "minutes": minutes, "seconds": seconds % 60}
    parts = [phrase(f"duration.{unit}", count=count) for unit, count in counts.items() if count]
    parts = parts or [phrase("duration.seconds", count=0)]
    return reduce(lambda first, second: phrase("duration.pair", first=first, second=second), parts)


def listed(seconds: Mapping[str, int]) -> tuple[Phrase, ...]:
    """Each phase with its length."""
    return tuple(
        phrase("lobby.length", phase=phrase(f"phase_name.{it}"), time=spoken(s)) for it, s in seconds.items()
    )
