"""Tells an order from talk about one, by what stands before its verb and after its name.

A command ("!vote Bo", "VOTE: Bo", bold) counts wherever it is not being spoken of. Plain words count only
where they are a clause of their own.
"""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from games.engine.actions import VOTE, Action
from games.engine.settings import DEFAULT_LANGUAGE

from ..names import is_distinctive
from ..names.spelling import plain
from .targets import Targets, without_opening
from .vocabulary import simplified, vocabulary

_WITHDRAW, _VOTE_NOBODY, _DO_NOTHING, _CANCEL, _ANY = "withdraw", "vote_nobody", "do_nothing", "cancel", "any"
_ALONE = {_WITHDRAW, _VOTE_NOBODY, _DO_NOTHING, _CANCEL}
_OF_THE_VOTE = {VOTE, _WITHDRAW, _VOTE_NOBODY}
_LEFT_OUT = " \ufffc "
_MOST_VERBS = 8  # the last of a line are looked at
_LONGEST_UNKNOWN_NAME = 2  # words
_LONGEST_ABSTENTION = 4  # words
_LONGEST_PREFIX = 16  # characters
_LONGEST_AFTERTHOUGHT = 4  # words with the stop, as in "Vote Bo. No wait, Cy"
_LONG_POST = 200  # characters

_NOT_THE_WRITERS = re.compile(
    r"^>>> .*|^> [^\n]*|\[quote[^\]\n]{0,80}\].*?(?:\[/quote\]|\Z)|~~[^\n]*?~~|```.*?```|https?://\S+"
    r'|(?P<quoted>"[^"\n]*"|\u201c[^\u201c\u201d\n]*\u201d|\u00ab[^\u00ab\u00bb\n]*\u00bb)',
    re.DOTALL | re.MULTILINE | re.IGNORECASE,
)
_TAGS = [
    (re.compile(r"\[(?:vote|v)\]", re.IGNORECASE), "**vote: "),
    (re.compile(r"\[(?:unvote|uv)\]", re.IGNORECASE), "**unvote "),
    (re.compile(r"\[/?b\]|\[/(?:vote|v|unvote|uv)\]", re.IGNORECASE), "**"),
    (re.compile(r"\[/?(?:u|i|colou?r|size)(?:=[#\w]+)?\]", re.IGNORECASE), ""),
    (re.compile(r"[^\S\n]+"), " "),
    (re.compile(r"(?<=\w):( ?\**) ?\n+"), r":\1 "),
]
_PREFIX = re.compile(r"(?:^|[\s*_`(])(?:##? ?|[!/.$%+?;=-]{1,2}|[!/](?:mafia|pirate|werewolf|ww) )$")
_COLON = re.compile(r"[*_]* ?:(?![\w+-]+:|[()dp](?!\w))")  # and no emoji
_SENTENCE_END = re.compile(r"\n|[.!?\u2026]+(?=[\s*_]|$)")
_CLAUSE_END = re.compile(r"[,;:(]| [-\u2013\u2014]+ |\*\*")
_SET_OFF = re.compile(r"[_ ]*(?:[,;:(\u2013\u2014]|-+ |\*\*)")
_WORD = re.compile(r"[^\W_]+")
_COUNT = re.compile(r" \(?\d\d?\)?,")  # "Stimmen: Bo 2, Cy 1"
_EMOJI = re.compile(r":\w+:|[:;=]-?[dp3](?!\w)")


class Writer(NamedTuple):
    """What the reader knows of whoever typed a line."""

    player: str
    actions: Sequence[Action]
    names: Mapping[str, Sequence[str]]  # every player, with the other names that they go by
    alive: Collection[str]
    language: str = DEFAULT_LANGUAGE
    labels: Mapping[str, str] = {}  # what the table's menus call each ability


