"""Checks the English of a reason against the record, as a player would, with none of the sources' code."""

import re
from collections import Counter
from dataclasses import dataclass

from games.engine.events import Out, Phase, Say, Vote

_VERDICT = re.compile(r" (They could be teammates|That makes them unlikely teammates)\.$")


@dataclass
class Cast:
    voter: str
    target: str
    day: int
    joined: int
    alive: int
    answered: bool
    left_wagon: int = 0
    withdrawn: bool = False
    kept: bool = False


class Channel:
    """What a player could scroll back through."""

    def __init__(self, view):
        self.view, self.casts, self.lines, self.standing, self.outs = view, [], [], {}, {}
        day = 0
        for event in view.events:
            if event.audience is not None:
                continue
            if isinstance(event, Phase):
                day += event.phase == view.rules.talk_phase and not event.runoff
                self._end_vote()
            elif isinstance(event, Out):
                self.outs[event.player] = event.by, day
                if event.by == "vote":
                    self._end_vote()
                self.standing = {
                    p: it for p, it in self.standing.items() if event.player not in (p, it.target)
                }
            elif isinstance(event, Say):
                self.lines.append((event.player, day, event.text))
            elif isinstance(event, Vote):
                self._vote(event, day)

    def _end_vote(self):
        for cast in self.standing.values():
            cast.kept = True
        self.standing = {}

    def _vote(self, vote, day):
        tally = Counter(it.target for it in self.standing.values())
        if old := self.standing.get(vote.player):
            if old.target == vote.target:
                return
            old.left_wagon, old.withdrawn = tally[old.target], vote.target is None
            del self.standing[vote.player]
        if vote.target:
            answered = any(
                (it.voter, it.target) == (vote.target, vote.player) for it in self.standing.values()
            )
            alive = len(self.view.players) - len(self.outs)
            self.standing[vote.player] = Cast(
                vote.player, vote.target, day, tally[vote.target], alive, answered
            )
            self.casts.append(self.standing[vote.player])

    def bears_out(self, player, reason):
        """False also for a sentence that no check below knows."""
        sentence = _VERDICT.sub("", reason)
        for pattern, check in CHECKS.items():
            if found := re.fullmatch(
                pattern.replace("OTHER", r"(?P<other>.+?)").replace("DAY", r"(?P<day>\d+)"), sentence
            ):
                return bool(check(Statement(self, player, found.groupdict())))
        return False


class Statement:
    def __init__(self, channel, player, parts):
        self.channel, self.player = channel, player
        other = parts.get("other", "")
        self.other = channel.view.viewer if other == "you" else re.sub(r" \([\w ]+\)$", "", other)
        self.day = int(parts["day"]) if "day" in parts else None
        self.count = int(parts.get("count") or 1)
        self.quote = parts.get("quote", "").removesuffix("…")
        self.given, self.drawn = self.casts(player, self.other), self.casts(self.other, player)
        self.against = [it.voter for it in channel.standing.values() if it.target == player]
        self.spoken = Counter(speaker for speaker, _, _ in channel.lines)

    def casts(self, voter, target=None):
        casts = (it for it in self.channel.casts if it.voter == voter and target in (None, it.target))
        return [it for it in casts if self.day in (None, it.day)]

    def said(self, speaker, naming=""):
        lines = (text for who, day, text in self.channel.lines if who == speaker and self.day in (None, day))
        return any(text.startswith(self.quote) and naming.lower() in text.lower() for text in lines)

    def is_quieter_than_most(self):
        others = [it for it in self.channel.view.alive if it != self.channel.view.viewer]
        return 2 * sum(self.spoken[it] > self.count for it in others) > len(others)


