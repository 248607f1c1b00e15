from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.commands import Refused
from tipoff.presentation.times import durations, time_zones
from tipoff.presentation.times.start_times import StartTime, examples, parse
from tipoff.presentation.words import Words

BERLIN = "Europe/Berlin"
NOW = datetime(
    2027, 3, 24, 15, 10, tzinfo=ZoneInfo(BERLIN)
).timestamp()  # a Wednesday; clocks go on on the 28th
# The day and time in Berlin, and ways to write it, with | between.
SPELLINGS = {
    "03-24 20:00": "8pm|8 PM|8 p.m.|8p|20:00|20.00|20h|20|2000|20 Uhr|today at 8pm|tonight at 8|8 tonight"
    "|8 in the evening|this evening at eight|eight o\u2019clock tonight|\uff18\uff50\uff4d|wed 8pm|8pm sharp!"
    "|3pm EST|3 pm eastern time|12:00 PT|7pm UK|19:00 UTC|21:00 utc+2|8pm (Europe/Berlin)|4pm São Paulo"
    "|8pm +1|8pm my time|20:00:00|2000 hrs|tomorrow 0:30 GMT+5:30",
    "03-24 20:30": "8:30pm|8.30 pm|830pm|20h30|half past 8 tonight|20:30 CET",
    "03-24 19:45": "quarter to 8pm|a quarter to eight tonight",
    "03-25 00:00": "midnight|tonight at 12|24:00|12am|0:00|wednesday at midnight",
    "03-25 01:00": "1am|tonight at 1|1am tonight|wednesday night at 1",
    "03-25 09:00": "9am|09:00|tomorrow 9am|9 tomorrow morning|tmrw @ 9 a.m.|Thurs. 9am",
    "03-25 12:00": "noon|12pm|12:00|tomorrow at 12 noon",
    "03-26 20:00": "friday 8pm|Fri, 20:00|8pm on Friday|this friday at 8pm|next friday 8pm|friday night at 8"
    "|in 2 days at 8pm|day after tomorrow 8pm|26 mar 8pm|March 26th, 8pm|8pm march 26|20:00 26 march"
    "|the 26th of March at 20:00|26th 8pm|2027-03-26 20:00|2027-03-26T20:00|26.3. 20:00|26.03.2027 20.00"
    "|3/26 8pm|26/03/27 20:00|Friday, March 26, 2027 8:00 PM|fri 26 mar - 8pm|26 mar 2000|26 march 20:00",
    "03-31 14:00": "wednesday 2pm|next wed 14:00|in a week at 2pm",
    "03-31 20:00": "next wednesday 8pm|wednesday next week 8pm",
    "04-02 20:00": "next week friday 8pm|2 apr 8pm|2 april 8 in the evening",
    "03-28 03:30": "sunday 2:30am",
    "03-24 16:40": "in 90 minutes|90m|in 1h30|1h 30m|1.5 hours from now|in an hour and a half|+90 min"
    f"|in 1 hour and 30 minutes|<t:{round(NOW) + 5400}:F>",
    "03-24 15:40": "in half an hour|30 mins",
    "03-24 17:10": "in two hours|2h",
}
REFUSED = {
    "time_ambiguous": "8|friday 8:30|at eight",
    "date_ambiguous": "4/5 8pm",
    "time_of_day": "tomorrow|friday|26 march",
    "time_past": "today 2pm|2027-03-01 20:00|<t:5>|in 0 minutes",
    "time_far": "1 jan 8pm|in 200 days|2030-01-01 20:00",
    "no_such_date": "30 feb 8pm|tomorrow 25 apr 8pm|monday 26 march 8pm"
    "|2027-13-01 20:00|0 march 8pm|2027-00-05 20:00",
    "only_weekly": "every day 8pm|every other friday 8pm",
    "zone_several": "8pm IST|8pm australia",
    "time_unreadable": "soon| |25:00|8:75pm|8pm or 9pm|friday or saturday 8pm|not friday 8pm"
    "|viernes 20:00|last friday 8pm|yesterday 8pm|8-9pm|@everyone",
}


def cases(table):
    return [(typed, meant) for meant, spellings in table.items() for typed in spellings.split("|")]


def outcome(typed):
    try:
        return f"{datetime.fromtimestamp(parse(typed, BERLIN, NOW).moment, ZoneInfo(BERLIN)):%m-%d %H:%M}"
    except Refused as refused:
        assert Words.plain().refusal(refused)
        return refused.reason


@pytest.mark.parametrize("table", [SPELLINGS, REFUSED], ids=["read", "refused"])
def test_times_as_people_type_them(table):
    assert [(typed, outcome(typed), meant) for typed, meant in cases(table) if outcome(typed) != meant] == []


