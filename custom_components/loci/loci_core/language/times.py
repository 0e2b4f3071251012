"""Times in words: understands "at dinner last night", and says when something was."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo

from ..clock import DAY_MS, HOUR_MS, MINUTE_MS
from ..model import Period
from .data import any_of, load, whole_words
from .hearing import trimmed

JUST_NOW_MS = 2 * MINUTE_MS
_TABLES = ("numbers", "units", "weekdays", "months", "days", "weeks", "parts", "nights")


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
        self._data = load(language, "periods")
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
                        year, data["months"][found["months"]], int(found["date"])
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
        if said > 12 or ("mark" in found and found["mark"] in data["marks"]):
            hours = [said if said > 12 else early + data["marks"][found["mark"]]]
        if part is not None:
            # One in the morning, last night, is hour 25 of yesterday.
            within = [h + day for h in hours for day in (0, 24) if part[0] <= h + day <= part[1]]
            hours = within or hours
        if "last_hour" in found:
            return [(hour - (hour - self._number(found["hour"])) % 12, hour) for hour in hours]
        hours = [hour + int(found.get("minute", 0)) / 60 for hour in hours]
        return [(hour if _is_edge(found) else hour - 0.5, hour + 0.5) for hour in hours]

    def _number(self, words: str) -> float:
        return float(self._data["numbers"].get(words, words))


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
        self._phrases = load(language, "phrases")["time"]
        self._zone = zone
        self._now_ms = now_ms
        self.now = self._local(now_ms)

    def when(self, at_ms: int, until_ms: int | None = None) -> str:
        """Return, for example, "20 minutes ago, at 4:57 PM"."""
        unsure_ms = self.unsure_since_ms
        if unsure_ms is not None and (until_ms or at_ms) >= unsure_ms:
            is_known = until_ms is None and not self.lasting
            return self.age(at_ms) if is_known else str(self._phrases["unsure"])
        if until_ms is not None:
            return str(self._phrases["sometime"].format(span=self.span(at_ms, until_ms)))
        then = self._local(at_ms)
        if unsure_ms is not None:
            return self._moment("other_year", then)
        if self.lasting:
            return self._moment("this_year" if then.year == self.now.year else "other_year", then)
        age_ms = self._now_ms - at_ms
        days = (self.now.date() - then.date()).days
        if days == 0:
            form = "today"
        elif days == 1:
            form = "yesterday"
        elif 1 < days < 7:
            form = "this_week"
        else:
            form = "this_year" if then.year == self.now.year else "other_year"
        moment = self._moment(form, then)
        # No age is true once the clock has been set back, and "a day ago" adds nothing.
        if age_ms < -MINUTE_MS or (days == 1 and age_ms >= DAY_MS):
            return moment
        return str(self._phrases["with_age"].format(age=self._age(age_ms, days), moment=moment))

    def age(self, at_ms: int) -> str:
        """Return, for example, "3 months ago", for what needs no time of day."""
        if at_ms < (self.unsure_since_ms or 0):
            return self.when(at_ms)
        if self._now_ms - at_ms < -MINUTE_MS:
            return self._moment("other_year", self._local(at_ms))
        return self._age(self._now_ms - at_ms, (self.now.date() - self._local(at_ms).date()).days)

    def date(self, at_ms: int) -> str:
        return self._moment("date", self._local(at_ms))

    def present(self, phrase: str) -> str:
        return self._filled(phrase, self.now)

    def span(self, start_ms: int, end_ms: int) -> str:
        form = "between" if start_ms else "before"
        earliest, latest = self._dated(start_ms), self._dated(end_ms)
        return str(self._phrases[form].format(earliest=earliest, latest=latest))

    def _age(self, age_ms: int, days: int) -> str:
        if age_ms < MINUTE_MS:
            return str(self._phrases["moments_ago"])
        if age_ms < HOUR_MS:
            unit, count = "minutes", age_ms // MINUTE_MS
        elif age_ms < DAY_MS or days < 1:
            unit, count = "hours", round(age_ms / HOUR_MS)
        elif days < 14:
            unit, count = "days", days
        elif days < 61:
            unit, count = "weeks", round(days / 7)
        elif days < 730:
            unit, count = "months_ago", round(days / 30.44)
        else:
            unit, count = "years", round(days / 365.25)
        return str(self._phrases[unit][count != 1].format(count=count))

    def _dated(self, at_ms: int) -> str:
        then = self._local(at_ms)
        return self._moment("dated" if then.year == self.now.year else "dated_with_year", then)

    def _moment(self, form: str, then: datetime) -> str:
        return self._filled(self._phrases[form], then)

    def _filled(self, phrase: str, then: datetime) -> str:
        phrases = self._phrases
        clock = phrases["clock"].format(
            hour=then.hour,
            hour12=then.hour % 12 or 12,
            minute=then.minute,
            half=phrases["halves"][then.hour // 12],
        )
        return phrase.format(
            clock=clock,
            weekday=phrases["weekdays"][then.weekday()],
            day=then.day,
            month=phrases["months"][then.month - 1],
            year=then.year,
        )

    def _local(self, at_ms: int) -> datetime:
        return datetime.fromtimestamp(at_ms / 1000, self._zone)
