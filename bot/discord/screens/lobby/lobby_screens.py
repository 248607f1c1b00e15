"""The live message of a table that has not begun, and the DMs about it."""

from dataclasses import replace

from discord import ui

from games.catalog import GAMES
from games.engine.phrases import phrase
from games.engine.settings import DEFAULT_LANGUAGE, Settings, TableSettings

from ....host.lobbies import lobby_clock
from ....host.lobbies.attendance import everyone, seated, waiting
from ....host.lobbies.news import News
from ....host.seats import seating
from ....host.table import Table
from ....presentation import role_names
from ....presentation.times import durations
from ....presentation.words import BLANK, Markup, Words
from ....store.records import MOST_MISSES, Closing, TableRecord
from ...components.controls import Control, button
from .. import watcher_screens
from ..markdown import channel_link, countdown, words_for
from ..screen import BRAND_COLOUR, Screen


def status(table: Table) -> Screen:
    if not table.record.closed:
        return lobby(table)
    words, record = words_for(table), table.record
    return Screen(words("lobby.closed", why=_why_closed(words, record), next=_what_follows(words, record)))


def lobby(table: Table) -> Screen:
    record, settings, words = table.record, table.record.settings, words_for(table)
    steps = words("lobby.steps" if record.starts is None else "lobby.sign_up")
    lines = [words(f"pitch.{record.kind}"), BLANK, steps, BLANK, *_who_is_in(table, words)]
    if record.starts is not None:
        when = words("lobby.weekly" if record.weekly else "lobby.starts", when=start_time(record.starts))
        lines = [when, BLANK, *lines]
    if settings.agents and settings.language != DEFAULT_LANGUAGE:
        lines.append(words("lobby.agents_english"))
    lines += [*watcher_screens.who_sees_what(table), BLANK, rules_in_force(record.kind, settings, words)]
    actions = ["begin", "leave", *(["hints"] if settings.hints else [])]
    rarer = [button("settings", table), *watcher_screens.buttons(table)]
    for item in rarer:
        item.row = 1
    title = "lobby.title_sign_up" if record.is_sign_up else "lobby.title"
    return Screen(
        words.lines(*lines),
        title=words.unstyled(title, game=phrase(f"game.{record.kind}")),
        colour=BRAND_COLOUR,
        footer=words.unstyled("lobby.footer"),
        items=[
            button("join", table, main=True),
            *(button(action, table) for action in actions),
            *rarer,
        ],
    )


def _who_is_in(table: Table, words: Words) -> list[Markup]:
    record, host = table.record, table.host.user if table.host else None
    if record.settings.masked:
        return [words("lobby.masked"), *([words("lobby.agents_hidden")] if record.settings.agents else [])]
    people = tuple(
        words("lobby.host", player=it.name) if it.user == host else it.name for it in record.members
    )
    lines = [words("lobby.players", count=len(people), most=seating.capacity(record), players=people)]
    if waiting_names := tuple(it.name for it in record.substitutes):
        lines.append(words("lobby.waiting", players=waiting_names))
    if people and (agents := seating.table_size(record) - len(people)):
        lines.append(words("lobby.agents_open", count=agents))
    return lines


def rules_in_force(kind: str, settings: Settings, words: Words) -> Markup:
    """The phase lengths, and whatever differs from the usual game."""
    rules = GAMES[kind]
    lengths = words.text(durations.listed(rules.phase_seconds(settings)))
    lines = [words("lobby.lengths", lengths=Markup(lengths[:1].upper() + lengths[1:]))]
    if rules.custom_setups and (setup := settings.setup_name) != rules.setups[0]:
        named = setup in rules.setups
        shown = phrase(f"setup.{setup}") if named else role_names.setup_as_shown(setup, words, rules)
        lines.append(words("lobby.setup", setup=shown))
    if not settings.agents:
        lines.append(words("lobby.least", least=rules.smallest_table(settings)))
    elif settings.agent_preset == seating.HONEST_PRESET:
        lines.append(words("lobby.agents_honest"))
    unusual = rules.unusual_rules(settings)
    if not settings.hints:
        unusual.append(phrase("setting.no_hints"))
    if settings.agents and settings.skill != TableSettings().skill:
        unusual.append(phrase(f"setting.skill_{settings.skill}"))
    if settings.limit:
        unusual.append(phrase("setting.limit", most=max(settings.limit, rules.smallest_table(settings))))
    return words.lines(*lines, *(words("lobby.rule", rule=rule) for rule in unusual))


def start_time(moment: float) -> Markup:
    """Each reader's client shows it in their own time zone and language."""
    return Markup(f"<t:{round(moment)}:F> ({countdown(moment)})")


def news(table: Table, what: News, user: int) -> Screen | None:
    """Nothing, if it no longer holds by the time that it can be sent."""
    record, words = table.record, words_for(table)
    is_lobby = table.game is None and not record.closed
    about: dict[str, object] = {"game": phrase(f"game.{record.kind}"), "channel": channel_link(table)}
    match what:
        case News.REMINDER | News.RESCHEDULED | News.DELAYED:
            if not is_lobby or record.starts is None or user not in everyone(record):
                return None
            about["when"] = start_time(record.starts)
        case News.NOT_BEGUN | News.REMATCH if not is_lobby:
            return None
        case News.MOVED_UP if record.closed or user not in seated(record):
            return None
        case News.MOVED_DOWN | News.STANDING_BY if record.closed or user not in waiting(record):
            return None
        case News.CLOSED:
            about |= {"why": _why_closed(words, record), "next": _what_follows(words, record)}
    screen = Screen(words(f"dm.{what}", **about))
    if what is News.REMATCH:
        return replace(screen, items=[rematch_calls_button(words, record.server, on=False)])
    if is_lobby and what in (News.REMINDER, News.RESCHEDULED, News.MOVED_UP):
        return replace(screen, items=[button("leave", table, label="cannot_come")])
    return screen


def rematch_calls_button(words: Words, server: int, on: bool) -> ui.Button[ui.View]:
    action = "calls_on" if on else "calls_off"
    label = words.unstyled(f"button.{action}")
    return ui.Button(label=label, custom_id=str(Control(action, 0, 0, str(server))))


def _why_closed(words: Words, record: TableRecord) -> Markup:
    idle = durations.spoken(lobby_clock.idle_seconds(record))
    return words(f"closed.{record.closing or Closing.EMPTY}", time=idle)


def _what_follows(words: Words, record: TableRecord) -> Markup:
    if record.weekly is None:
        return words("closed.open_another", kind=record.kind)
    if not record.weekly.has_lapsed:
        return words("closed.next_week")
    return words(
        "closed.weekly_lost" if record.closing is Closing.CHANNEL else "closed.lapsed", count=MOST_MISSES
    )
