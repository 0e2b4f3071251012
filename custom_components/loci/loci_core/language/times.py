"""Says when something was."""

from datetime import datetime, tzinfo

from ..clock import DAY_MS, HOUR_MS, MINUTE_MS
from .data import load


class Times:
    """Phrases moments as seen from one present, in one time zone (None for the system's).

    `lasting` words are for hearing at any later time, so they give a date and no age.
    `unsure_since_ms` is when the clock came into doubt. What is older has a true date but no
    known age, and what is newer has only its age.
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
