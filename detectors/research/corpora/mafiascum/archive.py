"""Who sat where in each forum game, what became of them, and the post that ended each day."""

import csv
import re
from collections.abc import Collection
from pathlib import Path
from typing import Literal

from msgspec import Struct

Side = Literal["town", "mafia", "werewolf", "alone"]

_SEAT = re.compile(r"(?P<handles>[^,]+),\s*(?P<role>.+),\s*(?P<fate>[^,]+)")
_DEATH = re.compile(r"(lynched day|killed n\w+t|modkilled night|(?:killed|suicided|shot) day) (\d+)")
_POWERLESS = re.compile(r"((town|townie|towne|vanilla|citizen)\W*)+")
# The first pattern that a free-text role name holds gives its role here.
_TOWN_ROLES = {
    r"backup|enabler|deputy|nurse|friendly|neighbou?ri[sz]": "bystander",
    r"jack.of|joat": "jack of all trades",
    r"role ?cop": "role cop",
    r"cop|sheriff|seer": "detective",
    r"doctor|surgeon": "doctor",
    r"bodyguard": "bodyguard",
    r"day ?vig": "day vigilante",
    r"vigilante": "vigilante",
    r"tracker": "tracker",
    r"watcher": "watcher",
    r"mason": "mason",
    r"miller": "miller",
    r"jail": "jailkeeper",
    r"gunsmith": "gunsmith",
    r"innocent child": "innocent child",
    r"roleblocker": "town roleblocker",
    r"vengeful|hunter": "hunter",
    r"neighbou?r": "neighbour",
    r"double ?voter": "mayor",
    r"": "bystander",
}
_MAFIA_ROLES = {
    r"traitor": "traitor",
    r"godfather": "godfather",
    r"roleblocker": "roleblocker",
    r"framer": "framer",
    r"strongman": "strongman",
    r"ninja": "ninja",
    r"role ?cop": "mafia role cop",
    r"neighbou?r\b": "mafia neighbour",
    r"": "mafioso",
}


class Death(Struct, frozen=True):
    by: Literal["vote", "night", "day"]
    day: int  # a night has the number of the day before it


class Seat(Struct, frozen=True):
    handles: tuple[str, ...]  # the last to hold it comes first
    role_name: str  # free text, in lower case
    death: Death | None

    @property
    def name(self) -> str:
        return self.handles[0]

    @property
    def side(self) -> Side:
        if re.search(r"serial killer|(third|3rd) party", self.role_name):
            return "alone"
        if "werewolf" in self.role_name:
            return "werewolf"
        return "mafia" if "mafia" in self.role_name else "town"

    @property
    def role(self) -> str:
        """The nearest role of Tipoff's. A power that it lacks is left out, and so is every modifier."""
        if self.side == "alone":
            return "serial killer"
        roles = _TOWN_ROLES if self.side == "town" else _MAFIA_ROLES
        return next(role for pattern, role in roles.items() if re.search(pattern, self.role_name))

    @property
    def is_powerless_town(self) -> bool:
        return bool(_POWERLESS.fullmatch(self.role_name))


class Entry(Struct, frozen=True):
    thread: int
    seats: tuple[Seat, ...]
    day_ends: tuple[int, ...]  # post numbers
    outcome: str

    @property
    def has_one_mafia(self) -> bool:
        return len({seat.side for seat in self.seats} & {"mafia", "werewolf"}) == 1

    @property
    def is_plain(self) -> bool:
        """One mafia against the town, with no traitor and no death but by vote or night."""
        return (
            self.has_one_mafia
            and not any(seat.role in ("traitor", "serial killer") for seat in self.seats)
            and not any(seat.death and seat.death.by == "day" for seat in self.seats)
        )


def entries(folder: Path, threads: Collection[int]) -> list[Entry]:
    """Those of `threads`, by number. The archive lists other games too, which are not read."""
    day_ends = _day_ends(folder / "transitions.tsv")
    archive = (folder / "archive.txt").read_text("utf-8-sig")
    found = []
    for block in re.split(r"\n(?=https?://)", archive):
        address, title, _, outcome, *rest = (line.strip() for line in block.strip().splitlines())
        thread = int(re.findall(r"t=(\d+)", address)[0])
        if thread in threads:
            seats = tuple(_seat(line) for line in rest[rest.index("Players") + 1 :] if line)
            found.append(Entry(thread, seats, day_ends[re.findall(r"\d+", title)[0]], outcome.lower()))
    return sorted(found, key=lambda entry: entry.thread)


def _day_ends(path: Path) -> dict[str, tuple[int, ...]]:
    """For each game's number, the last posts of its days, up to the first day that has none."""
    with path.open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.reader(file, delimiter="\t") if row]
    ends = {}
    for game, *cells in rows:
        closed = next(day for day, cell in enumerate([*cells, ""]) if not cell.strip().isdigit())
        ends[game] = tuple(map(int, cells[:closed]))
    return ends


def _seat(line: str) -> Seat:
    found = _SEAT.fullmatch(line)
    if not found:
        raise ValueError("a player's line in archive.txt has no role or no fate")
    handles = tuple(handle.strip() for handle in found["handles"].split(" replaced "))
    return Seat(handles, " ".join(found["role"].lower().split()), _death(found["fate"].lower()))


def _death(fate: str) -> Death | None:
    found = _DEATH.search(fate)
    if not found:
        return None
    if found[1].startswith("lynched"):
        return Death("vote", int(found[2]))
    return Death("day" if found[1].endswith("day") else "night", int(found[2]))
