"""Who sits at a table. Each function takes a record and gives the next."""

from dataclasses import replace
from random import Random

import msgspec

from games.aliases import ALIASES
from games.catalog import GAMES
from games.engine.commands import Refused
from games.engine.text import table_name

from ...store.records import Holder, Onlooker, Part, TableRecord

HONEST_PRESET = "dig"  # its agents cannot play a deceiver


def with_member(record: TableRecord, user: int, name: str) -> TableRecord:
    require_unbarred(record, user)
    most = GAMES[record.kind].sizes[-1]
    if len(record.members) >= most:
        raise Refused("table_full", most=most)
    name = table_name(name, record.players)
    return replace(record, holders=(*record.holders, Holder(user, name, name, is_host=not record.members)))


def without_member(record: TableRecord, user: int) -> TableRecord:
    """The longest-waiting person takes over from a host who leaves, and an empty lobby closes."""
    members = [member for member in record.members if member.user != user]
    if members:
        members[0] = replace(members[0], is_host=True)
    return replace(record, holders=tuple(members), closed=not (members or record.narrator))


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
    return max(people, settings.seats or usual, rules.smallest_table(settings))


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
    taken = [*record.players, *(it.name for it in record.holders), *(it.name for it in record.substitutes)]
    return replace(record, onlookers=(*record.onlookers, Onlooker(user, table_name(name, taken))))


def without_substitute(record: TableRecord, user: int) -> TableRecord:
    others = (it for it in record.onlookers if it.user != user or it.part is not Part.SUBSTITUTE)
    return replace(record, onlookers=tuple(others))


def is_barred(record: TableRecord, user: int) -> bool:
    """Whether `user` may know too much to take a seat."""
    return any(it.user == user and it.part is not Part.SUBSTITUTE for it in record.onlookers)


def require_unbarred(record: TableRecord, user: int) -> None:
    if is_barred(record, user):
        raise Refused("barred")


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
