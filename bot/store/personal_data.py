"""All that is stored about one person: a copy for them, or its erasure."""

import re
from dataclasses import replace
from typing import Any

import msgspec

from games import events as ev
from games.renaming import rename
from games.text import ERASED_NAME, numbered

from .archive import Archive, events_statement, sheet_statements
from .records import Sheet, Stored

ERASED_USER = -1
ERASED_TEXT = "[erased]"
_SIDE_TABLES = ("results", "pings", "reports")


async def games_of(archive: Archive, user: int) -> list[int]:
    sql = "SELECT game FROM holders WHERE user = ? UNION SELECT game FROM onlookers WHERE user = ?"
    return [game for (game,) in await archive.database.query(sql, user, user)]


async def copy(archive: Archive, user: int) -> bytes:
    """Their own doings only. A running game is listed without its events, some of which are still secret."""
    games: list[dict[str, Any]] = []
    for number in await games_of(archive, user):
        if stored := await archive.load(number):
            sheet, seats = stored.sheet, _seats(stored.sheet, user)
            events = [
                event for event in stored.log if sheet.closed and getattr(event, "player", None) in seats
            ]
            place = {"game": number, "kind": sheet.kind, "server": str(sheet.server), "opened": sheet.opened}
            games.append({**place, "names": _names(sheet, user), "played_as": seats, "events": events})
    query = archive.database.query
    pings = await query("SELECT CAST(channel AS TEXT) FROM pings WHERE user = ?", user)
    reports = await query("SELECT at, text FROM reports WHERE user = ?", user)
    found = {
        "user": str(user),
        "games": games,
        "pings": [channel for (channel,) in pings],
        "reports": reports,
    }
    return msgspec.json.encode(found)


async def erase_from_game(archive: Archive, stored: Stored, user: int) -> Stored:
    """The seat stays, with its role and votes, so that the other players' game still opens."""
    sheet = stored.sheet
    seats, names = _seats(sheet, user), _names(sheet, user)
    new = {player: player for player in sheet.players}
    if not sheet.settings.masked:
        for player in seats:
            new[player] = numbered(ERASED_NAME, new.values())
    members = tuple(
        replace(m, user=ERASED_USER, name=ERASED_NAME, player=new[m.player], hints=False)
        if m.user == user
        else replace(m, player=new[m.player], name=new[m.player] if m.user is None else m.name)
        for m in sheet.holders
    )
    onlookers = tuple(v for v in sheet.onlookers if v.user != user)
    # Others may have typed the name, or one word of it, in any letter case.
    others = {
        word.casefold()
        for m in sheet.members
        if m.user != user and m.player not in seats
        for word in m.player.split()
    }
    words = {word for name in names for word in re.findall(r"\w{3,}", name) if word.casefold() not in others}
    spellings = "|".join(map(re.escape, sorted({*names, *words}, key=len, reverse=True)))
    name_in_text = re.compile(rf"(?<!\w)(?:{spellings})(?!\w)", re.IGNORECASE)

    def scrubbed(event: ev.AnyEvent) -> ev.AnyEvent:
        if isinstance(event, ev.Say | ev.Will | ev.Ghost) and event.player in seats:
            event = msgspec.structs.replace(event, text=ERASED_TEXT)
        elif isinstance(event, ev.Hint):  # its reasons quote lines
            event = msgspec.structs.replace(
                event, suspects=tuple(ev.Suspect(s.player, s.p) for s in event.suspects)
            )
        return rename(event, new.__getitem__, lambda text: name_in_text.sub(ERASED_TEXT, text))

    sheet, log = (
        replace(sheet, holders=members, onlookers=onlookers),
        [scrubbed(event) for event in stored.log],
    )
    await archive.database.write(
        [
            *sheet_statements(stored.id, sheet),
            ("DELETE FROM events WHERE game = ?", [(stored.id,)]),
            events_statement(stored.id, sheet, 0, log),
        ]
    )
    return replace(stored, sheet=sheet, log=log)


async def erase_the_rest(archive: Archive, user: int) -> int:
    """How many rows there were."""
    query = archive.database.query
    return sum(
        [len(await query(f"DELETE FROM {table} WHERE user = ? RETURNING 1", user)) for table in _SIDE_TABLES]
    )


def _seats(sheet: Sheet, user: int) -> list[str]:
    return [one.player for one in sheet.holdings(user)]


def _names(sheet: Sheet, user: int) -> list[str]:
    return [one.name for one in sheet.holdings(user)] + [it.name for it in sheet.onlookers if it.user == user]
