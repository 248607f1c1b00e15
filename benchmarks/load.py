"""A real bot process under load: `python -m benchmarks.load --games N`.

Each table has ten people with hints on, the usual phases, and a fresh line about every five seconds. Tables
open one after another, and one that finishes starts again. The figures are taken once all have opened, for
long enough to take in later days and endings. `--seconds` gives a shorter look.
"""

import argparse
import asyncio
import gc
import json
import os
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from games.engine import events as ev
from tipoff.cli.options import whole_number
from tipoff.host.hint_service import FIRST_HINT_SHARE
from tipoff.presentation.words import Words
from tipoff.store.records import StoredGame

from .loopback.audit import lost, marks, stored_games
from .loopback.client import Client
from .loopback.party import Party, Plan
from .loopback.process import Bot
from .loopback.server import Discord

TARGETS = {"ack_p99_ms": 100, "hint_p95_ms": 500, "timer_late_p99_ms": 250, "rss_mb": 1500, "lost": 0}
ROUND_SECONDS = 210  # a night and a day
OPENING_SECONDS = 0.15  # for each table
LIMITED_OPENING_SECONDS = 1.25  # strangers take 25 requests to seat; tables that last 14 minutes come at 1.7
WHOLE_RUN_SECONDS = 4 * ROUND_SECONDS  # by when most of the first games have ended
GRACE_SECONDS = 3  # what is due this near the end of a run may be on its way
UNLIMITED = "99999"
WITH_AGENTS = Plan(people=5, line_seconds=10, options={"setup": "chaos", "seats": 10})


async def run(args: argparse.Namespace, folder: Path) -> dict[str, Any]:
    settings = {} if args.limited else {"TIPOFF_REQUESTS_PER_SECOND": UNLIMITED}
    settings |= {"TIPOFF_DETECTOR": args.detector} if args.detector else {}
    ramp = args.games * (LIMITED_OPENING_SECONDS if args.limited else OPENING_SECONDS)
    seconds = args.seconds or max(ROUND_SECONDS, WHOLE_RUN_SECONDS - ramp)
    async with Discord(limited=args.limited).serving() as discord, Bot(discord, folder, **settings) as bot:
        client = Client(discord)
        plan = WITH_AGENTS if args.agents else Plan(options={"agents": "off"})
        plan = replace(plan, masked=args.masked)
        parties = [Party(client, plan, number) for number in range(args.games)]

        async def keep_playing(number: int, party: Party) -> None:
            await asyncio.sleep(ramp * number / len(parties))
            while not party.turned_away:
                await party.play()

        await bot.connect()
        print(
            f"Bot {bot.process.pid}: opening for {ramp:.0f} s, measuring for {seconds:.0f} s", file=sys.stderr
        )
        playing = asyncio.gather(*(keep_playing(*it) for it in enumerate(parties)))
        await asyncio.sleep(ramp)
        since, cpu, own_cpu = time.time(), _cpu_seconds(bot), time.process_time()
        discord.kinds.clear()
        megabytes = 0.0
        while time.time() < since + seconds:
            megabytes = max(megabytes, bot.megabytes())
            await asyncio.sleep(1)
        until, cpu, own_cpu = time.time(), _cpu_seconds(bot) - cpu, time.process_time() - own_cpu
        playing.cancel()
        await asyncio.gather(playing, return_exceptions=True)
        await bot.kill()
    games = await stored_games(bot.database, parties)
    delays = Delays(client, games, since, until)
    waits = [(what, wait) for what, sent, wait in client.waits if sent >= since]
    admitted = sum(not party.turned_away for party in parties)
    rounds = admitted * seconds / ROUND_SECONDS
    return {
        "games": admitted,
        "ack_p99_ms": _ms([wait for _, wait in waits], 99),
        "hint_p95_ms": _ms(list(delays.hints()), 95),
        "timer_late_p99_ms": _ms(list(delays.timers()), 99),
        "rss_mb": round(megabytes),
        "lost": sum(_lost(party, games, until) for party in parties),
        "finished": sum(game.record.closed for game in games.values()),
        "turned_away": sum(party.turned_away for party in parties),
        "ack_p99_while_opening_ms": _ms([wait for _, sent, wait in client.waits if sent < since], 99),
        "hint_button_p95_ms": _ms([wait for what, wait in waits if what == "hint"], 95),
        "tally_p95_ms": _ms(list(delays.tallies()), 95),
        "role_card_p99_ms": _ms(list(delays.cards()), 99),
        "relay_p95_ms": _ms(list(delays.relays()), 95),
        "interactions": len(waits),
        "requests_a_second": round(discord.kinds.total() / seconds, 1),
        "requests_a_game_and_round": {
            kind: round(count / rounds, 2) for kind, count in discord.kinds.most_common()
        },
        "refusals": dict(discord.failures),
        "errors_logged": bot.output.count("Traceback"),
        "bot_cores": round(cpu / seconds, 2),
        "harness_cores": round(own_cpu / seconds, 2),
        "load_average": round(os.getloadavg()[0], 2),
    }


