from games.engine.commands import Leave

from ..scripts import TOWN, Script, night


def exits(script):
    return [(out.player, out.by, out.cause) for out in script.game.outs]


def test_a_hunters_latest_aim_holds_by_night_and_by_day():
    script = Script(f"mafioso_1 mafioso_2 hunter {TOWN}")
    script.choose("hunter", "aim: bystander_1")
    [aim] = script.choose("hunter", "aim: mafioso_2")
    assert aim.audience == ("hunter",)
    assert script.votes().game.actions("hunter")[1].chosen == ("mafioso_2",)
    assert exits(script.votes(mafioso_1="hunter")) == [("hunter", "vote", None), ("mafioso_2", "day", "aim")]


def test_a_hunter_killed_at_night_shoots_through_blocks_and_protection():
    choices = {"hunter": "bystander_1", "doctor": "bystander_1", "roleblocker": "hunter", "mafioso": "hunter"}
    assert night("mafioso roleblocker doctor hunter", **choices).out == ["hunter", "bystander_1"]


def test_a_withdrawn_aim_shoots_nobody():
    script = Script(f"mafioso hunter {TOWN}")
    script.choose("hunter", "mafioso")
    assert script.votes(hunter=None, mafioso="hunter").out == ["hunter"]


def test_a_hunter_whose_target_is_gone_has_to_aim_again():
    script = night("mafioso hunter", hunter="bystander_1", mafioso="bystander_1")
    assert script.game.actions("hunter")[1].chosen is None


def test_leaving_takes_nobody_along():
    script = night("mafioso hunter cupid", hunter="mafioso", cupid="hunter cupid")
    script.do(Leave("hunter"))
    assert script.out == ["hunter"]


def test_deaths_run_on_through_hunters_and_lovers_and_each_dies_once():
    script = Script(f"mafioso hunter_1 hunter_2 cupid {TOWN}")
    script.votes(cupid="bystander_1 hunter_2", hunter_1="bystander_1", hunter_2="hunter_1")
    assert (script.finding("bystander_1").target, script.finding("hunter_2").target) == (
        "hunter_2",
        "bystander_1",
    )
    assert exits(script.votes(mafioso="hunter_1")) == [
        ("hunter_1", "vote", None),
        ("bystander_1", "day", "aim"),
        ("hunter_2", "day", "link"),
    ]
    assert script.abilities("cupid") == []


def test_where_a_role_is_hidden_neither_causes_nor_order_show_who_was_the_hunter():
    hidden = Script(f"mafioso doctor hunter {TOWN}", hide_roles=True).votes(hunter="doctor", mafioso="hunter")
    cleaned = night("mafioso janitor doctor hunter", hunter="doctor", mafioso="hunter", janitor="hunter")
    assert exits(hidden) == exits(cleaned) == [("doctor", "night", None), ("hunter", "night", None)]
