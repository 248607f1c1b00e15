"""Players' and servers' records."""

from typing import NamedTuple

from games.engine import events as ev
from games.engine.game import Game

from . import holdings
from .database import Database, Statement
from .records import TableRecord


class PlayerRecord(NamedTuple):
    games: int
    wins: int
    deceiver_games: int
    deceiver_wins: int


class ServerRecord(NamedTuple):
    games: int
    hints: int
    hints_right: int
    hints_by_chance: float
    guesses: int
    spotted: int


def result_statements(number: int, record: TableRecord, game: Game) -> list[Statement]:
    """For a game that is just closing. Everyone who held a seat in it gets a result."""
    if not game.counts:
        return []
    log = game.log
    deceivers = {player for player in game.players if game.role_of(player).deceives}
    place, solo = (record.server, record.kind), record.settings.solo
    results = [
        (number, it.user, *place, solo, it.player in deceivers, holdings.has_won(it, game, record))
        for it in record.holders
        if it.user is not None
    ]

    last_hints: dict[tuple[str, int], ev.Hint] = {}  # of each honest player on each day
    day = 0
    for event in log:
        day += isinstance(event, ev.Phase) and event.phase == game.talk_phase and not event.runoff
        if isinstance(event, ev.Hint) and event.suspects and event.player not in deceivers:
            last_hints[event.player, day] = event
    hints = last_hints.values()
    right = sum(hint.suspects[0].player in deceivers for hint in hints)
    guesses = {event.player: event.agents for event in log if isinstance(event, ev.Guess)}
    agents = holdings.played_by_agents(game, record)
    spotted = [it in guessed for guesser, guessed in guesses.items() for it in agents if it != guesser]
    score = (
        number,
        *place,
        len(hints),
        right,
        sum(hint.chance for hint in hints),
        len(spotted),
        sum(spotted),
    )
    return [
        ("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)", results),
        ("INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?)", [score]),
        ("INSERT INTO unrated (game, server) VALUES (?, ?)", [] if solo else [(number, record.server)]),
    ]


async def player_record(database: Database, server: int, kind: str, user: int) -> PlayerRecord:
    [row] = await database.query(
        "SELECT count(*), total(won), total(deceiver), total(won AND deceiver) FROM results"
        " WHERE server = ? AND kind = ? AND user = ?",
        *(server, kind, user),
    )
    return PlayerRecord(*map(int, row))


async def server_record(database: Database, server: int, kind: str) -> ServerRecord:
    [(games, hints, right, by_chance, guesses, spotted)] = await database.query(
        "SELECT count(*), total(hints), total(hints_right), total(hints_by_chance), total(guesses),"
        " total(spotted) FROM scores WHERE server = ? AND kind = ?",
        *(server, kind),
    )
    return ServerRecord(games, int(hints), int(right), by_chance, int(guesses), int(spotted))
