"""The words of a hint's reasons."""

from games.text import clean_line

LONGEST_QUOTE = 60


def quote(text: str) -> str:
    line = clean_line(text)
    return f"“{line if len(line) <= LONGEST_QUOTE else line[: LONGEST_QUOTE - 1].rstrip() + '…'}”"
