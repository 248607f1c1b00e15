import json
from random import Random

import pytest

TRUE = ("I am moving north", "my fleet stays home", "no plans for the spring", "the army holds")
FALSE = ("I swear you can trust me", "honestly I would never attack you", "I promise, my dear friend")


def _dialogue(game, countries, first, rng, length=12):
    lies = [rng.random() < 0.25 for _ in range(length)]
    return {
        "game_id": game,
        "absolute_message_index": list(range(first, first + 2 * length, 2)),
        "speakers": [countries[i % 2] for i in range(length)],
        "receivers": [countries[1 - i % 2] for i in range(length)],
        "messages": [rng.choice(FALSE if lie else TRUE) for lie in lies],
        "sender_labels": [not lie for lie in lies],
        "receiver_labels": [rng.choice([True, False, "NOANNOTATION"]) for _ in lies],
        "years": ["1901"] * length,
        "seasons": ["Spring"] * length,
        "game_score": ["3"] * length,
        "game_score_delta": ["0"] * length,
    }


@pytest.fixture
def diplomacy_folder(tmp_path, monkeypatch):
    """A made-up corpus in Diplomacy's layout, where the wording gives every lie away."""
    folder, rng = tmp_path / "corpora" / "diplomacy" / "data", Random(0)
    folder.mkdir(parents=True)
    for split, games in {"train": range(1, 9), "validation": [9], "test": [10, 11]}.items():
        rows = [
            _dialogue(game, countries, first, rng, 40)
            for game in games
            for first, countries in enumerate((("italy", "turkey"), ("france", "italy")))
        ]
        (folder / f"{split}.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    monkeypatch.setenv("TIPOFF_CORPORA", str(tmp_path / "corpora"))
    return folder
