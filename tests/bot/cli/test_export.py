"""`tipoff export` and its like: one bad item does not stop a batch."""

import json
import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

RELEASED = Path(__file__).parents[2] / "formats" / "1" / "tipoff.sqlite"
FIRST, SECOND = Path("exports/mafia-1.jsonl"), Path("exports/pirate-2.jsonl")


@pytest.fixture(autouse=True)
def two_finished_games(home):
    home.mkdir()
    shutil.copy(RELEASED, home / "tipoff.db")


def test_a_file_that_differs_is_kept_and_named_and_newer_games_are_written(tipoff):
    assert tipoff("export")[0] == tipoff("export")[0] == 0
    whole = FIRST.read_bytes()
    FIRST.write_text("as it was before an erasure")
    SECOND.unlink()

    code, out, err = tipoff("export", "--json")
    assert (code, json.loads(out)) == (1, {"games": 1, "out": "exports", "skipped": [1]})
    assert (err.count("\n"), str(FIRST) in err, "--replace" in err) == (1, True, True)
    assert FIRST.read_text() == "as it was before an erasure"
    assert SECOND.is_file()

    FIRST.chmod(0o644)
    assert tipoff("export", "--replace")[0] == 0
    assert (FIRST.read_bytes(), stat.S_IMODE(FIRST.stat().st_mode)) == (whole, 0o600)
    assert sorted(FIRST.parent.iterdir()) == [FIRST, SECOND]


def test_a_wrong_number_a_running_game_and_a_folder_in_the_way_stop_no_other_game(tipoff):
    FIRST.mkdir(parents=True)
    code, out, err = tipoff("export", 99, 3, 1, 2, "--replace")
    assert (code, out) == (1, "Games written to exports: 1. Skipped: 3\n")
    for line, cause in zip(err.splitlines(), ("no game 99", "still secret", "is a folder"), strict=True):
        assert cause in line
    assert SECOND.is_file()


@pytest.mark.parametrize("damaged", ["substr(body, 1, 9)", "json_set(body, '$.role', 'plumber')"])
def test_a_damaged_game_stops_no_other(tipoff, home, damaged):
    assert tipoff("export", "--out", "before")[0] == 0
    with closing(sqlite3.connect(home / "tipoff.db")) as database, database:
        database.execute(f"UPDATE events SET body = {damaged} WHERE game = 1 AND number = 3")
    code, _, err = tipoff("export", "--format", "text")
    assert (code, err.count("\n"), "game 1 is damaged" in err) == (1, 1, True)
    assert list(FIRST.parent.iterdir()) == [SECOND.with_suffix(".txt")]


def test_a_write_that_fails_leaves_the_earlier_file_whole(tipoff, monkeypatch):
    def fill_the_disk(path, data):
        with path.open("wb") as file:
            file.write(data[:10])
        raise OSError("No space left on device")

    tipoff("export")
    whole = FIRST.read_bytes()
    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    assert tipoff("export", "--replace")[::2] == (1, "tipoff: No space left on device\n")
    assert (FIRST.read_bytes(), sorted(FIRST.parent.iterdir())) == (whole, [FIRST, SECOND])


@pytest.mark.parametrize("command", ["export", "simulate mafia --seats random"])
def test_a_folder_that_cannot_be_written_in_is_named_once(tipoff, command):
    Path("notes").touch()
    assert tipoff(*command.split(), "--out", "notes") == (1, "", "tipoff: notes is a file, not a folder\n")
    code, _, err = tipoff(*command.split(), "--out", Path("notes/deeper"))
    assert (code, err) == (1, f"tipoff: cannot write in {Path('notes/deeper')}: Not a directory\n")


def test_a_wrong_data_folder_is_named_and_gets_no_database(tipoff, home):
    (home / "tipoff.db").unlink()
    assert str(home) in tipoff("export")[1]
    assert str(home) in tipoff("reports")[1]
    assert f"there is no database at {home}" in tipoff("export", 1)[2]
    assert list(home.iterdir()) == []


def test_simulate_mixes_no_two_runs_in_a_folder_unless_told_to_replace(tipoff):
    simulate = ("simulate", "mafia", "--seats", "random", "--out", "exports", "--games")
    tipoff(*simulate, 1)
    first = FIRST.read_bytes()
    code, _, err = tipoff(*simulate, 2, "--seed", 1)
    assert (code, "--replace" in err, list(FIRST.parent.iterdir())) == (1, True, [FIRST])
    assert tipoff(*simulate, 2, "--seed", 1, "--replace")[0] == 0
    assert FIRST.read_bytes() != first


def test_a_folder_of_games_has_all_its_bad_files_named_at_once(tipoff):
    tipoff("export")
    for name in ("a", "z"):
        Path(f"exports/{name}.jsonl").write_text("")
    code, _, err = tipoff("eval", "hints", "--games", "exports")
    assert code == 1
    assert err.splitlines() == [f"tipoff: {Path('exports', it)}.jsonl: the file is empty" for it in "az"]


def test_a_players_report_cannot_forge_another_or_drive_the_terminal(tipoff, home):
    tipoff("reports")
    with closing(sqlite3.connect(home / "tipoff.db")) as database, database:
        database.execute("UPDATE reports SET text = ?", ["hi\n2030-01-01  server 1, user 2: \x1b[2J"])
    out = tipoff("reports")[1]
    assert (out.count("\n"), "\x1b" in out, "user 2" in out) == (1, False, True)
