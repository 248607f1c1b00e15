"""Everything that can happen in a game. A game is the list of these, and each is one transcript line."""

from typing import Literal

from msgspec import Struct

LineId = int | str
Exit = Literal["vote", "night", "day", "left"]  # "day" is by an ability, not by the vote
Official = Literal["host", "moderator", "playing_moderator"]
ABANDONED, NOBODY = "abandoned", "nobody"  # an ending's `winner` where it is no side


class Event(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="type", tag=str.lower):
    t: float  # seconds since the deal
    audience: tuple[str, ...] | None = None  # None is everyone


class OrderedEvent(Event, frozen=True, kw_only=True):
    """The base of events that a host or a moderator can bring about."""

    ordered_by: Official | None = None
    actor: str | None = None  # their own seat, if they have one and the table is open


class Role(Event, frozen=True, kw_only=True):
    """Tells its audience the role of `player`."""

    player: str
    role: str


class Confirm(Event, frozen=True, kw_only=True):
    """The role of a living player is announced to everyone."""

    player: str
    role: str


class Teammates(Event, frozen=True, kw_only=True):
    """Tells a team who is in it, where they are not told each other's roles."""

    team: str
    players: tuple[str, ...]


class Informer(Event, frozen=True, kw_only=True):
    """The villager whom an escaping pirate must have discredited."""

    player: str


class Phase(Event, frozen=True, kw_only=True, weakref=True):
    phase: str
    ends: float | None = None
    runoff: tuple[str, ...] = ()  # a second vote, between these


class Pause(OrderedEvent, frozen=True, kw_only=True):
    """Nothing happens until the next `Deadline`, which comes by itself at `ends`."""

    ends: float


class Deadline(OrderedEvent, frozen=True, kw_only=True):
    """The current phase now ends later or, if the table has `agreed` to that, sooner."""

    ends: float
    by_host: bool = False
    agreed: bool = False


class Ready(Event, frozen=True, kw_only=True):
    """Whether `player` is willing to end this phase early. Nobody else learns of it."""

    player: str
    ready: bool


class Say(Event, frozen=True, kw_only=True, weakref=True):
    player: str
    text: str
    id: LineId | None = None
    reply_to: LineId | None = None
    act: str | None = None
    target: str | None = None


class Claim(Event, frozen=True, kw_only=True):
    """`player` claims a role, a result or both, by command. It need not be true."""

    player: str
    role: str | None = None  # an id, without modifiers
    target: str | None = None
    result: str | None = None  # one of the game's `claimable_results`, about `target`
    seen: tuple[str, ...] = ()  # for a result that lists players
    withdrawn: bool = False  # takes back what they have claimed of `target`, or with no target everything


class Vote(Event, frozen=True, kw_only=True):
    """A choice that is settled when the phase ends. It replaces the player's earlier one."""

    player: str
    target: str | None  # None is an empty or withdrawn vote
    ability: str | None = None  # what it is a vote to do, unless it is the plain vote
    others: tuple[str, ...] = ()  # the further targets of an ability that takes several

    @property
    def targets(self) -> tuple[str, ...]:
        return () if self.target is None else (self.target, *self.others)


class Use(Event, frozen=True, kw_only=True):
    """An ability was used: one that works at once, or one whose uses are counted."""

    player: str
    ability: str
    targets: tuple[str, ...] = ()
    left: int | None = None  # the uses that remain, if they are counted


class Finding(Event, frozen=True, kw_only=True):
    """What an ability told `player` about `target`."""

    player: str
    ability: str
    target: str
    blocked: bool = False
    guilty: bool | None = None  # investigate
    seen: tuple[str, ...] = ()  # track: whom the target visited; watch: who visited them
    result: str | None = None  # any other answer, such as a role


class Will(Event, frozen=True, kw_only=True):
    """Private as it is written, and repeated in public when `player` goes out."""

    player: str
    text: str


class DeadSay(Event, frozen=True, kw_only=True, tag="ghost"):
    """A line among those who are out."""

    player: str
    text: str


