"""What every detector promises. A new module in the catalog is tested here with no edit."""

import subprocess
import sys

import pytest
from msgspec.structs import replace

from detectors import catalog
from detectors.interface import DetectorError, Unread
from games import jsonl
from games.engine.events import End, Finding, Role, Say, Vote
from games.engine.views import public_view

from .made_up import played, scripted
from .wording import reasons

DAY_ONE = (
    *("night", "out Gus night bystander", "day"),
    *(
        "Bo: Cy, why are you so quiet?",
        "Cy: I am not mafia",
        "Di: lets vote Cy",
        "Bo > Cy",
        "Di > Cy",
        "Cy > Bo",
    ),
)
DAY_TWO = ("out Cy vote mafioso", "night", "out Flo night bystander", "day", "Ed: Di did it", "Ed > Di")
FOREIGN = (
    "Bo: 我觉得 Cy 是黑手党",
    "Cy: Это не я!",
    "Di: أنا بريء",
    "Ed: 🙂🙂",
    "Flo: ",
    "Flo: {0} %s \\ <b>",
)
FLOOD = [f"{name}: {text}" for name, text in (("Bo", "Cy is mafia"), ("Cy", "no"))] * 2500

# Each with the deceivers that must be among the suspects.
SITUATIONS = {
    "no events": (scripted(), 2),
    "no messages": (scripted("day", "Bo > Cy", viewer="Ana"), 2),
    "one message": (scripted("day", "Bo: hello", viewer="Ana"), 2),
    "no phase named": (scripted("Bo: hello", "Bo > Cy", "Cy > Cy", "Bo >"), 2),
    "other languages": (scripted("day", *FOREIGN, viewer="Ana"), 2),
    "a very long line": (scripted("day", "Bo: " + "who is it " * 399), 2),
    "5,000 lines": (scripted("day", *FLOOD, viewer="Ana"), 2),
    "a deceiver caught": (scripted(*DAY_ONE, *DAY_TWO, viewer="Ana"), 1),
    "an eliminated viewer": (scripted(*DAY_ONE, *DAY_TWO, viewer="Flo"), 1),
    "a viewer who was caught": (scripted(*DAY_ONE, *DAY_TWO, viewer="Cy"), 1),
    "a night victim's role unannounced": (scripted("night", "out Gus night", "day", "Bo: hm"), 2),
    "play goes on after an unannounced role": (scripted(*DAY_ONE, "out Cy vote", "night", deceivers=1), 1),
    "all caught": (scripted(*DAY_ONE, "out Cy vote mafioso", deceivers=1), 0),
    "pirate": (
        scripted(
            "talk",
            "Bo: Cy is the pirate",
            "Cy: no",
            players="Ana Bo Cy Di",
            deceivers=1,
            viewer="Ana",
            game="pirate",
        ),
        1,
    ),
}


@pytest.fixture(params=catalog.names(), scope="module")
def name(request):
    return request.param


def chances(ranking):
    return {suspect.player: suspect.p for suspect in ranking.suspects}


def assert_sound(ranking, record, deceivers):
    p = [suspect.p for suspect in ranking.suspects]
    assert sorted(chances(ranking)) == sorted(set(record.alive) - {record.viewer})
    assert p == sorted(p, reverse=True)
    assert all(0 <= one <= 1 for one in p)
    assert sum(p) == pytest.approx(deceivers)
    assert ranking.chance == pytest.approx(deceivers / len(p))
    assert all(
        0 < len(reason) <= 300 and "\n" not in reason for it in ranking.suspects for reason in reasons(it)
    )


@pytest.mark.parametrize("situation", SITUATIONS)
def test_the_ranking_is_sound(name, situation):
    record, deceivers = SITUATIONS[situation]
    assert_sound(catalog.rank(record, name), record, deceivers)


def test_with_no_evidence_everyone_is_at_chance(name):
    ranking = catalog.rank(scripted("day", viewer="Ana"), name)
    assert ranking.thin
    assert [(it.p, it.reasons) for it in ranking.suspects] == [(pytest.approx(2 / 6), ())] * 6


def test_the_open_play_moves_the_ranking(name):
    assert len(set(chances(catalog.rank(scripted(*DAY_ONE), name)).values())) > 1


def test_the_votes_count_even_while_no_line_is_read(name):
    votes = "Ana > Cy", "Bo > Cy", "Di > Cy", "Ed > Flo", "Cy > Ana", "out Cy vote mafioso", "night"
    p = chances(catalog.load(name).rank(scripted("day", *votes, viewer="Ana")))
    assert p["Ed"] > p["Bo"]


def giving_themselves_away(seed):
    """A game in which the deceivers run on at length, in words of their own."""
    record = played(seed=seed, lines=3)
    events = (
        replace(it, text=it.text + " verily forsooth" * 6)
        if isinstance(it, Say) and it.player in record.true_team
        else it
        for it in record.events
    )
    return replace(record, events=tuple(events))


