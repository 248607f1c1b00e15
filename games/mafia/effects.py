"""What an ability can bring about. `night` and `deaths` carry these out."""

from dataclasses import dataclass

from ..engine.events import Finding


@dataclass(frozen=True)
class Redirect:
    """The visit of `player` goes to `targets` instead."""

    player: str
    targets: tuple[str, ...]


@dataclass(frozen=True)
class Block:
    player: str


@dataclass(frozen=True)
class Frame:
    """`player` looks like mafia tonight."""

    player: str


@dataclass(frozen=True)
class Protect:
    player: str


@dataclass(frozen=True)
class Guard:
    """Attacks on `player` fall on `guard`."""

    player: str
    guard: str


@dataclass(frozen=True)
class Attack:
    player: str
    unstoppable: bool = False  # it passes protection, guards and armour


@dataclass(frozen=True)
class Conceal:
    """The role and the last will of `player` are not announced."""

    player: str


@dataclass(frozen=True)
class Eliminate:
    """`player` goes out at once, and nothing prevents it."""

    player: str


NightEffect = Redirect | Block | Frame | Protect | Guard | Attack | Conceal | Finding
