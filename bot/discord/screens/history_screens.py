"""One page of a game's history. Its controls keep the day, the player and the page in their ids."""

from typing import Any, NamedTuple, Self

from discord import ui

from ...host.table import Table
from ...presentation import history, menus
from ..components.controls import MAX_OPTIONS, Control, button, menu
from .markdown import narrator
from .screen import BRAND_COLOUR, Screen, length

PAGE_ROOM = 1500  # characters: about two screens of a phone


class Place(NamedTuple):
    day: int = 0  # 0 is every day
    seat: int = 0  # counted from 1; 0 is everyone
    page: int = 0

    @classmethod
    def parse(cls, argument: str) -> Self:
        return cls(*map(int, argument.split(",")[:3]))

    def __str__(self) -> str:
        return ",".join(map(str, self))


async def page(table: Table, place: Place) -> Screen:
    tell, plain = narrator(table), narrator(table, styled=False)
    day, player = place.day or None, table.dealt.players[place.seat - 1] if place.seat else None
    pages = history.pages(tell, await history.sections(tell, day, player), PAGE_ROOM, length)
    number, last = min(place.page, len(pages) - 1), len(pages) - 1
    items: list[ui.Item[Any]] = []
    turns = {"back": max(number - 1, 0), "next": min(number + 1, last)} if last else {}
    if last > 1:
        turns = {"first": 0, **turns, "last": last}
    for name, to in turns.items():
        turn = button("history", table, f"{place._replace(page=to)},{name}", label=f"page_{name}")
        turn.disabled = to == number
        items.append(turn)
    footer = plain.words("history.footer", game=table.id, page=number + 1, pages=len(pages))
    title = history.title(plain, day, player)
    return Screen(pages[number], title, BRAND_COLOUR, footer, [*items, *_filters(table, place)])


def _filters(table: Table, place: Place) -> list[ui.Item[Any]]:
    """A menu has no room for every day of a long game, so it lists those near the one that is shown."""
    plain = narrator(table, styled=False)
    words, last = plain.words, history.last_day(table.dealt)
    near = sorted(range(1, last + 1), key=lambda day: abs(day - (place.day or last)))[: MAX_OPTIONS - 1]
    days = [(0, words("history.every_day")), *((day, words("history.day", day=day)) for day in sorted(near))]
    seats = [(int(it.value) + 1, it.label) for it in menus.players(plain, table.dealt.players)]
    by_day = menu(Control.of("history_day", table, place), words("history.pick_day"), days)
    by_seat = menu(
        Control.of("history_seat", table, place),
        words("history.pick_player"),
        [(0, words("history.everyone")), *seats],
    )
    return (
        [by_day, by_seat]
        if last > 1 or table.dealt.phases[table.dealt.talk_phase].public_votes
        else [by_seat]
    )
