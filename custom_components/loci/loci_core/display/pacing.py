"""When a followed thing's whereabouts are worth showing again, as each showing is recorded."""

from ..results import Answer, Update

# A thing in view is seen twice a second. News is shown at once, and the rest at the end of a
# period: the first after the news, the first without a sighting, and otherwise every sixth.
PERIOD_S = 300
_PERIODS_BETWEEN_SHOWINGS = 6


class Pacing:
    """`newest` is what the memory last said of the thing, and `shown` what is on show."""

    def __init__(self, thing_key: str) -> None:
        self.thing_key = thing_key
        self.newest: Answer | None = None
        self.shown: Answer | None = None
        self._this_period: set[object] = set()
        self._last_period: set[object] = set()
        self._periods_left = 0

    def concerns(self, update: Update) -> bool:
        return self._is_pressing(update) or self.thing_key in update.thing_keys

    def due_after(self, update: Update) -> bool:
        """Call this once `newest` has been read again."""
        gist = _gist(self.newest)
        # Two cups in two rooms take turns at being the last seen, and neither turn is news.
        is_news = gist != _gist(self.shown) and gist not in self._this_period | self._last_period
        if not update.deliberate:
            self._this_period.add(gist)
        if due := is_news or self._is_pressing(update):
            self._periods_left = 0
        return due

    def due_at_period_end(self) -> bool:
        self._periods_left -= 1
        still_seen = _gist(self.shown) in self._this_period
        self._last_period, self._this_period = self._this_period, set()
        if due := self.newest != self.shown and (self._periods_left <= 0 or not still_seen):
            self._periods_left = _PERIODS_BETWEEN_SHOWINGS
        return due

    def _is_pressing(self, update: Update) -> bool:
        return update.deliberate or any(each.thing_key == self.thing_key for each in update.changes)


def _gist(answer: Answer | None) -> object:
    """Return all that an answer says but its times."""
    if answer is None or answer.found is None:
        return None
    stay, evidence = answer.found.best.stay, answer.found.best.evidence
    return answer.status, stay.id, evidence.certainty, evidence.lost, stay.picture is None