class Order(NamedTuple):
    ability: str | None  # None for one that the writer does not have now; the vote is always named
    targets: tuple[tuple[str, ...], ...]  # for each name typed, those whom it fits; none is nobody
    sure: bool  # or else the writer is to be asked; if so, each name fits one player
    command: bool = False  # it has the marks of a bot's or a forum's command
    whole: bool = False  # the line says nothing else
    withdraws: bool = False  # it takes a choice back, as against choosing nobody

    @property
    def chosen(self) -> tuple[str, ...]:
        return tuple(players[0] for players in self.targets)


class _Fit(IntEnum):
    TALK = auto()
    UNSURE = auto()
    SURE = auto()


def read_order(text: str, writer: Writer) -> Order | None:
    """The last order in `text`, unless an earlier one is plainer."""
    line = _Line(text, writer)
    best = None
    for verb in list(line.words.verbs.found_in(line.simple))[-_MOST_VERBS:]:
        order = line.order_at(verb)
        if order and (best is None or _replaces(order, best)):
            best = order
    return best


def _replaces(later: Order, earlier: Order) -> bool:
    if later.ability is None or earlier.ability is None or earlier.withdraws:
        return later.ability is not None or earlier.ability is None
    return later.command or (not earlier.command and later.sure >= earlier.sure)


def read_answer(text: str, writer: Writer) -> Order | None:
    """The same for someone who has nobody to talk to, so that a name alone answers their prompt."""
    order = read_order(f"!{text.strip()}", writer) or read_order(text, writer)
    if order is None and len(writer.actions) == 1:
        order = read_order(f"!target {text}", writer)
        return order if order and order.whole and all(order.targets) else None
    return order