@pytest.mark.parametrize(
    "typed", ["every friday 8pm", "Fridays at 20:00", "friday 8pm, weekly", "each fri 8pm"]
)
def test_a_time_can_say_that_it_is_weekly(typed):
    assert parse(typed, BERLIN, NOW) == StartTime(
        parse("friday 8pm", BERLIN, NOW).moment, BERLIN, weekly=True
    )


def test_just_after_midnight_tonight_is_this_night():
    half_past_midnight = parse("0:30", BERLIN, NOW).moment
    assert parse("tonight at 1", BERLIN, half_past_midnight).moment == half_past_midnight + 1800


def test_only_a_time_on_a_clock_needs_a_zone():
    assert parse("in 2 days", None, NOW) == StartTime(NOW + 2 * 86400, None)
    with pytest.raises(Refused, match="zone_needed"):
        parse("8pm", None, NOW)


ZONES = sorted(
    {zone for letter in "aeiou" for zone in time_zones.suggestions(letter)} | {"UTC-03:30", "UTC+14:00"}
)


def test_a_time_is_read_back_as_it_is_shown_in_every_zone():
    assert len(ZONES) > 400
    for number, zone in enumerate(ZONES):
        when = StartTime(NOW + 30 * 86400 + 60 * 37 * number, zone, weekly=number % 2 == 0)
        assert parse(when.typed(), None, NOW) == when


PIECES = " ".join(typed for typed, _ in cases(SPELLINGS | REFUSED)).split()


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4) | st.integers(0, 9999).map(str), max_size=6))
def test_any_text_is_refused_or_is_a_time_to_come(pieces):
    try:
        assert NOW < parse(" ".join(pieces), BERLIN, NOW).moment <= NOW + 90 * 86400
    except Refused as refused:
        assert Words.plain().refusal(refused)


def test_zones_as_people_name_them():
    names = {
        "America/New_York": "new york|New_York|EDT|america/new_york|Eastern Standard Time|US/Eastern",
        "America/Sao_Paulo": "São Paulo|sao paulo",
        "Europe/Warsaw": "Poland|warsaw",
        "Asia/Kolkata": "India|calcutta",
        "UTC": "utc|GMT|UTC+0",
        "UTC-03:30": "UTC\u22123:30|-0330|gmt - 3:30",
    }
    assert [(typed, time_zones.find(typed)) for typed, _ in cases(names)] == cases(names)
    assert time_zones.find("asia/calcutta") == "Asia/Calcutta"
    assert time_zones.suggestions("amsterdm") == ["Europe/Amsterdam"]
    for typed in ("", "UTC+15", "../../etc/passwd", "Etc/GMT+5", "usa"):
        with pytest.raises(Refused, match="zone_"):
            time_zones.find(typed)


def test_lengths_in_the_bots_other_languages():
    for typed in ("1 ч 30 мин", "1,5 horas", "1 Std. 30 Minuten", "90 minutos", "5400 сек"):
        assert durations.parse(typed) == 5400


@pytest.mark.parametrize(
    ("language", "weekly", "later", "friday"),
    [
        (
            "de",
            "freitags 20 Uhr",
            "in einer Stunde",
            "am Freitag um 20:00|20:00 am Freitag|26. März, 8 Uhr abends|übermorgen 20h",
        ),
        (
            "es",
            "todos los viernes 20:00",
            "en una hora",
            "el viernes a las 8 de la noche|26 de marzo 20:00|pasado manana 8pm",
        ),
        (
            "pt-BR",
            "toda sexta às 20h",
            "daqui a 1 hora",
            "sexta-feira 20h|sexta 20 horas|26 de março às 20:00|sexta 16h horário de Brasília",
        ),
        ("ru", "каждую пятницу в 20:00", "через час", "в пятницу в 8 вечера|26 марта 20:00|пт 22:00 МСК"),  # noqa: RUF001
    ],
)
def test_times_in_the_bots_other_languages(language, weekly, later, friday):
    meant = parse("friday 8pm", BERLIN, NOW)
    for typed in (*friday.split("|"), meant.typed()):
        assert parse(typed, BERLIN, NOW, language).moment == meant.moment, typed
    assert parse(weekly, BERLIN, NOW, language) == StartTime(meant.moment, BERLIN, weekly=True)
    assert parse(later, BERLIN, NOW, language).moment == NOW + 3600


@pytest.mark.parametrize("language", ["de", "es", "pt-BR", "ru"])
def test_each_languages_examples_mean_the_english_ones_and_are_read_back(language):
    for own, english in zip(examples(language), examples("en"), strict=True):
        when = parse(own, "Europe/Berlin", NOW, language)
        assert own != english and when == parse(english, "Europe/Berlin", NOW)
        assert parse(when.typed(language), None, NOW, language) == when
