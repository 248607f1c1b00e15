from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from detectors.history import History
from games.engine.events import Phase, Say, Vote
from games.engine.views import public_view

from .made_up import played, scripted


def test_only_a_players_last_vote_of_a_day_stands():
    first_day = "day", "Bo > Cy", "Di > Ed", "Di >", "Ed > Cy", "Bo: it is Di", "Bo > Di", "Flo > Flo"
    history = History.of(scripted(*first_day, "out Cy vote mafioso", "night", "day", "Bo > Ed"))
    assert history.days[0].votes == {"Ed": "Cy", "Bo": "Di", "Flo": "Flo"}
    assert (history.today.votes, history.revealed, history.dawns) == ({"Bo": "Ed"}, {"Cy": True}, [10])


def test_a_runoff_is_a_new_round_of_the_same_day():
    history = History.of(scripted("day", "Bo > Cy", "Cy > Bo"))
    history.add(Phase(t=10, phase="day", runoff=("Bo", "Cy")))
    history.add(Vote(t=12, player="Di", target="Cy"))
    assert (len(history.days), history.today.votes, history.runoff) == (1, {"Di": "Cy"}, ("Bo", "Cy"))


@given(st.integers(0, 999))
def test_private_events_leave_no_trace(seed):
    record = played(seed=seed)
    assert any(isinstance(event, Say) and event.audience for event in record.events)
    whole, public = History.of(record), History.of(replace(record, events=public_view(record).events))
    assert (whole.days, whole.outs) == (public.days, public.outs)
