"""A detector made of sources of evidence."""

from collections.abc import Sequence
from pathlib import Path

from games.engine.events import AnyEvent
from games.engine.transcript import Transcript

from ..interface import LineReader, LineScores, Ranking
from .posterior import Posterior
from .ranking import rank
from .source import Evidence, Seen, Source
from .tables import Table, Tables


class Combined:
    """Multiplies the rules, the `usual` sources that most detectors share, and those that are its `own`.

    At most one source reads lines. It is not safe to use from two threads.
    """

    def __init__(
        self, weights: Path, rules: Source, usual: Sequence[Source] = (), own: Sequence[Source] = ()
    ) -> None:
        self.rules, self.usual, self.own = rules, tuple(usual), tuple(own)
        self.sources = (rules, *usual, *own)
        self.tables = Tables(weights)
        self._weights = weights
        # A host ranks for one viewer after another on the same events.
        self._last_moment: tuple[object, ...] = ()
        self._last_evidence: dict[Source, Evidence] = {}

    @property
    def reads_lines(self) -> bool:
        return any(source.reads_lines for source in self.sources)

    def reader(self) -> LineReader:
        return next((source for source in self.sources if source.reads_lines), self.rules).reader()

    def alone(self) -> "Combined":
        return Combined(self._weights, self.rules, own=self.own)

    def rank(self, view: Transcript, scores: Sequence[LineScores] = ()) -> Ranking:
        return rank(self.posterior(view, scores))

    def posterior(self, view: Transcript, scores: Sequence[LineScores] = ()) -> Posterior:
        """The belief of `view.viewer`. Use it before asking about a later moment of the same game."""
        secrets = tuple(event for event in view.events if event.audience is not None)
        return self.weigh(self.tables.at(view), view.viewer, secrets, scores)

    def weigh(
        self,
        table: Table,
        viewer: str | None,
        secrets: tuple[AnyEvent, ...],
        scores: Sequence[LineScores] = (),
    ) -> Posterior:
        """The belief of one who has seen the open play of `table`, and knows `secrets`."""
        shared = self._shared(table, scores)
        seen = Seen(table.history, scores, viewer, secrets, table.states)
        return Posterior(seen, {it: it.score(seen) if it.personal else shared[it] for it in self.sources})

    def _shared(self, table: Table, scores: Sequence[LineScores]) -> dict[Source, Evidence]:
        moment = table, len(table.history.events), tuple(scores)
        if moment != self._last_moment:
            seen = Seen(table.history, scores, states=table.states)
            self._last_evidence = {it: it.score(seen) for it in self.sources if not it.personal}
            self._last_moment = moment
        return self._last_evidence
