"""The real bot against simcord, with only the permissions of its invite link."""

import asyncio
import csv
import io
from contextlib import asynccontextmanager
from random import Random

import discord
from msgspec.structs import replace
from simcord.builders import to_discord_message

from games import jsonl
from tipoff.config import load_config
from tipoff.discord.client import TipoffBot
from tipoff.discord.permissions import NEEDED

NAMES = "Ana Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lou Max Ned Oz Pia Quin Ray Sue Tom".split()  # noqa: SIM905


class Dice(Random):
    """Deals the deceivers' roles to `deceivers`, and settles ties for `loser`, when they are set."""

    deceivers = ()
    loser = None

    def sample(self, population, k):
        if len(self.deceivers) == k and set(self.deceivers) <= set(population):
            return list(self.deceivers)
        return super().sample(population, k)

    def choice(self, seq):
        return self.loser if self.loser in seq else super().choice(seq)


class VirtualClock:
    """simcord's time, which passes only when a test says so."""

    env = None
    alarms_are_late = False

    def now(self):
        return self.env.now().timestamp()

    def call_at(self, moment, callback):
        delay = max(0, moment - self.now()) + 0.002  # its time is rounded
        handle = asyncio.get_running_loop().call_later(delay, lambda: self.alarms_are_late or callback())
        for record in self.env._work.callbacks:  # simcord would also wait out a short timer in real time
            if record.handle is handle and record.real_handle:
                record.real_handle.cancel()
        return handle.cancel

    def close(self):
        """The next bot uses it too."""


def new_bot(dice, clock, **config):
    # The request budget counts real seconds, in which a test sends minutes of virtual ones.
    bot = TipoffBot(replace(load_config(), requests_per_second=99999, **config), dice, clock)
    bot.shard_count = 1
    return bot


def text(message):
    """All the words of a message, or of the answer to an interaction."""
    if hasattr(message, "acknowledged"):
        message = answer(message)
    parts = [
        message.content,
        *(part for e in message.embeds for part in (e.title, e.description, e.footer.text)),
    ]
    return "\n".join(part for part in parts if part)


def answer(result):
    assert result.acknowledged
    message = result.followups[-1] if result.followups else result.response
    assert message.ephemeral
    return message


def components(message):
    rows = getattr(message, "message", message).components
    return [child for row in rows for child in row.children]


def labels(message):
    return [child.label for child in components(message) if isinstance(child, discord.Button)]


def options(message, index=0):
    selects = [child for child in components(message) if isinstance(child, discord.SelectMenu)]
    return selects[index].custom_id, {option.label: option.value for option in selects[index].options}


