"""The voting record: each day's final count in the channel, and the history on request."""

from games.engine.commands import Choose, Expire, Speak

from .harness import labels, options, text


async def history(server, name="Zed", **arguments):
    return await server.command(name, "history", **arguments)


async def test_the_final_count_stays_with_the_verdict_and_hides_a_mayors_weight(server):
    await server.play(6, deceivers=["Bo"], setup="mafioso, 2 mayors")
    for voter, target in [
        ("Ed", "Di"),
        ("Cy", "Di"),
        ("Di", "Ana"),
        ("Ed", "Ana"),
        ("Ana", "Di"),
        ("Ed", "Di"),
    ]:
        await server.vote(voter, target)
    await server.next_phase()
    [verdict] = [text(message) for message in server.posts() if "voted out" in text(message)]
    assert verdict.splitlines()[:4] == [
        "**Final count** · ☀️ Day 1",
        "**Di 3** · Cy, Ana, Ed",
        "**Ana 1** · Di",
        "Not voting: Bo, Flo",
    ]


async def test_a_tied_vote_and_its_second_vote_each_leave_a_count(server):
    await server.play(5, deceivers=["Bo"], rules=["A tie goes to a second vote"])
    for _ in range(2):
        await server.vote("Ana", "Cy")
        await server.vote("Cy", "Ana")
        await server.next_phase()
    assert server.public().count("**Cy 1** · Ana") == 2
    assert "Day 1, second vote\n**Cy 1**" in server.public()


async def test_the_history_gives_days_votes_deaths_claims_and_one_players_lines_and_no_secret(server):
    await server.play(7, deceivers=["Bo", "Cy"])
    await server["Bo"].send_dm("midnight plotting")
    await server.at_night("Bo", "Gus")
    assert "Gus" not in text(await history(server)) + text(await history(server, "Cy", player="Bo", day=1))
    await server.next_phase()
    await server["Gus"].send_dm("graveyard gossip")
    await server["Ana"].send(server.channel, "I am the cop. Bo is guilty @everyone")
    await server.vote("Ana", "Cy")
    await server.vote_out("Bo")
    whole = await history(server)
    for told in (
        "**Gus** was eliminated",
        "**Ana** claims to be **a detective**",
        "**Bo 5** · Ana, Cy",
        "Night 2",
    ):
        assert told in text(whole)
    day = await server.pick("Zed", whole, "Day 1")
    assert ("**Ana** votes for **Cy**" in text(day), "Night 2" in text(day)) == (True, False)
    hers = text(await server.pick("Zed", day, "Ana", index=1))
    assert ("I am the cop" in hers, "@everyone" in hers, "**Di**" in hers) == (True, False, False)
    assert "days 1 to 2" in text(await history(server, day=3))
    await server.command("Ana", "stop")
    await server.wait(5)
    afterwards = [text(await history(server, "Ana", player=name)) for name in ("bo", "gus")]
    assert [("plotting" in it or "gossip" in it, "Game 1" in it) for it in afterwards] == [(False, True)] * 2
    assert "no game here" in text(await history(server))


async def test_pirates_votes_are_in_the_history_only_after_the_end(server):
    await server.play(4, "pirate", deceivers=["Bo"])
    await server.next_phase()
    before = text(await history(server, day=1))
    await server.vote("Ana", "Bo")
    assert text(await history(server, day=1)) == before
    await server.next_phase()
    assert "**Bo 1** · Ana" in text(await history(server, "Ana"))


async def test_twenty_long_names_and_thirty_days_are_paged_whole(server):
    names = [f"{'*_' * 14}{letter}{letter}" for letter in "abcdefghijklmnopqrst"]
    await server.play(names, rules=["A tie puts nobody out"])
    game, table = server.game, server.table
    table.listeners.clear()  # or sending the month to Discord would take most of the test's time
    await table.submit(Expire(game.phase_number))
    await table.submit(Speak(names[0], "*" * 4000))
    while game.rounds["day"] < 30:
        for place, voter in enumerate(names if game.rounds["day"] == 29 else names[:2]):
            await table.submit(Choose(voter, "vote", (names[place - 1],)))
        await table.submit(Expire(game.phase_number))
        await table.submit(Expire(game.phase_number))
    first = await history(server)
    assert (len(options(first)[1]), len(options(first, 1)[1])) == (25, 21)
    assert "Day 30" in text(await server.press("Zed", "Last", first))
    for arguments, mark, count in [
        ({"day": 29}, " 1** · ", 20),
        ({"player": names[0], "day": 1}, "\\*", 4000),
    ]:
        shown = await history(server, **arguments)
        pages = [shown.embeds[0].description]
        while "Next" in labels(shown) and f"of {len(pages)}" not in text(shown):
            shown = await server.press("Zed", "Next", shown)
            pages.append(shown.embeds[0].description)
        rows = [row for page in pages for row in page.splitlines() if "votes for" not in row]
        assert sum(row.count(mark) for row in rows) == count
