"""Whole games in each language and theme, and the commands' descriptions."""

import re

import discord
import pytest
from discord import app_commands
from discord.ext import commands

from games.engine.events import Claim
from games.engine.phrases import phrase
from games.mafia import Mafia
from games.mafia.roles import ROLES
from tests.bot.presentation.made_up_language import spelt
from tipoff.config import load_config
from tipoff.discord.cog import Tipoff
from tipoff.discord.languages import language_for
from tipoff.presentation import exports, role_names
from tipoff.presentation.catalogue import languages, themes
from tipoff.presentation.words import Words

from . import command_texts
from .harness import components, text

PEOPLE = ["Аня", "Боря", "Витя", "Гена", "Даша", "Юля", "Женя", "Зоя"]
SETUP = "detective, gunsmith, miller, 1-shot role cop, godfather, framer"
# A theme replaces little of its language, so one game tries both.
WORDINGS = [f"{language}/{theme}" for language in languages() for theme in themes()]


def all_of(message):
    """Its text, and that of its controls."""
    controls = components(message)
    labels = [getattr(it, "label", None) or it.placeholder or "" for it in controls]
    options = [option.label for it in controls for option in getattr(it, "options", ())]
    return "\n".join([text(message), *labels, *options])


async def whole_game(server, wording):
    """All that anyone is shown, from before the lobby until the stats. Everything is typed in `wording`."""
    words, host, seen = Words.plain(wording), PEOPLE[0], []

    async def command(name, command, **arguments):
        seen.append(all_of(answer := await server.command(name, command, **arguments)))
        return answer

    async def press(name, key):
        seen.append(all_of(answer := await server.press(name, words(f"button.{key}"))))
        return answer

    async def suggested(command, option, typed=""):
        offered = await server[host].autocomplete(server.channel, f"mafia {command}", option, typed)
        seen.extend(it["name"] for it in offered)
        return [it["value"] for it in offered]

    detective = words("role.detective")
    for name in ("help", "roles", "status", "tipoff privacy"):
        await command(host, name)
    await command(host, "roles", role=words("role.mafioso"))
    await command(host, "start", setup=detective)
    await command(host, "start", setup="щщщ")
    await command(host, "start", setup=words("role.mason") + ", " + words("role.mafioso"))
    for modified in (words("modifier.novice", role=phrase("role.mayor")), "town godfather"):
        await command(host, "start", setup=modified)
    await suggested("start", "setup")
    await command(host, "start", setup=role_names.setup_as_shown(SETUP, words, Mafia))
    server.table = server.host.table_in(server.channel.id)
    assert server.table.wording == wording
    for name in PEOPLE[1:]:
        await press(name, "join")
    seen.append(all_of(server.live()))
    await press(host, "settings")
    await command(host, "hints", switch="on")
    await press(host, "begin")

    while not server.game.end:
        seen.append(all_of(server.live()))
        first, *_ = server.game.alive
        if server.game.phase == "night":
            for player in (it for it in server.game.alive if server.targets(it)):
                card = await press(player, "role")
                menu = next(it for it in components(card) if isinstance(it, discord.SelectMenu))
                await server.pick(player, card, menu.options[0].label)
            await server.next_phase()
            continue
        await command(first, "claim", role=detective)
        assert server.events(Claim)[-1].role == "detective"
        await press(first, "hint")
        await command(first, "extend")
        await command(first, "status")
        await server.vote_out(server.game.living_deceivers()[0])
    assert server.game.end.winner == "bystanders"

    await suggested("claim", "result")
    assert "detective" in await suggested("roles", "role", detective[:-1])
    for name in ("stats", "leaderboard"):
        await command(host, name)
    seen.append(exports.as_text(server.game, server.table.record).decode())
    seen += [all_of(it) for it in (*server.posts(), *(dm for name in PEOPLE for dm in server.dms(name)))]
    return "\n".join(seen)


@pytest.mark.parametrize("wording", WORDINGS)
async def test_a_whole_game_in_each_language_and_theme(server, wording):
    language, _, theme = wording.partition("/")
    server.staff("boss", manage_guild=True)
    await server.command("boss", "tipoff settings", language=language, theme=theme)
    seen = await whole_game(server, wording)
    assert Words.plain(wording)("end.bystanders") in seen
    usual, themed = (
        {Words.plain(it).phrase(role.title()) for role in ROLES.values()} for it in (language, wording)
    )
    # A themed name may hold a usual one, and a command keeps its name.
    seen = re.sub(
        "|".join(["/mafia", *map(re.escape, sorted(themed - usual, key=len, reverse=True))]), "", seen
    )
    banned = "|".join([r"m[aá]fi\w*", r"мафи\w*", *map(re.escape, usual - themed)])
    assert re.findall(rf"(?i).{{0,30}}\b(?:{banned})\b.{{0,30}}", seen) == []


