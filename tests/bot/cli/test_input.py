"""Our own parsers on anything at all, and files far over their limits."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from detectors.interface import DetectorError
from detectors.research.answers import own_data
from games.engine.commands import Refused
from games.engine.events import Say
from games.engine.settings import MAX_PHASE_SECONDS, MIN_PHASE_SECONDS
from games.engine.text import clean_line, table_name
from tipoff.config import KEYS, load_config
from tipoff.errors import UserError
from tipoff.presentation.times import durations
from tipoff.presentation.words import Words
from tipoff.store.seat_codec import SeatCodec

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
from tipoff.cli import main
sys.exit(main())
"""


def capped(command):
    return subprocess.run([sys.executable, "-c", CAPPED, *command.split()], capture_output=True, text=True)


def made_of(*pieces):
    """Plain random text seldom gets past a parser's first check."""
    return st.lists(st.sampled_from(pieces) | st.text(max_size=2), max_size=24).map("".join)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on address space")
@pytest.mark.parametrize(
    ("file", "command", "cause"),
    [
        ("game.jsonl", "rank game.jsonl", "at most 32 MiB"),
        ("game.jsonl", "rank /dev/zero", "at most 32 MiB"),
        ("game.jsonl", "eval hints --games .", "at most 32 MiB"),
        ("talk.csv", "eval answers --data talk.csv", "at most 32 MiB"),
        (".env", "run", "larger than 1 MiB"),
    ],
)
def test_a_file_eight_times_the_memory_is_refused(file, command, cause):
    with Path(file).open("wb") as sparse:
        sparse.truncate(8 * 2**30)
    done = capped(command)
    Path(file).unlink()
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert cause in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on address space")
@pytest.mark.parametrize("votes_a_day", [40, 440_000])
def test_forty_players_and_440_000_votes_are_ranked_or_refused_within_a_gigabyte(votes_a_day):
    players = [f"P{number}" for number in range(40)]
    with Path("game.jsonl").open("w") as file:
        print(json.dumps({"type": "game", "game": "mafia", "players": players, "deceivers": 4}), file=file)
        for t in range(440_000):
            if t % votes_a_day == 0:
                print(f'{{"type":"phase","t":{t},"phase":"day"}}', file=file)
            print(f'{{"type":"vote","t":{t},"player":"P{t % 40}","target":"P{t % 39}"}}', file=file)
    done = capped("rank game.jsonl --json")
    if votes_a_day == 40:
        assert (
            done.stderr == 'tipoff: game.jsonl: line 41002: a transcript holds at most 1,000 "phase" events\n'
        )
    else:
        assert sum(suspect["p"] for suspect in json.loads(done.stdout)["suspects"]) == pytest.approx(4)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on address space")
def test_settings_that_double_each_other_are_refused():
    Path(".env").write_text("V0=ab\n" + "".join(f"V{n + 1}=${{V{n}}}${{V{n}}}\n" for n in range(40)))
    done = capped("run")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert ".env, line 20: with each ${NAME} filled in, the values are larger than 1 MiB" in done.stderr


@settings(max_examples=300)
@given(made_of("1", "90", "0.5", ".", " ", "s", "m", "min", "hours", "d", "\u0663", "\u00b2"))
def test_any_text_is_a_length_of_time_or_a_clear_refusal(text):
    try:
        seconds = durations.parse(text)
    except Refused:
        return
    assert MIN_PHASE_SECONDS <= seconds <= MAX_PHASE_SECONDS
    assert durations.parse(Words.plain().phrase(durations.spoken(seconds))) == seconds


@settings(max_examples=300)
@given(
    made_of(*(f"\n{key}=" for key in KEYS), "export ", "'", '"', "#", "${", "}", "~", "on", "7", "\0", "\r")
)
def test_any_settings_file_is_read_or_explained(text):
    Path(".env").write_text(text, "utf-8")
    try:
        config = load_config()
    except UserError as error:
        assert "\n" not in str(error)
        return
    assert config.retention_days > 0 < config.requests_per_second
    assert "\0" not in str(config.weights)


@settings(max_examples=300)
@given(
    st.sampled_from(["", "dialogue,question,answer,lie\n", "Lie;Answer;Question;Dialogue;Group\r\n"]),
    made_of(
        "1,a,b,0\n", "yes;a;b;2;g\n", ",", ";", '"', "\n", "\0", '{"lie":', '"dialogue":1}', "[", "1e999"
    ),
)
def test_any_file_of_dialogues_is_read_or_explained(header, rows):
    Path("talk.csv").write_text(header + rows, "utf-8")
    try:
        dialogues = own_data.read(Path("talk.csv"))
    except DetectorError:
        return
    assert all(pair.question and pair.answer for dialogue in dialogues for pair in dialogue.pairs)


@settings(max_examples=300)
@given(st.lists(made_of("Bo", "bo", " ", "1", "\u0301", "\u200b"), min_size=1, max_size=4), st.data())
def test_any_line_among_any_names_comes_back_from_the_store_as_it_was(wanted, data):
    players = []
    for name in wanted:
        players.append(table_name(name, players))
    assert len({player.casefold() for player in players}) == len(players)
    line = Say(t=1, player=players[0], text=clean_line(data.draw(made_of(*players, " ", "\x020\x03"))))
    codec = SeatCodec(players)
    assert codec.decode(codec.encode(line)) == line
