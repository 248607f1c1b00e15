"""What a host can choose about any table. Each game extends it with settings of its own."""

from typing import Literal, Self

from msgspec import Struct

DEFAULT_LANGUAGE = "en"
MIN_PHASE_SECONDS = 10
MAX_PHASE_SECONDS = 72 * 3600
Skill = Literal["beginner", "casual", "expert"]


class TableSettings(Struct, frozen=True, kw_only=True):
    seconds: dict[str, int] = {}  # phase lengths, where they differ from the usual
    masked: bool = False
    agents: bool = False  # whether agents may fill seats, which is all that a masked table is told
    agent_preset: str = "player"
    skill: Skill = "expert"  # the agents'
    seats: int | None = None  # agents fill the table up to this
    limit: int | None = None  # the most players; whoever joins after that goes on a waiting list
    solo: bool = False  # one person among agents
    hints: bool = True
    spectators: bool = True  # whether they may join the talk of those who are out
    detector: str | None = None
    language: str = DEFAULT_LANGUAGE  # of what the host says
    theme: str | None = None  # other words for the same game

    @property
    def wording(self) -> str:
        """Which catalogue words this table's messages."""
        return f"{self.language}/{self.theme}" if self.theme else self.language


class Settings(TableSettings, frozen=True, kw_only=True):
    """The base of each game's settings: the table's, and the answers that every game must give."""

    @property
    def hides_agents(self) -> bool:
        """Whether it is a secret which seats are people."""
        return self.masked and self.agents

    @property
    def setup_name(self) -> str:
        """One of the game's named setups, or a custom one as `with_setup` reads it."""
        raise NotImplementedError

    def with_setup(self, typed: str) -> Self:
        """These settings with the setup that someone typed, or `Refused`."""
        raise NotImplementedError

    @property
    def seats_needed(self) -> int:
        """The fewest players that the setup asks for, whatever the game's own sizes."""
        return 0

    @property
    def allows_wills(self) -> bool:
        return False

    @property
    def counts_abstentions(self) -> bool:
        """Whether a vote for nobody is a vote, rather than only the withdrawal of one."""
        return False
