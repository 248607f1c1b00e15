"""A finished game as one web page, which needs no network and can be read without its script."""

import base64
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup as Html
from markupsafe import escape

from detectors import catalog
from detectors.interface import RankedSuspect, Ranking
from games.engine import events as ev
from games.engine.commands import Refused
from games.engine.game import Game

from ...store import holdings
from ...store.records import TableRecord
from ..narrator import SUSPECTS_IN_FULL, Narrator
from ..words import Markup, Style, Words
from . import picture
from .suspicion import moments, rankings, stretches

EFFORT = 800
_FOLDER = Path(__file__).parent
# Each value is set apart, so that a right-to-left name cannot reorder the sentence around it.
HTML = Style(lambda text: f"<bdi>{escape(text)}</bdi>", bold=("<b>", "</b>"))


@dataclass(frozen=True)
class Step:
    """One entry of the story, and what the table looks like after it."""

    kind: str
    told: Markup
    t: float
    scene: int
    moment: int
    secret: bool = False
    more: Markup | None = None  # folded away
    lie: bool = False
    speaker: str | None = None


@dataclass(frozen=True)
class Scene:
    """Players go by seat."""

    out: tuple[tuple[int, str, str | None], ...]  # seat, how, the role if it was announced
    votes: tuple[tuple[int, int], ...]  # voter, target
    votes_secret: bool


def as_html(game: Game, record: TableRecord, weights: Path = catalog.WEIGHTS) -> bytes:
    if not game.closed:
        raise Refused("not_over")
    ranked = rankings(game, moments(game, EFFORT), weights)
    story = _Story(game, record, ranked)
    style, script = (Html((_FOLDER / name).read_text("utf-8")) for name in ("replay.css", "replay.js"))
    plain, drawn = Words.plain(record.settings.language), picture.draw(game, weights)
    page = _template().render(
        word=plain,
        roles={player: plain.phrase(game.role_of(player).title()) for player in game.players},
        game=game,
        agents=holdings.played_by_agents(game, record),
        sides={player: picture.side(game.role_of(player)) for player in game.players},
        steps=story.steps,
        data={
            "scenes": [vars(scene) for scene in story.scenes],
            "moments": [_moment(game, place, ranking, plain) for place, ranking in ranked.items()],
        },
        picture=base64.b64encode(drawn.png).decode(),
        alt=drawn.description,
        style=style,
        script=script,
        policy=f"default-src 'none'; img-src data:; style-src {_hash(style)}; script-src {_hash(script)}; "
        "base-uri 'none'; form-action 'none'",
    )
    return page.encode()


