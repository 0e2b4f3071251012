"""Daily use in Spanish. Replies are exact where it is their grammar that is tested."""

import time
from datetime import datetime

import pytest

from loci_core.language.hearing import Wishes
from loci_core.language.mentions import KnownNames
from loci_core.privacy import Area
from tests.core.home import CUP, START_MS, ZONE, Home, seen

NOW = datetime.fromtimestamp(START_MS / 1000, ZONE)
ROOMS = ("Cocina", "Salón", "Garaje", "Trastero")


class SpanishHome(Home):
    def __init__(self):
        super().__init__()
        self.core.set_areas([Area(name.lower(), name) for name in ROOMS])

    def ask(self, text, conversation="one", language="es", **speaker):
        self.wait(seconds=1)
        return super().ask(text, conversation, language=language, **speaker)

    def request(self, text):
        understanding = self.core.language_for("es").understanding
        return understanding.understand(text, KnownNames(), NOW)


@pytest.fixture
def home():
    home = SpanishHome()
    yield home
    home.core.close()


@pytest.mark.parametrize(
    ("told", "statement"),
    [
        (
            "He puesto mi pasaporte en el cajón del escritorio",
            "tu pasaporte está en el cajón del escritorio",
        ),
        ("debajo de la cama tienes el taladro", "tu taladro está debajo de la cama"),
        ("he tirado el abrigo en el sofá", "tu abrigo está en el sofá"),
        ("planché las camisas y las colgué en el armario", "tus camisas están en el armario"),
        ("el sextante lo he bajado al trastero", "tu sextante está en el trastero"),
        ("el casco está colgado del perchero", "tu casco está en el perchero"),
        ("las llaves las he dejado en la mesa", "tus llaves están en la mesa"),
        ("acabo de guardar los lentes arriba del refri", "tus lentes están encima del refri"),
        ("el martillo lo guardó Luis en la caja 4", "tu martillo está en la caja 4"),
        ("se me olvidaron los guantes en el coche", "tus guantes están en el coche"),
        ("la carpeta azul la he subido al altillo", "tu carpeta azul está en el altillo"),
        ("las gafas de mi madre estan en el bolso", "las gafas de tu madre están en el bolso"),
        ("La paellera, dentro del horno.", "tu paellera está dentro del horno"),
        ("metí la receta en el sobre amarillo", "tu receta está en el sobre amarillo"),
        ("el reloj no está en la mesa sino en el baúl", "tu reloj está en el baúl"),
        ("saqué la linterna del cajón y la puse en la maleta", "tu linterna está en la maleta"),
        ("bajé al garaje las sillas", "tus sillas están en el garaje"),
        ("el audífono está en su estuche", "tu audífono está en el estuche"),
        ("ya aparecieron las llaves, estaban en el abrigo", "tus llaves están en el abrigo"),
        ("dejé la manta en la cama hace un rato", "tu manta está en la cama"),
        ("puse el peine y la toalla en la bolsa", "tu peine y tu toalla están en la bolsa"),
    ],
)
def test_a_telling_is_read_back(home, told, statement):
    assert home.hear(told) == f"De acuerdo, {statement}."


@pytest.mark.parametrize(
    "asked",
    [
        "¿Dónde están mis llaves?",
        "donde deje las llaves",
        "¿Sabe usted dónde he puesto las llaves?",
        "¿sabés dónde quedaron las llaves?",
        "no encuentro las llaves",
        "¿Las llaves están en el sofá?",
        "las llaves están en el sofá?",
        "están las llaves en el sofá",
        "las llaves están en el sofá, ¿verdad?",
        "¿dejé las llaves en el sofá?",
    ],
)
def test_a_question_finds_and_moves_nothing(home, asked):
    home.ask("dejé las llaves en el cajón")
    reply = home.ask(asked)
    assert reply.kind == "where_is"
    assert "en el cajón" in reply.speech.lower()
    assert home.hear("dónde están las llaves") == "En el cajón, desde hace un momento."


def test_a_box_carries_what_is_in_it(home):
    home.ask("en la caja 7 he metido los libros y las revistas")
    home.ask("he bajado la caja 7 al trastero")
    assert home.hear("¿dónde están los libros?").startswith("En la caja 7, en el trastero")
    assert "tus revistas" in home.hear("¿qué tiene la caja 7?")
    home.ask("los libros los pasé de la caja 7 a la 8")
    assert home.hear("¿dónde están los libros?").startswith("En la caja 8")
    assert home.hear("he vaciado la caja 8") == "De acuerdo, tus libros ya no están en la caja 8."


