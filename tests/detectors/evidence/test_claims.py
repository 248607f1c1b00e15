"""What a practised player concludes from claims, through `tipoff rank` on transcripts of seven players."""

import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from detectors import catalog
from detectors.evidence.claims import Claims
from detectors.inference.claim_model import ClaimRates
from detectors.interface import DetectorError
from games import jsonl
from games.engine.events import Claim, Finding, Out, Role
from games.engine.views import public_view
from games.mafia import Mafia, MafiaSettings
from tests.detectors.made_up import played, scripted
from tests.detectors.wording import reasons

OPENING = "night", "out Gus night bystander", "day"
SLEUTH = "detective", "doctor", "mafioso", "mafioso"
CHANCE = 2 / 5  # for Ana, after the opening
GUILTY = (
    "I am the detective. I checked {}: mafia",
    "im cop, {} is scum",
    "Cop here. {} came back guilty",
    "I'm the seer and last night I investigated {}, who is mafia",
)
INNOCENT = (
    "I am the detective. I checked {}: innocent",
    "im the cop and {} is town",
    "Cop here, {} came back clean",
)
DETECTIVE = ("I am the detective", "im cop", "no, I'm the real cop", "sheriff here")
either_way = pytest.mark.parametrize("lineup", [None, SLEUTH], ids=["plain file", "line-up"])


class Hint(dict):
    """The suspects by name, likeliest first."""

    def __init__(self, printed):
        super().__init__((suspect["player"], suspect) for suspect in printed["suspects"])
        self.printed = printed
        self.p = {player: suspect["p"] for player, suspect in self.items()}
        self.top = next(iter(self))

    def reason(self, player):
        return self[player]["reasons"][0]


@pytest.fixture
def rank(tipoff):
    """Steps are those of `scripted`, or events. Ana is the viewer."""

    def run(*steps, lineup=None, opening=OPENING, options=(), **header):
        steps = (*opening, *steps)
        record = scripted(*(it if isinstance(it, str) else "day" for it in steps), viewer="Ana")
        events = (
            made if isinstance(step, str) else replace(step, t=made.t)
            for step, made in zip(steps, record.events, strict=True)
        )
        lineup = lineup and (*lineup, *["bystander"] * (7 - len(lineup)))
        record = replace(record, events=tuple(events), lineup=lineup, **header)
        Path("game.jsonl").write_text(jsonl.dumps(record), "utf-8")
        code, out, error = tipoff("rank", "game.jsonl", "--json", *options)
        assert code == 0, error
        return Hint(json.loads(out))

    return run


def claim(player, role=None, target=None, result=None, **more):
    return Claim(t=0, player=player, role=role, target=target, result=result, **more)


def card(role):
    return Role(t=0, player="Ana", role=role, audience=("Ana",))


def checked(target, guilty):
    return Finding(t=0, audience=("Ana",), player="Ana", ability="investigate", target=target, guilty=guilty)


@either_way
@pytest.mark.parametrize("words", GUILTY)
def test_an_uncontested_report_is_believed_but_is_no_certainty(rank, lineup, words):
    hint = rank("Cy: " + words.format("Bo"), lineup=lineup)
    assert hint.top == "Bo"
    assert (0.75 if lineup else 0.6) < hint.p["Bo"] < 1
    assert hint.p["Cy"] < CHANCE
    assert hint.reason("Bo") == "A report by Cy, who claims to be a detective, says that Bo looks like mafia."
    assert not hint["Bo"]["certain"]
    assert not hint.printed["thin"]


@either_way
@pytest.mark.parametrize("words", INNOCENT)
def test_a_clean_report_clears_its_target_somewhat(rank, lineup, words):
    hint = rank("Cy: " + words.format("Bo"), lineup=lineup)
    assert 0 < hint.p["Bo"] < 0.25


@either_way
@pytest.mark.parametrize("words", [*GUILTY, "I checked {}: mafia"])
def test_a_dead_detectives_report_all_but_convicts(rank, lineup, words):
    hint = rank("Cy: " + words.format("Bo"), "night", "out Cy night detective", "day", lineup=lineup)
    assert hint.p["Bo"] > 0.9
    assert hint.reason("Bo") == "A report by Cy (detective) says that Bo looks like mafia."


@either_way
def test_a_report_by_one_of_the_mafia_speaks_for_its_target(rank, lineup):
    hint = rank("Cy: " + GUILTY[0].format("Bo"), "out Cy vote mafioso", "night", lineup=lineup)
    assert list(hint)[-1] == "Bo"
    assert hint.reason("Bo") == "A report by Cy (mafioso) says that Bo looks like mafia."


