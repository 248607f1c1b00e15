"""The picture's colours, on a dark ground and on a light one."""

from dataclasses import dataclass

from games.engine.roles import RoleSpec


@dataclass(frozen=True)
class Palette:
    ground: str
    day: str
    night: str
    ink: str
    faint: str
    rim: str  # around a mark, and its sign
    sides: dict[str, str]


DARK = Palette(
    ground="#1c1e26",
    day="#292c38",
    night="#12131a",
    ink="#f2f3f7",
    faint="#a9aec0",
    rim="#12131a",
    sides={"honest": "#62b0ff", "deceiver": "#ff8a4c", "loner": "#d9a0ff"},
)
LIGHT = Palette(
    ground="#ffffff",
    day="#f2f3f7",
    night="#d3d7e4",
    ink="#1c1e26",
    faint="#5b6173",
    rim="#ffffff",
    sides={"honest": "#1266b8", "deceiver": "#b8430a", "loner": "#8538c2"},
)


def side(role: RoleSpec) -> str:
    """Which of the three colours a role wears."""
    return "deceiver" if role.deceives else "loner" if role.plays_alone else "honest"
