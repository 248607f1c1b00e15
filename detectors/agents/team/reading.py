"""Reads a line that a person typed to their team at night: what it wants tonight, and what tomorrow."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from games.mafia.roles import ROLES

from ...speech.claims.vocabulary import LOOSE_NAMES, ROLE_BY_NAME, meaning
from ...speech.names import masked, resolve

LONGEST_READ = 400  # characters


class Kind(Enum):
    CLAIM = auto()  # a role, a result or both
    NO_CLAIM = auto()
    PUSH = auto()  # accuse the target, and vote for them
    SPARE = auto()  # do neither
    DEFEND = auto()  # and speak up for them too
    DISTANCE = auto()  # treat the target, a teammate, like anyone else
    FOLLOW = auto()  # vote as the target does
    LIE_LOW = auto()
    KILL_LATER = auto()  # the next night


class Step(NamedTuple):
    """One thing to do tomorrow."""

    kind: Kind
    target: str | None = None
    actor: str | None = None  # None is whoever hears it
    role: str | None = None  # an id; None leaves it to the actor
    guilty: bool | None = None  # likewise
    rival: str | None = None  # whose claim it is to contest


class Reading(NamedTuple):
    wishes: dict[str, bool]  # whom to kill tonight, and whom not to
    steps: tuple[Step, ...] = ()
    about_tomorrow: bool = False
    cancels: bool = False  # the plans made so far
    asks_who_is: str | None = None  # a role's id
    unclear: str | None = None  # a player who is named to no purpose that could be made out


def _any(*patterns: str) -> re.Pattern[str]:
    """For lower-case words without apostrophes, in which `@3` stands for a seat."""
    return re.compile(rf"(?<![\w@])(?:{'|'.join(patterns)})(?!\w)")


_NAME = re.compile(r"@(\d+)")
_WORD = re.compile(r"@\d+|[^\W_]+|[,.;:!?]")
_CLAUSE_END = re.compile(r"[,.;:!?]|\b(?:and|or|then|but|so|also|because|cause|cuz|since|while)\b")
_TOMORROW = _any(
    r"(?<!before )(?<!until )tom+or+ow?s?|tmrw?|tmw|tomoz|tomo|2mor+ow?",
    r"next day|(?:the|this) morning|in the day|during the day",
    r"by day|day ?time|day (?:\d|two|three)|d\d|when we wake(?: up)?|at dawn|after (?:the night|tonight)",
    r"(?:when|once) (?:the day|day|its day|its morning|the discussion)|first thing",
)
_NEXT_NIGHT = _any(r"(?:tom+or+ow?|tmrw?|next|another) night|later")
_TONIGHT = _any(r"tonight|tonite|now|this night")
_KILL = _any(
    r"kill(?:ing)?|nk|murder|whack|shoot|stab|hit|tak(?:e|ing) (?:\S+ )?out|(?:should|must|to) die|dies|dead"
)
_NOT = _any(
    r"dont|do not|(?<!why )not|never|wont|wouldnt|shouldnt|cant|we didnt|no|stop|avoid|nobody",
    r"(?:any|every)(?:one|body) but",
)
_OPENING_NO = re.compile(r"^no (?!point|need|\w+ing\b)")  # as in "no lets do Bo"
# After a name, these speak against killing that player.
_AGAINST = _any(
    r"(?:not|shouldnt|cant|mustnt) die|(?:not|isnt) worth|bad idea|mistake|be (?:dumb|stupid|bad|obvious)",
    r"protected|trusts (?:me|us)|no(?= *$)",
)
_SPARING = _any(r"spare|keep|leave|save|stays|lives|useful|alive|except|instead of")
_OTHER_WORK = _any(r"(?:role)?block\w*|fram(?:e|ing)|check(?:ing)?|investigat(?:e|ing)|clean(?:ing)? @\d+")
# Words of the day's business. A bare name beside them is not put forward for the kill.
_DAY_WORDS = _any(
    r"guilty|innocent|alibi|story|lie|(?<!i )(?<!id )say|tell|convince|pretend|act|argue|mention"
)
# Beside no other words than these, a name is put forward for the kill.
_PLAIN_WORDS = frozenset(
    """
    a about actually after agree agreed alright also as be bet better bro but can choice choose could
    definitely do doing dude fine first for get go going gonna good guess hm hmm honestly how i id idk if
    ill im in instead is it its just k let lets like lol make man maybe me my nah next no not of off ok okay
    on one our out over pick please pls prefer probably rather rid right said say shall should someone
    suggest sure switch take target that the think thinking this time to too try u us vote voting wanna want
    we well what why will with would yea yeah yep yes you
    """.split()  # noqa: SIM905
)
# A clause about what the rest of the table will do.
_FORETELLS = re.compile(
    r"(?:^|think |bet |if |maybe )"
    r"(?:(?:they|theyll|theyre|shell|hell|(?:the )?(?:town|doc|doctor|cop|detective))\b"
    r"|@\d+ (?:will|would|might|may|could|is going|is gonna|wants)\b)"
)
_QUESTION = re.compile(
    r"^(?:is|was|did|does|has|who|why(?! not)|whats|what (?:is|was|did)"
    r"|are (?:you|u)|(?:what )?do (?:you|u) think)\b"
)
_CANCEL = _any(
    r"never ?mind|nvm|(?:scrap|scratch|forget|cancel|drop|ignore) (?:that|it|the plan|what i said)",
    r"change of plans?",
)
_CLAIMING = _any(
    r"(?:fake ?|counter ?)?claim(?:ing)?|cc|counter|pretend(?:ing)?|pos(?:e|ing) as|come out|act (?:as|like)",
    r"(?:(?<=you )|(?<=u )|(?<=ill ))be",
    r"fake(?: an?| being| the)?|impersonate|(?:play|be) (?:the|an?|our)|(?<!^i )(?<!id )say|tell",
    r"announce|report|reveal|go as|give an?",
)
_CHECKED = _any(
    r"check(?:ed)?|investigated|inspected|scanned|peeked|copped|looked (?:at|into)|results?",
    r"saw|visited|went to|tracked|watched",
    r"(?:came|come) back|found|(?:got|caught)(?= an? | @)|(?:guilty|inno|innocent|red|green) on|clear(?:ed)?",
)
_CLEAN = _any(r"innocent|inno|clean|clear(?:ed)?|green|town|townie|good|(?:not|isnt|aint) (?:mafia|guilty)")
_GUILTY = _any(r"mafia|maf|guilty|red|scum|evil|bad|wolf")
_OWN = re.compile(
    r"\b(?:i|ill|im|imma|id|let me|lemme)\b(?! (?:want|need|think|say we|would like|like|mean))"
)
_HEARER = _any(r"you|u|youll|youre|we|lets|both|us")
_ME = _any(r"me|my|im|i am")
_PRONOUN = _any(r"her|him|them|she|he|shes|hes")
_ROLE_NAMES = {name: role for name, role in ROLE_BY_NAME.items() if name not in LOOSE_NAMES}
_ROLE_NAMES |= dict.fromkeys(("bystander", "villager"), "bystander")
_ROLE = _any(rf"({'|'.join(map(re.escape, sorted(_ROLE_NAMES, key=len, reverse=True)))})s?")
_TARGET_MAY_LEAD = re.compile(r"voted|lynch|hanged|bus$|fall|rope|by vote|goat")  # "get Bo lynched"
# The first that fits a clause is meant. Each kind has the one that a "don't" turns it into.
_STEPS: list[tuple[re.Pattern[str], Kind, Kind | None]] = [
    (_any(r"(?:quiet|silent|nothing) (?:about|on)|ignore"), Kind.SPARE, None),
    (
        _any(r"(?:say|tell \w+) (?:that )?@\d+ is (?:innocent|town|clean|good|fine)|buddy"),
        Kind.DEFEND,
        Kind.SPARE,
    ),
    (_any(r"each other|split (?:our|the) votes?"), Kind.DISTANCE, Kind.SPARE),
    (
        _any(r"(?:lay|lie|stay|keep|laying|lying) (?:a )?(?:low|quiet|silent|hidden)|heads? down"),
        Kind.LIE_LOW,
        None,
    ),
    (
        _any(r"under the radar|blend in|act (?:normal|natural)|play it (?:cool|safe)|be quiet"),
        Kind.LIE_LOW,
        None,
    ),
    (_any(r"(?:dont|do not|no) (?:talk|say|draw|stand out|stick out)"), Kind.LIE_LOW, Kind.LIE_LOW),
    (
        _any(r"follow|copy|sheep|agree with what\w*|vote (?:with|like|the same|whoever|whatever|how|who)"),
        Kind.FOLLOW,
        Kind.DISTANCE,
    ),
    (_any(r"distance|distancing|stay away"), Kind.DISTANCE, None),
    (
        _any(
            r"defend|vouch|back (?:\S+ )?up|back|(?:stand|stick|speak) up",
            r"cover|protect|support|side with|trust",
        ),
        Kind.DEFEND,
        Kind.DISTANCE,
    ),
    (_any(r"leave \S+ alone|lay off|go easy|stay off"), Kind.SPARE, None),
    (
        _any(
            r"push(?:ing)?|accus(?:e|ing)|blam(?:e|ing)|(?:mis)?lynch(?:ing)?|hang|bus(?:sing)?|sacrifice",
            r"(?:vote|voting|voted|sell) (?:\S+ )?(?:out|off)|(?:go|going|come) after|pile on|gang up|wagon",
            r"pin it|turn (?:\w+ )?(?:on|against)|(?:suspicion|shade|heat|pressure|doubt) (?:on|at)",
            r"fall guy|take the fall|the rope|by vote|to vote|call @\d+ out|call out|fingers?",
            r"scapegoat|under the bus|lynched|hanged|(?:lets|we|we should|we can) frame",
            r"make @\d+ (?:look|seem)|(?:say|tell \w+|convince \w+) (?:that )?@\d+ is",
        ),
        Kind.PUSH,
        Kind.SPARE,
    ),
]


@lru_cache(maxsize=2**8)
def read(text: str, speaker: str, players: tuple[str, ...], team: frozenset[str]) -> Reading:
    """Once a line speaks of tomorrow, only a clause that says so is about tonight's kill."""
    return _Line(text, speaker, players, team).read()


