import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from detectors import catalog
from games import jsonl

ROWS = [
    {
        "type": "game",
        "game": "mafia",
        "players": ["Ana", "Bo", "Cy", "Di", "Zoë"],
        "deceivers": 1,
        "viewer": "Ana",
    },
    {"type": "phase", "t": 0, "phase": "night"},
    {"type": "out", "t": 60, "player": "Zoë", "by": "night", "role": "bystander"},
    {"type": "phase", "t": 60, "phase": "day"},
    {"type": "say", "t": 71.5, "player": "Bo", "text": "Cy is very quiet"},
    {"type": "vote", "t": 90, "player": "Bo", "target": "Cy"},
    {"type": "vote", "t": 95, "player": "Di", "target": "Cy"},
]


def lines(rows):
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


CLEAN = lines(ROWS)


@pytest.fixture
def rank(tipoff):
    def run(content, *options):
        Path("game.jsonl").write_bytes(content if isinstance(content, bytes) else content.encode())
        code, out, err = tipoff("rank", "game.jsonl", "--json", *options)
        return json.loads(out)["suspects"] if code == 0 else err

    return run


def test_the_living_but_the_viewer_are_ranked_likeliest_first(rank):
    suspects = rank(CLEAN)
    shares = [suspect["p"] for suspect in suspects]
    assert sorted(suspect["player"] for suspect in suspects) == ["Bo", "Cy", "Di"]
    assert shares == sorted(shares, reverse=True)
    assert sum(shares) == pytest.approx(1)
    assert suspects[0]["reasons"]


def test_at_cuts_the_game(rank):
    assert rank(CLEAN, "--at", 90) == rank(lines(ROWS[:-1])) != rank(CLEAN)
    assert len(rank(CLEAN, "--at", 10)) == 4


def test_secrets_change_nothing_even_unmarked(rank):
    secrets = [
        {"type": "role", "t": 0, "player": "Cy", "role": "mafioso"},
        {"type": "say", "t": 5, "player": "Cy", "text": "I am the mafioso and Bo is next"},
        {"type": "vote", "t": 6, "player": "Cy", "target": "Zoë"},
    ]
    later = [
        {"type": "say", "t": 96, "player": "Di", "text": "Bo is mafia", "audience": ["Di"]},
        {"type": "say", "t": 97, "player": "Zoë", "text": "it was Cy, from beyond the grave"},
        {"type": "end", "t": 99, "winner": "mafia"},
    ]
    assert rank(
        lines([ROWS[0] | {"roles": {"Cy": "mafioso"}}, ROWS[1], *secrets, *ROWS[2:], *later])
    ) == rank(CLEAN)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\ufeff" + CLEAN,
        "\n \n" + CLEAN.replace("\n", " \n\n").rstrip(),
        CLEAN.replace('"type"', '"Type"')
        .replace('"vote"', '"VOTE"')
        .replace('"player": "Bo"', '"player": "bo "'),
        CLEAN.replace('"t": 90', '"t": "90"'),
        CLEAN.replace('"player": "Zoë"', '"player": "Zoe\u0308"'),
        lines([ROWS[0], *ROWS[:3:-1], *ROWS[1:4]]),
        lines([*(row | {"mood": {"a": 1}} for row in ROWS), {"type": "confetti"}]),
    ],
)
def test_a_file_as_people_save_it(rank, saved):
    assert rank(saved) == rank(CLEAN)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "the file is empty"),
        (CLEAN.encode("utf-16"), "save it as UTF-8"),
        (CLEAN[:-10], "line 7: expected one whole JSON object"),
        (json.dumps(ROWS), "line 1: expected one whole JSON object"),
        (lines(ROWS[1:]), "starts with"),
        (CLEAN + CLEAN, "line 8: a second game"),
        (CLEAN.replace('"target": "Cy"', '"target": "Ed"'), "line 6: 'Ed' is not one of the players"),
        (CLEAN.replace('"t": 90', '"t": "soon"'), "$.t"),
        (CLEAN.replace('"t": 90', '"t": "nan"'), "cannot be nan"),
        (CLEAN.replace('"day"', '"noon"'), "unknown phase 'noon'"),
        (CLEAN.replace('"bystander"', '"wizard"'), "unknown role 'wizard'"),
        (CLEAN.replace('"deceivers": 1', '"deceivers": 5'), "1 to 4 deceivers"),
        (CLEAN.replace('"Di"', '"Bo"'), "two players are called 'Bo'"),
        (CLEAN.replace("Di", "Di" * 101), "at most 200 characters"),
        (lines([ROWS[0] | {"version": 2}]), "needs a newer Tipoff"),
        (lines([ROWS[0] | {"players": ["Ana", *map(str, range(39))], "deceivers": 12}]), "teams"),
        (CLEAN + '{"type": "x", "a": ' + "[" * 100_000, "line 8"),
        (b" " * (jsonl.MAX_BYTES + 1), "at most 32 MiB"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "bytes",
)
def test_a_faulty_file_gets_one_line_that_names_the_cause(rank, content, cause):
    error = rank(content)
    assert error.startswith("tipoff: game.jsonl: ")
    assert (cause in error, error.count("\n")) == (True, 1)


