"""Which picture, and which part of it, a question about a label is answered from."""

from dataclasses import replace

import pytest

from loci_core.assistant.conversation import LookOutcome
from loci_core.privacy.audience import Audience, Principal, Role
from tests.core.home import PHOTO, Home
from tests.core.reading import pass_by, show, stored, view

WARFARIN = ("Warfarin 5 mg", "Take one tablet daily")
ASPIRIN = ("Aspirin 75 mg", "Take two tablets daily")
UNREAD = "I could not read the newest photo."
ABOUT_THIS = [
    "Read this",
    "Read the label",
    "What does this say?",
    "What does it say?",
    "What did it say?",
    "What does the label say?",
    "What did the label say?",
    "What does the box say?",
    "What does the medicine box say?",
    "What is the dose?",
    "What medicine is this?",
    "What is this medicine?",
    "What are these tablets?",
    "How many of these should I take?",
    "How many of these tablets do I take?",
    "How often should I take this?",
    "When does it expire?",
]


def user(name, *spaces):
    return Audience(("household", *spaces), caller=Principal(Role.MEMBER, name))


def send(home, name, *lines, **rest):
    show(home, None, *lines, source=replace(PHOTO, by=name), **rest)


@pytest.mark.parametrize("question", ABOUT_THIS)
def test_a_photo_with_no_text_is_not_answered_from_the_one_before(home, question):
    show(home, "bathroom", *WARFARIN)
    assert "5 mg" in home.hear(question)
    show(home, "bathroom")
    assert home.hear(question).startswith(UNREAD)
    assert "5 mg" not in home.hear(question)


@pytest.mark.parametrize("question", ABOUT_THIS)
def test_nor_is_one_whose_text_is_not_known_for_a_medicines(home, question):
    show(home, "bathroom", *WARFARIN)
    home.wait(seconds=5)
    show(home, "bathroom", "Bapgapuh 3 Mr")
    assert "5 mg" not in home.hear(question)


def test_the_older_one_can_be_asked_for_by_its_name(home):
    show(home, "bathroom", *WARFARIN)
    show(home, "bathroom")
    assert "5 mg" in home.hear("What does the warfarin say?")
    speech = home.hear("What did the medicine box say?")
    assert speech.index(UNREAD) < speech.index("“Warfarin.”") < speech.index("by its name")
    home.wait(minutes=30)
    assert "5 mg" not in home.hear("What does the medicine box say?")


UNNAMED = [
    *ABOUT_THIS,
    "What was the dose?",
    "What did the medicine box say?",
    "What did the tablets say?",
    "What did the medicine box say today?",
    "What did the label in the bathroom say?",
]


@pytest.mark.parametrize("minutes", [0, 11, 3000])
@pytest.mark.parametrize("newer", [(), ("Nurofen", "Keep out of reach"), ASPIRIN])
@pytest.mark.parametrize("taken_s_ago", [0, 180])
def test_an_older_dose_is_only_for_a_question_that_names_it(home, newer, minutes, taken_s_ago):
    show(home, "bathroom", *WARFARIN)
    show(home, None, *newer, ago_s=taken_s_ago)
    home.wait(minutes=minutes)
    for question in UNNAMED:
        speech = home.hear(question)
        assert " 5 mg" not in speech, question
        assert "one tablet" not in speech, question
    assert "Warfarin 5 mg" in home.hear("What was the dose of warfarin?")


@pytest.mark.parametrize("question", ["What is the dose?", "What did the medicine box say?"])
def test_the_dose_is_that_of_the_last_sent_whenever_it_was_taken(home, question):
    show(home, None, *WARFARIN)
    show(home, None, *ASPIRIN, ago_s=180)
    assert "75 mg" in home.hear(question)
    home.wait(minutes=30)
    assert "75 mg" in home.hear("What was the dose?")


def test_a_box_that_was_only_passed_does_not_give_the_dose(home):
    show(home, None, *ASPIRIN)
    home.wait(minutes=1)
    pass_by(home, "kitchen", *WARFARIN)
    assert "75 mg" in home.hear("What was the dose?")


def test_a_restart_changes_nothing(tmp_path):
    home = Home(tmp_path / "memory.db")
    show(home, None, *WARFARIN)
    show(home, None)
    home.core.close()
    home = Home(tmp_path / "memory.db", run="second")
    assert home.hear("Read this").startswith(UNREAD)
    home.core.close()


def test_the_newest_is_the_last_sent_whenever_it_was_taken(home):
    show(home, None, *WARFARIN)
    show(home, None, *ASPIRIN, ago_s=86400)
    assert "75 mg" in home.hear("Read this")
    assert "Warfarin" not in home.hear("What does the label say?")
    home.core.forget("aspirin")
    assert home.hear("Read this").startswith(UNREAD)


