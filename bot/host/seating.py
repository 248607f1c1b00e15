"""Who sits at a table. Each function takes a sheet and gives the next."""

from dataclasses import replace
from random import Random

import msgspec

from games import setups
from games.aliases import ALIASES
from games.catalog import GAMES
from games.commands import Refused
from games.text import table_name

from ..store.records import Holder, Onlooker, Sheet

HONEST_PRESET = "dig"  # its agents cannot play a deceiver


def with_member(sheet: Sheet, user: int, name: str) -> Sheet:
    most = GAMES[sheet.kind].sizes[-1]
    if len(sheet.members) >= most:
        raise Refused("table_full", most=most)
    name = table_name(name, sheet.players)
    return replace(sheet, holders=(*sheet.holders, Holder(user, name, name, is_host=not sheet.members)))


def without_member(sheet: Sheet, user: int) -> Sheet:
    """The longest-waiting person takes over from a host who leaves, and an empty lobby closes."""
    members = [member for member in sheet.members if member.user != user]
    if members:
        members[0] = replace(members[0], is_host=True)
    return replace(sheet, holders=tuple(members), closed=not members)


def with_hints(sheet: Sheet, user: int, on: bool) -> Sheet:
    return replace(sheet, holders=tuple(replace(m, hints=on) if m.user == user else m for m in sheet.holders))


def table_size(sheet: Sheet) -> int:
    """People who are enough for an open table play by themselves, unless they asked for more seats."""
    rules, settings, people = GAMES[sheet.kind], sheet.settings, len(sheet.people)
    if not settings.agents:
        return people
    usual = rules.usual_size if settings.masked or people < rules.sizes[0] else people
    return max(people, settings.seats or usual, setups.smallest_table(settings.setup))


def seated(sheet: Sheet, rng: Random) -> Sheet:
    """Fill the empty seats with agents and, at a masked table, give everyone a fresh alias and place."""
    people = sheet.people
    in_use = {word.casefold() for member in people for word in member.name.split()}
    free = [alias for alias in ALIASES if alias.casefold() not in in_use]
    size = table_size(sheet)
    aliases = rng.sample(free if len(free) >= size else ALIASES, size)
    members = list(people)
    for alias in aliases[len(people) :]:
        name = table_name(alias, [member.player for member in members])
        members.append(Holder(None, name, name))
    if sheet.settings.masked:
        rng.shuffle(members)
        members = [
            replace(member, player=alias) for member, alias in zip(members, sorted(aliases), strict=True)
        ]
    settings = msgspec.structs.replace(sheet.settings, solo=len(people) == 1)
    return replace(sheet, holders=tuple(members), settings=settings)


def with_substitute(sheet: Sheet, user: int, name: str) -> Sheet:
    if any(onlooker.user == user and onlooker.barred for onlooker in sheet.onlookers):
        raise Refused("barred")
    if takes_part(sheet, user):
        raise Refused("already_joined")
    if len(sheet.substitutes) >= len(sheet.members):
        raise Refused("already_begun")
    taken = [*sheet.players, *(it.name for it in sheet.holders), *(it.name for it in sheet.substitutes)]
    return replace(sheet, onlookers=(*sheet.onlookers, Onlooker(user, table_name(name, taken))))


def without_substitute(sheet: Sheet, user: int) -> Sheet:
    return replace(sheet, onlookers=tuple(it for it in sheet.onlookers if it.user != user or it.barred))


def takes_part(sheet: Sheet, user: int) -> bool:
    """Whether `user` holds a seat, held one, or waits for one."""
    return bool(sheet.holdings(user)) or any(it.user == user for it in sheet.substitutes)


def with_barred(sheet: Sheet, user: int) -> Sheet:
    barred = Onlooker(user, "", barred=True)
    return sheet if barred in sheet.onlookers else replace(sheet, onlookers=(*sheet.onlookers, barred))


def handed_over(sheet: Sheet, player: str, to: Onlooker | None, index: int) -> Sheet:
    """To a substitute, or else to an agent, from the event at `index`. The seat keeps its name."""
    new = Holder(to.user, to.name, player, index) if to else Holder(None, player, player, index)
    onlookers = tuple(onlooker for onlooker in sheet.onlookers if onlooker != to)
    return replace(sheet, holders=(*sheet.holders, new), onlookers=onlookers)
