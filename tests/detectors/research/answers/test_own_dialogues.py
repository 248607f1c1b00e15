import csv
import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from detectors import catalog
from detectors.interface import DetectorError, Unread
from detectors.language import hub
from detectors.language.encoder import SMALL
from detectors.research.answers import own_data, study
from games.engine.text import clean_line
from tests.detectors.made_up import scripted

HEADER = "dialogue,question,answer,lie\n"
CLEAN = HEADER + '1,Where?,"At home, alone",0\n2,Wo?,Zu Hause,1\n1,Sure?,是的,1\n'


def read(path, text):
    path.write_bytes(text.encode())
    return [dialogue.pairs for dialogue in own_data.read(path)]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(" ", "\xa0").replace("1,Sure", "\uff11,Sure"),
        "My study\n\n" + CLEAN.replace("\n", "\n,,,\n\n"),
        "Lie; Answer ;QUESTION;Dialogue;notes\n"
        "no;At home, alone;Where?;1;x\nTRUE;Zu Hause;Wo?;2\nYes;是的;Sure?;1;",
        CLEAN.replace(",", "\t").replace("home\t", "home,"),
        '{"dialogue": 1, "question": "Where?", "answer": "At home, alone", "lie": false}\n\n'
        '{"Dialogue": 2, "question": "Wo?", "answer": "Zu Hause", "lie": "yes", "tags": []}\n'
        '{"dialogue": "1", "question": "Sure?", "answer": "是的", "lie": 1}',
    ],
)
def test_files_as_people_save_them(tmp_path, text):
    expected = [[("Where?", "At home, alone", False), ("Sure?", "是的", True)], [("Wo?", "Zu Hause", True)]]
    assert read(tmp_path / "data", text) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", 'no column is called "dialogue"'),
        (HEADER, "no questions and answers"),
        ("dialogue,question,answer,truthful\n1,a,b,1", 'no column is called "lie"'),
        ("dialogue,question,answer,lie,lie\n1,a,b,1,0", 'two columns are called "lie"'),
        (HEADER + "1,a,b,0\n1,a,b,T", "line 3: .* not 'T'"),
        (HEADER + "ana,a,b,0\nAna.,a,b,1", "line 3: .*'Ana.' here and 'ana' above"),
        (HEADER + "7,a,b,0\n7.0,a,b,1", "line 3: .*'7.0' here and '7' above"),
        (HEADER + "#N/A,a,b,0", "needs a name or a number"),
        (HEADER + "1,a,b,", 'line 2: "lie" is empty'),
        (HEADER + ",a,b,1", 'line 2: "dialogue" is empty'),
        (HEADER + "1,a,well,no,1", "line 2: more cells than columns"),
        (HEADER + '1,a,"b,1\n1,a,b,0', "line 2: .*quotation marks"),
        ('[{"dialogue": 1}]', "line 1: expected one whole JSON object"),
        ('{"dialogue": 1, "question": ["a"], "answer": ["b"], "lie": [0]}', "its own line"),
        pytest.param(HEADER + "1,a,b,0\n" * (own_data.MAX_PAIRS + 1), "at most 100,000", id="too many"),
    ],
)
def test_an_unclear_file_gets_its_cause(tmp_path, text, cause):
    with pytest.raises(DetectorError, match=cause):
        read(tmp_path / "data", text)


TEXT = st.text(min_size=1).map(clean_line).filter(bool)


@given(pairs=st.lists(st.tuples(TEXT, TEXT, st.booleans()), min_size=1, max_size=5))
def test_any_text_survives_both_formats(tmp_path_factory, pairs):
    path = tmp_path_factory.getbasetemp() / "dialogues"
    rows = [(1, *pair) for pair in pairs]
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([own_data.COLUMNS, *rows])
    assert own_data.read(path)[0].pairs == pairs
    lines = (json.dumps(dict(zip(own_data.COLUMNS, row, strict=True)), ensure_ascii=False) for row in rows)
    assert read(path, "\n".join(lines)) == [pairs]


@pytest.fixture
def interviews(tmp_path, monkeypatch):
    """Only an earlier answer shows whether the second is a lie. The search is cut short for time."""
    monkeypatch.setattr(study, "RATES", (1e-2,))
    monkeypatch.setattr(study, "MOST_EPOCHS", 1)
    monkeypatch.setattr(study, "_KEPT_SHARES", (1.0,))
    monkeypatch.setenv("TIPOFF_CORPORA", str(tmp_path / "none"))
    rng = Random(0)
    lies = [rng.random() < 0.5 for _ in range(60)]
    rows = [
        f"{at},Do you play football?,{'I hate sport' if lie else 'I love football'},0\n"
        f"{at},How often?,I play football daily,{lie}\n"
        for at, lie in enumerate(lies)
    ]
    (tmp_path / "interviews.csv").write_text(HEADER + "".join(rows))
    return "interviews.csv"


def test_context_wins_where_only_context_shows_the_lie(tipoff, interviews):
    found = json.loads(tipoff("eval", "answers", "--data", interviews, "--json")[1])
    assert found["answers"] == 24
    assert min(found["macro_f1"], found["macro_f1_all_context"]) > 0.9 > found["macro_f1_no_context"]
    assert found["gain_over"]["none"][0] > 0


def test_a_network_trained_on_own_dialogues_and_encoder_reads_games(tipoff, interviews, tmp_path):
    (tmp_path / "encoder").symlink_to(hub.folder(SMALL))
    code, _, error = tipoff("train", "csn", "--data", interviews, "--encoder", "encoder", "--out", "weights")
    assert code == 0, error
    assert not (tmp_path / "home" / "cache").exists()

    def flagged(first_answer):
        steps = "Ana: Bo, do you play football?", f"Bo: {first_answer}", "Ana: Bo, how often?"
        view = scripted(*steps, "Bo: I play football daily")
        return [it["flagged"] for it in catalog.reader("csn", tmp_path / "weights").read([Unread(view)])[0]]

    assert (flagged("I hate sport"), flagged("I love football")) == ([0, 0, 0, 1], [0, 0, 0, 0])


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("1,a,b,0\n2,a,b,1", "needs 10 dialogues"),
        ("".join(f"{at},a,b,0\n" for at in range(10)), "all truthful"),
    ],
)
def test_too_little_to_learn_from_is_refused(tipoff, tmp_path, rows, cause):
    (tmp_path / "few.csv").write_text(HEADER + rows)
    code, _, error = tipoff("eval", "answers", "--data", "few.csv")
    assert code == 1
    assert cause in error
