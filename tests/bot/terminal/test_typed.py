"""Typed orders and the history, at the keyboard."""

from games.engine import events as ev
from games.engine.commands import Expire
from tests.bot.terminal.person import playing


async def enter(person, text):
    await person.write(text)
    await person.press("enter")


async def test_votes_and_a_night_action_are_typed_and_then_looked_up():
    async with playing("mafia", "--setup", "mafioso, detective", "--players", 9, role="detective") as person:
        await person.seated()
        game, me = person.game, person.seat.player
        first, second, *_ = person.seat.others
        await person.say(f"should we vote {first}?")
        await person.say(f"let's vote {first}")
        await person.until(lambda: person.choices == [f"Vote: {first}"])
        assert me not in game.votes
        await person.press("down", "enter")
        await person.until(lambda: game.votes.get(me) == first)
        await enter(person, f"!vote {second.lower()}")
        await person.until(lambda: game.votes.get(me) == second)
        assert len(person.own_lines) == 2

        await person.press("ctrl+o")
        await person.choose(me)
        await person.until(lambda: f"💬 should we vote {first}?" in person.chat)

        # The day is ended from outside, with every vote on another, so that the night is sure to be played.
        table = person.seat.table
        victim = next(it for it in person.seat.others if game.roles[it] == "bystander")
        async with table.lock:
            votes = [
                ev.Vote(t=table.elapsed(), player=it, target=victim) for it in game.alive if it != victim
            ]
            await table.commit(events=votes)
        await table.submit(Expire(game.phase_number))
        await person.until(lambda: person.choices)
        assert f"Final count · ☀ Day 1 {victim} " in person.chat
        target = person.seat.others[0]
        await person.press(*f"check {target}", "enter")
        await person.until(lambda: game.rounds["day"] == 2)
        night = [it for it in game.log if isinstance(it, ev.Vote) and it.ability == "investigate"]
        assert ([vote.target for vote in night], len(person.own_lines)) == ([target], 2)


async def test_the_agents_skill_and_a_theme_are_options():
    async with playing("mafia", "--skill", "beginner", "--theme", "werewolf") as person:
        await person.seated()
        assert (person.game.settings.skill, "werewol" in person.chat) == ("beginner", True)
        await person.press("ctrl+a", "enter")
        assert f"{person.seat.others[0]}, are you a werewolf?" in person.choices
