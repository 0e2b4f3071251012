import pytest

from loci_core.assistant.conversation import Speaker
from loci_core.pendants.condition import PendantCondition
from loci_core.privacy.rooms import Area
from tests.core.home import BOWL, CUP, TABLE, Home, clues, outcome, says, says_first, says_only

HOUR = 3600
NOW = "less than a minute ago, at 4:57 PM"


def place_of(home, thing):
    return home.find(thing)["place"]


def test_a_telling_is_read_back_and_can_be_undone(home):
    home.hear("I put the passport in the safe.")
    reply = home.ask("I've moved it to the desk drawer")
    assert outcome(reply) == ("put", False)
    assert says_first(reply.speech, "put_stored", "passport", "desk drawer")
    assert says(reply.speech, "was_at", "safe")
    assert says_only(home.hear("undo"), "undone", "passport", "desk drawer")
    assert place_of(home, "passport") == "safe"
    assert says_only(home.hear("undo"), "nothing_to_undo")


def test_undoing_the_only_telling_leaves_no_trace(home):
    home.hear("Dad's keys are on top of the fridge.")
    assert home.clues("dad's keys") == [("fridge", "told")]
    home.hear("No, that's wrong.")
    assert home.core.spoken_names() == ([], [])


def test_undo_cannot_reach_another_conversation_or_a_later_telling(home):
    home.hear("I put the passport in the safe.")
    assert says_only(home.hear("undo", "two"), "nothing_to_undo")
    assert place_of(home, "passport") == "safe"
    home.wait(seconds=1)
    home.hear("I put the passport in the car.", "two")
    assert says_only(home.hear("undo"), "nothing_to_undo")
    assert place_of(home, "passport") == "car"


def test_two_things_can_be_told_and_asked_at_once(home):
    assert says_only(
        home.hear("I left my keys and my wallet in the hall"),
        "put_stored",
        "keys",
        "wallet",
        "hall",
    )
    assert place_of(home, "keys") == place_of(home, "wallet") == "hall"
    assert home.hear("where are my keys and wallet").count("hall") == 2


@pytest.mark.parametrize(
    ("rest", "warned"),
    [
        (", the wallet may be in the drawer", True),
        (" because I was late", False),
    ],
)
def test_a_second_telling_in_one_sentence_is_not_dropped_silently(home, rest, warned):
    asked = home.hear(f"I put the keys in the hall{rest}")
    assert says_only(asked, "confirm_put", "keys", "hall")
    assert says_only(
        home.hear("yes"), "put_stored_alone" if warned else "put_stored", "keys", "hall"
    )
    assert home.core.spoken_names() == (["keys"], ["hall"])


def test_the_rest_of_a_thing_is_that_thing(home):
    told = home.ask("I put the rest of the tablets in the cupboard")
    assert outcome(told) == ("put", False)
    assert home.core.spoken_names() == (["tablets"], ["cupboard"])
    assert clues(home.ask("where are the rest of my tablets").answer) == [("cupboard", "told")]
    home.hear("forget the rest of the tablets")
    assert place_of(home, "tablets") == "cupboard"


def test_here_is_the_speakers_room(home):
    assert says_only(home.hear("I put my hat here"), "room_unknown")
    assert place_of(home, "hat") is None
    assert outcome(home.ask("I put my hat here", room="porch")) == ("put", False)
    assert place_of(home, "hat") == "porch"
    assert says(home.hear("What's in here?", room="porch"), "contents_told", "your hat")
    assert says(home.hear("What's in here?"), "name_a_place")
    home.core.set_areas([Area("den_1", "Den")])
    assert says_only(home.hear("Which room is this?", room="den_1"), "room", "den")


@pytest.mark.parametrize(
    ("between", "wait_s", "conversation", "stored"),
    [
        (None, 5, "one", True),
        ("say that again", 5, "one", True),
        ("where is my cup", 5, "one", False),
        ("no", 5, "one", False),
        ("OK, thanks", 5, "one", True),
        (None, 61, "one", False),
        (None, 5, "two", False),
        (None, 5, None, False),
    ],
)
def test_a_yes_counts_only_straight_after_its_question(home, between, wait_s, conversation, stored):
    reply = home.ask("I think I left my hat in the car")
    assert outcome(reply) == ("put", True)
    assert says_only(reply.speech, "confirm_put", "hat", "car")
    if between:
        home.hear(between)
    home.wait(seconds=wait_s)
    home.hear("Yes, please.", conversation)
    assert place_of(home, "hat") == ("car" if stored else None)


