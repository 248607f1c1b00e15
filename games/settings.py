"""What a host can choose about one game. The defaults are the papers' games."""

from typing import Literal

from msgspec import Struct

MIN_PHASE_SECONDS = 10
MAX_PHASE_SECONDS = 72 * 3600


class Settings(Struct, frozen=True, kw_only=True):
    seconds: dict[str, int] = {}  # phase lengths, where they differ from the usual
    masked: bool = False
    agents: bool = False  # whether agents may fill seats, which is all that a masked table is told
    agent_preset: str = "player"
    seats: int | None = None  # agents fill the table up to this
    solo: bool = False  # one person among agents
    hints: bool = True
    detector: str | None = None

    informer: bool = False  # Pirate; all the rest are Mafia's

    setup: str = "classic"  # a name or a list of roles: see `setups`
    opening: Literal["day", "night"] | None = None  # None goes by the table's size
    tie: Literal["random", "nobody", "revote"] = "random"
    abstain: bool = False  # a vote for nobody counts, and can win
    majority: bool = False  # a majority ends the day at once
    hide_roles: bool = False  # the roles of those who go out stay secret
    wills: bool = False
