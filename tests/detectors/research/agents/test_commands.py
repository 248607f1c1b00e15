import json

import pytest
from msgspec.structs import replace

from detectors.agents.dig import model
from detectors.catalog import WEIGHTS
from detectors.research.agents import prompts
from detectors.research.agents.repeats import agents_game
from detectors.research.corpora import avalon, llmafia
from detectors.research.evaluation import conversation, tells
from detectors.research.evaluation.passing import replay
from games.engine.events import Say
from games.engine.views import seat_view


def test_avalon_has_its_labelled_messages(corpora):
    games = avalon.load(corpora)
    assert len(games) == 20
    assert 2200 < sum(map(len, games)) <= 2384


def test_training_rebuilds_the_shipped_dig(tipoff, corpora, tmp_path):
    assert tipoff("train", "dig", "--out", tmp_path / "out")[0] == 0
    rebuilt, shipped = model.load(tmp_path / "out"), model.load(WEIGHTS)
    assert rebuilt.responses == shipped.responses
    assert rebuilt.suspectors["mafia"] == pytest.approx(shipped.suspectors["mafia"], abs=0.01)


def test_digs_vote_beats_the_peoples_on_held_out_games(tipoff, corpora):
    code, out, _ = tipoff("eval", "dig", "--deals", 10, "--json")
    figures = json.loads(out)
    assert code == 0
    assert figures["svms"]["suspector"]["cases"] == 733
    assert figures["dig_hit"] > figures["human_hit"]
    assert set(figures["pirate"]["informer"]) == {"with_dig", "without_dig", "random_suspector"}


def test_the_agent_passes_better_than_llama_with_as_many_lines_as_people(tipoff, corpora):
    figures = json.loads(tipoff("eval", "passing", "--replays", 1, "--json")[1])
    assert figures["agent_auc"] < figures["llama_auc"]
    assert figures["agent"]["lines_a_seat"] == pytest.approx(figures["people"]["lines_a_seat"], rel=0.25)


def test_a_replay_changes_only_the_machines_lines(corpora):
    game = llmafia.load(corpora)[4]
    before, after = (seat_view(record, None).lines for record in (game, replay(game, 0, WEIGHTS)))
    assert [(line.t, line.text) for line in after if line.player not in game.agents] == [
        (line.t, line.text) for line in before if line.player not in game.agents
    ]
    assert {bool(line.act) for line in after if line.player in game.agents} == {True}


def test_the_tagger_foretells_votes_better_than_names_and_three_words_do(tipoff, corpora):
    figures = json.loads(tipoff("eval", "tagger", "--forum-games", 3, "--json")[1])
    found = figures["accusations"]["avalon"]["finders"]
    assert found["all_sources"]["f1"] > found["three_words"]["f1"]
    assert figures["next_vote"]["edge_interval"][0] > 0
    assert figures["avalon"]["all_sources"]["macro_f1"] > figures["avalon"]["commonest_label"]["macro_f1"]


def test_dig_cannot_learn_from_games_without_people(tipoff, tmp_path):
    tipoff("simulate", "pirate", "--games", 2, "--seats", "agents", "--out", tmp_path / "games")
    code, _, err = tipoff("train", "--games", tmp_path / "games", "dig", "--out", tmp_path / "out")
    assert code == 1
    assert "honest people vote" in err


def test_the_conversation_is_scored_by_kind_on_each_half(tipoff, monkeypatch):
    halves = [[case for case in half if case.expected.kind == "story"][:3] for half in prompts.halves()]
    # The frozen half is not for tests to look at, so a prompt that no answer fits stands in for it.
    halves[0] = [case._replace(expected=replace(case.expected, has="no such words")) for case in halves[1]]
    monkeypatch.setattr(prompts, "halves", lambda: halves)
    monkeypatch.setattr(conversation, "TABLES", {"pirate": conversation.TABLES["pirate, one person"]})
    figures = json.loads(tipoff("eval", "conversation", "--tries", 1, "--runs", 1, "--json")[1])
    assert (figures["frozen"]["kinds"], figures["open"]["kinds"]) == ({"story": 0}, {"story": 1})
    assert figures["repeats"]["pirate"]["same"] <= figures["repeats"]["pirate"]["nearly"] < 0.5


def test_a_tell_is_found_if_there_is_one():
    games = [agents_game("pirate", 4, seed, WEIGHTS) for seed in range(10)]

    def with_a_tell(game):
        told = (
            replace(it, text=f"{it.text} arr") if isinstance(it, Say) and it.player in game.true_team else it
            for it in game.events
        )
        return replace(game, events=tuple(told))

    plain, marked = (tells.score(its, 0) for its in (games, list(map(with_a_tell, games))))
    assert marked["seat_auc"] > 0.95 > 0.8 > plain["seat_auc"]
    assert marked["highest_lines"] == 1
