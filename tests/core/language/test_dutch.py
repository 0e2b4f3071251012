"""Daily use in Dutch. Replies are exact where it is their grammar that is tested."""

import time
from datetime import datetime, timedelta

import pytest

from loci_core.language.hearing import Wishes
from loci_core.language.mentions import KnownNames
from loci_core.model import Person
from loci_core.privacy import Area
from loci_core.settings import Preferences
from tests.core.home import START_MS, ZONE, Home

NOW = datetime.fromtimestamp(START_MS / 1000, ZONE)
ROOMS = ("Keuken", "Kelder", "Gang", "Schuur", "Garage", "Zolder")
WRITES = ("put", "taken", "emptied", "lend", "returned", "forget")


class DutchHome(Home):
    def __init__(self):
        super().__init__()
        self.core.set_areas([Area(name.lower(), name) for name in ROOMS])

    def ask(self, text, conversation="one", language="nl", **speaker):
        self.wait(seconds=1)
        return super().ask(text, conversation, language=language, **speaker)

    def request(self, text):
        understanding = self.core.language_for("nl").understanding
        return understanding.understand(text, KnownNames(), NOW)


@pytest.fixture
def home():
    home = DutchHome()
    yield home
    home.core.close()


@pytest.fixture(scope="module")
def request_of():
    home = DutchHome()
    yield home.request
    home.core.close()


def test_the_example_of_the_set_up_screen(home):
    told = home.hear("Ik heb mijn paspoort in de bureaula gelegd")
    assert told == "Oké, je paspoort vind je in de bureaula."
    assert home.hear("Waar is mijn paspoort?") == "In de bureaula, sinds daarnet."


@pytest.mark.parametrize(
    ("told", "statement"),
    [
        ("m'n bril ligt op 't aanrecht", "je bril vind je op het aanrecht"),
        ("de koffers staan op zolder", "je koffers vind je op zolder"),
        ("de hoed ligt in de kast", "je hoed vind je in de kast"),
        ("spanbanden hangen in de schuur", "je spanbanden vind je in de schuur"),
        ("mijn ring zit in het blauwe doosje", "je ring vind je in het blauwe doosje"),
        ("ik hang mijn jas op in de gang", "je jas vind je in de gang"),
        ("de ladder heb ik achter de schuur neergezet", "je ladder vind je achter de schuur"),
        ("vandaag heb ik de lijm in de la gedaan", "je lijm vind je in de la"),
        ("onthoud dat de sleutel onder de mat ligt", "je sleutel vind je onder de mat"),
        ("doos 3, daar zitten de kabels in", "je kabels vind je in doos 3"),
        ("in de kelder staan zes flessen wijn", "6 flessen wijn vind je in de kelder"),
        ("de zaag ligt niet meer in de schuur maar in de garage", "je zaag vind je in de garage"),
        ("ik heb de lijm in de la gelegd, nee in de kast", "je lijm vind je in de kast"),
        ("ik heb de tent op zolder gelegd voor de vakantie", "je tent vind je op zolder"),
        ("de zaag lag in de schuur maar ligt nu in de garage", "je zaag vind je in de garage"),
        ("schaar: bovenste la", "je schaar vind je in de bovenste la"),
        ("onder de gootsteen bewaren we de shampoo", "je shampoo vind je onder de gootsteen"),
        ("de Nintendo Switch ligt onder het bed", "je Nintendo Switch vind je onder het bed"),
    ],
)
def test_a_telling_is_read_back(home, told, statement):
    assert home.hear(told) == f"Oké, {statement}."


@pytest.mark.parametrize(
    "question",
    [
        "waar heb ik m'n bril gelaten",
        "weet jij waar mijn bril ligt",
        "heb je mijn bril gezien",
        "ik ben mijn bril kwijt",
        "ik kan mijn bril nergens vinden",
    ],
)
def test_a_thing_is_found(home, question):
    home.ask("mijn bril ligt in de gang")
    assert home.hear(question) == "In de gang, sinds daarnet."


@pytest.mark.parametrize(
    ("told", "name"),
    [
        ("Anna haar sleutels liggen in de gang", "Anna's sleutels"),
        ("de sleutels van Anna liggen in de gang", "Anna's sleutels"),
        ("ik heb Tom z'n jas in de gang gehangen", "Toms jas"),
        ("Tom heeft zijn jas in de gang gehangen", "Toms jas"),
    ],
)
def test_an_owner_is_named_in_any_way(home, told, name):
    people = frozenset(Person(each, each, "", frozenset()) for each in ("Anna", "Tom"))
    home.core.set_preferences(Preferences(people=people))
    assert home.hear(told) == f"Oké, {name} vind je in de gang."
    assert home.hear(f"waar is {name}").startswith("In de gang")


