"""Votes and night actions that are typed."""

from itertools import pairwise

from games.engine.commands import Speak
from games.engine.events import Say, Use, Vote
from games.seats import AgentRunner
from tipoff.discord.delivery.budget import Budget

from .harness import labels, options, text

MAFIA = ("Bo", "Cy")


async def post(server, name, line):
    await server[name].send(server.channel, line)


async def dm(server, name, line):
    """The bot's answer, if it gave one."""
    before = len(server.dms(name))
    await server[name].send_dm(line)
    return server.dms(name)[-1] if len(server.dms(name)) > before else None


def plain_posts(server):
    return [message for message in server.posts() if not message.embeds]


def choices(server):
    return {player: vote.targets for player, vote in server.game.choices.items()}


async def test_typed_votes_count_and_share_a_receipt_and_talk_does_not(server):
    await server.play(6, deceivers=["Bo"], setup="mafioso")
    before = len(plain_posts(server))
    await post(server, "Ana", "vote Bo")
    await post(server, "Cy", f"he has been quiet\n**Vote: <@{server['Bo'].id}>**")
    await post(server, "Di", "!vote bo")
    await post(server, "Ed", "should we vote Cy?")
    await post(server, "Bo", "lynch Ana")
    await post(server, "Bo", "unvote")
    await post(server, "Flo", "vote Flo")
    await post(server, "Zed", "vote Cy")
    await server.wait(5)
    assert server.game.votes == {"Ana": "Bo", "Cy": "Bo", "Di": "Bo", "Bo": None}
    first, second = map(text, plain_posts(server)[before:])
    assert first == "🗳️ **Ana** votes for **Bo** (1)."
    assert ("**Di** votes for **Bo** (3)" in second, "cannot vote for yourself" in second) == (True, True)
    assert len(server.game.lines) == 7
    await server.next_phase()
    assert server.game.outs[0].player == "Bo"


async def test_a_busy_bot_leaves_a_counted_vote_to_the_tally(server, monkeypatch):
    await server.play(5)
    monkeypatch.setattr(Budget, "spare", lambda *_: False)
    before = len(plain_posts(server))
    await post(server, "Ana", "vote Bo")
    await server.wait(5)
    assert (server.game.votes, len(plain_posts(server))) == ({"Ana": "Bo"}, before)


async def test_an_unsure_vote_is_asked_about_once_and_counts_at_a_press(server):
    await server.play(["Ana", "Bo", "Sam Hill", "Sam Taylor", "Ed"])
    await post(server, "Ana", "vote sam")
    asked = server.posts()[-1]
    assert (labels(asked), server.game.votes) == (["Vote: Sam Hill", "Vote: Sam Taylor"], {})
    await server.press("Ana", "Vote: Sam Taylor", asked)
    for line in ("let's vote Ed", "lets vote ed", "!vote Zorblax"):
        await server.wait(5)
        await post(server, "Bo", line)
    assert sum("Vote: Ed" in labels(message) for message in server.posts()) == 1
    await server.pick("Bo", plain_posts(server)[-1], "Ana")
    assert server.game.votes == {"Ana": "Sam Taylor", "Bo": "Ana"}
    await server.next_phase()
    assert "over" in text(await server.press("Ed", "Vote: Sam Hill", asked))


async def test_a_typed_vote_can_make_a_majority_and_a_late_one_is_refused(server):
    await server.play(5, deceivers=["Bo"], rules=["A majority ends the day at once"])
    for name in ("Ana", "Bo", "Cy", "Ed"):
        await post(server, name, "vote Di")
    await post(server, "Bo", "!vote Ana")
    await server.wait(5)
    assert (server.game.phase, server.game.outs[0].player, choices(server)) == ("night", "Di", {})
    assert "did **not** count" in server.private("Ed")
    assert "votes for" not in server.public().partition("voted out")[2]


async def test_taking_back_no_vote_casts_no_vote_for_nobody(server):
    await server.play(5, rules=["A vote for nobody counts, and can win"])
    await post(server, "Ana", "unvote")
    await post(server, "Bo", "vote no lynch")
    assert server.game.votes == {"Bo": None}


async def test_orders_typed_while_the_bot_is_down_count_once_and_in_order(server):
    await server.play(6, deceivers=["Bo"], day="8h")
    await post(server, "Ana", "vote Cy")
    await server.vote("Ana", "Di")
    async with server.down():
        await post(server, "Cy", "vote Bo")
        await post(server, "Cy", "vote Ed")
        await server["Di"].send_dm("vote Ed")
    await server.vote("Di", "Ana")
    await server.restart()
    cast = [(vote.player, vote.target) for vote in server.events(Vote)]
    assert cast == [("Ana", "Cy"), ("Ana", "Di"), ("Cy", "Bo"), ("Cy", "Ed"), ("Di", "Ed"), ("Di", "Ana")]


async def test_night_actions_by_dm_reach_nobody_else_and_the_mafias_talk_is_no_order(server):
    await server.play(9, deceivers=MAFIA, setup="2 mafiosi, detective, bus driver")
    detective, driver, public = server.holder("detective"), server.holder("bus driver"), server.public()
    assert await dm(server, "Bo", "should we kill Di?") is None
    assert labels(await dm(server, "Bo", "let's kill Di")) == ["Kill: Di"]
    assert "own team" in text(await dm(server, "Bo", "kill Cy"))
    await post(server, "Bo", "kill Di")
    assert choices(server) == {}
    assert "Kill: **Di**" in text(await dm(server, "Bo", "kill di"))
    assert "Investigate: **Bo**" in text(await dm(server, detective, "!check Bo"))
    async with server.down():
        await server[detective].send_dm("cy")
    await dm(server, driver, "swap Bo and Cy")
    assert choices(server) == {"Bo": ("Di",), detective: ("Cy",), driver: MAFIA}
    assert [line.text for line in server.events(Say)] == ["should we kill Di?", "let's kill Di"]
    assert "You cannot do that" in text(await dm(server, server.holder("bystander"), "!check Bo"))
    assert server.public() == public


