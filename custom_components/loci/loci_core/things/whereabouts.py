"""Chooses, from a thing's stays, what can truthfully be said about where it is."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from ..clock import MINUTE_MS
from ..model import Certainty, Evidence, Stay, Thing

# As a wearer turns away, the last sightings are weak. Within this time they add nothing to the sure
# one before.
SAME_LOOK_MS = MINUTE_MS


@dataclass(frozen=True, slots=True)
class Clue:
    """One piece of evidence, with the stay that it belongs to."""

    stay: Stay
    evidence: Evidence

    @property
    def firm(self) -> bool:
        """Whether this is a told or sure place."""
        return self.stay.place is not None and self.evidence.certainty is Certainty.SURE

    @property
    def individual(self) -> bool:
        """Whether it is of one particular thing, and not of any with that label."""
        return self.evidence.stated or bool(self.stay.taught)


@dataclass(frozen=True, slots=True)
class Whereabouts:
    best: Clue
    later: tuple[Clue, ...]
    """Newer than `best`, but too doubtful or vague to displace it."""
    earlier: tuple[Clue, ...]
    """Other places that may still hold one."""
    individual: bool
    """Whether `best` is of the one thing meant, so that "your" is true."""
    last_seen_ms: int

    @property
    def clues(self) -> tuple[Clue, ...]:
        return (self.best, *self.later, *self.earlier)

    @property
    def told(self) -> list[Clue]:
        """The places that it was put in, and is not known to have left."""
        return [clue for clue in self.clues if clue.evidence.told and not clue.stay.gone_ms]


def whereabouts_of(
    stays: Sequence[Stay], variety: str = "", *, taught: bool = False
) -> Whereabouts | None:
    """Choose the best place, by certainty and time alone. `variety` excludes other varieties."""
    stays = [stay for stay in stays if not variety or stay.variety in ("", variety)]
    # Emptying one of its places says nothing of the others.
    held = {(s.variety, s.space) for s in stays if s.newest.told and s.gone_ms is None}
    stays = [s for s in stays if not (s.newest.told and s.gone_ms and (s.variety, s.space) in held)]
    taught = taught or any(s.newest.tracked and s.variety == variety for s in stays)
    if taught and (own := [stay for stay in stays if is_own(stay, variety)]):
        return _of_one_thing(own, [stay for stay in stays if not is_own(stay, variety)])
    if not (clues := best_clues(_not_left(stays))):
        return None
    # Streets are full of cars, so one seen outdoors never displaces the one that was told.
    is_told = any(clue.evidence.told for clue in clues)
    # Nor does any book on a shelf end the loan of one.
    is_lent = any(clue.stay.lent_to for clue in clues)
    strangers = [
        clue
        for clue in clues
        if (is_told and _is_anyones(clue.stay)) or (is_lent and not clue.individual)
    ]
    best, *others = [clue for clue in clues if clue.firm and clue not in strangers] or clues
    # A sighting of just any cup does not displace the red cup that was told.
    exact = next((clue for clue in clues if variety and clue.stay.variety == variety), None)
    if exact is not None and exact != best:
        newer = tuple(clue for clue in clues if clue.evidence.at_ms > exact.evidence.at_ms)
        rest = tuple(c for c in clues if c != exact and _is_told_too(c, exact))
        return Whereabouts(exact, newer, rest, True, max(stay.last_seen_ms for stay in stays))
    if best.evidence.told and best.stay.variety in ("", variety):
        # A person who says where it is now overrules what cameras saw before.
        others = [clue for clue in others if clue.evidence.told]
    others = [clue for clue in others if not _has_gone(clue, stays)]
    earlier = [
        clue for clue in others if not (clue.evidence.told and _confirms(best, told=clue.stay))
    ]
    latest = newest_first(Clue(stay, stay.newest) for stay in stays)
    later = [
        clue
        for clue in latest
        if not clue.firm and _adds_to(best, clue) and not (is_told and _is_anyones(clue.stay))
    ]
    sole = not (earlier or variety or taught) and all(
        stay.most_at_once == 1 and not _is_anyones(stay) for stay in stays
    )
    return Whereabouts(
        best=best,
        later=tuple(later),
        earlier=tuple(clue for clue in earlier if clue not in later),
        individual=best.individual or sole,
        last_seen_ms=latest[0].evidence.at_ms,
    )


def with_hints(own: Whereabouts, hints: Sequence[Stay]) -> Whereabouts:
    """Add what is newer of things of its kind that are nobody's, as one of them may be it."""
    best = own.best
    clues = [c for c in best_clues(hints) if c.firm and not c.stay.gone_ms and _adds_to(best, c)]
    elsewhere = [c for c in clues if c.stay.place != best.stay.place and not _is_anyones(c.stay)]
    return replace(own, later=(*own.later, *elsewhere[:1]))