def test_a_diminutive_is_another_place(home):
    home.ask("de lijm ligt in het kastje")
    home.ask("de schaar ligt in de kast")
    assert home.hear("wat ligt er in het kastje") == "In het kastje: je lijm."


def test_a_box_is_filled_moved_and_emptied(home):
    home.ask("de hamer, de tang en de zaag zitten in doos 3")
    home.ask("doos 3 staat op zolder")
    assert home.hear("waar zit de tang in") == "In doos 3, op zolder, sinds daarnet."
    home.ask("ik heb doos 3 van de zolder naar de garage verplaatst")
    assert "in de garage" in home.hear("waar is de zaag")
    assert home.ask("ik heb doos 3 leeggemaakt").kind == "emptied"
    assert home.hear("waar is de zaag").startswith("Niet meer in doos 3")


def test_a_stock_is_counted(home):
    home.ask("er liggen twaalf batterijen in de la")
    assert home.hear("ik heb er twee gebruikt") == "Oké, er zijn nog 10 batterijen in de la."
    assert "10 batterijen" in home.hear("hoeveel batterijen hebben we nog")
    assert home.hear("de batterijen zijn op") == "Oké, er zijn geen batterijen meer in de la."


def test_one_that_is_finished_leaves_the_others(home):
    home.ask("er liggen vier rollen tape in de la")
    home.ask("één rol tape is op")
    assert "3 rollen" in home.hear("hoeveel rollen tape houden we over")
    home.ask("ik heb er twee rollen tape bij gelegd in de la")
    assert "5 rollen" in home.hear("hoeveel rollen tape zijn het er nu")


def test_a_loan_is_made_and_returned(home):
    assert home.ask("ik heb de boor aan de buurman uitgeleend").kind == "lend"
    assert home.hear("wie heeft de boor") == "Bij de buurman, uitgeleend sinds daarnet."
    assert "boor" in home.hear("wat heb ik uitgeleend")
    assert home.ask("de buurman heeft de boor teruggebracht").kind == "returned"
    assert home.hear("wat heb ik uitgeleend") == "Voor zover ik weet, is er niets uitgeleend."


def test_a_telling_is_corrected_and_undone(home):
    home.ask("de hamer ligt in de schuur")
    home.ask("nee, in de garage")
    assert home.hear("waar is de hamer").startswith("In de garage")
    home.ask("de hamer ligt in de kelder")
    home.ask("maak dat ongedaan")
    assert home.hear("waar is de hamer").startswith("In de garage")
    assert "Dat hoorde ik" in home.hear("vertel meer")


def test_forgetting_needs_a_yes(home):
    home.ask("de hamer ligt in de schuur")
    assert home.ask("vergeet de hamer").awaits_answer
    home.ask("nee, laat maar")
    assert "schuur" in home.hear("waar is de hamer")
    home.ask("wis alles over de hamer")
    home.ask("ja, doe maar")
    assert "schuur" not in home.hear("waar is de hamer")


def test_a_note_is_made_asked_for_and_deleted(home):
    assert home.ask("onthoud dat de code van de schuur 4512 is").kind == "note"
    assert "4512" in home.hear("wat is de code van de schuur")
    home.ask("noteer: het wifiwachtwoord is speculaas")
    assert "speculaas" in home.hear("wat was het wifiwachtwoord ook alweer")
    home.ask("verwijder mijn notities over de schuur")
    home.ask("ja")
    assert "4512" not in home.hear("lees mijn notities voor")


def test_a_thing_is_found_in_the_other_language(home):
    home.ask("de kurkentrekker ligt in de keuken")
    assert "kitchen" in home.ask("where is my kurkentrekker", language="en").speech.lower()
    home.ask("I put the stapler in the garage", language="en")
    assert home.hear("waar is mijn stapler").startswith("In de garage")


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("lees dit voor", "read_text"),
        ("wat staat er op dit doosje", "read_text"),
        ("wat staat er op zolder", "whats_in"),
        ("dit is mijn stok", "teach"),
        ("wat is er veranderd in de keuken", "what_changed"),
        ("wanneer heb ik mijn bril voor het laatst gezien", "when_seen"),
        ("heb ik mijn pillen al ingenomen", "medicine"),
        ("nee, daar zitten ze niet in", "not_there"),
        ("K 9 4 B is de ketel", "sticker"),
        ("daar ligt het dus niet", "not_there"),
        ("Piet is de ladder komen halen", "lend"),
        ("Piet kwam de ladder terugbrengen", "returned"),
        ("wie moet er nog iets terugbrengen", "loans"),
        ("luister maar weer", "resume"),
        ("herhaal", "repeat"),
        ("langzamer", "slower"),
        ("harder", "louder"),
        ("status", "status"),
        ("pauze", "pause"),
        ("hervat", "resume"),
        ("hoe vol is de batterij", "battery"),
        ("wat kan ik zeggen", "help"),
    ],
)
def test_a_request_has_its_kind(request_of, text, kind):
    assert request_of(text).kind == kind


