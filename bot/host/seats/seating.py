"""Who sits at a table. Each function takes a record and gives the next."""

from dataclasses import replace
from random import Random

import msgspec

from games.aliases import ALIASES
from games.catalog import GAMES
from games.engine.commands import Refused
from games.engine.text import table_name

from ...store.records import MOST_MISSES, Closing, Holder, Onlooker, Part, TableRecord

HONEST_PRESET = "dig"  # its agents cannot play a deceiver


def capacity(record: TableRecord) -> int:
    """The host's limit, unless the setup needs more players."""
    rules, settings = GAMES[record.kind], record.settings
    return max(settings.limit or rules.sizes[-1], rules.smallest_table(settings))


def free_name(record: TableRecord, wanted: str) -> str:
    taken = [*record.players, *(it.name for it in record.holders), *(it.name for it in record.substitutes)]
    return table_name(wanted, taken)


def with_member(record: TableRecord, user: int, name: str) -> TableRecord:
    require_unbarred(record, user)
    name = free_name(record, name)
    return with_host(replace(record, holders=(*record.holders, Holder(user, name, name))))


def without_member(record: TableRecord, user: int) -> TableRecord:
    return with_host(replace(record, holders=tuple(it for it in record.members if it.user != user)))


def with_host(record: TableRecord) -> TableRecord:
    """In a lobby: whoever set up the weekly game, else its host so far, else the longest-waiting person."""
    owner = record.weekly.user if record.weekly else None
    host = max(record.members, key=lambda it: (it.user == owner, it.is_host), default=None)
    return replace(record, holders=tuple(replace(it, is_host=it is host) for it in record.members))


def is_empty(record: TableRecord) -> bool:
    return not (record.members or record.substitutes or record.narrator)


def closed(record: TableRecord, why: Closing) -> TableRecord:
    """A week that someone called off does not count against a weekly game, and a lost channel ends it."""
    if (weekly := record.weekly) and why not in (Closing.STOPPED, Closing.MODERATED):
        weekly = replace(weekly, misses=MOST_MISSES if why is Closing.CHANNEL else weekly.misses + 1)
    return replace(record, closed=True, closing=why, weekly=weekly)


def with_hints(record: TableRecord, user: int, on: bool) -> TableRecord:
    return replace(
        record, holders=tuple(replace(m, hints=on) if m.user == user else m for m in record.holders)
    )


def table_size(record: TableRecord) -> int:
    """People who are enough for an open table play by themselves, unless they asked for more seats."""
    rules, settings, people = GAMES[record.kind], record.settings, len(record.people)
    if not settings.agents:
        return people
    usual = rules.usual_size if settings.masked or people < rules.sizes[0] else people
    return max(people, min(settings.seats or usual, capacity(record)), rules.smallest_table(settings))


def seated(record: TableRecord, rng: Random) -> TableRecord:
    """Fill the empty seats with agents and, at a masked table, give everyone a fresh alias and place."""
    people = record.people
    in_use = {word.casefold() for member in people for word in member.name.split()}
    free = [alias for alias in ALIASES if alias.casefold() not in in_use]
    size = table_size(record)
    aliases = rng.sample(free if len(free) >= size else ALIASES, size)
    members = list(people)
    for alias in aliases[len(people) :]:
        name = table_name(alias, [member.player for member in members])
        members.append(Holder(None, name, name))
    if record.settings.masked:
        rng.shuffle(members)
        members = [
            replace(member, player=alias) for member, alias in zip(members, sorted(aliases), strict=True)
        ]
    settings = msgspec.structs.replace(record.settings, solo=len(people) == 1)
    return replace(record, holders=tuple(members), settings=settings)


def with_substitute(record: TableRecord, user: int, name: str) -> TableRecord:
    require_unbarred(record, user)
    if takes_part(record, user):
        raise Refused("already_joined")
    if len(record.substitutes) >= len(record.members):
        raise Refused("already_begun")
    return replace(record, onlookers=(*record.onlookers, Onlooker(user, free_name(record, name))))


def without_substitute(record: TableRecord, user: int) -> TableRecord:
    others = (it for it in record.onlookers if it.user != user or it.part is not Part.SUBSTITUTE)
    return replace(record, onlookers=tuple(others))


def is_barred(record: TableRecord, user: int) -> bool:
    """Whether `user` may know too much to take a seat, or has been put out of the lobby."""
    return any(it.user == user and it.part is not Part.SUBSTITUTE for it in record.onlookers)


def require_unbarred(record: TableRecord, user: int) -> None:
    require_admitted(record, user)
    if is_barred(record, user):
        raise Refused("barred")


def require_admitted(record: TableRecord, user: int) -> None:
    if any(it.user == user and it.part is Part.REMOVED for it in record.onlookers):
        raise Refused("removed")


def takes_part(record: TableRecord, user: int) -> bool:
    """Whether `user` holds a seat, held one, or waits for one."""
    return bool(record.holdings(user)) or any(it.user == user for it in record.substitutes)


def with_barred(record: TableRecord, user: int) -> TableRecord:
    barred = Onlooker(user, "", Part.BARRED)
    return record if is_barred(record, user) else replace(record, onlookers=(*record.onlookers, barred))


def handed_over(record: TableRecord, player: str, to: Onlooker | None, index: int) -> TableRecord:
    """To a substitute, or else to an agent, from the event at `index`. The seat keeps its name."""
    new = Holder(to.user, to.name, player, index) if to else Holder(None, player, player, index)
    onlookers = tuple(onlooker for onlooker in record.onlookers if onlooker != to)
    return replace(record, holders=(*record.holders, new), onlookers=onlookers)
