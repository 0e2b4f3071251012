"""The household: it tells, asks in every way, sends photos and keeps the card open."""

import itertools
import json
import random
import threading
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress

from websockets.sync.client import connect

from harness import ha_folder, samples
from harness.errors import HarnessError
from harness.ha_api import json_of
from harness.home import Home
from harness.loci import Pendant, at_speaking_pace

_KINDS = (
    *("atlas", "brush", "cable", "charger", "folder", "glove", "hammer"),
    *("ladder", "lamp", "scarf", "stapler", "whistle"),
)
_OWN = (
    *("amber", "birch", "cedar", "coral", "denim", "ebony", "felt"),
    *("flint", "hazel", "ivory", "jade", "linen", "maple", "ochre"),
    *("olive", "pewter", "plum", "rattan", "ruby", "sage", "slate"),
    *("suede", "teak", "tweed", "velvet"),
)
_LATER = (
    *("antique", "borrowed", "broken", "folding", "heavy", "narrow", "round"),
    *("square", "striped", "travel"),
)
_PLACES = [
    f"{room} {spot}"
    for room in ("attic", "cellar", "hall", "porch", "shed", "study")
    for spot in ("basket", "box", "cupboard", "drawer", "shelf")
]
_WAYS_TO_ASK = (
    "where is my {}",
    "where is the {}",
    "I have looked everywhere and I can't find the {} at all",
    "does anyone know where the {} has got to",
)
_OTHER_SENTENCES = (
    *("what time is it", "where is my order", "where is Anna", "turn on the kitchen light"),
    *("what is in the attic box", "what changed in the garage", "where is the cup"),
)
_SPOKEN = ("Where is my passport?", "Where is my cup?", "What is in the attic box?")
_ASK_EVERY_S = 1.5
_TELL_EVERY_S = 10
_SPEAK_EVERY_S = 20
_PHOTO_EVERY_S = 60
# After so many single questions comes a run of them with no pause.
_SINGLE_QUESTIONS, _RUN_OF_QUESTIONS = 5, 6


class People:
    def __init__(self, home: Home, done: threading.Event) -> None:
        self._home = home
        self._done = done
        self._random = random.Random(0)
        self.told: dict[str, str] = {}
        self.counts = Counter[str]()
        self.wrong: list[str] = []

    def move_in(self) -> None:
        """Tell 300 names, and teach one, which has every frame searched for it."""
        for own, kind in itertools.product(_OWN, _KINDS):
            self._tell(f"{own} {kind}", self._home.loci.put)
        self._home.loci.put("passport", "safe")
        json_of(
            self._home.loci.send_photo(samples.frame_of(samples.COFFEE), teach_thing="best cup")
        )

    def ask_each_way(self) -> None:
        api, loci = self._home.api, self._home.loci
        thing, place = self._random.choice(list(self.told.items()))
        question = self._random.choice(_WAYS_TO_ASK).format(thing)
        self._expect("through Assist", question, api.ask(question), place)
        self._expect("by action", thing, loci.find(thing)["speech"], place)
        self._expect("by action", question, loci.ask(question)["speech"], place)
        api.ask(self._random.choice(_OTHER_SENTENCES))
        self.counts["other sentences"] += 1

    def keep_asking(self) -> None:
        while not self._done.wait(_ASK_EVERY_S):
            self.ask_each_way()

    def keep_telling(self) -> None:
        api = self._home.api
        for words in itertools.cycle(itertools.product(_OWN, _LATER, _KINDS)):
            if self._done.wait(_TELL_EVERY_S):
                return
            thing = " ".join(words)
            place = self._tell(
                thing, lambda what, where: api.ask(f"I put the {what} in the {where}")
            )
            self._expect("just after a telling", thing, api.ask(f"where is the {thing}"), place)

    def keep_speaking(self, pendant: Pendant, recordings: Sequence[bytes]) -> None:
        pauses_s = [_SPEAK_EVERY_S] * _SINGLE_QUESTIONS + [0] * _RUN_OF_QUESTIONS
        for recording, pause_s in zip(itertools.cycle(recordings), itertools.cycle(pauses_s[::-1])):
            if self._done.wait(pause_s):
                return
            answer = pendant.ask(at_speaking_pace(recording))
            self.counts["spoken"] += 1
            if "passport" in answer.heard:
                self._expect("spoken, and checked", answer.heard, answer.words, "safe")

    def recordings(self) -> list[bytes]:
        """The questions, as Piper says them."""
        api = self._home.api
        engine = next(each for each in api.entities(platform="wyoming") if each.startswith("tts."))
        form = {"format": "wav", "sample_rate": 16_000, "sample_channels": 1, "sample_bytes": 2}
        options = {f"preferred_{name}": value for name, value in form.items()}
        asked = ({"engine_id": engine, "message": text, "options": options} for text in _SPOKEN)
        links = [api.post("/api/tts_get_url", each)["path"] for each in asked]
        return [api.http.get(link).raise_for_status().content for link in links]

    def keep_moving(self, photos: Sequence[bytes]) -> None:
        """Go to another room, and send a photo of it."""
        for photo, room in zip(itertools.cycle(photos), itertools.cycle(ha_folder.AREAS)):
            self._home.enter(room)
            json_of(self._home.loci.send_photo(photo, place=room))
            self.counts["photos"] += 1
            if self._done.wait(_PHOTO_EVERY_S):
                return

    def watch_the_card(self, closed: threading.Event) -> None:
        api = self._home.api
        address = f"ws{api.url.removeprefix('http')}/api/websocket"
        with connect(address, proxy=None, max_size=None) as socket:
            socket.send(json.dumps({"type": "auth", "access_token": api.token}))
            socket.send(json.dumps({"id": 1, "type": "loci/subscribe"}))
            while not closed.is_set():
                with suppress(TimeoutError):
                    message = json.loads(socket.recv(1))
                    if message.get("success") is False:
                        raise HarnessError(f"The card was refused: {message}")
                    self.counts["card updates"] += message["type"] == "event"

    def _tell(self, thing: str, how: Callable[[str, str], object]) -> str:
        place = self._random.choice(_PLACES)
        how(thing, place)
        self.told[thing] = place
        return place

    def _expect(self, way: str, question: str, answer: str, place: str) -> None:
        self.counts[way] += 1
        if place not in answer:
            self.wrong.append(f"{question!r} {way}: {answer!r}")
