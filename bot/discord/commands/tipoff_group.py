"""`/tipoff`: a server's settings, and a person's own data. The latter also work by DM."""

import logging
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from msgspec.structs import replace

from detectors import catalog
from games.catalog import GAMES
from games.engine.commands import Refused
from games.engine.phrases import phrase
from games.engine.text import clean_line
from games.mafia import Mafia, setups

from ...config import Config
from ...host.retention_job import RetentionJob
from ...presentation import role_names
from ...presentation.catalogue import languages, plain_texts, themes
from ...presentation.times import durations
from ...presentation.words import BLANK, Markup, Words
from ...store.privacy import personal_data
from ...store.privacy.retention import REMOVED_SERVER_DAYS
from ...store.servers import ServerSettings
from .. import house_rules, permissions
from ..actions.exporting import attachment
from ..components.controls import ERASE, Length, lone_button
from ..components.season_clicks import managed_server
from ..languages import wording_at
from ..request import Answer, CommandContext, Request
from ..screens.screen import BRAND_COLOUR, Screen
from .season_commands import SeasonCommands

MAX_ALLOWED_CHANNELS = 50
UNSET = "none"  # the choice of no theme, or of the language that Discord gives
log = logging.getLogger(__name__)


class TipoffCommands(app_commands.Group):
    def __init__(self, context: CommandContext, config: Config) -> None:
        super().__init__(name="tipoff", description="Server settings and your data")
        self._context = context
        self._config = config
        self.add_command(SeasonCommands(context))

    @app_commands.command()
    @app_commands.choices(
        detector=[Choice(name=name, value=name) for name in catalog.names()],
        language=[
            Choice(name="As the server is set in Discord", value=UNSET),
            *(
                Choice(name=plain_texts(it, "language").get("language_name", it), value=it)
                for it in languages()
            ),
        ],
        theme=[Choice(name=str(Words.plain()(f"theme.{it}")), value=it) for it in (UNSET, *themes())],
    )
    async def settings(
        self,
        interaction: discord.Interaction,
        channel: discord.TextChannel | discord.ForumChannel | discord.VoiceChannel | None = None,
        everywhere: bool = False,
        setup: Range[str, 1, setups.MAX_CUSTOM_CHARACTERS] | None = None,
        day: Length | None = None,
        night: Length | None = None,
        talk: Length | None = None,
        vote: Length | None = None,
        hints: bool | None = None,
        agents: bool | None = None,
        language: str | None = None,
        theme: str | None = None,
        quiet: bool | None = None,
        detector: str | None = None,
        retention: Range[int, 1, 36500] | None = None,
    ) -> None:
        """Show or change this server's settings (Manage Server)

        Args:
            channel: Add this channel to those that allow games, or take it off
            everywhere: Allow games in every channel again
            setup: The default Mafia setup: a name, or a list of roles
            day: The default length of a Mafia day, such as 150s or 8h
            night: The default length of a Mafia night
            talk: The default length of Pirate's talk
            vote: The default length of Pirate's vote
            hints: Whether games may have hints
            agents: Whether games may have agents
            language: The language that I speak here
            theme: Whether new games of Mafia are told as Werewolf
            quiet: Remove posts by players who are out, and at night. Needs Manage Messages
            detector: Which detector makes the hints
            retention: Days to keep finished games. Older ones are deleted within the hour
        """

        async def change(request: Request) -> Answer:
            server = managed_server(request)
            if retention and retention > self._config.retention_days:
                raise Refused("retention_limit", days=self._config.retention_days)
            before = await request.host.servers.settings(server)
            allowed = set() if everywhere else set(before.channels)
            allowed ^= {channel.id} if channel else set()
            if len(allowed) > MAX_ALLOWED_CHANNELS:
                raise Refused("too_many_channels", most=MAX_ALLOWED_CHANNELS)
            typed = {"day": day, "night": night, "talk": talk, "vote": vote}
            changes: dict[str, Any] = {
                "channels": tuple(sorted(allowed)),
                "setup": setup and setups.normalise(role_names.in_english(setup, request.words, Mafia)),
                "seconds": before.seconds | {phase: durations.parse(t) for phase, t in typed.items() if t},
                "hints": hints,
                "agents": agents,
                "quiet": quiet,
                "detector": detector if detector in catalog.names() else None,
                "retention_days": retention,
            }
            after = replace(before, **{field: value for field, value in changes.items() if value is not None})
            if language:
                after = replace(after, language=language if language in languages() else None)
            if theme:
                after = replace(after, theme=theme if theme in themes() else None)
            await request.host.servers.save(server, after)
            request.wording = await wording_at(request.host, interaction)
            return self._show(after, request.words, interaction)

        await self._context.answer(interaction, change)

    def _show(self, server: ServerSettings, words: Words, interaction: discord.Interaction) -> Screen:
        plain, language = words.unstyled, phrase("language_name")
        seconds = {phase: s for rules in GAMES.values() for phase, s in rules.phase_seconds().items()}
        text = words(
            "server.settings",
            channels=house_rules.channel_links(server) or words("server.everywhere"),
            setup=role_names.setup_as_shown(server.setup or setups.CLASSIC, words, Mafia),
            lengths=durations.listed(seconds | server.seconds),
            hints=words("server.allowed" if server.hints else "server.off"),
            agents=words("server.allowed" if server.agents else "server.off"),
            language=language if server.language else phrase("server.by_locale", language=language),
            theme=phrase(f"theme.{server.theme or UNSET}"),
            quiet=words("server.quiet" if server.quiet else "server.off"),
            detector=server.detector or self._config.detector,
            days=self._days(server),
        )
        if server.quiet and (where := _where_posts_stay(server, words, interaction)):
            text = words.lines(text, BLANK, words("server.cannot_remove", where=where))
        return Screen(text, plain("server.title"), BRAND_COLOUR, plain("server.footer"))

    def _days(self, server: ServerSettings) -> int:
        return min(server.retention_days or self._config.retention_days, self._config.retention_days)

    @app_commands.command()
    async def privacy(self, interaction: discord.Interaction) -> None:
        """What is stored about you, and for how long"""

        async def explain(request: Request) -> Answer:
            server, config = await request.host.servers.settings(interaction.guild_id or 0), self._config
            words, plain = request.words, request.words.unstyled
            text = words.lines(
                words("privacy.policy", days=self._days(server), removed=REMOVED_SERVER_DAYS),
                words("privacy.voice") if config.voice_url else None,
                words("privacy.contact", contact=config.contact) if config.contact else BLANK,
            )
            return Screen(text, plain("privacy.title"), BRAND_COLOUR)

        await self._context.answer(interaction, explain)

    @app_commands.command()
    async def data(self, interaction: discord.Interaction) -> None:
        """Download all that is stored about you"""

        async def download(request: Request) -> Answer:
            await request.think()
            found = await personal_data.copy(request.host.archive, request.user)
            return Screen(request.words("privacy.copy"), file=attachment("tipoff-data.json", found))

        await self._context.answer(interaction, download)

    @app_commands.command()
    async def erase(self, interaction: discord.Interaction) -> None:
        """Erase all that is stored about you"""

        async def confirm(request: Request) -> Answer:
            return Screen(
                request.words("privacy.confirm"),
                items=[lone_button(ERASE, request.words.unstyled("button.erase"))],
            )

        await self._context.answer(interaction, confirm)

    @app_commands.command()
    async def report(self, interaction: discord.Interaction, problem: Range[str, 1, 1000]) -> None:
        """Report a problem to whoever runs this bot

        Args:
            problem: What happened. Give the game's number if there is one
        """

        async def file(request: Request) -> Answer:
            await request.host.servers.report(
                request.host.clock.now(), interaction.guild_id or 0, request.user, clean_line(problem)
            )
            log.warning("Someone has reported a problem; `tipoff reports` shows it")
            return request.reply("privacy.reported")

        await self._context.answer(interaction, file)


def _where_posts_stay(
    server: ServerSettings, words: Words, interaction: discord.Interaction
) -> Markup | None:
    """The game channels in which the bot may not remove posts. Without a list, it looks at this one."""
    guild = interaction.guild
    if not (server.channels and guild):
        return None if permissions.may_remove_posts(interaction.app_permissions) else words("server.here")
    channels = filter(None, map(guild.get_channel, server.channels))
    lacking = tuple(
        Markup(it.mention)
        for it in channels
        if not permissions.may_remove_posts(it.permissions_for(guild.me))
    )
    return words("server.in_channels", channels=lacking) if lacking else None


async def erase_caller(request: Request, retention: RetentionJob) -> Answer:
    await request.think()
    erased, running = await retention.erase(request.user)
    words = request.words
    unfinished = words("privacy.unfinished", count=running) if running else None
    return Screen(words.lines(words("privacy.erased", count=erased), unfinished))
