"""Time zones, as people name them: by city, country, abbreviation or offset."""

import re
from collections import defaultdict
from datetime import timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from anyascii import anyascii
from rapidfuzz import fuzz, process

from games.engine.commands import Refused

UTC = "UTC"
OFFSET = re.compile(r"(?:utc|gmt) ?([+-]) ?(\d{1,2})(?::?([0-5]\d))?")
MOST_HOURS = 14
MOST_OFFERED = 6  # in a refusal
CLOSE = 80  # of 100, for a misspelt name
# People write "EST" all year, so an abbreviation stands for its region, summer time included.
# The first are offered before anything is typed.
OTHER_NAMES = {
    "America/New_York": "est, edt, et, eastern, us eastern, nyc, boston, miami, atlanta, washington dc",
    "America/Chicago": "cst, cdt, ct, central, us central, texas, dallas, houston",
    "America/Denver": "mst, mdt, mt, mountain, us mountain",
    "America/Los_Angeles": "pst, pdt, pt, pacific, us pacific, la, california, san francisco, seattle",
    "Europe/London": "bst, uk, united kingdom, britain, england, scotland, wales, british",
    "Europe/Berlin": "cet, cest, mez, mesz, central european, germany, munich",
    "Europe/Athens": "eet, eest, eastern european",
    "America/Sao_Paulo": "brt, brasilia, rio de janeiro",
    "Asia/Kolkata": "ist, delhi, new delhi, mumbai, bangalore, calcutta",
    "Australia/Sydney": "aest, aedt, aet, canberra",
    UTC: "gmt, z, zulu",
    "Europe/Lisbon": "wet, portugal",
    "Europe/Madrid": "spain, barcelona",
    "America/Toronto": "montreal, ottawa",
    "Europe/Kyiv": "ukraine, kiev",
    "Europe/Moscow": "msk, moskva, sankt peterburg, piter, spb",
    "Asia/Yekaterinburg": "ekaterinburg",
    "Asia/Shanghai": "china, beijing",
    "Asia/Tokyo": "jst",
    "Asia/Seoul": "kst, korea, south korea",
    "Asia/Singapore": "sgt",
    "Asia/Manila": "pht",
    "Australia/Perth": "awst",
    "Australia/Adelaide": "acst, acdt",
    "Pacific/Auckland": "nzst, nzdt, nz, new zealand, wellington",
    "Pacific/Honolulu": "hst, hawaii",
    "America/Anchorage": "akst, akdt, alaska",
}


def find(typed: str) -> str:
    """The name under which the zone is stored and shown, or `Refused`."""
    match _named(typed):
        case [name]:
            return name
        case []:
            close = suggestions(typed)[:MOST_OFFERED] if _key(typed) else []
            raise Refused("zone_close" if close else "zone_unknown", text=typed[:40], zones=tuple(close))
        case several:
            raise Refused("zone_several", text=typed[:40], zones=tuple(several[:MOST_OFFERED]))


def is_known(typed: str) -> bool:
    return bool(_named(typed))


def rules_of(name: str) -> tzinfo:
    """`name` is one that `find` gave."""
    if offset := OFFSET.fullmatch(name.lower()):
        sign, hours, minutes = offset.groups()
        return timezone(timedelta(hours=int(sign + hours), minutes=int(sign + (minutes or "0"))))
    return ZoneInfo(name)


def suggestions(typed: str) -> list[str]:
    """The likeliest first."""
    key, index = _key(typed), _index()
    if not key:
        return list(OTHER_NAMES)
    fitting = [name for name in index if name.startswith(key)] + [name for name in index if f" {key}" in name]
    fitting = fitting or [
        it for it, *_ in process.extract(key, list(index), scorer=fuzz.ratio, score_cutoff=CLOSE)
    ]
    return list(dict.fromkeys([*_named(typed), *(zone for name in fitting for zone in index[name])]))


def _named(typed: str) -> list[str]:
    text = anyascii(typed).lower().strip()
    if offset := OFFSET.fullmatch(text) or OFFSET.fullmatch(f"utc{text}"):
        sign, hours, minutes = offset[1], int(offset[2]), int(offset[3] or 0)
        if hours > MOST_HOURS:
            return []
        return [f"{UTC}{sign}{hours:02}:{minutes:02}" if hours or minutes else UTC]
    return _index().get(_key(typed), [])


def _key(name: str) -> str:
    words = re.findall(r"[a-z0-9]+", anyascii(name).lower())
    return " ".join(word for word in words if word not in ("time", "zone", "standard", "daylight", "summer"))


@cache
def _index() -> dict[str, list[str]]:
    """The zones that each name may mean."""
    countries = dict(_rows("zoneinfo/iso3166.tab"))
    countries["US"] += ", usa, us"
    index: defaultdict[str, list[str]] = defaultdict(list)
    for zone, names in OTHER_NAMES.items():
        for name in (zone, *names.split(",")):
            index[_key(name)].append(zone)
    index["ist"] += ["Europe/Dublin", "Asia/Jerusalem"]
    settled = set(index)
    for country, _, zone, *_ in _rows("zoneinfo/zone.tab"):
        for key in {*map(_key, (zone, zone.rpartition("/")[2], *countries[country].split(",")))} - settled:
            index[key].append(zone)
    for [zone] in _rows("zones"):  # with their older names. Etc/GMT+5 is five hours behind, so it is left out
        if "/" in zone and not zone.startswith("Etc/"):
            index.setdefault(_key(zone), [zone])
    return {key: sorted(zones, key=lambda zone: zone not in OTHER_NAMES) for key, zones in index.items()}


def _rows(table: str) -> list[list[str]]:
    lines = files("tzdata").joinpath(table).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]
