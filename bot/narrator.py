"""Puts one game into words, for any front end."""

from collections import Counter
from collections.abc import Collection, Iterable

from games import events as ev
from games.pirate import Pirate
from games.roles import SIDES, deceives
from games.rules import Game
from games.views import seat_view

from .store.records import Sheet
from .words import BLANK, Markup, Words

SUSPECTS_IN_FULL = 3


class Narrator:
    def __init__(self, game: Game, sheet: Sheet, words: Words) -> None:
        self.game = game
        self.sheet = sheet
        self.words = words
        # A masked table's narrator does not even know which seats are agents.
        self._labelled: Collection[str] = () if sheet.settings.masked else sheet.agents

    def name(self, player: str) -> Markup:
        return (
            self.words("event.agent", player=player) if player in self._labelled else self.words.text(player)
        )

    def names(self, players: Iterable[str]) -> Markup:
        return self.words.join(map(self.name, players)) or self.words("event.nobody")

    def role(self, role: str) -> Markup:
        return self.words(f"role.{role}")

    def deceivers(self) -> Markup:
        count = self.game.deceivers_among(len(self.game.players))
        return self.words(f"event.deceivers_{self.game.name}", count=count)

    def phase(self, index: int | None = None) -> Markup:
        """The title of the phase that the event at `index` belongs to, or of the current one."""
        log = self.game.log if index is None else self.game.log[: index + 1]
        phases = [event.phase for event in log if isinstance(event, ev.Phase)]
        return self.words(f"phase.{phases[-1]}", round=phases.count(phases[-1]))

    def task(self) -> Markup:
        game = self.game
        plurality = isinstance(game, Pirate) and game.pirate_votes and game.phase == "vote"
        return self.words("task.vote_plurality" if plurality else f"task.{game.phase}")

    def tell(self, index: int) -> Markup | None:
        """The event at `index` in a line or two, for someone in its audience. Some events are not told."""
        words, event = self.words, self.game.log[index]
        match event:
            case ev.Say():
                key = "event.say" if event.audience is None else "event.whisper"
                return words(key, player=self.name(event.player), text=event.text)
            case ev.Vote():
                kind = "victim" if self.game.name == "mafia" and event.audience is not None else "vote"
                if event.target is None:
                    return words(f"event.no_{kind}", player=self.name(event.player))
                return words(f"event.{kind}", player=self.name(event.player), target=self.name(event.target))
            case ev.Out():
                out = words(
                    f"event.out_{event.by}", player=self.name(event.player), role=self.role(event.role or "")
                )
                return words.lines(
                    words("event.tie") if event.by == "vote" and self._tied(index) else None, out
                )
            case ev.Phase():
                return self._before_phase(index)
            case ev.Mute():
                return words("event.muted" if event.muted else "event.unmuted", player=event.player)
            case ev.Unmask():
                return words("event.unmasked", player=event.player)
        return None

    def card(self, player: str) -> Markup:
        """What `player` knows of their own part."""
        words, game = self.words, self.game
        seen = seat_view(game.record(), player).events
        roles = {event.player: event.role for event in seen if isinstance(event, ev.Role)}
        role = roles.pop(player)
        voteless = isinstance(game, Pirate) and role == "pirate" and not game.pirate_votes
        return words.lines(
            words("card.title", role=self.role(role)),
            words("card.alias", player=player) if self.sheet.settings.masked else None,
            words(f"card.{role}") if player in game.alive else words("card.out"),
            words("card.team", players=self.names(roles)) if roles else None,
            words("card.no_vote") if voteless else None,
            *(words("card.informer", player=self.name(e.player)) for e in seen if isinstance(e, ev.Informer)),
        )

    def hint(self, hint: ev.Hint) -> Markup:
        words = self.words
        lines = [words("hint.thin")] if hint.thin else []
        for suspect in hint.suspects[:SUSPECTS_IN_FULL]:
            lines.append(words("hint.suspect", player=self.name(suspect.player), p=f"{suspect.p:.0%}"))
            lines += [words("hint.reason", reason=reason) for reason in suspect.reasons[:2]]
        if rest := hint.suspects[SUSPECTS_IN_FULL:]:
            shares = (Markup(f"{self.name(suspect.player)} {suspect.p:.0%}") for suspect in rest)
            lines += [BLANK, words("hint.rest", players=words.join(shares))]
        return words.lines(*lines, words("hint.chance", chance=f"{hint.chance:.0%}"))

    def hint_caveat(self) -> Markup:
        transfer = [self.words("hint.transfer")] if self.game.name != "mafia" else []
        return self.words.join([self.words("hint.footer"), *transfer], " ")

    def ending(self, end: ev.End) -> Markup:
        """Everyone's role, and how it came out."""
        words, game = self.words, self.game
        lines = [words(f"end.{end.reason}")] if end.reason else []
        if isinstance(game, Pirate) and game.phase == "vote" and end.payoffs and game.pirate in game.alive:
            accused = end.accused and words("end.accused", player=self.name(end.accused))
            lines.append(Markup(accused or words("end.no_accused")))
        if isinstance(game, Pirate) and game.informer:
            lines.append(words("end.informer", player=self.name(game.informer)))
        for player in sorted(game.players, key=lambda player: not deceives(game.roles[player])):
            role, notes = game.roles[player], [BLANK]
            if isinstance(game, Pirate) and (target := game.votes.get(player)):
                notes.append(words("end.voted", target=self.name(target)))
            if coins := (end.payoffs or {}).get(player):
                notes.append(words("end.coins", coins=coins))
            mark = "🏆" if SIDES[role] == end.winner else "▫️" if player in game.alive else "💀"
            name, note = self.name(player), words.join(notes, " · ")
            lines.append(words("end.seat", mark=mark, player=name, role=self.role(role), notes=note))
        return words.lines(*lines)

    def reveal(self) -> Markup:
        """Who wore which mask. Only for a closed game."""
        words = self.words
        guesses = {event.player: event.agents for event in self.game.log if isinstance(event, ev.Guess)}
        lines = []
        for member in self.sheet.members:
            others = [agents for guesser, agents in guesses.items() if guesser != member.player]
            count = sum(member.player in agents for agents in others)
            tally = words("end.guesses", count=count, of=len(others)) if others else BLANK
            key = "end.was_agent" if member.user is None else "end.was_person"
            lines.append(words(key, player=member.player, name=member.name, guesses=tally))
        return words.lines(*lines)

    def _before_phase(self, index: int) -> Markup | None:
        log = self.game.log
        previous = next((event for event in reversed(log[:index]) if isinstance(event, ev.Phase)), None)
        if previous is None:
            return self.words("event.dealt", players=len(self.game.players), deceivers=self.deceivers())
        last = log[index - 1]
        if self.game.name != "mafia" or (isinstance(last, ev.Out) and last.by != "left"):
            return None
        return self.words(f"event.quiet_{previous.phase}")

    def _tied(self, index: int) -> bool:
        before = type(self.game)(self.game.players, self.game.settings, self.game.log[:index])
        top = Counter(target for target in before.votes.values() if target).most_common(2)
        return len(top) == 2 and top[0][1] == top[1][1]
