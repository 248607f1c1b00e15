"""Finds where a sentence claims a role, contests another's claim, or takes a claim back."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from games.mafia.roles import PLAIN_MAFIA, PLAIN_TOWN, ROLES

from .assertion import is_asserted
from .sentences import NAME, PARTNER, role_of, seats_in

_ADVERB = (
    r"(?:actually|really|also|still|just|only|indeed|in fact|literally|obviously|honestly|definitely"
    r"|seriously"
    r"|simply|merely|now|totally|truly|legit|genuinely|unfortunately|sadly|both|all|secretly|100|btw|lol"
    r"|of course|, (?:in fact|however|of course|actually|indeed) ,)"
)
_MODIFIER = (
    r"(?:town|village|towns|aligned|(?:\d|one|two|three|x|single|limited|multi) ?shot|\dx|(?:odd|even)"
    r"(?: ?nights?)?"
    r"|NIGHT|macho|novice|bulletproof|bp|weak|loyal|sane|full|ascetic|informed|straight|compulsive"
    r"|non consecutive|confirmed"
    r"|real"
    r"|actual|true|plain|regular|normal|simple|basic|ordinary|boring|old|ol|humble|mere|fucking|fking|damn"
    r"|freaking)"
)
# Any other word may stand between "a" and a role, as in "a lowly doctor".
_NO_ADJECTIVE = (
    r"(?:a|the|of|for|to|with|on|in|at|by|from|as|who|that|and|or|but|not|no|one|i|you|he|is|was|fake|fan|bit"
    r"|lot"
    r"|little|possible|likely|potential|better|worse|backup|back|up|friendly(?= #neighbour)|dead|last|next"
    r"|anti"
    r"|claimed|supposed|bad|terrible|bounty|reason|former|ex|mafia|because|so|if|cat|dog|animal|music|non"
    r"|night|target|person|guy)"
)
_ARTICLE = r"(?:the|a|your|our|one of the|the other|another)"
_MARK = r"[#%]\w+"
# What stands before the role, and the role. In "neighbour cop" the last word is the one that matters.
_ROLE = (
    rf"(?P<lead>(?:{_ADVERB} ){{0,3}}(?:{_ARTICLE} (?:(?!{_NO_ADJECTIVE} )[a-z]+ (?:, )?){{0,2}}?)?"
    rf"(?:{_MODIFIER} (?:, (?={_MODIFIER} ))?){{0,5}})(?:#\w+ (?=#))?(?P<role>{_MARK}|townie|mafia|town)"
    r"(?: town| townie)?"
    r"(?P<plural> s)?(?= )"
)
_OPENING = (
    r"(?:^|(?<= [,:(]))(?: (?:ok|okay|fine|well|so|yes|yeah|yep|no|oh|and|hi|hey|guys|btw|also|anyway"
    r"|lol)){0,3} "
)
_PAIRED = r"(?P<lead>)(?P<role>#(?:mason|lover|neighbour))(?P<plural>)(?: s)?"
_ROLE_CLAIMS = [
    rf"(?<= )(?:i (?:{_ADVERB} )?(?:am coming out as|am outing as|am|is|have been|happen to be"
    rf"|will come out as|rolled|drew|was dealt|was given|am playing as)|i m) {_ROLE}",
    # "I got the doctor role"
    rf"(?<= )i (?:got|have) {_ROLE}(?= (?:role|card|as my role|this game|this time) )",
    rf"^ me (?=#){_ROLE}(?= $| , | {NAME} )",
    rf"(?<= )i got (?=#){_ROLE}(?= $| , )",
    rf"{_OPENING}(?:am |is i , |it is me , |me here , |me [=:] ){_ROLE}(?= $| [,(] | btw | lol )",
    # "cop here"
    rf"{_OPENING}(?<! no )(?:this is (?=your))?{_ROLE}(?= (?:here|speaking|reporting|checking in)"
    r"(?! is| should| would| can) )",
    # "as the cop, I", "the cop is me"
    rf"{_OPENING}(?:speaking )?(?:as|being) (?={_ARTICLE} ){_ROLE}"
    r"(?= (?:, )?(?:NIGHT )?i (?!would|will not|might))",
    rf"{_OPENING}(?={_ARTICLE} ){_ROLE}(?= (?:is|would be|(?:, )?that is) me )",
    # "you are not the cop, I am"
    rf"(?<= )(?:is not|can not be|not) (?=the |a |#){_ROLE}(?= (?:, |because |, because )?i am "
    r"(?:$|, |lol ))",
    rf"(?<= )me , (?=the |your ){_ROLE}(?= $| , )",
    rf"(?<= )(?:lynching|voting(?: out| for)?|killing) (?=your ){_ROLE}(?= $| , )",
    rf"(?<= )i am (?:{NAME} s|\w+s(?= #\w+ {PARTNER} )) {_PAIRED}",
    rf"^ {_PAIRED}(?= with {NAME} (?:$|, ))",
    # "we are masons", "Bo is my mason partner"
    rf"(?<= )(?:we is|^ were|(?<=, )were|(?<=and )i is|i am|me and {NAME} is)"
    rf"(?: {_ADVERB}| the| fucking){{0,3}} {_PAIRED}",
    rf"(?:^ were|(?<=, )were)(?: both)? {_PAIRED}",
    rf"(?<= )my (?:fellow )?{_PAIRED}(?= {PARTNER} | is {NAME} )",
    rf"(?<= ){NAME} (?:is|s) my (?:fellow |co )?{_PAIRED}(?= )",
]
# These say that a role is meant, so a loose name will do.
_FORMAL_CLAIMS = [
    rf"(?<= )(?:massclaim|claim|rolename)(?: \w+){{0,8}} :(?= #bystander) {_ROLE}(?= $)",
    r"(?<= )my (?:real |actual |true )?(?:role|claim|card)(?: pm| card)?(?: also)? (?:is|says|s|[:=])"
    rf"(?: :)? {_ROLE}",
    rf"(?<= )i (?:(?:am|will|also|hereby|just|now|gonna|going to|have to|already|have) ){{0,3}}"
    r"(?:hard ?|role ?|full ?)?"
    rf"(?:claim|claiming|cc)(?: as| to be| :)? {_ROLE}",
    rf"(?<= )i (?:have |already |just ){{0,2}}claimed {_ROLE}(?= $| already | earlier | yesterday )",
    rf"(?:(?<= )(?:hard ?|role ?|full ?)?claim|{_OPENING}role) [:=] {_ROLE}",
    rf"{_OPENING}(?:(?:hard ?|role ?|full ?)claim(?:ing)?|claiming|cc|(?<=^ )claim)(?: as)? {_ROLE}"
    r"(?= $| [,:(] | (?:here|now|btw|i|NIGHT|with|checked|guilty|innocent) )",
    rf"(?<= )i (?:admit|confess)(?: it| that)?(?: [,:])? i am {_ROLE}",
]
_PATTERNS = [
    *((re.compile(pattern), True) for pattern in _FORMAL_CLAIMS),
    *((re.compile(pattern), False) for pattern in _ROLE_CLAIMS),
]
_ANOTHERS_CLAIM = re.compile(rf" (?:he|you|{NAME}) (?:did |have |already )?claim(?:ed|s)? ")
_ANNOUNCEMENT = re.compile(
    r" (?:i will|i am|time to|let me) (?:just )?(?:claim(?:ing)?|com(?:e|ing) out)(?: now)? $"
)
_ABOUT_A_ROLE = re.compile(r"[#%]|town|mafia|role|power|abilit")
_ROLE_ALONE = re.compile(
    rf"{_OPENING}(?<! no ){_ROLE}(?P<rest> (?:too |as well |btw |lol )?(?:$|[,:] |(?:popcorn|go|got|i) |"
    rf"(?={NAME} |NIGHT |i checked |checked )))"
)
# After these the role is not the speaker's: "I am cop cleared", "I am a doctor in real life".
_ANOTHER_SENSE = re.compile(
    r" (?:claim|claims|clear|cleared|confirmed|target|read|reading|hunting|fishing|bait|wagon|lynch|kill"
    r"|material"
    r"|proof|immune|enabler|finder|or|irl|in real life|in rl|by profession|by trade|at heart|of"
    r"(?! the town| this| course)"
    r"|not a fighter|out|if(?! you| that| it| anyone)|in (?:your|his|this) (?:world|scenario|theory)"
    r"|according|then $"
    r"|ed|d|ing) "
)
# With these, owning up to a role against the town is a joke.
_MOCKING = re.compile(r" (?:lol|lmao|haha\w*|xd|obviously|totally|sure|clearly|yeah|yep|definitely|\?) ")
_LONGEST_CONFESSION = 80  # characters of a sentence; a longer one plays out what others believe
# "Just a villager" is a role, where "a villager" may only be a side.
_PLAINLY = re.compile(
    r"\b(?:(?:just|only|merely|actually) a|plain|regular|normal|simple|basic|ordinary|boring|humble|old|ol) $"
)
_NO_POWER = re.compile(
    r"(?<= )i (?:have no|do not have (?:a|any)) (?:special |night )?(?:role|powers?|ability|abilities)"
    r"(?= $| , )"
)
_COUNTERCLAIM = re.compile(
    rf"(?:(?<= )i (?:am |will |have to |hard )?|^ (?:(?:um|uh|wait|nope|lol|hard|no ,) )?)cc(?: claiming)?"
    rf"(?: (?:that|this|you|him|on|to))?(?: {NAME})?(?: here| lol)?"
    rf"(?= $| , (?:i|he|that|you|{NAME}) (?:is|am|checked) )"
    r"|^ (?:no|nope|wait|lol|um|liar)(?: you (?:is|are) not)?(?: ,)? (?:i am|that is me)(?= $)"
    r"|(?<= )(?:that is my role|i am the real one|you stole my role|i have that role)(?= )"
)
_RETRACTION = re.compile(
    r"(?<= )(?:(?:i |(?<=^ ))(?:am |hereby |will |have to )?(?:retract|take back|taking back)"
    r"(?: (?:my|the|that|this)(?: [#%]\w+| role)?(?: claim)?| it| everything| claim)?(?= $| [,:] )"
    r"|(?:my|the|that)(?: [#%]\w+| role)? claim was (?:just )?(?:a )?"
    r"(?:fake|false|lie|gambit|bluff|reaction test|kidding)"
    r"|i (?:lied|was lying) about (?:my (?:role|claim)|being (?:the |a )?[#%]\w+)"
    r"|(?:(?<=^ )|(?<=, ))i (?:fake ?claimed|was fake ?claiming)(?: [#%]\w+)?(?= $| , )|i faked my claim|"
    r"(?:ignore|forget|scratch) my claim)(?= )"
)
# These take a claim back only straight after it.
_SECOND_THOUGHT = re.compile(
    rf"{_OPENING}(?:i lied|i was lying|i take (?:it|that) back|scratch that|not really|nvm|i made "
    r"(?:it|that) up)(?= $| , | lol )"
)
_DENIAL = re.compile(
    rf"(?<= )i (?:am (?:{_ADVERB} )?(?:not|no)|was never) (?:{_ADVERB} )?(?:the |a )?(?:{_MODIFIER} ){{0,3}}"
    rf"(?P<role>{_MARK})(?= )"
)


class RoleClaim(NamedTuple):
    role: str
    # "I am a villager" may only mean "I am innocent", and a neighbour may have another role as well.
    yields_to_others: bool = False


def role_claims(sentence: str) -> Iterator[RoleClaim]:
    if not _ABOUT_A_ROLE.search(sentence):
        return
    for pattern, is_formal in _PATTERNS:
        for found in pattern.finditer(sentence):
            if (claim := _claim(found, is_formal)) and _stands(found):
                yield claim
    if (found_none := _NO_POWER.search(sentence)) and _stands(found_none):
        yield RoleClaim(PLAIN_TOWN.id, yields_to_others=True)


def role_alone(sentence: str, opens_line: bool) -> RoleClaim | None:
    """A role with no verb, as in "VT." or "cop, n1 Bo town". Only the first is a claim wherever it stands."""
    found = _ROLE_ALONE.match(sentence)
    if not found or found["role"][0] != "#" or found["plural"] or sentence.endswith("? "):
        return None
    role = role_of(found["role"])
    if role == PLAIN_TOWN.id:
        return RoleClaim(role, yields_to_others=True)
    is_bare = not found["lead"].startswith(("the ", "a ", "your ", "our "))
    has_a_modifier = found["rest"] == " " and re.search(r"shot|odd|even|town", found["lead"])
    return RoleClaim(role) if (opens_line or has_a_modifier) and is_bare and ROLES[role].honest else None


def announces_a_claim(sentence: str) -> bool:
    """After such a sentence, a role on its own is the speaker's."""
    return bool(_ANNOUNCEMENT.search(sentence))


