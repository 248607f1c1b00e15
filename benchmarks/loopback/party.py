"""People who play in one channel. They know only what they are shown, and keep a receipt for each answer."""

import asyncio
import re
import time
from collections.abc import Coroutine
from dataclasses import dataclass, field
from itertools import count, takewhile
from random import Random
from typing import Any

from tipoff.discord.screens.markdown import MARKDOWN
from tipoff.presentation.words import Words

from .client import Client, Shown

NAMES = "Ana Bo Cyrus Dinah Edgar Flora Gus Hal Ivy Jonas Kit Lou".split()  # noqa: SIM905
OPENINGS = (
    *("i think {} is mafia", "why is {} so quiet", "{} what is your role?", "lets vote {}", "i trust {}"),
    *("{} is acting really strange", "i agree with {}", "it is not me, look at {}", "no idea yet", "hmm"),
)
WORDS = "maybe honestly because yesterday again though earlier voted nobody first last said too right".split()  # noqa: SIM905
_ALIAS = re.compile(r"your name is \*\*(.+?)\*\*")
_serial = count(1)


@dataclass(frozen=True)
class Plan:
    kind: str = "mafia"
    people: int = 10
    masked: bool = False
    options: dict[str, Any] = field(default_factory=dict)  # of `start`
    line_seconds: float = 5  # between the table's lines, on average
    vote_seconds: float = 150  # within which each person votes
    hints: int = len(NAMES)  # how many switch them on
    idle: bool = False  # nobody speaks or votes
    double_clicks: bool = False


@dataclass
class Receipts:
    """What the bot has said that it did in one game."""

    game: int
    since: int  # the game's messages have later ids than this
    joined: set[int] = field(default_factory=set)
    hinted: set[int] = field(default_factory=set)
    votes: list[tuple[int, int, int]] = field(default_factory=list)  # user, phase number, the target's seat
    lines: list[tuple[int, str]] = field(default_factory=list)  # user, and the mark that ends the line
    # Typed in the channel, with the phase on show. It was in time if a later vote in that phase counted.
    unanswered: list[tuple[int, str, int]] = field(default_factory=list)
    in_time: set[tuple[int, str]] = field(default_factory=set)
    typed: list[tuple[int, str, float]] = field(default_factory=list)  # and when; these get no answer


def says(shown: Shown | None, key: str) -> bool:
    """Whether a message begins as that entry of the wording does."""
    start = Words("en", MARKDOWN)(key, target="\0", channel="\0").partition("\0")[0]
    return shown is not None and shown.text.startswith(start)


def _shows_talk(live: Shown) -> bool:
    return "hint" in live.controls and live.title != Words.plain()("phase.vote")


def _tallies(live: Shown | None, voter: str | None, target: str) -> bool:
    """Whether the live message shows that vote."""
    rows = (row.partition(" · ") for row in (live.text if live else "").splitlines())
    return any(f"**{target}" in counted and voter in voters.split(", ") for counted, _, voters in rows)


