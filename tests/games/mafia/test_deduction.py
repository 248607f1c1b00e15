import pytest

from games.engine.events import Finding
from games.mafia import deduction
from games.mafia.roles import read_role


def conclude(in_play, **answer):
    finding = Finding(t=0, player="Ana", target="Bo", **answer)
    found = deduction.conclusions(finding, [read_role(name) for name in in_play.split()])
    return [(it.player, {role.id for role in it.roles}, {role.id for role in it.doubts}) for it in found]


def test_what_a_finding_leaves_possible():
    roles = "vt cop miller goon godfather framer"
    guilty, innocent = (conclude(roles, ability="investigate", guilty=answer) for answer in (True, False))
    assert guilty == [("Bo", {"miller", "mafioso", "framer"}, {"framer"})]
    assert innocent == [("Bo", {"bystander", "detective", "godfather"}, set())]
    assert conclude("vt cop goon witch", ability="find_gun", result="gun") == [
        ("Bo", {"detective", "mafioso"}, {"witch"})
    ]
    assert conclude("vt doc goon", ability="watch", seen=("Cy",)) == [("Cy", {"doctor", "mafioso"}, set())]


@pytest.mark.parametrize(
    "answer", [{"ability": "investigate", "blocked": True}, {"ability": "track"}, {"ability": "x"}]
)
def test_a_finding_that_says_nothing(answer):
    assert conclude("vt goon", **answer) == []


@pytest.mark.parametrize(
    ("holds", "spoilers"),
    [
        (deduction.night_victims_are_never_mafia, "vig sk hunter traitor witch cupid driver"),
        (deduction.killer_is_seen_at_victim, "vig ninja bodyguard lover"),
        (deduction.ends_at_parity, "mayor vig hunter sk dayvig"),
        (deduction.ends_without_mafia, "sk"),
    ],
)
def test_what_follows_from_the_roles_in_play(holds, spoilers):
    plain = [read_role(name) for name in ("vt", "cop", "doc", "goon", "strongman", "jester")]
    assert holds(plain)
    assert [name for name in spoilers.split() if holds([*plain, read_role(name)])] == []
