"""The 21 Mafia games of Eckhaus et al. (2025), each with one language-model player."""

import json
import re
from pathlib import Path

from games.engine.transcript import Transcript

from . import reading, visible
from .recording import Recording

_LINE = re.compile(r"\[(\d\d):(\d\d):(\d\d)\] ([^:]+): ?(.*)")
_OPENING = re.compile(r"Now it's (Day|Night)time")
_OUT = re.compile(r"(\w+) was voted out")  # also the wording of a night kill
_VOTE = re.compile(r"(\w+) voted for (\w+)")
_WINNERS = {"Mafia wins!": "mafia", "Bystanders win!": "bystanders"}


def load(corpora: Path) -> list[Transcript]:
    with reading(corpora, "llmafia", "games") as games:
        return [_game(folder) for folder in visible(games) if folder.is_dir()]


def _game(folder: Path) -> Transcript:
    players = json.loads((folder / "config.json").read_bytes())["players"]
    recording = Recording(
        "llmafia",
        {player["name"]: "mafioso" if player["is_mafia"] else "bystander" for player in players},
        [player["name"] for player in players if player["is_llm"]],
    )
    rows = _in_order(folder)
    for second, speaker, text in rows:
        t = float(second - rows[0][0])
        if speaker != "Game-Manager":
            recording.say(t, speaker, text)
        elif found := _OPENING.match(text):
            recording.phase(t, found[1].lower())
        elif found := _OUT.match(text):
            recording.out(t, found[1])
        elif found := _VOTE.match(text):
            recording.vote(t, found[1], found[2])
    return recording.finish(_WINNERS.get((folder / "who_wins.txt").read_text("utf-8").strip()))


def _in_order(folder: Path) -> list[tuple[int, str, str]]:
    """The three chats as one. Times are whole seconds, and a night can begin and end in the same one."""
    chats = {phase: _chat(folder / f"public_{phase}time_chat.txt") for phase in ("day", "night")}
    rows: list[tuple[int, str, str]] = []
    phase = "day"
    for row in _chat(folder / "public_manager_chat.txt"):
        if rows:
            rows += [line for line in chats[phase] if line[0] <= row[0]]
            chats[phase] = [line for line in chats[phase] if line[0] > row[0]]
        rows.append(row)
        if found := _OPENING.match(row[2]):
            phase = found[1].lower()
    return sorted([*rows, *chats["day"], *chats["night"]], key=lambda row: row[0])


def _chat(path: Path) -> list[tuple[int, str, str]]:
    # A server that was restarted wrote its earlier lines again.
    lines = dict.fromkeys(path.read_text("utf-8").split("\n"))
    rows = (found.groups() for line in lines if (found := _LINE.match(line)))
    return [(int(h) * 3600 + int(m) * 60 + int(s), speaker, text) for h, m, s, speaker, text in rows]
