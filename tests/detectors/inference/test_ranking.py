import math
import re
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from detectors import catalog
from detectors.evidence.rules import Rules
from detectors.inference.detector import Combined
from detectors.inference.source import Reason, Source
from detectors.interface import DetectorError
from games.engine.events import Out
from games.engine.phrases import phrase
from games.engine.views import public_view
from tests.detectors.made_up import played, scripted
from tests.detectors.wording import reasons

PLAYERS = scripted().players


class Given(Source):
    def __init__(self, *given):
        self._given = given

    def score(self, seen):
        return seen.about_players(self._given)


def rank_evidence(view, given):
    """Each reason comes from a source of its own."""
    return Combined(catalog.WEIGHTS, Rules(), own=[Given(reason) for reason in given]).rank(view)


def hint(*steps, **table):
    return {suspect.player: suspect for suspect in catalog.rank(scripted(*steps, **table)).suspects}


@given(st.lists(st.floats(-5, 5), min_size=7, max_size=7), st.integers(1, 3))
def test_the_posterior_is_bayes_rule_over_teams(odds, deceivers):
    view = scripted(
        "night", "out Gus night", "day", "out Flo vote", "night", deceivers=deceivers, viewer="Ana"
    )
    evidence = dict(zip(PLAYERS, odds, strict=True))
    teams = [team for team in combinations(PLAYERS[1:6], deceivers) if team != ("Flo",)]
    weight = {team: math.exp(sum(evidence[player] for player in team)) for team in teams}
    for suspect in rank_evidence(view, [Reason(*pair) for pair in evidence.items()]).suspects:
        expected = sum(weight[team] for team in teams if suspect.player in team) / sum(weight.values())
        assert suspect.p == pytest.approx(expected, abs=1e-9)


def test_reasons_are_the_strongest_clues_on_the_suspects_side():
    clues = [Reason("Bo", odds, phrase(f"{odds}")) for odds in (0.3, -0.5, 0.9, 0.6)]
    clues += [
        Reason("Cy", -1, phrase("cleared")),
        Reason("Cy", 0.2, phrase("odd")),
        Reason("Di", -0.01, phrase("slight")),
    ]
    keys = {
        it.player: tuple(why.key for why in it.reasons) for it in rank_evidence(scripted(), clues).suspects
    }
    assert (keys["Bo"], keys["Cy"], keys["Di"]) == (("0.9", "0.6"), ("cleared",), ())


def test_a_reason_quotes_the_line_as_plain_text():
    found = hint("day", "Bo: who is {mafia}?", "Cy: nice weather", "Di: nice weather", "Ed: nice weather")
    assert any(reason.endswith("“who is {mafia}?”") for reason in reasons(found["Bo"]))


def test_the_viewer_is_called_you():
    found = hint("day", "Bo > Ana", "Cy > Ana", viewer="Ana")
    assert reasons(found["Cy"])[0] == "Joined someone else's vote for you on day 1."


def test_thin_until_the_table_has_shown_its_hand():
    assert catalog.rank(scripted("day", "Bo: " + "la " * 40)).thin
    votes = "Bo > Cy", "Di > Cy", "Ed > Flo", "Gus > Cy", "out Cy vote mafioso", "night"
    assert not catalog.rank(scripted("day", *votes, viewer="Ana")).thin


@given(
    st.sampled_from(["team", "fused"]), st.integers(4, 12), st.integers(0, 3), st.floats(0, 1), st.booleans()
)
def test_any_cut_of_any_game_gives_a_sound_hint_that_cites_this_game(name, size, seed, share, announced):
    record = public_view(played("mafia", size, seed))
    events = record.events[: int(share * len(record.events))]
    if not announced:
        events = tuple(replace(it, role=None) if isinstance(it, Out) else it for it in events)
    view = replace(record, events=events, viewer=record.players[0])
    ranking = catalog.load(name).rank(view)
    if announced:
        assert sum(it.p for it in ranking.suspects) == pytest.approx(ranking.chance * len(ranking.suspects))
    for suspect in ranking.suspects:
        assert 0 <= suspect.p <= 1
        for reason in reasons(suspect):
            assert "{" not in reason and "None" not in reason
            for quoted in re.findall(r"[:h] “(.*)”$", reason):
                assert quoted in [line.text for line in view.lines]


def test_viewers_share_the_work_but_not_the_answer():
    view = public_view(played(size=9), at=400)
    shared = {viewer: catalog.load().rank(replace(view, viewer=viewer)) for viewer in view.alive}
    for viewer, ranking in shared.items():
        fresh = catalog.load.__wrapped__()
        assert fresh.rank(replace(view, viewer=viewer)) == ranking
        assert viewer not in [suspect.player for suspect in ranking.suspects]


def test_the_largest_transcript_allowed_is_ranked():
    names = [f"P{number}" for number in range(24)]  # 134,596 teams
    votes = [f"{name} > P0" for name in names[1:]]
    found = hint(*["day", *votes, "night"] * 3, players=" ".join(names), deceivers=6)
    assert sum(suspect.p for suspect in found.values()) == pytest.approx(6)
    assert list(found)[-1] == "P0"


@pytest.mark.parametrize("content", ["{", '{"vote_both": 1}', "{}"])
def test_unusable_weights_say_how_to_rebuild_them(tmp_path, content):
    (tmp_path / "fused-signals.json").write_text(content)
    with pytest.raises(DetectorError, match="tipoff train fused"):
        catalog.load("fused", tmp_path)