class Server:
    def __init__(self, env, dice, name="Game night"):
        self.env, self.dice = env, dice
        self.guild = env.create_guild(name)
        for role in env.backend.get_guild(self.guild.id).roles.values():
            if role.managed:
                env.backend.edit_role(self.guild.id, role.id, {"permissions": NEEDED.value})
        everyone = discord.Permissions(
            view_channel=True,
            send_messages=True,
            send_messages_in_threads=True,
            use_application_commands=True,
        )
        env.backend.edit_role(self.guild.id, self.guild.id, {"permissions": everyone.value})
        self.channel = self.guild.create_text_channel("mafia")
        self.people = {}
        self.kind = "mafia"
        self.table = None

    def __getitem__(self, name):
        if name not in self.people:
            self.people[name] = self.guild.add_member(self.env.create_user(name.lower(), global_name=name))
        return self.people[name]

    def staff(self, name, **permissions):
        role = self.guild.create_role(name, permissions=discord.Permissions(**permissions))
        self.people[name] = self.guild.add_member(self.env.create_user(name), roles=[role])
        return self.people[name]

    @property
    def host(self):
        return self.env.bot.tipoff.host

    @property
    def game(self):
        return self.table.game

    def events(self, kind):
        return [event for event in self.game.log if isinstance(event, kind)]

    def another(self, *visitors, name="Other"):
        """A second server, which some of this one's people are in too."""
        other = Server(self.env, self.dice, name)
        other.people = {who: other.guild.add_member(self[who].user) for who in visitors}
        return other

    def leave_server(self, name):
        self.guild.remove_member(self[name])

    def name_of(self, player):
        """The person behind a name at the table."""
        user = next(member.user for member in self.table.record.members if member.player == player)
        return next(name for name, person in self.people.items() if person.id == user)

    def player(self, name):
        return self.table.member(self[name].id).player

    def posts(self):
        return [
            message
            for message in self.channel.history()
            if message.author.bot and not message.flags.ephemeral
        ]

    def public(self):
        return "\n".join(map(text, self.posts()))

    def live(self):
        return [message for message in self.posts() if message.embeds][-1]

    def dms(self, name):
        return [message for message in self[name].user.dm_channel.history() if message.author.bot]

    def private(self, name):
        return "\n".join(map(text, self.dms(name)))

    def whispers(self, name):
        """What only they can see in the channel."""
        posted = self.env.backend.messages[self.channel.id].values()
        return [
            to_discord_message(self.env, it)
            for it in posted
            if it.is_ephemeral and it.visible_to(self[name].id)
        ]

    def hints(self, name):
        """Those that have reached them, by DM or whispered."""
        seen = [*self.dms(name), *self.whispers(name)]
        found = (it for it in seen if it.embeds and (it.embeds[0].title or "").startswith("🔎"))
        return sorted(found, key=lambda message: message.id)

    def close_dms(self, name):
        path = f"/channels/{self[name].user.dm_channel.id}/messages*"
        self.env.inject_error("*", path, status=403, code=50007, times=None)

    async def command(self, name, command, **arguments):
        full = command if command == "say" or " " in command else f"{self.kind} {command}"
        return answer(await self[name].slash(self.channel, full, **arguments))

    async def press(self, name, label, message=None):
        if self._is_dm(name, message):
            result = await self[name].user.click(message, label=label)
            assert result.acknowledged
            return result.response
        result = await self[name].click(message or self.live(), label=label)
        return result if result.modal else answer(result)

    def _is_dm(self, name, message):
        return message and getattr(message, "message", message).channel.id == self[name].user.dm_channel.id

    async def confirm(self, name, held, audience="Everyone"):
        """Press the button under a held line that sends it to `audience` in this game."""
        return await self.press(name, f"{audience} · {self.kind.title()} game {self.table.id}", held)

    async def write(self, name, line):
        """DM a line, and send it to everyone if it is held."""
        await self[name].send_dm(line)
        if "Discard" in labels(held := self.dms(name)[-1]):
            await self.confirm(name, held)

    async def pick(self, name, message, *chosen, index=0):
        custom_id, values = options(message, index)
        actor = self[name].user if self._is_dm(name, message) else self[name]
        return answer(await actor.select(message, [values[label] for label in chosen], custom_id=custom_id))

    async def fill(self, name, form, line=None, **fields):
        return answer(await self[name].submit_modal(form, fields or {"line": line}))

    async def customise(self, *choices):
        """Pick each of `choices` in the lobby's settings panel. A tuple is several from one menu."""
        host = self.table.host.name
        panel = await self.press(host, "Settings")
        for choice in choices:
            chosen = choice if isinstance(choice, tuple) else (choice,)
            index = next(index for index in range(4) if chosen[0] in options(panel, index)[1])
            panel = await self.pick(host, panel, *chosen, index=index)
        return panel

    def targets(self, player):
        """Those of their first action: the vote, or at night their ability."""
        return next((action.targets for action in self.game.actions(player)), ())

    def holder(self, role):
        return next(player for player, held in self.game.roles.items() if held == role)

    async def lobby(self, names, kind="mafia", **settings):
        self.kind = kind
        names = NAMES[:names] if isinstance(names, int) else names
        for name in names:
            self[name]
        await self.command(names[0], "start", **settings)
        self.table = self.host.table_in(self.channel.id)
        for name in names[1:]:
            await self.press(name, "Join")

    async def play(self, names, kind="mafia", deceivers=(), hints=(), rules=(), **settings):
        await self.lobby(names, kind, **settings)
        for name in hints:
            await self.command(name, "hints", switch="on")
        if rules:
            await self.customise(*rules)
        self.dice.deceivers = deceivers
        await self.press(self.table.host.name, "Begin")

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def next_phase(self):
        await self.wait(self.game.deadline - self.table.elapsed() + 0.01)

    async def vote(self, name, target):
        return await self.command(name, "vote", player=target)

    async def pick_vote(self, name, target, message=None):
        """From the menu of the live message. Gives the private answer, if there is one."""
        custom_id, values = options(message := message or self.live())
        result = await self[name].select(message, [values[target]], custom_id=custom_id)
        assert result.acknowledged
        return answer(result) if result.followups else None

    async def vote_out(self, target):
        for voter in list(self.game.alive):
            if target in self.targets(voter):
                await self.vote(self.name_of(voter), target)
        await self.next_phase()

    async def at_night(self, name, target):
        return await self.pick(name, await self.press(name, "My role"), target)

    async def restart(self, down_for=0, **config):
        async with self.down(**config):
            await self.wait(down_for)

    @asynccontextmanager
    async def down(self, **config):
        await self.env.bot.remove_cog("Tipoff")
        yield
        await self.env.restart_bot(new_bot(self.dice, self.host.clock, **config))
        if self.table and self.table.record.closed and not self.table.game:
            self.table = None  # a lobby that has closed is deleted
        if self.table:
            self.table = await self.host.table(self.table.id)

    async def reconnect(self):
        """A new gateway session, announced from inside the bot so that simcord waits for the outcome."""

        async def announce(_):
            self.env.bot.remove_listener(announce, "on_guild_role_create")
            self.env.bot.dispatch("shard_connect", 0)

        self.env.bot.add_listener(announce, "on_guild_role_create")
        self.guild.create_role("anything")
        await self.wait(0)

    async def download(self, name, **arguments):
        [attachment] = (await self.command(name, "export", **arguments)).attachments
        return await attachment.read()

    async def rows(self, name="Ana"):
        data = await self.download(name, format="csv")
        return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))

    async def exported(self, name="Ana"):
        return jsonl.loads((await self.download(name)).decode())
