"""How an agent talks and votes in each role, and whole games of any roles."""

import re
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from detectors.agents.dialogue import composing, intent, phrasing, themes
from detectors.agents.roles import traits
from detectors.speech import templates
from detectors.speech.claims.board import claims_board
from games.aliases import ALIASES
from games.engine.commands import Leave, Refused, Speak
from games.engine.events import Finding, Say, Use, Vote
from games.engine.views import public_view
from games.jsonl import dumps, loads
from games.mafia import Mafia, setups
from games.mafia.roles import ROLES
from games.mafia.roles.modifiers import with_random_modifier

from .tables import Scene, assert_took_part, claims_in, played, role_claimed

A, B, C, D, E, F, G = ALIASES[:7]
SEEDS = range(8)
TOWN = ", bystander" * 5


def test_what_each_role_wants_is_read_from_its_abilities():
    def alone(trait):
        return {role.id for role in ROLES.values() if trait(role) and not role.deceives}

    assert alone(traits.is_threat) == {"serial killer", "witch"}
    assert alone(traits.courts_votes) == {"jester"}
    assert alone(traits.only_survives) == {"survivor"}


def votes_for_b(roles, seed, voters=(), exposed=False, **settings):
    """Whether A votes for B, whom these voters accuse and C may have exposed."""
    table = Scene(roles + TOWN, seed, **settings)
    if exposed:
        table.claim(C, "detective", B, "guilty")
    for voter in voters:
        table.do(Speak(voter, f"{B} is mafia"))
        table.choose(voter, "vote", B)
    return table.finish_phase()[A].target == B


@pytest.mark.parametrize(
    ("pair", "count"), [("bystander*, bystander", 8), ("lover*, lover", 0), ("bystander*, innocent child", 0)]
)
def test_nothing_turns_an_agent_on_its_lover_or_on_the_innocent_child(pair, count):
    roles = f"{pair}, detective, mafioso, framer"
    assert sum(votes_for_b(roles, seed, (D, E, F, G), exposed=True) for seed in SEEDS) == count


def test_a_lover_abstains_from_a_second_vote_between_the_two():
    table = Scene("lover*, lover, mafioso" + TOWN, tie="revote")
    for voter, target in {C: A, D: A, E: B, F: B}.items():
        table.choose(voter, "vote", target)
    table.finish_phase()
    assert table.game.runoff == (A, B)
    assert table.finish_phase()[A].target is None


def test_lovers_who_are_left_alone_do_not_stall_the_game():
    table = Scene("mafioso*, 1-shot vigilante*, cupid, bystander", phase="night")
    table.wait(59)
    table.choose(A, "kill", D)
    table.choose(C, "link", A, B)
    table.finish_phase()
    table.do(Leave(C))
    assert (table.game.alive, table.game.end) == ([A, B], None)
    table.finish_phase()
    assert table.game.end


def test_a_detective_keeps_quiet_about_a_guilty_lover():
    def exposes(partner):
        table = Scene("detective*, mafioso, cupid" + TOWN, phase="night")
        table.wait(59)
        table.choose(A, "investigate", B)
        table.choose(C, "link", A, partner)
        table.finish_phase()
        return table.finish_phase()[A].target == B, A in claims_board(table.game.view(None))

    assert (exposes(D), exposes(B)) == ((True, True), (False, False))


def test_a_traitor_spares_the_mafia_and_never_shows_itself():
    def votes_on_mafia(role):
        tables = [Scene(f"{role}*, mafioso, godfather, framer" + TOWN, seed) for seed in range(30)]
        return sum(table.finish_phase()[A].target in (B, C, D) for table in tables)

    assert votes_on_mafia("traitor") <= 0.5 * votes_on_mafia("bystander")
    for seed in range(3):
        game = played("mafia", 7, seed, setup="mafioso, traitor, cop")
        lines = [line for line in game.lines if game.roles[line.player] == "traitor"]
        assert not any(line.audience or "traitor" in line.text for line in lines)


def test_an_executioner_pushes_its_target():
    for seed in SEEDS:
        table = Scene("executioner*, mafioso" + TOWN, seed)
        (target,) = (finding.target for finding in table.game.findings)
        assert table.finish_phase()[A].target == target
        assert {line.target for line in table.game.lines if line.act in ("accuse", "vote")} <= {target}


def test_a_survivor_follows_the_crowd_and_accuses_less():
    def follows(role):
        return sum(
            votes_for_b(f"{role}*, bystander, mafioso", seed, [D], skill="casual") for seed in range(20)
        )

    def accusations(role):
        tables = [Scene(f"{role}*, mafioso*" + ", bystander*" * 3, seed) for seed in range(20)]
        lines = [line for table in tables for line in table.wait(149) if line.player == A]
        return sum(line.act in ("accuse", "remark") and line.reply_to is None for line in lines)

    assert follows("survivor") >= follows("bystander") + 4
    assert accusations("survivor") < 0.7 * accusations("bystander")


