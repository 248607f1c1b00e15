import shutil

import pytest
from playwright.sync_api import sync_playwright

from detectors import catalog
from games.engine.commands import Refused
from games.mafia import Mafia
from tests.bot.presentation.scripted import AGENT, MARKUP_LINE, MARKUP_NAME, ROLES, eventful, record_of
from tipoff.presentation.recap.replay import as_html

PHONE = {"width": 360, "height": 640}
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


@pytest.fixture(scope="module")
def html():
    game = eventful()
    return as_html(game, record_of(game))


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser, html, tmp_path):
    """Opens the file on a phone. Any error, breach of the page's policy, dialog or request fails the test."""
    file = tmp_path / "replay.html"
    file.write_bytes(html)
    trouble = []

    def open_page(**options):
        page = browser.new_page(viewport=PHONE, **options)
        page.set_default_timeout(15_000)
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


def current(page):
    return page.inner_text("#story [aria-current] > :first-child")


def seat(page, player):
    return page.locator("#seats li").nth(list(ROLES).index(player))


def scrub_to_end(page):
    page.fill("#scrub", page.get_attribute("#scrub", "max"))


def test_the_page_holds_nothing_from_discord(html):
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
        shown = seat(page, suspect.player).locator(".reading").inner_text()
        assert int(shown.rstrip("%")) == pytest.approx(100 * suspect.p, abs=0.6)

    press(page, "Next phase")
    assert "Night 1" in page.inner_text("#now")
    assert "voted out" in seat(page, MARKUP_NAME).inner_text()
    press(page, "Previous phase")
    assert "voted out" not in page.inner_text("body")


def test_playing_runs_to_the_end_and_pausing_holds_it(visit):
    page = visit()
    page.clock.install()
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
        scrub_to_end(page)
    shown = page.inner_text("body")
    assert f"{MARKUP_NAME}: {MARKUP_LINE}" in shown
    assert "The bystanders win" in shown
    assert [secret for secret in SECRETS if secret in shown] == []
    assert seat(page, "Ann").locator(".who").inner_text() == "Ann"
    colours = "names => names.map(name => getComputedStyle(name).color)"
    assert len(set(page.locator("#story .say b").evaluate_all(colours))) == 1

    page.get_by_text("Show the secrets").click()
    shown = page.inner_text("body")
    assert [secret for secret in SECRETS if secret not in shown] == []
    assert "🤖" in seat(page, AGENT).inner_text()
    assert "I am harmless" in page.inner_text("p:has(mark)")
    assert page.locator("a, img, script").count() == 3  # the picture, the data and our script
    assert page.locator("img").evaluate("image => image.naturalWidth") > 0
    overflowing = "parts => parts.filter(part => part.scrollWidth > part.clientWidth).length"
    assert page.locator("html, main, #table").evaluate_all(overflowing) == 0


def test_night_choices_leave_the_table_when_the_switch_goes_off(visit):
    page = visit()
    page.check("#secrets")
    for label in ("Next phase", "Next phase", "Step forward", "Step forward", "Step forward"):
        press(page, label)
    assert seat(page, "Ann").locator(".choice").inner_text() == "Bo"
    page.uncheck("#secrets")
    assert "Night 1" in current(page)
    press(page, "Step forward")
    assert "eliminated in the night" in current(page)
    assert seat(page, "Ann").locator(".choice").inner_text() == ""