def is_about_anothers_claim(sentence: str) -> bool:
    """After such a sentence, a role on its own is the other player's."""
    return bool(_ANOTHERS_CLAIM.search(sentence))


def counterclaim(sentence: str) -> list[int] | None:
    """If the sentence contests a claim without naming the role: the seats that it names."""
    found = _COUNTERCLAIM.search(sentence)
    return seats_in(found[0]) if found and _stands(found) else None


def retracts(sentence: str, role: str | None, has_just_claimed: bool) -> bool:
    """Whether a speaker who has claimed `role` takes their claim back."""
    found = [*_RETRACTION.finditer(sentence)]
    found += [it for it in _DENIAL.finditer(sentence) if role_of(it["role"]) == role]
    if has_just_claimed:
        found += _SECOND_THOUGHT.finditer(sentence)
    return any(map(_stands, found))


def _stands(found: re.Match[str]) -> bool:
    start = found.start() + found[0].startswith(" ")
    return is_asserted(found.string, start, found.end())


def _claim(found: re.Match[str], is_formal: bool) -> RoleClaim | None:
    word, lead, sentence = found["role"], found["lead"], found.string
    if _ANOTHER_SENSE.match(sentence, found.end()) or (found["plural"] and "one of the" not in lead):
        return None
    if word in ("town", "townie"):
        is_plain = bool(_PLAINLY.search(lead))
        is_a_noun = word == "townie" and (
            is_formal
            or lead.endswith(("a ", "the ", "bulletproof ", "bp ", "innocent "))
            or sentence[found.end() :] in (" ", " here ")
        )
        return RoleClaim(PLAIN_TOWN.id, yields_to_others=not is_plain) if is_plain or is_a_noun else None
    if word == "mafia" and not found[0].startswith(("i admit", "i confess", "my ")):
        return None  # "so I am mafia" is nearly always irony
    role = PLAIN_MAFIA if word == "mafia" else ROLES[role_of(word)]
    if word[0] == "%" and not is_formal:
        is_definite = re.search(r"(?:the|town|shot|night) $", lead) or found[0].endswith(
            (" townie", "a %jailkeeper")
        )
        if not (
            is_definite and re.match(r" (?:$|[,:(] |and |btw |so |i |NIGHT )", sentence[found.end() :][:9])
        ):
            return None
    if not role.honest and (len(sentence) > _LONGEST_CONFESSION or _MOCKING.search(sentence)):
        return None
    return RoleClaim(role.id, yields_to_others=role.id == "neighbour")
