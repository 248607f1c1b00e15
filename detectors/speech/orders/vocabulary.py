"""The words of orders in one language, together with the English ones."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from games.engine.settings import DEFAULT_LANGUAGE

from ..names.spelling import plain

FOLDER = Path(__file__).parent
_AFTER_THE_NAME = "… "
_START, _END = r"(?<![^\W_])(?<!\w')", r"(?![^\W_]|'\w)"  # of a word; an underscore is only emphasis
_GAP = r"[\W_]*"


def simplified(text: str) -> str:
    return plain(text).text.lower()


class Phrases:
    """A list of phrases, to be looked for in simplified text."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self.all = frozenset(phrases)
        longest_first = sorted(self.all, key=lambda phrase: (-len(phrase), phrase))
        self._pattern = re.compile(f"{_START}(?:{'|'.join(map(re.escape, longest_first))}){_END}")

    def found_in(self, text: str) -> Iterator[re.Match[str]]:
        return self._pattern.finditer(text)

    def occur_in(self, text: str) -> bool:
        return self._pattern.search(text) is not None

    def at(self, text: str, position: int = 0) -> re.Match[str] | None:
        return self._pattern.match(text, position)

    def after_last(self, text: str) -> str | None:
        return next((text[found.end() :] for found in reversed(list(self.found_in(text)))), None)

    def end(self, text: str) -> bool:
        """Whether the last words of `text` are one of the phrases."""
        rest = self.after_last(text)
        return rest is not None and re.fullmatch(_GAP, rest) is not None

    def make_up(self, text: str) -> bool:
        """Whether `text` has no other words."""
        return re.fullmatch(_GAP, self._pattern.sub("", text)) is not None


class Meanings(NamedTuple):
    """What a verb may mean, as keys of `verbs` and `alone`."""

    before_name: frozenset[str]
    after_name: frozenset[str]


class Vocabulary:
    def __init__(self, files: list[dict[str, Any]], labels: Mapping[str, str]) -> None:
        def listed(*keys: str) -> Phrases:
            return Phrases(_phrases(row for file in files for key in keys for row in file.get(key, ())))

        self.leads, self.plans = listed("leads"), listed("leads", "plans")
        self.links, self.subjects, self.froms = listed("links"), listed("subjects"), listed("froms")
        self.doubts, self.quoting = listed("doubts"), listed("quoting")
        self.negations, self.objections = listed("negations"), listed("objections")
        self.judgements = listed("judgements")
        self.joins, self.pairs, self.either = listed("joins"), listed("pairs"), listed("either")
        self.trailers, self.reasons = listed("trailers"), listed("reasons")
        self.pronouns, self.nobody = listed("pronouns"), listed("nobody")
        self.not_names = listed("not_names", "joins", "trailers", "pronouns", "doubts", "reasons")
        self.accented = {it for file in files for row in file.get("accented", ()) for it in row.split(", ")}
        rows = (simplified(row).split() for file in files for row in file.get("endings", ()))
        self.endings = [(typed, ending.strip("-")) for typed, *endings in rows for ending in endings]

        first: dict[str, set[str]] = defaultdict(set)
        last: dict[str, set[str]] = defaultdict(set)
        for file in files:
            for meaning, its_rows in (file["verbs"] | file["alone"]).items():
                for phrase in _phrases(its_rows):
                    verb = phrase.removeprefix(simplified(_AFTER_THE_NAME))
                    (first if verb == phrase else last)[verb].add(meaning)
        for ability, label in labels.items():
            for phrase in _phrases([ability.replace("_", " "), label]):
                first[phrase].add(ability)
        every = [*first, *last, *listed("idioms").all]
        self.meanings = {it: Meanings(frozenset(first[it]), frozenset(last[it])) for it in every}
        self.verbs = Phrases(self.meanings)

    def plain_forms(self, name: str) -> list[str]:
        """What `name` may be without the ending of its case."""
        word = simplified(name)
        return [word.removesuffix(typed) + ending for typed, ending in self.endings if word.endswith(typed)]


@lru_cache(maxsize=2**8)
def vocabulary(language: str, labels: tuple[tuple[str, str], ...]) -> Vocabulary:
    """`labels` pairs abilities with what the table's menus call them, which are verbs too."""
    return Vocabulary(_files(language), dict(labels))


@cache
def _files(language: str) -> list[dict[str, Any]]:
    paths = [FOLDER / f"{name}.toml" for name in dict.fromkeys([DEFAULT_LANGUAGE, language])]
    return [tomllib.loads(path.read_text("utf-8")) for path in paths if path.exists()]


def _phrases(rows: Iterable[str]) -> list[str]:
    return [phrase for row in rows for phrase in simplified(row).split(", ") if phrase]
