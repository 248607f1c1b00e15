"""What any table holds against a player, and the recorded games hold too little of to learn from.

The hints leave it out. Agents add it to them, or a person could play on that. It is silent in ordinary play.
"""

from collections import Counter
from collections.abc import Iterator

from games.engine.phrases import names, phrase
from games.mafia.roles import ROLES

from ..history import History
from ..inference.source import Evidence, Reason, Seen, Source
from .dialogue.cues import accused_in, cue_of
from .per_table import per_table
from .roles import traits

# In log odds.
CONFESSED = 2.5
TAUNTED = 0.5
SILENT = 0.6
DID_NOT_VOTE = 0.6
HOUNDING = 0.9
CHANGED_CLAIM = 2.0
LATE_CLAIM = 2.5
CLAIM_IN_ANSWER = 1.2
JESTERS_SHARE = 0.15  # of a confession's weight, where someone may be trying to look guilty
LINES_TO_JUDGE_BY = 2  # for each player, before anyone is called silent
LINES_TO_HOUND = 5  # against one player in a day

_cue_at = per_table(lambda text, _: cue_of(text))


class Conduct(Source):
    def score(self, seen: Seen) -> Evidence:
        history = seen.history
        return seen.about_players(
            [*_confessions(history), *_absences(history), *_hounding(history), *_odd_claims(history)]
        )


def _confessions(history: History) -> Iterator[Reason]:
    said = [(line.player, _cue_at(line.text, history)) for line, _ in history.today.lines if not line.act]
    last_word = {player: cue for player, cue in said if cue in ("confession", "retraction")}
    confessed = {player for player, cue in last_word.items() if cue == "confession"}
    taunted = {player for player, cue in said if cue == "taunt"} - confessed
    if not (confessed or taunted):
        return
    has_jester = any(traits.courts_votes(history.rules.role(name)) for name in history.table.lineup or ())
    share = JESTERS_SHARE if has_jester else 1
    yield from (Reason(player, share * CONFESSED, phrase("reason.confessed")) for player in sorted(confessed))
    yield from (Reason(player, share * TAUNTED, phrase("reason.taunted")) for player in sorted(taunted))


def _absences(history: History) -> Iterator[Reason]:
    lively = len(history.today.lines) >= LINES_TO_JUDGE_BY * len(history.alive)
    yesterday = history.days[-2].votes if len(history.days) > 1 else {}
    most_voted = 2 * len(yesterday) > len(history.alive)
    for player in history.alive:
        if lively and not history.today.by(player):
            yield Reason(player, SILENT, phrase("reason.silent_today"))
        if most_voted and player not in yesterday:
            yield Reason(player, DID_NOT_VOTE, phrase("reason.did_not_vote", day=len(history.days) - 1))


def _hounding(history: History) -> Iterator[Reason]:
    """The hints trust whoever leads a charge, which would make shouting the best play."""
    hostile = (tagged for tagged in history.today.lines if tagged.tag.against)
    charges = Counter((it.line.player, target) for it in hostile for target in accused_in(it, history))
    loudest = {player: (target, count) for (player, target), count in reversed(charges.most_common())}
    for player, (target, count) in loudest.items():
        if count >= LINES_TO_HOUND and player not in history.claims and target not in history.claims:
            yield Reason(player, HOUNDING, phrase("reason.hounded", other=names(target), count=count))


def _odd_claims(history: History) -> Iterator[Reason]:
    """A story that changes, and a counterclaim that came late, or only once its maker had been exposed."""
    for player, claimed in history.roles_claimed.items():
        if len(claimed & traits.CLAIMABLE) > 1:
            yield Reason(player, CHANGED_CLAIM, phrase("reason.changed_claim"))
    made = [
        (seat.role_source.t, player, seat.role)
        for player, seat in history.claims.items()
        if seat.role_source and seat.role and seat.role in traits.CLAIMABLE
    ]
    for t, player, role in made:
        first = {
            it: since for since, it, its in made if its == role and since < t and not history.revealed.get(it)
        }
        seats = (history.rules.role(name).id == role for name in history.table.lineup or ())
        if not first or not 0 < sum(seats) <= len(first):
            continue
        words = phrase("reason.late_claim", role=ROLES[role].title(), others=names(*first))
        reports = (report for other in first for report in history.claims[other].reports)
        if any(max(first.values()) < dusk <= t for dusk in history.dusks):
            yield Reason(player, LATE_CLAIM, words)
        elif any(it.target == player and it.guilty is not False and it.source.t < t for it in reports):
            yield Reason(player, CLAIM_IN_ANSWER, words)
