"""Times in words: understands "at dinner last night", and says when something was."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo
from functools import cache
from typing import Any, NamedTuple

from babel import Locale

from ..clock import DAY_MS, HOUR_MS, MINUTE_MS
from ..model import Period
from ..text import with_pauses
from .data import any_of, load, whole_words
from .hearing import PAUSE, trimmed
from .numbers import numbers_of

JUST_NOW_MS = 2 * MINUTE_MS
_TABLES = (
    *("numbers", "hours", "offsets", "units"),
    *("weekdays", "months", "days", "weeks", "parts", "nights"),
)
# Up to this age, "5 hours ago" says more than "yesterday".
_HOURS_COUNTED_MS = 12 * HOUR_MS


class _Calendar(NamedTuple):
    weekdays: dict[int, str]
    months: dict[int, str]


@cache
def _calendar(language: str) -> _Calendar:
    locale = Locale.parse(language, sep="-")
    return _Calendar(dict(locale.days["format"]["wide"]), dict(locale.months["format"]["wide"]))


def _plain(words: str) -> str:
    return with_pauses(words, PAUSE)


@dataclass(frozen=True, slots=True)
class SpokenPeriod:
    period: Period
    words: str | None
    """As it was said, or None where saying it back would not show which day was taken."""


@dataclass(frozen=True, slots=True)
class Timed:
    """A sentence without its time phrases, and the period that they mean."""

    rest: str
    period: SpokenPeriod | None
    vague: bool
    """One of them, such as "the other day", has no bounds."""


class Periods:
    def __init__(self, language: str) -> None:
        data, numbers = load(language, "periods"), numbers_of(language)
        given = {"numbers": numbers.spellings(100), "hours": numbers.spellings(24)}
        for spelt in given.values():
            spelt |= {words.replace(" ", "-"): number for words, number in spelt.items()}
        for name, names in _calendar(language)._asdict().items():
            given[name] = {_plain(words): number for number, words in names.items()}
        self._data = data | {name: table | data[name] for name, table in given.items()}
        self._numbers = self._data["hours"] | self._data["numbers"]
        self._patterns = []
        for pattern in self._data["patterns"]:
            for table in _TABLES:
                pattern = re.sub(f"(?<!P)<{table}>", any_of(self._data[table]), pattern)
            self._patterns.append(whole_words(f"(?:{self._data['before']}){{0,3}}(?:{pattern})"))

    def take(self, text: str, now: datetime) -> Timed:
        found: dict[str, str] = {}
        phrases = []
        for pattern in self._patterns:
            if match := pattern.search(text):
                if groups := {name: words for name, words in match.groupdict().items() if words}:
                    found = groups | found
                    phrases.append((match.start(), match[0]))
                # Blanked, not cut, so that the phrases' positions keep their order.
                text = text[: match.start()] + "\0" * len(match[0]) + text[match.end() :]
        rest = trimmed(text.replace("\0", " "))
        if (bounds := self._bounds(found, now)) is None:
            return Timed(rest, None, vague=bool(found))
        now_ms = _ms(now)
        start_ms, end_ms = bounds
        if "after" in found and not found.keys().isdisjoint({"parts", "days", "weekdays"}):
            start_ms = start_ms if "hour" in found or end_ms >= now_ms else end_ms + 1
        if "since" in found or "after" in found:
            end_ms = now_ms
        elif "until" in found:
            start_ms, end_ms = 0, start_ms - 1
        end_ms = max(min(end_ms, now_ms), 0)
        a_week_ago = self._data["weekdays"].get(found.get("weekdays")) == now.weekday()
        words = None if a_week_ago else " ".join(words for _, words in sorted(phrases))
        period = Period(max(min(start_ms, end_ms), 0), end_ms)
        return Timed(rest, SpokenPeriod(period, words), vague="vague" in found)

    def _bounds(self, found: dict[str, str], now: datetime) -> tuple[int, int] | None:
        data, now_ms = self._data, _ms(now)
        if "just" in found:
            return now_ms - JUST_NOW_MS, now_ms
        if unit := found.get("span") or found.get("ago"):
            unit_ms = data["units"][unit] * 1000
            length_ms = round(self._number(found.get("count", "1")) * unit_ms)
            if "span" in found:
                return now_ms - length_ms, now_ms
            slack_ms = 0 if _is_edge(found) else max(unit_ms // 2, length_ms // 4, JUST_NOW_MS)
            return now_ms - length_ms - slack_ms, now_ms - length_ms + slack_ms
        # Adding to a local time follows the wall clock, so all this holds across a clock change.
        midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
        if "weeks" in found and "weekdays" not in found:
            back, first, length = data["weeks"][found["weeks"]]
            back = int(now.weekday() < first) if back is None else back
            start = midnight - timedelta(days=7 * back + now.weekday() - first)
            return _ms(start), _ms(start + timedelta(days=length)) - 1
        days_back, readings = self._days_back(found, now), self._hours(found)
        if days_back is None and ("months" in found or not readings):
            return None
        candidates = [
            (_ms(day + timedelta(hours=start)), _ms(day + timedelta(hours=end)) - 1)
            for back in ((0, 1) if days_back is None else (days_back,))
            for day in (midnight - timedelta(days=back),)
            for start, end in readings or [(0, 24)]
        ]
        begun = [bounds for bounds in candidates if bounds[0] <= now_ms]
        # If no day was said, take the latest such time; otherwise the likelier of AM and PM.
        return max(begun) if days_back is None and begun else (begun or candidates)[0]

    def _days_back(self, found: dict[str, str], now: datetime) -> int | None:
        data = self._data
        if "months" in found:
            for year in (now.year, now.year - 1) if "date" in found else ():
                with suppress(ValueError):
                    day = now.date().replace(
                        year, data["months"][found["months"]], int(self._number(found["date"]))
                    )
                    if day <= now.date():
                        return (now.date() - day).days
            return None
        if "weekdays" in found:
            back = now.weekday() - data["weekdays"][found["weekdays"]]
            if "weeks" in found:
                return int(back + 7 * (data["weeks"][found["weeks"]][0] or 0))
            return int(back % 7 or 7)
        if "nights" in found:
            # In the small hours, "tonight" began yesterday.
            night_ends = data["parts"][data["night"]][1] - 24
            return int(data["nights"][found["nights"]] or now.hour < night_ends)
        return int(data["days"][found["days"]]) if "days" in found else None

    def _hours(self, found: dict[str, str]) -> list[tuple[float, float]]:
        """Return (start, end) in hours of a day for each interpretation, the likeliest first."""
        data = self._data
        part = data["parts"].get(found.get("parts", data["night"] if "nights" in found else None))
        if "hour" not in found:
            return [] if part is None else [(part[0], part[1])]
        said = self._number(found.get("last_hour", found["hour"]))
        early = said % 12
        hours = [early + 12, early] if early < 7 else [early, early + 12]
        if not 1 <= said <= 12:  # Only a 24-hour clock has these.
            hours = [said]
        elif found.get("mark") in data["marks"]:
            hours = [early + data["marks"][found["mark"]]]
        if part is not None:
            # One in the morning, last night, is hour 25 of yesterday.
            within = [h + day for h in hours for day in (0, 24) if part[0] <= h + day <= part[1]]
            hours = within or hours
        if "last_hour" in found:
            return [(hour - (hour - self._number(found["hour"])) % 12, hour) for hour in hours]
        minutes = self._number(found.get("minute", "0"))
        minutes += data["offsets"].get(found.get("offsets"), 0)
        hours = [hour + minutes / 60 for hour in hours]
        return [(hour if _is_edge(found) else hour - 0.5, hour + 0.5) for hour in hours]

    def _number(self, words: str) -> float:
        return float(self._numbers.get(words, words))


def _is_edge(found: dict[str, str]) -> bool:
    """Tell whether the time is where a period begins or ends, and so needs no slack around it."""
    return not found.keys().isdisjoint({"since", "after", "until"})


def _ms(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)


class Times:
    """Puts times into words, relative to `now_ms`, in one time zone (None for the system's).

    With `lasting`, the words may be heard at any later time, so they give a date and no age.
    `unsure_since_ms` is when the clock became unreliable. An earlier time has a true date but no
    known age, and a later one has only its age.
    """

    def __init__(
        self,
        language: str,
        now_ms: int,
        zone: tzinfo | None,
        *,
        lasting: bool = False,
        unsure_since_ms: int | None = None,
    ) -> None:
        self.unsure_since_ms = unsure_since_ms
        self.lasting = lasting
        self._language = language
        self._phrases = load(language, "phrases")["time"]
        self._zone = zone
        self._now_ms = now_ms
        self.now = self._local(now_ms)

    def when(self, at_ms: int, until_ms: int | None = None) -> str:
        """Return, for example, "20 minutes ago, at 4:57 PM"."""
        moment, days = self.moment(at_ms, until_ms), self._days_since(at_ms)
        # "A day ago" adds nothing to "yesterday".
        is_a_day = days == 1 and self._now_ms - at_ms >= DAY_MS
        is_exact = until_ms is None and self.unsure_since_ms is None
        if is_a_day or not (is_exact and self._has_age(at_ms)):
            return moment
        return str(self._phrases["with_age"].format(age=self.age(at_ms), moment=moment))

    def moment(self, at_ms: int, until_ms: int | None = None) -> str:
        """Return, for example, "yesterday at 4:57 PM"."""
        unsure_ms = self.unsure_since_ms
        if unsure_ms is not None and (until_ms or at_ms) >= unsure_ms:
            is_known = until_ms is None and not self.lasting
            return self.age(at_ms) if is_known else str(self._phrases["unsure"])
        if until_ms is not None:
            return str(self._phrases["sometime"].format(span=self.span(at_ms, until_ms)))
        form, days = self._year_of(at_ms), self._days_since(at_ms)
        if unsure_ms is None and not self.lasting and 0 <= days < 7:
            form = ("today", "yesterday", "this_week")[min(days, 2)]
        return self._filled(self._phrases[form], at_ms)

    def ago(self, at_ms: int, until_ms: int | None = None) -> str:
        """Return the fewest words for a time, such as "2 hours ago" or "on Tuesday"."""
        if until_ms is not None or not self._has_age(at_ms):
            return self.moment(at_ms, until_ms)
        return self._counted("ago", at_ms, by_day=True)

    def since(self, at_ms: int) -> str:
        """Return, for example, "since Tuesday"."""
        phrases, unsure_ms = self._phrases["since"], self.unsure_since_ms
        if unsure_ms is not None and at_ms >= unsure_ms:
            form = "by_age" if self._has_age(at_ms) else "unsure"
            return str(phrases[form].format(age=self.age(at_ms)))
        if self._has_age(at_ms):
            return self._counted("since", at_ms, by_day=True)
        return self._filled(phrases[self._year_of(at_ms)], at_ms)

    def age(self, at_ms: int) -> str:
        """Return, for example, "3 days ago", for what needs no day or time of day."""
        if self._has_age(at_ms):
            return self._counted("ago", at_ms, by_day=False)
        return self._filled(self._phrases["other_year"], at_ms)

    def date(self, at_ms: int) -> str:
        return self._filled(self._phrases["date"], at_ms)

    def present(self, phrase: str | dict[int | str, str]) -> str:
        return self._filled(_variant(phrase, self.now.hour), self._now_ms)

    def span(self, start_ms: int, end_ms: int) -> str:
        form = "between" if start_ms else "before"
        earliest, latest = self._dated(start_ms), self._dated(end_ms)
        return str(self._phrases[form].format(earliest=earliest, latest=latest))

    def as_written(self, words: str) -> str:
        """Give a time phrase that was heard its capitals and accents again."""
        weekdays, months = _calendar(self._language)
        names = (*weekdays.values(), *months.values(), *self._phrases["halves"])
        written = {_plain(name): name for name in names}
        return " ".join(written.get(word, word) for word in words.split())

    def _has_age(self, at_ms: int) -> bool:
        """No age is true when it is heard later, or across a change of the clock."""
        is_past = (self.unsure_since_ms or 0) <= at_ms <= self._now_ms + MINUTE_MS
        return is_past and not self.lasting

    def _counted(self, table: str, at_ms: int, *, by_day: bool) -> str:
        age_ms, days = self._now_ms - at_ms, self._days_since(at_ms)
        by_day &= self.unsure_since_ms is None  # A wrong clock has the wrong weekday.
        if age_ms < HOUR_MS:
            unit, count = "moments" if age_ms < MINUTE_MS else "minutes", age_ms // MINUTE_MS
        elif age_ms < (_HOURS_COUNTED_MS if by_day else DAY_MS) or days < 1:
            unit, count = "hours", round(age_ms / HOUR_MS)
        elif by_day and days < 7:
            unit, count = "yesterday" if days == 1 else "this_week", days
        elif days < 14:
            unit, count = "days", days
        elif days < 61:
            unit, count = "weeks", round(days / 7)
        elif days < 730:
            unit, count = "months", round(days / 30.44)
        else:
            unit, count = "years", round(days / 365.25)
        phrase = self._phrases[table][unit]
        phrase = phrase if isinstance(phrase, str) else phrase[count != 1]
        return self._filled(phrase, at_ms, count=count)

    def _days_since(self, at_ms: int) -> int:
        return (self.now.date() - self._local(at_ms).date()).days

    def _year_of(self, at_ms: int) -> str:
        is_this = self.unsure_since_ms is None and self._local(at_ms).year == self.now.year
        return "this_year" if is_this else "other_year"

    def _dated(self, at_ms: int) -> str:
        form = "dated" if self._local(at_ms).year == self.now.year else "dated_with_year"
        return self._filled(self._phrases[form], at_ms)

    def _filled(self, phrase: str, at_ms: int, **fields: int) -> str:
        phrases, calendar, then = self._phrases, _calendar(self._language), self._local(at_ms)
        clock = _variant(phrases["clock"], then.hour).format(
            hour=then.hour,
            hour12=then.hour % 12 or 12,
            minute=then.minute,
            half=phrases["halves"][then.hour // 12],
        )
        return phrase.format(
            clock=clock,
            weekday=calendar.weekdays[then.weekday()],
            day=_variant(phrases["day"], then.day).format(number=then.day),
            month=calendar.months[then.month],
            year=then.year,
            **fields,
        )

    def _local(self, at_ms: int) -> datetime:
        return datetime.fromtimestamp(at_ms / 1000, self._zone)


def _variant(phrase: Any, number: int) -> str:
    return phrase if isinstance(phrase, str) else str(phrase.get(number, phrase["other"]))
