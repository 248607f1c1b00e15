"""Fills in the wording catalogue. Values are escaped for the front end, so users' text stays text."""

import re
import tomllib
from collections.abc import Callable, Iterable
from pathlib import Path

from games.engine.commands import Refused

CATALOGUE: dict[str, str] = {
    f"{section}.{key}": template
    for file in sorted(Path(__file__).parents[1].glob("**/wording.toml"))
    for section, entries in tomllib.loads(file.read_text("utf-8")).items()
    for key, template in entries.items()
}
_BOLD = re.compile(r"\*\*(.+?)\*\*")


class Markup(str):
    """Text that is ready to show, and must not be escaped again."""

    __slots__ = ()


class Words:
    def __init__(self, escape: Callable[[str], str] = str, bold: str = r"\1") -> None:
        self._escape = escape
        self._templates = {key: _BOLD.sub(bold, template) for key, template in CATALOGUE.items()}

    def __call__(self, key: str, /, **values: object) -> Markup:
        return Markup(self._templates[key].format(**{name: self.text(v) for name, v in values.items()}))

    def text(self, value: object) -> Markup:
        return value if isinstance(value, Markup) else Markup(self._escape(str(value)))

    def join(self, values: Iterable[object], separator: str = ", ") -> Markup:
        return Markup(separator.join(map(self.text, values)))

    def lines(self, *values: Markup | None) -> Markup:
        return self.join((value for value in values if value is not None), "\n")

    def refusal(self, refused: Refused) -> Markup:
        return self(f"refused.{refused.reason}", **refused.details)


plain = Words()
BLANK = Markup("")
