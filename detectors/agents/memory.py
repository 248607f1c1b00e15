"""What one seat knows. It is built from the seat's view alone, so nothing is lost in a restart."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from random import Random

from games.engine.actions import Purpose
from games.engine.events import AnyEvent, Confirm, Finding, Informer, Out, Phase, Role, Say, Use, Vote, Will
from games.engine.phases import Speech
from games.engine.settings import Skill, TableSettings
from games.engine.transcript import Transcript
from games.mafia.abilities import ABILITIES
from games.mafia.roles import ROLES

from ..catalog import WEIGHTS
from ..history import History, TaggedLine
from ..speech import acts, grammar
from ..speech.tagger import Tag
from ..speech.wording import plain
from .dialogue.cues import accused_in
from .estimate import Estimate, shared_reader
from .roles import traits
from .roles.in_play import RolesInPlay
from .roles.verdicts import Verdict, verdicts
from .skill import LEVELS
from .team.plans import Plans
from .team.reading import Kind, Step

USUAL_PHASE = 240.0
_INFORMED = {role for role in traits.CLAIMABLE if ROLES[role].has(Purpose.LEARN) or ROLES[role].partners}


class PublicMemory:
    """What a seat would know whichever role it held.

    When an agent acts and how it words a line are drawn from this alone, so that neither tells its side.
    """

    def __init__(self, player: str, seed: int, view: Transcript, weights: Path = WEIGHTS) -> None:
        self.me = player
        self.game = view.game
        self.rules = view.rules
        self.deceivers = view.deceivers
        self.solo = bool(view.settings and view.settings.solo)  # one person, among agents
        self.masked = bool(view.settings and view.settings.masked)
        self.writes_will = bool(view.settings and view.settings.allows_wills)
        lineup = [self.rules.role(name) for name in view.lineup or ()]
        self.plain_game = bool(lineup) and all(role.deceives or traits.is_plain(role) for role in lineup)
        self.in_play = RolesInPlay(view)
        self.confirmed: dict[str, str] = {}  # the ids of the roles that were announced at the deal
        self.claims: dict[str, str] = {}  # the id of each claimed role that is special and no confession
        self.length = 1.0  # of this phase as planned, without pauses and extensions
        self.typed: list[Say] = []  # the public lines that others wrote themselves
        self.vocabulary = {"#"}  # the words of those lines, and the stand-in for a name
        self.people: set[str] = set()  # those who typed a line or picked one from the menu
        self.moves: list[Say | Vote] = []  # of this phase; at night, those of the seat's own chat
        self.own_moves: Counter[type] = Counter()
        self.seen = 0
        self._seed = seed
        self._reader = shared_reader(weights)
        self._table = self._reader.tables.at(view)
        self._open_play: list[AnyEvent] = []
        self._estimates: dict[tuple[str | None, tuple[AnyEvent, ...]], Estimate] = {}

    @property
    def history(self) -> History:
        """The open play. All the agents of a table share it, so none may change it."""
        return self._table.history

    def catch_up(self, view: Transcript) -> None:
        known = len(self._open_play)
        for event in view.events[self.seen :]:
            self.seen += 1  # first, so that an event which raises is not met again
            if event.audience is None:
                self._open_play.append(event)
            self._note(event)
        table = self._reader.tables.after(view, self._open_play, self._table)
        if table is not self._table or len(self._open_play) > known:
            self._table, self._estimates = table, {}
            claimed = ((player, seat.role) for player, seat in self.history.claims.items())
            self.claims = {player: role for player, role in claimed if role and role in traits.CLAIMABLE}

    def _estimate(self, viewer: str | None, secrets: tuple[AnyEvent, ...] = ()) -> Estimate:
        if (viewer, secrets) not in self._estimates:
            self._estimates[viewer, secrets] = Estimate(self._reader, self._table, viewer, secrets)
        return self._estimates[viewer, secrets]

    @property
    def public(self) -> Estimate:
        """What a spectator would believe."""
        return self._estimate(None)

    @property
    def as_claimed(self) -> Estimate:
        """What this seat would believe if it were honest, and knew just what it has told the table."""
        role = self.claims.get(self.me)
        if role is None:
            return self._estimate(self.me)
        findings = [report.finding(self.me) for report in self.history.claims[self.me].reports]
        card = Role(t=0, player=self.me, role=role)
        return self._estimate(self.me, (card, *(findings if role in _INFORMED else ())))

    def _note(self, event: AnyEvent) -> None:
        match event:
            case Phase():
                self.moves, self.own_moves = [], Counter()
                self.length = max(1, (event.ends or 0) - event.t)
            case Say() | Vote():
                self.moves.append(event)
                self.own_moves[type(event)] += event.player == self.me
            case Confirm():
                self.confirmed[event.player] = event.role
            case Out():
                self.in_play.note(event)
        if isinstance(event, Say) and event.audience is None and event.player != self.me:
            if event.act is None:
                self.typed.append(event)
                self.vocabulary.update(plain(event.text[:200]).split())
            if event.act is None or grammar.offers(self.game, event.text, event.target):
                self.people.add(event.player)

    def rng(self, *occasion: object) -> Random:
        """A random generator that gives the same draws whenever the same occasion is asked about."""
        # A time of 60 in a running game is 60.0 once it has been stored.
        parts = (int(it) if isinstance(it, float) and it.is_integer() else it for it in occasion)
        return Random(repr((self._seed, self.me, *parts)))

    def claimed_at(self, player: str) -> float:
        source = self.history.claims[player].role_source
        return source.t if source else 0

    def last_claim(self, players: Iterable[str]) -> float:
        """When any of `players` last claimed a role or a result."""
        seats = (self.history.claims[it] for it in players if it in self.history.claims)
        sources = (it for seat in seats for it in (seat.role_source, *(its.source for its in seat.reports)))
        return max((source.t for source in sources if source), default=0)

    def reported(self, claimant: str) -> list[Verdict]:
        """What follows from the results that `claimant` has reported. From other roles they are opinions."""
        seat = self.history.claims.get(claimant)
        if seat is None or seat.role not in _INFORMED:
            return []
        findings = (report.finding(claimant) for report in seat.reports)
        return [verdict for it in findings for verdict in self.verdicts(it, reported=True)]

    @property
    def cleared(self) -> set[str]:
        """Those for whom someone has reported a clean result."""
        return {
            verdict.player
            for claimant in self.claims
            for verdict in self.reported(claimant)
            if verdict.clears
        }

    def verdicts(self, finding: Finding, reported: bool = False) -> list[Verdict]:
        return verdicts(self._table, finding, reported)

    @property
    def role_claimed(self) -> str | None:
        """The id of the role that this seat has claimed, even if it is a plain one."""
        seat = self.history.claims.get(self.me)
        return seat.role if seat else None

    @property
    def jester_about(self) -> bool:
        """Whether, for all the table knows, someone is still playing who wins by being voted out."""
        return any(role.plays_alone and traits.courts_votes(role) for role in self.in_play.remaining)

    @property
    def hidden_deceivers(self) -> int:
        """How many the table must reckon with."""
        return max(1, self.deceivers - sum(self.history.revealed.values()))

    @property
    def margin(self) -> int:
        """How many of the others the deceivers must still put out to be half of the table."""
        return len(self.history.alive) - 2 * self.hidden_deceivers

    @property
    def is_decisive_day(self) -> bool:
        """Whether a wrong vote and one night would end the game."""
        return self.margin <= 2

    @property
    def standing_choice(self) -> Vote | None:
        """The seat's latest in this phase."""
        own = (move for move in reversed(self.moves) if isinstance(move, Vote) and move.player == self.me)
        return next(own, None) if self.own_moves[Vote] else None

    @property
    def slowness(self) -> float:
        """How many times longer than usual everything takes."""
        return max(1, self.length / USUAL_PHASE)

    @property
    def others(self) -> list[str]:
        return [player for player in self.history.alive if player != self.me]

    @property
    def said(self) -> list[TaggedLine]:
        """This seat's own lines today."""
        return self.history.today.by(self.me)

    @property
    def stance(self) -> str | None:
        """Whom this seat last spoke or voted against today."""
        spoken = [(line.t, target) for line, tag in self.said for target in _doubted(tag)]
        vote = self.standing_choice
        cast = [(vote.t, vote.target)] if vote and vote.target and vote.ability is None else []
        target = max([*spoken, *cast], default=(0, None))[1]
        return target if target in self.history.alive else None

    @property
    def aims(self) -> dict[str, str]:
        """Whom each player is going after today. A question that a person typed is no attack."""
        today = self.history.today
        aims = {player: target for player, target in today.aims.items() if player not in self.people}
        for person in sorted(self.people):
            against = (accused_in(tagged, self.history) for tagged in reversed(today.by(person)))
            if target := today.votes.get(person) or next((its[0] for its in against if its), None):
                aims[person] = target
        return aims

    @property
    def accused(self) -> set[str]:
        return {target for _, tag in self.said for target in _doubted(tag)}

    @property
    def vouched(self) -> set[str]:
        return {tag.target for _, tag in self.said if tag.act == acts.DEFEND and tag.target}

    def is_lone_person(self, player: str) -> bool:
        """Whether `player` may be the one person of a solo game. Agents all speak early on."""
        if not self.solo or self.people:
            return self.solo and player in self.people
        return not any(day.by(player) for day in self.history.days)


