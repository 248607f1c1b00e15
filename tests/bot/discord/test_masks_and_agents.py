import re
from dataclasses import replace

import pytest

from games.engine.commands import Choose, Speak
from games.engine.events import Guess
from tipoff.host.seats import seating

from .harness import NAMES, components, labels, options, text


async def test_one_newcomer_finishes_a_game_with_agents(server, kind):
    await server.lobby(1, kind)
    assert "Beginning now seats" in text(server.live())
    await server.press("Ana", "Begin")
    assert server.game.phase in ("day", "talk")
    await server["Ana"].send(server.channel, f"{server.game.players[1]}, what do you think?")
    await server.wait(40)
    assert f"**{server.game.players[1]} 🤖:**" in server.public()
    for _ in range(30):
        if server.game.end:
            break
        if targets := server.targets("Ana"):
            menu = await (
                server.press("Ana", "My role")
                if server.game.phase == "night"
                else server.command("Ana", "vote")
            )
            await server.pick("Ana", menu, targets[0])
        if not server.game.end and server.game.phase != "night":
            await server.press(
                "Ana", next(label for label in labels(server.live()) if label.startswith("Skip"))
            )
    record = await server.exported()
    assert record.end.winner != "abandoned"
    assert len(record.agents) == len(record.players) - 1
    assert record.end.t > 100  # of which only 40 s were waited


async def test_people_cannot_skip_each_other_ahead(server):
    await server.play(2)
    assert not any(label.startswith("Skip") for label in labels(server.live()))
    assert len(server.table.record.agents) == 5


async def test_always_honest_agents_are_never_the_pirate(server):
    for _ in range(5):
        await server.play(1, "pirate", agents="always honest")
        assert server.game.pirate == "Ana"
        await server.command("Ana", "stop")


async def test_a_masked_table_from_private_joining_to_the_reveal(running, kind):
    async with running(message_content=False) as server:
        await server.play(3, kind)
        ana, agents = server.player("Ana"), server.table.record.agents
        assert f"your name is **{ana}**" in server.private("Ana")
        if server.game.phase == "night":
            await server.next_phase()
        speaker = next(name for name in NAMES[:3] if server.player(name) in server.game.alive)
        await server.fill(speaker, await server.press(speaker, "Speak"), "by form")
        await server.command(speaker, "say", line=f"by command, {server['Bo'].mention}")
        await server[speaker].send_dm("by DM")
        await server[speaker].send(server.channel, "unmasked")
        await server.wait(2)
        alias = server.player(speaker)
        assert [line.text for line in server.game.lines if line.player == alias] == [
            "by form",
            "by command, @someone",
            "by DM",
        ]
        assert f"**{alias}:** by DM" in server.public()
        assert "is masked" in server.private(speaker)
        while not server.game.end:
            await server.next_phase()
        assert not re.search(r"\b(Ana|Bo|Cy)\b|🤖", server.public())
        assert "until the game is over" in text(await server.command("Ana", "export", game=server.table.id))
        await server.pick("Ana", await server.press("Ana", "Guess the agents"), agents[0])
        await server.press("Bo", "None", await server.press("Bo", "Guess the agents"))
        await server.next_phase()
        assert f"**{ana}** was Ana" in text(server.live())
        assert f"**{agents[0]}** was an agent 🤖 · 1 of 2" in text(server.live())
        record = await server.exported()
        assert [event.agents for event in record.events if isinstance(event, Guess)] == [agents[:1], ()]
        assert record.agents == agents
        assert b"Ana" not in await server.download("Ana")


