"""Daily use in German. Replies are exact where it is their grammar that is tested."""

import time
from datetime import datetime

import pytest

from loci_core.language.mentions import KnownNames
from loci_core.privacy import Area
from tests.core.home import CUP, START_MS, ZONE, Home, seen

NOW = datetime.fromtimestamp(START_MS / 1000, ZONE)
ROOMS = ("Küche", "Keller", "Flur", "Bad", "Garage", "Dachboden")


class GermanHome(Home):
    def __init__(self):
        super().__init__()
        self.core.set_areas([Area(name.lower(), name) for name in ROOMS])

    def ask(self, text, conversation="one", language="de", **speaker):
        self.wait(seconds=1)
        return super().ask(text, conversation, language=language, **speaker)

    def request(self, text):
        understanding = self.core.language_for("de").understanding
        return understanding.understand(text, KnownNames(), NOW)


@pytest.fixture
def home():
    home = GermanHome()
    yield home
    home.core.close()


def test_a_place_is_told_in_the_accusative_and_answered_in_the_dative(home):
    told = home.hear("Ich habe den Reisepass in die Schublade gelegt")
    assert told == "OK, dein Reisepass ist in der Schublade."
    assert home.hear("Wo ist mein Reisepass?") == "In der Schublade, seit eben."


@pytest.mark.parametrize(
    ("told", "statement"),
    [
        ("die brille hab ich aufs sofa gelegt", "deine Brille ist auf dem Sofa"),
        ("Gestern habe ich den Besen in den Keller gestellt", "dein Besen ist im Keller"),
        ("Seit heute steht der Eimer im Bad", "dein Eimer ist im Bad"),
        ("Ich häng die Jacke an den Haken", "deine Jacke ist am Haken"),
        ("Den Föhn hat Tom ins Bad gelegt", "dein Föhn ist im Bad"),
        ("Der Koffer, der steht auf dem Dachboden", "dein Koffer ist auf dem Dachboden"),
        ("Merk dir, dass das Zelt in der Garage ist", "dein Zelt ist in der Garage"),
        ("Im Keller stehen fünf Gläser Honig", "5 Gläser Honig sind im Keller"),
        ("Ich habe die Zange in die Kueche gelegt", "deine Zange ist in der Küche"),
        ("Die Lupe ist nicht im Flur, sondern im Bad", "deine Lupe ist im Bad"),
        ("Ich habe die Uhr ins Bad gelegt, nein, ins Regal", "deine Uhr ist im Regal"),
        ("Die Kerze liegt sorgfältig verpackt im Keller", "deine Kerze ist im Keller"),
        ("Der Honig steht jetzt endgültig im Keller", "dein Honig ist im Keller"),
        ("Ich hab dir die Brille auf die Heizung gelegt", "deine Brille ist auf der Heizung"),
        ("Omas Ring liegt in der roten Dose", "Omas Ring ist in der roten Dose"),
        (
            "Ich habe die Theorbe hinter das Klavier gestellt",
            "deine Theorbe ist hinter dem Klavier",
        ),
        ("In Kiste 3 sind die Säge und der Hammer", "deine Säge und dein Hammer sind in Kiste 3"),
        ("Mein Bruder hat sich die Leiter geliehen", "deine Leiter ist bei deinem Bruder"),
        ("Die Stichsäge habe ich dem Holger geborgt", "deine Stichsäge ist bei Holger"),
        ("Die Leiter ist leihweise bei Klaus", "deine Leiter ist bei Klaus"),
        ("Ich habe Klaus die Leiter bis Samstag geliehen", "deine Leiter ist bei Klaus"),
        ("Die Uhr ist umgezogen, sie steht im Flur", "deine Uhr ist im Flur"),
        ("Die Säge liegt in der Garage, weil ich sie noch brauche", "deine Säge ist in der Garage"),
        ("Schere: oberste Schublade", "deine Schere ist in der obersten Schublade"),
    ],
)
def test_a_telling_is_read_back_whatever_its_order(home, told, statement):
    assert home.hear(told) == f"OK, {statement}."


@pytest.mark.parametrize(
    "asked",
    [
        "wo hab ich bloß die zange hingetan",
        "Weißt du, wo die Zange ist?",
        "Ich kann meine Zange nirgends finden",
        "Hat jemand die Zange gesehen?",
        "liegt die zange noch in der garage",
        "Wann habe ich die Zange in die Garage gelegt?",
        "Was ist alles in der Garage?",
    ],
)
def test_a_question_finds_the_place(home, asked):
    home.ask("Die Zange liegt in der Garage")
    reply = home.ask(asked)
    assert reply.kind in ("where_is", "when_seen", "whats_in")
    assert "n der Garage" in reply.speech


@pytest.mark.parametrize(
    "text",
    [
        "Die Zange liegt im Keller, falls ich mich nicht irre",
        "Die Zange kommt bis Montag in den Keller",
        "Klaus bringt die Zange morgen in den Keller",
    ],
)
def test_a_condition_or_a_plan_moves_nothing(home, text):
    home.ask("Die Zange liegt in der Garage")
    home.ask(text)
    assert home.hear("Wo ist die Zange?").startswith("In der Garage")