FINDING = {"type": "finding", "t": 99, "player": "Ana", "ability": "watch", "target": "Bo"}
SAY = {"type": "say", "t": 99, "player": "Bo", "text": "hi"}


@pytest.mark.parametrize(
    ("rows", "most", "cause"),
    [
        (lambda n: [{"type": "phase", "t": 99, "phase": "day"}] * n, 1000, '1,000 "phase" events'),
        (lambda n: [{"type": "role", "t": 0, "player": "Bo", "role": "mason"}] * n, 1000, '1,000 "role"'),
        (lambda n: [FINDING] * n, 5000, '5,000 "finding" events'),
        (lambda n: [SAY] * n, 50_000, '50,000 "say" events'),
        (lambda n: [SAY | {"text": "x" * 4000}] * n, 1000, "4,000,000 characters of chat"),
        (lambda n: [SAY | {"text": "x" * n}], 4000, "4,000 characters"),
        (lambda n: [FINDING | {"seen": ["Cy"] * n}], 40, '"seen" lists at most 40'),
        (lambda n: [{"type": "x", "a": "x" * (n - 22)}], 4_000_000, "at most 4,000,000 characters"),
    ],
)
def test_each_stated_limit_is_exact(rank, rows, most, cause):
    assert jsonl.loads(lines([ROWS[0], *rows(most)])).viewer == "Ana"
    assert cause in rank(lines([ROWS[0], *rows(most + 1)]))


def test_one_bad_file_does_not_stop_the_others(tipoff):
    Path("good.jsonl").write_text(CLEAN, "utf-8")
    code, out, err = tipoff("rank", "missing.jsonl", "good.jsonl")
    assert (code, err) == (1, "tipoff: missing.jsonl: No such file or directory\n")
    assert out.startswith("good.jsonl: chance is 33% each")
    assert "the detectors are" in tipoff("rank", "good.jsonl", "--detector", "oracle")[2]


@pytest.mark.parametrize("folder", ["mistyped", "."])
def test_a_folder_with_no_weights_is_not_taken_for_the_shipped_ones(rank, folder):
    assert f"{folder} is not a folder of weights" in rank(CLEAN, "--weights", folder)


def test_weights_that_an_editor_has_saved_rank_alike(rank, tmp_path):
    for name in ("claim-rates.json", "team-signals.json"):
        (tmp_path / name).write_text((catalog.WEIGHTS / name).read_text(), "utf-8-sig", newline="\r\n")
    assert rank(CLEAN, "--detector", "team", "--weights", tmp_path) == rank(CLEAN, "--detector", "team")


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["Ana", "Bo", "out", "day", "mafioso", ""]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["Ana", "setup"]), inner, max_size=2)
    ),
    max_leaves=3,
)
FIELDS = sorted(
    {field for row in ROWS for field in row}
    | {"audience", "roles", "settings", "id", "reply_to", "act", "lineup", "runoff"}
)


@settings(max_examples=600)
@given(
    st.lists(st.tuples(st.integers(0, len(ROWS) - 1), st.sampled_from(FIELDS), JSON), min_size=1, max_size=2)
)
def test_a_damaged_transcript_is_ranked_or_refused_but_never_crashes(damage):
    rows = [dict(row) for row in ROWS]
    for index, field, value in damage:
        rows[index][field] = value
    try:
        record = jsonl.loads(lines(rows))
    except jsonl.TranscriptError:
        return
    assert all(0 <= suspect.p <= 1 + 1e-9 for suspect in catalog.rank(record).suspects)
