"""What there is to say about a game of Pirate."""

from typing import TYPE_CHECKING

from ..engine.events import NOBODY
from ..engine.narration import Narration
from ..engine.phrases import Phrase, names, phrase
from .phases import VOTING

if TYPE_CHECKING:
    from .game import Pirate


class PirateNarration(Narration):
    game: "Pirate"

    def task(self) -> Phrase:
        plurality = self.game.phase_spec is VOTING and self.game.pirate_votes
        return phrase("task.vote_plurality") if plurality else super().task()

    def card(self, player: str) -> list[Phrase]:
        game, notes = self.game, super().card(player)
        if player == game.pirate and not game.pirate_votes:
            notes.append(phrase("card.no_vote"))
        if player == game.pirate and game.informer:
            notes.append(phrase("card.informer", player=names(game.informer)))
        return notes

    def ending(self) -> list[Phrase]:
        game, end, notes = self.game, self.game.end, super().ending()
        if end is None:
            return notes
        if end.accused:
            notes.append(phrase("end.accused", player=names(end.accused)))
        elif game.phase_spec is VOTING and end.payoffs and game.pirate in game.alive:
            notes.append(phrase("end.no_accused"))
        if end.winner == NOBODY:
            notes.append(phrase("end.turned_in"))
        if game.informer:
            notes.append(phrase("end.informer", player=names(game.informer)))
        return notes

    def seat_ending(self, player: str) -> list[Phrase]:
        end = self.game.end
        notes = []
        if end and (target := self.game.votes.get(player)):
            notes.append(phrase("end.voted", target=names(target)))
        if end and end.payoffs and (coins := end.payoffs[player]):
            notes.append(phrase("end.coins", coins=coins))
        return notes
