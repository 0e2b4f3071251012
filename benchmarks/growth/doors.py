"""What is timed. Each door takes a home and the number of the round, and measures one call."""

import secrets
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from harness.errors import HarnessError
from harness.ha_api import HaApi, json_of, speech_of

from . import card
from .homes import FOLLOWED, Home
from .inventory import BOX, CUPBOARD, DRAWER, TRAY
from .measures import Sample, checked, cpu_until_quiet, timed, wait_until_quiet

type Measure = Callable[[Home, int], Sample]

_THING, _FOUND = "cordless drill", "camping crate"
_HELD = "(?=.*mosquito net)(?=.*gas stove)"
_NOTED = "tungsten"
_FIRST_WORDS = "amber ivory olive scarlet maroon golden crimson violet".split()  # noqa: SIM905
_SECOND_WORDS = "walnut marble velvet pewter wicker granite".split()  # noqa: SIM905
MOST_ROUNDS = len(_FIRST_WORDS) * len(_SECOND_WORDS)

# Home Assistant's own sentences, and what it says to them.
OWN_SENTENCES = {
    "are the lights on in the kitchen": "^yes",
    "turn on the kitchen light": "turned on",
    "is the kitchen light on": "^yes",
    "which lights are on in the kitchen": "kitchen",
    "what time is it": r"\d:\d\d",
}


@dataclass(frozen=True)
class Door:
    name: str
    measure: Measure
    slow: bool = False
    """A round takes seconds, so there are fewer."""
    answer_grows: bool = False
    adds: str = ""
    """The last word of the things that it adds, which are forgotten afterwards."""


def new_name(noun: str, turn: int) -> str:
    """Another in each round, so that no cache has it."""
    second, first = divmod(turn, len(_FIRST_WORDS))
    return f"{_FIRST_WORDS[first]} {_SECOND_WORDS[second]} {noun}"


def own_sentence(api: HaApi, sentence: str) -> Sample:
    return timed(partial(api.ask, sentence), OWN_SENTENCES[sentence])


def _other_place(home: Home) -> str:
    """Where the followed thing is not, so that each telling moves it."""
    return CUPBOARD[-1] if DRAWER[-1] in home.loci.find(FOLLOWED)["place"] else DRAWER[-1]


def _sentences(agent: str, agent_id: Callable[[Home], str]) -> Iterator[Door]:
    def speaker(home: Home) -> Callable[[str], str]:
        """Each round is a conversation of its own."""
        return partial(home.api.ask, agent_id=agent_id(home), conversation_id=secrets.token_hex(8))

    def saying(sentence: str, expected: str) -> Measure:
        return lambda home, _: timed(partial(speaker(home), sentence), expected)

    def unknown(home: Home, turn: int) -> Sample:
        name = new_name("harmonica", turn)
        return timed(partial(speaker(home), f"where is my {name}"), f"{name}.*not been told")

    def new(home: Home, turn: int) -> Sample:
        name = new_name("whisk", turn)
        return timed(partial(speaker(home), f"I put the {name} in the {TRAY[-1]}"), f"^OK.*{name}")

    def known(home: Home, _: int) -> Sample:
        place = _other_place(home)
        return timed(
            partial(speaker(home), f"I put the {FOLLOWED} in the {place}"), f"^OK.*{place}"
        )

    def lend(home: Home, _: int) -> Sample:
        sample = timed(partial(speaker(home), "I lent the extension ladder to Carol"), "^OK.*Carol")
        home.loci.put("extension ladder", CUPBOARD[-1])
        return sample

    def undo(home: Home, _: int) -> Sample:
        say = speaker(home)
        checked(say(f"I put the soldering iron in the {TRAY[-1]}"), "^OK")
        sample = timed(partial(say, "undo that"), "^OK.*soldering iron")
        checked(home.loci.find("soldering iron")["place"], CUPBOARD[-1])
        return sample

    doors = [
        Door("where is", saying(f"where is the {_THING}", _FOUND)),
        Door("where is my", saying("where is my passport", DRAWER[-1])),
        Door("a misheard name", saying("where is my cordless drell", _FOUND)),
        Door("an unknown name", unknown),
        Door("what is in a box", saying(f"what is in the {BOX[-1]}", _HELD)),
        Door("is it in the garage", saying(f"is the {_THING} in the garage", f"^yes.*{_FOUND}")),
        Door("how many", saying("how many AA batteries do we have", r"\b(12|twelve)\b")),
        Door("what have I lent", saying("what have I lent", "hedge trimmer")),
        Door("a thing's notes", saying(f"what do I know about the {_THING}", _NOTED)),
        Door("telling a new thing", new, adds="whisk"),
        Door("telling a known thing", known),
        Door("taking some", saying("I took two drawing pins out of the desk drawer", r"4,?\d{3}")),
        Door("lending", lend),
        Door("undo", undo),
        Door("a word that many share", saying("where is my drill", "drill"), answer_grows=True),
        Door("a whole room", saying("what is in the garage", "rack|shelf"), answer_grows=True),
    ]
    return (replace(door, name=f"{agent}: {door.name}") for door in doors)


def _act(home: Home, action: str, **data: Any) -> Callable[[], Any]:
    return partial(home.api.action, f"loci.{action}", response=True, **data)


def _action(action: str, expected: str, **data: Any) -> Measure:
    return lambda home, _: timed(_act(home, action, **data), expected)


def _find_unknown(home: Home, turn: int) -> Sample:
    return timed(_act(home, "find", thing=new_name("harmonica", turn)), "unknown_thing")


