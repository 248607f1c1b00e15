"""How long each command, button, menu and form takes: `python -m benchmarks.controls`.

A real bot process hosts one game at a time, first in a small server and then in a large. Each figure is from
the click to the whole answer, so it includes any work that follows Discord's "thinking". The first use of
each is timed, since later ones may be cached. It exits with 1 if the bot has any that was not used.
"""

import argparse
import asyncio
import json
import math
import sys
import tempfile
import time
from collections.abc import Awaitable, Iterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from games.aliases import ALIASES
from tipoff.discord.components.clicks import HANDLERS

from .load import UNLIMITED
from .loopback.client import GROUP, SUBCOMMAND, Client, Shown
from .loopback.party import OPENINGS, WORDS
from .loopback.process import Bot, until
from .loopback.server import Discord


class Size(NamedTuple):
    people: int
    lines: int


SIZES = {"small": Size(5, 20), "large": Size(20, 2000)}
MOST_PIRATES = 6  # people at that table, which leaves seats for agents


class Server:
    """Its games are played so that everything is used once."""

    def __init__(self, client: Client, size: Size) -> None:
        backend = client.backend
        *self._users, self._stranger = (backend.make_user(it).id for it in ALIASES[: size.people + 1])
        self._host = self._users[0]
        guild = backend.create_guild("Server", owner_id=self._host).id
        for user in (*self._users[1:], self._stranger):
            backend.add_member(guild, user)
        self.milliseconds: dict[str, float] = {}
        self._client = client
        self._size = size
        self._channel, self._elsewhere = (backend.create_channel(guild, it).id for it in ("games", "chat"))

    async def run(self) -> None:
        await self._command("tipoff settings")
        for part in (self._schedule, self._lobby, self._talk, self._day, self._afterwards, self._pirate):
            await part()
        await self._alone()
        await self._seasons()
        await self._command("tipoff report", problem="none")
        await self._press("erase", on=await self._command("tipoff erase"))

    async def _schedule(self) -> None:
        await self._command("mafia start", name="weekly", at="in 2 days", zone="Paris", weekly=True)
        page = await self._press("table_page", on=await self._press("settings"))
        await self._fill(await self._press("start_time", on=page), "in 3 days")
        for action in ("call_off", "end_weekly"):
            await asyncio.sleep(3)  # for next week's sign-up to open
            listing = await self._command("mafia schedules")
            await self._press(action, listing.controls[action]["options"][0]["value"], on=listing)
        await until(lambda: not self._showing("join"), "the sign-up to close")

    async def _lobby(self) -> None:
        await self._command("mafia start", agents="off")
        await self._command("mafia join", user=self._stranger)
        await self._press("leave", user=self._stranger)
        for user in self._users[1:]:
            await self._press("join", user=user)
        await self._press("hints")
        await self._command("mafia hints", switch="on")
        page = await self._press("table_page", on=await self._press("settings"))
        page = await self._press("readmit", on=await self._press("remove", str(self._stranger), on=page))
        await self._press("switch", "hints", "spectators", "wills", on=await self._press("settings"))
        await self._fill(await self._press("timers", on=await self._press("settings")), "10s", "30m")
        await self._fill(await self._press("custom", on=await self._press("settings")), "chaos")
        await self._fill(await self._press("save_as", on=await self._press("settings")), "Fridays")
        await self._press("balance", on=await self._press("settings"))
        await self._command("mafia watch", user=self._stranger)
        await self._press("leave", user=self._stranger)
        await self._press("watch", user=self._stranger)
        await self._press("begin")
        await until(lambda: self._showing("hint"), "the day")

    async def _talk(self) -> None:
        rng, names = Random(0), ALIASES[: self._size.people]
        for number in range(self._size.lines):
            words = [rng.choice(OPENINGS).format(rng.choice(names)), *rng.sample(WORDS, rng.randrange(6))]
            self._client.type(self._users[number % len(self._users)], self._channel, " ".join(words))
            await asyncio.sleep(0.01)
        await asyncio.sleep(5)  # for the live message to settle at the bottom

    async def _day(self) -> None:
        for action in ("hint", "ready", "alerts"):
            await self._press(action)
        await self._fill(await self._press("will", on=await self._press("role")), "farewell")
        await self._press("cast", "1", on=self._showing("role"))
        sheet = await self._press("role", user=self._stranger, name="of a spectator")
        await self._fill(await self._press("write", on=sheet, user=self._stranger), "hi", user=self._stranger)
        for command in ("roles", "help", "vote", "setups", "notify", "extend", "pause", "resume"):
            await self._command(f"mafia {command}")
        await self._command("mafia claim", role="cop", player=ALIASES[1], result="guilty")
        await self._press("withdraw", "all", on=await self._command("mafia status"))
        page = await self._press("history_seat", "2", on=await self._command("mafia history"))
        if "history" in page.controls:  # a small game fits on one page
            page = await self._press("history", on=page)
        await self._press("history_day", "1", on=page)
        await self._command("mafia vote", name="by name", player=ALIASES[2].lower())
        await self._command("mafia ask", player=ALIASES[1], question="why")
        await self._command("mafia will", text="goodbye")
        await self._command("mafia moderate", action="mute", player=ALIASES[1])
        await self._command("say", line="well then")
        await self._command("mafia leave", user=self._stranger)
        await self._command("mafia stop")

    async def _afterwards(self) -> None:
        await until(lambda: (ending := self._showing("export")) and ending.edits, "the ending's picture")
        await self._press("marked", on=await self._press("lies"))
        for action in ("recap", "export"):
            await self._press(action)
        for file_format in ("jsonl", "csv", "text"):
            await self._command("mafia export", name=file_format, format=file_format)
        for command in ("privacy", "data"):
            await self._command(f"tipoff {command}")
        await self._press("again")
        called, dms = self._users[1], self._client.dms(self._users[1])
        await until(lambda: "calls_off" in dms[-1].controls, "the call to a rematch")
        await self._press("calls_on", on=await self._press("calls_off", on=dms[-1], user=called), user=called)
        await self._command("mafia stop")
        await until(lambda: not self._showing("join"), "the lobby to close")

    async def _pirate(self) -> None:
        """Masked, with agents, and narrated by the host."""
        asker, *others = players = self._users[1 : MOST_PIRATES + 1]
        agents = {"agents": "always honest", "seats": len(players) + 2}  # or the game may go unrated
        await self._command("pirate start", masked=True, talk="20s", vote="10s", **agents)
        await self._press("narrate")
        for user in players:
            await self._press("join", user=user)
        await self._press("begin")
        for action in ("send", "discard"):
            held = self._client.command(self._host, self._elsewhere, "say", line="A storm is coming")
            await self._press(action, on=await self._time("/say held", held))
        await until(lambda: self._showing("topic"), "the talk")
        await self._press(
            "topic", self._showing("topic").controls["topic"]["options"][0]["value"], user=asker
        )
        asked = self._client.dms(others[0])[-1].embedded.partition("your name is **")[2].partition("**")[0]
        await self._fill(await self._press("speak", user=asker), f"{asked}, who are you?", user=asker)
        await until(lambda: (it := self._showing("answer")) and asked in it.controls["answer"]["label"], "it")
        await self._press("answer", user=others[0])
        await self._press("guessed", on=await self._press("guess", user=asker), user=asker)
        await until(
            lambda: not self._showing("role") and self._posts()[0].controls.get("again"), "the reveal"
        )

    async def _seasons(self) -> None:
        await self._command("pirate stats", user=self._users[1])
        await self._press("post_board", on=await self._command("pirate leaderboard"))
        await self._command("tipoff season start")
        await self._press("board", "0", on=await self._command("pirate leaderboard"))
        await self._press("end_season", on=await self._command("tipoff season end"))

    async def _alone(self) -> None:
        await self._command("pirate start")
        await self._press("begin")
        await self._press("skip")
        await self._command("pirate stop")

    def _posts(self) -> list[Shown]:
        """The latest first."""
        return [it for it in reversed(self._client.history[self._channel]) if not it.deleted]

    def _showing(self, action: str) -> Shown | None:
        return next((it for it in self._posts() if action in it.controls), None)

    async def _command(self, command: str, name: str = "", user: int = 0, **options: Any) -> Shown:
        answer = self._client.command(user or self._host, self._channel, command, **options)
        return await self._time(f"/{command} {name}".strip(), answer)

    async def _press(
        self, action: str, *values: str, on: Shown | None = None, user: int = 0, name: str = ""
    ) -> Shown:
        """By default, on the latest message in the channel that has such a control."""
        await until(lambda: on or self._showing(action), f"a control for {action}")
        answer = self._client.click(user or self._host, on or self._showing(action), action, *values)
        return await self._time(f"{action} {name}".strip(), answer)

    async def _fill(self, form: Shown, *texts: str, user: int = 0) -> Shown:
        [action] = form.controls
        return await self._time(action, self._client.fill(user or self._host, form, *texts))

    async def _time(self, name: str, answering: Awaitable[Shown | None]) -> Shown:
        began = time.perf_counter()
        if (answer := await answering) is None:
            raise RuntimeError(f"{name} got no answer")
        self.milliseconds.setdefault(name, round(1000 * (time.perf_counter() - began), 1))
        return answer