def test_what_marks_a_deceiver_raises_a_suspect(name, tipoff, tmp_path):
    """A detector that reads lines is given higher scores for Bo's; any other learns a tell that Bo shows."""
    if name == "team":
        pytest.skip("it weighs no talk")
    talk = [
        step
        for player in ("Bo", "Cy", "Di", "Ed", "Flo", "Gus")
        for step in (f"Ana: {player}, are you mafia?", f"{player}: I am innocent, honest")
    ]
    view = public_view(scripted("day", *talk), "Ana")
    if catalog.load(name).reads_lines:
        [scores] = catalog.reader(name).read([Unread(view)])
        scores[1] = {key: value + 50 * (key != "question") for key, value in scores[1].items()}
        ranking = catalog.load(name).rank(view, scores)
    else:
        for seed in range(12):
            (tmp_path / f"{seed}.jsonl").write_text(jsonl.dumps(giving_themselves_away(seed)), "utf-8")
        assert tipoff("train", name, "--games", tmp_path, "--out", tmp_path / "weights")[0] == 0
        talk[1] += " verily forsooth" * 6
        ranking = catalog.rank(scripted("day", *talk, viewer="Ana"), name, weights=tmp_path / "weights")
    first, second, *_ = ranking.suspects
    assert first.player == "Bo"
    assert first.p > max(second.p, ranking.chance)


def test_blind_to_night_chat_and_hidden_roles(name):
    plain = scripted(*DAY_ONE, viewer="Ana")
    dusk, *rest = plain.events
    secrets = (
        Role(t=0, player="Bo", role="mafioso", audience=("Ana", "Bo")),
        Say(t=0, player="Bo", text="we are the mafia, kill Gus"),
        Vote(t=0, player="Bo", target="Gus"),
    )
    whisper = Say(t=20, player="Bo", text="I am mafia", audience=("Ana", "Bo"))
    full = replace(
        plain,
        roles={player: "mafioso" if player in ("Ana", "Bo") else "bystander" for player in plain.players},
        agents=("Bo",),
        events=(dusk, *secrets, *rest, whisper, End(t=21, winner="mafia")),
    )
    assert catalog.rank(full, name) == catalog.rank(plain, name)


def test_only_the_viewers_own_finding_is_used(name):
    record = scripted(*DAY_ONE)
    finding = Finding(t=1, audience=("Ana",), player="Ana", ability="investigate", target="Ed", guilty=True)
    informed = replace(record, events=(*record.events[:2], finding, *record.events[2:]))
    assert chances(catalog.rank(replace(informed, viewer="Ana"), name))["Ed"] == 1
    assert catalog.rank(replace(informed, viewer="Bo"), name) == catalog.rank(
        replace(record, viewer="Bo"), name
    )


def test_blind_to_pirate_votes(name):
    table = {"players": "Ana Bo Cy Di", "deceivers": 1, "game": "pirate"}
    talk = "talk", "Bo: it is Cy", "vote"
    assert catalog.rank(scripted(*talk, "Bo > Cy", **table), name) == catalog.rank(
        scripted(*talk, **table), name
    )


def test_blind_to_later_events(name):
    early = scripted(*DAY_ONE, viewer="Ana")
    whole = scripted(*DAY_ONE, *DAY_TWO, viewer="Ana")
    assert catalog.rank(whole, name, at=early.events[-1].t) == catalog.rank(early, name)


def test_unchanged_by_seat_order(name):
    record = scripted(*DAY_ONE, *DAY_TWO, viewer="Ana")
    reseated = replace(record, players=record.players[:2:-1] + record.players[:3])
    assert chances(catalog.rank(reseated, name)) == pytest.approx(
        chances(catalog.rank(record, name)), abs=1e-6
    )


def test_a_reader_may_lag_and_batch_as_it_likes(name):
    if not catalog.load(name).reads_lines:
        with pytest.raises(DetectorError):
            catalog.reader(name)
        return
    early, whole = (public_view(scripted(*steps), "Ana") for steps in (DAY_ONE, DAY_ONE + DAY_TWO))
    reader, known = catalog.reader(name), len(early.lines)
    [at_once] = reader.read([Unread(whole)])
    first, rest = reader.read([Unread(early), Unread(whole, known)])
    assert len(at_once) == len(whole.lines)
    assert first + rest == [pytest.approx(scores, abs=0.02) for scores in at_once]
    for scores in ([], first):
        assert_sound(catalog.load(name).rank(whole, scores), whole, 1)


def test_ranking_needs_no_heavy_library():
    program = """
import sys
from detectors import catalog
from games import jsonl
from games.engine.events import Say
from games.engine.transcript import Transcript
view = Transcript(game="mafia", players=tuple("ABCD"), deceivers=1, events=(Say(t=0, player="A", text="hi"),))
for name in catalog.names():
    catalog.load(name).rank(view)
print(sorted({"torch", "transformers", "sklearn", "scipy"} & sys.modules.keys()))
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert done.stdout == "[]\n"