@either_way
@pytest.mark.parametrize("words", DETECTIVE)
def test_of_two_who_claim_one_role_one_is_lying(rank, lineup, words):
    hint = rank("Bo: I am the detective", f"Cy: {words}", lineup=lineup)
    assert set(list(hint)[:2]) == {"Bo", "Cy"}
    assert hint.p["Bo"] + hint.p["Cy"] > 0.95
    assert hint.reason("Bo") == "Claims to be a detective, in conflict with Cy."


def test_two_may_claim_a_role_that_is_in_play_twice(rank):
    hint = rank("Bo: I am the detective", "Cy: im cop too", lineup=(*SLEUTH, "detective"))
    assert max(hint.p["Bo"], hint.p["Cy"]) < CHANCE


@either_way
def test_a_counterclaim_is_settled_by_a_death(rank, lineup):
    claims = "Bo: " + GUILTY[1].format("Di"), "Cy: " + GUILTY[0].format("Bo")
    hint = rank(*claims, "out Cy vote detective", "night", lineup=lineup)
    assert hint.p["Bo"] > 0.95
    assert hint.p["Di"] < 0.2


@either_way
@pytest.mark.parametrize("words", GUILTY)
def test_a_death_proves_a_report_right_or_wrong(rank, lineup, words):
    report = "Cy: " + words.format("Bo")
    right = rank(report, "out Bo vote mafioso", "night", lineup=lineup)
    assert right.p["Cy"] < 0.06
    assert (
        right.reason("Cy") == "Reported that Bo looks like mafia, and that player is known to be a mafioso."
    )
    wrong = rank(report, "out Bo vote bystander", "night", lineup=lineup)
    assert wrong.p["Cy"] > 0.85
    assert wrong.reason("Cy").endswith("but that player is known to be a bystander.")


@either_way
def test_being_right_about_an_announced_role_earns_nothing(rank, lineup):
    caught = "out Bo vote mafioso", "night", "day"
    late = rank(*caught, claim("Cy", "detective", "Bo", "guilty"), lineup=lineup)
    assert late.p == pytest.approx(rank(*caught, claim("Cy", "detective"), lineup=lineup).p)


@either_way
@pytest.mark.parametrize("words", DETECTIVE)
def test_a_claim_to_the_role_of_the_dead_is_false(rank, lineup, words):
    hint = rank(f"Bo: {words}", lineup=lineup, opening=("night", "out Gus night detective", "day"))
    assert hint.p["Bo"] > 0.7
    assert hint.reason("Bo") == "Claims to be a detective, but that role was dealt to Gus."


@pytest.mark.parametrize("words", ["I am the tracker", "im the tracker, leave me alone", "tracker here"])
def test_a_claim_to_a_role_that_is_not_in_play_is_false(rank, words):
    hint = rank(f"Bo: {words}", lineup=SLEUTH)
    assert hint.p["Bo"] > 0.85
    assert hint.reason("Bo") == "Claims to be a tracker, but none is in play."
    assert rank(f"Bo: {words}").p["Bo"] < 0.55


@either_way
@pytest.mark.parametrize("words", GUILTY)
def test_a_report_against_the_viewer_gives_its_maker_away(rank, lineup, words):
    hint = rank("Cy: " + words.format("Ana"), lineup=lineup)
    assert hint.p["Cy"] > 0.75
    assert hint.reason("Cy") == "Made a report against you, that Ana looks like mafia."


@either_way
def test_the_viewer_knows_their_own_role_and_results(rank, lineup):
    doctor = rank(card("doctor"), "Bo: I am the doctor", lineup=lineup)
    assert doctor.p["Bo"] > 0.7
    assert doctor.reason("Bo") == "Claims to be a doctor, but that is your role."
    detective = rank(checked("Di", guilty=False), "Bo: " + GUILTY[0].format("Di"), lineup=lineup)
    assert (detective.p["Di"], detective["Di"]["certain"]) == (0, True)
    assert detective.p["Bo"] > 0.85


def test_roles_that_falsify_a_result_weaken_a_report_and_excuse_a_wrong_one(rank):
    def after(result, *lineup, then=("night", "out Cy night detective", "day")):
        return rank(claim("Cy", "detective", "Bo", result), *then, lineup=("detective", *lineup)).p

    plain, miller, framer = ("mafioso", "mafioso"), ("mafioso", "mafioso", "miller"), ("mafioso", "framer")
    for excuse in (miller, framer):
        assert 0.6 < after("guilty", *excuse)["Bo"] < after("guilty", *plain)["Bo"] - 0.1
    assert after("innocent", *plain)["Bo"] < 0.02
    assert 0.2 < after("innocent", "mafioso", "godfather")["Bo"] < 0.5

    assert after("guilty", *miller, then=("out Bo vote miller", "night"))["Cy"] < 0.4
    assert after("innocent", "mafioso", "godfather", then=("out Bo vote godfather", "night"))["Cy"] < 0.2
    lynched = "out Bo vote bystander", "night"
    assert after("guilty", *framer, then=lynched)["Cy"] < after("guilty", *plain, then=lynched)["Cy"] - 0.15


