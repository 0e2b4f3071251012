"""In a clear frame, a name is whatever was said."""

import pytest

from tests.core.home import says

NAMES = [
    *("vacuum cleaner", "lamp", "fan", "timer", "shower head", "cake stand", "Xbox", "Instant Pot"),
    *("Tylenol", "Nintendo Switch", "lights", "laundry", "pen friend", "get well card", "will"),
    *("picture with flowers", "3 in 1 oil", "black and decker drill", "snakes and ladders", "can"),
    *("passport (old)", '6" nails', "No. 2 pencils", "Harry Potter vol. 2", "thank you cards"),
    *("Monday pills", "C++ book", "order book", "weather station", "shopping list"),
]


@pytest.mark.parametrize("name", NAMES)
def test_any_name_is_stored_whole_and_found(home, name):
    home.core.put("passport", "safe")
    assert home.ask(f"I put the {name} in the closet").thing == name.lower()
    assert [each.lower() for each in home.inside("closet")] == [name.lower()]
    assert "closet" in home.hear(f"Where is the {name}?")


@pytest.mark.parametrize("name", ["up and down toy", "lost and found tray", "Oh, no! game"])
def test_a_known_name_is_matched_whole_whatever_its_words(home, name):
    home.core.put(name, "closet")
    home.ask(f"I moved the {name} to the loft")
    assert (home.inside("closet"), len(home.inside("loft"))) == ([], 1)


@pytest.mark.parametrize("half", ["tinsel", "baubles"])
def test_either_half_finds_a_name_that_was_taken_as_one(home, half):
    home.ask("I put the tinsel and baubles in the loft")
    assert "loft" in home.hear(f"where is the {half}")


@pytest.mark.parametrize(
    ("text", "thing", "place"),
    [
        ("the router is behind the TV", "router", "TV"),
        ("move the passport to the safe", "passport", "safe"),
        ("Sandpaper's now in the bottom drawer", "sandpaper", "bottom drawer"),
        ("my dentures are soaking in the glass", "dentures", "glass"),
        ("In the shoebox there's some sandpaper", "sandpaper", "shoebox"),
        ("I put lid on pan", "lid", "pan"),
        ("put the keys in the drawer", "keys", "drawer"),
        ("moved the red crate out to the shed", "red crate", "shed"),
        ("eight tins of Whiskas in the larder", "tins of Whiskas", "larder"),
        ("bought six AA batteries, they're in the drawer", "AA batteries", "drawer"),
        ("Emma has hung her coat on the banister", "Emma's coat", "banister"),
        ("Scissors: top drawer.", "scissors", "top drawer"),
        ("The Radio Times is lying on the footstool", "Radio Times", "footstool"),
        ("I rolled up the wetsuits and shoved them under the bed", "wetsuits", "bed"),
        ("I tucked the ring away in the cigar box so it won't get lost", "ring", "cigar box"),
        ("Box 4 is up in the loft, behind the water tank", "box 4", "water tank"),
    ],
)
def test_a_telling_may_be_put_in_any_way(home, text, thing, place):
    home.ask(text)
    assert home.find(thing)["place"] == place


@pytest.mark.parametrize(
    "text",
    [
        "I keep forgetting my keys in the car",
        "I was going to put the keys in the car",
        "I should have put the keys in the car",
        "Harold is lying in the bedroom",
        "the printer, is it in the study",
        "water is dripping in the bathroom",
        "the party is in the garden",
        "I left the baby in the car",
        "I put the meeting in the calendar",
        "put some music on the speaker",
    ],
)
def test_what_may_be_no_telling_is_not_stored_unasked(home, text):
    home.ask(text)
    assert home.core.memory.things.things() == []


@pytest.mark.parametrize("text", ["I put the sponge down", "I put all except the lamp in box 4"])
def test_a_telling_that_cannot_be_stored_says_so(home, text):
    assert says(home.hear(text), "not_stored")


@pytest.mark.parametrize(
    "text",
    [
        "Delete my dinner tomorrow",
        "erase all",
        "play I can't feel my face",
        "how long does it take to call an ambulance",
    ],
)
def test_erasing_and_calling_for_help_need_the_whole_sentence(home, text):
    home.core.put("dinner", "oven")
    assert home.ask(text).kind == "not_ours"


@pytest.mark.parametrize(
    "text",
    [
        "I put the keys in the drawer and the wallet on the table",
        "The keys are in the drawer, and the wallet is on the table.",
        "I put the hat in the hall, the keys in the drawer and the wallet on the table",
    ],
)
def test_several_tellings_in_a_sentence_are_stored_and_undone_together(home, text):
    home.ask(text)
    assert (home.inside("drawer"), home.inside("table")) == (["keys"], ["wallet"])
    home.ask("undo that")
    assert (home.inside("drawer"), home.inside("table")) == ([], [])


def test_this_mornings_telling_is_asked_about_only_if_there_is_newer_news(home):
    assert not home.ask("I put the keys in the car this morning").awaits_answer
    assert home.ask("I put the keys in the hall this morning").awaits_answer


def test_a_follow_up_may_name_only_the_owner(home):
    anna, tom = home.move_in("Anna", "Tom")
    home.ask("I put my keys in the hall", audience=anna)
    home.ask("I put my keys in the shed", audience=tom)
    home.ask("where are my keys", audience=anna)
    assert "shed" in home.hear("And Tom's?", audience=anna)
    assert "hall" in home.hear("and mine?", audience=anna)


def test_what_changed_includes_what_was_told(home):
    home.core.put("hat", "hall")
    home.wait(days=3)
    home.core.put("scarf", "hall")
    speech = home.hear("what changed in the hall")
    assert (says(speech, "newly_told", "scarf"), " hat" in speech) == (True, False)


