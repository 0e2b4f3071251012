"""Typed sentences: LOCI's own agent, Home Assistant's, and `loci.ask`."""

from harness.ha_api import speech_of
from tests.system.support import CAT, CUP, utterances

AGENT = {"agent_id": "conversation.loci"}


def test_the_agent_forgets_a_place_only_after_a_yes_in_the_same_conversation(home):
    home.loci.put("hammer", "Garage")
    asked = home.api.converse("Forget everything in the garage", **AGENT)
    assert speech_of(asked).startswith("Shall I forget everything")
    assert asked["continue_conversation"]

    home.api.ask("yes", **AGENT)
    assert home.loci.find("hammer")["status"] == "found"

    done = home.api.converse("yes", conversation_id=asked["conversation_id"], **AGENT)
    assert speech_of(done).startswith("OK, I have forgotten everything")
    assert not done["continue_conversation"]
    assert home.loci.find("hammer")["status"] != "found"


def test_the_agent_passes_the_rest_on(home):
    result = home.api.converse("What is the date?", **AGENT)
    assert result["response"]["response_type"] != "error"
    assert result["response"] == home.api.converse("What is the date?")["response"]
    assert home.api.ask("Where is my order?", **AGENT) == home.api.ask("Where is my order?")


def test_its_not_there_follows_up_in_the_default_agent(home):
    for place in ("Bedroom", "Living Room"):
        assert home.loci.send_photo(CAT, place=place).status_code == 200
    first = home.api.converse("Where is my cat?")
    assert speech_of(first).startswith("In the living room")
    earlier = home.api.ask("It's not there", conversation_id=first["conversation_id"])
    assert earlier.startswith("Before that, I saw")
    assert "in the bedroom" in earlier
    assert "bedroom" not in home.api.ask("It's not there")


def test_a_conversation_follows_up_undoes_and_keeps_to_what_was_seen(home):
    def hear(text):
        return home.loci.ask(text, conversation_id="long")["speech"]

    assert home.loci.send_photo(CUP, place="Kitchen").status_code == 200
    assert "a cup" in hear("What's in the kitchen?")
    assert hear("When did you last see my mug?").startswith("In the kitchen")
    since = "in the last ten minutes"
    assert hear(f"Was my laptop in the kitchen {since}?").startswith("I looked in the kitchen")
    assert hear(f"Was my laptop in the cellar {since}?").startswith("I did not look in the cellar")
    hear("My car keys are in the porch")
    hear("My shed keys are in the loft")
    assert hear("Where are my keys?").endswith("Which one?")
    assert "in the loft" in hear("The shed ones")
    hear("I put the medicine box in the pantry")
    assert "I think you mean your medicine box" in hear("Where is the meds and box?")
    hear("I put it in the car")
    assert hear("Undo that").startswith("OK, I no longer think")
    assert home.loci.find("medicine box")["place"] == "pantry"
    assert hear("Who was there?") == "I don't remember people."
    assert hear("Did I take my tablets?").startswith("I cannot tell whether any medicine")


def test_the_action_understands_the_shared_sentences(home):
    lines = utterances()
    replies = [home.loci.ask(line["text"]) for line in lines]
    missed = [
        (line, reply)
        for line, reply in zip(lines, replies, strict=True)
        if (reply["kind"], reply["thing"], reply["place"])
        != (line["kind"], line["item"], line["place"])
    ]
    assert len(missed) <= 0.03 * len(lines), missed
