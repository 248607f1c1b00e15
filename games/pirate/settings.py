"""What a host can choose about a game of Pirate. The default is the paper's basic game."""

from typing import Self

from msgspec.structs import replace

from ..engine.commands import Refused
from ..engine.settings import Settings

BASIC, INFORMER = SETUPS = ("basic", "informer")


class PirateSettings(Settings, frozen=True, kw_only=True):
    informer: bool = False

    @property
    def setup_name(self) -> str:
        return INFORMER if self.informer else BASIC

    def with_setup(self, typed: str) -> Self:
        if (name := typed.strip().lower()) not in SETUPS:
            raise Refused("pirate_setup", word=typed)
        return replace(self, informer=name == INFORMER)
