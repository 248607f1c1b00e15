import json
from pathlib import Path
from random import Random

import pytest

from games import jsonl
from games.engine.commands import Expire
from games.engine.events import Say, Vote
from games.engine.views import public_view, seat_view

RELEASED = sorted((Path(__file__).parents[1] / "formats" / "1").glob("*.jsonl"))
MID_NIGHT = Path(__file__).parent / "mid-night-0.1.1.jsonl"


def replayed(record, events=None):
    return record.rules(record.players, record.settings, record.events if events is None else events)


def read(game, *rows):
    header = {"type": "game", "game": game, "players": list("ABCD"), "deceivers": 1}
    return jsonl.loads("\n".join(map(json.dumps, [header, *rows])))


@pytest.mark.parametrize("file", RELEASED, ids=lambda file: file.name)
def test_a_released_export_replays_and_is_written_back_whole(file):
    text = file.read_text(encoding="utf-8")
    record = jsonl.loads(text)
    assert list(map(json.loads, jsonl.dumps(record).splitlines())) == list(map(json.loads, text.splitlines()))
    winners = {"mafia": {"Ana", "Cy", "Di", "Ed", "Gus"}, "pirate": set()}[record.game]
    assert replayed(record).winners == record.winners == winners


def test_a_night_that_the_release_began_closes_as_it_did_there():
    """Version 0.1.1 wrote the file, with all its sixteen roles. The night's close is its part after 60 s."""
    record = jsonl.loads(MID_NIGHT.read_text(encoding="utf-8"))
    game = replayed(record, [event for event in record.events if event.t < 60])
    assert len(set(game.roles.values())) == 16
    assert game.decide(Expire(1), 60, Random(0)) == list(record.events[len(game.log) :])


def test_an_old_choice_is_not_taken_for_a_kill_that_was_inherited_since():
    roles = zip("ABCD", ("mafioso", "framer", "doctor", "bystander"), strict=True)
    record = read(
        "mafia",
        *({"type": "role", "t": 0, "player": player, "role": role} for player, role in roles),
        {"type": "phase", "t": 0, "phase": "night", "ends": 60},
        {"type": "vote", "t": 1, "player": "B", "target": "C", "ability": "frame"},
        {"type": "out", "t": 2, "player": "A", "by": "left"},
    )
    game = record.rules(record.players, record.rules.settings_type(), record.events)
    assert [event.phase for event in game.decide(Expire(1), 60, Random(0))] == ["day"]


@pytest.mark.parametrize(
    ("game", "phase", "public"),
    [
        ("mafia", "night", []),
        ("mafia", "day", [Say, Vote]),
        ("pirate", "talk", [Say]),
        ("pirate", "vote", [Say]),
    ],
)
def test_what_a_phase_keeps_private_is_private_though_unmarked(game, phase, public):
    record = read(
        game,
        {"type": "phase", "t": 0, "phase": phase},
        {"type": "say", "t": 1, "player": "A", "text": "hello"},
        {"type": "vote", "t": 2, "player": "A", "target": "B"},
        {"type": "use", "t": 3, "player": "A", "ability": "aim", "targets": ["B"]},
    )
    for view in (seat_view(record, "B"), public_view(record, "A")):
        assert [type(event) for event in view.events[1:]] == public
    assert len(seat_view(record, "A").events) == 4


@pytest.mark.parametrize(
    ("game", "written", "role"),
    [
        ("mafia", "Serial_Killer", "serial killer"),
        ("mafia", "Werewolf", "mafioso"),
        ("mafia", "villager", "bystander"),
        ("mafia", "2 shot vig", "2-shot vigilante"),
        ("mafia", "pirate", "mafioso"),
        ("pirate", "bystander", "villager"),
    ],
)
def test_roles_are_read_by_any_of_their_names(game, written, role):
    assert (
        read(game, {"type": "out", "t": 1, "player": "A", "by": "left", "role": written}).outs[0].role == role
    )


def test_an_unknown_role_is_named_with_its_line():
    with pytest.raises(jsonl.TranscriptError, match="line 2: unknown role 'plumber'"):
        read("mafia", {"type": "out", "t": 1, "player": "A", "by": "vote", "role": "plumber"})


CLEAN = """\
{"type": "game", "game": "mafia", "players": ["Zoë", "O'Neil", "Cy", "Di"], "deceivers": 1}
{"type": "phase", "t": 0, "phase": "day"}
{"type": "say", "t": 1.5, "player": "Zoë", "text": "hello"}
{"type": "vote", "t": 2, "player": "O'Neil", "target": "Cy"}
"""


@pytest.mark.parametrize(
    ("clean", "saved"),
    [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", " \n\n"),
        ('"say"', '" Say"'),
        ('"say"', '"say."'),
        ('"say"', '"\uff53\uff41\uff59"'),
        ('"text"', '"Text "'),
        ("1.5", '"1.5"'),
        ('"player": "Zoë"', '"player": "zoe\u0308"'),
        ('"player": "O\'Neil"', '"player": "O\u2019Neil"'),
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(clean, saved):
    assert clean in CLEAN
    assert jsonl.loads(CLEAN.replace(clean, saved)).events[1:] == (
        Say(t=1.5, player="Zoë", text="hello"),
        Vote(t=2, player="O'Neil", target="Cy"),
    )


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ("[12:00] Zoë: hello\n", "line 1: expected one whole JSON object on each line"),
        (f"[{','.join(CLEAN.splitlines())}]", "line 1: expected one whole JSON object on each line"),
        (CLEAN[:-10], "line 4: expected one whole JSON object on each line"),
        (CLEAN * 2, "line 5: a second game starts here"),
        (CLEAN.replace("1.5", '"1,5"'), r"line 3: Expected `float`, got `str` - at `\$.t`"),
        (CLEAN.replace('"target": "Cy"', '"target": "Sy"'), "line 4: 'Sy' is not one of the players"),
    ],
    ids=["chat log", "array", "cut off", "two games", "decimal comma", "misspelt name"],
)
def test_any_other_file_is_refused_with_the_line_and_the_cause(saved, cause):
    with pytest.raises(jsonl.TranscriptError, match=cause):
        jsonl.loads(saved)
