"""Checks a Tipoff that is installed outside its checkout: every file is there, and it ranks a game."""

import json
import os
import subprocess
import sys
from pathlib import Path

import detectors
from detectors.research.corpora import mafia
from games import jsonl

checkout = Path(sys.argv[1])
site = Path(detectors.__file__).parents[1]
assert site != checkout
tracked = subprocess.check_output(["git", "-C", checkout, "ls-files", "bot", "detectors", "games"], text=True)
installed = (site / name.replace("bot/", "tipoff/", 1) for name in tracked.splitlines())
assert not (missing := [path for path in installed if not path.exists()]), missing

corpora = Path(os.environ.get("TIPOFF_CORPORA") or checkout.parent / "shared" / "corpora")
game = Path("mafia-1.jsonl")
if corpora.is_dir():
    game.write_text(jsonl.dumps(mafia.load(corpora)[1]), "utf-8")
else:
    subprocess.check_call(["tipoff", "simulate", "mafia", "--games", "1", "--out", "."])
suspects = json.loads(subprocess.check_output(["tipoff", "rank", game, "--at", "140", "--json"]))["suspects"]
assert round(sum(suspect["p"] for suspect in suspects), 6) == 2
print(f"The installed package ranks {len(suspects)} suspects.")
