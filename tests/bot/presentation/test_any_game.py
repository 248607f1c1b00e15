"""Whatever the rules can produce can be stored, exported and put into words, with no secret in public."""

from random import Random

from hypothesis import given

from games.engine.commands import Refused
from games.engine.views import can_see
from tests.games.test_properties import played, random_command
from tipoff.presentation import menus
from tipoff.presentation.exports import as_csv, as_jsonl, as_text
from tipoff.presentation.narrator import Narrator
from tipoff.presentation.words import Style
from tipoff.store.records import Holder, TableRecord
from tipoff.store.seat_codec import SeatCodec


def record_of(game):
    holders = tuple(Holder(seat, player, player) for seat, player in enumerate(game.players))
    return TableRecord(game.name, "simulation", 0, 0, game.settings, 0, holders)


def narrator_of(game, events):
    return Narrator(type(game)(game.players, game.settings, events), record_of(game), Style())


@given(played())
def test_every_game_is_stored_and_exported_whole(game):
    codec = SeatCodec(game.players)
    assert [codec.decode(codec.encode(event)) for event in game.log] == game.log
    assert len(as_jsonl(game, record_of(game)).splitlines()) == len(game.log) + 1
    assert as_csv(game, record_of(game)).count(b"\r\n") == len(game.log) + 1
    story = as_text(game, record_of(game)).decode()
    assert all(line.text in story for line in game.lines)


@given(played())
def test_what_is_told_in_public_does_not_depend_on_any_secret(game):
    """A game rebuilt from its public events alone is narrated word for word the same."""
    log = game.log[: game.log.index(game.end)]

    def told(events):
        narrator = narrator_of(game, events)
        return [narrator.tell(index) for index, event in enumerate(events) if can_see(None, event)]

    assert told(log) == told([event for event in log if can_see(None, event)])


@given(played())
def test_any_path_through_any_menu_is_a_move_that_the_rules_take(game):
    rng = Random(len(game.log))
    dealt = next(index for index, event in enumerate(game.log) if hasattr(event, "phase"))
    narrator = narrator_of(game, game.log[: rng.randint(dealt + 1, game.log.index(game.end))])
    so_far = narrator.game
    for player in so_far.players:
        assert narrator.card(player)
        for action in so_far.actions(player) if so_far.paused_with is None else ():
            answers = []
            while isinstance(
                step := menus.action_step(narrator, player, action.ability, answers), menus.Question
            ):
                answers.append(rng.choice(step.options).value)
            assert (step is None) == (menus.NO in answers)
            assert step is None or isinstance(so_far.decide(step, 0, rng), list)
    for _ in range(30):
        try:
            so_far.decide(random_command(so_far, rng, ["", "hello"], 0), 0, rng)
        except Refused as refused:
            assert narrator.words.refusal(refused)
