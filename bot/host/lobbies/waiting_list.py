"""Who has a seat in a lobby, and who waits for one. Each function takes a record and gives the next."""

from collections.abc import Callable, Container
from dataclasses import replace

from games.engine.commands import Refused

from ...store.records import Holder, Onlooker, Part, TableRecord
from ..seats import seating

MAX_WAITING = 20
MAX_REMOVED = 50


def with_newcomer(record: TableRecord, user: int, name: str) -> TableRecord:
    """In a seat if there is one, or else at the end of the waiting list."""
    if len(record.members) < seating.capacity(record):
        return seating.with_member(record, user, name)
    seating.require_unbarred(record, user)
    if len(record.substitutes) >= MAX_WAITING:
        raise Refused("waiting_list_full", most=MAX_WAITING)
    return replace(record, onlookers=(*record.onlookers, Onlooker(user, seating.free_name(record, name))))


def refitted(record: TableRecord, can_sit: Callable[[int], bool]) -> TableRecord:
    """The seats go to the host, and then to the first who can take them. The others keep their order."""
    members = sorted(record.members, key=lambda member: not member.is_host)
    queue = [*members, *(Holder(it.user, it.name, it.name) for it in record.substitutes)]
    seated = [it for it in queue if it.user is not None and can_sit(it.user)][: seating.capacity(record)]
    if seated == members:
        return record
    waiting = (Onlooker(it.user, it.name) for it in queue if it.user is not None and it not in seated)
    others = (it for it in record.onlookers if it.part is not Part.SUBSTITUTE)
    return seating.with_host(replace(record, holders=tuple(seated), onlookers=(*others, *waiting)))


def without_people(record: TableRecord, users: Container[int | None]) -> TableRecord:
    """Out of their seats, off the waiting list, and no longer watching."""
    holders = tuple(it for it in record.holders if it.user not in users)
    onlookers = tuple(
        it for it in record.onlookers if it.user not in users or it.part in (Part.BARRED, Part.REMOVED)
    )
    return seating.with_host(replace(record, holders=holders, onlookers=onlookers))


def with_removed(record: TableRecord, user: int) -> TableRecord:
    """Whether or not they were in, so that the outcome tells the host of a masked table nothing."""
    if len(removed(record)) >= MAX_REMOVED:
        raise Refused("too_many_removed", most=MAX_REMOVED)
    record = without_people(record, [user])
    if seating.is_barred(record, user):
        return record
    return replace(record, onlookers=(*record.onlookers, Onlooker(user, "", Part.REMOVED)))


def removed(record: TableRecord) -> list[Onlooker]:
    return [onlooker for onlooker in record.onlookers if onlooker.part is Part.REMOVED]


def without_removed(record: TableRecord) -> TableRecord:
    """They may join again."""
    return replace(record, onlookers=tuple(it for it in record.onlookers if it.part is not Part.REMOVED))