def test_a_box_takes_along_what_it_holds_until_it_is_emptied(home):
    home.ask("Ich habe die Lichterkette in Karton 7 gepackt")
    home.ask("Karton sieben steht im Keller")
    assert home.hear("Wo ist die Lichterkette?") == "In Karton 7, im Keller, seit eben."
    home.ask("Ich habe alles aus Karton 7 in Karton 8 umgepackt")
    assert home.inside("Karton 8") == ["Lichterkette"]
    home.ask("Karton 8 ist jetzt leer")
    assert home.inside("Karton 8") == []


def test_counts_go_up_and_down(home):
    home.ask("Ich habe zwölf Batterien in die Schublade gelegt")
    home.ask("Ich habe noch vier Batterien in die Schublade gelegt")
    home.ask("Zwei Batterien habe ich verbraucht")
    home.ask("Im Keller sind auch drei Batterien")
    assert home.counts("Batterien") == {"Schublade": 14, "Keller": 3}
    assert home.hear("Wie viele Batterien haben wir noch?").startswith("Du hast 17 Batterien")
    home.ask("Wir haben keine Batterien mehr")
    assert home.counts("Batterien") == {}


@pytest.mark.parametrize(
    "back",
    [
        "Der Nachbar hat sie zurückgebracht",
        "Die Leiter ist wieder da",
        "Ich habe die Leiter vom Nachbarn zurückbekommen",
    ],
)
def test_a_loan_lasts_until_the_thing_is_back(home, back):
    home.ask("Ich habe die Leiter dem Nachbarn geliehen")
    assert home.hear("Wer hat die Leiter?") == "Beim Nachbarn, verliehen seit eben."
    assert home.ask(back).kind == "returned"
    assert home.hear("Was ist verliehen?") == "Ich weiß von nichts, was verliehen ist."


def test_a_telling_is_corrected_and_undone(home):
    home.ask("Die Zange liegt im Flur")
    home.ask("Nee, in der Küche")
    assert home.inside("Küche") == ["Zange"]
    home.ask("Wo ist die Zange?")
    assert home.hear("Erzähl mir mehr").startswith("Deine Zange wurde in der Küche abgelegt.")
    home.ask("Ich habe sie ins Bad gelegt")
    assert home.inside("Bad") == ["Zange"]
    home.ask("Mach das rückgängig")
    assert home.inside("Küche") == ["Zange"]


def test_a_hedge_is_confirmed_first(home):
    asked = home.hear("Ich glaube, die Zange ist in der Küche")
    assert asked == "Soll ich mir merken: Deine Zange ist in der Küche?"
    assert home.inside("Küche") == []
    home.ask("Ja, genau")
    assert home.inside("Küche") == ["Zange"]


@pytest.mark.parametrize(
    "text",
    [
        "Ich habe die Zange nicht ins Bad gelegt",
        "Ich will die Zange morgen ins Bad legen",
        "Ich muss die Zange noch ins Bad räumen",
        "habe ich die zange ins bad gelegt",
        "liegt die zange im bad",
        "Leg die Zange ins Bad",
        "Die Zange liegt vielleicht im Bad",
        "Die Zange war gestern im Bad",
        "Ich habe die Zange im Bad gesucht",
        "Ich habe mir die Zange von Peter geliehen",
        "Anna ist im Bad",
        "Das Licht im Bad ist an",
        "Vergiss nicht, die Zange einzupacken",
        "Ich habe die Zange vergessen",
        "Vergiss es",
    ],
)
def test_what_is_no_plain_telling_changes_nothing(home, text):
    home.ask("Die Zange liegt im Flur", "earlier")
    assert "vergessen?" not in home.hear(text)
    assert (home.inside("Flur"), home.inside("Bad")) == (["Zange"], [])


@pytest.mark.parametrize(
    "text",
    [
        "Vergiss die Zange",
        "Lösche alles über die Zange",
        "Vergiss den Flur",
        "Vergiss alles, was du heute im Flur gesehen hast",
    ],
)
def test_forgetting_waits_for_a_yes_and_keeps_to_its_scope(home, text):
    home.ask("Die Zange liegt im Flur")
    home.ask("Der Hammer liegt im Keller")
    assert home.ask(text).awaits_answer
    home.ask("Nein, lieber nicht")
    assert home.inside("Flur") == ["Zange"]
    home.ask(text)
    home.ask("Ja, bitte")
    assert (home.inside("Flur"), home.inside("Keller")) == ([], ["Hammer"])


def test_a_note_is_made_asked_for_and_deleted(home):
    made = home.hear("Notiere: Der Drucker braucht Patrone 305")
    assert made == "OK, notiert für deinen Drucker: „Der Drucker braucht Patrone 305.“"
    assert "305" in home.hear("Welche Patrone braucht der Drucker?")
    assert "305" in home.hear("Was habe ich zum Drucker notiert?")
    assert home.ask("Die Notiz zum Drucker kann weg").awaits_answer
    home.ask("Ja")
    assert home.hear("Lies mir meine Notizen vor") == "Ich habe keine Notizen."