class Party:
    def __init__(self, client: Client, plan: Plan, seed: int, server: int | None = None) -> None:
        backend = client.backend
        guild = server or backend.create_guild(f"Server {seed}").id
        self.plan = plan
        self.channel: int = backend.create_channel(guild, "games").id
        self.users: list[int] = [backend.make_user(name).id for name in NAMES[: plan.people]]
        for user in self.users:
            backend.add_member(guild, user)
        self.receipts: list[Receipts] = []
        self.turned_away = False
        self._client = client
        self._rng = Random(seed)
        self._posts = client.history[self.channel]
        self._since = 0
        self._out: set[int] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    async def play(self) -> None:
        """One game, from its lobby to its ending."""
        self._since, self._out = self._client.backend.snowflake(), set()
        try:
            if await self._gather():
                await self._play()
        finally:
            for task in self._tasks:
                task.cancel()

    def live(self) -> Shown | None:
        return self._latest("role")

    async def _gather(self) -> bool:
        client, plan, host = self._client, self.plan, self.users[0]
        answer = None
        while not (says(answer, "reply.opened") or says(answer, "refused.channel_taken")):
            await self._connected()
            options = {"masked": plan.masked, **plan.options}
            answer = await client.command(host, self.channel, f"{plan.kind} start", **options)
            if says(answer, "refused.host_full"):
                self.turned_away = True
                return False
        while not (lobby := self._latest("join")):
            await self._connected()
        receipts = Receipts(lobby.control("join").game, self._since, {host})
        self.receipts.append(receipts)
        if plan.double_clicks:
            await asyncio.gather(*(self._join(user, receipts) for user in self.users * 2))
        else:
            for user in self.users:
                await self._join(user, receipts)
        while not (self.live() or self._latest("export")):
            await self._click(host, self._latest("join"), "begin")
            await self._pause(2)
        return True

    async def _join(self, user: int, receipts: Receipts) -> None:
        wants_hints = user in self.users[: self.plan.hints]
        while user not in (receipts.hinted if wants_hints else receipts.joined):
            await self._connected()
            if user in receipts.joined:
                answer = await self._client.command(
                    user, self.channel, f"{self.plan.kind} hints", switch="on"
                )
                receipts.hinted |= {user} if says(answer, "reply.hints_on") else set()
            else:
                answer = await self._click(user, self._latest("join"), "join")
                if says(answer, "reply.joined") or says(answer, "refused.already_joined"):
                    receipts.joined.add(user)

    async def _play(self) -> None:
        phase, rng = 0, self._rng
        while not self._latest("export"):
            await self._pause(min(rng.expovariate(1 / self.plan.line_seconds), 3 * self.plan.line_seconds))
            if self.plan.idle or not (live := self.live()):
                continue
            self._out |= {u for u in self.users if any(says(dm, "dm.out") for dm in self._dms(u)[-3:])}
            living = [user for user in self.users if user not in self._out]
            if live.control("role").phase_number != phase:
                phase = live.control("role").phase_number
                for user in living:
                    self._start(self._vote(user, phase))
            if living and _shows_talk(live):
                self._start(self._speak(rng.choice(living)))

    async def _speak(self, user: int) -> None:
        """No two lines are alike, so no cache helps the bot, and a doubled line shows."""
        rng, receipts, mark = self._rng, self.receipts[-1], f"x{next(_serial)}x"
        opening = rng.choice(OPENINGS).format(rng.choice(NAMES[: self.plan.people]))
        line = " ".join([opening, *rng.sample(WORDS, rng.randrange(5)), mark])
        if not self.plan.masked:
            if not ((live := self.live()) and _shows_talk(live)):  # the phase has changed since they chose to
                return
            self._client.type(user, self.channel, line)
            receipts.unanswered.append((user, mark, live.control("role").phase_number))
            receipts.typed.append((user, mark, time.time()))
            return
        answer = await self._client.command(user, self.channel, "say", line=line)
        if answer and "send" in answer.controls:
            answer = await self._click(user, answer, "send")
        if says(answer, "reply.said"):
            receipts.lines.append((user, mark))

    async def _vote(self, user: int, phase: int) -> None:
        """After a failure, people try again for as long as the phase lasts."""
        rng, receipts = self._rng, self.receipts[-1]
        night = "hint" not in getattr(self.live(), "controls", ())
        await self._pause(rng.uniform(0, self.plan.vote_seconds / (3 if night else 1)))
        while (live := self.live()) and live.control("role").phase_number == phase:
            await self._connected()
            earlier = [(who, mark) for who, mark, shown in receipts.unanswered if shown == phase]
            if "hint" in live.controls and rng.random() < 0.3:
                await self._click(user, live, "hint")
            if "topic" in live.controls:  # Pirate's talk, which has no vote
                return
            prompts = (dm for dm in self._dms(user) if "cast" in dm.controls)
            menus = [live] if "cast" in live.controls else prompts
            if menu := next((it for it in menus if it.control("cast").phase_number == phase), None):
                own = self._name_of(user)
                options = ((it["value"], it["label"]) for it in menu.controls["cast"]["options"])
                seat, name = rng.choice(
                    [(seat, name) for seat, name in options if seat.isdigit() and name != own]
                )
                secret = menu is live and live.title == Words.plain()("phase.vote")
                answer = await self._click(user, menu, "cast", seat, secret=secret)
                if says(answer, "reply.voted") or _tallies(answer, own, name):
                    receipts.votes.append((user, phase, int(seat)))
                    receipts.in_time.update(earlier)
                    return
                if user in self._out or (secret and answer and not answer.controls):
                    return
            await self._pause(5)

    async def _click(
        self, user: int, shown: Shown | None, action: str, *values: str, secret: bool = False
    ) -> Shown | None:
        if shown is None:
            return None
        if self.plan.double_clicks:
            self._start(self._click_again(user, shown, action, *values))
        return await self._client.click(user, shown, action, *values, secret=secret)

    async def _click_again(self, user: int, shown: Shown, action: str, *values: str) -> None:
        await self._client.click(user, shown, action, *values)

    def _name_of(self, user: int) -> str | None:
        """At a masked table their card tells them."""
        if not self.plan.masked:
            return NAMES[self.users.index(user)]
        return next((found[1] for dm in self._dms(user) if (found := _ALIAS.search(dm.embedded))), None)

    def _latest(self, action: str) -> Shown | None:
        posts = takewhile(lambda post: post.id > self._since, reversed(self._posts))
        return next((post for post in posts if action in post.controls and not post.deleted), None)

    def _dms(self, user: int) -> list[Shown]:
        return [dm for dm in self._client.dms(user) if dm.id > self._since]

    def _start(self, action: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(action)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _pause(self, seconds: float) -> None:
        await asyncio.sleep(seconds / self._client.discord.speed)

    async def _connected(self) -> None:
        """People can see that a bot is offline."""
        await asyncio.sleep(0.02)
        while not self._client.discord.gateway.connected:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
