"""A language made from English, letter for letter. Any Latin word that it shows has come from the code."""

import re
import shutil

from fluent.syntax import FluentParser, ast, serialize
from fluent.syntax.visitor import Visitor

from tipoff.presentation import catalogue

MADE_UP = "uk"  # one of Discord's locales that Tipoff lacks
_ENGLISH = catalogue.LOCALES / "en"
_LATIN, _CYRILLIC = "abcdefghijklmnopqrstuvwxyz", "абцдефгхижклмнопщрстувшчыз"
_LETTERS = str.maketrans(_LATIN + _LATIN.upper(), _CYRILLIC + _CYRILLIC.upper())
# As a real language would: a gender, a case that a modifier passes on, and other names.
GRAMMAR = """\
role-witch = відьма
    .gender = feminine
    .instrumental = відьмою
    .also = чаклунка, стара карга
modifier-novice =
    { $role_gender ->
        [feminine] молода { $role }
       *[other] молодий { $role }
    }
    .gender = { $role_gender }
    .instrumental =
        { $role_gender ->
            [feminine] молодою { $role_instrumental }
           *[other] молодим { $role_instrumental }
        }
event-out_role = Був(ла) <b>{ $role_instrumental }</b>.
"""


def spelt(english):
    return re.sub(
        r"</?b>|[A-Za-z]+", lambda it: it[0] if "<" in it[0] else it[0].translate(_LETTERS), english
    )


def lengthened(english):
    """Each word half as long again, too."""
    return spelt(
        re.sub(r"(?<![</])\b[A-Za-z]+", lambda it: it[0] + it[0][: len(it[0]) // 2].lower(), english)
    )


class _Respelling(Visitor):
    def __init__(self, respell):
        self.respell = respell

    def visit_TextElement(self, text: ast.TextElement):
        text.value = self.respell(text.value)


def write_language(folder, respell):
    for file in _ENGLISH.rglob("*.ftl"):
        resource = FluentParser(with_spans=False).parse(file.read_text("utf-8"))
        _Respelling(respell).visit(resource)
        copy = folder / file.relative_to(_ENGLISH)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(serialize(resource), "utf-8")


def write_locales(folder):
    """English, and the made-up language."""
    shutil.copytree(_ENGLISH, folder / "en")
    write_language(folder / MADE_UP, spelt)
    (folder / MADE_UP / "0.ftl").write_text(GRAMMAR, "utf-8")  # the first entry of a name stands
    return folder
