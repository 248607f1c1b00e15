"""The roles. Events store their ids, so an id never changes. Line-ups list them in this order."""

from typing import Any

from ...engine.roles import Alignment, Side
from ..abilities import ABILITIES
from .spec import MafiaRole, Power

TOWN = Side("bystanders", Alignment.HONEST)
MAFIA = Side("mafia", Alignment.DECEIVER)
MAFIA_KILL = Power(ABILITIES["kill"])
NO_JOB = "vanilla"


def _role(
    side: Side, id: str, abilities: str, also: str, uses: int | None = None, **traits: Any
) -> MafiaRole:
    """`abilities` is their ids, and `also` the role's other names with commas between them."""
    powers = tuple(Power(ABILITIES[name], uses or ABILITIES[name].uses) for name in abilities.split())
    return MafiaRole(id, side, other_names=tuple(filter(None, also.split(", "))), powers=powers, **traits)


def _town(id: str, abilities: str = "", also: str = "", **traits: Any) -> MafiaRole:
    return _role(TOWN, id, abilities, also, **traits)


def _mafia(id: str, abilities: str = "", also: str = "", **traits: Any) -> MafiaRole:
    return _role(
        MAFIA, id, abilities, also, **{"team": MAFIA.id, "knows_team": True, "armed": True, **traits}
    )


def _alone(id: str, side: str, abilities: str, also: str = "", **traits: Any) -> MafiaRole:
    return _role(Side(side, Alignment.ALONE), id, abilities, also, **traits)


_ROLES = (
    _town(
        "bystander", also="villager, vt, vanilla, vanilla townie, townie, town, citizen, civilian", job=NO_JOB
    ),
    _town("detective", "investigate", "cop, seer, sheriff, investigator, inspector", armed=True),
    _town("doctor", "protect", "doc, medic, healer"),
    _town("bodyguard", "guard", "bg"),
    _town("vigilante", "kill", "vig, vigi", armed=True),
    _town("tracker", "track"),
    _town("watcher", "watch", "lookout"),
    _town("mason", also="freemason", team="masons", knows_team=True, partners="masons"),
    _town("miller", also="lycan", disguised=True),
    _town("mayor", also="doublevoter", votes=2),
    _town("jailkeeper", "jail", "jk, jailer, jailor"),
    _town("gunsmith", "find_gun", "gs", armed=True),
    _town("role cop", "learn_role", armed=True),
    _town("neighbour", also="neighbor", team="neighbours", partners="neighbours"),
    _town("innocent child", "confirm", "ic, child, innocent children"),
    _town(
        "jack of all trades",
        "investigate protect block kill",
        "joat, jacks of all trades",
        uses=1,
        armed=True,
    ),
    _town("town roleblocker", "block", "escort, town blocker, town rb", job="roleblocker"),
    _town("hunter", "aim", "vengeful", armed=True),
    _town("cupid", "link", "matchmaker"),
    _town("lover", "love", partners="lovers"),
    _town("day vigilante", "shoot", "day vig, gunslinger", armed=True),
    _town("bus driver", "swap", "driver, transporter"),
    _mafia(
        "mafioso",
        "kill",
        "mafia, mafiosi, goon, scum, mobster, werewolf, werewolves, wolf, wolves",
        job=NO_JOB,
    ),
    _mafia("godfather", "kill", "gf, don", disguised=True),
    _mafia("roleblocker", "block", "rb, blocker, consort"),
    _mafia("framer", "frame"),
    _mafia("strongman", "kill strong_kill", "strongmen, juggernaut"),
    _mafia("ninja", "kill unseen_kill"),
    _mafia("janitor", "clean", "cleaner"),
    _mafia("mafia role cop", "learn_role", "consigliere, consig", job="role cop"),
    _mafia(
        "mafia neighbour",
        also="mafia neighbor",
        team="neighbours",
        knows_team=False,
        partners="neighbours",
        job="neighbour",
    ),
    _mafia("traitor", also="minion", team=None, knows_team=False, armed=False, unknown_to_mafia=True),
    _alone("jester", "jester", "be_voted_out", "fool, tanner"),
    _alone("serial killer", "killer", "kill outlast", "sk", armoured=True),
    _alone("survivor", "survivor", "survive"),
    _alone("executioner", "executioner", "pursue", "exe, lyncher"),
    _alone("witch", "witch", "control", "witches"),
)
ROLES = {role.id: role for role in _ROLES}
PLAIN_TOWN, PLAIN_MAFIA = ROLES["bystander"], ROLES["mafioso"]
