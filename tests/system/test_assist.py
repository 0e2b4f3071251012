"""LOCI takes no sentence from Assist."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.loci import Loci
from harness.process import wait_for
from tests.system.support import complaints, installed_ha, utterances

PEOPLE = ["Where is Anna?", "Where is my mom?"]


@pytest.fixture(scope="module")
def ha(tmp_path_factory, repository):
    ha = installed_ha(tmp_path_factory.mktemp("assist"), repository)
    try:
        ha.start()
        for name in ("Anna", "Mom"):
            entity_id = f"person.{name.lower()}"
            ha.api.post(
                f"/api/states/{entity_id}", {"state": "home", "attributes": {"friendly_name": name}}
            )
            ha.api.command(
                "homeassistant/expose_entity",
                assistants=["conversation"],
                entity_ids=[entity_id],
                should_expose=True,
            )
        yield ha
    finally:
        ha.stop()
    assert complaints(ha) == []


def words(responses):
    return [response["speech"]["plain"]["speech"] for response in responses]


def answers_without_and_with_loci(ha, sentences, at_once=1):
    def answers():
        if at_once > 1:
            # Even without LOCI, a new sentence asked twice at once can get two different refusals,
            # as the second request finds Home Assistant's intent cache half filled.
            for text in set(sentences):
                ha.api.converse(text)
        with ThreadPoolExecutor(at_once) as pool:
            results = pool.map(ha.api.converse, sentences)
        return [result["response"] for result in results]

    without = answers()
    assert ha.api.flow({"handler": "loci"}, {})[-1]["type"] == "create_entry"
    loci = Loci(ha)
    try:
        wait_for(lambda: ha.api.entry("loci")["state"] == "loaded", "LOCI to load")
        loci.put("cup", "kitchen")
        assert "In the kitchen" in ha.api.ask("Where is my cup?")
        return without, answers()
    finally:
        ha.api.http.delete(f"/api/config/config_entries/entry/{loci.entry_id}").raise_for_status()
        assert "kitchen" not in ha.api.ask("Where is my cup?")


def test_people_are_left_to_home_assistant(ha):
    without, with_loci = answers_without_and_with_loci(ha, [*PEOPLE, "Where is Bob?"])
    assert [response["response_type"] for response in without[:2]] == ["query_answer"] * 2
    assert with_loci == without


@pytest.mark.parametrize("at_once", [1, 8])
def test_a_question_that_is_not_about_a_thing_is_left_alone(ha, at_once):
    sentences = ["Where is my order?", "Where is my wife?", "Where is my mom?"] * 10
    without, with_loci = answers_without_and_with_loci(ha, sentences, at_once)
    assert words(with_loci) == words(without)


def test_sentences_at_once_each_get_their_own_answer(ha):
    sentences = ["Where is my order?", "Where is my cup?", "Where is my wife?"] * 30
    without, with_loci = map(words, answers_without_and_with_loci(ha, sentences, at_once=8))
    assert [text for text in with_loci[1::3] if "In the kitchen" not in text] == []
    del without[1::3], with_loci[1::3]
    assert with_loci == without


def test_sentences_that_are_not_ours_get_the_same_answer_as_without_loci(ha):
    sentences = [line["text"] for line in utterances() if line["kind"] == "not_ours"]
    assert sentences
    without, with_loci = answers_without_and_with_loci(ha, sentences)
    assert with_loci == without