@pytest.mark.parametrize(
    ("role", "ability", "mafioso", "answer"),
    [
        ("detective", "investigate", "mafioso", True),
        ("gunsmith", "find_gun", "godfather", "gun"),
        ("role cop", "learn_role", "godfather", "godfather"),
    ],
)
def test_a_damning_result_is_reported_and_believed(role, ability, mafioso, answer):
    for seed in range(3):
        table = Scene(f"{role}*, {mafioso}" + ", bystander*" * 5, seed, phase="night")
        table.wait(59)
        table.choose(A, ability, B)
        table.finish_phase()
        votes = table.finish_phase()
        seat = claims_board(table.game.view(None))[A]
        assert (seat.role, [(it.target, it.guilty or it.result) for it in seat.reports]) == (
            role,
            [(B, answer)],
        )
        assert {vote.target for vote in votes.values()} == {B}


@pytest.mark.parametrize(("role", "result"), [("gunsmith", "no_gun"), ("role cop", "doctor")])
def test_a_clearing_result_is_kept_back_until_its_player_is_in_danger(role, result):
    table = Scene(f"{role}*, doctor, godfather" + TOWN, phase="night", skill="casual")
    table.wait(59)
    table.choose(A, table.game.actions(A)[0].ability, B)
    table.finish_phase()
    table.wait(40)
    assert A not in claims_board(table.game.view(None))
    for voter in (C, D, E):
        table.choose(voter, "vote", B)
    table.wait(40)
    assert [(it.target, it.result) for it in claims_board(table.game.view(None))[A].reports] == [(B, result)]


def test_a_gun_counts_for_little_where_the_town_is_armed():
    def believers(town):
        tables = [Scene("bystander*, mafioso, gunsmith" + f", {town}" * 6, seed) for seed in range(12)]
        for table in tables:
            table.claim(C, "gunsmith", B, "gun")
        return sum(table.finish_phase()[A].target == B for table in tables)

    assert believers("bystander") == 12 > 6 >= believers("vigilante")


def test_a_liar_in_danger_claims_only_a_role_that_could_be_in_play():
    claimed = set()
    for seed in range(30):
        table = Scene("mafioso*, odd-night gunsmith, jailkeeper, innocent child, survivor" + TOWN, seed)
        for voter in (B, C, D):
            table.choose(voter, "vote", A)
        claimed.update(role_claimed(line, table.game) for line in table.wait(60))
    assert claimed == {None, "gunsmith", "jailkeeper"}


@pytest.mark.parametrize("role", ["neighbour", "mafia neighbour"])
def test_neighbours_talk_each_night_and_may_still_vote_for_each_other(role):
    table = Scene(f"{role}*, neighbour, mafioso, detective" + TOWN, phase="night")
    assert [line.audience for line in table.wait(30)] == [(A, B)]
    table.do(Speak(B, "are you mafia?"))
    assert [line.act for line in table.wait(29)] == ["defend_self"]
    table.finish_phase()
    table.claim(D, "detective", B, "guilty")
    assert table.finish_phase()[A].target == B


def test_a_mafia_neighbour_who_must_kill_talks_just_as_a_neighbour_does():
    def whispers(roles, seed):
        return [(line.t, line.act) for line in Scene(roles + TOWN, seed, phase="night").wait(59)]

    for seed in SEEDS:
        as_mafia = whispers("mafia neighbour*, neighbour", seed)
        assert as_mafia == whispers("neighbour*, mafia neighbour", seed) != []


def test_a_mason_never_speaks_of_its_partner_as_a_result():
    table = Scene("mason*, mason, mafioso, bystander*" + TOWN)
    table.claim(A, "mason", B, "mason")
    table.claim(B, "mason", A, "mason")
    said = []
    for text in (f"{A} do you trust {B}?", f"{D} what did {A} report?"):
        table.do(Speak(C, text))
        said += [line.text for line in table.wait(25) if line.reply_to]
    assert sum("mason" in text for text in said) >= 2
    assert not [text for text in said if re.search("check|result|came back", text)]


def wordings(name, **slots):
    """In the words of both themes."""
    werewolf = Scene("mafioso" + TOWN, theme="werewolf").game.record()
    frames = (it for pattern in composing.patterns(name, "mafia") for it in templates.expand(pattern))
    lines = [frame.format(t=B, o=C, **slots) for frame in frames]
    return {*lines, *(themes.reworded(line, werewolf) for line in lines)}


