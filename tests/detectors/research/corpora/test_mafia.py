import shutil

import pytest

from detectors.interface import DetectorError
from detectors.research import folds
from detectors.research.corpora import llmafia, mafia
from games import jsonl
from games.engine.events import End, Out, Phase, Say, Vote
from games.engine.views import public_view


@pytest.fixture(scope="module")
def games(corpora):
    return mafia.load(corpora)


def test_the_counts_are_the_protocols(games):
    seen = [(game, event) for game in games for event in public_view(game).events]
    votes = [
        game.roles[event.target] == "mafioso"
        for game, event in seen
        if isinstance(event, Vote) and game.roles[event.player] == "bystander"
        if event.player not in game.agents
    ]
    dusks = [event.role == "mafioso" for _, event in seen if isinstance(event, Out) and event.by == "vote"]
    assert [game.source for game in games] == ["ibraheem"] * 44 + ["llmafia"] * 21
    assert (len(votes), round(sum(votes) / len(votes), 3)) == (733, 0.340)
    assert (len(dusks), round(sum(dusks) / len(dusks), 3)) == (170, 0.247)
    assert sum(len(game.players) for game in games[:44]) == 421
    assert sum(len({line.player for line in public_view(game).lines}) for game in games[:44]) == 343
    assert all(len(game.agents) == 1 for game in games[44:])
    assert sum(game.end.winner == "abandoned" for game in games) == 3


def test_nights_are_private_and_the_dead_are_silent(games):
    for game in games:
        phase, out = None, set()
        for event in game.events:
            if isinstance(event, Phase):
                assert event.phase != phase
                phase = event.phase
            elif isinstance(event, Out):
                out.add(event.player)
            elif isinstance(event, Say | Vote):
                assert (event.audience is not None) == (phase == "night")
                assert not {event.player, event.target} & out


def test_every_game_survives_the_transcript_format(games):
    for game in games:
        assert isinstance(game.events[0], Phase) and isinstance(game.events[-1], End)
        assert jsonl.loads(jsonl.dumps(game)).events == game.events


def test_seat_order_tells_nothing(games):
    assert all(list(game.players) == sorted(game.players) for game in games)


def test_folds_split_by_game_and_by_corpus(games):
    assert [test for _, test in folds.by_game(7)] == [[0, 5], [1, 6], [2], [3], [4]]
    assert folds.by_game(7)[0][0] == [1, 2, 3, 4, 6]
    assert [(len(train), len(test)) for train, test in folds.by_source(games)] == [(21, 44), (44, 21)]
    with pytest.raises(DetectorError, match="at least 5 games"):
        folds.by_game(4)


def test_a_missing_or_damaged_corpus_says_what_to_do(corpora, tmp_path):
    with pytest.raises(DetectorError, match=r"missing.*corpus fetch"):
        mafia.load(tmp_path)
    (tmp_path / "ibraheem").mkdir()
    shutil.copyfile(corpora / "ibraheem" / "README.md", tmp_path / "ibraheem" / "mafia_dataset.zip")
    with pytest.raises(DetectorError, match=r"damaged.*corpus fetch"):
        mafia.load(tmp_path)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda games: (games / ".DS_Store").touch(), None),
        (lambda games: shutil.rmtree(games / "0003"), "0003"),
        (lambda games: shutil.copytree(games / "0003", games / "0003 copy"), "0003 copy"),
        (lambda games: (games / "0003" / "public_daytime_chat.txt").write_text(""), "daytime_chat.txt"),
    ],
)
def test_a_corpus_that_reads_well_but_is_not_the_published_one_is_pointed_out(
    corpora, tmp_path, caplog, change, named
):
    shutil.copytree(corpora / "llmafia", tmp_path / "llmafia", copy_function=shutil.copyfile)
    for folder in tmp_path.rglob("*"):
        folder.chmod(0o700)
    change(tmp_path / "llmafia" / "games")
    llmafia.load(tmp_path)
    assert [named in message for message in caplog.messages] == [True] * bool(named)
