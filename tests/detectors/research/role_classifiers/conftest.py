from random import Random

import pytest
from msgspec.structs import replace

from games import jsonl
from tests.detectors.made_up import scripted

PLAYERS = ["Ana", "Bo", "Cy", "Di", "Ed"]
TELL = "frankly"
ENDINGS = ["hello", "no idea"]


def game_with_a_tell(seed):
    """Everyone says a line, and only the mafioso's has the tell."""
    rng = Random(seed)
    order = rng.sample(PLAYERS, len(PLAYERS))
    mafioso = rng.choice(PLAYERS)
    steps = [
        f"{player}: {TELL if player == mafioso else rng.choice(['well', 'so'])} {rng.choice(ENDINGS)}"
        for player in order
    ]
    roles = {player: "mafioso" if player == mafioso else "bystander" for player in PLAYERS}
    return replace(
        scripted("day", *steps, players=" ".join(PLAYERS), deceivers=1), roles=roles, source="terminal"
    )


def write_games(folder, records):
    folder.mkdir(exist_ok=True)
    for number, record in enumerate(records):
        (folder / f"{number:02}.jsonl").write_text(jsonl.dumps(record), encoding="utf-8")
    return folder


@pytest.fixture
def exports(tmp_path):
    return write_games(tmp_path / "games", map(game_with_a_tell, range(10)))