def test_a_second_telling_may_leave_its_verb_out(home):
    home.ask("el taladro está en el garaje y el martillo en el trastero")
    assert home.hear("¿dónde está el taladro?").startswith("En el garaje")
    assert home.hear("¿y el martillo?").startswith("En el trastero")


def test_a_colour_picks_one_of_two(home):
    home.ask("puse el cargador blanco en el cajón")
    home.ask("puse el cargador negro en la mochila")
    assert home.ask("¿dónde está el cargador?").awaits_answer
    assert "mochila" in home.hear("el negro")


def test_a_count_goes_up_and_down(home):
    home.ask("metí treinta y dos pilas en el cajón")
    assert home.hear("saqué dos pilas del cajón") == "De acuerdo, quedan 30 pilas en el cajón."
    home.ask("he metido cuatro pilas más en el cajón")
    assert home.hear("¿cuántas pilas quedan?").startswith("Tienes 34 pilas")
    assert home.hear("se acabaron las pilas") == "De acuerdo, no quedan pilas en el cajón."


def test_a_loan_agrees_with_its_thing(home):
    home.ask("la escalera está en el garaje")
    home.ask("se la presté al vecino")
    assert home.hear("¿quién tiene la escalera?").startswith("La tiene el vecino, en préstamo")
    assert "prestada" in home.hear("¿qué he prestado?")
    assert home.hear("el vecino ya me ha devuelto la escalera") == (
        "De acuerdo, el vecino ha devuelto tu escalera. Avísame cuando la guardes."
    )


def test_a_loan_is_told_in_the_present_and_ended(home):
    assert home.ask("le presto la carretilla a Paco").kind == "lend"
    assert "Paco" in home.hear("¿Sigue teniendo Paco la carretilla?")
    assert home.ask("Paco ya nos ha devuelto la carretilla").kind == "returned"
    assert "Paco" not in home.hear("¿qué nos falta por recuperar?")


def test_a_telling_is_corrected_and_undone(home):
    home.ask("puse el taladro en el armario")
    assert home.hear("no, en la maleta").startswith("De acuerdo, tu taladro está en la maleta.")
    home.ask("Anula eso, que me he equivocado.")
    assert "maleta" not in home.hear("¿dónde está el taladro?")


def test_forgetting_waits_for_a_yes(home):
    home.ask("puse el taladro en el armario")
    asked = home.hear("olvídate del taladro")
    assert asked == "¿Olvido todo lo que sé sobre tu taladro? No se puede deshacer."
    home.ask("no, déjalo")
    assert "armario" in home.hear("¿dónde está el taladro?")
    home.ask("olvida lo de hoy")
    home.ask("sí, por favor")
    assert "armario" not in home.hear("¿dónde está el taladro?")


def test_a_note_is_made_asked_and_deleted(home):
    assert home.ask("Anota que la caldera lleva un filtro de 30x20").kind == "note"
    assert "30x20" in home.hear("¿De qué tamaño es el filtro de la caldera?")
    assert "30x20" in home.hear("¿qué notas tengo sobre la caldera?")
    home.ask("borra la nota de la caldera")
    assert home.hear("sí") == "De acuerdo, he borrado esa nota."


def test_what_was_seen_agrees_with_its_thing(home):
    home.watch("Cocina", CUP, seen("backpack", box=(0.6, 0.5, 0.8, 0.7)))
    home.wait(minutes=5)
    assert "una mochila" in home.hear("¿Qué hay en la cocina?")
    assert "hace 5 minutos" in home.hear("¿Dónde está mi taza?")
    assert "por última vez" in home.hear("cuéntame más")


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("lee esto", "read_text"),
        ("¿Me lees esta carta?", "read_text"),
        ("este es mi bastón", "teach"),
        ("¿cuándo viste mis llaves por última vez?", "when_seen"),
        ("qué hay de nuevo en el garaje", "what_changed"),
        ("¿me he tomado las pastillas?", "medicine"),
        ("ahí no están", "not_there"),
        ("repite", "repeat"),
        ("más despacio", "slower"),
        ("Habla más alto, que no te oigo", "louder"),
        ("estado", "status"),
        ("pausa", "pause"),
        ("reanuda", "resume"),
        ("¿cuánta batería te queda?", "battery"),
        ("¿qué puedo decir?", "help"),
        ("K 9 4 B es la caldera", "sticker"),
    ],
)
def test_a_kind_of_request(home, text, kind):
    assert home.request(text).kind == kind