def is_own(stay: Stay, variety: str) -> bool:
    return stay.variety == variety and (stay.newest.stated or bool(stay.taught))


def standing(stays: Sequence[Stay]) -> list[Clue]:
    """Return the best evidence of each stay that no newer place of its thing has replaced."""
    told_ms = {s.thing: s.last_seen_ms for s in stays if s.newest.told and not s.variety}
    gone = [stay for stay in stays if stay.gone_ms is not None]
    return [
        clue
        for clue in best_clues(_not_left(stays))
        if not _has_gone(clue, gone)
        if clue.evidence.told or clue.evidence.at_ms > told_ms.get(clue.stay.thing, 0)
    ]


def best_clues(stays: Iterable[Stay]) -> list[Clue]:
    """Return each stay's best evidence, the newest first."""
    return newest_first(Clue(stay, stay.newest_sure or stay.newest) for stay in stays)


def newest_first(clues: Iterable[Clue]) -> list[Clue]:
    return sorted(clues, key=lambda clue: (-clue.evidence.at_ms, not clue.evidence.told))


def _of_one_thing(own: Sequence[Stay], others: Sequence[Stay]) -> Whereabouts:
    """Choose the place of a taught or tracked thing. Others with its label are only hints."""
    clues = best_clues(own)
    best = next((clue for clue in clues if clue.firm), clues[0])
    latest = newest_first(Clue(stay, stay.newest) for stay in own)
    hints = [clue for clue in best_clues(others) if clue.stay.place != best.stay.place]
    if best.stay.place is None and (placed := next((c for c in hints if c.firm), None)):
        # Teaching it from a photo with no place must not hide the only place that is known.
        newest_ms = max(latest[0].evidence.at_ms, placed.evidence.at_ms)
        return Whereabouts(placed, (best,), (), False, newest_ms)
    later = [clue for clue in (*latest, *hints) if _adds_to(best, clue)]
    # A tracker knows only the room, so the drawer that a person named is still worth hearing.
    told = [
        clue
        for clue in clues
        if clue != best and clue.evidence.told and not clue.stay.gone_ms
        if best.evidence.tracked or _is_told_too(clue, best)
    ]
    return Whereabouts(best, tuple(later), tuple(told), True, latest[0].evidence.at_ms)


def _is_told_too(clue: Clue, best: Clue) -> bool:
    """Tell whether these are two of the places that one name is in."""
    alike = (clue.stay.variety, clue.stay.space) == (best.stay.variety, best.stay.space)
    return alike and clue.evidence.told and best.evidence.told and not clue.stay.gone_ms


def _is_anyones(stay: Stay) -> bool:
    """Tell whether it was merely seen away from home, and so could belong to anyone."""
    return bool(stay.place and stay.place.outside and not (stay.taught or stay.newest.stated))


def _not_left(stays: Sequence[Stay]) -> list[Stay]:
    """Leave out a taught thing's old places, once it has been seen or put somewhere else."""
    taught = {(stay.thing, stay.variety) for stay in stays if stay.taught}
    newest: dict[tuple[Thing, str], Clue] = {}
    for clue in best_clues(stay for stay in stays if (stay.thing, stay.variety) in taught):
        if clue.firm and clue.individual:
            newest.setdefault((clue.stay.thing, clue.stay.variety), clue)
    return [
        stay
        for stay in stays
        if (since := newest.get((stay.thing, stay.variety))) is None
        or not is_own(stay, stay.variety)
        or stay.last_seen_ms >= since.evidence.at_ms
    ]


def _has_gone(clue: Clue, stays: Sequence[Stay]) -> bool:
    """Tell whether the thing has left. A told one has, if one seen there later has left."""
    own = clue.stay
    return own.gone_ms is not None or (
        clue.evidence.told
        and any(
            (s.thing, s.place, s.variety) == (own.thing, own.place, own.variety)
            and s.gone_ms is not None
            and s.last_seen_ms > clue.evidence.at_ms
            for s in stays
        )
    )


def _confirms(best: Clue, told: Stay) -> bool:
    return not best.evidence.told and best.stay.place == told.place


def _adds_to(best: Clue, clue: Clue) -> bool:
    """Tell whether a clue is enough newer than the best one to be worth mentioning."""
    after_ms = best.evidence.at_ms + (SAME_LOOK_MS if clue.stay.place == best.stay.place else 0)
    after_ms = min(after_ms, best.stay.gone_ms or after_ms)
    return (clue.evidence.until_ms or clue.evidence.at_ms) > after_ms and clue != best
