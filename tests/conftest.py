import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.setdefault("OMP_NUM_THREADS", "1")  # the tests already run on every core
settings.register_profile("quick", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("quick")

CORPORA = Path(os.environ.get("TIPOFF_CORPORA") or Path(__file__).parents[2] / "shared" / "corpora").resolve()


@pytest.fixture(scope="session")
def corpora():
    if not (CORPORA / "ibraheem").is_dir():
        pytest.skip("needs the corpora: run `tipoff corpus fetch` and set TIPOFF_CORPORA")
    return CORPORA


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the developer's own token, `.env` or database."""
    for key in [key for key in os.environ if key.startswith(("TIPOFF_", "DISCORD_"))]:
        monkeypatch.delenv(key)
    monkeypatch.setenv("TIPOFF_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("TIPOFF_CORPORA", str(CORPORA))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def tipoff(capsys):
    """Runs the command line, and gives (exit code, standard output, standard error)."""
    from tipoff.cli import main

    def run(*words):
        try:
            code = main([str(word) for word in words])
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return run
