import asyncio
import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from detectors import catalog
from detectors.speech import grammar
from games.engine import events as ev
from games.engine.commands import Abandon, Choose, Expire, MakeClaim, Speak
from games.mafia import MafiaSettings
from tests.bot.terminal.person import playing, sitting
from tipoff.config import load_config
from tipoff.host.host import Host
from tipoff.store import database
from tipoff.terminal.offers import Wishes, asked_for
from tipoff.terminal.seat import Seat


async def exported(tipoff, number):
    code, _, error = await asyncio.to_thread(tipoff, "export", number, "--out", f"game{number}")
    assert (code, error) == (0, "")
    [file] = Path(f"game{number}").iterdir()  # noqa: ASYNC240
    return [json.loads(row) for row in file.read_text("utf-8").splitlines()]


async def test_a_newcomer_chooses_mafia_finishes_it_and_plays_again(tipoff):
    async with playing() as person:
        assert "secretly mafia" in person.shown("#pitch")
        await person.choose("Mafia")
        await person.seated()
        game, number = person.game, person.seat.table.id
        assert f"You are a {game.roles[person.seat.player]}." in person.shown("Chat")
        await person.say("good morning, all")
        await person.finish()
        assert game.end.winner in ("bystanders", "mafia")
        assert all(f"{player} was a {role}" in person.chat for player, role in game.roles.items())

        await person.press("enter")  # one meant for the game that has just ended
        assert person.game is game
        await person.choose("Play again")
        await person.until(lambda: person.game is not game)
        await person.app.host.stop(person.seat.table, Abandon("stopped"))
        await person.until(lambda: "Choose another game" in person.choices)
        await person.choose("Choose another game")
        await person.until(lambda: "Pirate" in person.choices)
        await person.choose("Pirate")
        await person.seated()
        await person.press("ctrl+c")

    finished, left = await exported(tipoff, number), await exported(tipoff, number + 2)
    assert finished[0]["source"] == "terminal"
    assert any(row.get("text") == "good morning, all" for row in finished)
    assert (finished[-1]["winner"], left[-1]["winner"]) == (game.end.winner, "abandoned")


async def test_a_villager_picks_a_sentence_asks_reads_the_hint_and_votes():
    async with playing("pirate", role="villager") as person:
        other, topic = person.seat.others[1], grammar.menu("pirate")[0]
        await person.press("ctrl+l")
        for label in (topic.label, other, topic.sentences(other)[1]):
            await person.choose(label)
        await person.until(lambda: person.own_lines)
        await person.press("ctrl+a")
        for label in (other, "In my own words…"):
            await person.choose(label)
        await person.say("where were you?")
        assert [(line.text, line.act, line.target) for line in person.own_lines] == [
            (topic.sentences(other)[1], topic.act, other),
            (f"{other}, where were you?", "ask", other),
        ]

        await person.finish_phase()
        await person.press("ctrl+t")
        await person.until(lambda: "Your hint" in person.chat)
        hint = [event for event in person.game.log if isinstance(event, ev.Hint)][-1]
        side = person.shown("#suspects").splitlines()
        for suspect, row in zip(hint.suspects, side, strict=False):
            assert row.startswith(suspect.player) and row.endswith(f"{suspect.p:.0%}")
        assert "chance 33%" in person.shown("#hint")

        await person.press("enter")  # the vote's menu opened by itself, so this must not be a vote
        assert person.seat.player not in person.game.votes
        await person.choose(other)
        await person.until(lambda: person.game.end)
        assert person.game.votes[person.seat.player] == other
        assert re.findall(r"🗳 (\S+) votes for", person.chat) == [person.seat.player]  # the rest are secret


async def test_the_pirate_is_told_the_informer_and_does_not_wait_for_the_vote():
    async with playing("pirate", "--setup", "informer", "--no-hints", role="pirate") as person:
        assert f"{person.game.informer} is the informer" in person.chat
        await person.press("ctrl+t", "ctrl+n")
        await person.until(lambda: person.game.end)
        assert not any(isinstance(event, ev.Hint) for event in person.game.log)


