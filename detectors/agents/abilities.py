"""On whom an agent uses its night ability."""

from collections.abc import Collection

from games.engine.actions import Action, Purpose
from games.seats import Turn

from . import role_reasoning
from .memory import Memory
from .opinions import Opinions

SURE_ENOUGH_TO_SHOOT = 1.3  # a vigilante's lead of one suspect over the table, in log odds


def targets(
    memory: Memory, turn: Turn, action: Action, avoid: Collection[str | None] = ()
) -> tuple[str, ...]:
    """Empty to stay at home."""
    leaning = Opinions(memory, turn).leaning
    checked = role_reasoning.findings(memory)

    def appeal(player: str) -> float:
        worth = role_reasoning.worth(memory, player)
        whim = memory.rng("night", turn.began, player).uniform(0, 1)
        match action.purpose:
            case Purpose.LEARN | Purpose.MISLEAD:  # a framer goes where a detective would
                return leaning[player] + whim - 10 * (player in checked) - worth
            case Purpose.PROTECT | Purpose.LINK:
                return 2 * worth - leaning[player] + whim
            case Purpose.HARM if not memory.hiding:
                return leaning[player]
        if action.purpose is Purpose.HARM and worth and _is_protected(memory, player):
            worth = -worth
        # Those on the right track go first, and those under suspicion are more use alive.
        suspected = list(memory.history.today.votes.values()).count(player)
        # A lone person gets a second day.
        spared = memory.is_lone_person(player) and len(memory.history.days) < 2
        return 2 * worth + suspects_our_team(memory, player) - 0.4 * suspected - 10 * spared + 1.5 * whim

    others = [player for player in action.targets if player != memory.me]
    ranked = sorted(others, key=lambda player: (player not in avoid, appeal(player)), reverse=True)
    if len(ranked) < action.target_count:
        return ()
    vigilante = action.purpose is Purpose.HARM and not memory.hiding
    lead = leaning[ranked[0]] - sum(leaning.values()) / len(leaning)
    return () if vigilante and lead < SURE_ENOUGH_TO_SHOOT else tuple(ranked[: action.target_count])


def _is_protected(memory: Memory, claimant: str) -> bool:
    """Whether a doctor or a watcher is likely to be at the claimant's door."""
    gone = {out.role for out in memory.history.outs} | {memory.claims.roles[claimant]}
    return any(memory.claims.possible(role) and role not in gone for role in ("doctor", "watcher"))


def suspects_our_team(memory: Memory, player: str) -> bool:
    today = memory.history.today
    hunted = (today.last_accused | today.votes).get(player)
    return hunted in memory.history.alive and hunted in (memory.me, *memory.team)
