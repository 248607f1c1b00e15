"""Which player someone means, by a name in a command, in autocomplete or in a relayed question."""

from detectors.speech import names
from detectors.speech.acts import ASK
from detectors.speech.tagger import tag
from games.engine import events as ev
from games.engine.commands import Refused

from ..host.seats.typed_orders import other_names
from ..host.table import Table
from .screens.markdown import without_ids


def fitting(table: Table, typed: str) -> tuple[str, ...]:
    """Those whom `typed` fits best. An option can hold anything, whatever autocomplete offered."""
    game = table.dealt
    known = other_names(table, game.players)
    mentioned = without_ids(typed, table)
    is_mention = mentioned != typed and typed.strip() not in known  # and no name that only looks like one
    found = (is_mention and names.find(mentioned, known)) or names.find(typed, known)
    return tuple(player for player in found if player in game.alive) or found


def find_player(table: Table, typed: str) -> str:
    match fitting(table, typed):
        case (player,):
            return player
        case ():
            raise Refused("unknown_player")
        case several:
            raise Refused("which_player", players=several)


def question(text: str, player: str, table: Table) -> str:
    """`text` in words that `addressee` takes for a question to `player`, whoever wrote them."""
    asked = text if "?" in text else f"{text}?"
    return asked if _first_named(asked, table) == player else f"{player}, {asked}"


def addressee(line: ev.Say, table: Table) -> str | None:
    """Whom a line puts a question to. Only its words count, or the button would mark out agents' lines."""
    game = table.dealt
    whom = _first_named(line.text, table) if "?" in line.text else None
    if whom is None:
        tagged = tag(line.text, game.players, line.player, tuple(game.alive))
        whom = tagged.target if tagged.act == ASK else None
    return whom if whom != line.player else None


def _first_named(text: str, table: Table) -> str | None:
    known = other_names(table, table.dealt.alive)
    seats = {name: player for player, others in known.items() for name in (*others, player)}
    return next((seats[name] for name in names.named(text, tuple(seats))), None)
