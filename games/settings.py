"""What a host can choose about one game."""

from msgspec import Struct

MIN_PHASE_SECONDS = 10
MAX_PHASE_SECONDS = 3600


class Settings(Struct, frozen=True, kw_only=True):
    seconds: dict[str, int] = {}  # phase lengths, where they differ from the usual
    masked: bool = False
    agents: bool = False  # whether agents may fill seats, which is all that a masked table is told
    agent_preset: str = "player"
    seats: int | None = None  # agents fill the table up to this
    day_first: bool = False  # Mafia: open with a day whatever the table's size
    informer: bool = False  # Pirate: the informer version
