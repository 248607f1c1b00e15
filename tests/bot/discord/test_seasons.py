import re

from tipoff.discord.screens import stats_screens
from tipoff.store import seasons

from .harness import labels, options, text

FOUR = ["Ana", "Bo", "Cy", "Di"]


async def caught(server, deceiver, names=FOUR, **settings):
    await server.play(names, deceivers=[deceiver], **settings)
    await server.vote_out(deceiver)


def rows(board):
    """Each name with its rating, from the top."""
    return {name: int(points) for name, points in re.findall(r"\*\*(\w+)\*\* · (\d+) · won", text(board))}


async def board(server, name="Ana", **arguments):
    return await server.command(name, "leaderboard", **arguments)


async def end_season(server):
    return await server.press("boss", "End the season", await server.command("boss", "tipoff season end"))


async def test_a_manager_starts_and_ends_seasons_and_the_past_ones_stay(server):
    server.staff("boss", manage_guild=True)
    await caught(server, "Ana")
    assert "Manage Server" in text(await server.command("Ana", "tipoff season start"))
    assert "No such season" in text(await server.command("boss", "tipoff season end"))
    started = await server.command("boss", "tipoff season start", title="*Winter* @everyone")
    assert "Season 1: \\*Winter\\* @\u200beveryone" in text(started)
    assert "No games yet" in text(await board(server))
    assert "still running" in text(await server.command("boss", "tipoff season start"))

    await caught(server, "Bo")
    await server.restart()
    stale = await server.command("boss", "tipoff season end")
    assert "is over" in text(await end_season(server))
    final = rows(await board(server))
    assert (list(final), final["Bo"] < 1000 < final["Ana"]) == (["Ana", "Cy", "Di", "Bo"], True)
    await caught(server, "Cy")  # between seasons
    await server.command("boss", "tipoff season start")
    assert "No such season" in text(await server.press("boss", "End the season", stale))

    latest = await board(server)
    assert (rows(latest), rows(await board(server, season=1))) == ({}, final)
    assert list(options(latest)[1]) == ["Season 2", "Season 1: *Winter* @everyone", "Preseason"]
    assert list(rows(await server.pick("Ana", latest, "Preseason")))[-1] == "Ana"
    assert "no season 7" in text(await board(server, season=7))
    assert "wins:** 2 of 3" in text(await server.command("Ana", "stats"))
    assert rows(await board(server.another("Ana"), season=0)) == {}


async def test_a_leaderboard_is_paged_and_can_be_posted(server, monkeypatch):
    monkeypatch.setattr(stats_screens, "ROWS_A_PAGE", 2)
    await caught(server, "Di")
    first = await board(server, "Di")
    assert list(rows(first)) == ["Ana", "Bo", "Di"]  # the last is the caller's own
    assert labels(first) == ["Lower places", "Post in this channel"]
    second = await server.press("Di", "Lower places", first)
    assert (list(rows(second)), labels(second)[0]) == (["Cy", "Di"], "Higher places")
    await server.press("Di", "Post in this channel", await board(server, "Di"))
    assert (list(rows(server.live())), labels(server.live())) == (["Ana", "Bo"], [])
    mine = text(await server.command("Di", "stats"))
    points, change = re.search(r"rating:\*\* (\d+) \((-\d+) in your last game\), place 4 of 4", mine).groups()
    assert int(points) == 1000 + int(change) == rows(second)["Di"]


async def test_a_game_against_agents_alone_is_not_rated(server):
    for names, deceiver, rated in ((["Ana"], None, 0), (["Ana", "Bo", "Cy"], None, 0), (FOUR[:3], "Ana", 3)):
        await server.lobby(names, "pirate", seats=4, talk="10s", vote="10s")
        usual = server.dice.sample
        server.dice.sample = lambda among, k, deceiver=deceiver, names=names, usual=usual: (
            [deceiver or next(it for it in among if it not in names)] if k == 1 else usual(among, k)
        )
        await server.press("Ana", "Begin")
        del server.dice.sample
        await server.next_phase()
        await server.wait(11)
        assert server.game.counts
        assert (server.game.pirate in names) == bool(rated)
        assert len(rows(await board(server))) == rated


async def test_a_substitute_stakes_less_and_whoever_left_has_lost(server):
    await server.play(5, deceivers=["Ana"])
    await server.command("Zed", "join")
    await server.next_phase()
    await server.next_phase()
    await server.command("Bo", "leave")
    await server.vote_out("Ana")
    points = rows(await board(server))
    assert points["Bo"] < 1000 < points["Zed"] < points["Cy"]


async def test_a_masked_game_shows_in_no_rating_before_its_masks_come_off(server):
    async def shown():
        return [text(await server.command(it, what)) for it in FOUR for what in ("stats", "leaderboard")]

    before = await shown()
    await server.play(FOUR, masked=True, seats=4)
    await server.vote_out(server.holder("mafioso"))
    assert server.game.end and not server.game.closed
    assert await shown() == before
    await server.next_phase()
    assert sorted(rows(await board(server))) == FOUR


async def test_a_long_backlog_is_left_to_the_sweep_and_a_damaged_game_holds_up_no_other(
    server, monkeypatch, caplog
):
    monkeypatch.setattr(seasons, "MOST_RATED_ON_REQUEST", 1)
    server.staff("boss", manage_guild=True)
    for deceiver in FOUR[:3]:
        await caught(server, deceiver)
    await server.host.archive.database.query("UPDATE events SET body = 'x' WHERE game = 1")
    assert "3 games are still being rated" in text(await board(server))
    assert "too busy" in text(await server.command("boss", "tipoff season start"))
    await server.wait(3600)
    assert "**Di** · 10" in text(await board(server)) and "won 2 of 2" in text(await board(server))
    assert "Game 1 cannot be rated" in caplog.text
    caplog.clear()


async def test_final_places_hold_when_others_erase_their_data_and_old_seasons_expire(server):
    server.staff("boss", manage_guild=True)
    await server.command("boss", "tipoff season start")
    await caught(server, "Di")
    await end_season(server)
    await server.command("boss", "tipoff season start")
    await server.press("Ana", "Erase my data", await server.command("Ana", "tipoff erase"))
    past = await board(server, season=1)
    assert (list(rows(past)), "**4.** **Di**" in text(past)) == (["Bo", "Cy", "Di"], True)
    server.table = None
    await server.restart(down_for=181 * 86400)
    assert "no season 1" in text(await board(server, season=1))
    assert "Season 2" in text(await board(server))
