"""Takes a person out of the reasons of hints, which the log holds as text in the table's language."""

import re
from functools import cache

from fluent.syntax import ast
from fluent.syntax.visitor import Visitor
from msgspec.structs import replace as changed

from detectors.inference.wording import quote
from games.engine import events as ev

from ...presentation.catalogue import load_catalogue
from ..seat_codec import exact_names

# The entries that a reason can be made of: terms and shared pieces, such as with_article, have no prefix.
_IN_REASONS = re.compile(r"(reason|role|modifier)-.*|-?\w+")
# Any other argument is taken for a player, so that a new one errs towards erasing.
_NOT_A_PLAYER = re.compile(r"role.*|side.*|result|own|fact|quote|question|day|days|count|wagon")


class _Wording(Visitor):
    """Tells a catalogue's own words from a name spelt the same: "on day 2" is not the player "day"."""

    def __init__(self) -> None:
        self._texts: set[str] = set()
        self._before_a_player = {", "}  # in a list
        self._after_a_player: set[str] = set()

    def visit_Pattern(self, pattern: ast.Pattern) -> None:
        texts = ["", *(it.value if isinstance(it, ast.TextElement) else "" for it in pattern.elements), ""]
        self._texts.update(filter(_has_a_word, texts))
        for before, element, after in zip(texts, pattern.elements, texts[2:], strict=False):
            argument = getattr(element, "expression", None)
            if isinstance(argument, ast.VariableReference) and not _NOT_A_PLAYER.fullmatch(argument.id.name):
                self._before_a_player.update(filter(_has_a_word, [before]))
                self._after_a_player.update(filter(_has_a_word, [after]))
        self.generic_visit(pattern)

    def holds(self, name: re.Match[str]) -> bool:
        """Whether this occurrence of a name is only wording."""
        reason, (start, end) = name.string, name.span()
        around = [text for text in self._texts if name[0] in text]
        alone = [text for text in around if re.sub(r"^\W+|\W+$", "", text) == name[0]]
        for text in around:
            places = (found.span() for found in re.finditer(re.escape(text), reason))
            if text not in alone and any(first <= start and end <= last for first, last in places):
                return True
        # A role, a side or a number may stand where a name could not.
        return bool(alone or name[0].isdecimal()) and not (
            reason.endswith(tuple(self._before_a_player), 0, start)
            or reason.startswith(tuple(self._after_a_player), end)
        )


def _has_a_word(text: str) -> bool:
    return any(map(str.isalpha, text))


@cache
def _wording_of(wording: str) -> _Wording:
    found = _Wording()
    for key, entry in load_catalogue(wording).entries.items():
        if _IN_REASONS.fullmatch(key):
            found.visit(entry)
    return found


class Reasons:
    """Rewrites the reasons of hints, which name players and quote the lines said so far."""

    def __init__(self, seats: dict[str, str], own_seats: set[str], wording: str) -> None:
        self.has_blocked_lines = False  # which the log no longer holds, though a hint may have quoted them
        self._wording = _wording_of(wording)
        self._seats = seats
        self._own_seats = own_seats
        self._seat_name = exact_names(seats)
        self._own_quotes: set[str] = set()
        self._other_quotes: dict[str, str] = {}  # as they were, and as they are to be

    def note_line(self, text: str, new_text: str | None) -> None:
        """`new_text` is None for a line that is erased."""
        if new_text is None:
            self._own_quotes.add(quote(text))
        else:
            self._other_quotes[quote(text)] = quote(new_text)

    def rewritten(self, suspect: ev.Suspect) -> ev.Suspect:
        reasons = []
        for reason in suspect.reasons:
            pieces = self._split(reason)
            named = {name for wording in pieces[::2] for name in self._seat_name.findall(wording)}
            concerns_them = not self._own_seats.isdisjoint({suspect.player, *named})
            # Two people may have said the same words.
            quotes_them = any(
                quoted in self._own_quotes and (concerns_them or quoted not in self._other_quotes)
                for quoted in pieces[1::2]
            )
            has_unknown_quote = any("\u201c" in wording for wording in pieces[::2])
            if not quotes_them and not (has_unknown_quote and concerns_them and self.has_blocked_lines):
                pieces[::2] = [self._seat_name.sub(self._new_name, wording) for wording in pieces[::2]]
                pieces[1::2] = [self._other_quotes[quoted] for quoted in pieces[1::2]]
                reasons.append("".join(pieces))
        return changed(suspect, reasons=tuple(reasons))

    def _split(self, reason: str) -> list[str]:
        """The hint's own wording and its quotes, by turns. A line may itself hold quotation marks."""
        ends = [found.end() for found in re.finditer("\u201d", reason)]
        for opening in re.finditer("\u201c", reason):
            for end in reversed(ends):
                quoted = reason[opening.start() : end]
                if quoted in self._own_quotes or quoted in self._other_quotes:
                    return [reason[: opening.start()], quoted, *self._split(reason[end:])]
        return [reason]

    def _new_name(self, name: re.Match[str]) -> str:
        return name[0] if self._wording.holds(name) else self._seats[name[0]]
