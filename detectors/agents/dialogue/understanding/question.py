"""Reads one line by itself, by its parts: whom it calls, what it is about, who did it to whom, and when."""

import re
import tomllib
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from itertools import dropwhile, groupby
from pathlib import Path
from typing import NamedTuple

from . import address, arithmetic, lexicon
from .lexicon import FIRST_PERSON, SECOND_PERSON, STOPS, THIRD_PERSON, Spans, is_person, is_role, is_seat

# Where two start together, the first wins.
_FORMS = ("how_many", "who", "why", "when", "where", "what", "how")
# The parts that are the verb of each topic.
_VERBS = {
    "votes": ("lynch", "vote", "voted"),
    "accusations": ("accuse",),
    "defences": ("defend",),
    "results": ("check",),
    "said": ("say",),
    "outs": ("kill", "lynch", "die"),
}
_NUMBERED = re.compile(
    r"\b(?:(day|round|night) (?:number )?(\d\d?|one)|(?<!@)(\d|first|second) (day|round|night|vote))\b"
)
_AGO = re.compile(r"(?<!@)\b(\d) (day|round|night)s ago|(day) before yesterday|(night) before last")
_READ_WHOLE = frozenset({"supposing", "order", "loss", "sum"})
_NUMBERS = {"one": 1, "first": 1, "second": 2}
_QUESTION_WORDS = lexicon.word_set("who whose what which why where when how")
_ASKING_FIRST = lexicon.word_set("any anyone anything thoughts")
_UNSPECIFIC = frozenset({"who", "anyone", "everyone", "mafia"})
_PASSIVE = frozenset({"was", "were", "got", "get", "getting", "been", "being", "be"})
_NOT_ABOUT_ME = frozenset({"tell", "give", "remind", "show", "sell", "convince", "help", "walk", "let"})
_MUSING = frozenset({"think", "forgot", "forget", "missed", "wonder", "want", "need", "mean"})
_ASKING_YOU = frozenset({"know", "remember", "recall", "tell", "remind", "list", "think", "see", "notice"})


class When(NamedTuple):
    night: bool
    number: int | None = None  # counted from the start
    ago: int = 0  # or back from the latest


class Question(NamedTuple):
    """A player is given as a word of `lexicon`: a seat, a pronoun, or a role that stands for its claimant."""

    topic: str | None  # one of topics.toml
    asks: bool
    form: str | None  # its question word; None if it wants a yes or a no, or is no question
    parts: frozenset[str]
    called: str | None
    about: tuple[str, ...]  # those whom it speaks of, in order
    actor: str | None
    object: str | None
    role: str | None
    when: When | None
    rest: tuple[str, ...]  # the words that are no part of anything
    words: tuple[str, ...]


@lru_cache(maxsize=2**8)
def read(text: str, players: tuple[str, ...] = ()) -> Question:
    """Of several sentences, the first that asks about something known is read, and else all as one."""
    words = lexicon.words_of(text, players)
    place = address.called(words)
    called = None if place is None else words.pop(place)
    has_sum = arithmetic.result(text) is not None
    whole = _read(words, called, has_sum)
    if whole.topic in _READ_WHOLE:
        return whole
    tries = dict.fromkeys(it for sentence in _sentences(words) for it in (_trimmed(sentence), sentence))
    asked = (whole if it == whole.words else _read(it, called, has_sum=False) for it in tries)
    found = next((it for it in asked if it.asks and it.topic not in (None, "why", "puzzled", "prod")), whole)
    seats = [word for word in whole.about if is_seat(word)]
    if not seats or THIRD_PERSON.isdisjoint(found.words):
        return found
    # "Bo claimed. Do you believe him?"
    return _read([seats[0] if word in THIRD_PERSON else word for word in found.words], called, has_sum=False)


def _trimmed(sentence: tuple[str, ...]) -> tuple[str, ...]:
    """Without the clauses that only lead up to its question, as in "not to pry, but who is it?"."""
    clauses = [tuple(run) for is_stop, run in groupby(sentence, STOPS.__contains__) if not is_stop]
    if len(clauses) < 2 or not any(map(_is_a_question, clauses)):
        return sentence
    kept = (
        it
        for it in clauses
        if _is_a_question(it)
        or any(map(is_seat, it))
        or any(map(is_role, it))
        or _when(it, lexicon.parts_in(it))
    )
    return (*[word for clause in kept for word in (*clause, ",")][:-1], "?")


def _sentences(words: Sequence[str]) -> Iterator[tuple[str, ...]]:
    start = 0
    for place, word in enumerate([*words, "."]):
        if word in STOPS and word != ",":
            if set(words[start:place]) - STOPS:
                yield tuple(words[start : place + 1])
            start = place + 1


def _read(words: Sequence[str], called: str | None, has_sum: bool) -> Question:
    spans = lexicon.parts_in(words)
    covered = {place for found in spans.values() for span in found for place in span}
    rest = tuple(
        word
        for place, word in enumerate(words)
        if place not in covered and word.isalpha() and word not in ("day", "round")
    )
    people = _people(words)
    role = next((lexicon.role_of(word) for word in words if is_role(word)), None)
    when = _when(words, spans)
    asks, is_dated = _asks(words, spans), when not in (None, When(night=False))
    found = {
        "asks": asks,
        "player": any(is_seat(word) or word in THIRD_PERSON for word in people.values()),
        "you": not SECOND_PERSON.isdisjoint(words),
        "me": not FIRST_PERSON.isdisjoint(people.values()),
        "roles": role is not None,
        "wordy": len(rest) > 1,
        "bare": not rest,
        "sum": has_sum,
        "dated": is_dated,
        "past": is_dated or _has_past_verb(words, covered),
    }
    parts = frozenset({*spans, *(part for part, holds in found.items() if holds)})
    topic = next((topic for topic, needs, bars in _rules() if _fits(parts, needs, bars)), None)
    if topic is None and set(words) <= STOPS and (asks or (called and "!" in words)):
        topic = "prod" if called else "puzzled"
    verbs = (spans[part][0] for part in _VERBS.get(topic or "", ()) if part in spans)
    actor, target = _actor_and_object(words, people, next(verbs, None))
    about = tuple(dict.fromkeys(people.values()))
    return Question(
        topic, asks, _form(spans), parts, called, about, actor, target, role, when, rest, tuple(words)
    )