def _find_by_last_word(home: Home, turn: int) -> Sample:
    return timed(_act(home, "find", thing=new_name("hammer", turn)), "unknown_thing|ambiguous")


def _put_new(home: Home, turn: int) -> Sample:
    name = new_name("whisk", turn)
    return timed(_act(home, "put", thing=name, place=TRAY[-1]), f"OK.*{name}")


def _move(home: Home) -> tuple[Callable[[], Any], str]:
    place = _other_place(home)
    return _act(home, "put", thing=FOLLOWED, place=place), f"OK.*{place}"


def _remember(home: Home, turn: int) -> Sample:
    text = f"It came with a {new_name('stand', turn)}, number {turn}."
    return timed(_act(home, "remember", thing="gas stove", text=text), "'id': '")


def _changes(**data: str) -> Measure:
    def measure(home: Home, turn: int) -> Sample:
        if turn == 0:
            home.loci.put("tow bar", BOX[-1])
            home.loci.ask(f"I took the tow bar out of the {BOX[-1]}")
        return timed(_act(home, "changes", **data), "tow bar")

    return measure


def _forget(home: Home, turn: int) -> Sample:
    home.loci.put(name := new_name("whisk", turn), TRAY[-1])
    return timed(_act(home, "forget", thing=name), "'things': 1,")


def _ask_after_forgetting(home: Home, turn: int) -> Sample:
    _forget(home, turn)
    return timed(partial(home.api.ask, f"where is the {_THING}"), _FOUND)


def _intent(home: Home, _: int) -> Sample:
    body = {"name": "LociFind", "data": {"thing": _THING}}
    return timed(lambda: speech_of({"response": home.api.post("/api/intent/handle", body)}), _FOUND)


def _tool(name: str, expected: str, **arguments: str) -> Measure:
    parameters = {"name": f"loci__{name}", "arguments": arguments}
    request = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": parameters}
    accept = {"Accept": "application/json, text/event-stream"}
    return lambda home, _: timed(
        lambda: json_of(home.api.http.post("/api/mcp", json=request, headers=accept)), expected
    )


def _pack(home: Home, _: int) -> Sample:
    timed(*_move(home))
    return timed(lambda: home.pendant.http.get("/api/loci/v1/pack").text, f"^loci-pack.*{FOLLOWED}")


def _report(home: Home, turn: int) -> Sample:
    labels = ("bicycle", "umbrella", "suitcase")[: 2 + turn % 2]
    detections = [{"label": label} for label in labels]
    return timed(_act(home, "report", place="garage", detections=detections), "Garage.*bicycle")


def _subscribe(home: Home, _: int) -> Sample:
    with card.connected(home.api) as opened:
        sample = timed(opened.subscribe, "Garage")
        return replace(sample, sent=opened.take_bytes())


def _card_ask(home: Home, _: int) -> Sample:
    with card.connected(home.api) as opened:
        return timed(partial(opened.command, "loci/ask", text=f"where is the {_THING}"), _FOUND)


def _card_history(home: Home, _: int) -> Sample:
    with card.connected(home.api) as opened:
        thing = opened.command("loci/ask", text=f"where is the {_THING}")["subject"]["id"]
        return timed(partial(opened.command, "loci/history", thing=thing), _FOUND)


def _telling_cpu(home: Home, _: int) -> Sample:
    return cpu_until_quiet(home, *_move(home))


def _telling_with_card(home: Home, turn: int) -> Sample:
    with card.connected(home.api) as opened:
        opened.subscribe()
        wait_until_quiet(home)
        opened.take_bytes()
        sample = _telling_cpu(home, turn)
        if not (sent := opened.take_bytes()):
            raise HarnessError("The card was sent nothing.")
        return replace(sample, sent=sent)


DOORS = (
    *_sentences("default agent", lambda _: "conversation.home_assistant"),
    *_sentences("LOCI's agent", lambda home: home.agent),
    Door("loci.find: known", _action("find", _FOUND, thing=_THING)),
    Door("loci.find: unknown", _find_unknown),
    Door("loci.find: unknown, with a common last word", _find_by_last_word),
    Door("loci.put: new", _put_new, adds="whisk"),
    Door("loci.put: known", lambda home, _: timed(*_move(home))),
    Door("loci.contents: a box", _action("contents", _HELD, place=BOX[-1])),
    Door(
        "loci.contents: a whole room",
        _action("contents", "rack|shelf", place="garage"),
        answer_grows=True,
    ),
    Door("loci.ask", _action("ask", _FOUND, text=f"where is the {_THING}")),
    Door("loci.recall", _action("recall", _NOTED, query="which bit does the drill chuck take")),
    Door(
        "loci.recall: words that many share",
        _action("recall", "lasts three years", query="how long does the warranty last"),
        answer_grows=True,
    ),
    Door("loci.remember", _remember),
    Door("loci.changes: everywhere", _changes()),
    Door("loci.changes: a room", _changes(place="garage")),
    Door("loci.forget", _forget, slow=True),
    Door("default agent: the first question after forgetting", _ask_after_forgetting, slow=True),
    Door("intent: LociFind", _intent),
    Door("tool: find", _tool("find", _FOUND, thing=_THING)),
    Door("tool: contents", _tool("contents", _HELD, place=BOX[-1])),
    Door("pendant: the offline pack after a telling", _pack),
    Door("loci.report", _report),
    Door("card: subscribing", _subscribe, slow=True),
    Door("card: loci/ask", _card_ask),
    Door("card: loci/history", _card_history),
    Door("CPU until quiet: a telling", _telling_cpu, slow=True),
    Door("CPU until quiet: a telling with the card open", _telling_with_card, slow=True),
)
