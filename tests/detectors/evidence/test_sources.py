"""What every source of evidence promises. A source of any detector in the catalog is tested with no edit."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from detectors import catalog
from detectors.inference.detector import Combined
from detectors.inference.source import Seen
from detectors.inference.teams import softmax
from games.engine.views import public_view
from tests.detectors.made_up import played, scripted
from tests.detectors.wording import worded

RULES = catalog.load().rules
SOURCES = {
    **{type(it).__name__: it for name in catalog.names() for it in (RULES, *catalog.load(name).usual)},
    **{f"{name} {type(it).__name__}": it for name in catalog.names() for it in catalog.load(name).own},
}
GAMES = st.one_of(
    st.builds(played, st.just("mafia"), st.integers(5, 9), st.integers(0, 99), setup=st.just("intrigue")),
    st.builds(played, st.just("pirate"), st.just(4), st.integers(0, 99)),
)


@pytest.fixture(params=SOURCES, scope="module")
def source(request):
    return SOURCES[request.param]


def detector_of(source):
    return Combined(catalog.WEIGHTS, RULES, own=[source] * (source is not RULES))


def test_with_nothing_to_go_on_every_team_weighs_the_same(source):
    seen = Seen.of(scripted("day"))
    log_weights = source.score(seen).log_weights
    assert log_weights.shape == (len(seen.teams),)
    assert np.ptp(log_weights) == pytest.approx(0)


@settings(max_examples=8)
@given(record=GAMES)
def test_following_a_game_gives_what_reading_it_afresh_does(source, record):
    following = detector_of(source)
    for end in range(0, len(record.events), 11):
        for viewer in record.players[:2]:
            view = public_view(replace(record, events=record.events[:end]), viewer)
            fresh = detector_of(source).posterior(view)
            assert following.posterior(view).belief == pytest.approx(fresh.belief, abs=1e-6)


@settings(max_examples=8)
@given(record=GAMES, share=st.floats(0, 1))
def test_only_the_rules_rule_a_team_out_and_every_reason_has_words(source, record, share):
    view = public_view(record, record.players[0], at=share * record.events[-1].t)
    posterior = detector_of(source).posterior(view)
    evidence = posterior.evidence[source]
    assert np.isfinite(evidence.log_weights).all() or source is RULES
    assert softmax(evidence.log_weights).sum() == pytest.approx(1)
    for reason in evidence.reasons(posterior):
        assert reason.player in record.players
        assert reason.phrase is None or 0 < len(worded(reason.phrase)) <= 300


def test_fitting_gives_a_source_of_the_same_kind_and_leaves_this_one_as_it_is(source):
    view = public_view(played(seed=20, lines=2), at=300)
    before = source.score(Seen.of(view)).log_weights
    fitted = source.fit([played(seed=seed, lines=2) for seed in range(6)])
    assert type(fitted) is type(source)
    assert fitted.score(Seen.of(view)).log_weights.shape == before.shape
    assert (source.score(Seen.of(view)).log_weights == before).all()
