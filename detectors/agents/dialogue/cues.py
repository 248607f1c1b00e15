"""A line in its conversation: whom it is put to, whom its pronouns mean, and what it goes on from."""

from collections.abc import Sequence
from typing import NamedTuple

from ...history import History, TaggedLine
from ...speech import acts
from ...speech.tagger import CONTEXT_SECONDS
from ..per_table import per_table
from .understanding import lexicon, question
from .understanding.lexicon import word_set
from .understanding.question import Question

# Topics that are answered from the record.
FACTS = word_set("""time day count tally talkers setup role_help results claims role_of caught votes outs
    alive accusations defences said recap""")
# Topics that are answered from what the agent believes.
VIEWS = word_set("who trust reads view either why more sure role alibi night_plan skip supposing prod")
# The tagger knows only talk of the game, and may take "my cat died" for a move in it.
OUTSIDE_THE_GAME = word_set("loss trouble good_news birthday away sum order weather retraction choice")
_FOLLOW_UPS = frozenset({"why", "more", "sure", "puzzled", "doubt"})
_CALLS = frozenset({"reads", "role", "who"})

question_in = per_table(question.read)


class Prompt(NamedTuple):
    tagged: TaggedLine
    question: Question
    called: str | None  # by name
    addressee: str | None  # None is the table
    partner: str | None  # who last answered the speaker
    about: tuple[str, ...]  # the players whom it speaks of
    actor: str | None
    object: str | None

    @property
    def topic(self) -> str | None:
        return self.question.topic

    @property
    def speaker(self) -> str:
        return self.tagged.line.player

    @property
    def asks(self) -> bool:
        """Whether it wants an answer, with or without a question mark."""
        line, tag = self.tagged
        if line.act:
            return tag.act == acts.ASK
        return _wants_answer(self.question)

    @property
    def against(self) -> tuple[str, ...]:
        return _against(self.tagged, self.question, self.called)

    @property
    def is_call(self) -> bool:
        """Whether each player is to answer it."""
        to_each = self.topic == "reads" or (self.topic == "role" and not self.question.about)
        to_all = self.topic in ("role", "who") and "all" in self.question.parts
        return self.addressee is None and not self.tagged.line.act and (to_each or to_all)

    def has(self, *parts: str) -> bool:
        return not self.question.parts.isdisjoint(parts)


def cue_of(text: str) -> str | None:
    """The topic of a line, whoever is at the table."""
    return question.read(text).topic


def may_be_a_call(text: str, history: History) -> bool:
    """Quicker than asking a `Prompt` whether it is one."""
    return question_in(text, history).topic in _CALLS


def accused_in(tagged: TaggedLine, history: History) -> tuple[str, ...]:
    """Those whom a line really goes against. Its tag may also list one whom it only calls or asks about."""
    if tagged.line.act or not tagged.tag.against:
        return tagged.tag.against
    asked = question_in(tagged.line.text, history)
    return _against(tagged, asked, history.players[int(asked.called[1:])] if asked.called else None)


def is_inquiry(asked: Question) -> bool:
    return _wants_answer(asked) and (asked.topic in FACTS or asked.topic in VIEWS)


def _wants_answer(asked: Question) -> bool:
    return asked.asks or asked.topic in VIEWS or asked.topic in ("tally", "recap", "puzzled", "choice")


def _against(tagged: TaggedLine, asked: Question, called: str | None) -> tuple[str, ...]:
    if tagged.line.act:
        return tagged.tag.against
    if is_inquiry(asked) or asked.topic in OUTSIDE_THE_GAME:
        return ()
    is_hostile = not asked.parts.isdisjoint({"bad", "sus", "vote", "doubt"}) and "player" not in asked.parts
    means_them = is_hostile or ("you" in asked.parts and not asked.asks)
    return tuple(player for player in tagged.tag.against if player != called or means_them)


def read(history: History, tagged: TaggedLine, before: Sequence[TaggedLine], hearer: str) -> Prompt:
    """`hearer` is whom "you" means, should they answer."""
    line, tag = tagged
    asked = _in_its_thread(tagged, before, history)

    def player(word: str | None) -> str | None:
        if word is None:
            return None
        if lexicon.is_seat(word):
            return history.players[int(word[1:])]
        if lexicon.is_role(word):
            return next(
                (it for it, seat in history.claims.items() if seat.role == lexicon.role_of(word)), None
            )
        if word in lexicon.THIRD_PERSON:
            spoken_of = (
                it for _, its in (tagged, *reversed(before[-4:])) for it in (*its.against, *its.named)
            )
            return next((it for it in spoken_of if it not in (hearer, line.player)), None)
        return line.player if word in lexicon.FIRST_PERSON else hearer

    about = tuple(dict.fromkeys(filter(None, map(player, asked.about))))
    called = player(asked.called)
    if called and called not in history.alive:  # nobody talks to those who are out
        about = (*about, called)
        called = None
    actor, target = player(asked.actor), player(asked.object)
    partner = _partner(tagged, before)
    addressee = tag.target if line.act else called or _unnamed(tagged, asked, about, before, partner)
    return Prompt(
        tagged, asked, called, addressee, partner, about, actor, None if target == actor else target
    )


def _in_its_thread(tagged: TaggedLine, before: Sequence[TaggedLine], history: History) -> Question:
    """A line like "and Bo?" or "what about day 1?" asks the speaker's last question, with that changed."""
    line, asked = tagged.line, question_in(tagged.line.text, history)
    seat = next(filter(lexicon.is_person, asked.about), None)
    if not (
        asked.parts >= {"about", "bare"} and asked.topic in (None, "view", "who") and (seat or asked.when)
    ):
        return asked
    own = (at for at in reversed(range(len(before))) if before[at].line.player == line.player)
    place = next(own, None)
    if place is None or line.t - before[place].line.t > 4 * CONTEXT_SECONDS:
        return asked
    last = _in_its_thread(before[place], before[:place], history)
    if last.topic not in FACTS:
        return asked
    last = last._replace(called=asked.called, when=asked.when or last.when)
    if seat is None:
        return last
    if last.object and not last.actor:
        return last._replace(about=(seat,), object=seat)
    return last._replace(about=(seat,), actor=seat)


def _partner(tagged: TaggedLine, before: Sequence[TaggedLine]) -> str | None:
    line = tagged.line
    own = {it.line.id for it in before if it.line.player == line.player} - {None}
    recent = (it for it in reversed(before) if line.t - it.line.t <= CONTEXT_SECONDS)
    answering = (it.line.player for it in recent if it.line.reply_to in own or it.tag.target == line.player)
    return next((it for it in answering if it != line.player), None)


def _unnamed(
    tagged: TaggedLine,
    asked: Question,
    about: Sequence[str],
    before: Sequence[TaggedLine],
    partner: str | None,
) -> str | None:
    """Whom a line that calls nobody by name is put to."""
    line, tag = tagged
    others = [it for it in reversed(before) if it.line.player != line.player]
    if line.reply_to is not None:
        return next((it.line.player for it in others if it.line.id == line.reply_to), None)
    if "all" in asked.parts:
        return None
    recent = [it for it in others if line.t - it.line.t <= CONTEXT_SECONDS]
    if asked.topic == "view" and "why" in asked.parts:
        return next((it.line.player for it in others if set(about) & set(it.tag.against)), partner)
    if asked.topic in _FOLLOW_UPS:
        pushing = [] if asked.topic == "puzzled" else [it for it in recent if it.tag.against]
        return partner or next((it.line.player for it in (*pushing, *recent)), None)
    if asked.asks or asked.topic in VIEWS:
        return partner if "you" in asked.parts else None
    return tag.target
