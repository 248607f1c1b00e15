"""Puts a claim that was made by command into the plain words that the reader takes for the same claim."""

from games.engine.events import Claim
from games.mafia.abilities.find_gun import GUN, NO_GUN
from games.mafia.claims import GUILTY, INNOCENT, VISITED, VISITED_BY

_RESULTS = {
    GUILTY: "I checked {target}: mafia.",
    INNOCENT: "I checked {target}: innocent.",
    GUN: "I checked {target}, and they have a gun.",
    NO_GUN: "I checked {target}, and they have no gun.",
    VISITED: "I tracked {target} to {seen}.",
    VISITED_BY: "I watched {target}, who was visited by {seen}.",
}
_SPELT = {"roleblocker": "mafia roleblocker"}  # on its own the word is read as the town's
_ROLE_FOUND = "I rolecopped {target}: {result}."


def in_words(claim: Claim) -> str:
    if claim.withdrawn:
        return f"I never checked {claim.target}." if claim.target else "I retract my claim."
    sentences = [f"My role is {_SPELT.get(claim.role, claim.role)}."] if claim.role else []
    if claim.result:
        *others, last = claim.seen or ("nobody",)
        seen = f"{', '.join(others)} and {last}" if others else last
        template = _RESULTS.get(claim.result, _ROLE_FOUND)
        sentences.append(template.format(target=claim.target, seen=seen, result=claim.result))
    return " ".join(sentences)
