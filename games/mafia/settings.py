"""What a host can choose about a game of Mafia. The defaults are the paper's game."""

from typing import Literal, Self

from msgspec.structs import replace

from ..engine.settings import Settings
from . import setups


class MafiaSettings(Settings, frozen=True, kw_only=True):
    setup: str = setups.CLASSIC  # a name or a list of roles
    opening: Literal["day", "night"] | None = None  # None goes by the table's size
    tie: Literal["random", "nobody", "revote"] = "random"
    abstain: bool = False  # a vote for nobody counts, and can win
    majority: bool = False  # a majority ends the day at once
    hide_roles: bool = False  # the roles of those who go out stay secret
    wills: bool = False

    @property
    def setup_name(self) -> str:
        return self.setup

    def with_setup(self, typed: str) -> Self:
        return replace(self, setup=setups.normalise(typed))

    @property
    def seats_needed(self) -> int:
        return setups.smallest_table(self.setup)

    @property
    def allows_wills(self) -> bool:
        return self.wills

    @property
    def counts_abstentions(self) -> bool:
        return self.abstain
