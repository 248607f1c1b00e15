import re
from pathlib import Path

from tipoff.presentation.words import CATALOGUE

ROOT = Path(__file__).parents[3]
SOURCE = "\n".join(
    file.read_text("utf-8") for part in ("bot", "games") for file in (ROOT / part).rglob("*.py")
)


def test_every_refusal_and_every_key_that_is_asked_for_has_wording():
    refusals = {f"refused.{reason}" for reason in re.findall(r'Refused\(\s*"(\w+)"', SOURCE)}
    keys = set(re.findall(r'(?:words|plain)\(\s*"(\w+\.\w+)"', SOURCE))
    assert len(refusals) > 50 < len(keys)
    assert (refusals | keys) - CATALOGUE.keys() == set()