def test_where_a_yes_cannot_follow_no_question_is_asked(home):
    reply = home.ask("I think I left my hat in the car", can_confirm=False)
    assert ("changed nothing" in reply.speech, reply.awaits_answer) == (True, False)


@pytest.mark.parametrize(
    ("known", "heard"),
    [
        ("medicine box", "meds and box"),
        ("blue mug", "blue mark"),
        ("keys", "quays"),
        ("wallet", "wallit"),
    ],
)
def test_a_misheard_name_is_matched_by_sound_and_owned_up_to(home, known, heard):
    home.core.put(known, "hall")
    speech = home.hear(f"where is my {heard}")
    assert speech.startswith(f"I heard {heard}, and I think you mean your ")
    assert says(speech, "short_put", "hall")


@pytest.mark.parametrize(
    ("known", "asked"),
    [
        ("cup", "cap"),
        ("cat", "coat"),
        ("blue box", "blue book"),
        ("folder 1", "folder 2"),
        ("raincoat", "hearing aid"),
        ("hydroxyzine", "hydralazine"),
        ("Dan's keys", "Dad's keys"),
        ("bicycle", "bifocals"),
        ("laptop", "makeup bag"),
    ],
)
def test_an_ordinary_name_is_not_a_mishearing(home, known, asked):
    home.core.put(known, "hall")
    assert "hall" not in home.hear(f"where is my {asked}")


def test_a_telling_that_sounds_like_a_known_name_is_checked_both_ways(home):
    home.core.put("passport", "desk drawer")
    assert says_only(
        home.hear("I put the parse port in the disk drawer"),
        "confirm_name",
        "passport",
        "desk drawer",
    )
    assert says_only(home.hear("no"), "confirm_put", "parse port", "disk drawer")
    assert [thing.name for thing in home.core.memory.things.things()] == ["passport"]
    home.hear("yes")
    assert place_of(home, "parse port") == "disk drawer"


@pytest.mark.parametrize("choice", ["The house ones.", "house keys", "the second one", "House."])
def test_which_one_is_answered_by_a_follow_up(home, choice):
    home.core.put("car keys", "hall")
    home.core.put("house keys", "kitchen")
    assert home.ask("where are my keys").awaits_answer
    assert home.ask(choice, "two").kind == "not_ours"
    reply = home.ask(choice)
    assert (reply.kind, reply.thing) == ("where_is", "house keys")
    assert clues(reply.answer) == [("kitchen", "told")]


def test_follow_ups_pick_among_several_cups_and_expire(home):
    home.watch("kitchen", CUP, BOWL, ago_s=HOUR)
    home.watch("bedroom", CUP)
    home.hear("where is my cup")
    listed = home.hear("Which one?")
    assert [says(listed, "then_seen", room) for room in ("kitchen", "bedroom")] == [True, True]
    other = home.hear("the other one")
    assert ("kitchen" in other, "bedroom" in other) == (True, False)
    assert says_only(home.hear("the other one"), "no_other")
    assert home.ask("When did you last see it?").thing == "cup"
    answer = home.ask("What about the bowl?").answer
    assert (answer.thing, clues(answer)) == ("bowl", [("kitchen", "sure")])
    home.wait(minutes=6)
    assert home.ask("where is it").kind == "not_ours"
    assert says(home.hear("it's not there"), "which_thing")


def test_no_answer_points_at_a_person_or_vouches_for_medicine(home):
    home.core.put("purse", "hall")
    home.core.put("tablets", "kitchen")
    assert home.hear("Somebody's stolen my purse!") == home.hear("Where is my purse?")
    assert home.hear("Who was there?") == "I don't remember people."
    assert home.hear("Have I taken my tablets?").startswith("I cannot tell whether any medicine")


def test_the_last_answer_is_repeated_and_the_voice_is_kept(tmp_path):
    home = Home(tmp_path / "memory.db")
    assert says_only(home.hear("Pardon?"), "nothing_said")
    answer = home.hear("where is my cup")
    assert (
        home.hear("slower", pendant_id="p")
        == f"{home.core.language.book.phrases['voice_changed']['slower']} {answer}"
    )
    assert home.hear("louder") == f"{home.core.language.book.say('voice_fixed')} {answer}"
    assert home.hear("say that again") == answer
    louder = [home.hear("louder", pendant_id="p") for _ in range(4)]
    assert [says(speech, "voice_at_limit") for speech in louder] == [0, 0, 0, 1]
    home.core.close()
    with Home(tmp_path / "memory.db").core as core:
        assert core.voice("p").tempo < core.voice("other").tempo == 1 < core.voice("p").gain


