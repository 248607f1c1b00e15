"""Games that people really played, line by line and vote by vote, through the bot."""

import json

import pytest

from detectors.research.corpora import mafia
from games.engine.commands import Choose, Expire, Refused, Speak
from games.engine.events import Hint, Out, Phase, Say, Vote
from games.engine.text import clean_line
from games.mafia import Mafia, MafiaSettings

from .harness import Dice, labels


def mafia_of(record):
    return [player for player in record.players if record.roles[player] == "mafioso"]


def phases(record):
    """Each phase with its lines and votes, and who went out at its end."""
    found = []
    for event in record.events:
        if isinstance(event, Phase):
            found.append([event, [], None])
        elif isinstance(event, Say | Vote):
            found[-1][1].append(event)
        elif isinstance(event, Out):
            found[-1][2] = event.player
    return [phase for phase in found if phase[1]]


def story(record):
    """What happened, without the times. Repeating a vote changes nothing, so it is no part of it."""
    told, votes = [], {}
    for event in record.events:
        if isinstance(event, Say):
            told.append((event.player, clean_line(event.text), event.audience is None))
        elif isinstance(event, Vote) and votes.get(event.player) != event.target:
            votes[event.player] = event.target
            told.append((event.player, event.target, event.audience is None))
        elif isinstance(event, Out):
            told.append((event.player, event.by, event.role))
            votes = {}
    return told, record.roles, record.end and record.end.winner


def follows_the_rules(record):
    dice = Dice()
    dice.deceivers = mafia_of(record)
    settings = MafiaSettings(setup=f"{record.deceivers} mafioso", opening=phases(record)[0][0].phase)
    try:
        game = Mafia(record.players, settings)
        for event in game.deal(dice):
            game.apply(event)
        for phase, moves, dice.loser in phases(record):
            ability = "kill" if phase.phase == "night" else "vote"
            commands = [
                Speak(m.player, m.text)
                if isinstance(m, Say)
                else Choose(m.player, ability, (m.target,) if m.target else ())
                for m in moves
            ]
            for command in [*commands, Expire(game.phase_number)]:
                for event in game.decide(command, 0, dice):
                    game.apply(event)
    except Refused:
        return False
    return game.end is not None and story(game.record()) == story(record)


@pytest.mark.parametrize(
    ("source", "winner"), [("ibraheem", "mafia"), ("ibraheem", "bystanders"), ("llmafia", "mafia")]
)
async def test_a_recorded_game_comes_out_as_it_went_in(server, corpora, tipoff, tmp_path, source, winner):
    fitting = (game for game in mafia.load(corpora) if game.source == source and len(phases(game)) > 3)
    record = next(
        game for game in fitting if game.end and game.end.winner == winner and follows_the_rules(game)
    )
    rounds, names = phases(record), list(record.players)
    longest = {
        kind: max(moves[-1].t - p.t for p, moves, _ in rounds if p.phase == kind) for kind in ("day", "night")
    }
    lengths = {kind: str(max(int(longest[kind]) + 2, usual)) for kind, usual in Mafia.phase_seconds().items()}
    opening = [f"{rounds[0][0].phase.title()} first"]
    setup = "classic" if source == "ibraheem" else f"{record.deceivers} mafiosi"
    await server.play(
        names, deceivers=mafia_of(record), hints=names, rules=opening, setup=setup, agents="off", **lengths
    )
    assert all(f"You are **a {record.roles[name]}**" in server.private(name) for name in names)

    for number, (phase, moves, server.dice.loser) in enumerate(rounds):
        assert server.game.phase == phase.phase
        for place, move in enumerate(moves):
            await server.wait(max(0, move.t - phase.t - (server.table.elapsed() - server.game.began)))
            if (number, place) == (2, 1):
                await server.restart()
            if isinstance(move, Vote) and phase.phase == "day":
                await server.vote(move.player, move.target)
            elif isinstance(move, Vote):
                menu = next(
                    dm for dm in reversed(server.dms(move.player)) if dm.components and not labels(dm)
                )
                await server.pick(move.player, menu, move.target)
            elif phase.phase == "day":
                await server[move.player].send(server.channel, move.text)
            else:
                await server[move.player].send_dm(move.text)
        await server.next_phase()

    exported = await server.exported(names[0])
    assert story(exported) == story(record)
    hinted = {event.player for event in exported.events if isinstance(event, Hint)}
    assert len(hinted) >= len(names) - 1
    assert all(server.hints(name) for name in hinted)
    (tmp_path / "real.jsonl").write_bytes(await server.download(names[0]))
    dusk = next(event.t for event in exported.events if isinstance(event, Out) and event.by == "vote")
    suspects = json.loads(tipoff("rank", "real.jsonl", "--at", dusk - 0.01, "--json")[1])["suspects"]
    assert sum(suspect["p"] for suspect in suspects) == pytest.approx(record.deceivers)