def _fits(parts: frozenset[str], needs: Sequence[Collection[str]], bars: Collection[str]) -> bool:
    return parts.isdisjoint(bars) and not any(map(parts.isdisjoint, needs))


def _has_past_verb(words: Sequence[str], covered: Collection[int]) -> bool:
    known = (words[place] for place in covered if 0 <= place < len(words))
    return any(
        word in ("said", "went", "hung", "shot", "lost") or re.search("[^e]ed$", word) for word in known
    )


def _form(spans: Spans) -> str | None:
    starts = {form: spans[form][0].start for form in _FORMS if form in spans}
    return min(starts, key=starts.__getitem__, default="who" if "anyone" in spans else None)


def _asks(words: Sequence[str], spans: Spans) -> bool:
    if "?" in words or "request" in spans:
        return True
    if any(_is_a_question(tuple(run)) for _, run in groupby(words, STOPS.__contains__)):
        return True
    # "if you had to pick who would it be"
    follows = (words[span.stop] for form in _FORMS for span in spans.get(form, ()) if span.stop < len(words))
    return ("if" in spans and not address.AUXILIARIES.isdisjoint(follows)) or "forced" in spans


def _is_a_question(clause: tuple[str, ...]) -> bool:
    clause = tuple(dropwhile(address.LEAD_INS.__contains__, clause))
    first, second = (*clause, "", "")[:2]
    has_subject = is_person(second) or second in address.SUBJECTS or second in ("the", "not")
    is_inverted = first in address.AUXILIARIES and has_subject and clause[:2] != ("do", "not")
    return is_inverted or first in _ASKING_FIRST or not _QUESTION_WORDS.isdisjoint({first, *clause[-1:]})


def _people(words: Sequence[str]) -> dict[int, str]:
    """By place. The pronouns of "can you tell me" and "I forgot" are not what the line is about."""
    people = {}
    for place, word in enumerate(words):
        before, after = words[place - 1] if place else "", (*words[place + 1 : place + 2], "")[0]
        is_courtesy = (
            (word == "me" and (before in _NOT_ABOUT_ME or (before == "for" and "list" in words)))
            or (word == "i" and after in _MUSING)
            or (word in SECOND_PERSON and (after in _ASKING_YOU or after == "opinion"))
        )
        # In "who changed their vote", the pronoun is nobody in particular.
        if (
            word in ("he", "his")
            and before not in ("did", "does")
            and _UNSPECIFIC.intersection(words[:place])
        ):
            continue
        if (is_person(word) and not is_courtesy) or (is_role(word) and before in ("the", "our")):
            people[place] = word
    return people


def _actor_and_object(
    words: Sequence[str], people: dict[int, str], verb: range | None
) -> tuple[str | None, str | None]:
    if verb is None:
        return None, None
    # In "does Bo trust", the phrase starts before its verb.
    at = (
        verb.start + 2
        if words[verb.start] in address.AUXILIARIES and verb.start + 1 in people
        else verb.start
    )
    before = [place for place in people if place < at or (place == at and len(verb) > 1)]
    after = [place for place in people if place > at]
    if before and words[min(at, len(words) - 1)] in ("wagon", "bandwagon"):  # "was Al on the Bo wagon"
        return people[before[-2]] if before[1:] else None, people[before[-1]]
    actor, target = people[before[-1]] if before else None, people[after[0]] if after else None
    if after and words[after[0] - 1] == "by":
        return target, actor
    is_passive = words[min(at, len(words) - 1)].endswith("ed") and not _PASSIVE.isdisjoint(
        words[max(0, at - 2) : at]
    )
    return (None, actor) if is_passive and not target else (actor, target)


def _when(words: Sequence[str], spans: Spans) -> When | None:
    plain = " ".join(words)
    if found := _AGO.search(plain):
        night = "night" in found.groups()
        return When(night, ago=int(found[1] or 2) - night)
    if found := _NUMBERED.search(plain):
        number = found[2] or found[3]
        return When("night" in found.groups(), _NUMBERS.get(number) or int(number))
    if "last_night" in spans:
        return When(night=True)
    if "yesterday" in spans:
        return When(night=False, ago=1)
    return When(night=False) if "today" in spans else None


@cache
def _rules() -> list[tuple[str, list[frozenset[str]], frozenset[str]]]:
    """Each topic with the choices of parts that it needs, and the parts that rule it out."""
    data = tomllib.loads(Path(__file__).with_name("topics.toml").read_text(encoding="utf-8"))
    return [
        (
            topic,
            [frozenset(it.split("|")) for it in rule.split() if not it.startswith("-")],
            frozenset(it[1:] for it in rule.split() if it.startswith("-")),
        )
        for topic, rule in data["rules"]
    ]
