"""A kill that no block, protection, guard or armour stops."""

from collections.abc import Iterator

from ..effects import Attack
from ..situation import Night, Visit
from .kill import Kill


class StrongKill(Kill):
    unblockable = True

    def on_visit(self, visit: Visit, night: Night) -> Iterator[Attack]:
        yield Attack(visit.target, unstoppable=True)


ABILITY = StrongKill()
