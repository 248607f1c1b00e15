"""`tipoff doctor`: checks the set-up, and says what to do about each fault."""

import argparse
import asyncio
import json
from collections.abc import Awaitable
from contextlib import aclosing
from dataclasses import asdict, dataclass, field
from importlib.util import find_spec
from typing import Any

import discord

from detectors import catalog
from detectors.interface import DetectorError
from detectors.language.packages import OPTIONAL

from ..config import Config, load_config
from ..discord import permissions, portal
from ..discord.client import explained
from ..errors import UserError
from ..store.database import Database
from ..workers.cluster import Cluster
from ..workers.voice import Voice
from .options import add_json

PAGE = 200  # the most servers that Discord lists at once
FAULTS_SHOWN = 5
WITHOUT_HISTORY = (
    "Games work without Read Message History, but lines typed while the bot is down cannot be read back."
)


@dataclass
class Report:
    checks: list[dict[str, object]] = field(default_factory=list)
    invite: str | None = None

    async def check(self, name: str, work: Awaitable[str]) -> bool:
        try:
            ok, detail = True, await work
        except (UserError, DetectorError) as error:
            ok, detail = False, str(error)
        self.checks.append({"name": name, "ok": ok, "detail": detail})
        return ok


def arguments(parser: argparse.ArgumentParser) -> None:
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    report = asyncio.run(_examine(load_config()))
    ok = all(check["ok"] for check in report.checks)
    if args.json:
        print(json.dumps({"ok": ok, **asdict(report)}))
        return int(not ok)
    for check in report.checks:
        print(f"{'ok ' if check['ok'] else 'FIX'} {check['name']:<12}{check['detail']}")
    if report.invite:
        print(f"\nInvite the bot to a server: {report.invite}")
    return int(not ok)


async def _examine(config: Config) -> Report:
    report = Report()
    await report.check("database", _database(config))
    await report.check("detector", _detector(config))
    if config.voice_url:
        await report.check("voice", _voice(Voice(config.voice_url, config.voice_model, config.voice_key)))
    if config.cluster:
        await report.check("cluster", _cluster(config.cluster))
    async with discord.Client(intents=discord.Intents.none()) as client:
        if await report.check("token", _token(client, config)) and client.application:
            report.invite = permissions.invite_link(client.application.id)
            await report.check("intent", _intent(client.application, config))
            await report.check("permissions", _permissions(client))
    return report


async def _database(config: Config) -> str:
    async with aclosing(await Database.open(config.database)) as database:
        [(verdict,), *_] = await database.query("PRAGMA quick_check")
        if verdict != "ok":
            raise UserError(f"{config.database} is damaged ({verdict}); restore a backup")
        [(games,)] = await database.query("SELECT count(*) FROM games")
    return f"{config.database}, with {games:,} games"


async def _detector(config: Config) -> str:
    name, weights = config.detector, config.weights
    if catalog.load(name, weights).reads_lines:
        catalog.reader(name, weights)
    if lacking := [package for package in OPTIONAL if not find_spec(package)]:
        return f"{name} loads. Detectors that need {' or '.join(lacking)} cannot run here"
    return f"{name} loads"


async def _voice(voice: Voice) -> str:
    try:
        return await voice.examine()
    finally:
        await voice.close()


async def _token(client: discord.Client, config: Config) -> str:
    if config.token is None:
        raise UserError(portal.NO_TOKEN)
    with explained():
        await client.login(config.token)
    return f"signs in as {client.user}"


async def _intent(application: discord.AppInfo, config: Config) -> str:
    if not config.message_content:
        return "Message Content is not asked for, so every table is masked"
    if not (application.flags.gateway_message_content or application.flags.gateway_message_content_limited):
        raise UserError(portal.NO_INTENT)
    return "Message Content is on"


async def _permissions(client: discord.Client) -> str:
    """Across a whole server. A channel can take more away, which `start` reports there."""
    servers: list[Any] = []
    with explained():
        # The raw rows, since discord.py's Guild drops the bot's own permissions.
        while page := await client.http.get_guilds(PAGE, after=servers[-1]["id"] if servers else None):
            servers += page
    faults, loss = [], ""
    for server in servers:
        held = discord.Permissions(int(server.get("permissions", 0)))
        if not held.administrator and (names := permissions.missing(held)):
            faults.append(f"{server['name']!r} lacks {', '.join(names)}")
            if not held.read_message_history:
                loss = f" {WITHOUT_HISTORY}"
    if faults:
        more = f"; and {len(faults) - FAULTS_SHOWN:,} more servers" if len(faults) > FAULTS_SHOWN else ""
        advice = "Open the invite link again, or Server Settings, Roles, the bot's role"
        raise UserError(f"{'; '.join(faults[:FAULTS_SHOWN])}{more}.{loss} {advice}")
    if not servers:
        return "the bot is in no server yet: open the invite link"
    return f"enough in every server ({len(servers):,})"


async def _cluster(address: str) -> str:
    with Cluster(address) as cluster:
        return f"{address}, with workers: {await asyncio.to_thread(cluster.connect)}"