async def test_an_ability_is_kept_from_neighbours_who_would_not_learn_of_it(server):
    await server.play(7, deceivers=["Bo"], setup="mafia neighbour, neighbour")
    neighbour = server.holder("neighbour")
    await dm(server, "Bo", "kill Ana")
    for line in ("I think I'll kill Di", "hi there. kill Di"):
        assert "Kill: Di" in labels(await dm(server, "Bo", line))
    assert ("kill" in server.private(neighbour).lower(), choices(server)) == (False, {"Bo": ("Ana",)})


async def test_a_shot_waits_for_a_press_and_a_late_order_is_not_said_to_a_masked_table(server):
    await server.play(6, masked=True, agents="off", setup="mafioso, day vigilante, detective")
    gunman, detective = (server.name_of(server.holder(it)) for it in ("day vigilante", "detective"))
    target = server.holder("bystander")
    await server.write(detective, "good morning")
    assert "cannot do that" in text(await dm(server, detective, f"!check {target}"))
    assert "Not sent yet" in text(await dm(server, detective, f"check {target}"))
    asked = await dm(server, gunman, f"shoot {target}")
    assert server.events(Use) == []
    await server.press(gunman, f"Shoot: {target}", asked)
    assert ([line.text for line in server.game.lines], server.game.outs[0].player) == (
        ["good morning"],
        target,
    )


async def test_at_a_masked_table_a_vote_counts_by_dm_or_form_and_never_from_the_channel(server):
    await server.play(6, masked=True, agents="off", setup="mafioso")
    mafioso = server.holder("mafioso")
    target, *voters = (player for player in server.game.players if player != mafioso)
    one, two, three, four = map(server.name_of, voters)
    await post(server, one, f"vote {target}")
    assert server.game.votes == {}
    await dm(server, one, f"vote {target}")
    await dm(server, two, f"!vote {target}")
    await server.command(three, "say", line=f"too quiet. I vote {target}")
    await dm(server, four, f"vote <@{server[server.name_of(target)].id}>")
    await dm(server, server.name_of(mafioso), f"vote {target}")
    assert server.game.votes == dict.fromkeys([*voters[:3], mafioso], target)
    await server.wait(5)
    assert ("!vote" in server.public(), "votes for" in server.public()) == (False, False)


async def test_a_held_line_casts_its_vote_when_it_is_sent(server):
    await server.play(5)
    held = await dm(server, "Ana", "he lied, so **vote Bo**")
    assert server.game.votes == {}
    assert "Vote: **Bo**" in text(await server.confirm("Ana", held))
    assert (server.game.votes, len(server.game.lines)) == ({"Ana": "Bo"}, 1)


async def test_pirates_typed_vote_shows_nothing_in_the_channel(server):
    await server.play(4, "pirate", deceivers=["Bo"])
    await post(server, "Ana", "vote Bo")
    assert ("opens when the talk ends" in server.private("Ana"), server.game.votes) == (True, {})
    await server.next_phase()
    public = server.public()
    await post(server, "Ana", "vote Bo")
    await post(server, "Bo", "vote Ana")
    await dm(server, "Cy", "bo")
    assert list(options(await dm(server, "Di", "vote Zorblax"))[1]) == ["Ana", "Bo", "Cy", "Nobody"]
    await server.wait(10)
    assert (server.game.votes, server.public()) == ({"Ana": "Bo", "Cy": "Bo"}, public)
    assert ("Vote: **Bo**" in server.private("Ana"), "has no vote" in server.private("Bo")) == (True, True)


async def test_an_order_that_fits_two_games_asks_which(server):
    await server.play(5, day="8h")
    other = server.another("Ana", "Bo")
    await other.play(["Ana", "Bo", "Kit", "Lou", "Max"])
    asked = await dm(server, "Ana", "vote Bo")
    await server.press("Ana", "Vote: Bo · Mafia game 2", asked)
    await dm(server, "Bo", "vote Kit")
    assert (server.game.votes, other.game.votes) == ({}, {"Ana": "Bo", "Bo": "Kit"})


async def test_at_a_masked_table_the_same_words_cast_a_vote_for_a_person_and_for_an_agent(
    server, monkeypatch
):
    await server.play(2, masked=True, seats=5)
    line = f"no doubt about it. I vote {server.player('Bo')}"
    await server.fill("Ana", await server.press("Ana", "Speak"), line)
    own_moves, unsaid = AgentRunner.moves, [line]

    def moves(runner, game, players, moment):
        return [Speak(players[0], unsaid.pop())] if unsaid else own_moves(runner, game, players, moment)

    monkeypatch.setattr(AgentRunner, "moves", moves)
    await server.wait(60)
    after = [then for said, then in pairwise(server.events(Say | Vote)) if getattr(said, "text", "") == line]
    assert [(type(it), it.target) for it in after] == [(Vote, server.player("Bo"))] * 2
