import io
import re
from itertools import combinations, groupby

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageColor, ImageDraw

from detectors import catalog
from games.aliases import ALIASES
from games.engine import commands as cmd
from games.engine import events as ev
from games.engine.text import table_name
from games.mafia import setups
from tests.bot.presentation.scripted import close_phase, eventful, intricate, record_of, run, silent
from tipoff.presentation.recap import lettering, picture, suspicion
from tipoff.presentation.recap.palettes import DARK
from tipoff.presentation.recap.replay import as_html


def until(game, events):
    return type(game)(game.players, game.settings, game.log[:events])


def opened(game):
    return Image.open(io.BytesIO(picture.draw(game).png))


@st.composite
def finished_games(draw):
    """Played to the end, or stopped anywhere, perhaps just after someone left."""
    seed = draw(st.integers(0, 999))
    if draw(st.booleans()):
        game = silent("pirate", ALIASES[: draw(st.integers(4, 8))], seed, informer=draw(st.booleans()))
    else:
        setup = draw(st.sampled_from(setups.NAMES))
        game = silent(
            "mafia",
            ALIASES[: draw(st.integers(max(4, setups.smallest_table(setup)), 14))],
            seed,
            setup=setup,
            tie=draw(st.sampled_from(["random", "nobody", "revote"])),
            hide_roles=draw(st.booleans()),
            majority=draw(st.booleans()),
            seconds={"day": draw(st.sampled_from([150, 72 * 3600]))},
        )
    dealt = next(place for place, event in enumerate(game.log) if isinstance(event, ev.Phase))
    game = until(game, len(game.log) - draw(st.integers(0, len(game.log) - dealt - 1)))
    if not game.end and draw(st.booleans()):
        run(game, cmd.Leave(game.alive[0]))
    return game if game.end else run(game, cmd.Abandon("stopped"))


@settings(max_examples=15)
@given(finished_games())
@example(silent("mafia", ALIASES[:20], tie="nobody"))
def test_any_finished_game_has_a_picture_that_shows_its_deceivers_and_a_replay(game):
    drawn = picture.draw(game)
    image = Image.open(io.BytesIO(drawn.png))
    edge = [image.getpixel((2, y)) != ImageColor.getrgb(DARK.ground) for y in range(image.height)]
    [tinted] = [len(list(band)) for is_tinted, band in groupby(edge) if is_tinted]
    assert picture.LOWEST_ROW <= (tinted - 1) // game.deceivers <= picture.TALLEST_ROW
    assert image.height <= 2 * image.width  # fits a phone's screen
    assert len(drawn.description) <= picture.MAX_ALT_CHARACTERS
    page = as_html(game, record_of(game)).decode()
    assert page.count('<li class="out"') == len(game.players) - len(game.alive)


def test_each_reading_is_what_a_spectator_could_have_known_then():
    game = eventful()
    ranked = suspicion.rankings(game, suspicion.moments(game, 100), catalog.WEIGHTS)
    assert len({repr(ranking.suspects) for ranking in ranked.values()}) > 4
    for place, ranking in ranked.items():
        assert ranking == catalog.rank(until(game, place + 1).record())


def test_a_flood_of_talk_gets_few_moments_and_keeps_each_days_close():
    game = until(silent("mafia", ALIASES[:6]), 7)
    closes = []
    for _ in range(2):
        run(game, cmd.Extend(game.deadline + 9999, game.phase_number))
        run(game, *(cmd.Speak(player, "well") for player in game.alive * 200))
        closes.append(len(game.log) - 1)
        close_phase(game)
        close_phase(game)
    places = suspicion.moments(game, picture.EFFORT)
    assert len(places) == suspicion.FEWEST_MOMENTS
    assert set(closes) <= set(places)


def test_the_alt_text_gives_the_ending_and_the_last_ranking():
    game = eventful()
    top = catalog.rank(until(game, suspicion.stretches(game)[-1].beats[-1] + 1).record()).suspects[0]
    description = picture.draw(game).description
    assert f"The bystanders win. Most suspected at the end: {top.player} (" in description
    assert f") {top.p:.0%}" in description


def test_a_running_game_gives_no_roles_away():
    with pytest.raises(cmd.Refused, match="not_over"):
        picture.draw(until(eventful(), 12))


@pytest.mark.parametrize("names", [("田中", "佐藤"), ("Bo 🔥", "Bo 💀"), ("민수", "지은"), ("Юля", "Яна")])
def test_names_in_other_scripts_are_drawn_differently(names):
    """In a font that lacked them, both would be the same row of boxes."""
    first, second = (opened(silent("pirate", [name, *ALIASES[:3]])) for name in names)
    assert first.tobytes() != second.tobytes()


@given(st.lists(st.text(max_size=32), min_size=1, max_size=6))
@example([f"{'W' * 14}{letter}{'W' * 14}" for letter in "abc"])
@example(["中", "忠", "Zhong", "1. Zhong", "\u0378", "\U0010fffd"])
def test_labels_fit_and_differ(wanted):
    names = []
    for name in wanted:
        names.append(table_name(name, names))
    face = lettering.font(20, bold=True)
    labels = lettering.labels(names, face, picture.NAME_WIDTH)
    assert len(set(labels)) == len(names)
    assert all(0 < face.getlength(label) <= picture.NAME_WIDTH for label in labels)


def test_a_long_translation_is_drawn_whole_and_inside_the_picture(long_language, monkeypatch):
    drawn, draw_text = [], ImageDraw.ImageDraw.text

    def spy(pen, at, text, colour, face, anchor):
        drawn.append((text, pen.textbbox(at, text, face, anchor)))
        draw_text(pen, at, text, colour, face, anchor)

    monkeypatch.setattr(ImageDraw.ImageDraw, "text", spy)
    game = intricate(language=long_language)
    image = opened(game)
    assert {text for text, _ in drawn if re.search("[A-Za-z…]", text)} == set(game.players)
    assert len(drawn) > 3 * len(game.players)
    for text, (left, top, right, bottom) in drawn:
        assert min(left, top, image.width - right, image.height - bottom) > 0, text
    for (one, a), (other, b) in combinations(drawn, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (one, other)