@pytest.mark.parametrize(
    ("name", "role", "found", "report"),
    [
        ("report_guilty", "jack of all trades", None, (True, None, ())),
        ("report_clean", "detective", None, (False, None, ())),
        ("report_gun", "gunsmith", None, (None, "gun", ())),
        ("report_no_gun", "gunsmith", None, (None, "no_gun", ())),
        *(
            ("report_bad_role", "role cop", it, (None, it, ()))
            for it in ("vanilla", "roleblocker", "witch", "godfather", "ninja")
        ),
        *(("report_good_role", "role cop", it, (None, it, ())) for it in ("vanilla", "doctor", "role cop")),
        ("report_visit", "tracker", None, (None, None, (C,))),
        ("vouch_partner", "mason", None, (None, "mason", ())),
    ],
)
def test_the_board_reads_back_every_wording_of_a_report(name, role, found, report):
    game = Scene("mafioso" + TOWN).game
    for text in wordings(name, role=role, found=found):
        seat = claims_in(Say(t=0, player=A, text=text), game)
        assert seat.role == role, text
        assert [(it.target, it.guilty, it.result, it.seen) for it in seat.reports] == [(B, *report)], text


@pytest.mark.parametrize(
    "name", ["claim_power", "claim_asked", "claim_decisive", "claim_freely", "repeat_claim", "counter_claim"]
)
def test_the_board_reads_back_a_claim_of_any_role(name):
    game = Scene("mafioso" + TOWN).game
    for role in (role.id for role in ROLES.values() if role.honest and not traits.is_plain(role)):
        for text in wordings(name, role=role):
            seat = claims_in(Say(t=0, player=A, text=text), game)
            assert (seat.role, seat.reports) == (role, ()), text


def assert_keeps_secrets(game):
    """Plans are told only to the mafia, a liar never names its role, and the honest report only the truth."""
    players = tuple(game.players)
    plans = [name for name in intent.line_files()["lines"] if name.startswith("night_")]
    for line in game.lines:
        role = game.role_of(line.player)
        if all(game.role_of(hearer).deceives for hearer in line.audience or players):
            continue
        claimed = role_claimed(line, game)
        assert claimed is None or (claimed == role.id if role.honest else ROLES[claimed].honest), line
        if line.audience:
            assert claimed is None, line
            assert line.act != "vote", line
            is_plan = any(
                phrasing.says(phrasing.outline_of(line.text, players), name, game.name) for name in plans
            )
            assert not (is_plan and len(line.text.split()) > 3), line
    for player, seat in claims_board(public_view(game.record())).items():
        found = [it for it in game.log if isinstance(it, Finding) and it.player == player]
        for report in seat.reports if game.role_of(player).honest else ():
            is_partner = game.role_of(player).knows(game.role_of(report.target))
            assert is_partner or any(_agrees(report, it) for it in found), (player, report)


def _agrees(report, finding):
    if report.seen:
        return {report.target, *report.seen} <= {finding.target, *finding.seen}
    return (report.target, report.guilty, report.result) == (finding.target, finding.guilty, finding.result)


@settings(max_examples=12)
@given(st.integers(4, 12), st.integers(0, 9999), st.booleans(), st.sampled_from(["random", "revote"]))
def test_agents_play_chaos_to_an_end(size, seed, hide_roles, tie):
    game = played("mafia", size, seed, setup="chaos", hide_roles=hide_roles, tie=tie)
    assert_took_part(game, game.players)
    assert_keeps_secrets(game)


@settings(max_examples=20)
@given(
    st.sampled_from([role for role in ROLES.values() if role.deceives and not role.unknown_to_mafia]),
    st.lists(st.sampled_from(list(ROLES.values())), min_size=3, max_size=7),
    st.integers(0, 9999),
)
def test_agents_play_any_custom_setup_to_an_end(mafioso, others, seed):
    rng, roles = Random(seed), [mafioso, *others]
    roles += [role for role in roles if role.partners]
    setup = ", ".join(
        (with_random_modifier(role, rng) if rng.random() < 0.4 else role).name for role in roles
    )
    try:
        size = setups.smallest_table(setup)
    except Refused:
        assume(False)
    game = played("mafia", size + 1, seed, setup=setup)
    assert_took_part(game, game.players)
    assert_keeps_secrets(game)


@pytest.mark.parametrize(
    "roles",
    [
        "janitor, 1-shot strongman, hunter, day vig, joat, cupid, gunsmith, executioner, witch",
        "mafia role cop, ninja, traitor, neighbour, neighbour, bus driver, 2-shot cop, survivor, jailkeeper",
    ],
)
def test_a_restart_changes_no_use_of_an_ability(roles):
    def moves(restarts):
        table = Scene(roles.replace(",", "*,") + "*", seed=1)
        for _ in range(25):
            table.wait(23)
            # Just after a second thought that changed nothing, a rebuilt agent would have it again.
            if restarts and not table.game.votes:
                stored = loads(dumps(table.game.record())).events
                table.game = Mafia(table.seats, table.game.settings, stored)
                table.restart()
        return [
            (event.player, event.text if isinstance(event, Say) else (event.ability, event.targets))
            for event in table.game.log
            if isinstance(event, Say | Vote | Use)
        ]

    assert moves(restarts=True) == moves(restarts=False)
