from games import jsonl


def test_the_agents_of_a_simulation_play_at_the_skill_asked_for(tipoff, tmp_path):
    assert tipoff("simulate", "pirate", "--games", 1, "--skill", "Beginner", "--out", "a")[0] == 0
    assert jsonl.loads((tmp_path / "a" / "pirate-1.jsonl").read_text()).settings.skill == "beginner"