async def test_a_server_starts_from_its_discord_locale_and_no_english_is_left_in_the_code(made_up, server):
    server.env.backend.edit_guild(server.guild.id, {"preferred_locale": made_up})
    seen = await whole_game(server, made_up)
    # Markup, and what is typed in English in any language: commands, and the names of the setups.
    seen = re.sub(rf"<[^<>]*>|/(mafia|pirate)\b|\b({'|'.join(Mafia.setups)})\b", "", seen)
    assert sorted(set(re.findall(".{0,20}[A-Za-z]+.{0,20}", seen))) == []

    server.staff("boss", manage_guild=True)
    assert "Language:** English\n" in text(await server.command("boss", "tipoff settings", language="en"))
    assert "How to play" in text(await server.command("boss", "help"))
    assert spelt("Language") in text(await server.command("boss", "tipoff settings", language="none"))


def test_a_regional_locale_gets_its_language(made_up):
    found = [language_for(discord.Locale(it)) for it in ("en-GB", made_up, "ja")]
    assert found == ["en", made_up, None]


async def test_the_manager_is_told_when_quiet_cannot_work(server):
    server.staff("boss", manage_guild=True)
    assert "Manage Messages" not in text(await server.command("boss", "tipoff settings"))
    assert "I lack in this channel" in text(await server.command("boss", "tipoff settings", quiet=True))
    other = server.guild.create_text_channel("other")
    assert f"I lack in <#{other.id}>" in text(await server.command("boss", "tipoff settings", channel=other))
    [role] = (it for it in server.env.backend.get_guild(server.guild.id).roles.values() if it.managed)
    granted = role.permissions | discord.Permissions(manage_messages=True).value
    server.env.backend.edit_role(server.guild.id, role.id, {"permissions": granted})
    shown = text(await server.command("boss", "tipoff settings"))
    assert ("Quiet:** on" in shown, "Manage Messages" in shown) == (True, False)


def test_the_catalogue_holds_every_text_of_the_commands():
    advice = "run `python -m tests.bot.discord.command_texts`, and translate what it adds"
    assert command_texts.FILE.read_text("utf-8") == command_texts.wanted(), advice


def counted(part):
    """Towards a command's 8,000 characters, in which the longest translation of each text stands for it."""
    longest = [
        max([part[field], *part.get(f"{field}_localizations", {}).values()], key=len)
        for field in ("name", "description")
        if field in part
    ]
    assert all(len(it) <= 100 for it in longest)
    inner = sum(map(counted, [*part.get("options", ()), *part.get("choices", ())]))
    return sum(map(len, longest)) + len(str(part.get("value", ""))) + inner


async def test_the_commands_fit_discords_limits_in_every_language(server):
    tree = server.env.bot.tree
    sizes = {
        it.name: counted(await it.get_translated_payload(tree, tree.translator)) for it in tree.get_commands()
    }
    assert max(sizes.values()) <= 8000, sizes


class Shouting(app_commands.Translator):
    async def translate(self, string, locale, context):
        return string.message.upper() if locale is discord.Locale.french else None


@pytest.mark.parametrize("their_own", [None, Shouting()])
async def test_as_a_guest_the_commands_are_translated_and_the_host_bots_are_left_alone(made_up, their_own):
    async with commands.Bot("!", intents=discord.Intents.none()) as bot:

        @bot.tree.command(description="How to play")
        async def theirs(interaction): ...

        await bot.tree.set_translator(their_own)
        await bot.add_cog(Tipoff(bot, load_config(), guest=True))
        assert their_own in (None, bot.tree.translator)
        synced = {
            it.name: await it.get_translated_payload(bot.tree, bot.tree.translator)
            for it in bot.tree.get_commands()
        }
    assert synced["theirs"]["description_localizations"] == ({"fr": "HOW TO PLAY"} if their_own else {})
    [hints] = (it for it in synced["mafia"]["options"] if it["name"] == "hints")
    [switch] = hints["options"]
    assert (hints["name_localizations"], "name_localizations" in switch) == ({}, False)
    for part, field in (
        (synced["say"], "description"),
        (switch, "description"),
        (switch["choices"][0], "name"),
    ):
        assert part[f"{field}_localizations"] == {made_up: spelt(part[field])}
