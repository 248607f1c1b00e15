"""Puts one game into words, for any front end."""

from collections.abc import Iterable
from functools import reduce

from games.engine import events as ev
from games.engine.game import Game
from games.engine.phrases import Phrase, names
from games.engine.roles import RoleSpec

from ..store.records import Holder, TableRecord
from .probabilities import probability
from .times.durations import spoken
from .words import BLANK, Markup, Style, Words

SUSPECTS_IN_FULL = 3  # those whose reasons a hint gives
BAR_LENGTH = 8


class Narrator:
    def __init__(self, game: Game, record: TableRecord, style: Style, shows_holders: bool = True) -> None:
        """With `shows_holders`, an open table's agents and substitutes are marked as such."""
        self.game = game
        self.record = record
        self._bare = Words(record.settings.wording, style)
        self._shows_holders = shows_holders and not record.settings.masked

    @property
    def words(self) -> Words:
        return self._bare.labelling(self.name)

    def seat(self, player: str, index: int | None = None) -> Markup:
        """A seat's name, with its substitute's, as of the event at `index` or as of now."""
        holder = self._holder(player, index)
        if holder and holder.name != player:
            return self._bare("event.substitute", player=player, name=holder.name)
        return self._bare.text(player)

    def name(self, player: str, index: int | None = None) -> Markup:
        """The same, with a mark on an agent."""
        holder = self._holder(player, index)
        is_agent = holder is not None and holder.user is None
        return self._bare("event.agent", player=player) if is_agent else self.seat(player, index)

    def names(self, players: Iterable[str]) -> Markup:
        return self.words.text(names(*players))

    def role(self, role: str) -> Phrase:
        return self.game.role(role).title()

    def phase(self, index: int | None = None) -> Markup:
        """The title of the phase that the event at `index` belongs to, or of the current one."""
        return self._bare.phrase(self.game.narration.phase(index))

    def task(self) -> Markup:
        return self.words.phrase(self.game.narration.task())

    def tell(self, index: int) -> Markup | None:
        """The event at `index` in a line or two, for someone in its audience. Some events are not told."""
        game, event = self.game, self.game.log[index]
        words = self._bare.labelling(lambda player: self.name(player, index))
        match event:
            case ev.Say():
                key = "event.say" if event.audience is None else "event.whisper"
                return words(key, player=names(event.player), text=event.text)
            case ev.DeadSay():
                return words("event.ghost", player=names(event.player), text=event.text)
            case ev.Narrate():
                return words("event.narrate", text=event.text)
            case ev.SpectatorSay():
                return words("event.spectator", name=self._watcher(event.watcher), text=event.text)
            case ev.Spectate():
                return words("event.spectate", name=self._watcher(event.watcher))
            case ev.Deadline(agreed=True):
                return words("event.agreed", time=spoken(round(event.ends - event.t)))
            case ev.Will(audience=None):
                return words("event.will", player=names(event.player), text=event.text)
            case ev.Out(ordered_by=str()):
                who = self._official(event, "moderator")
                removed = words("event.out_removed", player=names(event.player), who=who)
                return words.join([removed, *game.narration.event(event)[1:]], " ")
            case ev.Depart(ordered_by=str()):
                who = self._official(event, "moderator")
                return words("event.dead_removed", player=names(event.player), who=who)
            case ev.Phase(runoff=()):
                return words.lines(*game.narration.before_phase(index)) or None
            case ev.Pause():
                return words("event.paused", who=self._official(event, "host"))
            case ev.Deadline(by_host=True):
                key = "event.more_time" if event.ordered_by else "event.resumed"
                return words(key, time=spoken(round(event.ends - event.t)), who=self._official(event, "host"))
            case ev.Deadline() if game.end and game.end in game.log[:index]:
                return words("event.guess_on")
            case ev.Blocked():
                return words("event.blocked", player=event.player)
            case ev.Idle():
                return words("event.idle", player=event.player)
            case ev.Handover():
                return self._handover(event, index)
            case ev.Mute():
                key = "event.muted" if event.muted else "event.unmuted"
                return words(key, player=event.player, who=self._official(event, "moderator"))
            case ev.Unmask():
                return words("event.unmasked", player=event.player)
        return words.join(game.narration.event(event), " ") or None

    def card(self, player: str) -> Markup:
        """What `player` knows of their own part."""
        words, game, role = self.words, self.game, self.game.role_of(player)
        traits = (words("card.trait", text=trait) for trait in role.description())
        findings = game.narration.findings(player)
        chosen = (
            words("card.chosen", action=game.narration.label(action), targets=names(*action.chosen))
            for action in game.actions(player)
            if action.chosen and not action.public
        )
        return words.lines(
            words("card.title", role=role.title()),
            words("card.alias", player=player) if self.record.settings.masked else None,
            words.lines(role.goal(), *traits) if player in game.alive else words("card.out"),
            *game.narration.card(player),
            *chosen,
            words("card.will", text=game.wills[player]) if player in game.wills else None,
            words.lines(BLANK, words("card.findings"), *findings) if findings else None,
        )

    def hint(self, hint: ev.Hint) -> Markup:
        words = self.words
        lines = [words("hint.thin")] if hint.thin else []
        for suspect in hint.suspects[:SUSPECTS_IN_FULL]:
            p = probability(words, suspect.p, suspect.player in hint.certain)
            share = words("hint.suspect", player=self.name(suspect.player), p=p)
            lines.append(words.join([_bar(suspect.p), share], " "))
            if suspect.p > hint.chance:  # the others' reasons say why they are not suspected
                lines += [words("hint.reason", reason=reason) for reason in suspect.reasons[:2]]
        if rest := hint.suspects[SUSPECTS_IN_FULL:]:
            shares = (
                words.join([self.name(it.player), probability(words, it.p, it.player in hint.certain)], " ")
                for it in rest
            )
            lines += [BLANK, words("hint.rest", players=words.join(shares))]
        chance = words("hint.chance", chance=words.percent(hint.chance))
        return words.lines(*lines, self.likeliest_team(hint), chance)

    def likeliest_team(self, hint: ev.Hint) -> Markup | None:
        if hint.team_p is None:
            return None
        p = probability(self.words, hint.team_p, set(hint.likeliest_team) <= set(hint.certain))
        return self.words("hint.team", players=self.words.join(map(self.name, hint.likeliest_team)), p=p)

    def hint_caveat(self) -> Markup:
        return self._bare.join([self._bare("hint.footer"), *self.game.narration.hint_caveats()], " ")

    def outcome(self, end: ev.End) -> list[Markup | Phrase]:
        """How the game came out, beyond who won."""
        if end.ordered_by:
            return [self._bare("end.stopped_by", who=self._official(end, "host"))]
        uncounted = end.winner != ev.ABANDONED and not self.game.counts
        return [*self.game.narration.ending(), *([self._bare("end.uncounted")] if uncounted else [])]

    def cast(self) -> list[Markup]:
        """Everyone's role, the deceivers first. Only for a game that is over."""
        words, game, winners = self.words, self.game, self.game.winners
        return [
            words(
                "end.seat",
                mark="🏆" if player in winners else "▫️" if player in game.alive else "💀",
                player=names(player),
                role=game.role_of(player).title(),
                notes=words.join([BLANK, *game.narration.seat_ending(player)], " · "),
            )
            for player in sorted(game.players, key=lambda player: not game.role_of(player).deceives)
        ]

    def ending(self, end: ev.End) -> Markup:
        return self.words.lines(*self.outcome(end), *self.cast())

    def reveal(self) -> Markup:
        """Who wore which mask. Only for a closed game."""
        words = self.words
        guesses = {event.player: event.agents for event in self.game.log if isinstance(event, ev.Guess)}
        lines = []
        for player in self.game.players:
            others = [agents for guesser, agents in guesses.items() if guesser != player]
            count = sum(player in agents for agents in others)
            tally = [words("end.guesses", count=count, of=len(others))] if others else []
            holders = self.record.holders_of(player)
            who = in_turn(words, (words("end.an_agent") if it.user is None else it.name for it in holders))
            lines.append(words.join([words("end.was", player=player, names=who), *tally], " · "))
        return words.lines(*lines)

    def _holder(self, player: str, index: int | None) -> Holder | None:
        if not self._shows_holders:
            return None
        return self.record.holder_at(player, len(self.game.log) if index is None else index)

    def _watcher(self, number: int) -> Markup:
        watcher = self.record.numbered(number)
        return self._bare.text(watcher.name) if watcher else self._bare("event.someone")

    def _official(self, event: ev.OrderedEvent, usual: ev.Official) -> Markup:
        """`usual` is for a log that does not say who gave the order."""
        if event.actor:
            return self._bare("official.named", player=event.actor)
        return self._bare(f"official.{event.ordered_by or usual}")

    def _handover(self, event: ev.Handover, index: int) -> Markup:
        words, holder = self._bare, self._holder(event.player, index)
        why = "removed" if event.ordered_by else event.reason
        gone = words(f"handover.{why}", player=event.player, who=self._official(event, "moderator"))
        if holder and event.to == "person":
            return words("handover.named", gone=gone, name=holder.name)
        return words(f"handover.{event.to}", gone=gone)


def in_turn(words: Words, holders: Iterable[str]) -> Markup:
    """One after the other, as a seat's holders came."""
    return reduce(
        lambda first, second: words("end.then", first=first, second=second), map(words.text, holders)
    )


def describe(role: RoleSpec, words: Words) -> Markup:
    """A role for someone who looks it up. What the two main sides play for goes without saying."""
    parts = [*([role.goal()] if role.plays_alone else []), *role.description()]
    return words.join(parts, " ") or words("trait.none")


def _bar(share: float) -> Markup:
    return Markup(("▰" * round(share * BAR_LENGTH)).ljust(BAR_LENGTH, "▱"))