class _Story:
    def __init__(self, game: Game, record: TableRecord, ranked: dict[int, Ranking]) -> None:
        self.steps: list[Step] = []
        self.scenes: dict[Scene, int] = {}
        self._game = game
        self._marks = game.marks
        self._narrator = Narrator(game, record, HTML, shows_holders=False)  # who was an agent is a secret
        self._words = self._narrator.words
        self._so_far = type(game)(game.players, game.settings)
        self._moment = 0
        numbers = {place: number for number, place in enumerate(ranked)}
        closes = {s.beats[-1] for s in stretches(game) if s.phase.phase == game.talk_phase and s.beats[1:]}
        for place, event in enumerate(game.log):
            if isinstance(event, ev.Phase):  # these words are about the phase that has just closed
                self._add("news", event, self._narrator.tell(place))
            self._so_far.apply(event)
            self._moment = numbers.get(place, self._moment)
            self._tell(place, event)
            if place in closes and place in ranked:
                self._add(
                    "aside",
                    event,
                    self._words("replay.standing", suspects=_top(self._words, ranked[place].suspects)),
                )

    def _tell(self, place: int, event: ev.AnyEvent) -> None:
        narrator, told = self._narrator, self._narrator.tell(place)
        match event:
            case ev.Phase():
                self._add("phase", event, narrator.phase(place))
            case ev.Say():
                lie = event.audience is None and event.id in self._marks.get(event.player, ())
                self._add("say", event, told, lie=lie, speaker=event.player)
            case ev.DeadSay():
                self._add("say", event, told, speaker=event.player)
            case ev.Out():
                self._add("out", event, told)
            case ev.Finding():
                self._add("aside", event, self._words("replay.found", player=event.player, finding=told))
            case ev.Will() if event.audience is not None:
                self._add("aside", event, self._words("replay.will", player=event.player, text=event.text))
            case ev.Hint():
                summary = self._words(
                    "replay.hint", player=event.player, suspects=_top(self._words, event.suspects)
                )
                self._add("aside", event, summary, more=narrator.hint(event))
            case ev.Informer():
                self._add("aside", event, self._words("end.informer", player=event.player))
            case ev.Guess():
                guess = self._words("event.guess", player=event.player, agents=narrator.names(event.agents))
                self._add("aside", event, guess)
            case ev.End():
                outcome = self._words.lines(*narrator.outcome(event))
                reason, rest = (outcome, []) if event.reason else (None, narrator.outcome(event))
                self._add("end", event, self._words(f"end.{event.winner}"), more=reason)
                self._add("roles", event, self._words.lines(*rest, *narrator.cast()))
            case _:
                self._add("vote" if isinstance(event, ev.Vote) else "news", event, told)

    def _add(
        self,
        kind: str,
        event: ev.AnyEvent,
        told: Markup | None,
        more: Markup | None = None,
        lie: bool = False,
        speaker: str | None = None,
    ) -> None:
        if told:
            to_agent = isinstance(event, ev.Handover) and event.to == "agent"
            secret = event.audience is not None or to_agent or kind == "roles"
            scene = self.scenes.setdefault(self._scene(), len(self.scenes))
            self.steps.append(Step(kind, told, event.t, scene, self._moment, secret, more, lie, speaker))

    def _scene(self) -> Scene:
        so_far, seat, plain = self._so_far, self._game.players.index, self._words.unstyled
        return Scene(
            tuple(
                (
                    seat(out.player),
                    plain(f"replay_picture.out_{out.by}"),
                    out.role and plain.phrase(self._narrator.role(out.role)),
                )
                for out in so_far.outs
            ),
            tuple((seat(who), seat(whom)) for who, vote in so_far.choices.items() if (whom := vote.target)),
            votes_secret=not so_far.public_votes(),
        )


def _top(words: Words, suspects: Sequence[ev.Suspect | RankedSuspect]) -> Markup:
    return words.join(
        words("replay.share", player=suspect.player, p=f"{suspect.p:.0%}")
        for suspect in suspects[:SUSPECTS_IN_FULL]
    )


def _moment(game: Game, place: int, ranking: Ranking, plain: Words) -> dict[str, object]:
    p = {suspect.player: round(suspect.p, 3) for suspect in ranking.suspects}
    top = ranking.suspects[0]
    why = plain("replay.why", player=top.player, reason=top.reasons[0]) if top.reasons else ""
    return {
        "p": [p.get(player) for player in game.players],
        "chance": round(ranking.chance, 3),
        "why": plain("replay.thin") if ranking.thin else why,
        # In a very long game the latest ranking can be well behind the line on show.
        "legend": plain("replay.legend", time=_clock(game.log[place].t)),
    }


def _hash(inline: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"


def _clock(t: float) -> str:
    hours, minutes = divmod(int(t) // 60, 60)
    return (f"{hours}:{minutes:02}" if hours else str(minutes)) + f":{int(t) % 60:02}"


def _html(told: Markup) -> Html:
    """Only for what `words` made: its values are escaped already."""
    return Html(told.strip().replace("\n", "<br>"))


@cache
def _template() -> jinja2.Template:
    pages = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters.update(clock=_clock, html=_html)
    return pages.get_template("replay.html")
