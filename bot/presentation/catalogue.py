"""One language's messages, from the Fluent files in `locales/`. A folder inside a language's is a theme."""

from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import fluent_number
from fluent.syntax import ast

from games.engine.settings import DEFAULT_LANGUAGE

LOCALES = Path(__file__).parent / "locales"
_ENGLISH_ONLY = LOCALES / "terminal.ftl"
Selectors = tuple[tuple[str, int | str], ...]  # the arguments on which the choice of a variant can depend
Entry = ast.Message | ast.Term


class Catalogue:
    def __init__(self, wording: str) -> None:
        language, _, theme = wording.partition("/")
        self.entries: dict[str, Entry] = {}  # by id, which for a term begins with a hyphen
        # The first entry of a name stands, so English only fills in what a translation lacks.
        folders = (LOCALES / name / part for name in (language, DEFAULT_LANGUAGE) for part in (theme, ""))
        files = [file for folder in folders for file in sorted(folder.glob("*.ftl"))]
        for file in (*files, _ENGLISH_ONLY):
            for entry in _parsed(file).body:
                if isinstance(entry, Entry):
                    self.entries.setdefault(entry_id(entry), entry)
        self._bundle = FluentBundle([language, DEFAULT_LANGUAGE], use_isolating=False)
        self._bundle.add_resource(ast.Resource(list(self.entries.values())))
        self._forms = {form for key in self.entries for form in self.forms(key)}
        self.template = lru_cache(maxsize=2**12)(self._template)

    def __contains__(self, key: str) -> bool:
        return self._bundle.has_message(message_id(key))

    def forms(self, key: str) -> list[str]:
        """The attributes of a message, such as its gender and its cases."""
        return [attribute.id.name for attribute in self.entries[message_id(key)].attributes]

    def _template(self, key: str, form: str | None, fields: tuple[str, ...], selectors: Selectors) -> str:
        """The message for `str.format`: its variants are chosen, and each of `fields` is left to fill in.

        Users' text thus never passes through Fluent, and a message is resolved once however often it is used.
        """
        # A value that lacks a form stands as it is.
        arguments: dict[str, object] = {
            f"{name}_{it}": f"{{{name}}}" for name in fields for it in self._forms
        }
        arguments |= {name: f"{{{name}}}" for name in fields}
        for name, value in selectors:
            arguments[name] = fluent_number(value, useGrouping=False) if isinstance(value, int) else value
        message = self._bundle.get_message(message_id(key))
        pattern = message.attributes[form] if form else message.value
        text, errors = self._bundle.format_pattern(pattern, arguments) if pattern else ("", [])
        if errors:
            raise LookupError(f"{key}: {errors[0]}")
        return str(text)


def message_id(key: str) -> str:
    """Fluent's ids hold no dots."""
    return key.replace(".", "-")


def entry_id(entry: Entry) -> str:
    return f"-{entry.id.name}" if isinstance(entry, ast.Term) else entry.id.name


@cache
def _parsed(file: Path) -> ast.Resource:
    return FluentResource(file.read_text("utf-8-sig"))  # some editors begin a file with a mark


@cache
def load_catalogue(wording: str) -> Catalogue:
    """`wording` is a language, as in "de", or a language and a theme, as in "de/werewolf"."""
    return Catalogue(wording)


@cache
def plain_texts(language: str, name: str) -> dict[str, str]:
    """One file's messages, which take no arguments. So a start need not parse each language whole."""
    file, bundle = LOCALES / language / f"{name}.ftl", FluentBundle([language], use_isolating=False)
    resource = _parsed(file) if file.exists() else ast.Resource([])
    bundle.add_resource(resource)
    messages = (bundle.get_message(it.id.name) for it in resource.body if isinstance(it, ast.Message))
    return {it.id.name: str(bundle.format_pattern(it.value)[0]) for it in messages if it.value}


def languages() -> list[str]:
    return _folders(LOCALES)


def themes() -> list[str]:
    return _folders(LOCALES / DEFAULT_LANGUAGE)


@cache
def _folders(parent: Path) -> list[str]:
    return sorted({file.parent.name for file in parent.glob("*/*.ftl")})
