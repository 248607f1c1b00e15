import json
import shutil
import stat
from pathlib import Path

import pytest

RELEASED = Path(__file__).parents[2] / "formats" / "2" / "tipoff.sqlite"


@pytest.fixture(autouse=True)
def database(home):
    home.mkdir()
    return Path(shutil.copy(RELEASED, home / "tipoff.db"))


def test_a_backup_is_private_and_restores_as_the_help_says(tipoff, database):
    tipoff("export")
    Path("backups").mkdir()
    backup = Path(json.loads(tipoff("backup", "backups/", "--json")[1])["out"])
    assert (list(Path("backups").iterdir()), stat.S_IMODE(backup.stat().st_mode)) == ([backup], 0o600)

    database.write_bytes(database.read_bytes()[:30_000])
    assert "malformed; restore a backup" in tipoff("export")[2]
    assert "malformed" in tipoff("backup", backup, "--replace")[2]

    for file in database.parent.glob("tipoff.db*"):
        file.unlink()
    shutil.copy(backup, database)
    assert json.loads(tipoff("export", "--json")[1]) == {"games": 2, "out": "exports", "skipped": []}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["unmounted/"], "there is no folder unmounted"),
        (["unmounted/copy.db"], "there is no folder unmounted"),
        (["earlier.db"], "pass --replace"),
        (["home/tipoff.db", "--replace"], "the database itself"),
        (["home/tipoff.db-wal"], "the database itself"),
    ],
)
def test_a_wrong_place_is_refused_and_nothing_is_written(tipoff, tmp_path, words, cause):
    Path("earlier.db").write_text("earlier")
    before = {file: file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()}
    code, _, err = tipoff("backup", *words)
    assert (code, cause in err) == (1, True)
    assert {file: file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()} == before


def test_a_folder_in_the_place_of_the_database_is_left_as_it_is(tipoff, database):
    database.unlink()
    database.mkdir(mode=0o700)
    assert "cannot open" in tipoff("export")[2]
    assert stat.S_IMODE(database.stat().st_mode) == 0o700