async def test_a_game_outlives_its_detector(monkeypatch):
    monkeypatch.setattr(type(catalog.load(catalog.DEFAULT, catalog.WEIGHTS)), "rank", lambda *_: 1 / 0)
    async with playing("pirate") as person:
        await person.until(lambda: "detector failed" in person.chat)
        await person.say("still here")


async def test_a_whisper_that_dawn_interrupts_is_never_sent():
    async with playing("mafia", "--players", 11, role="mafioso") as person:
        table, game = person.seat.table, person.game
        await table.submit(Expire(game.phase_number))
        await person.until(lambda: "Whisper" in person.shown("Composer"))
        await person.say("who is next?")
        await person.write("let us take")
        await table.submit(Expire(game.phase_number))
        await person.until(lambda: "will not be sent" in person.shown("Composer"))
        await person.press("space", "x", "enter")
        await person.until(lambda: "went to nobody" in person.chat)
        await person.say("morning")
        assert [(line.text, line.audience is None) for line in person.own_lines] == [
            ("who is next?", False),
            ("morning", True),
        ]

        await table.submit(Expire(game.phase_number))
        await person.until(lambda: game.phase == "night")
        await person.press("tab")
        assert person.choices == [*(p for p in game.alive if game.roles[p] != "mafioso"), "Nobody"]
        victim = person.choices[0]
        await person.finish_phase()
        assert f"{person.seat.player} chooses {victim}" in person.chat


async def test_a_detective_is_asked_at_night_and_told_the_finding():
    async with playing("--setup", "mafioso, detective, doctor", "--players", 5, role="detective") as person:
        game = person.game
        [killer] = game.living_deceivers()
        person.seat.services.phase_clock.job.cancel()  # or the mafia might come for the detective
        await person.seat.table.submit(Expire(1))
        await person.until(lambda: "Whom do you investigate" in person.shown("Menu"))
        await person.choose(killer)
        await person.until(lambda: game.choices)
        await person.seat.table.submit(Expire(2))
        await person.until(lambda: game.phase == "day")
        assert f"{person.seat.player} investigates {killer}" in person.chat
        assert f"{killer} looks like mafia" in person.chat
        assert "looks guilty" in person.shown("#players")


async def test_a_bystander_sees_no_secret_even_when_out_and_skips_to_the_reveal():
    async with playing("mafia", role="bystander") as person:
        table, game, me = person.seat.table, person.game, person.seat.player
        killer = game.living_deceivers()[0]
        await table.submit(Choose(killer, "vote", (me,)))
        await person.until(lambda: f"→ {me}" in person.shown("#players"))
        await table.submit(Choose(killer, "vote"))
        night = [
            Speak(killer, "a dark secret"),
            *(Choose(mafioso, "kill", (me,)) for mafioso in game.living_deceivers()),
        ]
        await asyncio.gather(*map(table.submit, [Expire(1), *night, Expire(2)]))
        await person.until(lambda: "You are out" in person.shown("Composer"))
        for secret in ("a dark secret", "🔪", "a mafioso"):
            assert secret not in person.chat + person.shown("#players")
        await person.press("ctrl+n")
        await person.until(lambda: "Play again" in person.choices)
        assert f"{killer} was a mafioso" in person.chat


async def test_an_agents_question_is_answered_and_text_stays_text():
    name, line = "[b]Al[/] {0} **x** \\", "[red]a[/red] [@click=app.quit]b[/] **c** {d} :smile: \\"
    async with playing("pirate", "--name", f"\x1b{name}\x02") as person:
        asker = person.seat.others[0]
        [question] = await person.seat.table.submit(Speak(asker, "well?", "ask", name))
        await person.until(lambda: f"Your answer to {asker}" in person.shown("Composer"))
        await person.say(f"\x07{line}\x02")
        assert person.own_lines[0].reply_to == question.id
        assert f"{name}: {line}" in person.chat
        await person.pilot.resize_terminal(40, 10)
        await person.pilot.resize_terminal(160, 50)
        await person.until(lambda: f"{name}: {line}" in person.shown("Chat"))