def _made_a_majority(casts):
    return any(it.joined + 1 == it.alive // 2 + 1 for it in casts)


_QUOTE = "“(?P<quote>.*)”"
_READS_AS = "(, in what reads as an? (accusation|defence))?"
CHECKS = {
    r"Has never voted for OTHER, or the other way round\.": lambda it: not it.given and not it.drawn,
    r"Nobody is voting for them now\.": lambda it: not it.against,
    r"Voted for OTHER on day DAY\.": lambda it: it.given,
    r"Drew a vote from OTHER on day DAY\.": lambda it: it.drawn,
    r"Has (a vote|(?P<count>\d+) votes) against them, (the latest )?from OTHER\.": lambda it: (
        (len(it.against), it.against[-1]) == (it.count, it.other)
    ),
    r"Ended day DAY with a vote against them from OTHER\.": lambda it: any(c.kept for c in it.drawn),
    r"Started a vote against OTHER on day DAY\.": lambda it: any(not c.joined for c in it.given),
    r"Joined (someone else's vote|(?P<count>\d+) others in voting) for OTHER on day DAY\.": lambda it: any(
        c.joined == it.count for c in it.given
    ),
    r"Cast the vote that made a majority against OTHER on day DAY\.": lambda it: _made_a_majority(it.given),
    r"A vote from OTHER made a majority against them on day DAY\.": lambda it: _made_a_majority(it.drawn),
    r"Answered a vote from OTHER by voting back, on day DAY\.": lambda it: any(c.answered for c in it.given),
    r"Voted the same way as OTHER on day DAY\.": lambda it: (
        {c.target for c in it.casts(it.player)} & {c.target for c in it.casts(it.other)}
    ),
    r"Helped to vote out OTHER on day DAY\.": lambda it: (
        any(c.kept for c in it.given) and it.channel.outs[it.other] == ("vote", it.day)
    ),
    r"Had the last vote of OTHER, who died that night\.": lambda it: (
        it.casts(it.other)[-1].target == it.player
        and it.channel.outs[it.other] == ("night", it.casts(it.other)[-1].day)
    ),
    r"Cast their first vote for OTHER, and took it back\.": lambda it: (
        it.casts(it.player)[0] is it.given[0] and it.given[0].left_wagon
    ),
    r"Drew the first vote of OTHER, which was taken back\.": lambda it: (
        it.casts(it.other)[0] is it.drawn[0] and it.drawn[0].left_wagon
    ),
    r"Voted for OTHER on day DAY, and took it back\.": lambda it: any(c.left_wagon for c in it.given),
    r"Drew a vote from OTHER on day DAY, which was taken back\.": lambda it: any(
        c.left_wagon for c in it.drawn
    ),
    r"Took back (the only vote|one of (?P<count>\d+) votes) for OTHER on day DAY\.": lambda it: any(
        c.left_wagon == it.count for c in it.given
    ),
    r"Withdrew a vote for OTHER on day DAY\.": lambda it: any(c.withdrawn for c in it.given),
    rf"Sounds more like .+ than the others do, most of all in {_QUOTE}": lambda it: it.said(it.player),
    rf"(Has talked about roles or the vote|Said what reads as [a-z ]+): {_QUOTE}": lambda it: it.said(
        it.player
    ),
    r"Has said nothing in the last (?P<count>\d+) lines\.": lambda it: (
        [speaker for speaker, _, _ in reversed(it.channel.lines)].index(it.player) == it.count
    ),
    r"Has said nothing\.": lambda it: not it.spoken[it.player],
    rf"Has said only {_QUOTE}": lambda it: it.spoken[it.player] == 1 and it.said(it.player),
    r"Has said little: (?P<count>\d+) lines, fewer than most\.": lambda it: (
        it.spoken[it.player] == it.count and it.is_quieter_than_most()
    ),
    rf"Named OTHER on day DAY{_READS_AS}: {_QUOTE}": lambda it: it.said(it.player, it.other),
    rf"Was named by OTHER on day DAY{_READS_AS}: {_QUOTE}": lambda it: it.said(it.other, it.player),
}
