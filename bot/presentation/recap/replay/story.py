"""A game as a list of steps, with the secret ones marked, and its list of days."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass

from detectors.interface import RankedSuspect, Ranking
from games.engine import events as ev
from games.engine.phases import Speech
from games.engine.phrases import Phrase

from ...narrator import SUSPECTS_IN_FULL, Narrator
from ...probabilities import probability
from ...words import Markup
from ..suspicion import Stretch, stretches
from .claims import Claims, ShownClaim
from .table import Table, Wagon, wagons


@dataclass(frozen=True)
class Step:
    kind: str
    told: Markup | None
    t: float
    secret: bool = False
    more: Markup | None = None  # what goes under `told`
    lie: bool = False  # a secret, as are the checks of its claims
    claims: tuple[ShownClaim, ...] = ()
    player: str | None = None  # whose line or vote it is
    wagons: Sequence[Wagon] = ()
    stand_in: Markup | None = None  # shown only with the secrets off, as the next step tells it in full


@dataclass
class Chapter:
    """A phase in the list of days. Its numbers are those of steps."""

    title: Phrase
    start: int
    secret: bool  # all that happens in it is
    count: int | None = None


class Story:
    def __init__(self, narrator: Narrator, ranked: Mapping[int, Ranking]) -> None:
        game, words = narrator.game, narrator.words
        self.steps: list[Step] = []
        self.chapters: list[Chapter] = []
        self.ending = 0  # the number of its step
        self.step_at: dict[int, int] = {}  # for each place in the log, the first step that comes of it
        self._narrator, self._game, self._words = narrator, game, words
        self._marks = game.marks
        self._so_far = type(game)(game.players, game.settings)
        self._claims = Claims(game, words)
        self.table = Table(self._so_far, self._claims, words)

        phases = stretches(game)
        counts = {it.close: it for it in phases if it.spec.vote_command}
        last_words = {it.beats[-1] for it in phases if it.phase.phase == game.talk_phase and it.beats[1:]}
        for place, event in enumerate(game.log):
            if place in counts:
                self._count(counts[place], event.t, is_last=counts[place] is phases[-1])
            if isinstance(event, ev.Phase):  # these words are about the phase that has just closed
                self._add(Step("news", narrator.tell(place), event.t))
            self._so_far.apply(event)
            claims = self._claims.add(event)
            self.table.add(event)
            self.step_at[place] = len(self.steps)
            self._tell(place, event, claims)
            if place in last_words and place in ranked:
                suspects = ranked[place].suspects
                top = self._top(suspects, [it.player for it in suspects if it.certain])
                self._add(Step("aside", words("replay.standing", suspects=top), event.t))

    def _tell(self, place: int, event: ev.AnyEvent, claims: tuple[ShownClaim, ...]) -> None:
        t, secret = event.t, event.audience is not None
        if isinstance(event, ev.Phase):
            title = self._game.narration.phase(place)
            is_night = self._so_far.phase_spec.speech is Speech.TEAMS
            self.chapters.append(Chapter(title, len(self.steps), secret=is_night))
            self._add(Step("phase", self._words.phrase(title), t))
            return
        told = self._narrator.tell(place)
        match event:
            case ev.Say():
                lie = not secret and event.id in self._marks.get(event.player, ())
                self._add(Step("say", told, t, secret, lie=lie, claims=claims, player=event.player))
            case ev.DeadSay():
                self._add(Step("say", told, t, secret, player=event.player))
            case ev.SpectatorSay():
                self._add(Step("say", told, t, secret))
            case ev.Narrate():
                self._add(Step("flavour", told, t, secret))
            case ev.Vote():
                self._add(Step("vote", told, t, secret, player=event.player))
            case ev.Claim() | ev.Will(audience=None):
                kind = "claiming" if isinstance(event, ev.Claim) else "will"
                self._add(Step(kind, told, t, secret, claims=claims, player=event.player))
            case ev.Out():
                self._add(Step("out", told, t, secret))
            case ev.Hint():
                top = self._top(event.suspects, event.certain)
                summary = self._words("replay.hint", player=event.player, suspects=top)
                self._add(Step("aside", summary, t, secret, more=self._narrator.hint(event)))
            case ev.Handover(to="agent"):
                self._add(Step("news", told, t, secret=True))
            case ev.End():
                self._end(event)
            case _:
                self._add(Step("news", self._aside(event, told), t, secret))

    def _aside(self, event: ev.AnyEvent, told: Markup | None) -> Markup | None:
        """What was said to one player has to name them here, and some things were said to nobody."""
        words = self._words
        match event:
            case ev.Finding():
                return words("replay.found", player=event.player, finding=told)
            case ev.Use() if told and "player" not in self._game.narration.event(event)[0].args:
                return words("replay.told", player=event.player, text=told)
            case ev.Will():
                return words("replay.will", player=event.player, text=event.text)
            case ev.Informer():
                return words("end.informer", player=event.player)
            case ev.Guess():
                return words("event.guess", player=event.player, agents=self._narrator.names(event.agents))
        return told

    def _count(self, stretch: Stretch, t: float, is_last: bool) -> None:
        """Secret votes come out when the game ends."""
        if is_last:
            self.table.show_votes()
        words, chapter, counted = self._words, self.chapters[-1], wagons(self._game, stretch.votes)
        voters = {voter for wagon in counted for voter, _ in wagon.voters}
        others = [player for player in self._so_far.alive if player not in voters]
        rest = words("count.not_voting", players=self._narrator.names(others)) if others else None
        chapter.count = len(self.steps)
        secret = not (stretch.spec.public_votes or is_last)
        more = rest if counted else words("count.empty")
        self._add(Step("count", words("replay.count", phase=chapter.title), t, secret, more, wagons=counted))

    def _end(self, end: ev.End) -> None:
        """How it came out and each seat's notes are for everyone. Who was what waits for the switch."""
        words, game = self._words, self._game
        outcome = self._narrator.outcome(end)
        hidden = [it for it in outcome if isinstance(it, Phrase) and it.key == "end.informer"]
        notes = (
            words("replay.seat_ending", player=player, notes=words.join(told, " · "))
            for player in game.players
            if (told := game.narration.seat_ending(player))
        )
        self.ending = len(self.steps)
        shown = words.lines(*(it for it in outcome if it not in hidden))
        self._add(Step("end", words(f"end.{end.winner}"), end.t, more=shown, stand_in=words.lines(*notes)))
        self._add(Step("roles", words.lines(*hidden, *self._narrator.cast()), end.t, secret=True))

    def _add(self, step: Step) -> None:
        if step.told:
            self.table.note(len(self.steps))
            self.steps.append(step)

    def _top(self, suspects: Sequence[ev.Suspect | RankedSuspect], certain: Container[str]) -> Markup:
        words = self._words
        return words.join(
            words("replay.share", player=it.player, p=probability(words, it.p, it.player in certain))
            for it in suspects[:SUSPECTS_IN_FULL]
        )
