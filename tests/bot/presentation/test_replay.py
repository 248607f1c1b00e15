"""The replay page, in one browser."""

import io
import re
import shutil
from functools import cache
from itertools import count

import pytest
from PIL import Image
from playwright.sync_api import sync_playwright

from detectors import catalog
from games.engine import commands as cmd
from games.engine import events as ev
from games.engine.commands import Refused
from games.mafia import Mafia
from tests.bot.presentation import scripted
from tests.bot.presentation.scripted import (
    AGENT,
    MARKUP_LINE,
    MARKUP_NAME,
    eventful,
    intricate,
    record_of,
    voyage,
)
from tipoff.presentation.recap.replay import as_html
from tipoff.presentation.words import Words

PHONE = {"width": 390, "height": 780}
DESKTOP = {"width": 1366, "height": 768}
DOUBLE = "\N{MULTIPLICATION SIGN}2"
SECRETS = (
    "midnight plotting",
    "Ann investigates Bo",
    "Bo looks like mafia",
    "graveyard gossip",
    "unread testament",
    "Hint for Ann: Bo 61%",
    "marked as a lie",
    "takes these for agents",
    "Ann was a detective",
    "🤖",
)
# The id of what has the focus, if its ring stands out from it.
RINGED = """() => {
  const { outlineStyle, outlineColor, backgroundColor } = getComputedStyle(document.activeElement);
  return outlineStyle !== "none" && outlineColor !== backgroundColor ? document.activeElement.id : null;
}"""
# Waits until the chart has taken the source that fits the colour scheme.
SHOWS_ITS_SOURCE = """async chart => {
  const dark = chart.previousElementSibling;
  const wanted = () => (matchMedia(dark.media).matches ? dark.srcset : chart.src);
  for (let frame = 0; frame < 600 && chart.currentSrc !== wanted(); frame++) {
    await new Promise(requestAnimationFrame);
  }
  await chart.decode();
}"""
ALL_WORDING = """() => {
  document.querySelector("nav li:last-child a").click();
  const parts = [document, ...[...document.querySelectorAll("template")].map(it => it.content)];
  const all = parts.flatMap(part => [...part.querySelectorAll(":not(script, style)")]);
  const texts = it => [...it.childNodes].filter(node => node instanceof Text).map(node => node.data);
  return all.flatMap(it => [...texts(it), it.ariaLabel, it.title, it.alt]).join(" ");
}"""


