"""Puts one game into words, for any front end."""

from collections import Counter
from collections.abc import Iterable

from games.engine import events as ev
from games.engine.game import Game
from games.engine.views import seat_view
from games.mafia.setups import CLASSIC
from games.pirate import Pirate
from games.roles import ROLES, RoleSpec, deceives

from ..store.records import Holder, TableRecord
from .durations import spoken
from .words import BLANK, CATALOGUE, Markup, Words

SUSPECTS_IN_FULL = 3  # those whose reasons a hint gives
BAR_LENGTH = 8


class Narrator:
    def __init__(self, game: Game, record: TableRecord, words: Words) -> None:
        self.game = game
        self.record = record
        self.words = words

    def seat(self, player: str, index: int | None = None) -> Markup:
        """A seat's name, with its substitute's, as of the event at `index` or as of now."""
        holder = self._holder(player, index)
        if holder and holder.name != player:
            return self.words("event.substitute", player=player, name=holder.name)
        return self.words.text(player)

    def name(self, player: str, index: int | None = None) -> Markup:
        """The same, with a mark on an agent."""
        holder = self._holder(player, index)
        return (
            self.words("event.agent", player=player)
            if holder and holder.user is None
            else self.seat(player, index)
        )

    def _holder(self, player: str, index: int | None) -> Holder | None:
        """A masked table's narrator does not know who holds a seat."""
        if self.record.settings.masked:
            return None
        return self.record.holder_at(player, len(self.game.log) if index is None else index)

    def _official(self, event: ev.OrderedEvent, usual: str) -> Markup:
        if event.actor:
            return self.words("official.named", player=event.actor)
        return self.words(f"official.{event.ordered_by or usual}")

    def names(self, players: Iterable[str]) -> Markup:
        return self.words.join(map(self.name, players)) or self.words("event.nobody")

    def role(self, role: str) -> Markup:
        return self.words(f"role.{role}" if f"role.{role}" in CATALOGUE else "role.any", role=role)

    def deceivers(self) -> Markup:
        return self.words(f"event.deceivers_{self.game.name}", count=self.game.deceivers)

    def phase(self, index: int | None = None) -> Markup:
        """The title of the phase that the event at `index` belongs to, or of the current one."""
        log = self.game.log if index is None else self.game.log[: index + 1]
        phases = [event for event in log if isinstance(event, ev.Phase)]
        count = sum(event.phase == phases[-1].phase and not event.runoff for event in phases)
        return self.words("phase.runoff" if phases[-1].runoff else f"phase.{phases[-1].phase}", round=count)

    def task(self) -> Markup:
        game = self.game
        if game.runoff:
            return self.words("task.runoff", players=self.names(game.runoff))
        plurality = isinstance(game, Pirate) and game.pirate_votes and game.phase == "vote"
        return self.words("task.vote_plurality" if plurality else f"task.{game.phase}")

    def prompt(self, player: str) -> Markup:
        """What `player` is choosing now."""
        ability = self.game.ability(player)
        return self.words(f"choose.{ability}" if ability else "menu.vote")

    def tell(self, index: int) -> Markup | None:
        """The event at `index` in a line or two, for someone in its audience. Some events are not told."""
        words, event = self.words, self.game.log[index]
        match event:
            case ev.Say():
                key = "event.say" if event.audience is None else "event.whisper"
                return words(key, player=self.name(event.player, index), text=event.text)
            case ev.DeadSay():
                return words("event.ghost", player=self.name(event.player, index), text=event.text)
            case ev.Will(audience=None):
                return words("event.will", player=self.name(event.player, index), text=event.text)
            case ev.Vote():
                key = f"chose.{event.ability}" if event.ability else "event.vote"
                return words(
                    key,
                    player=self.name(event.player, index),
                    target=self.names(filter(None, [event.target])),
                )
            case ev.Finding():
                return self._finding(event)
            case ev.Out():
                role = words("event.out_role", role=self.role(event.role)) if event.role else BLANK
                key = "event.out_removed" if event.ordered_by else f"event.out_{event.by}"
                who = self._official(event, "moderator")
                out = words(key, player=self.name(event.player, index), role=role, who=who)
                return words.lines(words("event.tie") if event.tied else None, out)
            case ev.Phase(runoff=()):
                return self._before_phase(index)
            case ev.Pause():
                return words("event.paused", who=self._official(event, "host"))
            case ev.Deadline(by_host=True):
                key = "event.more_time" if event.ordered_by else "event.resumed"
                return words(key, time=spoken(round(event.ends - event.t)), who=self._official(event, "host"))
            case ev.Deadline() if self.game.end and self.game.end in self.game.log[:index]:
                return words("event.guess_on")
            case ev.Blocked():
                return words("event.blocked", player=event.player)
            case ev.Idle():
                return words("event.idle", player=event.player)
            case ev.Handover():
                return self._handover(event, index)
            case ev.Mute():
                return words(
                    "event.muted" if event.muted else "event.unmuted",
                    player=event.player,
                    who=self._official(event, "moderator"),
                )
            case ev.Unmask():
                return words("event.unmasked", player=event.player)
        return None

    def card(self, player: str) -> Markup:
        """What `player` knows of their own part."""
        words, game = self.words, self.game
        seen = seat_view(game.record(), player).events
        roles = {event.player: event.role for event in seen if isinstance(event, ev.Role)}
        role = roles.pop(player)
        team = [
            self.name(other)
            if theirs == role
            else words("card.teammate", player=self.name(other), role=theirs)
            for other, theirs in roles.items()
        ]
        findings = [self._finding(event) for event in seen if isinstance(event, ev.Finding)]
        voteless = isinstance(game, Pirate) and role == "pirate" and not game.pirate_votes
        return words.lines(
            words("card.title", role=self.role(role)),
            words("card.alias", player=player) if self.record.settings.masked else None,
            describe(ROLES[role], words) if player in game.alive else words("card.out"),
            words("card.team", team=ROLES[role].team, players=words.join(team)) if team else None,
            words("card.no_vote") if voteless else None,
            *(words("card.informer", player=self.name(e.player)) for e in seen if isinstance(e, ev.Informer)),
            words("card.will", text=game.wills[player]) if player in game.wills else None,
            *([BLANK, words("card.findings"), *findings] if findings else []),
        )

    def hint(self, hint: ev.Hint) -> Markup:
        words = self.words
        lines = [words("hint.thin")] if hint.thin else []
        for suspect in hint.suspects[:SUSPECTS_IN_FULL]:
            share = words("hint.suspect", player=self.name(suspect.player), p=f"{suspect.p:.0%}")
            lines.append(words.join([_bar(suspect.p), share], " "))
            if suspect.p > hint.chance:  # the others' reasons say why they are not suspected
                lines += [words("hint.reason", reason=reason) for reason in suspect.reasons[:2]]
        if rest := hint.suspects[SUSPECTS_IN_FULL:]:
            shares = (Markup(f"{self.name(suspect.player)} {suspect.p:.0%}") for suspect in rest)
            lines += [BLANK, words("hint.rest", players=words.join(shares))]
        return words.lines(*lines, words("hint.chance", chance=f"{hint.chance:.0%}"))

    def hint_caveat(self) -> Markup:
        usual = self.game.name == "mafia" and self.game.settings.setup == CLASSIC
        transfer = [] if usual else [self.words("hint.transfer")]
        return self.words.join([self.words("hint.footer"), *transfer], " ")

    def ending(self, end: ev.End) -> Markup:
        """Everyone's role, and how it came out."""
        words, game = self.words, self.game
        lines = [self.reason(end)] if end.reason else []
        if end.winner != ev.ABANDONED and not game.counts:
            lines.append(words("end.uncounted"))
        if isinstance(game, Pirate) and game.phase == "vote" and end.payoffs and game.pirate in game.alive:
            accused = end.accused and words("end.accused", player=self.name(end.accused))
            lines.append(Markup(accused or words("end.no_accused")))
        if isinstance(game, Pirate) and game.informer:
            lines += [words("end.turned_in")] if end.winner == "nobody" else []
            lines.append(words("end.informer", player=self.name(game.informer)))
        for player in sorted(game.players, key=lambda player: not deceives(game.roles[player])):
            role, notes = game.roles[player], [BLANK]
            if isinstance(game, Pirate) and (target := game.votes.get(player)):
                notes.append(words("end.voted", target=self.name(target)))
            if coins := (end.payoffs or {}).get(player):
                notes.append(words("end.coins", coins=coins))
            mark = "🏆" if player in game.winners else "▫️" if player in game.alive else "💀"
            name, note = self.name(player), words.join(notes, " · ")
            lines.append(words("end.seat", mark=mark, player=name, role=self.role(role), notes=note))
        return words.lines(*lines)

    def reason(self, end: ev.End) -> Markup:
        """Why the game was abandoned."""
        if end.ordered_by:
            return self.words("end.stopped_by", who=self._official(end, "host"))
        return self.words(f"end.{end.reason}")

    def reveal(self) -> Markup:
        """Who wore which mask. Only for a closed game."""
        words = self.words
        guesses = {event.player: event.agents for event in self.game.log if isinstance(event, ev.Guess)}
        lines = []
        for member in self.record.members:
            others = [agents for guesser, agents in guesses.items() if guesser != member.player]
            count = sum(member.player in agents for agents in others)
            tally = words("end.guesses", count=count, of=len(others)) if others else BLANK
            holders = self.record.holders_of(member.player)
            names = (words("end.an_agent") if it.user is None else it.name for it in holders)
            lines.append(
                words(
                    "end.was", player=member.player, names=words.join(names, words("end.then")), guesses=tally
                )
            )
        return words.lines(*lines)

    def _handover(self, event: ev.Handover, index: int) -> Markup:
        words, holder = self.words, self._holder(event.player, index)
        why = "removed" if event.ordered_by else event.reason
        gone = words(f"handover.{why}", player=event.player, who=self._official(event, "moderator"))
        if holder and event.to == "person":
            return words("handover.named", gone=gone, name=holder.name)
        return words(f"handover.{event.to}", gone=gone)

    def _finding(self, found: ev.Finding) -> Markup:
        verdict = found.ability if found.guilty is None else "guilty" if found.guilty else "innocent"
        key = "found.blocked" if found.blocked else f"found.{verdict}"
        return self.words(key, target=self.name(found.target), seen=self.names(found.seen))

    def _before_phase(self, index: int) -> Markup | None:
        words, game = self.words, self.game
        for event in reversed(game.log[:index]):
            if isinstance(event, ev.Out) and event.by != "left":
                return None
            if isinstance(event, ev.Phase):
                return words(f"event.quiet_{event.phase}") if game.name == "mafia" else None
        dealt = words("event.dealt", players=len(game.players), deceivers=self.deceivers())
        return dealt if game.settings.setup == CLASSIC else words.lines(dealt, in_play(game.lineup, words))


def _bar(share: float) -> str:
    return ("▰" * round(share * BAR_LENGTH)).ljust(BAR_LENGTH, "▱")


def describe(role: RoleSpec, words: Words, goal: bool = True) -> Markup:
    """Without `goal`, what the two main sides play for goes without saying."""
    parts = [words(f"goal.{role.side}")] if goal or role.side not in ("bystanders", "mafia") else []
    if role.team and role.team != role.side and not goal:
        parts.append(words("trait.team", team=role.team))
    if role.ability:
        parts.append(words(f"ability.{role.ability}"))
    if role.disguised:
        parts.append(words("trait.looks_guilty" if role.looks_guilty else "trait.looks_innocent"))
    if role.armoured:
        parts.append(words("trait.armoured"))
    if role.votes != 1:
        parts.append(words("trait.votes", votes=role.votes))
    return words.join(parts, " ") or words("trait.none")


def in_play(lineup: Iterable[str] | None, words: Words) -> Markup:
    if lineup is None:
        return words("event.chaos")
    counts = Counter(lineup).items()
    roles = (words("event.counted", count=count, role=role) if count > 1 else role for role, count in counts)
    return words("event.lineup", roles=words.join(roles))
