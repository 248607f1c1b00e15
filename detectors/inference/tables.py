"""Keeps up with the games that a detector is asked about, so that it reads each event once."""

import weakref
from collections import OrderedDict
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from games.engine.events import AnyEvent, Phase, Say
from games.engine.transcript import Transcript

from ..history import History

MOST_TABLES = 1024  # past it, the one asked about longest ago is read again when its turn comes


class Table:
    """One game's open play, and what the sources keep about it."""

    def __init__(self, view: Transcript, weights: Path, hides_acts: bool) -> None:
        self.history = History(replace(view, viewer=None), weights)
        self.states: dict[object, Any] = {}
        self._read: list[AnyEvent] = []
        self._hides_acts = hides_acts and bool(view.settings and view.settings.masked)

    def leads_to(self, view: Transcript, public: list[AnyEvent]) -> bool:
        """False for an earlier moment of the game, and once a line has been erased."""
        same_table = self.history.table == replace(view, viewer=None, events=())
        return same_table and public[: len(self._read)] == self._read

    def catch_up(self, public: list[AnyEvent], anchor: AnyEvent | None) -> None:
        for event in public[len(self._read) :]:
            if event is anchor:  # holding on to it would keep this table for ever
                event = replace(event)
            self._read.append(event)
            if isinstance(event, Say) and self._hides_acts:
                # An agent's lines have these and a person's seldom do, which would tell them apart.
                event = replace(event, act=None, target=None)
            self.history.add(event)


class Tables:
    """A game is known by one of its first events, and forgotten when its owner lets go of that event."""

    def __init__(self, weights: Path, *, hides_acts: bool = True) -> None:
        """With `hides_acts`, a line at a masked table is read by its words alone."""
        self._weights = weights
        self._hides_acts = hides_acts
        self._known: OrderedDict[int, tuple[weakref.ref[Phase | Say], Table]] = OrderedDict()

    def __len__(self) -> int:
        return len(self._known)

    def at(self, view: Transcript) -> Table:
        """The table of a `public_view`, with exactly its public events read."""
        return self.after(view, [event for event in view.events if event.audience is None])

    def after(self, view: Transcript, public: list[AnyEvent], kept: Table | None = None) -> Table:
        """The same, for one who keeps the view's `public` events, and its table in case that is forgotten."""
        anchor = next((event for event in public if isinstance(event, Phase | Say)), None)
        key = id(anchor)
        _, table = self._known.pop(key, (None, kept))
        if table is None or not table.leads_to(view, public):
            table = Table(view, self._weights, self._hides_acts)
        table.catch_up(public, anchor)
        if anchor is not None:
            self._known[key] = weakref.ref(anchor, lambda _: self._known.pop(key, None)), table
            if len(self._known) > MOST_TABLES:
                self._known.popitem(last=False)
        return table
