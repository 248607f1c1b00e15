"""Neither side has a time, a length or a phrase that the other never uses."""

from collections import Counter, defaultdict
from random import Random

import pytest

from detectors.agents import PRESETS, make_agent
from detectors.agents.dialogue import phrasing
from detectors.agents.dialogue.intent import Intent, line_files
from detectors.agents.memory import Memory
from detectors.speech.grammar import offers
from games.catalog import GAMES, role_named
from games.engine.commands import Choose
from games.engine.events import Out, Phase, Role, Say, Vote
from games.engine.views import public_view
from games.seats import Turn

from .tables import claims_in, played, role_claimed

PLAYERS = ["Abel", "Bianca", "Carlos", "Dalia", "Emil"]
ROLES = {"mafia": ("mafioso", "bystander"), "pirate": ("pirate", "villager")}
BY_LUCK = 1e-4  # a run on one side that is less likely than this is a tell


def measures(game):
    """(name, player, number) for all that an onlooker can time or count."""
    events = public_view(game.record()).events
    lines = {event.id: event for event in events if isinstance(event, Say)}
    starts = [place for place, event in enumerate(events) if isinstance(event, Phase)]
    for start, stop in zip(starts, [*starts[1:], None], strict=True):
        phase, *moves = events[start:stop]
        if phase.phase not in ("day", "talk"):
            continue
        gone = {event.player for event in events[:start] if isinstance(event, Out)}
        for player in (player for player in game.players if player not in gone):
            said = [move for move in moves if isinstance(move, Say) and move.player == player]
            votes = [move.t - phase.t for move in moves if isinstance(move, Vote) and move.player == player]
            yield "lines", player, len(said)
            yield "votes", player, len(votes)
            if votes:
                yield "first vote", player, votes[0]
                yield "last vote", player, votes[-1]
            if said:
                yield "first line", player, said[0].t - phase.t
                yield "last line", player, said[-1].t - phase.t
            for line in said:
                yield "words", player, len(line.text.split())
                yield "characters", player, len(line.text)
                if line.reply_to is not None:
                    yield "reply delay", player, line.t - lines[line.reply_to].t


def phrases(game):
    """(phrase, player) for the act, the template and the kind of claim of each public line."""
    for line in public_view(game.record()).lines:
        yield ("act", line.act), line.player
        outline = phrasing.outline_of(line.text, tuple(game.players))
        for name, entry in line_files()["lines"].items():
            if entry.get("act") == line.act and phrasing.says(outline, name, game.name):
                yield ("template", name), line.player
        if role := role_claimed(line, game):
            yield ("claim", role), line.player
            for report in claims_in(line, game).reports:
                yield ("report", role, report.guilty, report.result), line.player


def deceives(role):
    return role_named(role).deceives


def tells(games, on_one_side=deceives):
    """What one side did too often for it to be luck that the other never did."""
    numbers, uses = defaultdict(lambda: ([], [])), defaultdict(Counter)
    for game in games:
        side = {player: on_one_side(role) for player, role in game.roles.items()}
        for name, player, number in measures(game):
            numbers[name][side[player]].append(number)
        for phrase, player in dict.fromkeys(phrases(game)):
            uses[phrase][side[player]] += 1
    seats = Counter(on_one_side(role) for game in games for role in game.roles.values())
    found = {}
    for side in (False, True):
        for name, sides in numbers.items():
            own, other = sides[side], sides[not side]
            low, high = min(other), max(other)
            for end, count in (("low", sum(n < low for n in own)), ("high", sum(n > high for n in own))):
                if (len(own) / (len(own) + len(other))) ** count < BY_LUCK:
                    found[name, end, side] = count
        for phrase, counts in uses.items():
            if not counts[not side] and (seats[side] / seats.total()) ** counts[side] < BY_LUCK:
                found[phrase, side] = counts[side]
    return found


@pytest.mark.parametrize(
    ("game", "size", "count", "settings"),
    [
        ("mafia", 7, 20, {}),
        ("mafia", 7, 30, {"setup": "2 mafia, detective, miller"}),
        ("mafia", 8, 20, {"setup": "ninja, mafia neighbour, neighbour, gunsmith, role cop, hunter, day vig"}),
        ("pirate", 4, 20, {"informer": True}),
    ],
)
def test_nothing_in_open_play_belongs_to_one_side(game, size, count, settings):
    assert tells([played(game, size, seed, **settings) for seed in range(count)]) == {}


def dealt(name, deceiver, **settings):
    """A game at the start of its first discussion, with the given seat as its one deceiver."""
    game = GAMES[name](
        PLAYERS, GAMES[name].settings_type(**({"opening": "day"} if name == "mafia" else {}), **settings)
    )
    for event in game.deal(Random(0)):
        if isinstance(event, Role):
            role = ROLES[name][event.player != deceiver]
            event = Role(t=0, player=event.player, role=role, audience=(event.player,))
        game.apply(event)
    return game


@pytest.mark.parametrize("preset", PRESETS)
def test_a_seat_votes_at_the_same_moment_on_either_side(preset):
    def vote_time(seed, deceiver):
        game, agent = dealt("mafia", deceiver), make_agent("Abel", seed, preset)
        game.muted.add("Abel")  # or a line might bring its vote forward
        due = agent.due(Turn(game, "Abel", 0))
        assert Choose in map(type, agent.act(Turn(game, "Abel", due)))
        return due

    assert [vote_time(seed, "Abel") for seed in range(10)] == [vote_time(seed, "Emil") for seed in range(10)]


@pytest.mark.parametrize("game", ROLES)
def test_a_seat_words_a_line_the_same_on_either_side(game):
    def lines(deceiver):
        view = Turn(dealt(game, deceiver), "Abel", 0).view
        for seed in range(20):
            memory = Memory("Abel", seed, view)
            memory.catch_up(view)
            yield from (phrasing.phrase(memory, Intent(it, "Dalia")) for it in ("accuse", "deny"))

    assert list(lines("Abel")) == list(lines("Emil"))


@pytest.mark.parametrize("game", ROLES)
def test_dig_keeps_to_the_menu_as_a_deceiver_too(game):
    table = played(game, 5, 0, "dig")
    lines = public_view(table.record()).lines
    assert any(deceives(table.roles[line.player]) for line in lines)
    assert all(offers(game, line.text, line.target) for line in lines)


def test_others_than_the_jester_tease():
    games = [played("mafia", 7, seed, setup="2 mafia, jester") for seed in range(20)]
    teasers = {
        game.roles[player]
        for game in games
        for phrase, player in phrases(game)
        if phrase == ("template", "bait")
    }
    assert teasers == {"jester", "mafioso", "bystander"}
