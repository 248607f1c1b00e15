import json
import shutil

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from detectors import catalog
from detectors.evidence.answers import pairing
from detectors.evidence.lies.features import AT_A_TABLE
from detectors.evidence.lies.files import write_network
from detectors.evidence.lies.network import UNITS
from detectors.interface import DetectorError, Unread
from detectors.language.encoder import SMALL, encoder
from games import jsonl
from games.engine.events import Mark, Phase, Say, Vote
from games.engine.views import public_view
from tests.detectors.made_up import scripted
from tests.detectors.wording import reasons

NAMES = ["pu-lie", "csn"]
PLAYERS = ("Ana", "Bo", "Cy", "Di")
PROMISE = "I promise I will support you, we can definitely work together and I would never turn on you"


def talk(*events, game="mafia"):
    """Events, or (player, text) with optional fields. A line's id is its position."""
    made = [
        Say(t=at, id=at, player=it[0], text=it[1], **dict(*it[2:])) if isinstance(it, tuple) else it
        for at, it in enumerate(events)
    ]
    return replace(scripted(players=" ".join(PLAYERS), deceivers=1, game=game), events=tuple(made))


def ask(player, target, text="where were you"):
    return player, text, {"act": "ask", "target": target}


@pytest.mark.parametrize(
    ("events", "pairs"),
    [
        ([ask("Ana", "Bo"), ("Cy", "hm"), ("Bo", "home"), ("Bo", "really")], {2: 0}),
        ([("Ana", "Bo, are you mafia?"), ("Bo", "no")], {1: 0}),
        ([("Ana", "Bo is quiet"), ("Bo", "no")], {}),
        ([("Ana", "who is it?"), ("Bo", "no idea")], {}),
        ([("Ana", "I am town"), ("Bo", "me too", {"reply_to": 0})], {1: 0}),
        ([("Ana", "I am town"), ("Ana", "truly", {"reply_to": 0})], {}),
        (
            [ask("Ana", "Bo"), ask("Cy", "Bo"), ("Bo", "home", {"reply_to": 0}), ("Bo", "asleep")],
            {2: 0, 3: 1},
        ),
        ([ask("Ana", "Bo"), ("Bo", "home", {"reply_to": 0}), ("Bo", "anyway")], {1: 0}),
        ([ask("Ana", "Bo"), ("Bo", "home", {"reply_to": 99})], {1: 0}),
        ([ask("Ana", "Bo"), Phase(t=1, phase="day"), ("Bo", "morning")], {}),
    ],
)
def test_questions_pair_with_their_answers(events, pairs):
    assert pairing.answers(talk(*events)) == pairs


LINES = st.tuples(
    st.sampled_from(PLAYERS),
    st.sampled_from(["Bo, why?", "are you sure Cy?", "no", "", "🙂", PROMISE]),
    st.fixed_dictionaries({"reply_to": st.none() | st.integers(0, 30)}),
)


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=20)
@given(st.lists(LINES, max_size=30), st.data())
def test_a_lines_scores_never_depend_on_later_lines_or_on_batching(name, lines, data):
    cut = data.draw(st.integers(0, len(lines)))
    reader = catalog.reader(name)
    [whole] = reader.read([Unread(talk(*lines))])
    early, late = reader.read([Unread(talk(*lines[:cut])), Unread(talk(*lines), cut)])
    assert early + late == [pytest.approx(scores, abs=1e-4) for scores in whole]
    assert len(whole) == len(lines)
    assert {scores["flagged"] for scores in whole} <= {0.0, 1.0}


@pytest.mark.parametrize("name", NAMES)
def test_an_empty_batch_reads_as_nothing(name):
    assert catalog.reader(name).read([]) == []


@pytest.fixture
def doubting_promises(tmp_path, monkeypatch):
    """Weights in the form that 0.1.1 wrote, with a network that flags what reads like the promise."""
    weights, size = shutil.copytree(catalog.WEIGHTS, tmp_path / "weights"), len(AT_A_TABLE)
    parameters = np.r_[np.zeros((size + 2) * UNITS), encoder().embed([PROMISE])[0], 0]
    arrays = {"parameters": parameters, "centre": np.zeros(size), "spread": np.ones(size)}
    write_network(weights, "pu-lie", {key: it.astype(np.float32) for key, it in arrays.items()})
    card = {"encoder": SMALL, "share": 0.05, "threshold": 0.9, "centre": 0.2, "spread": 0.3, "slope": 0.5}
    (weights / "pu-lie.json").write_text(json.dumps(card))
    monkeypatch.setenv("TIPOFF_WEIGHTS", str(weights))
    return weights


