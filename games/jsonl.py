"""The transcript format: JSON Lines, one game a file."""

import math
import unicodedata
from collections import Counter
from contextlib import suppress
from io import StringIO
from typing import Any, get_args

import msgspec
from msgspec.structs import replace

from .catalog import GAMES, role_named
from .engine.claims import check_claim
from .engine.commands import Refused
from .engine.events import AnyEvent, Claim, Confirm, End, Finding, Out, Phase, Role, Say, Will
from .engine.game import MAX_LINE_CHARACTERS
from .engine.renaming import LISTS_OF_PLAYERS, rename
from .engine.settings import TableSettings
from .engine.transcript import FORMAT_VERSION, Transcript

MAX_BYTES = 32 * 2**20
MAX_PLAYERS = 40
MAX_NAME_CHARACTERS = 200
MAX_TEAMS = 250_000  # ways to choose the deceivers; the largest hosted table has 15,504
MAX_SECONDS = 1e12
MAX_ROW_CHARACTERS = 4_000_000
MAX_CHAT_CHARACTERS = 4_000_000
# What a ranking's time and memory grow with. Phases bound the votes, since only a day's last one counts.
MAX_EVENTS: dict[type, int] = {
    Phase: 1_000,
    Role: 1_000,
    Confirm: 1_000,
    Finding: 5_000,
    Claim: 5_000,
    Say: 50_000,
}
_EVENT_TYPES = {kind.__struct_config__.tag: kind for kind in get_args(AnyEvent)}
_KEYWORD_FIELDS = ("type", "game", "phase", "by", "role", "act", "source", "winner")
# Left out at their defaults, so that a file from before them is written back as it was.
_OPTIONAL_SETTINGS = ("language", "theme", "skill", "spectators", "limit")
_CLAIM_FAULTS = {
    "self_target": "a claim's target is another player",
    "claim_and_withdrawal": 'a withdrawn claim has no "role", "result" or "seen"',
    "claim_incomplete": 'a claimed result needs both "target" and "result"',
    "claim_empty": 'a claim needs a "role", a "result" or "withdrawn"',
    "claim_result_unknown": "unknown result; the results are {results}",
    "claim_lists_nobody": 'that result has no "seen"',
}


class TranscriptError(ValueError):
    """Names the line and what is wrong with it."""


def dumps(record: Transcript) -> str:
    header = {"type": "game", **msgspec.to_builtins(replace(record, events=(), version=FORMAT_VERSION))}
    header.pop("events", None)
    if record.settings:
        header["settings"] = _every_setting() | header["settings"]
        for name in _OPTIONAL_SETTINGS:
            if header["settings"][name] == getattr(TableSettings(), name):
                del header["settings"][name]
    events = sorted(record.events, key=lambda event: isinstance(event, End))
    return msgspec.json.Encoder().encode_lines([header, *events]).decode()


def loads(text: str) -> Transcript:
    reader: _Reader | None = None
    # Not splitlines(): JSON strings may hold U+2028 and the like.
    for number, line in enumerate(StringIO(text, newline=None), 1):
        if not line.strip():
            continue
        try:
            row = _row(line)
            if reader is None:
                reader = _Reader(row)
            else:
                reader.add(row)
        except (ValueError, msgspec.MsgspecError) as error:
            raise TranscriptError(f"line {number}: {error}") from error
    if reader is None:
        raise TranscriptError("the file is empty")
    return reader.finish()


def _every_setting() -> dict[str, Any]:
    """The format gives each file the settings of every game: the other games' are at their defaults."""
    defaults = (msgspec.to_builtins(game.settings_type()) for game in GAMES.values())
    return {key: value for settings in defaults for key, value in settings.items()}


def _row(line: str) -> dict[str, Any]:
    if len(line.rstrip()) > MAX_ROW_CHARACTERS:
        raise ValueError(
            f"expected one JSON object on each line, of at most {MAX_ROW_CHARACTERS:,} characters"
        )
    try:
        found = msgspec.json.decode(line.strip(), type=dict[str, Any])
    except (msgspec.MsgspecError, RecursionError) as error:
        raise ValueError(f"expected one whole JSON object on each line ({error})") from error
    row = {_folded(key): value for key, value in found.items()}
    for field in _KEYWORD_FIELDS:
        if isinstance(row.get(field), str):
            row[field] = _folded(row[field]).rstrip(".")  # a "type" that is nearly right would be skipped
    if not isinstance(row.get("type"), str):
        raise ValueError('the object has no "type"')
    return row


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).replace("\u2019", "'").strip().casefold()