def test_the_battery_is_given_only_if_reported(home):
    assert says_only(home.hear("how is the battery"), "battery_unknown")
    conditions = (PendantCondition("Mum's pendant", battery=40),)
    own = home.hear("how is the battery", pendant_id="p", conditions=conditions)
    assert says_only(own, "battery", "40")
    assert says(
        home.hear("battery level", conditions=conditions), "battery_of", "Mum's pendant", "40"
    )


@pytest.mark.parametrize(
    ("between", "telling", "stored"),
    [
        (None, "I put them in the fridge", True),
        (None, "Anna brought soup. It's in the fridge", False),
        ("turn on the light", "I put it in the fridge", False),
    ],
)
def test_it_is_stored_unasked_only_while_the_thing_is_the_topic(home, between, telling, stored):
    home.hear("where are my keys")
    if between:
        home.hear(between)
    assert home.ask(telling).awaits_answer is not stored
    assert place_of(home, "keys") == ("fridge" if stored else None)


def test_other_talk_does_not_keep_a_follow_up_alive(home):
    home.hear("I put my keys in the hall")
    for _ in range(3):
        home.wait(minutes=2)
        home.hear("turn on the light")
    assert says_only(home.hear("undo"), "nothing_to_undo")
    assert place_of(home, "keys") == "hall"
    assert home.ask("where are they").kind == "not_ours"


@pytest.mark.parametrize(
    ("between", "reply", "kind"),
    [("where is my wallet", "that's wrong", "not_there"), ("lights on", "cancel that", "not_ours")],
)
def test_thats_wrong_is_about_the_last_thing_said(home, between, reply, kind):
    home.hear("I put my keys in the hall")
    home.hear(between)
    assert (home.ask(reply).kind, place_of(home, "keys")) == (kind, "hall")


@pytest.mark.parametrize("correction", ["No, the bedroom.", "I meant in the bedroom"])
def test_a_read_back_can_be_corrected(home, correction):
    assert home.ask(correction).kind == "not_ours"
    home.hear("I put my keys in the kitchen")
    assert outcome(home.ask(correction)) == ("put", False)
    assert home.clues("keys") == [("bedroom", "told")]
    assert says_only(home.hear("it's not there"), "nowhere_else", "keys")


def test_a_surface_is_a_place_to_ask_about(home):
    home.watch("kitchen", CUP, TABLE)
    assert home.hear("Is my cup on the dining table?") == f"Yes. {home.say()}"
    assert says_first(home.hear("Was my cup on the table today?"), "then_seen", "cup", "kitchen")
    assert not says(home.hear("Was my cup on the sofa today?"), "did_not_look")


def test_under_the_bed_is_not_on_it_and_the_guest_bedroom_is_not_the_bedroom(home):
    home.core.set_areas([Area("bedroom", "Bedroom")])
    home.photo("under the bed", BOWL)
    home.photo("guest bedroom", BOWL)
    assert says_first(home.hear("What's on the bed?"), "contents_seen", "under the bed")
    assert not says(home.hear("Was my cup on the bed today?"), "looked_and_absent", "on the bed")
    assert says_only(home.hear("What's in the bedroom?"), "nothing_known", "bedroom")


def test_british_and_american_words_meet(home):
    home.hear("I put my pills in the fridge")
    home.hear("I left my torch in the lounge")
    assert clues(home.ask("Where are my tablets?").answer) == [("fridge", "told")]
    assert "pills" in home.hear("What's in the refrigerator?")
    assert home.hear("Is my flashlight in the living room?") == f"Yes. {home.say('torch')}"


def test_any_cup_does_not_displace_the_red_one(home):
    home.core.put("red mug", "kitchen")
    home.wait(minutes=5)
    home.photo("hall", CUP)
    assert home.clues("red mug") == [("kitchen", "told"), ("hall", "sure")]
    assert says(home.say("red mug"), "also_seen", "cup", "hall")
    home.core.put("bottle", "car")
    assert home.say("wine bottle").endswith("I cannot tell whether that was your wine bottle.")