class Delays:
    """Seconds from when the log says that something was due to when Discord had it."""

    def __init__(self, client: Client, games: dict[int, StoredGame], since: float, until: float) -> None:
        self._client = client
        self._games = [(game, game.record.epoch) for game in games.values() if game.record.epoch]
        self._since = since
        self._until = until

    def timers(self) -> Iterator[float]:
        """To the announcement of what the deadline brought."""
        for game, epoch in self._games:
            posts = self._client.history[game.record.channel]
            news = [post.at for post in posts if post.title or not post.text.startswith("**")]
            deadline = None
            for event in game.log:
                if deadline and isinstance(event, ev.Phase | ev.End):
                    yield from self._late(epoch + deadline, [at for at in news if at >= epoch + event.t])
                if isinstance(event, ev.Phase | ev.Deadline | ev.End):
                    deadline = getattr(event, "ends", None)
            if deadline:
                yield from self._late(epoch + deadline, [])

    def hints(self) -> Iterator[float]:
        """To the day's hint of each living player, whispered or by DM."""
        title = Words.plain()("hint.title", phase="")
        for game, epoch in self._games:
            out, day = set(), game.replay().seconds("day")
            for event in game.log:
                if isinstance(event, ev.Out):
                    out.add(event.player)
                elif isinstance(event, ev.Phase) and event.phase == "day":
                    for user in (m.user for m in game.record.members if m.user and m.player not in out):
                        shown = [
                            *self._client.whispers[user],
                            *((dm.at, dm.title) for dm in self._client.dms(user)),
                        ]
                        arrivals = [
                            at for at, heading in shown if heading.startswith(title) and at > epoch + event.t
                        ]
                        yield from self._late(epoch + event.t + FIRST_HINT_SHARE * day, arrivals)

    def tallies(self) -> Iterator[float]:
        """From a person's public vote to the next change of the live message, or to the ending."""
        for game, epoch in self._games:
            posts = (post for post in self._client.history[game.record.channel] if post.title)
            changes = [at for post in posts for at in (post.at, *post.edits)]
            votes = (e for e in game.log if isinstance(e, ev.Vote) and e.audience is None)
            for t in (vote.t for vote in votes if vote.player not in game.record.agents):
                yield from self._late(epoch + t, [at for at in changes if at >= epoch + t])

    def cards(self) -> Iterator[float]:
        """Whenever the deal was, since most are while the tables open."""
        for game, epoch in self._games:
            for user in (member.user for member in game.record.members if member.user):
                cards = (dm.at for dm in self._client.dms(user) if dm.title == Words.plain()("card.heading"))
                yield next((at for at in cards if at > epoch), self._until) - epoch

    def relays(self) -> Iterator[float]:
        for game, epoch in self._games:
            posts = self._client.history[game.record.channel]
            for line in game.replay().lines if game.record.settings.masked else ():
                mark = line.text.split()[-1]
                yield from self._late(epoch + line.t, [post.at for post in posts if mark in post.text])

    def _late(self, due: float, arrivals: Sequence[float]) -> Iterator[float]:
        """What never arrived is late by all the time that was left."""
        if self._since <= due < self._until - GRACE_SECONDS:
            yield max(0, min(arrivals, default=self._until) - due)


def _lost(party: Party, games: dict[int, StoredGame], until: float) -> int:
    """Acknowledged actions, and lines typed by the living well within a day, that the database lacks."""
    count = 0
    for receipts in party.receipts:
        game = games[receipts.game]
        count += len(list(lost(receipts, game)))
        heard, players = marks(game), {member.user: member.player for member in game.record.members}
        for user, mark, at in receipts.typed:
            if mark not in heard and at < until - GRACE_SECONDS:
                before = [event for event in game.log if event.t <= at - (game.record.epoch or 0)]
                then = StoredGame(game.id, game.record, before).replay()
                in_time = at + GRACE_SECONDS < (game.record.epoch or 0) + (then.deadline or 0)
                count += in_time and then.phase == "day" and then.may_speak(players[user])
    return count


def _cpu_seconds(bot: Bot) -> float:
    return float(sum(sum(process.cpu_times()[:2]) for process in bot.family()))


def _ms(seconds: Sequence[float], percentile: int) -> float | None:
    return round(1000 * float(np.percentile(seconds, percentile)), 1) if seconds else None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=whole_number(1, 5000), default=500)
    parser.add_argument("--masked", action="store_true", help="masked tables, whose every line is relayed")
    parser.add_argument("--agents", action="store_true", help="five people and five agents, with any roles")
    parser.add_argument("--limited", action="store_true", help="switch on Discord's 50 requests a second")
    parser.add_argument("--detector", help="in place of the default")
    parser.add_argument("--seconds", type=whole_number(1, 3600), help="how long to measure")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    gc.disable()  # the harness keeps nearly all that it makes, and its pauses would count against the bot
    with tempfile.TemporaryDirectory() as folder:
        result = asyncio.run(run(args, Path(folder)))
    if args.json:
        print(json.dumps(result))
        return 0
    for key, value in result.items():
        print(f"{key:26}{value}" + (f"  (at most {TARGETS[key]})" if key in TARGETS else ""))
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
