"""Claiming a role or a result by command, which works in any language, and correcting a misread claim."""

import re

from detectors.speech.claims.writing import in_words
from games.engine.commands import MakeClaim, Speak
from games.engine.events import Claim
from games.engine.game import Game
from games.engine.phrases import phrase

from ...host.table import Table
from ...presentation import role_names
from ...presentation.words import Words
from .. import player_names
from ..request import Request
from ..screens import claim_screens, public_screens
from ..screens.screen import Screen


def status(request: Request, table: Table) -> Screen:
    """The live message, and the board of claims."""
    shown, game, member = public_screens.status(table), table.game, table.find(request.user)
    if game is None or game.end or not game.has_claims:
        return shown
    return claim_screens.with_claims(shown, table, member.player if member else None)


async def claim(
    request: Request, table: Table, role: str | None, whom: str | None, result: str | None, seen: str | None
) -> Screen:
    game, player = table.dealt, request.player(table)
    game.require_claimant(player)
    by_label = {label.casefold(): it for it, label in result_labels(table.rules, request.words).items()}
    typed = result and result.strip().casefold()
    command = MakeClaim(
        player,
        role and role_names.in_english(role, request.words, table.rules),
        player_names.find_player(table, whom) if whom else None,
        typed and by_label.get(typed, typed),  # Discord sometimes submits a suggestion's label
        tuple(player_names.find_player(table, name) for name in re.split("[,;]", seen or "") if name.strip()),
        phase_number=game.phase_number,
    )
    await _announce(table, command)
    return request.reply("claims.made")


async def withdraw(request: Request, table: Table, target: str | None) -> Screen:
    """The caller's reports on `target`, or else all that they have claimed."""
    await _announce(table, MakeClaim(request.player(table), target=target, withdrawn=True))
    return request.reply("claims.withdrawn")


async def _announce(table: Table, command: MakeClaim) -> None:
    """Agents claim only in words, so where they hide a person's claim goes out as an ordinary line."""
    game = table.dealt
    if not game.settings.hides_agents:
        await table.submit(command)
        return
    for claim in game.decide(command, table.elapsed(), table.rng):
        if isinstance(claim, Claim):
            await table.submit(Speak(claim.player, in_words(claim), phase_number=game.phase_number))


def result_labels(rules: type[Game], words: Words) -> dict[str, str]:
    """By each result's id. Those with no wording of their own are roles."""
    plain = words.unstyled
    return {
        it: plain(f"result.{it}")
        if f"result.{it}" in plain
        else plain("result.role", role=phrase(f"role.{it}"))
        for it in rules.claimable_results
    }
