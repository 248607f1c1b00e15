"""Whether the speaker stands by some words, or only supposes, asks, jokes or repeats what another said."""

import re

from .sentences import NAME

_REACH = 120  # characters that are looked at on either side, so that a long sentence takes linear time
# The rest of the sentence is not about what is so in this game.
_SUPPOSING = re.compile(
    r" (?:what if|suppose|supposing|imagine|pretend|pretending|hypothetical\w*|hypo\w*|lets say|lets assume"
    r"|assuming"
    r"|yeah right(?= ,)|for example|eg|for instance|in theory|according to|translation|if "
    rf"(?:i|he|you|{NAME}) "
    r"(?:was|were|had)"
    r"(?! not (?:obvious|clear))|if i am|(?:last|that|another|other|previous|my first|next)(?: mafia)? game"
    r"|i wish|i dreamt) "
    r"|^ (?:(?:ok|so|now|but|and|just) (?:, )?)?(?:say|assume) "
)
_HEARSAY = re.compile(rf" (?:apparently|supposedly|(?:according to|says|said) {NAME}|{NAME} (?:says|said)) $")
# Only the speaker's own kidding counts, so "stop joking" does not. "jk" is also short for the jailkeeper.
_JOKE = re.compile(
    r"(?:^(?: was)?(?: just)?|(?<= [,:(])| #\w+| i (?:am|was)(?: just| only)?| lol| haha| ok| nah"
    r"|(?<! is)(?<! are)(?<! was)(?<! not)(?<! be)(?<! your) (?:just|only))"
    r"(?: totally| obviously)? kidding (?!me |aside )"
    r"|(?<! the)(?<! a)(?<! town)(?<! shot)(?<! claim)(?<! claim :)(?<! is)(?<! night) %jailkeeper (?!here )"
    r"| (?:that|it|this) was (?:just )?a kidding | (?:yeah right|as if|said nobody ever|(?:haha|lol) no) $"
    r"|^ not $"
    r"| \( not(?: really)? \) | 🙄 "
)
_JOKE_REACH = 2  # sentences
_CLAUSE_START = re.compile(r" (?:[,:()]|but|because|although|though|anyway|however)(?= )")
_SAYING = (
    r"(?:say|says|said|saying|claim|claims|claimed|claiming|fakeclaim\w*|tell|tells|told|telling|wrote|writes"
    r"|posted|typed|goes|insists?|insisting|argues?|arguing|suggests?|suggesting|impl(?:y|ies|ied|ying))"
)
_LISTENER = r"(?: (?:you|us|me|him|everyone|all|guys|yall|that|already|before|earlier|again))"
# "Bo said", unless it is `_OWN_SAYING`: "like I said".
_REPORTED = re.compile(
    rf" (?:{_SAYING}{_LISTENER}{{0,3}}|(?:is|was|be|s) like)(?: [,:])?"
    rf"(?: (?:hey|oh|hi|look|guys)(?: ,)?){{0,2}} $"
)
_OWN_SAYING = re.compile(
    r"(?: i(?: (?:am|have|will|just|already|did|do|can|also|only|now|hereby|literally|keep|must|might as well"
    r"|guess i will|have to|want to|need to|going to|gonna|should|may as well|better))*| let me| time to| my"
    r"| (?:role|full|hard|counter)|^(?: (?:ok|so|fine|just|to|as|like|,))*| [,:])"
    rf" (?:say|said|saying|claim|claimed|claiming|tell|told|telling){_LISTENER}{{0,3}}(?: [,:])? $"
)
# What ends a clause that goes on to something that the speaker does not stand by.
_UNSURE = re.compile(
    r" (?:if|unless|whether|until|either|or|maybe|perhaps|think|thinks|thought|thinking|assume|assumes"
    r"|assumed"
    r"|(?<!have to )(?<!gotta )(?<!please )believes?(?! me)|believed|believing|doubts?|suspects?|hope|hoping"
    r"|guessed"
    r"|bet|mean(?<!i mean)|means|convinced|so sure|seems?|possible|chance|prove|proves|proof|otherwise|when"
    r"|once"
    r"|(?:not|act|acting|looks?|sounds?) like|not that|apparently|supposedly|probably|decided?|"
    r"(?:if|when) \w+ found out|not sure|event|case|scenario|fake|faked|faking)"
    r"(?: (?:that|really|actually|indeed|then|even|so|somehow|NIGHT))* $"
    r"| (?:would|should|could|can|shall|will|did|do|must|why)(?: not)? $(?<! i did )(?<! i do )"
    r"| (?:if|unless|whether|either) .*(?:and|or|then|that) $"
)
_CONSEQUENCE = re.compile(r" if .* then $")
_QUESTION_START = re.compile(
    r" (?:[,:(]|who|whos|what|whats|why|how|where|which|any|anyone|can|could|should|do|did|is|will|would|so"
    r"|ok|okay"
    r"|happy|remember|got it|now what|wanna|want) "
)
_ECHO = re.compile(r"(?:\w+ )?, (?:huh|eh|am i|right|really|is he) \?")
_ASKING = re.compile(
    r"^ (?:(?:so|and|but|wait|ok) )?(?:how|why|what|who|do you|did you|did|is it|would|could) "
)


def without_jokes(sentences: list[str]) -> tuple[list[str], bool]:
    """The sentences less what a "just kidding" takes back, and whether the line opens with one."""
    kept: list[str] = []
    opens_with_one = False
    for place, sentence in enumerate(sentences):
        if jokes := list(_JOKE.finditer(sentence)):
            opens_with_one |= place == 0 and sentence.count(" ", 0, jokes[0].start()) <= 3
            del kept[-_JOKE_REACH:]
            sentence = " " + sentence[jokes[-1].end() :].lstrip(" ,")
        kept.append(sentence)
    return kept, opens_with_one


def without_supposing(sentence: str) -> str:
    """`sentence` up to where it turns to a what-if. Nothing of one about another game, or of hearsay."""
    if _HEARSAY.search(sentence[-_REACH:]):
        return " "
    found = _SUPPOSING.search(sentence)
    if not found:
        return sentence
    is_another_game = found[0].endswith("game ")  # that comes after what it is about
    return " " if is_another_game else sentence[: found.start() + 1]


def clause_before(sentence: str, start: int) -> str:
    """The words of the same clause that come before `start`, with a space at both ends."""
    return _CLAUSE_START.split(sentence[max(0, start - _REACH) : start])[-1]


def is_asserted(sentence: str, start: int, end: int) -> bool:
    """`start` and `end` are those of a run of whole words."""
    before, after = sentence[max(0, start - _REACH) : start], sentence[end : end + _REACH]
    clause = clause_before(sentence, start)
    if _UNSURE.search(clause) or _CONSEQUENCE.search(before):
        return False
    if _REPORTED.search(before) and not _OWN_SAYING.search(before):
        return False
    if not after.endswith("? "):
        return True
    # "I am the cop, whom should I check?" asks something else.
    asks_something_else = _QUESTION_START.search(f" {after.lstrip()}") and not _ECHO.match(after.lstrip())
    return bool(asks_something_else) and not _ASKING.match(clause)
