"""Short ages, and that times in other languages need only data."""

from datetime import datetime, timedelta

import pytest

from loci_core.language import load, times
from loci_core.language.times import Periods, Times
from tests.core.home import START_MS, ZONE

NOW = datetime.fromtimestamp(START_MS / 1000, ZONE)


def before(**age):
    return int((NOW - timedelta(**age)).timestamp() * 1000)


@pytest.fixture
def data(monkeypatch):
    """Stand these keys in for those of the English files, in any language."""
    keys = {}

    def loaded(_, topic):
        english = load("en", topic)
        return english | keys if topic == "periods" else {"time": english["time"] | keys}

    monkeypatch.setattr(times, "load", loaded)
    return keys


@pytest.mark.parametrize(
    ("age", "ago", "since"),
    [
        ({"seconds": 5}, "just now", "as of just now"),
        ({"minutes": 20}, "20 minutes ago", "as of 20 minutes ago"),
        ({"hours": 14}, "14 hours ago", "as of 14 hours ago"),
        ({"hours": 20}, "yesterday", "since yesterday"),
        ({"days": 6}, "on Thursday", "since Thursday"),
        ({"days": 7}, "7 days ago", "since 25 February"),
        ({"days": 365}, "12 months ago", "since March 2025"),
        ({"days": -1}, "on 5 March at 4:57 PM", "since 5 March"),
    ],
)
def test_a_short_age(age, ago, since):
    words = Times("en", START_MS, ZONE)
    assert (words.ago(before(**age)), words.since(before(**age))) == (ago, since)


def test_words_that_are_heard_later_give_a_date():
    words = Times("en", START_MS, ZONE, lasting=True)
    assert (words.ago(START_MS), words.since(START_MS)) == (
        "on 4 March at 4:57 PM",
        "since 4 March",
    )


def test_a_wrong_clock_gives_no_weekday():
    words = Times("en", START_MS, ZONE, unsure_since_ms=before(days=5))
    assert words.since(before(days=2)) == "as of 2 days ago"
    assert words.ago(before(days=2)) == "2 days ago"
    assert words.since(before(days=6)) == "since 26 February 2026"


def test_a_clock_and_a_day_can_depend_on_their_number(data):
    data["clock"] = {1: "la {hour}:{minute:02}", "other": "las {hour}:{minute:02}"}
    data |= {"today": "a {clock}", "day": {1: "1er", "other": "{number}"}}
    spanish, french = Times("es", START_MS, ZONE), Times("fr", START_MS, ZONE)
    assert [spanish.moment(before(hours=h)) for h in (15, 2)] == ["a la 1:57", "a las 14:57"]
    assert [french.date(before(days=d)) for d in (3, 4)] == ["1er mars 2026", "28 février 2026"]


def test_since_can_be_a_weekday_or_a_count(data):
    data["since"] = {
        "this_week": "seit {weekday}",
        "days": ["seit einem Tag", "seit {count} Tagen"],
    }
    german = Times("de", START_MS, ZONE)
    assert [german.since(before(days=d)) for d in (2, 9)] == ["seit Montag", "seit 9 Tagen"]


AGO = "(?P<count><numbers>) (?P<ago><units>)"


@pytest.mark.parametrize(
    ("language", "pattern", "phrase", "middle"),
    [
        ("de", f"vor {AGO}", "vor zwei stunden", "03-04 14:57"),
        ("fr", f"il y a {AGO}", "il y a vingt-cinq minutes", "03-04 16:32"),
        ("es", f"hace {AGO}", "hace tres horas", "03-04 13:57"),
        ("nl", r"om (?P<hour>\d+|<hours>) uur", "om 14 uur", "03-04 14:00"),
        ("nl", r"om (?P<hour>\d+|<hours>) uur", "om veertien uur", "03-04 14:00"),
        ("de", "(?P<offsets><offsets>) (?P<hour><hours>)", "halb drei", "03-04 14:30"),
        ("fr", r"(?P<hour>\d+)h(?P<minute>\d\d)", "14h30", "03-04 14:30"),
        ("fr", r"(?P<hour>\d+)h(?P<minute>\d\d)", "0h45", "03-04 00:45"),
        ("fr", r"(?P<date>\d+)(?:er)? (?P<months><months>)", "1er mars", "03-01 12:00"),
        ("de", r"(?P<date>\d+) (?P<months><months>)", "2 März", "03-02 12:00"),
        ("es", "el (?P<weekdays><weekdays>)", "el sábado", "02-28 12:00"),
    ],
)
def test_another_language_needs_only_patterns_and_tables(data, language, pattern, phrase, middle):
    data["units"] = {"stunden": 3600, "horas": 3600, "minutes": 60}
    data |= {"patterns": [pattern], "offsets": {"halb": -30}}
    timed = Periods(language).take(times.with_pauses(phrase, ","), NOW)
    period, expected = timed.period.period, datetime.fromisoformat(f"2026-{middle}")
    middle_s = (period.start_ms + period.end_ms) / 2000
    assert timed.rest == ""
    assert middle_s == pytest.approx(expected.replace(tzinfo=ZONE).timestamp(), abs=1)
