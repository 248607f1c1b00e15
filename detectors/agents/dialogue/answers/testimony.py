"""Answers on what players have claimed, reported and said."""

from collections import Counter

from games.mafia.abilities.find_gun import GUN, NO_GUN
from games.mafia.roles import ROLES

from ....history import History, TaggedLine
from ....speech import acts
from ....speech.claims.board import Report, SeatClaims
from ....speech.wording import plain
from ...memory import PublicMemory
from ...opinions import Opinions
from ..cues import Prompt
from ..intent import Intent, fact
from . import record

MOST_LISTED = 6
LONGEST_QUOTE = 120
SEARCHED_LINES = 300
_STEM = 4  # letters by which a word is known, whatever its ending
_GISTS = {
    acts.DEFEND: "gist_defend",
    acts.ASK: "gist_ask",
    acts.AGREE: "gist_agree",
    acts.REMARK: "gist_accuse",
}


def claims(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    memory, history, role = opinions.memory, opinions.memory.history, prompt.question.role
    if not history.rules.has_claims:
        return [fact("no_claims_here")] if prompt.asks else []
    roles = {player: seat.role for player, seat in history.claims.items() if seat.role}
    if prompt.has("counter"):
        counts = Counter(memory.claims.values())
        role = role or next((its for its, count in counts.items() if count > 1), None)
        if counts[role or ""] < 2:
            return [fact("no_counter")]
    elif prompt.about and prompt.question.form != "who":
        return _claim_of(memory, prompt, prompt.about[0], roles.get(prompt.about[0]))
    if not prompt.asks:
        return []
    if prompt.has("not"):
        silent = tuple(player for player in history.alive if player not in roles)
        return [fact("has_not_claimed", silent) if silent else fact("all_claimed")]
    known = [player for player, its in history.announced.items() if its.id == role]
    if known and role not in map(roles.get, history.alive):
        return [_announced(history, known[-1])]
    parts = [
        fact("claims_clause", tuple(it for it in roles if roles[it] == its), what=its)
        for its in dict.fromkeys(roles.values())
        if role in (None, its)
    ]
    if not parts:
        return [fact("nobody_claims", what=role or "a role")]
    return [fact("listing", (), (), *parts[:MOST_LISTED])]


def _claim_of(memory: PublicMemory, prompt: Prompt, player: str, claimed: str | None) -> list[Intent]:
    meant = prompt.question.role
    if not prompt.asks and (meant is None or meant in memory.history.roles_claimed.get(player, ())):
        return []
    if claimed is None:
        return [fact("has_not_claimed", (player,))]
    if player == memory.me:
        return [Intent("repeat_claim", role=claimed)]
    if meant == claimed and prompt.question.form == "why":
        return [fact("ask_them", whom=(player,))]
    name = "listing" if meant is None else "yes_listing" if meant == claimed else "no_listing"
    return [fact(name, (), (), fact("claims_clause", (player,), what=claimed))]


def role_of(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    return [role_known(opinions.memory.history, player) for player in prompt.about[:1]]


def role_known(history: History, player: str) -> Intent:
    """As far as the table knows it."""
    if player in history.announced:
        return _announced(history, player)
    if role := history.claims.get(player, SeatClaims()).role:
        return fact("listing", (), (), fact("claims_clause", (player,), what=role))
    return fact("role_unknown" if player in history.alive else "role_hidden", (player,))


def _announced(history: History, player: str) -> Intent:
    name = "role_is" if player in history.alive else "role_was"
    return fact(name, (player,), what=record.with_article(history.announced[player].id))


def results(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    history = opinions.memory.history
    reporters = [player for player, seat in history.claims.items() if seat.reports]
    actor, target = prompt.actor, prompt.object
    if actor and not target and actor not in reporters and "back" in prompt.question.words:
        actor, target = None, actor  # "what did Bo come back as"
    told = {
        player: [it for it in history.claims[player].reports if target in (None, it.target)]
        for player in reporters
        if actor in (None, player)
    }
    if (when := prompt.question.when) and when.night and not when.number:
        fresh = {
            player: [it for it in its if it.source.t >= history.today.began] for player, its in told.items()
        }
        told = fresh if any(fresh.values()) else told
    parts = [
        fact(
            "own_results" if player == opinions.memory.me else "results_of", (player,), (), *map(result, its)
        )
        for player, its in told.items()
        if its
    ]
    if parts:
        return [fact("listing", (), (), *parts[:2])]
    name = f"no_result{'_by' * bool(actor)}{'_on' * bool(target)}"
    return [fact(name, (actor,) if actor else (), (target,) if target else ())]


def result(report: Report) -> Intent:
    """A reported result, as a clause."""
    who = (report.target,)
    if report.guilty is not None:
        return fact("found_guilty" if report.guilty else "found_innocent", who)
    if report.result in (GUN, NO_GUN):
        return fact(f"found_{report.result}", who)
    if report.result:
        return role_found(who, report.result)
    return fact(f"found_{report.ability}" if report.seen else "found_nothing", who, report.seen)


def role_found(who: tuple[str, ...], role: str) -> Intent:
    """A mason knows a partner without checking them."""
    return fact(
        "found_partner" if role in ROLES and ROLES[role].partners else "found_learn_role", who, what=role
    )


def said(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    memory, history, asked = opinions.memory, opinions.memory.history, prompt.question
    day = record.day_meant(history, asked.when) if asked.when and "just" not in asked.words else None
    lines = [
        tagged
        for its_day, tagged in history.lines[-SEARCHED_LINES:]
        if day in (None, its_day)
        and tagged.line.t < prompt.tagged.line.t
        and (
            tagged.line.player == prompt.actor
            if prompt.actor
            else tagged.line.player != prompt.speaker or asked.rest
        )
        and prompt.object in (None, tagged.tag.target, *tagged.tag.named)
    ]
    if stems := {word[:_STEM] for word in asked.rest}:
        shared = [len(stems & {word[:_STEM] for word in plain(it.line.text).split()}) for it in lines]
        lines = [
            it for it, count in zip(lines, shared, strict=True) if count == max(shared) >= len(stems) / 2
        ]
    who = (prompt.actor,) if prompt.actor else ()
    if not lines and not who and "wrote" in asked.words:  # a book, perhaps
        return []
    if not lines:
        is_narrow = stems or prompt.object
        if who and day and not is_narrow:
            return [fact("said_nothing", who, when=record.on_day(history, day))]
        return [fact("not_heard" if not who else "did_not_say" if is_narrow else "has_not_spoken", who)]
    found = lines[0 if prompt.has("first") else -1]
    if asked.form == "who":
        return [fact("said_by", whom=(found.line.player,))]
    if asked.form is None and stems:
        return [fact("yes_said", (found.line.player,))]
    return [*_quoted(memory, found), _gist(history, found)]


def _quoted(memory: PublicMemory, tagged: TaggedLine) -> list[Intent]:
    """Only an agent's words are repeated. A person's could not be erased or moderated in another's line."""
    line = tagged.line
    # At a masked table, quoting some and not others would tell who is a person.
    if memory.masked or line.player in memory.people or len(line.text) > LONGEST_QUOTE or '"' in line.text:
        return []
    return [Intent("quoted", who=(line.player,), quote=line.text)]


def _gist(history: History, tagged: TaggedLine) -> Intent:
    line, tag = tagged
    who, seat = (line.player,), history.claims.get(line.player, SeatClaims())
    if reported := [result(it) for it in seat.reports if it.source.t == line.t]:
        return fact("listing", (), (), fact("results_of", who, (), *reported))
    if seat.role_source and seat.role_source.t == line.t:
        return fact("listing", (), (), fact("claims_clause", who, what=seat.role))
    if tag.against and tag.act != acts.AGREE:
        return fact("gist_accuse", who, tag.against)
    if tag.target and tag.act in _GISTS:
        return fact(_GISTS[tag.act], who, (tag.target,))
    if tag.act == acts.DEFEND_SELF:
        return fact("gist_deny", who)
    return fact("gist_named" if tag.named else "gist_chat", who, tag.named)