def test_a_wearer_is_never_read_a_photo_for_what_they_hold_up(home):
    show(home, None, *WARFARIN)
    reply = home.ask("Read this", pendant_id="p1").look_request.done(LookOutcome())
    assert reply.speech.startswith("I did not get a clear picture.")


def test_two_senders_are_not_given_each_others_dose(home):
    send(home, "ann", *WARFARIN)
    send(home, "bob", *ASPIRIN, "PIN 4821")
    assert "75 mg. Take two tablets daily. PIN 4821" in home.hear("Read this", audience=user("bob"))
    asked = home.ask("Read this", audience=user("ann"))
    assert asked.awaits_answer
    assert "mg" not in asked.speech
    assert "Warfarin 5 mg" in home.hear("Yes", audience=user("ann"))
    assert "mg" not in home.hear("What was the dose?", audience=user("ann"))
    speech = home.hear("Read this", audience=user("cat"))
    assert speech.startswith("This is not a photo that you sent.")
    assert "4821" not in speech


def test_a_private_photo_is_neither_read_nor_passed_over_at_a_shared_speaker(home):
    send(home, "ann", *WARFARIN)
    send(home, "bob", *ASPIRIN, space="bob")
    assert "Warfarin" in home.hear("Read this", audience=user("ann"))
    speaker = Audience(caller=Principal(Role.GUEST, "kitchen"))
    assert home.hear("Read this", audience=speaker).startswith(UNREAD)


def drawer(home, *boxes):
    """Lay the boxes side by side, each with its lines one below the other."""
    seen = view(*(line for box in boxes for line in box))
    corners = [(0.3 * x, 0.1 + 0.03 * y) for x, box in enumerate(boxes) for y in range(len(box))]
    lines = tuple(
        replace(line, box=(x, y, x + 0.2, y + 0.025))
        for line, (x, y) in zip(seen.text.lines, corners, strict=True)
    )
    home.core.ingest.see(
        replace(seen, text=replace(seen.text, lines=lines)), home.occasion("drawer")
    )


@pytest.mark.parametrize(
    "boxes", [(WARFARIN, ASPIRIN), (WARFARIN[::-1], ASPIRIN[::-1]), ((*WARFARIN, *ASPIRIN),)]
)
def test_one_medicine_in_a_drawer_is_read_and_forgotten_alone(home, boxes):
    drawer(home, *boxes, ("Spare fuses",))
    speech = home.hear("What is the dose of warfarin?")
    assert [part in speech for part in ("one tablet", "two", "75")] == [True, False, False]
    assert home.core.forget("warfarin").readings == 1
    [left] = stored(home)
    assert sorted(left.split()) == sorted(" ".join((*ASPIRIN, "Spare fuses")).split())
    assert home.find("warfarin")["status"] == "unknown_thing"
    assert home.find("aspirin")["place"] == "drawer"
    query = "SELECT * FROM readings, reading_ties, reading_index, recall_index"
    assert "arfarin" not in str(home.core.store.database.fetch(query))


def test_directions_that_stand_apart_go_with_their_medicine(home):
    drawer(home, WARFARIN[:1], WARFARIN[1:], ("Spare fuses",))
    home.core.forget("warfarin")
    assert stored(home) == ["Spare fuses"]


def test_a_document_is_forgotten_whole(home):
    drawer(home, ("Passport",), ("533380006",), ("Ann Smith",))
    home.core.forget("passport")
    assert stored(home) == []


@pytest.mark.parametrize("since", ["an unread photo", "a placeless one", "two days"])
def test_a_listing_names_a_medicine_but_gives_no_stale_dose(home, since):
    show(home, "drawer", *WARFARIN, "Half at night", "Spare fuses")
    assert "Warfarin 5 mg. Take one" in home.hear("What's in the drawer?")
    if since == "two days":
        home.wait(minutes=2 * 24 * 60)
    else:
        show(home, "drawer" if since == "an unread photo" else None)
    assert "“Warfarin. Spare fuses”" in home.hear("What's in the drawer?")


def test_a_photo_is_the_newest_from_when_it_begins_to_arrive(home):
    show(home, None, *WARFARIN)
    home.core.ingest.expect_picture("household", "")
    assert home.hear("Read this").startswith(UNREAD)


def test_a_shared_speaker_reads_a_photo_without_its_secrets(home):
    send(home, "ann", "Ring Priya", "PIN 4821")
    speech = home.hear("Read this", audience=Audience(caller=Principal(Role.GUEST, "kitchen")))
    assert ("Priya" in speech, "4821" in speech) == (True, False)


def test_a_list_that_speaks_of_a_thing_loses_only_that_line(home):
    drawer(home, ("Jobs for May", "Fix the sink", "Ring Priya"), ("Sink", "Model 4471"))
    home.core.forget("sink")
    assert stored(home) == ["Jobs for May Ring Priya"]