def test_a_miller_who_says_so_explains_a_report(rank):
    lineup, report = (*SLEUTH, "miller"), claim("Cy", "detective", "Bo", "guilty")
    unexplained = rank(report, lineup=lineup).p["Bo"]
    assert rank(claim("Bo", "miller"), report, lineup=lineup).p["Bo"] < unexplained - 0.2
    assert rank(claim("Di", "miller"), report, lineup=lineup).p["Bo"] > unexplained


def test_other_roles_reports_count_too(rank):
    def after(role, *report, **more):
        steps = claim("Cy", role, *report, **more), "night", f"out Cy night {role}", "day"
        return rank(*steps, lineup=(role, "mafioso", "mafioso")).p["Bo"]

    assert after("tracker", "Bo", "visited", seen=("Gus",)) > 0.9
    assert after("watcher", "Gus", "visited_by", seen=("Bo",)) > 0.9
    assert after("gunsmith", "Bo", "gun") > 0.9
    assert after("gunsmith", "Bo", "no_gun") < 0.1


@pytest.mark.parametrize("lineup", [None, ("mason", "mason", "mafioso", "mafioso")])
def test_masons_vouch_for_each_other(rank, lineup):
    pair = claim("Bo", "mason", "Cy", "mason"), claim("Cy", "mason", "Bo", "mason")
    assert max(rank(*pair, lineup=lineup).p[it] for it in ("Bo", "Cy")) < 0.25
    assert rank(*pair, "out Bo vote mason", "night", lineup=lineup).p["Cy"] < 0.05
    assert rank(*pair, "out Bo vote mafioso", "night", lineup=lineup).top == "Cy"


def test_a_claim_by_command_is_less_likely_to_be_a_misreading(rank):
    opening = "night", "out Gus night detective", "day"
    by_command = rank(claim("Bo", "detective"), lineup=SLEUTH, opening=opening).p["Bo"]
    assert by_command > rank("Bo: I am the detective", lineup=SLEUTH, opening=opening).p["Bo"]


@either_way
def test_saying_that_one_is_plain_town_clears_nobody_and_repeating_adds_nothing(rank, lineup):
    once = rank(claim("Bo", "bystander"), lineup=lineup).p
    assert once["Bo"] == pytest.approx(CHANCE)
    assert rank(*[claim("Bo", "bystander")] * 20, lineup=lineup).p == once


def test_more_plain_claims_than_the_lineup_holds_count_against_them_all(rank):
    hint = rank(claim("Bo", "bystander"), claim("Cy", "bystander"), lineup=(*SLEUTH, "tracker"))
    assert set(list(hint)[:2]) == {"Bo", "Cy"}
    assert hint.reason("Bo") == "Claims to be a bystander, in conflict with Cy."


def test_a_role_that_can_be_proved_is_less_often_faked(rank):
    assert rank(claim("Bo", "vigilante")).p["Bo"] < rank(claim("Bo", "doctor")).p["Bo"] - 0.1


def test_on_a_forum_a_claim_that_cannot_be_true_is_more_often_a_joke(rank):
    def shift(post):
        talk = [f"{player}: {post}" for player in ("Bo", "Cy", "Di", "Ed", "Flo")] * 4
        return (
            rank(*talk, "Bo: I am the tracker", lineup=SLEUTH).p["Bo"]
            - rank(*talk, "Bo: I am the gardener", lineup=SLEUTH).p["Bo"]
        )

    assert 0 < shift("nice weather today " * 10) < shift("nice weather today") - 0.05


def test_in_chaos_two_may_hold_one_role(rank):
    hint = rank(claim("Bo", "detective"), claim("Cy", "detective"), settings=MafiaSettings(setup="chaos"))
    assert hint.p["Bo"] == pytest.approx(hint.p["Di"], abs=0.1)


def test_the_likeliest_team_is_named_only_when_it_stands_out(rank):
    assert rank(claim("Cy", "detective", "Bo", "guilty"), lineup=SLEUTH).printed["team"] is None
    reports = claim("Cy", "detective", "Bo", "guilty"), claim("Cy", None, "Ed", "guilty")
    team = rank(*reports, "night", "out Cy night detective", "day", lineup=SLEUTH).printed["team"]
    assert team["players"] == ["Bo", "Ed"]
    assert 0.9 < team["p"] < 1


