"""Start times, as people type them. Whatever could mean two times is refused, with both."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cache
from pathlib import Path
from typing import Any

from games.engine.commands import Refused
from games.engine.settings import DEFAULT_LANGUAGE

from . import durations, time_zones

MOST_DAYS_AHEAD = 90
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
SHIFTS = {"half past": 30, "quarter past": 15, "quarter to": -15}  # minutes
FILLERS = {
    *("at", "on", "the", "of", "this", "coming", "in", "around", "about", "sharp", "oclock", "my", "time"),
    *("am", "uhr", "horas"),  # left untranslated, since they can also mean "before noon" or "hours"
}


def _shortenings(names: tuple[str, ...]) -> dict[str, int]:
    return {name[:size]: place for place, name in enumerate(names) for size in range(3, len(name) + 1)}


_WEEKDAYS, _MONTHS = _shortenings(WEEKDAYS) | {"weds": 2}, _shortenings(MONTHS)
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})\b\.?"
_WEEKDAY = rf"\b({'|'.join(_WEEKDAYS)})(?:(?<=day)s)?\b\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?\b(?![:.]\d| ?[ap]m\b)"
_YEAR = r"(?: (?P<year>20\d\d)\b(?=.*(?:\d|noon|midnight)))?"  # with no time after it, it is the time
_DATES = (
    r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)t?",
    r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4})?",
    rf"(?<![:.]){_DAY}\.? (?:of )?{_MONTH}{_YEAR}",
    rf"{_MONTH} (?:the )?{_DAY}{_YEAR}",
    r"(?P<day>\d\d?)(?:st|nd|rd|th)\b",
)
_CLOCK = r"(\d\d?)(?:[:.h]?([0-5]\d)(?::00)?)? ?(am|pm|a|p|h|hrs)?\b(?![:.-]\d)"


@dataclass(frozen=True)
class StartTime:
    moment: float  # Unix time
    zone: str | None  # None if nobody has given one, and the time needs none
    weekly: bool = False

    def typed(self, language: str = DEFAULT_LANGUAGE) -> str:
        """In a form that `parse` reads back."""
        zone = self.zone or time_zones.UTC
        local = datetime.fromtimestamp(self.moment, time_zones.rules_of(zone))
        if language != DEFAULT_LANGUAGE:
            weekly = _listed().get(language, {}).get("weekly", "weekly").partition(",")[0]
            return f"{local:%Y-%m-%d %H:%M} {zone}{f', {weekly}' if self.weekly else ''}"
        day = (
            f"{WEEKDAYS[local.weekday()][:3]} {local.day} {MONTHS[local.month - 1][:3]} {local.year}".title()
        )
        clock = f"{local.hour % 12 or 12}:{local.minute:02} {'am' if local.hour < 12 else 'pm'}"
        return f"{day}, {clock} {zone}{', weekly' if self.weekly else ''}"


class _Words:
    """What is still to be understood."""

    def __init__(self, typed: str, language: str) -> None:
        text = _in_english(_folded(typed).replace("\u2212", "-"), language)
        text = re.sub(r"(?<![a-z])([ap])\. ?m\b\.?", r"\1m", re.sub(r"['\u2019]", "", text))
        text = re.sub(rf"\b({'|'.join(NUMBERS)})\b", lambda it: str(NUMBERS.index(it[1]) + 1), text)
        self.rest = " ".join(re.sub(r"[,;@()!?]|\.$| - ", " ", text).split())
        self.unreadable = Refused("time_unreadable", text=typed[:60])

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := re.search(rf"(?<!\w)(?:{pattern})", self.rest):
            self.rest = " ".join(f"{self.rest[: found.start()]} {self.rest[found.end() :]}".split())
        return found


def _folded(text: str) -> str:
    """In lower case, without accents, and with plain digits."""
    letters = unicodedata.normalize("NFKD", " ".join(text.lower().split()))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _in_english(text: str, language: str) -> str:
    if not (english := _english_for(language)):
        return text
    longest_first = "|".join(map(re.escape, sorted(english, key=len, reverse=True)))
    return re.sub(rf"(?<![\w/])(?:{longest_first})(?![\w/])", lambda it: english[it[0]], text)


@cache
def _listed() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("time_words.toml").read_text("utf-8"))


def examples(language: str) -> list[str]:
    by_language: dict[str, list[str]] = _listed()["examples"]
    return by_language.get(language, by_language[DEFAULT_LANGUAGE])


@cache
def _english_for(language: str) -> dict[str, str]:
    listed = _listed().get(language, {})
    return {_folded(word): english for english, words in listed.items() for word in words.split(",")}


def parse(typed: str, zone: str | None, now: float, language: str = DEFAULT_LANGUAGE) -> StartTime:
    """`zone` is the writer's, which one in the text overrides. English is read beside any `language`."""
    words = _Words(typed, language)
    if re.search(r"\b(?:every|each) (?:day|night|evening|other|month|\d)|\bdaily\b", words.rest):
        raise Refused("only_weekly")
    weekly = bool(
        words.take(r"(?:every|each)(?: week)?\b|weekly\b") or re.search(r"[a-z]{3}days\b", words.rest)
    )
    if (moment := _without_a_clock(words.rest, now)) is None:
        moment, zone = _on_a_clock(words, zone, now)
    if moment <= now:
        raise Refused("time_past", text=typed[:60])
    if moment > now + MOST_DAYS_AHEAD * 86400:
        raise Refused("time_far", most=MOST_DAYS_AHEAD)
    return StartTime(moment, zone, weekly)


