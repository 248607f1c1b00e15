"""What there is to say about a game of Mafia."""

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..engine.events import AnyEvent, Finding, Use
from ..engine.narration import Narration
from ..engine.phrases import Phrase, names, phrase
from .abilities import ABILITIES
from .ability import Step
from .roles import ARMOUR, read_role
from .setups import CLASSIC

if TYPE_CHECKING:
    from .game import Mafia


class MafiaNarration(Narration):
    game: "Mafia"

    def setup(self) -> list[Phrase]:
        return [] if self.game.settings.setup == CLASSIC else [lineup(self.game.lineup)]

    def event(self, event: AnyEvent) -> list[Phrase]:
        match event:
            case Finding(blocked=True):
                return [phrase("found.blocked", target=names(event.target))]
            case Finding():
                return [ABILITIES[event.ability].report(event)]
            case Use() if event.ability == ARMOUR:
                return [phrase("used.armour", count=event.left or 0)]
            case Use():
                at_once = ABILITIES[event.ability].step is None
                choice = [self._choice(event.player, event.ability, event.targets)] if at_once else []
                return [*choice, *_uses_left(event)]
        return super().event(event)

    def card(self, player: str) -> list[Phrase]:
        latest = [uses[-1] for (holder, _), uses in self.game.uses.items() if holder == player]
        return [*super().card(player), *(note for use in latest for note in _uses_left(use))]

    def hint_caveats(self) -> list[Phrase]:
        """Hints were measured on the classic game."""
        return [] if self.game.settings.setup == CLASSIC else super().hint_caveats()


def lineup(roles: Iterable[str] | None) -> Phrase:
    """The roles in play, where `None` is that they are secret."""
    if roles is None:
        return phrase("event.chaos")
    counted = (
        phrase("event.counted", count=count, role=read_role(name).title())
        for name, count in Counter(roles).items()
    )
    return phrase("event.lineup", roles=tuple(counted))


def night_order() -> Phrase:
    return phrase("help.night_order", steps=tuple(phrase(f"step.{step.name.lower()}") for step in Step))


def _uses_left(use: Use) -> list[Phrase]:
    if use.left is None:
        return []
    return [phrase("used.left", action=phrase(f"action.{use.ability}"), count=use.left)]