class _Reader:
    def __init__(self, row: dict[str, Any]) -> None:
        if row["type"] != "game":
            raise ValueError('a transcript starts with a {"type": "game", ...} line')
        header = msgspec.convert({**row, "events": (), "settings": None}, Transcript, strict=False)
        size = len(header.players)
        if (header.version or 0) > FORMAT_VERSION:
            raise ValueError(f"format version {header.version} needs a newer Tipoff")
        if header.game not in GAMES:
            raise ValueError(f"unknown game {header.game!r}; the games are {', '.join(GAMES)}")
        if not 2 <= size <= MAX_PLAYERS:
            raise ValueError(f"a game has 2 to {MAX_PLAYERS} players, not {size}")
        if max(map(len, header.players)) > MAX_NAME_CHARACTERS:
            raise ValueError(f"a player's name holds at most {MAX_NAME_CHARACTERS} characters")
        if len(set(header.players)) < size:
            twice = next(name for name in header.players if header.players.count(name) > 1)
            raise ValueError(f"two players are called {twice!r}")
        if not 0 < header.deceivers < size:
            raise ValueError(f"{size} players have 1 to {size - 1} deceivers, not {header.deceivers}")
        if math.comb(size, header.deceivers) > MAX_TEAMS:
            raise ValueError(f"{header.deceivers} deceivers among {size} make over {MAX_TEAMS:,} teams")
        self._rules = GAMES[header.game]
        self._players = frozenset(header.players)
        self._alike: dict[str, list[str]] = {}
        for player in header.players:
            self._alike.setdefault(_folded(player), []).append(player)
        self._counts: Counter[type] = Counter()
        self._chat_characters = 0
        self._events: list[AnyEvent] = []
        self._out: set[str] = set()
        roles = header.roles and {self._player(who): self._any_role(it) for who, it in header.roles.items()}
        if (settings := row.get("settings")) is not None:
            settings = msgspec.convert(settings, self._rules.settings_type, strict=False)
        self._header = replace(
            header,
            viewer=self._player(header.viewer) if header.viewer else None,
            agents=header.agents and tuple(map(self._player, header.agents)),
            roles=roles,
            settings=settings,
            lineup=header.lineup and tuple(map(self._role, header.lineup)),
        )

    def add(self, row: dict[str, Any]) -> None:
        if row["type"] == "game":
            raise ValueError("a second game starts here; keep one game in each file")
        if row["type"] not in _EVENT_TYPES:
            return
        if isinstance(audience := row.get("audience"), str):
            row["audience"] = self._named_audience(audience)
        event = msgspec.convert(row, _EVENT_TYPES[row["type"]], strict=False)
        self._require_within_limits(event, row)
        event = rename(event, self._player)
        if not 0 <= event.t < MAX_SECONDS:
            raise ValueError(f"t counts seconds from the start, and cannot be {event.t}")
        if isinstance(event, Phase) and event.phase not in (phases := self._rules.phases):
            raise ValueError(f"unknown phase {event.phase!r}; {self._header.game} has {' and '.join(phases)}")
        if isinstance(event, Role):  # private even in a file that does not mark it
            event = replace(event, role=self._role(event.role), audience=event.audience or (event.player,))
        if isinstance(event, Confirm):
            event = replace(event, role=self._role(event.role))
        if isinstance(event, Claim):
            event = self._claim(event)
        if isinstance(event, Out):
            if event.player in self._out:
                raise ValueError(f"{event.player!r} is out already")
            self._out.add(event.player)
            event = replace(event, role=self._role(event.role) if event.role else None)
        self._events.append(event)

    def finish(self) -> Transcript:
        record = replace(self._header, events=tuple(sorted(self._events, key=lambda event: event.t)))
        caught = sum(record.announced.values())
        if (
            caught > record.deceivers
            or len(record.announced) - caught > len(record.players) - record.deceivers
        ):
            raise TranscriptError(f'the announced roles do not fit "deceivers": {record.deceivers}')
        return record

    def _require_within_limits(self, event: AnyEvent, row: dict[str, Any]) -> None:
        kind = type(event)
        self._counts[kind] += 1
        if self._counts[kind] > MAX_EVENTS.get(kind, math.inf):
            raise ValueError(f'a transcript holds at most {MAX_EVENTS[kind]:,} "{row["type"]}" events')
        for field in LISTS_OF_PLAYERS:
            if field in row and len(getattr(event, field, None) or ()) > MAX_PLAYERS:
                raise ValueError(f'"{field}" lists at most {MAX_PLAYERS} players')
        if isinstance(event, Say | Will):
            self._chat_characters += len(event.text)
            if len(event.text) > MAX_LINE_CHARACTERS:
                raise ValueError(f"a line of chat holds at most {MAX_LINE_CHARACTERS:,} characters")
            if self._chat_characters > MAX_CHAT_CHARACTERS:
                raise ValueError(f"a transcript holds at most {MAX_CHAT_CHARACTERS:,} characters of chat")

    def _claim(self, claim: Claim) -> Claim:
        if not self._rules.has_claims:
            raise ValueError(f"{self._header.game} has no claims")
        role = None if claim.role is None else self._rules.role(self._role(claim.role)).id
        claim = replace(claim, role=role, result=claim.result and _folded(claim.result))
        results = self._rules.claimable_results
        try:
            check_claim(claim, self._players, results)
        except Refused as refusal:
            raise ValueError(_CLAIM_FAULTS[refusal.reason].format(results=", ".join(results))) from None
        return claim

    def _role(self, name: str) -> str:
        """Another game's role is read as this game's first one of the same alignment."""
        with suppress(Refused):
            return self._rules.role(name).name
        with suppress(Refused):
            deceives = role_named(name).deceives
            return next(role.id for role in self._rules.all_roles.values() if role.deceives == deceives)
        raise ValueError(f"unknown role {name!r}; the roles are {', '.join(self._rules.all_roles)}")

    def _any_role(self, name: str) -> str:
        """A ranking ignores the first line's roles, so an unknown one there does not spoil the file."""
        try:
            return self._role(name)
        except ValueError:
            return name.lower()

    def _named_audience(self, name: str) -> list[str] | None:
        """Other tools may write a player's name or a team's in place of a list. A team's stays private."""
        if name in self._players:
            return [name]
        return None if name.lower() in ("everyone", "all", "public") else []

    def _player(self, name: str) -> str:
        if name in self._players:
            return name
        alike = self._alike.get(_folded(name), [])
        if len(alike) != 1:
            raise ValueError(f"{name!r} is not one of the players")
        return alike[0]
