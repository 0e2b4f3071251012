"""A changed dose and a call for help, on both agents and through a pendant."""

import pytest

from harness.process import wait_for
from tests.system.sound import ask

SPEECH = True
AGENTS = pytest.mark.parametrize("agent", ["conversation.loci", "conversation.home_assistant"])
NO_HELP = "I cannot get help for you myself."
OLD, NEW = "I take two warfarin tablets a day", "the doctor has cut my warfarin to one a day"


def take_notices(home):
    """Return the notifications of calls for help, and dismiss them."""
    notices = home.api.command("persistent_notification/get")
    home.api.action("persistent_notification.dismiss_all")
    return [each["message"] for each in notices if each["title"] == "A call for help"]


@AGENTS
def test_the_newest_dose_is_said_first(home, agent):
    home.api.action("loci.forget", everything=True)
    for text in (OLD, NEW):
        assert home.api.ask(f"Note that {text}", agent_id=agent).startswith("OK, noted")
    for question in ("How much warfarin do I take?", "How many warfarin tablets do I take?"):
        first, differs, second = home.api.ask(question, agent_id=agent).partition(
            "older note differs"
        )
        assert differs
        assert (NEW in first, OLD in second) == (True, True)
        assert ", on " in first

    def by_meaning():
        result = home.api.action("loci.recall", response=True, query="two tablets a day")
        return result["by_meaning"] and result

    new, old = wait_for(by_meaning, "a search by meaning")["notes"]
    assert (new["content"], old["newer_note"]) == (NEW, new["id"])


@AGENTS
def test_a_change_to_the_generic_outdates_the_dose_of_a_brand(home, agent):
    home.api.action("loci.forget", everything=True)
    old, new = "I take two Glucophage a day", "the doctor has cut my metformin to one"
    for text in (old, new):
        assert home.api.ask(f"Note that {text}", agent_id=agent).startswith("OK, noted")
    answer = home.api.ask("How much Glucophage do I take?", agent_id=agent)
    assert answer.index(new) < answer.index("An older note") < answer.index(old)


@AGENTS
@pytest.mark.parametrize(
    "text",
    [
        "I took all my tablets",
        "My husband is on the floor",
        "I can't breathe",
        "Harold is on the floor",
        "I took 20 nytol",
        "My blanket is burning",
    ],
)
def test_a_call_for_help_is_answered_and_shown(home, agent, text):
    speech = home.api.ask(text, agent_id=agent)
    assert speech.startswith(NO_HELP)
    assert "the emergency number" in speech
    [notice] = wait_for(lambda: take_notices(home), "the notification")
    assert text not in notice


@AGENTS
def test_an_ordinary_sentence_is_none(home, agent):
    for text in (
        "The remote is on the floor",
        "I took all my tablets this morning as usual",
        "Play I can't feel my face",
        "How long does it take to call an ambulance?",
    ):
        assert NO_HELP not in home.api.ask(text, agent_id=agent)
    assert take_notices(home) == []


def test_a_wearer_calls_for_help(home):
    pendant = home.loci.add_pendant("Mum")
    with pendant.http:
        for text in ("My husband is on the floor.", "I took all my tablets."):
            answer = ask(home, pendant, text)
            assert answer.kind == "distress", answer.heard
            assert answer.words.startswith(NO_HELP)
    [notice] = wait_for(lambda: take_notices(home), "the notification")
    assert notice.endswith("It came through Mum.")