async def test_nothing_sent_before_the_reveal_tells_a_person_from_an_agent(
    running, kind, tmp_path, monkeypatch
):
    """The same seats make the same moves twice: once all as people, once with three of them as agents."""

    class Scripted:
        def __init__(self, player, seed, preset, weights):
            self.done = set()

        def due(self, turn):
            return (
                None
                if turn.began in self.done
                else turn.began + 16 + 2 * turn.view.players.index(turn.player)
            )

        def act(self, turn):
            self.done.add(turn.began)
            return script(turn.player, turn.may_speak, turn.actions)

    def script(player, may_speak, actions):
        return [Speak(player, f"hello from {player}")] * may_speak + [
            Choose(player, it.ability, it.targets[-1:]) for it in actions
        ]

    monkeypatch.setattr("tipoff.host.seats.agent_seats.make_agent", Scripted)
    seated = seating.seated
    sent = []
    for agents in ((), ("Cy", "Di", "Ed")):

        def with_agents(record, rng, agents=agents):
            record = seated(record, rng)
            return replace(
                record,
                holders=tuple(replace(m, user=None) if m.name in agents else m for m in record.members),
            )

        monkeypatch.setattr("tipoff.host.seats.seating.seated", with_agents)
        async with running(home=tmp_path / str(len(agents))) as server:
            await server.play(7, kind, masked=True, hints=["Ana"])
            while not server.game.end:
                for member in server.table.record.people:
                    player, game = member.player, server.game
                    await server.wait(
                        game.began + 16.002 + 2 * game.players.index(player) - server.table.elapsed()
                    )
                    for move in script(player, game.may_speak(player), game.actions(player)):
                        if isinstance(move, Speak):
                            await server.write(member.name, move.text)
                        elif game.phase == "night":
                            await server.at_night(member.name, *move.targets)
                        else:
                            await server.vote(member.name, *move.targets)
                await server.next_phase()
            posts = [
                line
                for message in (*server.posts(), *server.dms("Ana"))
                for line in text(message).split("\n")
            ]
            sent.append(sorted(re.sub(r"<[t#]\S+>", "", line) for line in posts))
    assert sent[0] == sent[1]
    assert sum("hello from" in line for line in sent[0]) >= 6


async def test_moderators_mute_remove_and_unmask(server):
    server.staff("mod", moderate_members=True)
    server.staff("Ana", moderate_members=True)
    await server.play(6, masked=True, agents="off")
    bo = server.player("Bo")
    await server.command("mod", "moderate", action="mute", player=bo)
    assert "has muted you" in text(await server.command("Bo", "say", line="hi"))
    await server.command("mod", "moderate", action="unmute", player=bo)
    assert "Said" in text(await server.command("Bo", "say", line="hi"))
    assert "cannot look behind" in text(await server.command("Ana", "moderate", action="unmask", player=bo))
    assert "is Bo" in text(await server.command("mod", "moderate", action="unmask", player=bo))
    assert f"has looked up who **{bo}** is" in server.public()


async def test_a_structured_sentence_takes_three_clicks(server):
    await server.play(4, "pirate", informer=True, deceivers=["Bo"])
    assert "is the informer" in server.private("Bo")
    assert "informer" not in server.private("Ana") + server.private("Cy") + server.private("Di")
    acts = set()
    for topic in options(server.live())[1]:
        menu = await server.pick("Ana", server.live(), topic)
        if aimed := components(menu)[0].placeholder == "About whom?":
            menu = await server.pick("Ana", menu, "Bo")
        sentence = next(iter(options(menu)[1]))
        await server.pick("Ana", menu, sentence)
        line = server.game.lines[-1]
        assert (line.text, line.target) == (sentence, "Bo" if aimed else None)
        acts.add(line.act)
    assert acts >= {"accuse", "defend_self", "defend", "agree", "ask", "remark", "vote"}


async def test_leaving_a_masked_table_does_not_show_that_the_seat_was_a_person(server, kind):
    await server.play(2, kind, masked=True)
    seat, before = server.player("Bo"), server.public()
    assert "You have left" in text(await server.command("Bo", "leave"))
    assert server.public() == before
    assert seat in server.game.alive and seat in server.table.record.agents
    assert server.host.seats.table_of(server["Bo"].id) is None


@pytest.mark.parametrize(
    ("line", "act", "has_button"),
    [("is {} a bot?", "other", True), ("{}, any thoughts?", "ask", True), ("{} is fine", "ask", False)],
)
async def test_the_same_words_look_the_same_from_a_person_and_an_agent(
    server, monkeypatch, line, act, has_button
):
    class Asker:
        def __init__(self, player, seed, preset, weights):
            self.spoken = player != server.table.record.agents[0]

        def due(self, turn):
            return None if self.spoken else 10

        def act(self, turn):
            self.spoken = True
            return [Speak(turn.player, line.format(whom), act, whom)]

    monkeypatch.setattr("tipoff.host.seats.agent_seats.make_agent", Asker)
    await server.play(2, masked=True, seats=5)
    whom = server.player("Bo")
    await server["Ana"].send_dm(line.format(whom))
    await server.wait(12)
    shown = [labels(post) for post in server.posts() if line.format(whom) in post.content]
    assert shown == [[f"Answer ({whom})"] * has_button] * 2


async def test_a_question_by_command_looks_like_a_typed_one(server):
    await server.play(4, masked=True, agents="off")
    bo = server.player("Bo")
    await server.command("Ana", "ask", player=bo, question="your role")
    await server.wait(2)
    assert (server.game.lines[-1].text, labels(server.posts()[-1])) == (
        f"{bo}, your role?",
        [f"Answer ({bo})"],
    )