def _commands(options: list[Any], path: str = "") -> Iterator[str]:
    for option in options:
        inner = [it for it in option.get("options") or () if it["type"] in (SUBCOMMAND, GROUP)]
        yield from _commands(inner, f"{path}{option['name']} ") if inner else [f"/{path}{option['name']}"]


def _unused(commands: list[Any], timed: dict[str, float]) -> list[str]:
    """A command that both games have counts once."""
    used = [f"{name} ".replace("/pirate", "/mafia") for name in timed]
    every = {*HANDLERS, *(name.replace("/pirate", "/mafia") for name in _commands(commands))}
    return sorted(name for name in every if not any(it.startswith(f"{name} ") for it in used))


async def run(folder: Path) -> tuple[dict[str, dict[str, float]], list[str]]:
    """The milliseconds by size and by name, and what was not used."""
    async with (
        Discord().serving() as discord,
        Bot(discord, folder, TIPOFF_REQUESTS_PER_SECOND=UNLIMITED) as bot,
    ):
        client = Client(discord)
        servers = {name: Server(client, size) for name, size in SIZES.items()}
        await bot.connect()
        try:
            for server in servers.values():
                await server.run()
        except Exception as error:
            error.add_note(bot.output[-3000:])
            raise
    unused = _unused(list(discord.backend.commands[None].values()), servers["large"].milliseconds)
    return {name: server.milliseconds for name, server in servers.items()}, unused


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        result, unused = asyncio.run(run(Path(folder)))
    small, large = result.values()
    if args.json:
        print(json.dumps(result))
    else:
        print(f"{'milliseconds':32}{'small':>8}{'large':>8}")
        for name in sorted(large, key=large.__getitem__, reverse=True):
            print(f"{name:32}{small.get(name, math.nan):8.0f}{large[name]:8.0f}")
    if unused:
        print(f"Not timed: {', '.join(unused)}", file=sys.stderr)
    return bool(unused)


if __name__ == "__main__":
    raise SystemExit(main())