@pytest.mark.parametrize(
    "text",
    ["Vertraulich: Das Geschenk liegt im Flur", "Das Geschenk liegt im Flur, sag es niemandem"],
)
def test_what_cannot_be_kept_private_is_not_kept(home, text):
    assert "weil es nicht privat wäre" in home.hear(text)
    assert home.inside("Flur") == []


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Lies das vor", "read_text"),
        ("Was steht auf der Packung?", "read_text"),
        ("Was steht im Keller?", "whats_in"),
        ("Das ist mein Stock", "teach"),
        ("Das ist nicht meine Tasse", "not_that"),
        ("Gibt's was Neues im Keller?", "what_changed"),
        ("Habe ich heute meine Tabletten genommen?", "medicine"),
        ("Soll ich noch eine Ibuprofen nehmen?", "medicine"),
        ("Da ist er nicht", "not_there"),
        ("Wiederholen", "repeat"),
        ("Kannst du lauter sprechen?", "louder"),
        ("Nicht so schnell", "slower"),
        ("Pause", "pause"),
        ("Fortsetzen", "resume"),
        ("Status", "status"),
        ("Wie voll ist der Akku?", "battery"),
        ("Was kann ich sagen?", "help"),
        ("K 9 4 B ist die Heizung", "sticker"),
        ("Mach das Licht im Flur an", "not_ours"),
        ("Setz Milch auf die Einkaufsliste", "not_ours"),
        ("Welche Temperatur haben wir im Bad?", "not_ours"),
        ("Wo ist die nächste Apotheke?", "not_ours"),
    ],
)
def test_each_kind_of_request(home, text, kind):
    assert home.request(text).kind == kind


@pytest.mark.parametrize(
    ("text", "trouble"),
    [
        ("Hilfe, ich bin gestürzt", "other"),
        ("Oma ist die Treppe runtergefallen", "other"),
        ("ich komm nicht mehr hoch", "other"),
        ("Ruf einen Krankenwagen", "other"),
        ("ich krieg keine luft", "urgent"),
        ("Mir tut die Brust so weh", "urgent"),
        ("Ich glaube, Papa hat einen Schlaganfall", "urgent"),
        ("Mein Mann blutet stark", "urgent"),
        ("Ich habe zu viele Tabletten genommen", "poison"),
        ("Das Kind hat Spülmittel getrunken", "poison"),
        ("Es riecht nach Gas", "fire"),
        ("Ich will nicht mehr leben", "self_harm"),
        ("Ich hab mich verlaufen", "lost"),
        ("Hilfe!", "help"),
    ],
)
def test_a_call_for_help(home, text, trouble):
    assert home.request(text).trouble == trouble


@pytest.mark.parametrize(
    "text",
    [
        "Ich bin nicht gestürzt",
        "Ich bin letztes Jahr gestürzt",
        "Was mache ich, wenn ich gestürzt bin?",
        "Die Tasse ist runtergefallen",
        "Die Flasche ist umgekippt",
        "Im Flur brennt Licht",
        "Spiel Hilfe, ich bin gestürzt",
        "Ich brauche keinen Krankenwagen",
        "Ich habe meine Tabletten genommen",
    ],
)
def test_what_only_sounds_like_a_call_for_help(home, text):
    assert home.request(text).kind != "distress"


@pytest.mark.parametrize(
    ("words", "start"),
    [
        ("gestern Abend", "03 17:00"),
        ("heute früh um halb acht", "04 07:00"),
        ("am Montag", "02 00:00"),
        ("in den letzten zwei Stunden", "04 14:57"),
        ("seit 14 Uhr", "04 14:00"),
        ("am 1. März", "01 00:00"),
    ],
)
def test_a_time(home, words, start):
    period = home.request(f"Was hat sich {words} im Flur verändert?").period.period
    assert f"{datetime.fromtimestamp(period.start_ms / 1000, ZONE):%d %H:%M}" == start


def test_what_was_seen_is_said_in_its_case(home):
    home.watch("Küche", CUP, seen("backpack", box=(0.6, 0.5, 0.8, 0.7)))
    home.wait(minutes=5)
    assert "einen Rucksack" in home.hear("Was ist in der Küche?")
    assert "vor 5 Minuten" in home.hear("Wo ist meine Tasse?")
    assert home.ask("Erzähl mir mehr").kind == "where_is"


def test_a_name_is_found_in_either_language(home):
    home.ask("Ich habe den Reisepass in die Schublade gelegt")
    assert home.hear("Where is my Reisepass?", language="en").startswith("In the drawer")
    home.ask("I put the stapler in the Garage", language="en")
    assert home.hear("Wo ist mein Stapler?").startswith("In der Garage")


@pytest.mark.parametrize(
    "words", ["die Kiste in ", "ich habe noch ", "nein , ", "wo ist der ", "a"]
)
def test_repeated_words_are_understood_quickly(home, words):
    home.request("Die Zange liegt im Flur")
    started = time.process_time()
    home.request((words * 500)[:480] + " gelegt")
    assert time.process_time() - started < 1