@cache
def html_of(make):
    game = make()
    return as_html(game, record_of(game))


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a game's file, on a phone. Any error, breach of the page's policy, dialog or request fails."""
    trouble, numbers = [], count()

    def open_page(make=eventful, **options):
        file = tmp_path / f"replay-{next(numbers)}.html"
        file.write_bytes(html_of(make))
        page = browser.new_page(**{"viewport": PHONE, "reduced_motion": "reduce"} | options)
        page.set_default_timeout(120_000)
        for kind in ("console", "pageerror", "dialog"):
            page.on(kind, trouble.append)
        page.on("request", lambda it: it.url.startswith(("data:", file.as_uri())) or trouble.append(it))
        page.goto(file.as_uri())
        return page

    yield open_page
    for context in browser.contexts:
        context.close()
    assert trouble == []


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def shown(page, selector):
    return " ".join(page.inner_text(selector).split())


def current(page):
    return shown(page, "#story [aria-current] > :first-child")


def seat(page, player):
    return page.locator(".seat").filter(has=page.locator(".name").get_by_text(player, exact=True))


def notes(page, player):
    return " ".join(seat(page, player).locator(".below").inner_text().split())


def follow_link(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name).first.click()


def step_to(page, words):
    for _ in range(30):
        if words in current(page):
            return
        page.keyboard.press("ArrowRight")
    pytest.fail(f"no step says {words!r}")


def stop_clock(page):
    """Once installed it would run on in real time, however slow the machine is."""
    page.clock.install(time=0)
    page.clock.pause_at(24 * 3600)


def overflowing(page, selector):
    too_wide = "parts => parts.filter(it => it.scrollWidth > it.clientWidth + 1).map(it => it.textContent)"
    return page.locator(selector).evaluate_all(too_wide)


def test_the_page_holds_nothing_from_discord():
    html = html_of(eventful)
    record = record_of(eventful())
    private = [
        record.server,
        record.channel,
        *(m.user for m in record.people),
        *(m.name for m in record.members),
    ]
    assert [value for value in private if str(value).encode() in html] == []


def test_there_is_no_replay_while_players_still_guess_the_agents():
    game = eventful(close=False)
    with pytest.raises(Refused, match="not_over"):
        as_html(game, record_of(game))


def test_stepping_shows_the_table_as_it_stood(visit):
    page = visit()
    assert "The roles are dealt" in current(page)
    assert "harmless" not in page.inner_text("body")
    press(page, "Next phase")
    press(page, "Step forward")
    assert current(page) == "Bo: I am harmless"

    for _ in range(4):
        page.keyboard.press("ArrowRight")
    assert f"Bo votes for {MARKUP_NAME}" in current(page)
    assert seat(page, MARKUP_NAME).locator(".tally").inner_text() == "2"
    game = eventful()
    first_day = Mafia(game.players, game.settings, [event for event in game.log if event.t <= 6])
    for suspect in catalog.rank(first_day.record()).suspects:
        reading = seat(page, suspect.player).locator(".reading").inner_text()
        assert int(reading.rstrip("%")) == pytest.approx(100 * suspect.p, abs=0.6)

    press(page, "Next phase")
    assert "Night 1" in page.inner_text("#now")
    assert "voted out" in seat(page, MARKUP_NAME).inner_text()
    press(page, "Previous phase")
    assert "voted out" not in page.inner_text("body")


def test_playing_runs_to_the_end_and_pausing_holds_it(visit):
    page = visit()
    stop_clock(page)
    press(page, "Play")
    press(page, "Pause")
    held = current(page)
    page.clock.run_for(60_000)
    assert current(page) == held
    press(page, "Play")
    page.clock.run_for(60_000)
    assert "The bystanders win" in current(page)
    assert page.is_visible("#play")


@pytest.mark.parametrize("scripts", [True, False])
def test_secrets_wait_for_the_switch_and_users_text_stays_text(visit, scripts):
    page = visit(java_script_enabled=scripts, color_scheme="dark" if scripts else "light")
    if scripts:
        page.keyboard.press("End")
    text = page.inner_text("body")
    assert f"{MARKUP_NAME}: {MARKUP_LINE}" in text
    assert "The bystanders win" in text
    assert [secret for secret in SECRETS if secret in text] == []
    assert notes(page, "Ann") == ""

    page.get_by_text("Show the secrets").filter(visible=True).click()
    text = page.inner_text("body")
    assert [secret for secret in SECRETS if secret not in text] == []
    assert "🤖" in notes(page, AGENT)
    assert "I am harmless" in page.inner_text("#story p:has(mark)")
    assert page.locator(":not(nav *) :is(img, script), #story a").count() == 3  # the chart, data and script
    assert overflowing(page, "html, main, #table, #card") == []


# Every step, with each seat picked in turn: all that is laid out, with its place, colour and labels.
ALL_THAT_SHOWS = """() => {
  const scrub = document.querySelector("#scrub"), seats = document.querySelectorAll(".seat");
  return Array.from({ length: Number(scrub.max) + 1 }, (_, stop) => {
    scrub.value = stop;
    scrub.dispatchEvent(new Event("input"));
    seats[stop % seats.length].click();
    const parts = document.querySelectorAll("body > :not(main) *, [aria-current], [aria-current] *");
    const laidOut = [...parts].filter(it => it.getClientRects().length);
    return [document.body.innerText, laidOut.map(it => {
      const { x, y, width, height } = it.getBoundingClientRect();
      const { color, backgroundColor } = getComputedStyle(it);
      return [x, y, width, height, color, backgroundColor, it.ariaLabel, it.title];
    }).join()];
  });
}"""


def with_other_secrets():
    """`intricate`, with nothing done in private, and other roles for all whose roles never came out."""
    game = intricate()
    roles = game.roles | dict.fromkeys(game.alive, "jester") | {"Ann": "bystander"}
    public = [event for event in game.log if event.audience is None]
    return Mafia(game.players, game.settings, [*scripted.cards(roles), *public])


def test_with_secrets_off_nothing_that_shows_depends_on_a_secret(visit):
    one, other = (
        visit(make, viewport=DESKTOP).evaluate(ALL_THAT_SHOWS) for make in (intricate, with_other_secrets)
    )
    assert len(one) > 25
    assert [text for text, _ in one] == [text for text, _ in other]
    assert [stop for stop, (a, b) in enumerate(zip(one, other, strict=True)) if a != b] == []


def test_each_days_count_is_one_press_away_with_second_votes_and_a_mayors_weight(visit):
    page = visit(intricate)
    follow_link(page, "Day 1: the final count")
    assert current(page).endswith("count Gus 2 Ed Di Flo 1 Cy Not voting: Ann, Bo, Flo, Gus, Hal")
    assert (notes(page, "Cy"), notes(page, "Flo")) == ("→ Flo", "1")
    page.check("#secrets")
    assert f"Flo 1 Cy {DOUBLE} counts as 2" in current(page)
    assert (notes(page, "Cy"), notes(page, "Flo")) == (f"mayor → Flo {DOUBLE}", "2 bystander")
    follow_link(page, "second vote: the final count")
    assert "Flo 3 Ed Ann Bo Gus 1 Di" in current(page)  # Bo came over last


def test_a_will_a_narrators_line_and_a_leaver_whose_votes_go_with_them(visit):
    page = visit(intricate)
    follow_link(page, "second vote: the final count")
    assert "Fog rolls in." in shown(page, "main")
    assert "avenge me" not in shown(page, "body")
    step_to(page, "Flo left a last will: avenge me")
    follow_link(page, "Day 2")
    step_to(page, "Bo votes for Ann")
    assert (notes(page, "Di"), notes(page, "Ann")) == ("→ Gus", "2 📣 detective")
    step_to(page, "Gus has left the game")
    assert (notes(page, "Gus"), notes(page, "Di"), notes(page, "Ann")) == (
        "bystander left",
        "",
        "1 📣 detective",
    )
    assert sum(int(it.rstrip("%") or 0) for it in page.locator(".reading").all_inner_texts()) in range(
        97, 104
    )


def test_each_ability_shows_as_what_it_is_and_leaves_with_the_switch(visit):
    page = visit(intricate)
    page.check("#secrets")
    follow_link(page, "Night 1")
    step_to(page, "Ed watches Ann")
    assert notes(page, "Di") == "doctor Protect: Ann"
    assert notes(page, "Ed") == "🔪 watcher Watch: Ann"
    assert notes(page, "Hal") == "hunter Aim: Ed"  # chosen the day before
    assert notes(page, "Ann") == "🔪🛡️🔍 detective Investigate: Bo"
    assert page.locator("#seats .tally").count() == 0
    page.uncheck("#secrets")
    assert "Night 1" in current(page)
    assert notes(page, "Di") == ""


def test_claims_stand_beside_the_truth(visit):
    page = visit(intricate)
    step_to(page, "I am the doctor")
    assert (current(page), notes(page, "Bo")) == ("Bo: I am the doctor", "📣 doctor")
    page.check("#secrets")
    assert current(page).endswith("Claims to be a doctor. False Bo is a mafioso.")
    follow_link(page, "Day 2")
    step_to(page, "Ann claims")
    assert "True Ann is a detective." in current(page)
    assert "True Ann was told so. Bo is a mafioso." in current(page)
    step_to(page, "Bo reports")
    assert "False Bo had no such result. Ann is a detective." in current(page)


def test_a_claim_to_be_plain_town_is_judged_as_in_the_recap():
    game = intricate()
    game = Mafia(game.players, game.settings, [event for event in game.log if event.t == 0])
    scripted.run(game, cmd.MakeClaim("Cy", role="bystander"), cmd.Abandon("stopped"))
    assert '<mark class="holds">Right side</mark>' in as_html(game, record_of(game)).decode()


def test_any_seat_gives_its_reasons_and_what_moved_it(visit):
    game, page = intricate(), visit(intricate)
    follow_link(page, "Day 2: the final count")
    before_the_verdict = Mafia(game.players, game.settings, game.log[: game.log.index(game.outs[-1])])
    suspects = catalog.rank(before_the_verdict.record()).suspects
    assert sum(bool(it.reasons) for it in suspects) > 1
    for suspect in suspects:
        seat(page, suspect.player).click()
        assert page.locator("#reasons li").all_inner_texts() == list(
            map(Words.plain().phrase, suspect.reasons)
        )

    seat(page, "Bo").click()
    page.locator("#moves button").filter(has_text="Ann reports").filter(has_text="▲").click()
    assert "Ann reports" in current(page)
    press(page, "Close")
    assert shown(page, "#card").startswith("Top suspect Bo")
    page.keyboard.press("End")
    assert "Bo" not in shown(page, "#card")  # who is out
    for player in game.alive:
        seat(page, player).click()
        assert "Bo" not in shown(page, "#reasons")


def test_pirate_ends_with_its_votes_and_coins_and_keeps_the_informer_secret(visit):
    page = visit(voyage)
    follow_link(page, "The vote")
    assert "→" not in shown(page, "#seats")
    follow_link(page, "The end")
    assert "the final count Cy 2 Ann Bo Di 1 Cy" in shown(page, "main")
    assert "The vote fell on Cy. Ann · voted for Cy" in current(page)
    assert "Di · 36 coins" in current(page)
    assert "informer" not in shown(page, "body")
    press(page, "Show the secrets")
    assert "Cy was the informer" in current(page)


def test_the_keys_reach_everything_and_a_reload_keeps_the_place(visit):
    page = visit(intricate)
    for key in ("Shift+ArrowRight", "Shift+ArrowRight", "ArrowRight", *["ArrowDown"] * 3, "ArrowUp"):
        page.keyboard.press(key)
    page.check("#secrets")
    before = shown(page, "body")
    assert "Bo votes for Gus" in current(page)
    assert shown(page, "#card h2").startswith("Bo")
    page.reload()
    assert shown(page, "body") == before

    page.uncheck("#secrets")
    page.keyboard.press("Escape")
    page.keyboard.press("End")
    ringed = set()
    for _ in range(24):
        page.keyboard.press("Tab")
        ringed.add(page.evaluate(RINGED))
    assert {"secrets", "unveil", "scrub", "play", "speed"} <= ringed


def long_day():
    game = intricate()
    game = Mafia(game.players, game.settings, [event for event in game.log if event.t == 0])
    scripted.run(game, cmd.Extend(9999, game.phase_number))
    game.log += [ev.Deadline(t=2, ends=9999 + line, by_host=True) for line in range(700)]
    return scripted.run(game, cmd.Speak("Ann", "at last"), cmd.Abandon("stopped"))


def test_reading_back_is_not_interrupted_and_reaches_the_start_of_a_long_game(visit):
    page = visit(long_day)
    stop_clock(page)
    page.fill("#scrub", "650")
    press(page, "Play")
    top = page.locator("main").evaluate("story => story.scrollTop -= 500")
    page.clock.run_for(10_000)
    assert int(page.input_value("#scrub")) > 653
    assert page.locator("main").evaluate("story => story.scrollTop") == top
    press(page, "Pause")
    assert "The roles are dealt" not in shown(page, "main")
    press(page, "↑ Earlier lines")
    assert "The roles are dealt" in shown(page, "main")
    press(page, "↓ Back to the latest line")
    line, story = (page.locator(it).bounding_box() for it in ("#story [aria-current]", "main"))
    assert story["y"] <= line["y"] < story["y"] + story["height"]


def test_the_chart_follows_the_theme(visit):
    page = visit(voyage)
    page.check("#secrets")
    page.keyboard.press("End")
    for scheme, is_light in (("light", True), ("dark", False)):
        page.emulate_media(color_scheme=scheme)
        page.locator("img").evaluate(SHOWS_ITS_SOURCE)
        chart = Image.open(io.BytesIO(page.locator("img").screenshot())).convert("L")
        assert (chart.resize((1, 1)).getpixel((0, 0)) > 128) == is_light


def test_a_full_table_fits_a_phone_in_a_long_translation_with_no_english_left(visit, long_language):
    players = [f"Игрок {number}" for number in range(20)]
    page = visit(lambda: scripted.silent("mafia", players, setup="chaos", language=long_language))
    assert page.get_attribute("html", "lang") == long_language
    page.check("#secrets")
    page.locator("nav a + a").first.click()
    assert page.locator("#seats .choice:visible").count() > 10
    assert overflowing(page, "html, main, #table, .name, .below, footer") == []
    page.locator(".seat").last.click()
    assert overflowing(page, "#card") == []
    assert re.findall("[A-Za-z]+", page.evaluate(ALL_WORDING)) == []
