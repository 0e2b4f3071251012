"""Users with fewer rights, and with private spaces, through their own logins."""

from types import SimpleNamespace

import pytest

from harness.errors import HarnessError
from harness.ha_api import HaApi, speech_of
from tests.assistants import over_http
from tests.system.support import CUP, new_member, stored

AGENT = {"agent_id": "conversation.loci"}
# Home Assistant logs each call that it refuses.
EXPECTED_IN_LOG = "invalid authentication"


class Person:
    def __init__(self, home, name, *group):
        self.id, token = new_member(home, name, *group)
        self.api = HaApi(home.ha.url, token)
        self._conversation = {}

    def say(self, text):
        result = self.api.converse(text, **AGENT, **self._conversation)
        self._conversation = {"conversation_id": result["conversation_id"]}
        return speech_of(result)

    def place_of(self, thing):
        return self.api.action("loci.find", response=True, thing=thing)["place"]

    def is_refused(self, action, **data):
        reply = self.api.http.post(f"/api/services/{action.replace('.', '/')}", json=data)
        return reply.status_code == 401


@pytest.fixture(scope="module")
def family(home):
    ann, bob = Person(home, "ann"), Person(home, "bob")
    home.loci.subentry_flow("space", {"name": "Ann", "members": [ann.id]})
    home.api.flow({"handler": "mcp_server"}, {})
    return SimpleNamespace(ann=ann, bob=bob, tablet=Person(home, "tablet", "system-read-only"))


async def test_a_read_only_user_asks_and_changes_nothing(home, family, pendant, request):
    tablet, pause = family.tablet, home.loci.entity_of(request.node.name, "switch")
    home.loci.put("passport", "safe")
    home.api.action("switch.turn_on", entity_id=pause)
    before = stored(home)
    assert "In the safe" in tablet.say("Where is my passport?")
    assert tablet.is_refused("loci.forget", everything=True)
    assert tablet.is_refused("loci.assign_tag", tag=1, place="Kitchen")
    assert tablet.api.http.post("/api/loci/v1/photos", content=CUP).status_code == 403
    with pytest.raises(HarnessError, match="not_allowed"):
        tablet.api.command("loci/forget", thing="passport/")
    for words in ("Resume the pendant", "Forget my passport", "I put the passport in the bin"):
        assert "may only read" in tablet.say(words)
    async with over_http(f"{home.ha.url}/api/mcp/assist", tablet.api.token, "loci__") as assistant:
        assert (await assistant.attempt("forget", thing="passport"))["error"] == "not_allowed"
    assert stored(home) == before
    assert home.api.get(f"/api/states/{pause}")["state"] == "on"
    home.loci.remove_subentry(request.node.name)


def test_a_member_forgets_their_own_last_minutes_and_no_more(home, family):
    ann, bob = family.ann, family.bob
    ann.say("I put the hammer in the shed")
    bob.say("I put the spanner in the shed")
    assert bob.is_refused("loci.forget", everything=True)
    assert bob.is_refused("loci.forget", place="shed")
    assert "administrator" in bob.say("Forget everything")
    assert "that came from you" in bob.say("Forget the last ten minutes")
    bob.say("yes")
    assert (bob.place_of("hammer"), bob.place_of("spanner")) == ("shed", None)


@pytest.mark.parametrize("words", ["Forget my batteries", "delete batteries"])
def test_what_was_told_is_not_lost_to_one_sentence(family, words):
    bob = family.bob
    bob.say("I put the batteries in the drawer")
    assert bob.say(words).startswith("Shall I forget")
    bob.say("undo that")
    assert bob.place_of("batteries") == "drawer"


def test_what_may_be_private_stays_private_and_the_reply_says_so(family):
    ann, bob = family.ann, family.bob
    for thing in ("necklace", "purse", "diary"):
        ann.api.action("loci.put", thing=thing, place="wardrobe", space="Ann")
    bob.say("I put the necklace in the dresser")
    for words in (
        "I put my necklace under the floorboard",
        "I put my black purse under the floorboard",
        "Note that my diary code is 987",
        "Privately, I put the present under the bed",
    ):
        assert ann.say(words).endswith("That is private to Ann."), words
    assert "private to Ann" in ann.api.ask("Privately, I put the cake in the cupboard")
    things = ("necklace", "black purse", "present", "cake")
    assert [bob.place_of(thing) for thing in things] == ["dresser", None, None, None]
    assert [ann.place_of(thing) for thing in things] == [*["floorboard"] * 2, "bed", "cupboard"]
    assert not bob.api.action("loci.recall", response=True, query="diary code")["notes"]
    assert ann.say("I put the saw in the shed").endswith("Everyone at home can know that.")


def test_a_named_pendant_is_paused_alone_and_only_its_space_resumes_it(home, family):
    for name in ("Mum", "Dad"):
        home.loci.add_pendant(name).http.close()
    mum, dad = (home.loci.entity_of(name, "switch") for name in ("Mum", "Dad"))

    def paused():
        return [each for each in (mum, dad) if home.api.get(f"/api/states/{each}")["state"] == "on"]

    family.bob.api.ask("Pause Dad's pendant")
    assert paused() == [dad]
    space = home.loci.subentries()["Ann"]
    home.loci.subentry_flow("pendant", {"name": "Dad", "space": space}, title="Dad")
    assert family.bob.is_refused("switch.turn_off", entity_id=dad)
    assert paused() == [dad]
    family.ann.api.action("switch.turn_off", entity_id=dad)
    assert paused() == []


async def test_a_like_part_of_another_machine_is_not_resumed(home, family):
    async with over_http(f"{home.ha.url}/api/mcp/assist", home.api.token, "loci__") as assistant:
        await assistant.call(
            "observe",
            place_label="basement",
            canonical_class="furnace_filter",
            material="paper_or_fiber",
            mounting="recessed_or_built_in",
            visible_verbatim_text="",
            description="white pleated air filter",
        )
        asked = {"place_label": "basement", "description": "air purifier filter, white pleated"}
        assert (await assistant.call("ask", **asked))["status"] == "needs_confirm"