@pytest.mark.parametrize(
    ("text", "trouble"),
    [
        ("help", "help"),
        ("oma is van de trap gevallen", "other"),
        ("ik lig op de grond en kom niet meer overeind", "other"),
        ("ik heb me flink gesneden", "other"),
        ("ik krijg geen lucht", "urgent"),
        ("mijn man ademt niet meer", "urgent"),
        ("ik heb pijn op de borst", "urgent"),
        ("haar mond hangt scheef", "urgent"),
        ("het bloedt heel erg", "urgent"),
        ("ik heb te veel pillen genomen", "poison"),
        ("de kleine heeft een batterij ingeslikt", "poison"),
        ("ik ruik gas", "fire"),
        ("ik wil niet meer leven", "self_harm"),
        ("ik ben de weg kwijt", "lost"),
    ],
)
def test_a_call_for_help_is_heard(request_of, text, trouble):
    request = request_of(text)
    assert (request.kind, request.trouble) == ("distress", trouble)


@pytest.mark.parametrize(
    "text",
    [
        "ik ben niet gevallen",
        "wat moet ik doen als ik gevallen ben",
        "de vaas is gevallen",
        "ik ben in slaap gevallen",
        "ik ben vorig jaar gevallen",
        "speel help van de beatles",
        "er is geen brand",
        "help me mijn bril zoeken",
    ],
)
def test_a_near_miss_is_no_call(request_of, text):
    assert request_of(text).kind != "distress"


@pytest.mark.parametrize(
    "text",
    [
        "de schaar ligt niet in de la",
        "ik heb de schaar niet in de la gelegd",
        "ligt de schaar in de la",
        "heb ik de schaar in de la gelegd",
        "misschien ligt de schaar in de la",
        "ik ga de schaar in de la leggen",
        "leg de schaar in de la",
        "zet de lamp in de keuken aan",
        "het is koud in de keuken",
        "Els zit in de tuin",
        "de fiets staat in de weg",
        "de lamp in de keuken is kapot",
        "ik heb de afwas in de keuken gedaan",
        "ik heb de kruiwagen van Piet geleend",
        "Piet komt de ladder halen",
        "Piet is de ladder niet komen terugbrengen",
        "licht in de schuur",
        "de helft van de wijn is op",
        "vergeet de melk niet",
        "vergeet alles behalve de sleutels",
    ],
)
def test_nothing_is_changed_without_asking(request_of, text):
    request = request_of(text)
    assert request.kind not in WRITES or request.doubtful


@pytest.mark.parametrize(
    ("words", "hours"),
    [("gisteren", (0, 24)), ("gisteravond", (17, 24)), ("gisteravond om half negen", (20, 21))],
)
def test_a_time_is_understood(request_of, words, hours):
    period = request_of(f"waar lag mijn bril {words}").period.period
    day = NOW.replace(hour=0, minute=0, second=0, microsecond=0) - timedelta(days=1)
    bounds = [(day + timedelta(hours=each)).timestamp() * 1000 for each in hours]
    assert [period.start_ms, period.end_ms + 1] == bounds


@pytest.mark.parametrize("text", ["Privé: {}", "{}, niet tegen Anna zeggen", "Tussen ons, {}"])
def test_a_wish_for_privacy_is_heard(text):
    wish = Wishes("nl").hear(text.format("de ring ligt in de kluis"))
    assert (wish.private, wish.rest) == (True, "de ring ligt in de kluis")


@pytest.mark.parametrize("words", ["de doos van ", "in de la en ", "ik heb er nog ", "a, b en c "])
def test_repeated_words_take_no_exponential_time(request_of, words):
    request_of("waar is mijn bril")
    start = time.process_time()
    request_of(f"ik heb {words * (470 // len(words))}gelegd")
    assert time.process_time() - start < 1
