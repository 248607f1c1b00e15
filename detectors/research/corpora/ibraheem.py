"""The 44 Mafia games of Ibraheem, Zhou and DeNero (2022), read from their zip file."""

import csv
import zipfile
from datetime import datetime
from pathlib import Path

from games.engine.transcript import Transcript

from . import reading
from .recording import Recording


def load(corpora: Path) -> list[Transcript]:
    with reading(corpora, "ibraheem", "mafia_dataset.zip") as path, zipfile.ZipFile(path) as archive:
        folders = zipfile.Path(archive, "mafia_dataset/").iterdir()
        return [_game(folder) for folder in sorted(folders, key=lambda path: path.name) if folder.is_dir()]


def _game(folder: zipfile.Path) -> Transcript:
    # The other columns of node.csv describe the end of the game, so only announcements put a player out.
    nodes = [node for node in _rows(folder / "node.csv") if node["type"] != "source"]
    recording = Recording("ibraheem", {node["property1"]: node["type"] for node in nodes})
    rows = sorted(_rows(folder / "info.csv"), key=_time)
    for row in rows:
        t = round((_time(row) - _time(rows[0])).total_seconds(), 3)
        head, _, rest = row["contents"].partition(": ")
        if row["type"] == "text":
            recording.say(t, head, rest)
        elif row["type"] == "vote":
            recording.vote(t, head, rest)
        else:
            recording.out(t, rest.removeprefix("Victim - "))
            recording.phase(t, "night" if head.endswith("Nighttime") else "day")
    return recording.finish(_rows(folder / "network.csv")[0]["property2"])


def _rows(path: zipfile.Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def _time(row: dict[str, str]) -> datetime:
    return datetime.fromisoformat(row["creation_time"])
