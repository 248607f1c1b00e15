"""The arguments of a hint's reasons. Their sentences are in the bot's catalogue, under `reason.`."""

from games.engine.events import Finding
from games.engine.phrases import Phrase, phrase
from games.engine.text import clean_line
from games.mafia.abilities import ABILITIES

LONGEST_QUOTE = 60


def quote(text: str) -> str:
    """A line as one argument. Erasing a person finds their lines in stored hints by exactly this form."""
    line = clean_line(text)
    return f"“{line if len(line) <= LONGEST_QUOTE else line[: LONGEST_QUOTE - 1].rstrip() + '…'}”"


def result(finding: Finding) -> Phrase:
    """What a finding says, as a clause: the rules' `found.guilty` is worded by `reason.found_guilty`."""
    told = ABILITIES[finding.ability].report(finding)
    return phrase(f"reason.{told.key.replace('.', '_')}", **told.args)


def side(game: str, deceiver: bool) -> Phrase:
    """What a game calls one of its sides, as in "sounded like mafia"."""
    return phrase(f"reason.{'deceiver' if deceiver else 'honest'}_{game}")
