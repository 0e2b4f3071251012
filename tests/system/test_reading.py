"""A label goes in as a photo or a frame, and its words come back aloud."""

from concurrent.futures import ThreadPoolExecutor, wait

from benchmarks.perception.printed import jpeg, label
from harness.process import wait_for
from tests.system.sound import ask, words_in

SPEECH = True
LINES = ["Ibuprofen 200 mg", "Take one tablet with water"]
SAID = "“Ibuprofen 200 mg. Take one tablet with water.”"


def test_a_spoken_question_gets_a_labels_words_back(home, pendant):
    look = home.loci.send_photo(jpeg(label(LINES).rotate(180)), place="Bathroom").json()
    assert look["text"] == LINES
    answer = ask(home, pendant, "What did the medicine box say?")
    assert answer.kind == "read_text", answer.heard
    assert answer.words.endswith(f"in the bathroom, I read: {SAID}")
    assert "take one tablet with water" in words_in(home, answer.wav).replace(" 1 ", " one ")

    found = home.loci.find("ibuprofen")
    assert (found["status"], found["place"], found["certainty"]) == ("found", "Bathroom", "maybe")
    assert home.api.action("loci.forget", response=True, thing="medicine box")["readings"] == 1
    assert home.loci.find("ibuprofen")["status"] == "unknown_thing"


def test_read_this_reads_the_next_frame(home, pendant):
    frame = jpeg(label(LINES))
    pendant.send(jpeg(label(["Way out"])))
    with ThreadPoolExecutor(1) as pool:
        asking = pool.submit(ask, home, pendant, "Please read this for me.")
        while not wait([asking], timeout=0.5).done:
            pendant.send(frame)
    assert asking.result().words == f"It says: {SAID}"


def test_a_note_spoken_at_a_sticker_comes_back_with_its_question(home, pendant):
    home.api.action("loci.ask", text="K94B is the furnace")
    frame = jpeg(label(["K94B"]))
    said = "Note that this takes a large filter. Next time, check whether the belt is worn."
    with ThreadPoolExecutor(1) as pool:
        asking = pool.submit(ask, home, pendant, said)
        while not wait([asking], timeout=0.5).done:
            pendant.send(frame)
    assert asking.result().words.startswith("OK, noted for your furnace"), asking.result().heard
    heard = home.api.action("loci.ask", response=True, text="What do I know about the furnace?")
    assert "takes a large filter.” Left open: “check whether the belt is worn" in heard["speech"]

    def recall():
        return home.api.action(
            "loci.recall", response=True, query="which air filter for the furnace"
        )

    wait_for(lambda: recall()["by_meaning"], "the note's vector")
    found = recall()
    assert (found["by_meaning"], found["notes"][0]["thing"]) == (True, "furnace")
