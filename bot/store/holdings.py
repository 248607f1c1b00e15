"""What follows from who held each seat when: whose a line is, and which seats count as agents."""

from collections import Counter
from collections.abc import Iterator, Sequence

from games import events as ev
from games.rules import Game
from games.transcript import Holding

from .records import Holder, Sheet


def with_authors(sheet: Sheet, log: Sequence[ev.AnyEvent]) -> Iterator[tuple[ev.AnyEvent, Holder | None]]:
    """Each event, with the holder whose doing it is. A will stays its writer's when it is read out."""
    will_writers: dict[str, Holder] = {}
    for index, event in enumerate(log):
        player = getattr(event, "player", None)
        author = sheet.holder_at(player, index) if player else None
        if isinstance(event, ev.Will) and author:
            if event.audience is not None:
                will_writers[event.player] = author
            author = will_writers.get(event.player, author)
        yield event, author


def lines_of(holder: Holder, game: Game, sheet: Sheet) -> list[ev.Say]:
    """Their own public lines."""
    said = (event for event, by in with_authors(sheet, game.log) if by == holder)
    return [event for event in said if isinstance(event, ev.Say) and event.audience is None]


def dealt_to_agents(sheet: Sheet) -> tuple[str, ...]:
    return tuple(holder.player for holder in sheet.holders if holder.user is None and not holder.since)


def played_by_agents(game: Game, sheet: Sheet) -> list[str]:
    """The right answer to "who was an agent?". A seat that changed hands goes by who did more in the open."""
    moves: Counter[tuple[str, bool]] = Counter(
        (by.player, by.user is None)
        for event, by in with_authors(sheet, game.log)
        if by and isinstance(event, ev.Say | ev.Vote) and event.audience is None
    )
    dealt = dealt_to_agents(sheet)
    lead = {player: moves[player, True] - moves[player, False] for player in sheet.players}
    return [player for player in sheet.players if lead[player] > 0 or (not lead[player] and player in dealt)]


def changed_hands(game: Game, sheet: Sheet) -> tuple[Holding, ...]:
    """For an export: every stretch of the seats that had several holders, with no names."""
    return tuple(
        Holding(
            player=holder.player,
            agent=holder.user is None,
            since=game.log[holder.since].t,
            until=None if (until := sheet.until(holder)) is None else game.log[until].t,
        )
        for holder in sheet.holders
        if len(sheet.holders_of(holder.player)) > 1
    )


def has_won(holder: Holder, game: Game, sheet: Sheet) -> bool:
    """Whoever gave up a seat has forfeited it."""
    return holder.player in game.winners and sheet.until(holder) is None