def _is_negated(words: str) -> bool:
    return bool(_NOT.search(_OPENING_NO.sub("", words)))


def _is_plain(clause: str) -> bool:
    """Whether it is a name with little else, a refusal, or a remark on a player such as "Bo is the cop"."""
    is_short = _PLAIN_WORDS.issuperset(_NAME.sub("", clause).split())
    return is_short or bool(_NAME.match(clause) or _NOT.search(clause) or _SPARING.search(clause))


class _Line:
    def __init__(self, text: str, speaker: str, players: tuple[str, ...], team: frozenset[str]) -> None:
        self._speaker, self._players, self._team = speaker, players, team

        def seat(player: str | None) -> str:
            return f" @{players.index(player)} " if player else " someone "

        marked = masked(
            text[:LONGEST_READ].replace("@", " "), players, lambda found: seat(resolve(found, None))
        )
        words = _WORD.findall(re.sub("['\u2019]", "", marked.casefold()))
        # Only a role's name is put right: other words of claims mean something else here.
        self._text = " ".join(
            meaning(it) if meaning(it) in _ROLE_NAMES and len(it) > 5 else it for it in words
        )
        self._text = re.sub(r"\b(any|every)(one|body) but\b", "not", self._text)
        self._clauses = [clause for it in _CLAUSE_END.split(self._text) if (clause := it.strip())]

    def read(self) -> Reading:
        tonight: list[str] = []
        rest: list[str] = []
        steps: list[Step] = []
        for clause in self._with_pronouns_settled():
            foretold = None if _KILL.search(clause) else _FORETELLS.search(clause)
            if foretold and self._team.isdisjoint(self._named(foretold[0])):
                continue
            if _KILL.search(clause) and _NEXT_NIGHT.search(clause) and not _TONIGHT.search(clause):
                steps += [
                    Step(Kind.KILL_LATER, it) for it in self._named(clause)[:1] if not _NOT.search(clause)
                ]
            elif (_KILL.search(clause) or _TONIGHT.search(clause)) and not _TOMORROW.search(clause):
                tonight.append(clause)
            else:
                rest.append(clause)
        about_tomorrow = any(map(_TOMORROW.search, rest))
        while claim := self._claim(rest, about_tomorrow):
            steps.append(claim[0])
            rest = claim[1]
        steps += [step for clause in rest for step in self._steps(clause)]
        if about_tomorrow and not steps:
            steps += [step for clause in rest for step in self._by_default(clause)]
        about_tomorrow = about_tomorrow or bool(steps)
        is_of_the_day = about_tomorrow or _DAY_WORDS.search(self._text)
        bare = [] if is_of_the_day else [clause for clause in rest if _is_plain(clause)]
        wishes = self._wishes([*tonight, *bare])
        odd = (it for it in rest if not (_OTHER_WORK.search(it) or _QUESTION.search(it)))
        named = [] if wishes or steps else [it for it in self._named(" ".join(odd)) if it not in self._team]
        role = _ROLE.search(self._text) if re.search(r"\bwhos?\b", self._text) else None
        return Reading(
            wishes,
            tuple(dict.fromkeys(steps)),
            about_tomorrow,
            cancels=bool(_CANCEL.search(self._text)),
            asks_who_is=_ROLE_NAMES[role[1]] if role else None,
            unclear=next(iter(named), None),
        )

    def _with_pronouns_settled(self) -> list[str]:
        clauses, last = [], None
        for clause in self._clauses:
            names = [found[0] for found in _NAME.finditer(clause) if self._seat(found) not in self._team]
            is_plural = re.search(r"\b(?:tell|convince) them\b", clause)
            clauses.append(_PRONOUN.sub(last, clause) if last and not (names or is_plural) else clause)
            last = names[-1] if names else last
        return clauses

    def _wishes(self, clauses: list[str]) -> dict[str, bool]:
        """To name a player is to propose them, unless the words around the name say otherwise."""
        wishes: dict[str, bool] = {}
        for clause in clauses:
            is_question = _QUESTION.search(clause) and not _KILL.search(clause)
            if is_question or _OTHER_WORK.search(clause) or clause.startswith("if we "):
                continue
            start = 0
            for found in _NAME.finditer(clause):
                before, after = clause[start : found.start()], _NAME.split(clause[found.end() :])[0]
                is_last = not _NAME.search(clause, found.end())
                after = after if is_last else ""
                is_refused = (
                    _is_negated(before) or _SPARING.search(f"{before} {after}") or _AGAINST.search(after)
                )
                wishes.setdefault(self._seat(found), not is_refused)
                start = found.end()
        return {player: wanted for player, wanted in wishes.items() if player not in self._team}

    def _claim(self, clauses: list[str], about_tomorrow: bool) -> tuple[Step, list[str]] | None:
        """A claim runs over several clauses. Those that are no part of it are given back."""
        start = next(
            (at for at, clause in enumerate(clauses) if self._opens_claim(clause, about_tomorrow)), None
        )
        if start is None:
            return None
        opening = clauses[start]
        verb = _CLAIMING.search(opening)
        head, tail = (opening[: verb.start()], opening[verb.end() :]) if verb else ("", opening)
        actor = self._actor(head, clauses[:start])
        if _NOT.search(head):
            return Step(Kind.NO_CLAIM, actor=actor), [*clauses[:start], *clauses[start + 1 :]]
        parts, rest = [tail], clauses[:start]
        for clause in clauses[start + 1 :]:
            tells = _CHECKED.search(clause) or _CLEAN.search(clause) or _GUILTY.search(clause)
            (parts if tells and not _KILL.search(clause) else rest).append(clause)
        story = " , ".join(parts)
        named = [player for player in self._named(story) if player != actor]
        about_speaker = [self._speaker] if actor != self._speaker and _ME.search(story) else []
        target = next(iter([*named, *about_speaker]), None)
        roles = (_ROLE_NAMES[found[1]] for found in _ROLE.finditer(story))
        role = next((role for role in roles if ROLES[role].honest), None)
        guilty = False if _CLEAN.search(story) else True if _GUILTY.search(story) else None
        has_result = guilty is not None or _CHECKED.search(story) or re.search(r"\bon @", story)
        rival = target if verb and re.search(r"counter|^cc", verb[0]) else None
        return Step(Kind.CLAIM, target if has_result else None, actor, role, guilty, rival), rest

    def _opens_claim(self, clause: str, about_tomorrow: bool) -> bool:
        verb = _CLAIMING.search(clause)
        if verb is None:
            # "You're the cop" and "you found Bo guilty" can only be a story to tell.
            subject = r"youre|you are|ur|(?:you|u) (?:found|checked|investigated|got)"
            is_told = re.search(rf"\b(?:{subject}{'|im|ill be' * about_tomorrow}) ", clause)
            return bool(is_told and (_ROLE.search(clause) or _CHECKED.search(clause)))
        if any(player not in self._team for player in self._named(clause[: verb.start()])):
            return False  # it is about what another claims
        if re.search(r"\b(?:my|his|their|that) (?:\w+ )?$", clause[: verb.start()]):
            return False  # as in "back up my cop claim"
        said = clause[verb.end() :]
        is_outright = re.search(r"claim|^cc|^counter", verb[0]) or re.search(r"\b(?:was|is) guilty", said)
        return bool(is_outright or _ROLE.search(said) or _CHECKED.search(said))

    def _steps(self, clause: str) -> list[Step]:
        for pattern, kind, opposite in _STEPS:
            if verb := pattern.search(clause):
                head, tail = clause[: verb.start()], clause[verb.start() :]
                if _TARGET_MAY_LEAD.search(verb[0]):
                    tail = clause
                elif _NAME.match(head) and not self._team.issuperset(self._named(head)):
                    return []  # it is about what another does
                meant = opposite if _is_negated(head) else kind
                return self._aimed(meant, tail, self._actor(head, [])) if meant else []
        return self._by_default(clause) if re.search(r"\bvot(?:e|ing) (?:for |against )?me\b", clause) else []

    def _by_default(self, clause: str) -> list[Step]:
        """Of tomorrow, to name a player is to go after them."""
        verb = re.search(r"\bvot(?:e|ing)|\bsus|\bframe|\btarget|\bkill", clause)
        if _QUESTION.search(clause) or not (verb or _NAME.search(clause)):
            return []
        head, tail = (clause[: verb.start()], clause[verb.start() :]) if verb else ("", clause)
        if any(player not in self._team for player in self._named(head)) and not self._named(tail):
            head, tail = ("", clause) if not _ME.search(tail) else (head, "")
        if not verb and set(self._named(clause)) <= self._team:
            return []  # it only calls a teammate by name
        is_refused = _is_negated(clause) or _SPARING.search(clause)
        return self._aimed(Kind.SPARE if is_refused else Kind.PUSH, tail, self._actor(head, []))

    def _aimed(self, kind: Kind, words: str, actor: str | None) -> list[Step]:
        named = [player for player in self._named(words) if player != actor]
        named.sort(key=lambda player: player in self._team)
        if kind is Kind.LIE_LOW:
            return [Step(kind, actor=actor)]
        if _ME.search(words) and set(named) <= self._team:
            return [Step(kind, self._speaker, actor)]
        if named:
            return [Step(kind, named[0], actor)]
        if actor == self._speaker:  # what they will do to the hearer asks nothing of the hearer
            return [Step(kind, actor=actor)]
        return [Step(kind, self._speaker, actor)] if kind in (Kind.FOLLOW, Kind.DISTANCE, Kind.DEFEND) else []

    def _actor(self, head: str, before: list[str]) -> str | None:
        """Who is to do what follows the words `head`."""
        called = [
            *self._named(head),
            *(it for clause in before if _NAME.fullmatch(clause) for it in self._named(clause)),
        ]
        if _OWN.search(head) and not _HEARER.search(head):
            return self._speaker
        return next((player for player in called if player in self._team and player != self._speaker), None)

    def _named(self, words: str) -> list[str]:
        return [self._seat(found) for found in _NAME.finditer(words)]

    def _seat(self, found: re.Match[str]) -> str:
        return self._players[int(found[1])]