def _without_a_clock(text: str, now: float) -> float | None:
    """A Discord timestamp, or a time from now."""
    if stamp := re.fullmatch(r"<t:(\d{1,11})(?::\w)?>", text):
        return float(stamp[1])
    if re.fullmatch(r"(?:1[3-9]|2[0-3]) ?h|\d{4} ?h(?:rs)?", text):  # times of day
        return None
    text = re.sub(r"^(?:in|\+) ?| from now$| and\b", "", re.sub(r"^(in \d+ ?h ?\d\d)$", r"\1m", text))
    text = re.sub(r"\ban? ", "1 ", text.replace("half an hour", "30m").replace("hour a half", "hour 30m"))
    seconds = durations.length(text)
    return None if seconds is None else now + seconds


def _on_a_clock(words: _Words, zone: str | None, now: float) -> tuple[float, str]:
    named = words.take(rf"{time_zones.OFFSET.pattern}\b|[a-z]+/[a-z][a-z_/-]+")
    days, clock = _read_days(words), _read_clock(words)
    rest = " ".join(word for word in words.rest.split() if word not in FILLERS)
    if rest and (named or not time_zones.is_known(rest)):
        raise words.unreadable
    if clock is None:
        raise Refused("time_of_day") if days != _Days() else words.unreadable
    if named or rest:
        zone = time_zones.find(named[0] if named else rest)
    if zone is None:
        raise Refused("zone_needed")
    rules = time_zones.rules_of(zone)
    today = datetime.fromtimestamp(now, rules).date()
    moments = [(datetime.combine(day, time(), rules) + clock).timestamp() for day in days.fitting(today)]
    if not moments:
        raise Refused("no_such_date")
    return next((moment for moment in moments if moment > now), moments[0]), zone


@dataclass(frozen=True)
class _Days:
    """What was said of the day."""

    ahead: int | None = None
    weekday: int | None = None
    not_today: bool = False
    next_week: bool = False  # which begins on Monday
    day: int | None = None
    month: int | None = None
    year: int | None = None

    def fitting(self, today: date) -> Iterator[date]:
        """The soonest first."""
        if self.year and self.month and self.day:
            dates = []
            with suppress(ValueError):
                dates = [date(self.year, self.month, self.day)]
        elif self.ahead is not None:
            # Just after midnight, "tonight" is still yesterday's.
            dates = [today + timedelta(ahead) for ahead in ([self.ahead] if self.ahead else [-1, 0])]
        else:
            first = 7 - today.weekday() if self.next_week else self.not_today
            dates = [today + timedelta(ahead) for ahead in range(first, 366)]
            dates = [it for it in dates if self._has_date(it)]
            dates = dates[:1] if self.month or (self.day and self.weekday is not None) else dates
        return (it for it in dates if self.weekday in (None, it.weekday()) and self._has_date(it))

    def _has_date(self, day: date) -> bool:
        return self.day in (None, day.day) and self.month in (None, day.month)


def _read_days(words: _Words) -> _Days:
    ahead = None
    if later := words.take(r"in (\d{1,3}|a) (day|week)s?\b"):
        ahead = int(later[1].replace("a", "1")) * (7 if later[2] == "week" else 1)
    elif later := words.take(r"(day after )?(?:tomm?orr?ow|tmrw?|tmw)\b"):
        ahead = 2 if later[1] else 1
    elif words.take(r"today\b") or re.search(r"\btoni(?:ght|te)\b", words.rest):
        ahead = 0
    next_week = bool(re.search(_WEEKDAY, words.rest) and words.take(r"next week\b"))
    weekday = words.take(rf"(next )?{_WEEKDAY}")
    number, not_today = (_WEEKDAYS[weekday[2]], bool(weekday[1])) if weekday else (None, False)
    return _Days(ahead, number, not_today, next_week, *_read_date(words))


def _read_date(words: _Words) -> tuple[int | None, int | None, int | None]:
    """The day, the month and the year."""
    if found := next(filter(None, map(words.take, _DATES)), None):
        day, month, year = (found.groupdict().get(part) for part in ("day", "month", "year"))
        month = _MONTHS[month] + 1 if month in _MONTHS else month
        return int(day or 0), None if month is None else int(month), int(year) if year else None
    if not (found := words.take(r"(\d\d?)/(\d\d?)(?:/(?:20)?(\d\d))?\b")):
        return None, None, None
    smaller, larger = sorted(map(int, found.group(1, 2)))
    if smaller < larger <= len(MONTHS):
        raise Refused("date_ambiguous", text=found[0])
    return larger, smaller, 2000 + int(found[3]) if found[3] else None


def _read_clock(words: _Words) -> timedelta | None:
    """By the clock, from the start of the day. A night runs on past midnight."""
    part = words.take(r"(morning)\b|(afternoon|evening)\b|(night|toni(?:ght|te))\b")
    before = words.take(rf"(?:a )?({'|'.join(SHIFTS)})\b")
    shift = timedelta(minutes=SHIFTS[before[1]] if before else 0)
    if word := words.take(r"(?:12(?::00)? ?)?(?:noon|midday|(midnight))\b"):
        return timedelta(hours=24 if word[1] else 12) + shift
    if not (clock := words.take(_CLOCK)):
        return None
    hour, minute, half = int(clock[1]), int(clock[2] or 0), (clock[3] or "")[:1]
    at_night = bool(part and part[3])
    if hour > 24:
        raise words.unreadable
    if half not in ("a", "p") and 0 < hour <= 12 and not clock[1].startswith("0"):
        if part:
            half = "a" if part[1] or (at_night and hour % 12 < 5) else "p"
        elif hour < 12:
            raise Refused("time_ambiguous", time=f"{hour}:{minute:02}")
    if half in ("a", "p") and hour <= 12:
        hour = hour % 12 + 12 * (half == "p")
    return timedelta(hours=hour + 24 * (at_night and hour < 5), minutes=minute) + shift
