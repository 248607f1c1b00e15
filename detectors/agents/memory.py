"""What one seat knows. It is built from the seat's view alone, so nothing is lost in a restart."""

from collections import Counter
from random import Random

from games.engine.events import AnyEvent, Finding, Informer, Phase, Role, Say, Vote, Will
from games.engine.roles import RoleSpec
from games.engine.transcript import Transcript

from ..history import History, TaggedLine
from ..speech import acts, grammar
from ..speech.claims import Claims
from ..speech.tagger import Tag
from ..speech.wording import plain
from .dig.model import Dig

USUAL_PHASE = 240.0


class PublicMemory:
    """What a seat would know whichever role it held.

    When an agent acts and how it words a line are drawn from this alone, so that neither tells its side.
    """

    def __init__(self, player: str, seed: int, view: Transcript) -> None:
        self.me = player
        self.game = view.game
        self.rules = view.rules
        self.deceivers = view.deceivers
        self.solo = bool(view.settings and view.settings.solo)  # one person, among agents
        self.masked = bool(view.settings and view.settings.masked)
        self.history = History(view)
        lineup = [self.rules.role(name) for name in view.lineup or ()]
        self.plain_game = bool(lineup) and all(role.deceives or _is_plain(role) for role in lineup)
        self.hears_claims = not all(
            role.deceives or _is_plain(role) for role in self.rules.all_roles.values()
        )
        self.claims = Claims(view.lineup)
        self.length = 1.0  # of this phase as planned, without pauses and extensions
        self.typed: list[Say] = []  # the public lines that others wrote themselves
        self.vocabulary = {"#"}  # the words of those lines, and the stand-in for a name
        self.people: set[str] = set()  # those who typed a line or picked one from the menu
        self.moves: list[Say | Vote] = []  # of this phase; at night, those of the seat's own chat
        self.own_moves: Counter[type] = Counter()
        self.seen = 0
        self._seed = seed

    def catch_up(self, view: Transcript) -> None:
        for event in view.events[self.seen :]:
            self.seen += 1  # first, so that an event which raises is not met again
            self.history.add(event)
            self._note(event)

    def _note(self, event: AnyEvent) -> None:
        match event:
            case Phase():
                self.moves, self.own_moves = [], Counter()
                self.length = max(1, (event.ends or 0) - event.t)
            case Say() | Vote():
                self.moves.append(event)
                self.own_moves[type(event)] += event.player == self.me
        if isinstance(event, Say | Will) and event.audience is None and self.hears_claims:
            killed = [out.player for out in self.history.outs if out.by == "night"]
            self.claims.hear(event.t, event.player, event.text, self.history.players, killed)
        if isinstance(event, Say) and event.audience is None and event.player != self.me:
            if event.act is None:
                self.typed.append(event)
                self.vocabulary.update(plain(event.text[:200]).split())
            if event.act is None or grammar.offers(self.game, event.text, event.target):
                self.people.add(event.player)

    def rng(self, *occasion: object) -> Random:
        """A random generator that gives the same draws whenever the same occasion is asked about."""
        return Random(repr((self._seed, self.me, *occasion)))

    @property
    def jester_about(self) -> bool:
        """Whether, for all the table knows, a jester is still playing."""
        revealed = any(out.role == "jester" for out in self.history.outs)
        return not self.plain_game and self.claims.possible("jester") and not revealed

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
        cast = [
            (m.t, m.target) for m in self.moves if isinstance(m, Vote) and m.player == self.me and m.target
        ]
        target = max([*spoken, *cast], default=(0, None))[1]
        return target if target in self.history.alive else None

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

    def __init__(self, player: str, seed: int, view: Transcript, dig: Dig) -> None:
        super().__init__(player, seed, view)
        self.dig = dig
        self.role = ""
        self.allies: set[str] = set()  # fellow masons
        self.team: set[str] = set()  # the deceivers, if this seat is one
        self.findings: list[Finding] = []
        self.informer: str | None = None

    def _note(self, event: AnyEvent) -> None:
        super()._note(event)
        match event:
            case Role():
                if event.player == self.me:
                    self.role = self.rules.role(event.role).id
                if self.rules.role(event.role).deceives:
                    self.team.add(event.player)
                elif event.player != self.me:
                    self.allies.add(event.player)
            case Finding():
                self.findings.append(event)
            case Informer():
                self.informer = event.player

    @property
    def hiding(self) -> bool:
        """Whether this seat loses by being known."""
        return bool(self.team) or self.role == "serial killer"

    @property
    def lies(self) -> bool:
        """Whether this seat passes itself off as another role."""
        return self.hiding or self.role == "jester"

    @property
    def known_roles(self) -> dict[str, str]:
        """The roles that this seat would swear to. One that lies reasons from the role that it pretends."""
        known = {out.player: self.rules.role(out.role).id for out in self.history.outs if out.role}
        shown = self.claims.roles.get(self.me, "bystander") if self.lies else self.role
        return known | dict.fromkeys(self.allies, "mason") | {self.me: shown}


def _is_plain(role: RoleSpec) -> bool:
    """Whether it is an honest role with nothing to claim."""
    return role.honest and not role.description()


def _doubted(tag: Tag) -> tuple[str, ...]:
    return (tag.target,) if tag.act == acts.REMARK and tag.target else tag.against
