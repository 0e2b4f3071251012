"""What a spoken note is about: "this", a sticker, or one of two twins."""

import pytest

from tests.core.home import matched
from tests.core.notes.test_by_voice import FILTER, ONE, OTHER, looking, notes, observe


def test_what_this_is_is_asked_and_the_note_is_kept_meanwhile(home):
    reply = home.ask("Note that this takes a 20x25x1 filter")
    assert (reply.speech.endswith("What is it about?"), reply.awaits_answer) == (True, True)
    assert notes(home) == [(None, None, "this takes a 20x25x1 filter")]
    assert home.ask("Say that again").awaits_answer
    assert home.hear("It's the furnace") == "OK, that note is about your furnace."
    assert home.hear("No, the boiler") == "OK, that note is about your boiler."
    assert notes(home) == [("boiler", None, "this takes a 20x25x1 filter")]
    assert home.hear("Undo that") == "OK, I have taken that note back."
    assert (notes(home), home.core.memory.things.things()) == ([], [])


@pytest.mark.parametrize("next_said", ["Where is my cup?", "Turn off the lights", "Nothing", "No"])
def test_what_is_no_answer_pins_nothing(home, next_said):
    home.hear("Note that this leaks")
    home.hear(next_said)
    assert notes(home) == [(None, None, "this leaks")]


def test_where_no_answer_could_follow_nothing_is_asked_or_deleted(home):
    reply = home.ask("Note that this leaks", can_confirm=False)
    assert (reply.awaits_answer, "kept it on its own" in reply.speech) == (False, True)
    assert "deleted nothing" in home.hear("Delete that note", can_confirm=False)
    assert len(notes(home)) == 1


def test_this_is_the_thing_just_spoken_of_but_not_one_from_minutes_ago(home):
    home.core.put("drill", "shed")
    home.hear("Where is the drill?")
    assert "noted for your drill" in home.hear("Note that this needs a new chuck")
    home.wait(minutes=3)
    assert home.ask("Note that this leaks").awaits_answer


def test_a_note_is_dictated_after_a_pause(home):
    assert home.hear("Make a note on the boiler") == "What shall I note?"
    home.hear("Put the key in the slot, then turn it")
    assert notes(home) == [("boiler", None, "Put the key in the slot, then turn it")]
    assert home.find("key")["status"] != "found"


def test_a_telling_with_more_to_it_is_noted_and_offered(home):
    speech = home.hear("Note that the drill is in the shed and it takes 18V batteries")
    assert speech.endswith("batteries.” Shall I remember that your drill is in the shed?")
    home.hear("Yes")
    assert (len(notes(home)), home.find("drill")["place"]) == (1, "shed")


def test_undo_spares_an_older_note_that_was_repeated(home):
    home.hear(FILTER)
    home.hear(FILTER)
    assert "had that note already" in home.hear("Undo")
    assert len(notes(home)) == 1


def test_this_is_a_sticker_in_view_before_a_taught_thing(home):
    observe(home, "attic")
    furnace = observe(home, "basement", code=ONE)
    keys = matched(home.teach("keys"))
    speech = looking(home, "Note that this takes a 20x25x1 filter", ONE, matches=[keys])
    assert speech.startswith("OK, noted for your furnace in the basement:")
    assert home.core.notebook().pinned(object_id=furnace)
    assert "20x25x1" in looking(home, "Any notes on this?", ONE)
    assert "noted for your keys" in looking(home, "Note that these stick", matches=[keys])


def test_doubt_about_what_is_in_view_is_a_question(home):
    keys, wallet = (home.teach(name) for name in ("keys", "wallet"))
    assert "What is it about?" in looking(
        home, "Note that this sticks", matches=[matched(keys, False)]
    )
    both = [matched(keys), matched(wallet, box=(0.6, 0.1, 0.8, 0.3))]
    assert "your keys and your wallet. Which one?" in looking(
        home, "Note that this is torn", matches=both
    )
    home.hear("The second")
    assert notes(home)[0] == ("wallet", None, "this is torn")


def test_a_new_sticker_is_learned_with_its_first_note(home):
    home.hear("Where is my cup?")
    assert looking(home, "Note that this leaks", ONE).endswith("yet. What is it on?")
    home.hear("The boiler")
    assert "this leaks" in home.hear(f"What is {ONE}?", "two")


def test_twins_get_a_question(home):
    for place in ("attic", "basement"):
        observe(home, place)
    assert home.hear(FILTER).endswith("Which one?")
    assert home.hear("The one in the attic") == "OK, that note is about your furnace in the attic."
    home.hear("Note that the basement furnace takes a 16x20x1 filter")
    for asked in ("What do I know about the furnace?", "What filter does the furnace take?"):
        reply = home.ask(asked, "two")
        assert (reply.speech.endswith("Which one?"), "x1" in reply.speech) == (True, False)
        speech = home.hear(next(c for c in reply.choices if "basement" in c), "two")
        assert ("16x20x1" in speech, "20x25x1" in speech) == (True, False)
    speech = home.hear("What filter does the furnace in the attic take?", None)
    assert ("16x20x1" in speech, "20x25x1" in speech) == (False, True)


def test_a_note_on_an_unnamed_twin_says_so(home):
    for place in ("attic", "basement"):
        observe(home, place)
    home.hear(FILTER)
    assert "without saying which one" in home.hear("Any notes on the attic furnace?", "two")


def test_stickers_are_named_asked_moved_and_undone(home):
    assert "not on anything yet" in home.hear("What is K94B?")
    assert home.hear("K94B is the furnace") == "OK, sticker K 9 4 B is on your furnace."
    home.hear("Note that it takes a 20x25x1 filter")
    assert "20x25x1" in home.hear("What's kilo nine four bravo?", "two")
    assert "The nearest that I know is K 9 4 B." in home.hear("What is K94C?")
    assert "Shall I move it to your boiler?" in home.hear("Sticker K94B is on the boiler")
    home.hear("Yes")
    assert home.core.objects().by_code("K94B").name == "boiler"
    home.hear("Undo that")
    assert [(one.name, one.code) for one in home.core.objects().all()] == [("furnace", "K94B")]


def test_a_sticker_in_view_is_named_and_a_second_one_may_be_on_a_twin(home):
    said = "This sticker is the furnace"
    assert "cannot read a sticker" in looking(home, said, "CAUTION")
    assert "more than one sticker" in looking(home, said, ONE, OTHER)
    assert looking(home, said, ONE, place="attic").endswith("your furnace in the attic.")
    assert looking(home, said, OTHER, place="cellar").endswith("that same one?")
    assert home.hear("No").endswith("your furnace in the cellar.")
    assert {one.code for one in home.core.objects().all()} == {ONE, OTHER}