@pytest.mark.parametrize("name", catalog.names())
def test_every_detector_adds_to_the_claims_and_can_be_scored_alone(name):
    view = scripted(*OPENING, "Cy: " + GUILTY[0].format("Bo"), "night", "out Cy night detective", "day")
    added, alone = catalog.load(name), catalog.load(name).alone()
    assert {it.player: it.p for it in added.rank(view).suspects}["Bo"] > 0.85
    assert {it.player: it.p for it in alone.rank(view).suspects}["Bo"] < 0.6


def with_claims(record, seed):
    """Everyone claims something at random, somewhere in the game."""
    rng, events = Random(seed), list(record.events)
    for _ in range(2 * len(record.players)):
        player, target = rng.sample(record.players, 2)
        at = rng.randrange(len(record.players), len(events))
        role = rng.choice([None, Mafia.role(record.roles[player]).id, rng.choice(list(Mafia.all_roles))])
        result = rng.choice(["guilty", "innocent", "visited", "visited_by", "gun", "mason", "vanilla"])
        seen = (rng.choice(record.players),) if result.startswith("visited") else ()
        events.insert(
            at, Claim(t=events[at].t, player=player, role=role, target=target, result=result, seen=seen)
        )
    return replace(record, events=tuple(events))


ANY_GAME = st.builds(
    lambda setup, size, seed, hide: with_claims(
        played("mafia", size, seed, setup=setup, hide_roles=hide), seed
    ),
    st.sampled_from(["classic", "sleuth", "intrigue", "mayhem", "chaos"]),
    st.integers(5, 12),
    st.integers(0, 999),
    st.booleans(),
)


@given(ANY_GAME, st.floats(0, 1), st.booleans())
def test_no_claims_make_anything_certain_and_what_is_said_of_them_is_true(record, share, plain_file):
    record = replace(record, lineup=None, settings=None) if plain_file else record
    view = public_view(record, record.players[0], share * record.events[-1].t)
    ranking, by_rules = catalog.load().rank(view), catalog.load().alone().rank(view)
    assert {it.player for it in ranking.suspects if it.certain} == {
        it.player for it in by_rules.suspects if it.certain
    }
    claims = [event for event in view.events if isinstance(event, Claim)]
    for suspect in ranking.suspects:
        assert 0 <= suspect.p <= 1
        assert all(reasons(suspect))
        own = [it for it in claims if it.player == suspect.player]
        for reason in suspect.reasons:
            if reason.key.startswith("reason.claim_"):
                claimed = Mafia.role([it.role for it in own if it.role][-1])
                assert Mafia.role(reason.args["role"].key[5:]).appears_as == claimed.appears_as
            elif reason.key.startswith("reason.report_"):
                assert reason.args["result"].args["target"].players[0] in [it.target for it in own]
            elif reason.key.startswith("reason.reported"):
                assert any(suspect.player in (it.target, *it.seen) for it in claims)


@settings(max_examples=25)
@given(ANY_GAME, st.floats(0, 1))
def test_a_deceivers_hint_is_the_one_that_a_plain_bystander_would_get(record, share):
    at = share * record.events[-1].t
    out = {event.player for event in record.events if isinstance(event, Out) and event.t <= at}
    for viewer in record.true_team - out:
        plain_card = Role(t=0, player=viewer, role="bystander", audience=(viewer,))
        as_bystander = replace(record, events=(plain_card, *public_view(record).events), viewer=viewer)
        assert catalog.rank(replace(record, viewer=viewer), at=at) == catalog.rank(as_bystander, at=at)


def test_fitting_learns_who_makes_false_claims():
    def games(liars_are_mafia):
        for seed in range(12):
            record = played(seed=seed, lines=0)
            victim = record.outs[0]
            liar = next(
                it
                for it in record.players
                if it != victim.player and (it in record.true_team) == liars_are_mafia
            )
            at = record.events.index(victim) + 2
            lie = Claim(t=victim.t, player=liar, role="doctor")
            yield replace(record, events=(*record.events[:at], lie, *record.events[at:]))

    usual = ClaimRates()
    of_mafia, of_town = (Claims(usual).fit(list(games(side))).rates for side in (True, False))
    assert of_town.lie / of_town.stray < usual.lie / usual.stray < of_mafia.lie / of_mafia.stray


@pytest.mark.parametrize("content", ["{", '{"lie": 0}', '{"horoscope": 1}'])
def test_unusable_rates_say_how_to_rebuild_them(tmp_path, content):
    (tmp_path / "claim-rates.json").write_text(content)
    with pytest.raises(DetectorError, match="tipoff train claim-rates"):
        Claims.load(tmp_path)
