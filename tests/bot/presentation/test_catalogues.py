"""Holds every language and theme to the English catalogue, and to Discord's limits."""

import re
from collections import Counter
from functools import cache

import pytest
from babel import Locale
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from games.catalog import GAMES
from games.engine.phrases import phrase
from games.engine.text import MAX_NAME
from games.mafia import Mafia, setups
from games.mafia.roles import ROLES, read_role
from tipoff.discord.screens.screen import length
from tipoff.presentation import role_names, sentences
from tipoff.presentation.catalogue import LOCALES, Entry, entry_id, languages, load_catalogue, themes
from tipoff.presentation.words import Words

THEMED = [f"{language}/{theme}" for language in languages() for theme in themes()]
WORDINGS = [*languages(), *THEMED]
NUMBERS = (0, 1, 2, 5, 21)  # which reach each plural of each language
PLURALS = {"zero", "one", "two", "few", "many"}
# The first pattern that fits a key gives its limit.
LIMITS = {
    r"menu-(length|roles|line)|button-(timers|custom|will|speak|whisper|write_.*)|form-.*": 45,  # in forms
    r"button-.*": 80,
    r"(command|setup|setting|result|topic|theme|action)-.*|claims-withdraw_.*|language_name": 100,  # options
    r"(menu|choose)-.*|claims-correct|season-pick": 150,  # a menu's prompt
    r".*title.*|(phase|game)-.*|stats-leaderboard": 256,
    r"(help|privacy|server)-.*": 4096,
    r".*": 2000,
}
MAFIA_WORDS = re.compile(r"(?<!/)\b(m[aá]fi|мафи)\w*", re.IGNORECASE)


class Uses(Visitor):
    """What an entry names, itself or through the messages that it refers to."""

    def __init__(self, entry, entries):
        self.entries = entries
        self.variables, self.counts, self.references, self.plurals = set(), set(), set(), []
        self.visit(entry.value)
        self.visit(entry.attributes)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.references.add(node.id.name)
        self.visit(getattr(self.entries.get(node.id.name), "value", None))

    def visit_TermReference(self, node):
        self.references.add(f"-{node.id.name}")

    def visit_SelectExpression(self, node):
        keys = {getattr(variant.key, "name", "number") for variant in node.variants}
        if isinstance(node.selector, ast.VariableReference) and keys & {*PLURALS, "number"}:
            self.counts.add(node.selector.id.name)
            self.plurals += [keys] if keys & PLURALS else []
        self.generic_visit(node)


@cache
def written(wording):
    """What the folder's own files hold."""
    files = sorted((LOCALES / wording).glob("*.ftl"))
    return [it for file in files for it in FluentParser(with_spans=False).parse(file.read_text("utf-8")).body]


def own_ids(wording):
    return [entry_id(it) for it in written(wording) if isinstance(it, Entry)]


@cache
def uses(wording):
    entries = load_catalogue(wording).entries
    return {key: Uses(entry, entries) for key, entry in entries.items()}


@cache
def arguments(wording):
    """Of each message, and whether it must be a phrase. $role_key and $role_dative come with $role."""
    catalogue = load_catalogue(wording)
    forms = {"key", "initial", "gender", *(it for key in catalogue.entries for it in catalogue.forms(key))}
    found = {key: {} for key in catalogue.entries}
    for key, used in uses(wording).items():
        for name in used.variables:
            base = re.sub(f"_({'|'.join(forms)})$", "", name)
            found[key][base] = found[key].get(base) or base != name
    return found


def messages():
    """English's, without the shared pieces that a language may do without."""
    return [
        key for key in own_ids("en") if not key.startswith("-") and key not in ("with_article", "in_days")
    ]


def formatted(wording, key, number):
    counts = uses(wording)[key].counts | uses("en")[key].counts
    values = {
        name: number if name in counts else phrase("role.witch") if is_phrase else "X"
        for name, is_phrase in arguments(wording)[key].items()
    }
    return Words.plain(wording).forms(key, **values)[None]


