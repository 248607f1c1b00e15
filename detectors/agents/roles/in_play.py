"""The roles that the whole table knows may be in play."""

from collections import Counter

from games.engine.events import Out
from games.engine.transcript import Transcript
from games.mafia import deduction
from games.mafia.roles import ROLES, MafiaRole, read_role


class RolesInPlay:
    def __init__(self, view: Transcript) -> None:
        self.all = deduction.roles_in_play(view) if view.rules.has_claims else []
        self.counts = Counter(role.id for role in self.all)
        self.is_secret = view.lineup is None  # then `all` is one of each that might be
        self.remaining = list(self.all)  # less those whose holders are known to be out

    def note(self, out: Out) -> None:
        if self.all and out.role and not self.is_secret and read_role(out.role) in self.remaining:
            self.remaining.remove(read_role(out.role))

    def named(self, role: str) -> list[MafiaRole]:
        """Those with this id, with their modifiers. The bare role stands in if there is none."""
        return [spec for spec in self.all if spec.id == role] or [ROLES[role]]
