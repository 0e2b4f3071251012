"""What a spoken note is about: "this", a sticker, or one of two twins."""

import pytest

from tests.core.home import matched, outcome, says, says_first, says_only
from tests.core.notes.test_by_voice import FILTER, ONE, OTHER, looking, notes, observe


def test_what_this_is_is_asked_and_the_note_is_kept_meanwhile(home):
    reply = home.ask("Note that this takes a 20x25x1 filter")
    assert outcome(reply) == ("note", True)
    assert says(reply.speech, "notes.what_about")
    assert notes(home) == [(None, None, "this takes a 20x25x1 filter")]
    assert home.ask("Say that again").awaits_answer
    assert outcome(home.ask("It's the furnace")) == ("note", False)
    assert notes(home) == [("furnace", None, "this takes a 20x25x1 filter")]
    assert outcome(home.ask("No, the boiler")) == ("note", False)
    assert notes(home) == [("boiler", None, "this takes a 20x25x1 filter")]
    assert outcome(home.ask("Undo that")) == ("undo", False)
    assert (notes(home), home.core.memory.things.things()) == ([], [])


@pytest.mark.parametrize("next_said", ["Where is my cup?", "Turn off the lights", "Nothing", "No"])
def test_what_is_no_answer_pins_nothing(home, next_said):
    home.hear("Note that this leaks")
    home.hear(next_said)
    assert notes(home) == [(None, None, "this leaks")]


def test_where_no_answer_could_follow_nothing_is_asked(home):
    reply = home.ask("Note that this leaks", can_confirm=False)
    assert outcome(reply) == ("note", False)
    assert says(reply.speech, "notes.about_unknown")
    assert len(notes(home)) == 1


def test_this_is_the_thing_just_spoken_of_but_not_one_from_minutes_ago(home):
    home.core.put("drill", "shed")
    home.hear("Where is the drill?")
    assert outcome(home.ask("Note that this needs a new chuck")) == ("note", False)
    assert notes(home) == [("drill", None, "this needs a new chuck")]
    home.wait(minutes=3)
    assert home.ask("Note that this leaks").awaits_answer


def test_a_note_is_dictated_after_a_pause(home):
    assert outcome(home.ask("Make a note on the boiler")) == ("note", True)
    assert notes(home) == []
    home.hear("Put the key in the slot, then turn it")
    assert notes(home) == [("boiler", None, "Put the key in the slot, then turn it")]
    assert home.find("key")["status"] != "found"


def test_a_telling_with_more_to_it_is_noted_and_offered(home):
    speech = home.hear("Note that the drill is in the shed and it takes 18V batteries")
    assert says(speech, "notes.kept", "batteries")
    assert says(speech, "confirm_put", "drill", "shed")
    home.hear("Yes")
    assert (len(notes(home)), home.find("drill")["place"]) == (1, "shed")


def test_undo_spares_an_older_note_that_was_repeated(home):
    home.hear(FILTER)
    home.hear(FILTER)
    assert says(home.hear("Undo"), "notes.had_already")
    assert len(notes(home)) == 1


def test_this_is_a_sticker_in_view_before_a_taught_thing(home):
    observe(home, "attic")
    furnace = observe(home, "basement", code=ONE)
    keys = matched(home.teach("keys"))
    speech = looking(home, "Note that this takes a 20x25x1 filter", ONE, matches=[keys])
    assert says_first(speech, "notes.kept", "furnace", "basement")
    assert home.core.notebook().pinned(object_id=furnace)
    assert "20x25x1" in looking(home, "Any notes on this?", ONE)
    looking(home, "Note that these stick", matches=[keys])
    assert ("keys", None, "these stick") in notes(home)


def test_doubt_about_what_is_in_view_is_a_question(home):
    keys, wallet = (home.teach(name) for name in ("keys", "wallet"))
    speech = looking(home, "Note that this sticks", matches=[matched(keys, False)])
    assert says(speech, "notes.what_about")
    both = [matched(keys), matched(wallet, box=(0.6, 0.1, 0.8, 0.3))]
    speech = looking(home, "Note that this is torn", matches=both)
    assert says(speech, "notes.several_seen", "keys", "wallet")
    home.hear("The second")
    assert notes(home)[0] == ("wallet", None, "this is torn")


def test_a_new_sticker_is_learned_with_its_first_note(home):
    home.hear("Where is my cup?")
    assert says(looking(home, "Note that this leaks", ONE), "notes.what_is_it_on")
    home.hear("The boiler")
    assert "this leaks" in home.hear(f"What is {ONE}?", "two")


def test_twins_get_a_question(home):
    for place in ("attic", "basement"):
        observe(home, place)
    assert outcome(home.ask(FILTER)) == ("note", True)
    assert says_only(home.hear("The one in the attic"), "notes.moved", "furnace", "attic")
    home.hear("Note that the basement furnace takes a 16x20x1 filter")
    for asked in ("What do I know about the furnace?", "What filter does the furnace take?"):
        reply = home.ask(asked, "two")
        assert (reply.awaits_answer, "x1" in reply.speech) == (True, False)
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
    assert says(home.hear("What is K94B?"), "notes.sticker_free")
    assert outcome(home.ask("K94B is the furnace")) == ("sticker", False)
    assert home.core.objects().by_code("K94B").name == "furnace"
    home.hear("Note that it takes a 20x25x1 filter")
    assert "20x25x1" in home.hear("What's kilo nine four bravo?", "two")
    assert says(home.hear("What is K94C?"), "notes.sticker_near", "K 9 4 B")
    assert outcome(home.ask("Sticker K94B is on the boiler")) == ("sticker", True)
    assert home.core.objects().by_code("K94B").name == "furnace"
    home.hear("Yes")
    assert home.core.objects().by_code("K94B").name == "boiler"
    home.hear("Undo that")
    assert [(one.name, one.code) for one in home.core.objects().all()] == [("furnace", "K94B")]


def test_a_sticker_in_view_is_named_and_a_second_one_may_be_on_a_twin(home):
    said = "This sticker is the furnace"
    assert says(looking(home, said, "CAUTION"), "notes.sticker_unseen")
    assert says(looking(home, said, ONE, OTHER), "notes.stickers_seen")
    assert says(looking(home, said, ONE, place="attic"), "notes.sticker_named", "furnace", "attic")
    assert says(looking(home, said, OTHER, place="cellar"), "notes.sticker_same")
    assert says(home.hear("No"), "notes.sticker_named", "furnace", "cellar")
    assert {one.code for one in home.core.objects().all()} == {ONE, OTHER}
