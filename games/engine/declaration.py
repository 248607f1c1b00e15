"""What a game declares, and what follows from it at any moment: who may speak, act and see what."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from msgspec.structs import fields

from . import events as ev
from .actions import VOTE, Action, Purpose
from .claims import ClaimableResult
from .commands import Refused
from .events import AnyEvent
from .phases import PhaseSpec, Speech
from .phrases import Phrase, phrase
from .roles import RoleSpec
from .settings import Settings
from .state import GameState
from .transcript import Transcript, winning_seats
from .views import SeatFilter


class GameDeclaration(GameState, ABC):
    # What a game declares.

    name: ClassVar[str]
    sizes: ClassVar[range]
    usual_size: ClassVar[int]  # agents fill a table up to this
    takes_substitutes: ClassVar[bool]
    phases: ClassVar[Mapping[str, PhaseSpec]]  # by id
    talk_phase: ClassVar[str]  # the one in which everyone speaks
    all_roles: ClassVar[Mapping[str, RoleSpec]]  # by id
    has_claims: ClassVar[bool]  # whether it means anything to claim a role or a result
    claimable_results: ClassVar[Mapping[str, ClaimableResult]] = {}  # by id
    setups: ClassVar[tuple[str, ...]]  # the named ones, the usual one first
    custom_setups: ClassVar[bool]  # whether a setup may also be a list of roles
    settings_type: ClassVar[type[Settings]]
    lobby_switches: ClassVar[tuple[str, ...]]  # the settings that a lobby turns on or off
    lobby_choices: ClassVar[Mapping[str, tuple[str | None, ...]]]  # those it offers a list for

    @classmethod
    @abstractmethod
    def role(cls, name: str) -> RoleSpec:
        """The role that an event or a person calls `name`, or `Refused`."""

    @abstractmethod
    def _lineup(self) -> list[str] | None:
        """The roles in play, unless that is a secret."""

    @abstractmethod
    def _deceivers(self) -> int: ...

    @abstractmethod
    def _actions(self, player: str) -> list[Action]:
        """Those of a living player, in a running game."""

    # What follows from the declarations.

    @classmethod
    def phase_seconds(cls, settings: Settings | None = None) -> dict[str, int]:
        """The length of each phase under `settings`, or the usual ones."""
        chosen = settings.seconds if settings else {}
        return {phase.id: chosen.get(phase.id, phase.seconds) for phase in cls.phases.values()}

    @classmethod
    def smallest_table(cls, settings: Settings) -> int:
        return max(cls.sizes[0], settings.seats_needed)

    @classmethod
    def unusual_rules(cls, settings: Settings) -> list[Phrase]:
        """Each of the game's own lobby settings that is not at its default."""
        defaults = {field.name: field.default for field in fields(settings)}
        values = {name: getattr(settings, name) for name in (*cls.lobby_switches, *cls.lobby_choices)}
        return [
            phrase(f"setting.{name}" if value is True else f"setting.{name}_{value}".lower())
            for name, value in values.items()
            if value != defaults[name]
        ]

    def __init__(self, players: Sequence[str], settings: Settings, log: Iterable[AnyEvent] = ()) -> None:
        if not isinstance(settings, self.settings_type):
            raise TypeError(f"{self.name} takes {self.settings_type.__name__}, not {type(settings).__name__}")
        if len(players) not in self.sizes:
            raise Refused("table_size", least=self.sizes[0], most=self.sizes[-1], count=len(players))
        super().__init__(players)
        self.settings = settings
        self.lineup = self._lineup()
        self.deceivers = self._deceivers()
        self._filters: dict[str | None, SeatFilter] = {}
        for event in log:
            self.apply(event)

    @property
    def phase_spec(self) -> PhaseSpec:
        """The declaration of the current phase, or of the last one if the game is over."""
        return self.phases[self.phase]

    @property
    def winners(self) -> frozenset[str]:
        return winning_seats(self.end, {player: self.role_of(player) for player in self.roles}, self.outs)

    @property
    def marks(self) -> dict[str, tuple[ev.LineId, ...]]:
        return self.record().marks

    def seconds(self, phase: str) -> int:
        return self.settings.seconds.get(phase, self.phases[phase].seconds)

    def role_of(self, player: str) -> RoleSpec:
        return self.role(self.roles[player])

    def living_deceivers(self) -> tuple[str, ...]:
        return tuple(player for player in self.alive if self.role_of(player).deceives)

    def team(self, player: str) -> tuple[str, ...]:
        """The living with whom `player` talks in private, `player` among them."""
        if (team := self.role_of(player).team) is None:
            return (player,)
        return tuple(other for other in self.alive if self.role_of(other).team == team)

    def audience(self, player: str) -> tuple[str, ...] | None:
        """Whom a `Speak` by `player` would reach now: `None` is everyone, and empty is nobody."""
        if self.end or player not in self.alive:
            return ()
        speech = self.phase_spec.speech
        if speech is Speech.EVERYONE:
            return None
        return self.team(player) if speech is Speech.TEAMS and self.role_of(player).team else ()

    def may_speak(self, player: str) -> bool:
        """Whether the phase lets `player` speak, muted or not."""
        return self.audience(player) != ()

    def actions(self, player: str) -> list[Action]:
        """All that `player` may choose now, the plain vote first."""
        return self._actions(player) if not self.end and player in self.alive else []

    def record(self) -> Transcript:
        return Transcript(
            game=self.name,
            players=self.players,
            deceivers=self.deceivers,
            lineup=tuple(self.lineup) if self.lineup else None,
            settings=self.settings,
            roles={player: self.roles[player] for player in self.players},
            events=tuple(self.log),
        )

    def view(self, player: str | None) -> Transcript:
        """The `seat_view` of the game so far. It reads only the events since the last call."""
        if player not in self._filters:
            self._filters[player] = SeatFilter(self.record(), player)
        return self._filters[player].view(self.log)

    def require_alive(self, player: str) -> None:
        if self.end:
            raise Refused("game_over")
        if player not in self.alive:
            raise Refused("you_are_out")

    def require_speaker(self, player: str) -> None:
        self.require_alive(player)
        if player in self.muted:
            raise Refused("muted")
        if not self.may_speak(player):
            raise Refused(f"no_talk_{self.phase}")

    def require_claimant(self, player: str) -> None:
        """Raises `Refused` unless `player` may claim now, which takes the whole table as an audience."""
        if not self.has_claims:
            raise Refused("no_claims")
        self.require_alive(player)
        if self.audience(player) is not None:
            raise Refused("claim_not_now")
        self.require_speaker(player)

    def require_actions(self, player: str) -> list[Action]:
        """The actions of `player`, or `Refused` with the reason why there are none."""
        self.require_alive(player)
        if actions := self.actions(player):
            return actions
        raise Refused(f"no_vote_{self.phase}")

    def require_action(self, player: str, ability: str) -> Action:
        for action in self.require_actions(player):
            if action.ability == ability:
                return action
        if ability != VOTE:
            raise Refused("ability_changed")
        raise Refused(f"no_vote_{self.phase}" if self.phase_spec.vote_command else "vote_closed")

    # For a game's `_actions` to build on.

    def _vote_actions(self, player: str) -> list[Action]:
        """The plain vote, if there is anyone to vote for."""
        candidates = [other for other in self.runoff if other in self.alive] if self.runoff else self.alive
        targets = tuple(other for other in candidates if other != player)
        public, chosen = self.phase_spec.public_votes, self._chosen(player, None)
        return [Action(VOTE, Purpose.VOTE, targets, public=public, chosen=chosen)] if targets else []

    def _chosen(self, player: str, ability: str | None) -> tuple[str, ...] | None:
        """A choice counts only for the ability that it was made with."""
        vote = self.choices.get(player)
        return vote.targets if vote and vote.ability == ability else None
