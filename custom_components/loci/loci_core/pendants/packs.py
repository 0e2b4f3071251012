"""The answers that a pendant keeps for when it is offline, and keeping them current."""

import asyncio
import re
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from itertools import chain, islice, zip_longest
from weakref import WeakKeyDictionary

from ..clock import MINUTE_MS, Clock
from ..errors import BadInputError, StoreError
from ..language import Language, Named, Times, distances, sentences
from ..privacy import Audience
from ..text import sayable_words
from ..things import Finder, ThingStore, Wording
from ..updates import Revision, Updates
from .orders import Voice
from .pendant import Clip, Pack, Pendant, StoppedError, _digest

# The limits of MultiNet7, the pendant's offline speech recogniser.
MOST_PHRASES = 200
MOST_ANSWERS = MOST_PHRASES // 2
_PHRASE = re.compile(r"[a-z ]{2,63}")
UNMATCHED = "*"
_STAYS_READ = 5 * MOST_ANSWERS

CHECK_INTERVAL_S = 3.0
# An answer that differs only in its time, as a thing stays in view, is renewed this seldom.
RENEW_TIMES_MS = 10 * MINUTE_MS
# Every frame changes the memory, so checking a pack against it gets only this share of a core.
CPU_SHARE = 0.01


class PackBuilder:
    def __init__(self, language: Language, store: ThingStore, finder: Finder) -> None:
        self._names = language.things
        self._book = language.book
        self._store = store
        self._finder = finder

    def pack(self, times: Times, voice: Voice) -> Pack:
        """Build a pack: told and taught things first, then the newest.

        `times` must be `lasting` (dates, not ages), as the answers are heard later.
        """
        stays = self._store.foremost_stays(_STAYS_READ)
        # "Where are my keys" must go to the wearer's own.
        stays.sort(key=lambda stay: not self._finder.owners.is_listeners(stay.thing))
        each = dict.fromkeys(Named(stay.thing, stay.variety) for stay in stays)
        askable = ((named, phrases) for named in each if (phrases := self._phrases(named)))
        chosen = dict(islice(askable, MOST_ANSWERS - 2))
        # Every thing gets its first phrase before any gets a second.
        in_turn = zip_longest(*([(p, named) for p in phrases] for named, phrases in chosen.items()))
        owners: dict[str, Named] = {}
        calls = tuple(self._book.phrases["offline_calls"])
        for phrase, named in filter(None, chain.from_iterable(in_turn)):
            if len(owners) < MOST_PHRASES - 1 - len(calls):
                owners.setdefault(phrase, named)
        unmatched = self._book.say("offline_unmatched")
        clips = [Clip(_digest(unmatched, repr(voice)), unmatched, (UNMATCHED,), (repr(voice),))]
        for named in dict.fromkeys(owners.values()):
            own = tuple(phrase for phrase, owner in owners.items() if owner == named)
            clips += self._clip(named, own, times, voice)
        distress = self._book.say("offline_distress")
        return Pack((*clips, Clip(_digest(distress, repr(voice)), distress, calls, (repr(voice),))))

    def _clip(
        self, named: Named, phrases: tuple[str, ...], times: Times, voice: Voice
    ) -> Iterator[Clip]:
        """Yield a thing's answer. It names the thing first, as the pendant may have misheard."""
        if (found := self._finder.whereabouts(named)) is None:
            return
        book = self._book
        # The name is said apart, so a thing that is just what was asked for needs no other.
        is_shared = bool(self._finder.owners.of_people(named))
        answer = self._finder.answer(named, found, times, Wording(named=is_shared))
        speech = sentences(
            book.say("offline_answer", name=book.called(named), answer=answer.speech)
        )
        speech = distances.in_full(book, speech)
        spoken = (found.best, *found.later[:1], *found.told[:3])
        gist = (
            named.key,
            *(f"{c.stay.id} {c.evidence.certainty} {c.stay.gone_ms}" for c in spoken),
            *(link.place.key for link in answer.path),
            str(len(found.clues)),
        )
        yield Clip(_digest(speech, repr(voice)), speech, phrases, gist)

    def _phrases(self, named: Named) -> list[str]:
        book = self._book
        others = [] if named.variety else list(self._names.other_names(named.thing))
        phrases = [
            self._plain(form.format(own=book.own(Named(named.thing, name)), name=name))
            for forms in zip(*book.phrases["offline_questions"], strict=True)
            for name in dict.fromkeys([book.called(named), *others])
            for form in [forms[book.grammar.is_plural(name)]]
        ]
        return [phrase for phrase in dict.fromkeys(phrases) if _PHRASE.fullmatch(phrase)]

    def _plain(self, phrase: str) -> str:
        return " ".join(sayable_words(phrase, self._book.phrases["digits"]))


class Packs:
    def __init__(
        self,
        build: Callable[[str, Audience], Pack],
        updates: Updates,
        clock: Clock,
        pendants: Mapping[str, Pendant],
    ) -> None:
        """`build` makes the pack for a pendant's id and audience."""
        self._build = build
        self._updates = updates
        self._clock = clock
        self._pendants = pendants
        self._made: WeakKeyDictionary[Pendant, tuple[Revision, int]] = WeakKeyDictionary()
        self._checked: WeakKeyDictionary[Pendant, Revision] = WeakKeyDictionary()
        self._rests_until: WeakKeyDictionary[Pendant, float] = WeakKeyDictionary()
        self._one_at_a_time = asyncio.Lock()

    async def keep_current(self) -> None:
        """Run until cancelled."""
        while True:
            await asyncio.sleep(CHECK_INTERVAL_S)
            for pendant in list(self._pendants.values()):
                wanted = pendant.status.pack and pendant.is_connected(self._clock())
                if wanted and not self._is_resting(pendant):
                    with suppress(StoreError, StoppedError):  # Storing frames reports it.
                        await self.current(pendant)

    async def current(self, pendant: Pendant) -> Pack:
        async with self._one_at_a_time:
            pendant.refuse_if_stopped()
            revision, now_ms = self._updates.revision, self._clock()
            made, made_ms = self._made.get(pendant, (None, 0))
            due = made is None or made.deliberate != revision.deliberate
            due |= made != revision and not 0 <= now_ms - made_ms < RENEW_TIMES_MS
            if pendant.pack is None or due or self._checked.get(pendant) != revision:
                pack, cpu_s = await asyncio.to_thread(self._make, pendant)
                self._rests_until[pendant] = time.monotonic() + cpu_s / CPU_SHARE
                self._checked[pendant] = revision
                if pendant.pack is None or due or pack.gist != pendant.pack.gist:
                    pendant.pack, self._made[pendant] = pack, (revision, now_ms)
            return pendant.pack

    async def speech(self, pendant: Pendant, clip_id: str) -> str:
        pack = await self.current(pendant)
        for clip in pack.clips:
            if clip.id == clip_id:
                return clip.speech
        raise BadInputError(
            "no_clip", "That answer is no longer in the pack. Fetch the pack again."
        )

    def _is_resting(self, pendant: Pendant) -> bool:
        """Tell whether to skip a check to save CPU. A telling or a forgetting is never delayed."""
        checked = self._checked.get(pendant)
        if checked is None or checked.deliberate != self._updates.revision.deliberate:
            return False
        return pendant.pack is not None and time.monotonic() < self._rests_until[pendant]

    def _make(self, pendant: Pendant) -> tuple[Pack, float]:
        started = time.thread_time()
        pack = self._build(pendant.source.id, pendant.audience)
        return pack, time.thread_time() - started
