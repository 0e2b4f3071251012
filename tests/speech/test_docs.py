import json

from tests.manual import example


def test_whisper_takes_the_documented_names(client):
    event = json.loads(example("whisper-names"))
    assert client.ask(event["type"], **event["data"]).type == "loci-names-set"
