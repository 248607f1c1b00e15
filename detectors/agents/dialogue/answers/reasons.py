"""The reasons of an agent's posterior, as clauses in its own voice."""

from collections.abc import Iterable, Iterator

from games.engine.phrases import Argument, Names, Phrase, names, phrase

from ....speech import acts
from ...memory import PublicMemory
from ...opinions import Opinions
from ..intent import Intent, fact, line_files
from ..phrasing import is_disguised, times_said
from ..understanding.lexicon import word_set
from . import record, testimony

# Keys that are worded as another is.
_ALIKE = {
    "together_to": "together_by",
    "kept_to": "vote_to",
    "decide_to": "vote_to",
    "opening_by": "dropped_by",
    "unvote_by": "dropped_by",
    "leave_by": "dropped_by",
    "opening_to": "dropped_to",
    "leave_to": "dropped_to",
    "silent": "silent_today",
    "said_only": "few_lines",
    "sounded_like": "worded_like",
    "reported_by_claimant": "reported",
    "own_result_unless": "own_result",
    "own_result_at_killing": "own_result",
    "claim_made": "claim_uncontested",
}
# True, and weighed, but they would persuade nobody. They come last, and only when asked for.
_FAINT = word_set("name_by name_to on_topic_by asking_by accuse_to standing_to dropped_to never_clashed")
_HOSTILE = word_set("""vote_by vote_to lead_by follow_by decide_by miss_by retaliate_by dropped_by dropped_to
    accuse_by accuse_to""")
_FRIENDLY = word_set("defend_by defend_to together_by never_clashed")


def against(opinions: Opinions, player: str) -> list[Intent]:
    """The strongest first, and after them what else the roles that have come out say of `player`."""
    memory = opinions.memory
    return _clauses(memory, player, [*opinions.reasons(player), *_hindsight(memory, player)], "because")


def in_favour(opinions: Opinions, player: str) -> list[Intent]:
    memory = opinions.memory
    return _clauses(memory, player, [*opinions.reasons_for(player), *_hindsight(memory, player)], "despite")


def untold(memory: PublicMemory, clauses: Iterable[Intent]) -> list[Intent]:
    """Those that no agent has given today."""
    return [clause for clause in clauses if not times_said(memory, clause)]


def worth_raising(opinions: Opinions, player: str, prefix: str = "because") -> list[Intent]:
    """The untold reasons that it would bring up by itself.

    Hindsight is left out. Those who push an honest player have little else, so it would mark them.
    """
    found = opinions.reasons(player) if prefix == "because" else opinions.reasons_for(player)
    telling = (reason for reason in found if _key(_unwrapped(reason)) not in _FAINT)
    return untold(opinions.memory, _clauses(opinions.memory, player, telling, prefix))


def added(opinions: Opinions, verdict: Intent) -> Intent:
    """`verdict` with a reason that nobody has given. One who would pass for a person waits to be asked."""
    if is_disguised(opinions.memory) or verdict.target is None:
        return verdict
    clauses = worth_raising(opinions, verdict.target, "despite" if verdict.act == acts.DEFEND else "because")
    return verdict._replace(because=next(iter(clauses), None))


def _hindsight(memory: PublicMemory, player: str) -> Iterator[Phrase]:
    """Their votes and words about those whose side is now known, the latest first."""
    history = memory.history
    if not history.revealed:
        return
    votes = record.standing_votes(history)
    # Nobody is blamed for a vote that the speaker shared.
    shared = {it.object for it in votes if it.actor == memory.me and not history.revealed.get(it.object)}
    for key, deeds in (("defend_by", list(record.defences(history))), ("vote_by", votes)):
        for actor, other, day in reversed(deeds):
            if actor == player and other in history.revealed and other not in shared:
                yield phrase(f"reason.{key}", other=names(other), day=day)


def _clauses(memory: PublicMemory, player: str, reasons: Iterable[Phrase], prefix: str) -> list[Intent]:
    """One for each other player concerned, since a vote for them is counted in several ways."""
    found: dict[str, Intent] = {}
    for reason in sorted(map(_unwrapped, reasons), key=lambda it: _key(it) in _FAINT):
        if (name := f"{prefix}_{_key(reason)}") in line_files()["lines"]:
            clause = _clause(memory, name, player, reason)
            is_sound = _makes_sense(memory, _key(reason), clause.other, incriminates=prefix == "because")
            if is_sound and _happened(memory, reason, player, clause.other):
                found.setdefault(clause.other or name, clause)
    return list(found.values())


def _happened(memory: PublicMemory, reason: Phrase, player: str, other: str | None) -> bool:
    """A hint says that a line "reads as" an accusation. An agent says that it was one, so it must be."""
    act, _, side = _key(reason).rpartition("_")
    if act not in ("accuse", "defend") or not {player, other} & memory.people:
        return True
    deeds = (record.accusations if act == "accuse" else record.defences)(memory.history)
    pair = (player, other) if side == "by" else (other, player)
    return any(deed[:2] == pair and deed.day == reason.args.get("day") for deed in deeds)


def _makes_sense(memory: PublicMemory, key: str, other: str | None, incriminates: bool) -> bool:
    """The weights are learned, and one may point against common sense, as "voted for the mafia" would."""
    if key.endswith("_to") and other == memory.me:  # its own vote is no reason for its vote
        return False
    deceives = memory.history.revealed.get(other or "")
    if key in _HOSTILE:
        return bool(deceives) != incriminates
    return key not in _FRIENDLY or (incriminates and deceives is not False and other != memory.me)


def _clause(memory: PublicMemory, name: str, player: str, reason: Phrase) -> Intent:
    history, args = memory.history, reason.args
    others = _players(memory, args.get("other") or args.get("others"))
    other = others[0] if others else None
    day = args.get("day")
    words = {
        "when": record.on_day(history, day) if isinstance(day, int) and not is_disguised(memory) else "",
        "what": _role(args.get("role")),
    }
    result = args.get("result")
    parts = (_result(memory, result),) if isinstance(result, Phrase) else ()
    flip = None
    if (
        other in history.revealed
        and other not in history.alive
        and not (parts or "victim" in name or is_disguised(memory))
    ):
        flip = Intent("flipped_bad" if history.revealed[other] else "flipped_good", other=other)
    return Intent(name, player, other, words=tuple(words.items()), parts=parts, because=flip)


def _result(memory: PublicMemory, result: Phrase) -> Intent:
    args = result.args
    who, seen = _players(memory, args.get("target")), _players(memory, args.get("seen"))
    if role := _role(args.get("role")):
        return testimony.role_found(who, role)
    return fact(_key(result) if _key(result) in line_files()["lines"] else "found_nothing", who, seen)


def _unwrapped(reason: Phrase) -> Phrase:
    inner = reason.args.get("fact")
    return inner if isinstance(inner, Phrase) else reason


def _key(reason: Phrase) -> str:
    key = reason.key.removeprefix("reason.")
    return _ALIKE.get(key, key)


def _players(memory: PublicMemory, argument: Argument | None) -> tuple[str, ...]:
    if isinstance(argument, Phrase):
        return (memory.me,) if argument.key == "reason.you" else _players(memory, argument.args.get("player"))
    return argument.players if isinstance(argument, Names) else ()


def _role(title: Argument | None) -> str:
    return title.key.removeprefix("role.").replace("_", " ") if isinstance(title, Phrase) else ""
