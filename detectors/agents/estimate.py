"""What a seat makes of the table: the posterior of the default hints, from a reading that seats share."""

from collections import defaultdict
from functools import cache, cached_property
from pathlib import Path
from typing import cast

from games.engine.events import AnyEvent

from ..catalog import fused
from ..evidence.claims import Claims
from ..inference.detector import Combined
from ..inference.posterior import LEAST_REASON
from ..inference.role_chances import RoleChances
from ..inference.source import Reason
from ..inference.tables import Table, Tables
from .conduct import Conduct


class Reader:
    """Follows every table that has agents. Each public event is read and weighed once, for all its seats."""

    def __init__(self, weights: Path) -> None:
        hints = cast(Combined, fused.load(weights))
        self.tables = Tables(weights, hides_acts=False)
        self.detector = Combined(weights, hints.rules, hints.usual, (*hints.own, Conduct()))
        self.claims = next(source for source in hints.sources if isinstance(source, Claims))


@cache
def shared_reader(weights: Path) -> Reader:
    return Reader(weights)


class Estimate:
    """The belief of `viewer`, if they knew `secrets`. It holds until the table's next public event."""

    def __init__(
        self, reader: Reader, table: Table, viewer: str | None, secrets: tuple[AnyEvent, ...]
    ) -> None:
        self._reader = reader
        self._posterior = posterior = reader.detector.weigh(table, viewer, secrets)
        # Of being a deceiver.
        self.p: dict[str, float] = dict(zip(posterior.column, posterior.p.tolist(), strict=True))

    @cached_property
    def roles(self) -> RoleChances:
        """For a game of Mafia."""
        return self._reader.claims.role_chances(self._posterior)

    @cached_property
    def reasons(self) -> dict[str, list[Reason]]:
        """Those that can be put into words, by player, the strongest first."""
        found = (it for part in self._posterior.evidence.values() for it in part.reasons(self._posterior))
        by_player = defaultdict(list)
        for reason in sorted(found, key=lambda it: -round(abs(it.log_odds), 9)):
            if reason.phrase and abs(reason.log_odds) >= LEAST_REASON:
                by_player[reason.player].append(reason)
        return by_player