async def test_it_shares_the_database_with_a_bot_and_keeps_a_line_that_was_not_saved(monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.05)
    config = load_config()
    bot = await Host.open(config, "discord")
    lobby = await bot.open_lobby("mafia", 5, 6, MafiaSettings(), 1, "Ann")
    try:
        async with playing("pirate") as person:
            await bot.lobbies.join(lobby, 2, "Bo")
            with closing(sqlite3.connect(config.database, check_same_thread=False)) as other:
                await asyncio.to_thread(other.execute, "BEGIN IMMEDIATE")
                await person.write("hello")
                await person.press("enter")
                await person.until(lambda: "could not save" in person.chat)
            await person.press("enter")
            await person.until(lambda: [line.text for line in person.own_lines] == ["hello"])
        [stored] = await bot.archive.in_play("discord")
        assert stored.record.players == ("Ann", "Bo") and not stored.record.closed
        assert await bot.archive.in_play("terminal") == []
    finally:
        await bot.close()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["mafia"], "needs a terminal"),
        (["pirate", "--players", 9], "4 to 8 players, not 9"),
        (["--players", 0], "not 0"),
        (["mafia", "--setup", "informer"], "“informer”"),
        (["--setup", "3 mafiosi", "--players", 5], "at least 7 players"),
        (["--seconds", 1], "from 10 to"),
        (["chess"], "chess"),
    ],
)
def test_what_cannot_be_played_gets_one_line(tipoff, home, monkeypatch, words, cause):
    monkeypatch.setattr("os.isatty", lambda descriptor: False)
    code, out, error = tipoff("play", *words)
    assert code != 0 and out == "" and error.count("\n") == 1 and cause in error
    assert not home.exists()


async def test_a_day_vigilante_picks_the_action_confirms_and_shoots():
    async with playing("mafia", "--setup", "2 mafiosi, day vigilante", role="day vigilante") as person:
        target = person.seat.others[2]
        await person.press("tab")
        assert person.choices == ["Vote", "Shoot"]
        for choice in ("Shoot", target, "No"):
            await person.choose(choice)
        assert target in person.game.alive
        await person.press("tab")
        for choice in ("Shoot", target, "Yes"):
            await person.choose(choice)
        await person.until(lambda: f"{target} has been shot" in person.chat)


@pytest.mark.parametrize(("role", "ability"), [("witch", "control"), ("cupid", "link")])
async def test_two_targets_are_asked_for_one_at_a_time(role, ability):
    async with playing("mafia", "--setup", f"mafioso, {role}", role=role) as person:
        game = person.game
        await person.seat.table.submit(Expire(1))
        await person.until(lambda: game.phase == "night" and person.choices)
        first, second = person.seat.others[:2]
        await person.choose(second)
        await person.press("escape")
        await person.choose(first)
        assert first not in person.choices
        await person.choose(second)
        await person.until(lambda: game.phase_number == 3)
        [chosen] = [e for e in game.log if isinstance(e, ev.Vote) and e.player == person.seat.player]
        assert (chosen.ability, chosen.targets) == (ability, (first, second))


async def test_a_hunter_aims_by_day_and_a_claim_shows_beside_its_player_and_in_the_hint():
    async with playing("mafia", "--setup", "mafioso, hunter", role="hunter") as person:
        target = person.seat.others[0]
        await person.seat.table.submit(MakeClaim(target, "doctor"))
        await person.until(lambda: "claims doctor" in person.shown("#players"))
        await person.press("ctrl+t")
        await person.until(lambda: "Claims to be a doctor, but none is in play." in person.chat)
        await person.press("tab")
        for choice in ("Aim", target):
            await person.choose(choice)
        await person.until(lambda: f"aims at {target}" in person.chat)


async def test_a_killed_terminals_game_is_ended_by_the_next_and_a_live_ones_is_not(tipoff):
    killed = await Host.open(load_config(), "terminal")
    orphan = (await Seat.take(killed, 5, asked_for("mafia", None, Wishes()), "Ann", hints=False)).table
    await orphan.submit(Speak("Ann", "last words"))
    await killed.close()
    async with playing("pirate") as person, sitting(["pirate"]):
        rows = await exported(tipoff, orphan.id)
        assert ([row["text"] for row in rows if row.get("player") == "Ann" and "text" in row]) == [
            "last words"
        ]
        await person.say("still playing")
