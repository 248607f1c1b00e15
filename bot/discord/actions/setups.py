"""Saving a setup under a name, finding it again, and trying it out."""

from difflib import get_close_matches

from games.catalog import GAMES
from games.engine.commands import Refused
from games.engine.settings import Settings
from games.engine.text import clean_line

from ...presentation import role_names
from ...presentation.words import Markup
from ...store.saved_setups import MAX_NAME, key_of
from .. import house_rules, permissions
from ..request import Request
from ..screens.lobby import setup_screens
from ..screens.screen import Screen


async def saved(request: Request, kind: str) -> dict[str, Settings]:
    return await request.host.setups.all(request.interaction.guild_id or 0, kind)


async def read(request: Request, kind: str, typed: str, base: Settings | None = None) -> Settings:
    """All the settings saved under that name, or else `base` with that setup. By default, the server's."""
    known = {key_of(name): (name, settings) for name, settings in (await saved(request, kind)).items()}
    if found := known.get(key_of(typed)):
        return found[1]
    if base is None:
        base = house_rules.defaults(
            kind, await request.host.servers.settings(request.interaction.guild_id or 0)
        )
    try:
        return base.with_setup(role_names.in_english(typed, request.words, GAMES[kind]))
    except Refused as refused:
        if close := get_close_matches(key_of(typed), known, n=1, cutoff=0.75):
            raise Refused("setup_misspelt", word=typed[:MAX_NAME], close=known[close[0]][0]) from refused
        raise


def require_may_save(request: Request) -> None:
    """Everyone in the server sees the names, and anyone could otherwise replace a favourite."""
    if not permissions.is_moderator(request.interaction):
        raise Refused("moderator_only")


async def save(request: Request, kind: str, typed: str, settings: Settings) -> Markup:
    require_may_save(request)
    name, rules = clean_line(typed), GAMES[kind]
    if len(name) > MAX_NAME or not any(letter.isalnum() for letter in name):
        raise Refused("setup_name", most=MAX_NAME)
    if role_names.in_english(name, request.words, rules) in rules.setups or key_of(name) in rules.setups:
        raise Refused("setup_name_taken", name=name)
    replaces = key_of(name) in map(key_of, await saved(request, kind))
    await request.host.setups.save(request.interaction.guild_id or 0, kind, name, settings)
    return request.words("setups.replaced" if replaces else "setups.saved", name=name, kind=kind)


async def delete(request: Request, kind: str, name: str) -> Markup:
    require_may_save(request)
    await request.host.setups.delete(request.interaction.guild_id or 0, kind, name)
    return request.words("setups.deleted", name=name)


async def balance(request: Request, kind: str, settings: Settings, players: int | None = None) -> Screen:
    await request.think()
    rules = GAMES[kind]
    size = players or max(
        settings.limit or settings.seats or rules.usual_size, rules.smallest_table(settings)
    )
    found = await request.host.balance.estimate(kind, settings, size)
    return setup_screens.balance(request.words, kind, found)