class Narrate(Event, frozen=True, kw_only=True):
    """The narrator's flavour, for everyone. It is no evidence."""

    watcher: int  # narrators and spectators hold no seat, and go by numbers
    text: str


class SpectatorSay(Event, frozen=True, kw_only=True, tag="spectator"):
    """A spectator's line, among those who are out."""

    watcher: int
    text: str


class Spectate(Event, frozen=True, kw_only=True):
    """Tells those who are out that a spectator has joined their talk."""

    watcher: int


class Idle(Event, frozen=True, kw_only=True):
    """`player` is warned that their seat may be given away."""

    player: str


class Handover(OrderedEvent, frozen=True, kw_only=True):
    """A seat goes on under the same name with a substitute."""

    player: str
    to: Literal["person", "agent"]
    reason: Literal["idle", "left"] = "idle"


class Depart(OrderedEvent, frozen=True, kw_only=True):
    """`player`, who is out already, no longer talks with the others who are."""

    player: str


class Reprompt(Event, frozen=True, kw_only=True):
    """Someone's exit has voided the secret choice of `player`, or changed what they choose."""

    player: str


class Blocked(Event, frozen=True, kw_only=True):
    """Stands in the place of words by `player` that could not be shown to their audience."""

    player: str


class WatcherBlocked(Event, frozen=True, kw_only=True, tag="watcher_blocked"):
    """The same for a narrator or a spectator."""

    watcher: int


class Out(OrderedEvent, frozen=True, kw_only=True):
    player: str
    by: Exit
    role: str | None = None
    tied: bool = False  # chosen at random among the tied
    cause: str | None = None  # the ability that did it, if that was announced


class Mute(OrderedEvent, frozen=True, kw_only=True):
    player: str
    muted: bool


class Unmask(Event, frozen=True, kw_only=True):
    """A moderator has looked up who holds this alias."""

    player: str


# Hints are most of a busy bot's objects and can hold no cycle, so the garbage collector is spared them.
class Suspect(Struct, frozen=True, gc=False):
    player: str
    p: float
    reasons: tuple[str, ...] = ()


class Hint(Event, frozen=True, kw_only=True, gc=False):
    """A ranking, as it was shown to `player`."""

    player: str
    suspects: tuple[Suspect, ...]
    chance: float
    thin: bool
    certain: tuple[str, ...] = ()  # the suspects whose side follows from the rules alone
    likeliest_team: tuple[str, ...] = ()  # if one stands out
    team_p: float | None = None


class End(OrderedEvent, frozen=True, kw_only=True):
    winner: str  # the side that brought the ending
    winners: tuple[str, ...] | None = None  # every seat that won; older logs leave it to `winner`
    reason: str | None = None  # why a game was abandoned
    accused: str | None = None  # Pirate: whom the vote fell on
    payoffs: dict[str, int] | None = None
    guess_until: float | None = None  # masked tables: the masks stay on while players guess


class Guess(Event, frozen=True, kw_only=True):
    """The seats that `player` took for agents."""

    player: str
    agents: tuple[str, ...]


class Reveal(Event, frozen=True, kw_only=True):
    """Guessing is over, and the masks come off."""


class Mark(Event, frozen=True, kw_only=True):
    """After the game, `player` owns up: these of their lines were lies, and the others were not."""

    player: str
    lies: tuple[LineId, ...]


WatcherLine = Narrate | SpectatorSay
Written = Say | Will | DeadSay | WatcherLine  # the events that hold someone's own words
AnyEvent = (
    Role
    | Confirm
    | Teammates
    | Informer
    | Phase
    | Pause
    | Deadline
    | Ready
    | Say
    | Claim
    | Vote
    | Use
    | Finding
    | Will
    | DeadSay
    | Narrate
    | SpectatorSay
    | Spectate
    | Idle
    | Handover
    | Depart
    | Reprompt
    | Blocked
    | WatcherBlocked
    | Out
    | Mute
    | Unmask
    | Hint
    | End
    | Guess
    | Reveal
    | Mark
)
