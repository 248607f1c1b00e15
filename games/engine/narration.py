"""What there is to say about a game that depends on its rules. Each game adds its own part."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from . import events as ev
from .actions import VOTE, Action
from .phrases import Names, Phrase, names, phrase

if TYPE_CHECKING:
    from .game import Game


class Narration:
    def __init__(self, game: "Game") -> None:
        self.game = game

    def deceivers(self) -> Phrase:
        return phrase(f"event.deceivers_{self.game.name}", count=self.game.deceivers)

    def phase(self, index: int | None = None) -> Phrase:
        """The title of the phase that the event at `index` belongs to, or of the current one."""
        game = self.game
        phase, runoff, number = game.phase, game.runoff, game.rounds[game.phase]
        if index is not None:
            begun = [event for event in game.log[: index + 1] if isinstance(event, ev.Phase)]
            phase, runoff = begun[-1].phase, begun[-1].runoff
            number = sum(event.phase == phase and not event.runoff for event in begun)
        return phrase("phase.runoff" if runoff else f"phase.{phase}", round=number)

    def task(self) -> Phrase:
        """What the table is to do now."""
        if self.game.runoff:
            return phrase("task.runoff", players=Names(self.game.runoff))
        return phrase(f"task.{self.game.phase}")

    def prompts(self, action: Action) -> list[Phrase]:
        """The question that `action` puts; where the order of its targets matters, one for each."""
        if action.ordered:
            return [phrase(f"choose.{action.ability}_{place + 1}") for place in range(action.target_count)]
        return [phrase(f"choose.{action.ability}")]

    def label(self, action: Action) -> Phrase:
        """A word or two for a button."""
        return phrase(f"action.{action.ability}")

    def before_phase(self, index: int) -> list[Phrase]:
        """What introduces the phase that begins at `index`: the deal, or that nobody went out."""
        game = self.game
        exits: set[ev.Exit] = set()
        for earlier in reversed(range(index)):
            event = game.log[earlier]
            if isinstance(event, ev.Out):
                exits.add(event.by)
            elif isinstance(event, ev.Phase):
                expected = game.phases[event.phase].puts_out
                return [phrase(f"event.quiet_{event.phase}")] if expected and expected not in exits else []
        return [phrase("event.dealt", players=len(game.players), deceivers=self.deceivers()), *self.setup()]

    def setup(self) -> list[Phrase]:
        """What everyone is told of the roles in play, beyond the usual."""
        return []

    def event(self, event: ev.AnyEvent) -> list[Phrase]:
        """A choice, a claim, a finding, an exit or an announced role, for its audience. Others give none."""
        match event:
            case ev.Vote():
                return [self._choice(event.player, event.ability or VOTE, event.targets)]
            case ev.Claim():
                return list(self._claim(event))
            case ev.Out():
                return list(self._out(event))
            case ev.Confirm():
                return [phrase("event.confirm", player=names(event.player), role=self._title(event.role))]
        return []

    def card(self, player: str) -> list[Phrase]:
        """What `player` has been told of their part, beyond their role's description and their findings."""
        game = self.game
        own = game.role_of(player)
        notes: list[Phrase] = []
        known: list[Phrase] = []
        team = ""
        for event in game.view(player).events:
            if isinstance(event, ev.Role) and event.player != player:
                theirs = game.role(event.role)
                team = theirs.side.id if theirs.deceives else theirs.team or theirs.side.id
                key = "card.same_role" if theirs == own else "card.teammate"
                known.append(phrase(key, player=names(event.player), role=theirs.title()))
            elif isinstance(event, ev.Teammates):
                others = Names(tuple(other for other in event.players if other != player))
                notes.append(
                    phrase("card.unconfirmed_team", team=phrase(f"team.{event.team}"), players=others)
                )
        if known:
            notes.insert(0, phrase("card.team", team=phrase(f"team.{team}"), players=tuple(known)))
        return notes

    def findings(self, player: str) -> list[Phrase]:
        """All that `player` has learnt, oldest first."""
        return [told for found in self.game.findings if found.player == player for told in self.event(found)]

    def ending(self) -> list[Phrase]:
        """How the game came out, beyond who won."""
        end = self.game.end
        return [phrase(f"end.{end.reason}")] if end and end.reason else []

    def seat_ending(self, player: str) -> list[Phrase]:
        """Short notes beside the role of `player`, once the game is over."""
        return []

    def hint_caveats(self) -> list[Phrase]:
        return [phrase("hint.transfer")]

    def _choice(self, player: str, ability: str, targets: tuple[str, ...]) -> Phrase:
        if not targets and ability != VOTE:
            return phrase("chose.nobody", player=names(player))
        places = {"target": Names(targets[:1])} | ({"others": Names(targets[1:])} if targets[1:] else {})
        return phrase(f"chose.{ability}", player=names(player), **places)

    def _claim(self, claim: ev.Claim) -> Iterator[Phrase]:
        player = names(claim.player)
        if claim.withdrawn and claim.target is not None:
            yield phrase("claim.report_withdrawn", player=player, target=names(claim.target))
        elif claim.withdrawn:
            yield phrase("claim.withdrawn", player=player)
        if claim.role is not None:
            yield phrase("claim.role", player=player, role=self._title(claim.role))
        if claim.result is not None and claim.target is not None:
            result = self.game.claimable_results[claim.result]
            finding = result.finding(claim.t, claim.player, claim.target, claim.seen)
            yield phrase("claim.report", player=player, finding=tuple(self.event(finding)))

    def _out(self, out: ev.Out) -> Iterator[Phrase]:
        if out.tied:
            yield phrase("event.tie")
        yield phrase(f"cause.{out.cause}" if out.cause else f"event.out_{out.by}", player=names(out.player))
        if out.role:
            yield phrase("event.out_role", role=self._title(out.role))

    def _title(self, role: str) -> Phrase:
        return self.game.role(role).title()