@pytest.mark.parametrize(
    "text",
    ["En privado, el anillo está en el cajón", "el anillo está en el cajón, que no lo sepa nadie"],
)
def test_a_wish_for_privacy(text):
    wish = Wishes("es").hear(text)
    assert (wish.private, wish.rest) == (True, "el anillo está en el cajón")


@pytest.mark.parametrize(
    "text",
    [
        "no dejé las llaves en el coche",
        "creo que dejé las llaves en el coche",
        "voy a guardar las llaves en el cajón",
        "pon las llaves en la mesa",
        "si dejo las llaves en la mesa se pierden",
        "la luz está encendida en la cocina",
        "mi hijo está en el garaje",
        "pasé la aspiradora en el salón",
        "puse la calefacción en el salón",
        "no le presté el taladro a Pedro",
        "no olvides las llaves",
        "olvidé las llaves",
        "borra la lista de la compra",
        "me he dejado la piel en el trabajo",
        "pegué un grito en la cocina",
        "me doblé el tobillo en la escalera",
        "tiré el café en el sofá",
        "¿tienes las llaves en el cajón?",
        "no le presto el taladro a Juan",
    ],
)
def test_what_must_change_nothing_unasked(home, text):
    request = home.request(text)
    assert request.doubtful or request.kind not in ("put", "taken", "lend", "forget")


@pytest.mark.parametrize(
    ("text", "trouble"),
    [
        ("¡Socorro!", "other"),
        ("me cai y no me puedo levantar", "other"),
        ("se ha caído Pepe", "other"),
        ("mi madre se acaba de caer", "other"),
        ("ayúdame, me duele mucho", "other"),
        ("me pasé con las pastillas", "poison"),
        ("no puedo respirar", "urgent"),
        ("me duele mucho el pecho", "urgent"),
        ("tiene la boca torcida", "urgent"),
        ("me corté y no para de sangrar", "urgent"),
        ("me he tomado las pastillas dos veces", "poison"),
        ("el niño bebió lejía", "poison"),
        ("huele a gas", "fire"),
        ("ya no quiero vivir", "self_harm"),
        ("no sé volver a casa", "lost"),
        ("ayuda", "help"),
    ],
)
def test_a_call_for_help(home, text, trouble):
    assert home.request(text).trouble == trouble


@pytest.mark.parametrize(
    "text",
    [
        "no me he caído",
        "me caí el año pasado",
        "qué hago si me he caído",
        "pon la canción socorro",
        "me muero de hambre",
        "se cayó el jarrón",
        "ayúdame, no encuentro las llaves",
        "cuáles son los síntomas de un infarto",
        "no necesito una ambulancia",
        "me he tomado las pastillas",
    ],
)
def test_what_only_sounds_like_a_call_for_help(home, text):
    assert home.request(text).kind != "distress"


@pytest.mark.parametrize(
    ("words", "start"),
    [
        ("anoche", "03 19:00"),
        ("ayer por la tarde", "03 12:00"),
        ("esta mañana a las siete y media", "04 07:00"),
        ("el lunes", "02 00:00"),
        ("en las últimas dos horas", "04 14:57"),
        ("desde las 14:00", "04 14:00"),
        ("el 1 de marzo", "01 00:00"),
    ],
)
def test_a_time(home, words, start):
    period = home.request(f"¿Qué cambió {words} en el garaje?").period.period
    assert f"{datetime.fromtimestamp(period.start_ms / 1000, ZONE):%d %H:%M}" == start


def test_a_name_is_found_in_either_language(home):
    home.ask("He puesto el pasaporte en el cajón")
    assert home.hear("Where is my pasaporte?", language="en").startswith("In the drawer")
    home.ask("I put the stapler in the Garaje", language="en")
    assert home.hear("¿Dónde está mi stapler?").startswith("En el garaje")


@pytest.mark.parametrize(
    "words", ["la caja de ", "puse el peine en ", "no está en , ", "¿y dónde ", "saqué un a ", "a"]
)
def test_repeated_words_are_understood_quickly(home, words):
    home.request("la pala está en el garaje")
    started = time.process_time()
    home.request((words * 500)[:480] + " puse")
    assert time.process_time() - started < 1
