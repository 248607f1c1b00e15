"""A game that comes round every week, at the same time on its host's clock."""

from dataclasses import replace
from datetime import datetime, timedelta

from games.engine.settings import Settings

from ...presentation.times.time_zones import rules_of
from ...store.records import TableRecord, Weekly
from ..seats import seating

WEEK = timedelta(weeks=1)


def first_week(moment: float, zone: str, user: int, name: str) -> Weekly:
    return Weekly(user, name, zone, datetime.fromtimestamp(moment, rules_of(zone)).replace(tzinfo=None))


def next_sign_up(record: TableRecord, settings: Settings, now: float) -> TableRecord | None:
    """What follows `record`, if it is weekly. Only whoever set it up is in it from the start."""
    weekly = record.weekly
    if weekly is None or weekly.has_lapsed:
        return None
    local = weekly.local + WEEK
    while (starts := local.replace(tzinfo=rules_of(weekly.zone)).timestamp()) <= now:
        local += WEEK
    following = replace(weekly, local=local, misses=weekly.misses if record.epoch is None else 0)
    place = record.kind, record.source, record.server, record.channel
    empty = TableRecord(*place, settings, now, starts=starts, weekly=following)
    return seating.with_member(empty, weekly.user, weekly.name)
