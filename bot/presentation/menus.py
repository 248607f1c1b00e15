"""The menus that every front end offers: a seat's actions, and ready-made sentences.

A menu is a function of the answers given so far. It gives the next question, or the command that they make.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.engine.actions import VOTE, Action
from games.engine.commands import Choose, Speak
from games.engine.game import Game

from . import sentences
from .narrator import Narrator
from .words import Markup

NOBODY, YES, NO = "nobody", "yes", "no"


class Option(NamedTuple):
    value: str  # letters and digits only, so that a control's id can hold it
    label: str


class Question(NamedTuple):
    prompt: Markup
    options: Sequence[Option]


def secret_actions(game: Game, player: str) -> list[Action]:
    """All but the plain vote. Nobody else may see that a seat has one."""
    return [action for action in game.actions(player) if action.ability != VOTE]


def has_yet_to_choose(game: Game, player: str) -> bool:
    """Whether they have a vote or an action that the phase's end settles, and have made no choice."""
    standing = [action for action in game.actions(player) if not action.instant]
    return bool(standing) and all(action.chosen is None for action in standing)


def players(narrator: Narrator, among: Iterable[str]) -> list[Option]:
    return [Option(str(narrator.game.players.index(player)), narrator.seat(player)) for player in among]


def first_question(narrator: Narrator, action: Action, among: Sequence[str] = ()) -> Question:
    """`among` narrows the targets."""
    nobody = [Option(NOBODY, narrator.words("menu.nobody"))] if action.withdrawable else []
    prompt = narrator.words.phrase(narrator.game.narration.prompts(action)[0])
    return Question(prompt, [*players(narrator, among or action.targets), *nobody])


def shared_vote(narrator: Narrator) -> Question:
    """The plain vote as one menu for the whole table, so it also lists whoever is using it."""
    game, words = narrator.game, narrator.words
    candidates = [player for player in game.runoff or game.alive if player in game.alive]
    return Question(
        words("menu.vote"), [*players(narrator, candidates), Option(NOBODY, words("menu.nobody"))]
    )


def action_step(
    narrator: Narrator, player: str, ability: str, answers: Sequence[str]
) -> Question | Choose | None:
    """One target at a time, then a confirmation if it cannot be undone. `None` if that is declined."""
    game, words = narrator.game, narrator.words
    action = game.require_action(player, ability)
    if not answers:
        return first_question(narrator, action)
    if NO in answers:
        return None
    targets = tuple(game.players[int(answer)] for answer in answers if answer.isdecimal())
    if NOBODY in answers:
        return Choose(player, ability, (), game.phase_number)
    if len(targets) < action.target_count:
        prompts = game.narration.prompts(action)[len(targets) :]
        rest = players(narrator, (target for target in action.targets if target not in targets))
        return Question(words.phrase(prompts[0]) if prompts else words("menu.second"), rest)
    if action.instant and not action.withdrawable and YES not in answers:
        prompt = words("menu.confirm", action=game.narration.label(action), targets=words.join(targets))
        return Question(prompt, [Option(NO, words("menu.no")), Option(YES, words("menu.yes"))])
    return Choose(player, ability, targets, game.phase_number)


def topics(narrator: Narrator) -> Question:
    offered = enumerate(sentences.topics(narrator.words.wording, narrator.game.name))
    return Question(narrator.words("menu.topic"), [Option(str(number), it.label) for number, it in offered])


def sentence_step(narrator: Narrator, player: str, answers: Sequence[str]) -> Question | Speak:
    """A topic, then a player if it needs one, then a sentence."""
    game, words = narrator.game, narrator.words
    game.require_speaker(player)
    if not answers:
        return topics(narrator)
    topic, rest, target = sentences.topics(words.wording, game.name)[int(answers[0])], answers[1:], None
    if topic.needs_target:
        if not rest:
            return Question(words("menu.about"), players(narrator, (it for it in game.alive if it != player)))
        target, rest = game.players[int(rest[0])], rest[1:]
    offered = topic.sentences(target)
    if not rest:
        return Question(words("menu.sentence"), [Option(str(n), text) for n, text in enumerate(offered)])
    return Speak(player, offered[int(rest[0])], topic.act, target, phase_number=game.phase_number)
