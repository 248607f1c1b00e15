"""Finds the night results that a line reports, and tells them from opinions and from others' results."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.mafia.abilities.find_gun import GUN, NO_GUN
from games.mafia.claims import GUILTY, INNOCENT, VISITED, VISITED_BY
from games.mafia.roles import ROLES

from .assertion import clause_before, is_asserted
from .sentences import NAME, PARTNER, role_of, seats_in

INVESTIGATE, FIND_GUN, LEARN_ROLE, TRACK, WATCH = "investigate", "find_gun", "learn_role", "track", "watch"
_ABILITIES = (INVESTIGATE, FIND_GUN, LEARN_ROLE, TRACK, WATCH)
_ABILITY_OF_VERB = {"tracked": TRACK, "watched": WATCH, "rolecopped": LEARN_ROLE, "role checked": LEARN_ROLE}
_WORDS_BETWEEN_ITEMS = 3
_SENTENCES_TO_ANSWER = 2  # after "I checked Bo", within which "he is mafia" is the result

_NAMES = rf"{NAME}(?: , {NAME}){{0,4}}(?: ,)? and {NAME}|{NAME}"
# In "I checked Bo and Cy is next", only Bo was checked.
_OBJECTS = rf"(?:(?:{_NAMES})(?! (?:is|was|came|have|visited|went|s) )|{NAME})(?= )"
_WHEN = r"(?: (?:\( )?NIGHT(?: \))?| again| too| yesterday| tonight| today){0,2}"
_SURELY = (
    r"(?: (?:also|both|all|indeed|definitely|def|\d\d+|confirmed|conf|actually|in fact|really|a|as|the|"
    r"(?<!, )to be"
    r"|one of)){0,4}"
)
_BAD = r"guilty|mafia|red|evil|bad|anti town|suspicious|sus|dirty"
_GOOD = r"innocent|clean|clear|cleared|town|townie|green|good|safe|fine|ok"
# "not mafia", but not "a town read"
_VERDICT = (
    rf"{_SURELY}(?P<no> not| no)?{_SURELY} (?P<verdict>{_BAD}|{_GOOD}|gun|armed|unarmed|gunless|[#%]\w+)"
    r"(?: town| townie| guy| aligned)?"
    r"(?= )(?! (?:read|reads|lean|leaning|vibes?|ish|imo|imho|i think|i guess|i bet|probably|maybe|to me|or"
    r"|if|at|of|enough|on|for me|in my|to my|claim|idea|point|luck|job|morning|night|hunting|about|with me"
    r"|looking|(?:next )?(?:target|victim)|(?:\) )?died) )"
)
_IS = r"(?: (?:is|was|were|s|[:=(,]|have|do|did|who is|who was|, who is|, who was|who have|looks like))?"
_HAVE_NOT = r"(?P<lacks> not (?:have|own|carry|look like))?"
_CAME_BACK = (
    r"(?:(?:came|comes|come) (?:back|up|out)|returned|showed(?: up)?|shows(?: up)?|turned up|checked(?: out)?"
    r"|scanned|result (?:is|was|[:=])|s result(?: is| was| [:=]| came back)?)"
)
_START = r"(?:(?<=^ )|(?<= [,:(] )|(?<= and )|(?<= but )|(?<= NIGHT ))"
_I = r"i(?: (?:have|had|just|also|then|already|actually|only|did|NIGHT)){0,3}"
_PRONOUN = r"(?:he|it|you|who|that|both|both of him|all)"
_NOBODY = r"(?:nobody|nowhere|nothing|anyone|anywhere|home)"
_WENT = r"(?:visited|went to|go to|going to|went|go|targeted|target|targeting|stayed(?: at)?|was at)"

# "I checked Bo", "n1 tracked Bo to Cy"
_CHECKED = re.compile(
    rf"(?:(?<= ){_I} |{_START})(?P<verb>checked(?: out| on)?|tracked|watched|rolecopped|role checked|targeted"
    r"|looked (?:into|at)|did result|used (?:it|my \w+) on|my (?:NIGHT )?(?:result|target) "
    r"(?:was|is|on|of|for)(?: on)?"
    r"|(?<=i )result|(?:#detective )?result (?:on|of)|(?<=NIGHT )(?:was|it was))(?: :)? "
    rf"(?P<who>{_OBJECTS}|him|you|someone)(?= )(?! s )(?:{_WHEN} "
    rf"(?P<to>to (?:{_OBJECTS})|(?:to )?nowhere|to nobody|, no visited))?"
)
# "Cy checked Bo", "the cop says"
_CHECKED_BY_ANOTHER = re.compile(
    rf"(?<= )(?:{NAME}|he|you|who|[#%]\w+)(?: (?:have|had|just|also|already|NIGHT|supposedly))* "
    rf"(?:(?:checked|tracked|watched) (?:{NAME}|him|me)|(?:said|says|claims|claimed|claiming|reported))(?= )"
    r"|(?<=[(:] )claimed (?=#)"
)
# "I have a guilty on Bo"
_VERDICT_ON = re.compile(
    rf"(?:(?<= )(?P<own>{_I} (?:got|have|had|received|pulled)|my|i am (?:the |a )?#\w+ with)|{_START}"
    r"(?:got|have)?)"
    r" ?(?:a |another )?(?:NIGHT |#detective |hard )?(?P<no>not |no (?=gun))?"
    r"(?P<verdict>guilty|innocent|red|green|clear|clean|town|mafia|gun|#bystander)(?P<noun> result)?"
    rf"(?: NIGHT)? (?:on|for(?<=result for)|:(?<=result :)) (?P<who>{_OBJECTS}|him|you)(?= )"
)
# "innocent: Bo, Cy"
_VERDICT_FIRST = re.compile(
    rf"{_START}(?P<no>not )?(?P<verdict>guilty|mafia|red|innocent|clean|clear|green|town) (?:is|[:=])"
    rf" (?P<who>{NAME}(?: (?:,|and) {NAME}){{0,5}})(?= $| , )"
)
# "I found Bo guilty"
_FOUND = re.compile(
    rf"(?<= )(?P<own>{_I} (?:found(?: out)?(?: that)?|got)|{_START}got|my result (?:says?|shows?|said|showed)"
    r"(?: that)?)"
    rf" (?P<who>{_NAMES}){_IS}{_HAVE_NOT}{_VERDICT}"
)
_CLEARED = re.compile(
    rf"(?<= ){_I} (?P<verdict>cleared|can clear|green checked|red checked) (?P<who>{_OBJECTS})"
)
# "I am the cop, and it is Bo"
_POINTING = re.compile(
    rf"(?:{_START}(?:it|the mafia) is {NAME}|(?<= ){NAME} is one of him)(?= $| [,!] | NIGHT )"
)
# "Bo came back clean", "Bo town"
_NAMED_VERDICT = re.compile(
    rf"(?<= )(?P<who>{_NAMES}){_WHEN}(?:(?: who)?(?: also| both)? (?P<came>{_CAME_BACK})"
    rf"|{_IS}){_HAVE_NOT}{_VERDICT}"
)
# "he is town", "and got guilty"
_IMPLIED_VERDICT = re.compile(
    rf"(?:(?<= )(?P<who>{_PRONOUN})(?: both| all)?(?: {_CAME_BACK}|{_IS})"
    r"|(?<= )(?:(?:the |my )?result(?: is| was| says| said| came back| [:=])?|got(?: back)?|came up with"
    rf"|found(?: him)?|{_CAME_BACK}"
    r"|it (?:says|said)|turns out|[:=,(]|and(?: is| was)?|(?<=\d )(?:is|was)|NIGHT)|^)"
    rf"{_HAVE_NOT}{_VERDICT}(?(who)|(?= (?:$|[,)(] |result |and |so |NIGHT |lol |btw |too |again |vote "
    r"|back )))"
)
# "Bo visited Cy", "he went nowhere"
_VISIT = re.compile(
    rf"(?<= )(?P<saw>(?:i )?saw (?:that )?)?(?P<who>{_NAMES}|he|him|you|who|nobody)(?: only| also)?{_WHEN}"
    rf"(?P<no> did not| do not| never)? {_WENT}(?: (?P<whom>{_OBJECTS}|him|{_NOBODY})|(?= $| [,)] | NIGHT ))"
    r"(?= )"
)
# "Cy was visited by Bo"
_VISITED_BY = re.compile(
    rf"(?<= )(?:(?P<who>{NAME}|he|who) )?(?:(?:was|got|is) (?:only )?(?:visited|targeted) by|had|was"
    r"(?= not visited))"
    rf" (?P<whom>{_OBJECTS}|nobody|no visitors|not visited)(?= )"
)
_SAW = re.compile(rf"(?<= )saw (?:only )?(?P<whom>{_OBJECTS}|nobody)(?= (?:$|[,(] |there |at |NIGHT |and ))")
_PAIRED = r"#(?:mason|lover|neighbour)(?: s)?"
# "masons with Bo", "Bo is my partner"
_PARTNERS = re.compile(
    rf"(?<= )(?:{_PAIRED}(?: {PARTNER})? (?:, |along |together )?with (?P<a>{_OBJECTS})"
    rf"|(?P<b>{NAME}(?: , {NAME}){{0,3}})(?: ,)? and (?:i|me) is (?:\w+ ){{0,2}}{_PAIRED}"
    rf"|i am {NAME} s {_PAIRED}"
    rf"|(?:me|i) and (?P<c>{_NAMES}) is (?:\w+ ){{0,2}}{_PAIRED}"
    rf"|(?P<d>{_NAMES}) (?:is|s) (?:my (?:fellow |co )?(?:{_PAIRED}|{PARTNER})|the other (?:one|{_PAIRED}))"
    rf"|(?:my (?:fellow )?(?:{_PAIRED} {PARTNER}|{_PAIRED}|{PARTNER})|the other {_PAIRED}) (?:is|:) "
    rf"(?P<e>{_OBJECTS})"
    rf"|{_PAIRED} (?:, )?(?:and )?(?:so|as) is (?P<f>{_OBJECTS}))(?= )"
)
# "I never checked Bo"
_WITHDRAWAL = re.compile(
    r"(?<= )i (?:(?:did not|never|have not) (?:actually |really )?"
    r"(?:result|checked|track|tracked|watch|watched|investigate)"
    r"|(?:(?:do not|did not|never) (?:actually |really )?(?:have|had|get|got)|retract|withdraw|take back"
    r"|faked|made up"
    rf"|lied about) (?:a|my|the|that) (?:guilty|innocent|result|clear)(?: result)? on) (?P<who>{_OBJECTS})"
)
# Before a verdict, these make it a guess or a conclusion.
_OPINION = re.compile(
    r" (?:think|thought|feel|guess|bet|believe|suspect|reckon|sure|probably|prob|maybe|likely|so|thus"
    r"|therefore|means|no way|not true|neither|nor|one of"
    r"|if|unless|imo|gut|read|reads|either|or|hope|doubt|say|agree|then|why|flip|flips|flipped|vote|lynch) "
)
_DISCUSSED = re.compile(r" (?:is|was|would|could|means) ")  # "a guilty on Bo means nothing"
_VISIT_JARGON = re.compile(rf"{NAME} (?:visited (?:{NAME}|nobody)|went nowhere)")
_LISTING = re.compile(r" (?:NIGHT|result(?: so far)?(?: is| was)?)(?: [:,=)])? $")
_RESULT_WORDS = ("guilty", "red", "green", "gun", "clean", "clear", "cleared")
_OPINION_WORDS = ("sus", "suspicious", "fine", "ok")
_ONE_MORE = re.compile(r" (?:also|too|as well) ")


class Stated(NamedTuple):
    target: int  # a seat
    result: str | None  # a claimable one; None takes an earlier report back
    seen: tuple[int, ...] = ()


class Check(NamedTuple):
    """A player whom the speaker says that they used an ability on."""

    target: int
    ability: str


def ability_of(role: str | None) -> str | None:
    """The ability with which `role` learns something, if it has one."""
    powers = ROLES[role].powers if role else ()
    return next((power.ability.id for power in powers if power.ability.id in _ABILITIES), None)


class ResultScanner:
    """Reads the sentences of one line in order. `role` is what the speaker claims to be by its end."""

    def __init__(self, role: str | None, unanswered: Sequence[Check] = ()) -> None:
        self.stated: list[Stated] = []
        self.unanswered = list(unanswered)  # checks whose result has not been given yet
        self._role = role
        self._ability = ability_of(role)
        self._checked = {check.target: check.ability for check in unanswered}
        self._latest = list(unanswered)  # what "he" and a verdict on its own are about
        self._sentences_since_check = 0
        self._opinions: dict[int, re.Match[str]] = {}  # these become results if "I checked him" follows
        self._named: list[int] = []
        self._with_claim = False
        self._in_a_list = False
        self._is_retelling = False  # what another has claimed, by someone with no results of their own

    def read(self, sentence: str, with_claim: bool) -> None:
        """`with_claim` is whether the role was claimed here or just before, so that a result is expected."""
        self._with_claim, self._in_a_list = with_claim, False
        self._sentences_since_check += 1
        if self._sentences_since_check > _SENTENCES_TO_ANSWER:
            self._latest, self.unanswered = [], []
        if "@" not in sentence and not (self._named or self._latest):
            return
        found = [(match, read) for pattern, read in _READERS for match in pattern.finditer(sentence)]
        done = 0
        for match, read in sorted(found, key=lambda it: it[0].start() + it[0][0].startswith(" ")):
            start = match.start() + match[0].startswith(" ")
            if start < done:
                continue
            self._named = seats_in(sentence[done:start])[-1:] or self._named
            self._in_a_list &= sentence.count(" ", done, start) <= _WORDS_BETWEEN_ITEMS + 1
            done = match.end()
            if read is None:
                self._latest, self.unanswered, self._named = [], [], []
                self._is_retelling = not self._ability
                return
            if is_asserted(sentence, start, done):
                read(self, match)
            self._named = seats_in(match[0])[:1] or self._named
        self._named = seats_in(sentence[done:])[-1:] or self._named

    def _check(self, found: re.Match[str]) -> None:
        verb = found["verb"]
        is_vague = verb.startswith(("targeted", "looked", "used", "was", "it was")) or "target" in verb
        ability = (
            _ABILITY_OF_VERB.get(verb) or self._ability or (None if is_vague and self._role else INVESTIGATE)
        )
        if ability is None:
            return
        targets = seats_in(found["who"]) or (self._named if found["who"] != "someone" else [])
        self._latest = [Check(target, ability) for target in targets]
        self.unanswered += self._latest
        self._checked.update(self._latest)
        self._sentences_since_check = 0
        for target in targets:
            if found["to"] and ability == TRACK:
                self._state(target, VISITED, seats_in(found["to"]))
            elif target in self._opinions:
                self._state_verdict([target], self._opinions.pop(target))

    def _verdict_on(self, found: re.Match[str]) -> None:
        if found.string.endswith(" and ", 0, found.start()) and not (
            found["own"] or self.stated or self._ability
        ):
            return  # as in "her guilty on Bo and innocent on Cy"
        if not found["own"] and _DISCUSSED.match(found.string, found.end()):
            return
        is_a_result = found["noun"] or found["verdict"] in ("guilty", "innocent")
        is_expected = self._ability and (
            found["own"] or self._with_claim or found["verdict"] in _RESULT_WORDS
        )
        if is_a_result or is_expected or (found["own"] and found["verdict"] in ("red", "green", "clear")):
            self._state_verdict(seats_in(found["who"]) or self._named, found)

    def _verdict_first(self, found: re.Match[str]) -> None:
        if self._ability and (self._with_claim or self.stated):
            self._state_verdict(seats_in(found["who"]), found)

    def _found(self, found: re.Match[str]) -> None:
        is_dated = "found" in found["own"] and " NIGHT " in found.string
        if self._ability or is_dated or "result" in found["own"] or found["verdict"] == "guilty":
            self._state_verdict(seats_in(found["who"]), found)

    def _cleared(self, found: re.Match[str]) -> None:
        if self._ability == INVESTIGATE or found["verdict"].endswith("checked"):
            for target in seats_in(found["who"]):
                self._state(target, GUILTY if found["verdict"].startswith("red") else INNOCENT)

    def _pointing(self, found: re.Match[str]) -> None:
        if self._with_claim and self._ability == INVESTIGATE:
            self._state(seats_in(found[0])[0], GUILTY)

    def _named_verdict(self, found: re.Match[str]) -> None:
        sentence, targets, came = found.string, seats_in(found["who"]), found["came"] or ""
        if _OPINION.search(clause_before(sentence, found.start())) and not set(targets) & set(self._checked):
            return
        before = sentence[max(0, found.start() - 30) : found.start()]
        is_listed = bool(_LISTING.search(before)) or "NIGHT" in found[0]
        is_terse = not re.search(r" (?:is|was|were) ", found[0])
        is_dated = is_listed or sentence.startswith(" NIGHT ", found.end())
        self._in_a_list |= is_dated if self._ability else is_listed and is_terse and not self._is_retelling
        # "Came up town" is also said of the dead, whose roles everyone is told.
        is_jargon = came.endswith(("back", "returned")) and found["verdict"] not in _OPINION_WORDS
        came_back = is_jargon or bool(came and self._ability)
        is_checked = any(check.target in targets for check in self.unanswered)
        if came_back or is_checked or self._in_a_list or self._is_expected(found):
            self._state_verdict(targets, found)
        else:
            self._opinions.update(dict.fromkeys(targets, found))
            if not self.unanswered or self.unanswered[-1].target not in targets:
                self._latest = []

    def _is_expected(self, found: re.Match[str]) -> bool:
        """Whether a plain "Bo is town" is a result, and no opinion, coming from this speaker."""
        verdict = found["verdict"]
        if verdict in _RESULT_WORDS:
            return bool(self._ability or self.stated) or (
                " have " in found[0] and verdict == "gun" and not self._role
            )
        if not self._ability or verdict in _OPINION_WORDS:
            return False
        return self._with_claim or (verdict == "innocent" and bool(_ONE_MORE.search(found.string)))

    def _implied_verdict(self, found: re.Match[str]) -> None:
        if _OPINION.search(clause_before(found.string, found.start())):
            return
        if found["who"] == "he" and " came back " in found[0] and not self._latest:
            self._state_verdict(self._named, found)
        elif re.search(r"\b(?:both|all)\b", found[0]):
            self._state_verdict([check.target for check in self.unanswered], found)
        elif waiting := [check.target for check in self._latest if check in self.unanswered]:
            is_in_turn = not found["who"] and len(waiting) > 1  # "checked Bo and Cy: town, mafia"
            self._state_verdict(waiting[:1] if is_in_turn else waiting, found)

    def _visit(self, found: re.Match[str]) -> None:
        ability = self._latest[-1].ability if self._latest else self._ability
        # Of a player, these words mean nothing but a night's result.
        is_jargon = bool(_VISIT_JARGON.search(found[0])) and (found["saw"] or not self._role)
        if ability not in (TRACK, WATCH) and not (is_jargon and not self._is_retelling):
            return
        if _OPINION.search(clause_before(found.string, found.start())):
            return
        latest = [check.target for check in self._latest]
        visitors, hosts = seats_in(found["who"]), seats_in(found["whom"] or "")
        if ability == WATCH:
            if not found["no"] and (visitors or found["who"] == "nobody"):
                for host in hosts or latest:
                    self._state(host, VISITED_BY, visitors)
        elif found["who"] != "nobody" and found["whom"] != "him":
            stayed_home = not hosts and (found["whom"] or found["no"])
            if stayed_home or (hosts and not found["no"]):
                for visitor in visitors or latest:
                    self._state(visitor, VISITED, hosts)

    def _visited_by(self, found: re.Match[str]) -> None:
        latest = [check.target for check in self._latest if check.ability == WATCH]
        is_a_visit = " by " in found[0] or found["whom"] in ("no visitors", "not visited")
        if is_a_visit and (latest or self._ability == WATCH):
            for host in seats_in(found["who"] or "") or latest:
                self._state(host, VISITED_BY, seats_in(found["whom"]))

    def _saw(self, found: re.Match[str]) -> None:
        for target, ability in self._latest:
            if ability == WATCH:
                self._state(target, VISITED_BY, seats_in(found["whom"]))

    def _partners(self, found: re.Match[str]) -> None:
        is_own = self._with_claim or not (found["a"] or found["f"])
        if self._role and ROLES[self._role].partners and is_own:
            for partner in seats_in(found[0]):
                self._state(partner, ROLES[self._role].appears_as)

    def _withdrawal(self, found: re.Match[str]) -> None:
        self.stated += [Stated(target, None) for target in seats_in(found["who"])]

    def _state_verdict(self, targets: Sequence[int], found: re.Match[str]) -> None:
        is_negated = bool(found["no"] or found.groupdict().get("lacks"))
        for target in targets:
            ability = self._checked.get(target) or self._ability or INVESTIGATE
            if result := _result(found["verdict"], is_negated, ability):
                self._state(target, result)

    def _state(self, target: int, result: str, seen: Sequence[int] = ()) -> None:
        self.stated.append(Stated(target, result, tuple(dict.fromkeys(seen))))
        self.unanswered = [check for check in self.unanswered if check.target != target]


def _result(verdict: str, is_negated: bool, ability: str) -> str | None:
    """What a word such as "clean" reports, coming from someone with `ability`."""
    if verdict in ("gun", "armed", "unarmed", "gunless"):
        return GUN if (verdict in ("gun", "armed")) != is_negated else NO_GUN
    if verdict[0] in "#%":
        role = ROLES[role_of(verdict)]
        if ability == LEARN_ROLE or (ability == INVESTIGATE and role.id != "mafioso"):
            return role.appears_as if ability == LEARN_ROLE and not is_negated else None
        verdict = "mafia" if role.deceives else "town"
    is_guilty = (verdict in _BAD.split("|")) != is_negated
    if ability == FIND_GUN:
        return GUN if is_guilty else NO_GUN
    return (GUILTY if is_guilty else INNOCENT) if ability == INVESTIGATE else None


# Where two begin at the same word, the earlier one here is taken. After None, the sentence is about another.
_READERS: tuple[tuple[re.Pattern[str], Callable[[ResultScanner, re.Match[str]], None] | None], ...] = (
    (_WITHDRAWAL, ResultScanner._withdrawal),
    (_CLEARED, ResultScanner._cleared),
    (_VERDICT_ON, ResultScanner._verdict_on),
    (_VERDICT_FIRST, ResultScanner._verdict_first),
    (_FOUND, ResultScanner._found),
    (_CHECKED, ResultScanner._check),
    (_CHECKED_BY_ANOTHER, None),
    (_PARTNERS, ResultScanner._partners),
    (_VISIT, ResultScanner._visit),
    (_VISITED_BY, ResultScanner._visited_by),
    (_SAW, ResultScanner._saw),
    (_POINTING, ResultScanner._pointing),
    (_NAMED_VERDICT, ResultScanner._named_verdict),
    (_IMPLIED_VERDICT, ResultScanner._implied_verdict),
)
