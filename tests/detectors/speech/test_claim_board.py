from detectors.history import History
from detectors.speech.claims.board import claims_board
from games.engine.commands import MakeClaim, Speak, WriteWill
from games.engine.events import Finding
from games.engine.views import public_view
from tests.games.scripts import Script

SEATS = "Ana=detective Bo=mafioso Cy=doctor Di=bystander Ed=bystander Flo=bystander"


def board_after(*commands, script=None):
    script = script or Script(SEATS, phase="day")
    for command in commands:
        script.do(command)
    view = public_view(script.game.record())
    assert History.of(view).claims == claims_board(view)
    return claims_board(view)


def results(seat):
    return [(report.target, report.guilty) for report in seat.reports]


def test_lines_and_commands_fill_the_same_board():
    said = "I am the cop, and I checked Bo: mafia"
    board = board_after(Speak("Ana", said), MakeClaim("Ana", None, "Cy", "innocent"), MakeClaim("Bo", "vt"))
    assert {player: seat.role for player, seat in board.items()} == {"Ana": "detective", "Bo": "bystander"}
    typed, commanded = board["Ana"].reports
    assert (typed.source.line.text, typed.source.by_command, commanded.source.by_command) == (
        said,
        False,
        True,
    )
    assert typed.finding("Ana") == Finding(t=0, player="Ana", ability="investigate", target="Bo", guilty=True)


def test_the_latest_word_stands_and_repeating_it_changes_nothing():
    first = [MakeClaim("Ana", "cop", "Bo", "guilty"), MakeClaim("Ana", None, "Cy", "guilty")]
    assert board_after(*first, Speak("Ana", "I am the cop, and I checked Bo: mafia")) == board_after(*first)
    corrected = board_after(*first, MakeClaim("Ana", None, "Bo", "innocent"))
    assert results(corrected["Ana"]) == [("Cy", True), ("Bo", False)]


def test_a_new_role_ends_the_old_story_but_a_first_role_explains_earlier_reports():
    report = MakeClaim("Ana", None, "Bo", "guilty")
    assert results(board_after(report, MakeClaim("Ana", "cop"))["Ana"]) == [("Bo", True)]
    assert results(board_after(MakeClaim("Ana", "cop"), report, MakeClaim("Ana", "vt"))["Ana"]) == []


def test_a_player_can_withdraw_one_report_or_everything_of_their_own():
    claims = [MakeClaim("Ana", "cop", "Bo", "guilty"), MakeClaim("Ana", None, "Cy", "innocent")]
    one = board_after(*claims, MakeClaim("Ana", target="Bo", withdrawn=True))
    assert (one["Ana"].role, results(one["Ana"])) == ("detective", [("Cy", False)])
    assert board_after(*claims, MakeClaim("Ana", withdrawn=True)) == {}
    assert board_after(*claims, MakeClaim("Bo", withdrawn=True)) == board_after(*claims)


def test_a_will_counts_once_it_is_read_out_and_night_talk_never():
    script = Script(SEATS, wills=True)
    will = WriteWill("Ana", "I am the cop, and I checked Bo: mafia")
    assert board_after(will, Speak("Bo", "I am the doctor"), script=script) == {}
    board = board_after(script=script.votes(Bo="Ana"))
    assert list(board) == ["Ana"]
    assert results(board["Ana"]) == [("Bo", True)]


def test_a_game_without_claims_has_an_empty_board():
    script = Script("Ana=pirate Bo=villager Cy=villager Di=villager", "pirate", "talk")
    assert board_after(Speak("Ana", "I am the doctor"), script=script) == {}