class _Line:
    def __init__(self, text: str, writer: Writer) -> None:
        self._writer = writer
        labels = tuple((it.ability, writer.labels.get(it.ability, "")) for it in writer.actions)
        self.words = vocabulary(writer.language, labels)
        self._targets = Targets(writer.names, writer.alive, self.words)
        self._text = _NOT_THE_WRITERS.sub(self._unless_a_name, text)
        if self.words.accented:
            self._text = _WORD.sub(self._unless_accented, unicodedata.normalize("NFC", self._text))
        for tag, replacement in _TAGS:
            self._text = tag.sub(replacement, self._text)
        self._plain = plain(self._text)
        self.simple = self._plain.text.lower()
        self._read_to = 0  # where the last order ended, in `simple`
        self._only_orders = True  # up to there

    def _unless_accented(self, word: re.Match[str]) -> str:
        return _LEFT_OUT if word[0].lower() in self.words.accented else word[0]

    def _unless_a_name(self, found: re.Match[str]) -> str:
        may_be_name = found["quoted"] and not self.words.verbs.occur_in(simplified(found[0]))
        is_in_name = any(found[0] in name for name in self._writer.names)
        return found[0] if may_be_name or is_in_name else _LEFT_OUT

    def order_at(self, verb: re.Match[str]) -> Order | None:
        if verb.start() < self._read_to:  # as in "vote to lynch Bo", or in a name
            return None
        before_name, after_name = self.words.meanings[verb[0]]
        order = before_name and self._verb_first(verb, before_name)
        return order or (self._verb_last(verb, after_name) if after_name else None)

    def _verb_first(self, verb: re.Match[str], meanings: frozenset[str]) -> Order | None:
        before, after = self.simple[self._read_to : verb.start()], self._after(verb.end())
        command = self._is_command(verb)
        fit = min(self._fit_of_lead(before, command), self._fit_of_verb(meanings, command))
        if fit is _Fit.TALK:
            return None
        ability = self._ability(meanings)
        if meanings & _ALONE:
            targets: list[tuple[str, ...]] = []
            rest = self._after_former_target(after) if _WITHDRAW in meanings else after
        elif found := self._named(after, ability, command):
            targets, rest, named_fit = found
            fit = min(fit, named_fit)
        else:
            return None
        fit = min(fit, self._fit_of_tail(rest, command, _WITHDRAW in meanings))
        if fit is _Fit.TALK:
            return None
        if not command and (self._is_buried(before, rest) or self._is_taken_back(rest)):
            fit = _Fit.UNSURE
        self._only_orders &= self.words.plans.make_up(_PREFIX.sub("", before))
        self._read_to = len(self.simple) - len(simplified(rest))
        whole = self._only_orders and self._says_nothing(rest)
        sure = fit is _Fit.SURE and all(len(players) == 1 for players in targets)
        return Order(ability, tuple(targets), sure, command, whole, bool(meanings & {_WITHDRAW, _CANCEL}))

    def _verb_last(self, verb: re.Match[str], meanings: frozenset[str]) -> Order | None:
        """As in "Bo gets my vote"."""
        start = max((end.end() for end in _SENTENCE_END.finditer(self.simple, 0, verb.start())), default=0)
        subject = self._after(start)[: -len(self._after(verb.start()))]
        ability, rest = self._ability(meanings), self._after(verb.end())
        found = self._named(subject, ability, command=False)
        is_plan = not (found and all(found[0]))
        if is_plan:  # "ich werde Bo wählen"
            found = self._named(without_opening(self.words.plans, subject), ability, command=False)
        if not (found and all(found[0]) and self._says_nothing(found[1])):
            return None
        fit = min(found[2], self._fit_of_verb(meanings, False), self._fit_of_tail(rest))
        if is_plan or self._is_taken_back(rest):
            fit = min(fit, _Fit.UNSURE)
        sure = fit is _Fit.SURE and all(len(players) == 1 for players in found[0])
        whole = not start and self._says_nothing(rest)
        return None if fit is _Fit.TALK else Order(ability, tuple(found[0]), sure, whole=whole)

    def _after_former_target(self, text: str) -> str:
        """Without the name in "unvote Bo" or "remove my vote from Bo"."""
        named = self._targets.first(text, self.words.joins) or self._targets.first(text, self.words.froms)
        return named.rest if named and named.sure else text

    def _is_taken_back(self, rest: str) -> bool:
        """As in "vote Bo, I mean Cy", "voting Bo, bad idea" and "Vote Bo. Not!"."""
        words, tail, afterthought = self.words, simplified(_sentence(rest)), _afterthought(rest)
        said = (it for it in (tail, afterthought) if not words.verbs.occur_in(it))  # a later order decides
        return any(words.objections.occur_in(it) or words.negations.end(it) for it in said)

    def _is_buried(self, before: str, rest: str) -> bool:
        """Whether it is in the midst of a long post, where plain words are as often part of a story."""
        own_line = self.words.leads.make_up(before.rpartition("\n")[2]) and self._says_nothing(_line(rest))
        return len(self.simple) > _LONG_POST and not (own_line or self._says_nothing(rest))

    def _after(self, position: int) -> str:
        """The text as it was typed, from a position in `simple`."""
        return self._text[self._plain.ends[position - 1] :] if position else self._text

    def _is_command(self, verb: re.Match[str]) -> bool:
        before = self.simple[: verb.start()]
        in_bold = before.rpartition("\n")[2].count("**") % 2 == 1 and "**" in self.simple[verb.end() :]
        opens_bold = in_bold and self.words.plans.make_up(
            self.simple[max(before.rindex("**"), self._read_to) : verb.start()]
        )
        return bool(
            opens_bold or _PREFIX.search(before[-_LONGEST_PREFIX:]) or _COLON.match(self.simple, verb.end())
        )

    def _ability(self, meanings: frozenset[str]) -> str | None:
        actions = self._writer.actions
        secret = [action for action in actions if action.ability != VOTE]
        has_vote = len(secret) < len(actions)
        fitting = [it for it in actions if it.ability in meanings] or [
            it for it in actions if it.purpose in meanings
        ]
        if fitting:
            return fitting[0].ability
        if meanings & _OF_THE_VOTE:
            # Other bots have the mafia vote for their victim.
            standing = [it for it in secret if it.shared or (it.chosen and _WITHDRAW in meanings)]
            return standing[0].ability if standing and not has_vote else VOTE
        if meanings & {_ANY, _DO_NOTHING, _CANCEL} and len(actions) == 1:
            return actions[0].ability
        if meanings & {_DO_NOTHING, _CANCEL} and actions:
            return max(actions, key=lambda action: bool(action.chosen and not action.instant)).ability
        return None

    def _fit_of_verb(self, meanings: frozenset[str], command: bool) -> _Fit:
        ability = self._ability(meanings)
        if ability != VOTE and meanings <= {VOTE, _VOTE_NOBODY}:  # it may be late, or a plan for tomorrow
            return _Fit.UNSURE
        if command:
            return _Fit.SURE
        if meanings <= {_CANCEL} or (ability == VOTE and not meanings & _OF_THE_VOTE):
            return _Fit.TALK
        is_in_passing = meanings <= {_VOTE_NOBODY} and len(self.simple.split()) > _LONGEST_ABSTENTION
        return _Fit.UNSURE if is_in_passing else _Fit.SURE

    def _fit_of_lead(self, before: str, command: bool) -> _Fit:
        words = self.words
        sentence = _SENTENCE_END.split(_PREFIX.sub(" ", before))[-1]
        clause = _CLAUSE_END.split(sentence)[-1]
        if command:
            lead = _CLAUSE_END.split(sentence.rstrip("*_` "))[-1]
            if words.quoting.occur_in(" ".join(lead.split()[-2:])) or lead.rstrip().endswith("'s"):
                return _Fit.UNSURE if sentence.rstrip().endswith("**") else _Fit.TALK
            named = self._targets.first(sentence, words.leads)
            if named and named.players and named.sure and not named.rest.strip():  # "Cy vote: Bo" may be Cy's
                return _Fit.UNSURE
            negated = words.negations.after_last(lead)  # "I'm not going to **vote Bo**"
            return _Fit.UNSURE if negated and negated.strip() in words.plans.all else _Fit.SURE
        if words.doubts.occur_in(sentence) or "\u00bf" in sentence:
            return _Fit.TALK
        if not words.plans.make_up(clause):
            linked = words.links.after_last(clause)  # "he lied so I vote Bo"
            if linked is None or not words.plans.make_up(linked):
                return _Fit.TALK
            return _Fit.SURE if linked.strip() in words.subjects.all else _Fit.UNSURE
        earlier = sentence.removesuffix(clause)
        addressed = self._targets.first(earlier, words.leads)  # "Cy, vote Bo"
        is_told = addressed is not None and self._says_nothing(addressed.rest)
        introduces = earlier.rstrip().endswith(":") or words.quoting.occur_in("".join(earlier.split()[-1:]))
        reported = introduces and not words.leads.make_up(earlier)
        is_urged = words.plans.make_up(earlier) and not words.leads.make_up(earlier)
        # "I can't, in good conscience, vote Bo", but not "no, vote Bo".
        is_refused = any(words.negations.end(it) and it.split()[1:] for it in _CLAUSE_END.split(earlier))
        is_plain = words.leads.make_up(clause) and not (is_told or reported or is_urged or is_refused)
        return _Fit.SURE if is_plain else _Fit.UNSURE

    def _named(
        self, text: str, ability: str | None, command: bool
    ) -> tuple[list[tuple[str, ...]], str, _Fit] | None:
        """Whom `text` begins with, and the rest of it. A name that fits nobody is an empty place."""
        words = self.words
        if text.startswith(",") and not command:  # "vote, Bo"
            return None
        former = words.froms.at(simplified(text).lstrip()) and self._targets.first(text, words.froms)
        first = self._targets.first(former.rest if former else text, words.joins)
        if first is None:
            return None if former else self._unnamed(text, command)
        if not first.players:
            return [], first.rest, _Fit.SURE
        if not (first.sure or command or self._says_nothing(first.rest)):
            return None
        targets, rest = [first.players], first.rest
        fit = _Fit.SURE if first.sure or command else _Fit.UNSURE
        count = next((it.target_count for it in self._writer.actions if it.ability == ability), 1)
        while len(targets) < count:
            if not ((further := self._targets.first(rest, words.pairs)) and further.players):
                return targets, rest, _Fit.UNSURE
            targets, rest = [*targets, further.players], further.rest
        if words.either.at(simplified(rest).lstrip()) or rest.startswith(","):
            other = self._targets.first(rest, words.either)
            if other and other.players and other.sure and self._says_nothing(_sentence(other.rest)):
                return [*targets[:-1], (*targets[-1], *other.players)], other.rest, _Fit.UNSURE
        return targets, rest, fit

    def _unnamed(self, text: str, command: bool) -> tuple[list[tuple[str, ...]], str, _Fit] | None:
        """For a pronoun, as in "I vote him", or a name that fits nobody."""
        words, typed = self.words, _sentence(text.lstrip("*_: ")).partition("**")[0]
        others = simplified(typed)
        for join in reversed(list(words.joins.found_in(others))):
            others = others[: join.start()] + others[join.end() :]
        given = re.findall(r"[^\W_]+", others)
        rest = text.partition(typed)[2] if typed else text
        if given and given[0] in words.pronouns.all and words.trailers.make_up(" ".join(given[1:])):
            named = tuple(it for it in self._targets.named_in(self._text) if it != self._writer.player)
            return ([named], rest, _Fit.UNSURE) if named else None
        if (
            len(given) > _LONGEST_UNKNOWN_NAME
            or words.not_names.occur_in(others)
            or words.verbs.occur_in(others)
        ):
            return None
        may_be_name = len(given) == 1 and is_distinctive(given[0]) and self._says_nothing(_line(rest))
        is_alone = not given and self._says_nothing(self._text.replace(text, "").partition(" ")[2] + text)
        if may_be_name or (command and (given or is_alone)):
            return [self._targets.guesses(given[0]) if given else ()], rest, _Fit.UNSURE
        return None

    def _fit_of_tail(self, rest: str, command: bool = False, withdraws: bool = False) -> _Fit:
        words, tail = self.words, simplified(_sentence(rest))
        if command:
            own = tail.partition("**")[0]
            asks = own == tail and rest[len(_sentence(rest)) :].startswith("?") and self._says_nothing(own)
            is_tally = _COUNT.match(own)
            return _Fit.UNSURE if asks or is_tally or words.doubts.at(own.lstrip(", ")) else _Fit.SURE
        if tail.startswith("'") or rest[len(_sentence(rest)) :].lstrip(".!").startswith("?"):
            return _Fit.TALK
        if words.doubts.occur_in(_afterthought(rest)):
            return _Fit.UNSURE
        while not words.reasons.at(tail := tail.lstrip()) and (trailer := words.trailers.at(tail)):
            tail = tail[trailer.end() :]
        if self._says_nothing(tail):
            return _Fit.SURE
        if words.quoting.make_up(tail):  # "vote Bo, they said"
            return _Fit.TALK
        link, clause = words.links.at(tail), _CLAUSE_END.split(tail)[0]
        if words.reasons.at(tail) and words.joins.at(tail) and words.judgements.occur_in(clause):
            return _Fit.UNSURE  # "voting Bo for no reason is odd"
        if words.reasons.at(tail) or words.verbs.at(tail[link.end() if link else 0 :].lstrip()):
            return _Fit.SURE
        if _SET_OFF.match(tail):
            goes_on = words.links.at(tail.lstrip(", ")) or words.doubts.occur_in(tail)
            return _Fit.UNSURE if goes_on else _Fit.SURE
        return _Fit.UNSURE if withdraws and not words.doubts.occur_in(tail) else _Fit.TALK

    def _says_nothing(self, text: str) -> bool:
        return self.words.trailers.make_up(_EMOJI.sub("", simplified(text)))


def _line(text: str) -> str:
    return text.partition("\n")[0]


def _sentence(text: str) -> str:
    return _SENTENCE_END.split(text, maxsplit=1)[0]


def _afterthought(text: str) -> str:
    """What follows the first sentence, if that is only a few words."""
    rest = text[len(_sentence(text)) :]
    return simplified(rest) if len(rest.split()) <= _LONGEST_AFTERTHOUGHT else ""
