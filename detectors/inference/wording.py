"""The words of a hint's reasons, from `wording.toml`."""

import tomllib
from functools import cache
from pathlib import Path

from games.engine.text import clean_line

LONGEST_QUOTE = 60


def quote(text: str) -> str:
    line = clean_line(text)
    return f"“{line if len(line) <= LONGEST_QUOTE else line[: LONGEST_QUOTE - 1].rstrip() + '…'}”"


def reason(signal: str, case: str, game: str, count: int = 1, text: str = "", **fields: object) -> str | None:
    """None for a signal that has no words, as one that is only being tried out."""
    cases = _catalogue().get(signal, {})
    template = cases.get(f"{case}_once", cases.get(case)) if count == 1 else cases.get(case)
    times = _catalogue()["times"].get(str(count), _catalogue()["times"]["many"]).format(count=count)
    return template and template.format(
        count=count, times=times, quote=quote(text), **_catalogue()[game], **fields
    )


def called(player: str, viewer: str | None, role: str | None = None) -> str:
    """A player as a reason refers to them: with their role, once that is announced."""
    case = "viewer" if player == viewer else "announced" if role else "unknown"
    return _catalogue()["called"][case].format(player=player, role=role)


@cache
def _catalogue() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