def test_a_viewers_secrets_change_no_score():
    view = talk(("Ana", "hi"), Vote(t=1, player="Ana", target="Bo", audience=("Ana",)), ("Bo", "im town"))
    reader = catalog.reader("pu-lie")
    assert reader.read([Unread(view)]) == reader.read([Unread(public_view(view))])


@pytest.mark.parametrize("game", ["mafia", "pirate"])
def test_the_player_whose_lines_read_as_lies_leads_and_is_quoted(tipoff, doubting_promises, tmp_path, game):
    record = talk(("Ana", "hi"), ("Bo", PROMISE), ("Cy", "lol"), ("Di", "ok"), game=game)
    (tmp_path / "game.jsonl").write_text(jsonl.dumps(record))
    _, out, _ = tipoff("rank", "game.jsonl", "--detector", "pu-lie", "--json")
    top = json.loads(out)["suspects"][0]
    assert top["player"] == "Bo"
    assert "“I promise I will support you" in top["reasons"][0]


def test_an_answers_reason_quotes_its_question():
    view = talk(ask("Ana", "Bo"), ("Bo", "at home"))
    ranking = catalog.load("csn").rank(
        view, [{"flagged": 0.0}, {"lie": 9.0, "flagged": 1.0, "question": 0.0}]
    )
    assert ranking.suspects[0].player == "Bo"
    assert reasons(ranking.suspects[0])[0].startswith("Answered “where were you” with “at home”")


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("ending", ["json", "safetensors"])
def test_damaged_weights_get_one_line(tmp_path, name, ending):
    for path in catalog.WEIGHTS.glob(f"{name}.*"):
        shutil.copy(path, tmp_path)
    (tmp_path / f"{name}.{ending}").write_text("{")
    with pytest.raises(DetectorError, match=f"`tipoff train {name}` rebuilds it"):
        catalog.reader(name, tmp_path)


def export(folder, *marks):
    lines = ask("Ana", "Bo"), ("Bo", PROMISE), ("Bo", "ok"), ("Cy", PROMISE), ("Di", "ok")
    record = talk(*lines, Phase(t=5, phase="night"), ("Bo", "kill Ana"), *marks)
    roles = {player: "mafioso" if player == "Bo" else "bystander" for player in PLAYERS}
    folder.mkdir()
    (folder / "game.jsonl").write_text(jsonl.dumps(replace(record, roles=roles)))
    return public_view(record)


def test_the_last_mark_labels_its_players_public_lines_and_nobody_elses(tipoff, doubting_promises, tmp_path):
    marks = (
        Mark(t=9, player="Bo", lies=(2,)),
        Mark(t=10, player="Bo", lies=("1", 6)),
        Mark(t=11, player="Di", lies=()),
    )
    view = export(tmp_path / "games", *marks)
    flagged = [
        scores["flagged"] for scores in catalog.reader("pu-lie", doubting_promises).read([Unread(view)])[0]
    ]
    assert flagged == [0, 1, 0, 1, 0]
    found = json.loads(tipoff("eval", "lies", "--games", "games", "--json")[1])
    assert [found[key] for key in ("games", "lines", "lies", "macro_f1", "auc")] == [1, 3, 1, 1.0, 1.0]
    answers = json.loads(tipoff("eval", "lies", "--games", "games", "--detector", "csn", "--json")[1])
    assert (answers["lines"], answers["lies"], answers["auc"]) == (1, 1, None)
    assert "lines 3, lies 1" in tipoff("eval", "lies", "--games", "games")[1]


def test_games_with_no_marks_are_refused(tipoff, tmp_path):
    export(tmp_path / "games")
    code, _, error = tipoff("eval", "lies", "--games", "games")
    assert code == 1
    assert "marked their lies" in error
