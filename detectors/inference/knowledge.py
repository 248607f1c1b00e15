"""What a viewer knows from the rules: announced roles, night victims, fellow masons and their own findings.

Nothing here is learned. The odds follow from the roles that may be in play, each player taken on their own.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator

import numpy as np

from games.engine.actions import Purpose
from games.engine.events import Finding, Out, Role
from games.engine.phrases import Argument, Phrase, names, phrase
from games.engine.transcript import Transcript
from games.mafia import Mafia, deduction
from games.mafia.roles import MafiaRole, read_role

from ..history import seating
from .source import Reason
from .teams import Flags, every_team

# Guesses, since no recorded game has these roles.
_HOLDS_FIRE = 0.5  # a vigilante, on any night
_KILL_FAILS = 0.2
_STAYS_HOME = 0.1  # someone who could have acted


class Knowledge:
    def __init__(self, view: Transcript) -> None:
        self._view = view
        self._outs = [event for event in view.events if isinstance(event, Out)]
        self._findings = [it for it in view.events if isinstance(it, Finding) and not it.blocked]
        self._dealt = Counter(deduction.roles_in_play(view) if view.rules is Mafia else ())
        self._hidden = self._roles_hidden()
        self._other_killers = sum(it.has(Purpose.HARM) and not it.deceives for it in self._dealt.elements())
        self.facts = [*self._masons(), *self._night_victims(), *self._investigations(), *self._visits()]

    def possible_teams(self) -> Flags:
        """The rows of `every_team` that fit. A limit that contradicts surer ones is skipped."""
        column = seating(self._view.players)
        teams = every_team(len(column), self._view.deceivers)
        possible = np.ones(len(teams), bool)
        for players, least, most in self._limits():
            held = teams[:, [column[player] for player in players]].sum(axis=1)
            if (narrowed := possible & (least <= held) & (held <= most)).any():
                possible = narrowed
        return possible

    def _limits(self) -> Iterator[tuple[list[str], float, float]]:
        """Groups of players, with the least and the most deceivers among them; surest first."""
        view = self._view
        certain = [*view.announced.items(), *([(view.viewer, False)] if view.viewer else [])]
        certain += [(fact.player, fact.log_odds > 0) for fact in self.facts if math.isinf(fact.log_odds)]
        for player, deceived in dict.fromkeys(certain):
            yield [player], deceived, deceived
        play_went_on = self._outs and not isinstance(view.events[-1], Out)
        if play_went_on and deduction.ends_without_mafia(self._hidden):
            yield view.alive, 1, math.inf
            if view.settings and deduction.ends_at_parity(
                self._hidden
            ):  # a game hosted here would have ended at parity
                yield view.alive, 1, (len(view.alive) - 1) // 2
        if deduction.killer_is_seen_at_victim(self._dealt):
            at_a_killing = (
                it for it in self._findings if it.ability == "watch" and self._died(it.target, it)
            )
            for visitors in {finding.target: finding.seen for finding in at_a_killing}.values():
                yield list(visitors), 1, math.inf

    def _masons(self) -> Iterator[Reason]:
        for event in self._view.events:
            if isinstance(event, Role) and not self._view.rules.role(event.role).deceives:
                yield Reason(event.player, -math.inf, self._say("teammate", role=event.role))

    def _night_victims(self) -> Iterator[Reason]:
        """Anyone may kill an honest player, but only the other killers may kill one of the mafia."""
        others = 0 if deduction.night_victims_are_never_mafia(self._dealt) else max(1, self._other_killers)
        for out in self._outs:
            if out.by == "night":
                yield Reason(out.player, _log_ratio(others, others + 1))

    def _investigations(self) -> Iterator[Reason]:
        godfather, miller = (self._share(side, lambda role: role.disguised) for side in (True, False))
        of_player = defaultdict(list)
        for finding in self._findings:
            if finding.guilty is not None:
                of_player[finding.target].append(finding)
        for player, findings in of_player.items():
            # A disguise lasts the whole game, and a frame one night.
            always, never = all(it.guilty for it in findings), not any(it.guilty for it in findings)
            by_framing = math.prod(self._framed(it) if it.guilty else 1 - self._framed(it) for it in findings)
            odds = _log_ratio(
                (1 - godfather) * always + godfather * never, miller * always + (1 - miller) * by_framing
            )
            case = "guilty" if always else "innocent"
            yield Reason(player, odds, self._say(case if math.isinf(odds) else f"{case}_unless"))

    def _visits(self) -> Iterator[Reason]:
        for finding in self._findings:
            if finding.ability == "track":
                yield self._visit(finding.target, next(iter(finding.seen), None), finding)
            elif finding.ability == "watch":
                yield from (self._visit(visitor, finding.target, finding) for visitor in finding.seen)

    def _visit(self, player: str, visited: str | None, finding: Finding) -> Reason:
        case = (
            "stayed" if visited is None else "visited_victim" if self._died(visited, finding) else "visited"
        )
        before = [out for out in self._outs if out.t < finding.t]
        mafia = max(1, self._view.deceivers - sum(read_role(out.role).deceives for out in before if out.role))

        def likelihood(deceiver: bool) -> float:
            other_visit = self._share(
                deceiver,
                lambda role: role.may_be_seen_visiting and bool(role.powers) and not role.has(Purpose.HARM),
            )
            killer = self._share(False, lambda role: role.has(Purpose.HARM))
            strike = 1 / mafia if deceiver else killer * (1 - _HOLDS_FIRE)
            return {
                "visited_victim": strike + other_visit / max(1, len(self._view.players) - len(before)),
                "visited": other_visit + strike * _KILL_FAILS,
                "stayed": max(1 - strike - other_visit, _STAYS_HOME),
            }[case]

        odds = _log_ratio(likelihood(True), likelihood(False))
        return Reason(player, odds, self._say(case, other=names(visited or "")))

    def _died(self, player: str, finding: Finding) -> bool:
        return any((out.player, out.by, out.t) == (player, "night", finding.t) for out in self._outs)

    def _framed(self, finding: Finding) -> float:
        before = [out.role for out in self._outs if out.t < finding.t]
        gone = Counter(read_role(role) for role in before if role and not deduction.is_chaos(self._view))
        doubts = {role for it in deduction.conclusions(finding, self._dealt) for role in it.doubts}
        framers = sum((self._dealt - gone)[role] for role in doubts)
        if deduction.is_chaos(self._view):  # few of its roles are dealt at one table
            framers = min(framers, 1)
        targets = max(2, len(self._view.players) - len(before) - self._view.deceivers)
        return float(1 - (1 - 1 / targets) ** framers)

    def _roles_hidden(self) -> Counter[MafiaRole]:
        """The roles that the others may hold. In chaos any role can come up again."""
        if not self._dealt or deduction.is_chaos(self._view):
            return self._dealt
        own = {it.ability for it in self._findings}
        known = [read_role(out.role) for out in self._outs if out.role]
        known += [read_role(event.role) for event in self._view.events if isinstance(event, Role)]
        if self._view.viewer not in self._view.announced:
            known += [role for role in self._dealt if any(it.ability.id in own for it in role.powers)]
        return self._dealt - Counter(known)

    def _share(self, deceiver: bool, has: Callable[[MafiaRole], bool]) -> float:
        side = {name: count for name, count in self._hidden.items() if name.deceives == deceiver}
        return sum(count for name, count in side.items() if has(name)) / (sum(side.values()) or 1)

    def _say(self, case: str, **fields: Argument) -> Phrase:
        return phrase(f"reason.knowledge_{case}", **fields)


def _log_ratio(if_deceiver: float, if_honest: float) -> float:
    if if_deceiver and if_honest:
        return math.log(if_deceiver / if_honest)
    return math.inf if if_deceiver else -math.inf if if_honest else 0.0
