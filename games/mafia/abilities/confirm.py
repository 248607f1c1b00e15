"""Has its holder's role announced at the deal."""

from collections.abc import Iterator
from random import Random

from ...engine.actions import Purpose
from ...engine.events import Confirm
from ..ability import Ability
from ..situation import Situation


class ConfirmAbility(Ability):
    purpose = Purpose.REVEAL
    phases = ()

    def on_deal(self, holder: str, table: Situation, rng: Random) -> Iterator[Confirm]:
        yield Confirm(t=table.t, player=holder, role=table.roles[holder].id)


ABILITY = ConfirmAbility()