def assert_none(faults):
    """Lists them all, for whoever is translating."""
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.parametrize("wording", WORDINGS)
def test_it_parses_whole_and_defines_nothing_twice(wording):
    assert_none([it.content for it in written(wording) if isinstance(it, ast.Junk)])
    assert_none([key for key, count in Counter(own_ids(wording)).items() if count > 1])


@pytest.mark.parametrize("wording", WORDINGS)
def test_it_has_the_keys_and_the_arguments_of_english(wording):
    language, _, theme = wording.partition("/")
    own = {*own_ids(language), *own_ids(wording)}
    needed = [key for key in own_ids(f"en/{theme}") if key in messages()] if theme else messages()
    assert_none([key for key in needed if key not in own_ids(wording)])
    assert_none([key for key in own - {*own_ids("en")} if "-" in key[1:] and key[0] != "-"])
    assert_none([(key, it) for key in own for it in uses(wording)[key].references - own])
    differing = [key for key in messages() if arguments(wording)[key].keys() != arguments("en")[key].keys()]
    assert_none(differing)


@pytest.mark.parametrize("wording", WORDINGS)
def test_every_message_reads_with_every_plural_and_fits_discord(wording):
    language, faults = wording.partition("/")[0], []
    plurals = set(map(Locale.parse(language, sep="-").plural_form, NUMBERS))
    for key in messages():
        limit = next(limit for pattern, limit in LIMITS.items() if re.fullmatch(pattern, key))
        # The default variant may stand for one of them.
        faults += [
            (key, "plurals")
            for keys in uses(wording)[key].plurals
            if len(plurals - keys) > ("other" in keys - plurals)
        ]
        for number in NUMBERS if uses(wording)[key].counts | uses("en")[key].counts else (2,):
            text, english = formatted(wording, key, number), formatted("en", key, number)
            template = load_catalogue(wording).entries[key]
            checks = {
                f"over {limit}": length(text) > limit,
                f"lacks the number {number}": number in (0, 21)
                and str(number) in english
                and str(number) not in text,
                "other commands": sorted(commands_in(text)) != sorted(commands_in(english)),
                "unpaired <b>": str(template.to_json()).count("<b>") != str(template.to_json()).count("</b>"),
                "“ is kept for quoted lines": key.startswith("reason-") and "“" in text,
            }
            faults += [(key, fault) for fault, found in checks.items() if found]
    assert_none(faults)


def commands_in(text):
    return re.findall(r"(?<!\w)/(?:say\b|(?:mafia|pirate|tipoff|X) [a-z]+)", text)


@pytest.mark.parametrize("wording", THEMED)
def test_no_message_of_a_theme_says_mafia(wording):
    others = ("command-", "theme-")  # which choose between the games, and belong to no table
    said = ((key, formatted(wording, key, 2)) for key in messages() if not key.startswith(others))
    assert_none([key for key, text in said if MAFIA_WORDS.search(text)])


@pytest.mark.parametrize("wording", WORDINGS)
def test_every_role_and_setup_is_read_back_as_it_is_shown(wording):
    words = Words.plain(wording)
    modified = ["macho witch", "odd-night 2-shot vigilante", "1-shot bulletproof mayor", "novice witch"]
    for name in (
        *ROLES,
        *modified,
        "bulletproof 2-shot vigilante",
        "bulletproof godfather",
        "even-night mafia role cop",
    ):
        shown = words.phrase(read_role(name).title())
        for typed in (shown, shown.upper(), name):
            assert read_role(role_names.in_english(typed, words, Mafia)) == read_role(name), typed
    for setup in (*Mafia.setups, "2 bystander, detective, 2 1-shot vigilante, 2 mafioso"):
        shown = role_names.setup_as_shown(setup, words, Mafia)
        assert setups.normalise(role_names.in_english(shown, words, Mafia)) == setup
    assert setups.normalise(role_names.in_english(words("menu.roles_example"), words, Mafia))


@pytest.mark.parametrize("wording", WORDINGS)
@pytest.mark.parametrize("game", GAMES)
def test_the_ready_made_sentences_fit_a_menu(wording, game):
    for topic in sentences.topics(wording, game):
        assert len({"{t}" in frame for frame in topic.frames}) == 1
        assert max(map(length, topic.sentences("x" * MAX_NAME))) <= 100 or wording == "en"