class Memory(PublicMemory):
    """All that a seat knows: the public game, and what its role has told it."""

    def __init__(
        self, player: str, seed: int, view: Transcript, weights: Path = WEIGHTS, skill: Skill | None = None
    ) -> None:
        super().__init__(player, seed, view, weights)
        self.level = LEVELS[skill or (view.settings or TableSettings()).skill]
        card = next(event for event in view.events if isinstance(event, Role) and event.player == player)
        self.role = self.rules.role(card.role)
        self.hiding = traits.is_threat(self.role)  # it loses by being known
        self.lies = not self.role.honest  # it passes itself off as another role
        self.courts_votes = traits.courts_votes(self.role)
        self._only_survives = traits.only_survives(self.role)
        self.allies: dict[str, str] = {}  # the others whose cards show them honest, with their roles' ids
        self.team: set[str] = set()  # the deceivers whom this seat knows, if it is one
        self._lovers: set[str] = set()
        self.quarry: str | None = None  # whom it wins by having voted out
        self.informer: str | None = None
        self.findings: list[Finding] = []  # of abilities that it used to learn something
        self.last_used: dict[str, float] = {}  # by ability
        self._attacked: set[str] = set()  # last night, by it or its team
        self._whispers: tuple[Say | Vote, ...] = ()  # among its confidants, tonight or last night
        self._earlier_whispers: tuple[Say | Vote, ...] = ()
        self._last_plans: tuple[object, Plans] = (), Plans((), view, set())
        self.will: Will | None = None
        self._secrets: tuple[AnyEvent, ...] = ()  # the cards that it has seen, and all its findings

    def _note(self, event: AnyEvent) -> None:
        if isinstance(event, Phase):
            self._note_attacks()
        super()._note(event)
        match event:
            case Phase() if self.rules.phases[event.phase].speech is Speech.TEAMS:
                self._earlier_whispers, self._whispers = self._whispers, ()
            case Say() | Vote() if event.audience and self._confidants.issuperset(event.audience):
                self._whispers += (event,)
            case Will() if event.player == self.me:
                self.will = event
            case Role():
                role = self.rules.role(event.role)
                if not traits.is_plain(role):  # which tells nothing, so that plain seats share their sums
                    self._secrets += (event,)
                if role.deceives:
                    self.team.add(event.player)
                elif event.player != self.me:
                    self.allies[event.player] = role.id
            case Finding():
                self._secrets += (event,)
                self._note_finding(event)
            case Use():
                self.last_used[event.ability] = event.t
                self.own_moves[Use] += 1
            case Informer():
                self.informer = event.player

    def _note_finding(self, finding: Finding) -> None:
        match ABILITIES[finding.ability].purpose:
            case Purpose.LINK:
                self._lovers.add(finding.target)
            case Purpose.GOAL:
                self.quarry = finding.target
            case Purpose.LEARN:
                self.findings.append(finding)

    def _note_attacks(self) -> None:
        attacks = {
            move.player: move.target
            for move in self.moves
            if isinstance(move, Vote) and move.ability and ABILITIES[move.ability].purpose is Purpose.HARM
        }
        if attacks:
            self._attacked = {target for target in attacks.values() if target}

    @property
    def survivors(self) -> set[str]:
        """Those who lived through last night's attack by this seat or its team."""
        return self._attacked.intersection(self.history.alive)

    @property
    def private(self) -> Estimate:
        """What this seat believes, with all that it knows."""
        return self._estimate(self.me, self._secrets)

    @property
    def chances(self) -> dict[str, float]:
        """That each player is a threat to the honest. One that lies reasons as the role that it pretends."""
        estimate = self.as_claimed if self.lies else self.private
        if any(role.plays_alone and traits.is_threat(role) for role in self.in_play.remaining):
            return estimate.roles.expected(traits.is_threat)
        return estimate.p

    @property
    def lovers(self) -> set[str]:
        """Those whom it spares, as it would die with them. With nobody else left, that would only stall."""
        return set() if self._lovers.issuperset(self.others) else self._lovers

    @property
    def plans(self) -> Plans:
        """Those of tonight, or by day those of last night."""
        return self._plans_of(self._whispers)

    @property
    def earlier_plans(self) -> Plans:
        return self._plans_of(self._earlier_whispers)

    def _plans_of(self, whispers: tuple[Say | Vote, ...]) -> Plans:
        if whispers is not self._last_plans[0]:
            self._last_plans = whispers, Plans(whispers, self.history.table, self._confidants)
        return self._last_plans[1]

    @property
    def _confidants(self) -> set[str]:
        """Those whom it knows to be on its side. What is said among neighbours is no plan."""
        return {self.me, *self.team, *self.allies}

    def promises(self, kind: Kind) -> list[Step]:
        """What it has told its team that it would do today, or at night tomorrow."""
        return self.plans.promises(self.me, kind) if self._whispers else []

    @property
    def promised_targets(self) -> list[str]:
        """Those whom it has promised to push, unless a result has cleared them since."""
        targets = [step.target for step in self.promises(Kind.PUSH) if step.target in self.others]
        return [target for target in targets if target and target not in self.cleared]

    @property
    def lies_low(self) -> bool:
        return self._only_survives or bool(self.promises(Kind.LIE_LOW))

    def is_hunted_by(self, player: str) -> bool:
        """Whether `player` ended the day going after this seat or its team."""
        hunted = self.aims.get(player)
        return hunted in self.history.alive and hunted in (self.me, *self.team)


def _doubted(tag: Tag) -> tuple[str, ...]:
    return (tag.target,) if tag.act == acts.REMARK and tag.target else tag.against
