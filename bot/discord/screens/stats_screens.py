"""Stats, seasons and the leaderboard, for one game in one server."""

import math
from typing import Any

from discord import ui

from games.engine.commands import Refused
from games.engine.phrases import Phrase, phrase

from ...presentation.words import BLANK, Markup, Words
from ...store import stats
from ...store.seasons import PRESEASON, Season, Standing
from ..components.controls import MAX_OPTIONS, Control, menu
from ..request import Request
from .screen import BRAND_COLOUR, Screen

ROWS_A_PAGE = 15
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


async def own_stats(request: Request, kind: str) -> Screen:
    words, plain = request.words, request.words.unstyled
    database, server = request.host.archive.database, request.interaction.guild_id or 0
    mine = await stats.player_record(database, server, kind, request.user)
    ours = await stats.server_record(database, server, kind)
    honest_games, honest_wins = mine.games - mine.deceiver_games, mine.wins - mine.deceiver_wins
    lines: list[Markup | None] = [words("stats.you", wins=_share(words, mine.wins, mine.games))]
    if honest_games:
        lines.append(words("stats.honest", wins=_share(words, honest_wins, honest_games)))
    if mine.deceiver_games:
        lines.append(words("stats.deceiver", wins=_share(words, mine.deceiver_wins, mine.deceiver_games)))
    lines += [await _own_rating(request, kind), BLANK, words("stats.server", games=ours.games)]
    if ours.hints:
        chance = words.percent(ours.hints_by_chance / ours.hints)
        lines.append(words("stats.hints", right=_share(words, ours.hints_right, ours.hints), chance=chance))
    if ours.guesses:
        lines.append(words("stats.agents", spotted=_share(words, ours.spotted, ours.guesses)))
    return Screen(words.lines(*lines), plain("stats.title", game=phrase(f"game.{kind}")), BRAND_COLOUR)


async def _own_rating(request: Request, kind: str) -> Markup | None:
    seasons, server = request.host.servers.seasons, request.interaction.guild_id or 0
    await seasons.catch_up(server)
    season, *_ = await seasons.of(server)
    if not (own := await seasons.standing(server, season.number, kind, request.user)):
        return None
    return request.words(
        "stats.rating",
        season=season_name(season),
        points=own.points,
        change=f"{own.change:+}",
        place=own.place,
        people=await seasons.size(server, season.number, kind),
    )


async def leaderboard(
    request: Request, kind: str, number: int | None = None, page: int = 0, public: bool = False
) -> Screen:
    """Of the season with that `number`, or the latest. A `public` one has nothing of the caller's."""
    words, plain = request.words, request.words.unstyled
    seasons, server = request.host.servers.seasons, request.interaction.guild_id or 0
    unrated = await seasons.catch_up(server)
    every = await seasons.of(server)
    season = next((it for it in every if number in (None, it.number)), None)
    if season is None:
        raise Refused("no_such_season", number=number)
    pages = math.ceil(await seasons.size(server, season.number, kind) / ROWS_A_PAGE)
    page = max(0, min(page, pages - 1))
    shown = await seasons.standings(server, season.number, kind, page * ROWS_A_PAGE, ROWS_A_PAGE)
    own = None if public else await seasons.standing(server, season.number, kind, request.user)
    text = words.lines(
        season_heading(words, season),
        BLANK,
        words.lines(*(_row(words, it) for it in shown)) or words("stats.empty"),
        words.lines(BLANK, _row(words, own)) if own and own not in shown else None,
        words.lines(BLANK, words("stats.unrated", count=unrated)) if unrated else None,
    )
    title = plain("stats.leaderboard", game=phrase(f"game.{kind}"))
    items = [] if public else _controls(plain, kind, every, season, page, pages)
    return Screen(text, title, BRAND_COLOUR, plain("stats.footer"), items)


def season_name(season: Season) -> Phrase:
    if season.number == PRESEASON:
        return phrase("season.preseason")
    if season.name:
        return phrase("season.named", number=season.number, name=season.name)
    return phrase("season.numbered", number=season.number)


def season_heading(words: Words, season: Season) -> Markup:
    name = season_name(season)
    if season.ended is not None:
        return words("season.over", season=name, date=_date(season.ended))
    if season.number == PRESEASON:
        return words("season.not_started", season=name)
    return words("season.running", season=name, date=_date(season.began))


def _controls(
    plain: Words, kind: str, every: list[Season], season: Season, page: int, pages: int
) -> list[ui.Item[Any]]:
    def button(action: str, label: str, to: int) -> ui.Button[Any]:
        control = Control(action, 0, 0, f"{kind},{to},{season.number}")
        return ui.Button(label=plain(f"button.{label}"), custom_id=str(control))

    items: list[ui.Item[Any]] = [
        *([button("board", "higher_places", page - 1)] if page else []),
        *([button("board", "lower_places", page + 1)] if page + 1 < pages else []),
        *([button("post_board", "post_board", page)] if pages else []),
    ]
    if len(every) > 1:
        named = [(it.number, plain.phrase(season_name(it))) for it in every[:MAX_OPTIONS]]
        items.append(
            menu(Control("board", 0, 0, f"{kind},0"), plain("season.pick"), named, chosen=[season.number])
        )
    return items


def _row(words: Words, it: Standing) -> Markup:
    place = MEDALS.get(it.place) or words("stats.place", place=it.place)
    return words("stats.leader", place=place, name=it.name, points=it.points, wins=it.wins, games=it.games)


def _date(moment: float) -> Markup:
    """Each reader's client writes it in their own language."""
    return Markup(f"<t:{round(moment)}:D>")


def _share(words: Words, part: int, whole: int) -> Markup:
    if not whole:
        return words("stats.none")
    return words("stats.share", part=part, whole=whole, percent=words.percent(part / whole))
