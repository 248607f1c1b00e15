"""Looking at one's role, voting and using an ability."""

from collections.abc import Sequence

from games.engine.actions import VOTE
from games.engine.commands import Choose, Refused, SetReady, WriteWill
from games.engine.phrases import names

from ...host.table import Table
from ...presentation import menus
from .. import player_names
from ..request import Request
from ..screens import private_screens
from ..screens.markdown import narrator, without_ids
from ..screens.screen import Screen


def card(request: Request, table: Table) -> Screen:
    link = request.links.get(table.id)
    return private_screens.card(table, request.player(table), link.dms.notice(request.user) if link else None)


async def answer_menu(request: Request, table: Table, ability: str, answers: Sequence[str] = ()) -> Screen:
    """The next question of an action's menu, or the result of the answers."""
    step = menus.action_step(narrator(table, styled=False), request.player(table), ability, answers)
    if isinstance(step, menus.Question):
        return Screen(items=[private_screens.question_menu(table, "cast", step, [ability, *answers])])
    return await _choose(request, table, step) if step else request.reply("reply.cancelled")


async def vote_by_name(request: Request, table: Table, typed: str) -> Screen:
    """When the name fits several, the voter picks from those."""
    game, voter = table.dealt, request.player(table)
    vote = game.require_action(voter, VOTE)
    if (
        typed.strip().casefold() == request.words("menu.nobody").casefold()
        and typed.strip() not in game.players
    ):
        return await _choose(request, table, Choose(voter, VOTE, (), game.phase_number))
    fitting = player_names.fitting(table, typed)
    if len(fitting) > 1 and (allowed := [player for player in fitting if player in vote.targets]):
        question = menus.first_question(narrator(table, styled=False), vote, allowed)
        picker = private_screens.question_menu(table, "cast", question, [VOTE])
        return Screen(request.words("reply.which"), items=[picker])
    target = player_names.find_player(table, typed)
    return await _choose(request, table, Choose(voter, VOTE, (target,), game.phase_number))


async def toggle_ready(request: Request, table: Table, phase_number: int) -> Screen:
    game, player, words = table.dealt, request.player(table), request.words
    if game.ends_early:
        raise Refused("ending_early")
    ready = player not in game.ready
    await table.submit(SetReady(player, ready, phase_number))
    unchosen = ready and menus.has_yet_to_choose(game, player)
    return Screen(
        words.lines(
            words("reply.ready" if ready else "reply.unready"), words("reply.unchosen") if unchosen else None
        )
    )


async def write_will(request: Request, table: Table, text: str) -> Screen:
    await request.require_may_speak(table)
    await table.submit(WriteWill(request.player(table), without_ids(text, table)))
    return request.reply("reply.will")


async def _choose(request: Request, table: Table, choice: Choose) -> Screen:
    game, words = table.dealt, narrator(table).words
    action = game.require_action(choice.player, choice.ability)
    await request.host.departures.remove_absent_before(table, choice)
    await table.submit(choice)
    request.shows_in_tally = action.public and action.chosen != choice.targets
    if not choice.targets:
        return request.reply("reply.withdrawn")
    key = "reply.instant" if action.instant else "reply.voted"
    return Screen(words(key, action=game.narration.label(action), target=names(*choice.targets)))
