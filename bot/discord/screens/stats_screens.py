"""Stats and the leaderboard, for one game in one server."""

from ...presentation.words import BLANK, Markup, Words
from ...store import stats
from ..request import Request
from .screen import BRAND_COLOUR, Screen


async def own_stats(request: Request, kind: str) -> Screen:
    words, plain = request.words, request.words.unstyled
    database, server = request.host.archive.database, request.interaction.guild_id or 0
    mine = await stats.player_record(database, server, kind, request.user)
    ours = await stats.server_record(database, server, kind)
    honest_games, honest_wins = mine.games - mine.deceiver_games, mine.wins - mine.deceiver_wins
    text = words.lines(
        words("stats.you", wins=_share(words, mine.wins, mine.games)),
        words("stats.honest", wins=_share(words, honest_wins, honest_games)) if honest_games else None,
        words("stats.deceiver", wins=_share(words, mine.deceiver_wins, mine.deceiver_games))
        if mine.deceiver_games
        else None,
        BLANK,
        words("stats.server", games=ours.games),
        words(
            "stats.hints",
            right=_share(words, ours.hints_right, ours.hints),
            chance=f"{ours.hints_by_chance / ours.hints:.0%}",
        )
        if ours.hints
        else None,
        words("stats.agents", spotted=_share(words, ours.spotted, ours.guesses)) if ours.guesses else None,
    )
    return Screen(text, plain("stats.title", game=plain(f"game.{kind}")), BRAND_COLOUR)


async def leaderboard(request: Request, kind: str) -> Screen:
    words, plain = request.words, request.words.unstyled
    leaders = await stats.leaders(request.host.archive.database, request.interaction.guild_id or 0, kind)
    rows = [
        words("stats.leader", place=place, name=name, wins=_share(words, wins, games))
        for place, (name, wins, games) in enumerate(leaders, 1)
    ]
    title = plain("stats.leaderboard", game=plain(f"game.{kind}"))
    return Screen(words.lines(*rows) or words("stats.empty"), title, BRAND_COLOUR, plain("stats.footer"))


def _share(words: Words, part: int, whole: int) -> Markup:
    return (
        words("stats.share", part=part, whole=whole, percent=f"{part / whole:.0%}")
        if whole
        else words("stats.none")
    )
