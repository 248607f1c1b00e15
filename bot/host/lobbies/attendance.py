"""Who is in a lobby."""

from ...store.records import TableRecord


def seated(record: TableRecord) -> list[int]:
    return [member.user for member in record.members if member.user is not None]


def waiting(record: TableRecord) -> list[int]:
    return [substitute.user for substitute in record.substitutes]


def everyone(record: TableRecord) -> dict[int, str]:
    """With their names: those who have a seat, who wait for one, and who watch."""
    seats = {member.user: member.name for member in record.members if member.user is not None}
    return seats | {it.user: it.name for it in (*record.substitutes, *record.watchers)}
