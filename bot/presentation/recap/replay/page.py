"""Fills in the page. All its words and markup are made here; its script gets numbers, and copies markup."""

import base64
import hashlib
from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup as Html
from markupsafe import escape

from detectors import catalog
from games.engine.commands import Refused
from games.engine.game import Game

from ....store import holdings
from ....store.records import TableRecord
from ...narrator import Narrator
from ...words import Markup, Style
from .. import picture
from ..palettes import DARK, LIGHT, side
from .readings import Readings
from .story import Story

_FOLDER = Path(__file__).parent
# Each value is set apart, so that a right-to-left name cannot reorder the sentence around it.
HTML = Style(lambda text: f"<bdi>{escape(text)}</bdi>", bold=("<b>", "</b>"))


def as_html(game: Game, record: TableRecord, weights: Path = catalog.WEIGHTS) -> bytes:
    if not game.closed:
        raise Refused("not_over")
    narrator = Narrator(game, record, HTML, shows_holders=False)  # who was an agent is a secret
    plain = narrator.words.unstyled
    readings = Readings(game, narrator.words, weights)
    story = Story(narrator, readings.ranked)
    light, dark = (picture.chart(game, plain, readings.ranked, palette) for palette in (LIGHT, DARK))
    style, script = _inline("page.css"), _inline("seats.js", "page.js")
    page = _template().render(
        language=plain.language,
        word=plain,
        words=narrator.words,
        game=game,
        roles={player: game.role_of(player) for player in game.players},
        sides={player: side(game.role_of(player)) for player in game.players},
        agents=holdings.played_by_agents(game, record),
        story=story,
        reasons=readings.reasons,
        data={"moments": readings.moments(story.step_at), "tracks": story.table.tracks},
        charts={"light": base64.b64encode(light).decode(), "dark": base64.b64encode(dark).decode()},
        alt=picture.describe(game, plain, readings.ranked),
        style=style,
        script=script,
        policy=f"default-src 'none'; img-src data:; style-src {_hash(style)}; script-src {_hash(script)}; "
        "base-uri 'none'; form-action 'none'",
    )
    return page.encode()


def _inline(*names: str) -> Html:
    return Html("".join((_FOLDER / name).read_text("utf-8") for name in names))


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
    pages.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return pages.get_template("page.html")
