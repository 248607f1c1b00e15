"""What follows from who held each seat when: whose a line is, and which seats count as agents."""

from collections import Counter
from collections.abc import Iterator, Sequence

from games.engine import events as ev
from games.engine.game import Game
from games.engine.transcript import Holding

from .records import Holder, TableRecord


def with_authors(
    record: TableRecord, log: Sequence[ev.AnyEvent]
) -> Iterator[tuple[ev.AnyEvent, Holder | None]]:
    """Each event, with the holder whose doing it is. A will stays its writer's when it is read out."""
    will_writers: dict[str, Holder] = {}
    for index, event in enumerate(log):
        player = getattr(event, "player", None)
        author = record.holder_at(player, index) if player else None
        if isinstance(event, ev.Will) and author:
            if event.audience is not None:
                will_writers[event.player] = author
            author = will_writers.get(event.player, author)
        yield event, author


def lines_of(holder: Holder, game: Game, record: TableRecord) -> list[ev.Say]:
    """Their own public lines."""
    said = (event for event, by in with_authors(record, game.log) if by == holder)
    return [event for event in said if isinstance(event, ev.Say) and event.audience is None]


def dealt_to_agents(record: TableRecord) -> tuple[str, ...]:
    return tuple(holder.player for holder in record.holders if holder.user is None and not holder.since)


def played_by_agents(game: Game, record: TableRecord) -> list[str]:
    """The right answer to "who was an agent?". A seat that changed hands goes by who did more in the open."""
    moves: Counter[tuple[str, bool]] = Counter(
        (by.player, by.user is None)
        for event, by in with_authors(record, game.log)
        if by and isinstance(event, ev.Say | ev.Vote) and event.audience is None
    )
    dealt = dealt_to_agents(record)
    lead = {player: moves[player, True] - moves[player, False] for player in record.players}
    return [player for player in record.players if lead[player] > 0 or (not lead[player] and player in dealt)]


def changed_hands(game: Game, record: TableRecord) -> tuple[Holding, ...]:
    """For an export: every stretch of the seats that had several holders, with no names."""
    return tuple(
        Holding(
            player=holder.player,
            agent=holder.user is None,
            since=game.log[holder.since].t,
            until=None if (until := record.until(holder)) is None else game.log[until].t,
        )
        for holder in record.holders
        if len(record.holders_of(holder.player)) > 1
    )


def has_won(holder: Holder, game: Game, record: TableRecord) -> bool:
    """Whoever gave up a seat has forfeited it."""
    return holder.player in game.winners and record.until(holder) is None


def is_by_watcher(event: ev.AnyEvent, record: TableRecord, user: int) -> bool:
    """Whether `user` wrote it as a narrator or a spectator."""
    writer = record.numbered(event.watcher) if isinstance(event, ev.WatcherLine) else None
    return writer is not None and writer.user == user