def test_follow_ups_keep_to_what_was_spoken_and_what_is_now_known(home):
    for place, minutes in (("kitchen", 120), ("bedroom", 60), ("hall", 0)):
        home.watch(place, CUP, ago_s=60 * minutes)
    assert "bedroom" in home.hear("Where was my cup an hour ago?")
    assert says_first(home.hear("It's not there"), "then_seen", "cup", "hall")
    assert says_first(home.hear("What about yesterday?"), "not_seen_then", "cup", "yesterday")
    home.hear("I put the cup in the sink", "two")
    assert "sink" in home.hear("the first one")


@pytest.mark.parametrize(
    ("turns", "question"),
    [
        (["I think my wallet is on the shelf", "No, the bedroom"], "your wallet is in the bedroom"),
        (["My wallet is in here", "No, it's in the bedroom"], "your wallet is in the bedroom"),
        (["No, my warfarin"], "your warfarin is in the top drawer"),
        (["No, the bottom one"], "your keys are in the bottom drawer"),
        (["I put my keys in the car, no, my aspirin"], "your aspirin is in the car"),
        (["I'll put my keys in the car later"], "your keys are in the car"),
        (["where are my keys", "It's not there, it's in the car"], "your keys are in the car"),
        (["what time is it", "undo"], "take back that your keys are in the top drawer"),
        (["Forget where my keys are"], "forget everything about your keys"),
    ],
)
def test_an_unclear_correction_is_asked_about_and_changes_nothing(home, turns, question):
    home.hear("My keys are in the top drawer")
    *_, reply = map(home.ask, turns)
    assert (reply.awaits_answer, f"{question}?" in reply.speech) == (True, True), reply.speech
    assert home.core.spoken_names() == (["keys"], ["top drawer"])


def test_a_corrected_thing_takes_the_place_of_the_misheard_one(home):
    for text in ("My keys are in the drawer", "No, my wallet", "yes"):
        home.hear(text)
    assert home.core.spoken_names() == (["wallet"], ["drawer"])


@pytest.mark.parametrize(
    ("text", "read_back"),
    [
        ("I found my keys under the sofa", "your keys are under the sofa"),
        ("I've popped the pills in the top drawer", "your pills are in the top drawer"),
        ("My wife's phone is in the kitchen", "your wife's phone is in the kitchen"),
        ("I left my hat at the doctor's", "your hat is at the doctor's"),
    ],
)
def test_a_plain_telling_is_stored_unasked(home, text, read_back):
    assert says_only(home.hear(text), "put_stored", read_back)


def test_a_later_telling_under_a_wider_name_is_mentioned(home):
    home.hear("My car keys are in the hall")
    home.wait(minutes=1)
    home.hear("I put my keys in the bowl")
    assert says(home.say("car keys"), "also_put", "keys", "bowl")


def test_varieties_stay_apart_in_follow_ups_listings_and_forgetting(home):
    home.photo("kitchen", CUP, BOWL, ago_s=60)
    home.hear("My red mug is in the office")
    assert "a cup" in home.hear("What's in the kitchen?")
    assert "your red mug" in home.hear("And the office?")
    home.hear("My blue mug is in the shed")
    assert ("kitchen", "sure") in clues(home.ask("Where is my mug?").answer)
    assert clues(home.ask("The red one").answer)[0] == ("office", "told")
    assert outcome(home.ask("I put it in the sink")) == ("put", False)
    assert (place_of(home, "red mug"), place_of(home, "blue mug")) == ("sink", "shed")
    assert home.find("green mug")["certainty"] == "maybe"
    assert says(home.hear("Forget my mug"), "confirm_forget", "blue mug", "red mug", "your mug")


def test_a_landmark_is_a_place_to_ask_about(home):
    home.watch("kitchen", CUP, BOWL)
    listed = home.hear("What's next to the bowl?")
    assert (says_only(listed, "contents_seen", "cup"), listed.count("bowl")) == (True, 1)
    assert home.ask("Is there a cup in the kitchen?").speech == f"Yes. {home.say()}"
    assert says_only(home.hear("What's under the bowl?"), "nothing_known", "under the bowl")


def test_forgetting_one_thing_is_not_never_having_looked(home):
    home.photo("kitchen", CUP, BOWL)
    home.hear("Forget my cup")
    assert says_first(
        home.hear("Was my laptop in the kitchen today?"), "nothing_there", "laptop", "kitchen"
    )


def test_a_transcript_may_be_noise_or_too_long_for_a_sentence(home):
    kinds = [
        home.core.hear(text, Speaker()).kind for text in (" you", "la " * 200, "where's my cup")
    ]
    assert kinds == ["not_heard", "not_ours", "where_is"]
