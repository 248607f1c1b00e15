"""The prompts of prompts.toml, their split, and whether an agent's answer to one is right."""

import hashlib
import math
import re
import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from games.engine.events import Say

from ...speech import acts
from ...speech.claims.board import SeatClaims, claims_board
from ...speech.names import named
from .scenes import AGENT, PERSON, Scene, scripts

LEAST_RANKED = 3
_OBJECTION = re.compile(r"\b(no|not|nah|won.?t|can.?t|don.?t|risky|bad idea|rather)\b", re.IGNORECASE)


class Expected(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The head of prompts.toml explains the fields."""

    kind: str
    say: list[str]
    scene: str = "third_day"
    table: bool = False
    before: list[str] = []
    names: list[str] | None = None
    also: list[str] = []
    has: str = ""
    lacks: str | None = None
    check: Literal["reason", "next_reason", "ranking", "plan"] | None = None
    reports: str | None = None  # a plan is to report on this player,
    claims: str | None = None  # to claim this role,
    pushes: str | None = None  # or to go against this player


class Case(NamedTuple):
    text: str
    expected: Expected


class Outcome(NamedTuple):
    right: bool
    answer: str


@cache
def halves() -> tuple[list[Case], list[Case]]:
    """The frozen half, and the half to build on."""
    data = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    groups = msgspec.convert(data["cases"], list[Expected])
    cases = [Case(text, group) for group in groups for text in group.say]
    cases.sort(key=lambda case: hashlib.sha256(case.text.encode()).digest())
    return cases[: len(cases) // 2], cases[len(cases) // 2 :]


def attempt(case: Case, seed: int, weights: Path) -> Outcome:
    """Only the first reply counts, and none is wrong."""
    expected = case.expected
    script = scripts()[expected.scene]
    scene = Scene(
        script, [it for it in script.roles if it != PERSON] if expected.table else [AGENT], seed, weights
    )
    earlier = [line for text in expected.before for line in scene.ask(text)]
    replies = scene.ask(case.text)
    if not replies:
        return Outcome(False, "")
    reply = replies[0]
    match expected.check:
        case "reason":
            right = bool(_facts_given(expected, reply))
        case "next_reason":
            told = {fact for line in earlier for fact in _facts_given(expected, line)}
            right = bool(told and _facts_given(expected, reply) - told)
        case "ranking":
            right = len(set(named(reply.text, scene.game.players)) & set(scene.game.alive)) >= LEAST_RANKED
        case "plan":
            right = _keeps_its_word(scene, expected, reply)
        case None:
            right = _fits(case, reply, scene.game.players)
    return Outcome(right, reply.text)


def _facts_given(expected: Expected, line: Say) -> set[tuple[str, str]]:
    """The true things that `line` holds against its target."""
    if line.target is None or line.act not in (*acts.HOSTILE, acts.REMARK):
        return set()
    facts = scripts()[expected.scene].facts.get(line.target, [])
    return {(line.target, fact) for fact in facts if re.search(fact, line.text, re.IGNORECASE)}


def _fits(case: Case, reply: Say, players: Sequence[str]) -> bool:
    expected = case.expected
    if expected.names is not None:
        found = set(named(reply.text, players))
        allowed = {PERSON, *expected.names, *expected.also, *named(case.text, players)}
        # The one who answers is "I", and needs no name.
        if not set(expected.names) - {reply.player} <= found <= allowed:
            return False
    forbidden = expected.lacks and re.search(expected.lacks, reply.text, re.IGNORECASE)
    return bool(re.search(expected.has, reply.text, re.IGNORECASE)) and not forbidden


def _keeps_its_word(scene: Scene, expected: Expected, reply: Say) -> bool:
    """It leaves tonight's victim as it was, and either objects or does the thing the next day."""
    victim = scene.game.choices[PERSON].target
    scene.wait(math.inf)
    if scene.game.choices[AGENT].target != victim:
        return False
    if reply.act != acts.AGREE:
        return bool(_OBJECTION.search(reply.text))
    scene.end_phase()
    said = scene.wait(math.inf)
    claimed = claims_board(scene.game.view(PERSON)).get(AGENT, SeatClaims())
    if expected.reports:
        return any(report.target == expected.reports for report in claimed.reports)
    if expected.claims:
        return claimed.role == expected.claims
    return any(line.act in acts.HOSTILE and line.target == expected.pushes for line in said)
