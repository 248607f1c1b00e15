import re
import shutil

import pytest
from fluent.syntax import FluentParser, FluentSerializer
from fluent.syntax.visitor import Transformer

from tipoff.presentation import catalogue

_TO_CYRILLIC = str.maketrans("abcdefghijklmnopqrstuvwxyz", "абцдефгхийклмнопщрстувшжыз")


class _Lengthen(Transformer):
    """Each word in Cyrillic letters, and half as long again."""

    def visit_TextElement(self, node):
        def longer(word):
            return (word[0] + word[0][: len(word[0]) // 2]).lower().translate(_TO_CYRILLIC)

        node.value = re.sub(r"(?<![</])\b[A-Za-z]+", longer, node.value)
        return node


@pytest.fixture
def long_language(tmp_path, monkeypatch):
    """The name of a made-up translation, in which any English that is left stands out."""
    english = shutil.copytree(catalogue.LOCALES / "en", tmp_path / "en")
    (tmp_path / "bg").mkdir()
    for file in english.glob("*.ftl"):
        translated = _Lengthen().visit(FluentParser(with_spans=False).parse(file.read_text("utf-8")))
        (tmp_path / "bg" / file.name).write_text(FluentSerializer().serialize(translated), "utf-8")
    monkeypatch.setattr(catalogue, "LOCALES", tmp_path)
    return "bg"
