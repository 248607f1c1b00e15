"""What people, agents and the host can ask of the rules."""

from dataclasses import dataclass

from .events import LineId, Official


class Refused(Exception):
    """A command that is not allowed. `reason` names an entry of the front ends' wording."""

    def __init__(self, reason: str, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


@dataclass(frozen=True, slots=True)
class Speak:
    player: str
    text: str
    act: str | None = None
    target: str | None = None
    reply_to: LineId | None = None
    # A line meant for one phase must not land in the next, where other people would read it.
    phase_number: int | None = None
    already_shown: bool = False  # the table has read it, so a pause does not keep it out of the record


@dataclass(frozen=True, slots=True)
class Choose:
    """Take one of the seat's actions. No targets is a choice of nobody, which withdraws an earlier one."""

    player: str
    ability: str
    targets: tuple[str, ...] = ()
    phase_number: int | None = None


@dataclass(frozen=True, slots=True)
class MakeClaim:
    """Claim a role, a result or both in public, or withdraw claims. The fields are those of `Claim`."""

    player: str
    role: str | None = None  # any spelling that the game can read
    target: str | None = None
    result: str | None = None
    seen: tuple[str, ...] = ()
    withdrawn: bool = False
    phase_number: int | None = None


@dataclass(frozen=True, slots=True)
class Leave:
    player: str


@dataclass(frozen=True, slots=True)
class Mute:
    player: str
    muted: bool


@dataclass(frozen=True, slots=True)
class Unmask:
    player: str


@dataclass(frozen=True, slots=True)
class Expire:
    phase_number: int


@dataclass(frozen=True, slots=True)
class Extend:
    ends: float
    phase_number: int
    by_host: bool = False


@dataclass(frozen=True, slots=True)
class SetReady:
    player: str
    ready: bool
    phase_number: int


@dataclass(frozen=True, slots=True)
class EndEarly:
    """The host's, once every person who is alive is ready."""

    phase_number: int


@dataclass(frozen=True, slots=True)
class SetPause:
    paused: bool


@dataclass(frozen=True, slots=True)
class WriteWill:
    player: str
    text: str


@dataclass(frozen=True, slots=True)
class DeadChat:
    player: str
    text: str


@dataclass(frozen=True, slots=True)
class WatcherChat:
    """A narrator's line to the table, or a spectator's to those who are out."""

    watcher: int
    text: str
    narrates: bool


@dataclass(frozen=True, slots=True)
class Abandon:
    reason: str


@dataclass(frozen=True, slots=True)
class GuessAgents:
    player: str
    agents: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class MarkLies:
    player: str
    lies: tuple[LineId, ...]


@dataclass(frozen=True, slots=True)
class Order:
    """A host's or a moderator's command, with who gave it. Everyone is told of it."""

    command: "Command"
    by: Official
    actor: str | None = None


Move = Speak | Choose
Command = (
    Move
    | MakeClaim
    | Leave
    | Mute
    | Unmask
    | Expire
    | Extend
    | SetPause
    | WriteWill
    | DeadChat
    | WatcherChat
    | SetReady
    | EndEarly
    | Abandon
    | GuessAgents
    | MarkLies
    | Order
)
