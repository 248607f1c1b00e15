import json
import lzma

import pytest
from msgspec.structs import replace

from detectors.research.answers import forum_pairs
from detectors.research.corpora.mafiascum import ForumGame
from tests.detectors.made_up import scripted


def quote(writer, html):
    return f"<blockquote><div><cite>{writer} wrote:</cite>{html}</div></blockquote>"


@pytest.mark.parametrize(
    ("html", "pairs"),
    [
        (quote("Ana", "Odd. Why me?") + "<br>Gut.", [("Why me?", "Gut.")]),
        (
            "Hi" + quote("Ana", "Why?") + "A" + quote("Cy", "So.") + "B" + quote("Di", "Who?") + "C",
            [("Why?", "A"), ("Who?", "C")],
        ),
        (quote("Ana", quote("Bo", "Is it Cy?") + "No.") + "Yes.", []),
        (quote("Ana", quote("Cy", "Hm?") + "How so?") + "Thus.", [("How so?", "Thus.")]),
        (quote("Bo", "Why?") + "Answer me.", []),
        (quote("Ana", "Why?"), []),
        ("</blockquote><blockquote>Why? never closed", []),
    ],
)
def test_a_quoted_question_pairs_with_what_follows_it(html, pairs):
    assert list(forum_pairs.quoted_questions(html, "Bo")) == pairs


def test_pairs_are_masked_and_labelled_by_the_answerers_side(tmp_path):
    posts = [
        ("Ana", "Hello. Bo, who is it?", ""),
        ("Bo", "It is Cy", ""),
        ("Ana", "Cy, is that so?", ""),
        ("Bo", "Well", ""),
        ("Cy", "Back from work", ""),
        *[("Cy", "Never", quote("Ana", "Was Quillfeather mafia?"))] * 30,
    ]
    record = scripted("day", *(f"{by}: {text}" for by, text, _ in posts), players="Ana Bo Cy", deceivers=1)
    events = (record.events[0], *(replace(line, id=at) for at, line in enumerate(record.lines)))
    record = replace(record, events=events, roles={"Ana": "bystander", "Bo": "mafioso", "Cy": "bystander"})
    after_the_game = "Bo", "Yes", quote("Ana", "Was it you?")
    rows = [
        json.dumps({"number": str(at), "user": by, "content": quoted + text})
        for at, (by, text, quoted) in enumerate([*posts, after_the_game])
    ]
    folder = tmp_path / "mafiascum" / "data" / "posts"
    folder.mkdir(parents=True)
    (folder / "7.jsonl.xz").write_bytes(lzma.compress("\n".join(rows).encode()))
    game = ForumGame(7, record, {}, frozenset(), ("Ana", "Bo", "Cy", "Quillfeather"))
    assert [it.pairs for it in forum_pairs.dialogues(game, tmp_path)] == [
        [("someone, who is it?", "It is someone", True)],
        [("Was someone mafia?", "Never", False)] * 10,
    ]