@pytest.mark.parametrize("before", ["where is the hat", "I moved box 4 to the loft"])
def test_it_may_be_the_place_just_spoken_of(home, before):
    home.ask("I put the hat and the scarf in box 4")
    home.ask(before)
    assert "scarf" in home.hear("what else is in it?")


def test_the_blue_ones_are_of_the_kind_just_spoken_of(home):
    assert says(home.hear("I put the green ones in the hall"), "not_stored")
    home.ask("I put the red pills in the bathroom and the blue ones in the kitchen")
    home.ask("I put the red towels in the hall and the blue ones in the wardrobe")
    assert (home.inside("kitchen"), home.inside("wardrobe")) == (["blue pills"], ["blue towels"])


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("I put the torch in the drawer and then moved it to the car", {"car"}),
        ("the torch is in the drawer and in the garage", {"drawer", "garage"}),
    ],
)
def test_every_place_of_a_sentence_counts(home, text, places):
    home.ask(text)
    assert set(home.counts("torch")) == places


@pytest.mark.parametrize("name", ["7 Up", "M&M's", "J&J's"])
def test_a_brand_keeps_its_last_word(home, name):
    home.ask(f"I put the {name} in the fridge")
    assert home.inside("fridge") == [name]
    assert "fridge" in home.hear(f"where are the {name}")


def test_there_is_no_yes_for_somebody_elses_thing(home):
    home.move_in("Anna", "Tom")
    home.ask("I put Anna's inhaler in the blue bag")
    assert not home.hear("is my inhaler in the blue bag?").startswith("Yes")


def test_when_was_that_gives_the_clock_time(home):
    home.ask("I put the stapler in the attic")
    home.ask("where is the stapler")
    assert "4:57" in home.hear("when was that?")


def test_an_ordinary_place_is_said_in_the_askers_language(home):
    home.ask("I put the pen in the drawer")
    home.ask("Ich habe den Tacker in den Keller gelegt", language="de")
    home.ask("J'ai mis le marteau à la cave", language="fr")
    assert "der Schublade" in home.hear("Wo ist der pen?", language="de")
    assert home.hear("where is the marteau").startswith("In the cellar")
    assert home.inside("cellar") == ["Tacker", "marteau"]


def test_the_later_of_two_places_in_a_sentence_counts(home):
    home.ask("I put my keys in the kitchen and now they are in the car.")
    assert home.find("keys")["place"] == "car"


@pytest.mark.parametrize(
    "question",
    [
        "ring my phone",
        "how do I find my phone",
        "make my phone beep",
        "keep ringing my phone till I find it",
        "which way is my phone",
        "is my phone nearby",
        "what is my phone lying on",
        "which side of the bed is my phone on",
        "which table has my phone on it",
    ],
)
def test_a_search_is_heard_in_other_words(home, question):
    home.core.put("phone", "zinc drawer")
    assert "zinc drawer" in home.hear(question)


@pytest.mark.parametrize(
    ("language", "told", "used"),
    [
        ("en", "there are nine eggs in the fridge", "I used two eggs for the cake"),
        ("de", "Im Kühlschrank sind neun Eier", "Zwei Eier hab ich für den Kuchen genommen"),
        ("fr", "Il y a neuf piles dans le tiroir", "J'ai pris deux piles pour la télécommande"),
        ("es", "Quedan nueve pilas en el cajón", "He gastado dos pilas para el mando"),
        ("nl", "Er liggen negen eieren in de koelkast", "Ik heb twee eieren voor de cake gebruikt"),
    ],
)
def test_what_things_were_used_for_is_no_part_of_their_name(home, language, told, used):
    home.ask(told, language=language)
    assert " 7 " in home.hear(used, language=language)


def test_a_telling_with_an_aside_is_confirmed_first(home):
    home.ask("Quedan nueve pilas en el cajón", language="es")
    assert home.ask("Suma cuatro pilas, que acabo de comprarlas", language="es").awaits_answer
    assert " 13 " in home.hear("sí", language="es")


@pytest.mark.parametrize(
    ("language", "text", "place"),
    [
        ("es", "Los pasaportes están en el cajón de la cómoda", "cajón de la cómoda"),
        ("es", "El paraguas se queda detrás de la puerta", "puerta"),
        ("es", "Los sacos de dormir han ido a parar al trastero", "trastero"),
        ("fr", "Ma calculatrice est dans la poche avant de mon sac", "poche avant"),
        ("fr", "Le thermomètre, tu le trouveras dans l'armoire", "armoire"),
        ("de", "Bitte merken: Der Garantieschein ist im gelben Ordner", "Ordner"),
    ],
)
def test_a_colloquial_telling_is_stored(home, language, text, place):
    reply = home.ask(text, language=language)
    assert (reply.kind, reply.awaits_answer) == ("put", False)
    assert place in reply.speech


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("we finished one of the bags of dog food", 4),
        ("we finished two bags of dog food", 3),
        ("I used up a bag of dog food", 4),
    ],
)
def test_finishing_some_does_not_finish_all(home, text, left):
    home.ask("there are five bags of dog food in the pantry")
    assert f" {left} bags" in home.hear(text)


def test_a_place_may_come_before_you_will_find(home):
    home.ask("In the filing cabinet you'll find the insurance papers")
    assert home.find("insurance papers")["place"] == "filing cabinet"


def test_make_that_corrects_the_place(home):
    home.ask("the sewing kit is in the hall cupboard")
    home.ask("Actually, make that the linen cupboard.")
    assert home.find("sewing kit")["place"] == "linen cupboard"
