"""Words messages in one language for one front end. Values are escaped, so users' text stays text."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Self

from games.engine.commands import Refused
from games.engine.phrases import Names, Phrase
from games.engine.settings import DEFAULT_LANGUAGE

from .catalogue import Selectors, load_catalogue, message_id

GENDER = "gender"  # the one form of a message that is selected on, and never shown
_NOBODY = Phrase("event.nobody", {})
_VOWEL_SOUND = re.compile(r"\W*(?:<\w+>)*(?:[aeiou8]|1[18]\b)", re.IGNORECASE)


class Markup(str):
    """Text that is ready to show, and must not be escaped again."""

    __slots__ = ()


BLANK = Markup("")


@dataclass(frozen=True)
class Style:
    """How a front end escapes a value, and what it puts around bold text."""

    escape: Callable[[str], str] = str
    bold: tuple[str, str] = ("", "")


@dataclass(frozen=True)
class Words:
    wording: str  # a language, or a language and a theme
    style: Style
    label: Callable[[str], Markup] | None = None  # shows a player whom a phrase names

    @classmethod
    def plain(cls, wording: str = DEFAULT_LANGUAGE) -> Self:
        return cls(wording, Style())

    @property
    def language(self) -> str:
        return self.wording.partition("/")[0]

    @property
    def unstyled(self) -> Self:
        """For a place that shows no markup, such as a title or a button."""
        return self.plain(self.wording)

    def labelling(self, label: Callable[[str], Markup]) -> Self:
        return replace(self, label=label)

    def __contains__(self, key: str) -> bool:
        return key in load_catalogue(self.wording)

    def __call__(self, key: str, /, **values: object) -> Markup:
        return self._filled(key, None, *self._arguments(values))

    def forms(self, key: str, /, **values: object) -> dict[str | None, Markup]:
        """The message, under None, and whatever other forms the language gives it, such as its cases."""
        arguments = self._arguments(values)
        names = (None, *load_catalogue(self.wording).forms(key))
        return {form: self._filled(key, form, *arguments) for form in names}

    def _arguments(self, values: Mapping[str, object]) -> tuple[dict[str, Markup], Selectors]:
        fields: dict[str, Markup] = {}
        selectors: dict[str, int | str] = {}
        for name, given in values.items():
            value = _NOBODY if given == Names(()) else given  # as a message, it can have cases
            if isinstance(value, int):
                selectors[name] = value
            elif name.endswith(f"_{GENDER}"):
                selectors[name] = str(value)
            elif isinstance(value, Phrase):
                forms = self.forms(value.key, **value.args)
                selectors[f"{name}_key"] = message_id(value.key)
                selectors[f"{name}_initial"] = "vowel" if _VOWEL_SOUND.match(forms[None]) else "other"
                selectors[f"{name}_{GENDER}"] = forms.pop(GENDER, "other")
                fields |= {f"{name}_{form}" if form else name: text for form, text in forms.items()}
            else:
                fields[name] = self.text(value)
        return fields, tuple(selectors.items())

    def _filled(self, key: str, form: str | None, fields: dict[str, Markup], selectors: Selectors) -> Markup:
        template = load_catalogue(self.wording).template(key, form, tuple(fields), selectors)
        opening, closing = self.style.bold
        return Markup(template.replace("<b>", opening).replace("</b>", closing).format_map(fields))

    def percent(self, share: float) -> Markup:
        return self("percent", number=round(100 * share))

    def phrase(self, phrase: Phrase) -> Markup:
        return self(phrase.key, **phrase.args)

    def text(self, value: object) -> Markup:
        match value:
            case Markup():
                return value
            case Phrase():
                return self.phrase(value)
            case Names(players):
                return self.join(map(self.label or self.text, players)) or self.phrase(_NOBODY)
            case tuple():
                return self.join(value)
        return Markup(self.style.escape(str(value)))

    def join(self, values: Iterable[object], separator: str = ", ") -> Markup:
        return Markup(separator.join(map(self.text, values)))

    def lines(self, *values: Markup | Phrase | None) -> Markup:
        return self.join((value for value in values if value is not None), "\n")

    def refusal(self, refused: Refused) -> Markup:
        return self(f"refused.{refused.reason}", **refused.details)
