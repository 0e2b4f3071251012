"""Keys, owners, places and declension in German, French, Spanish and Dutch."""

import pytest

from loci_core.language import Language, Named, grammar_of
from loci_core.model import Person, Place, Quantity
from loci_core.privacy import Area
from loci_core.settings import Preferences

CODES = ("de", "fr", "es", "nl")


def spoken(code, caller=""):
    language = Language(code)
    people = (Person(name, name, callers=frozenset({name})) for name in ("Anna", "Tom", "Hans"))
    language.preferences = Preferences(people=frozenset(people))
    return language.spoken_to(caller)


def at(language, words):
    return language.book.at(*language.places.given(words))


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize(
    "name", ["Tasse", "Küche", "car keys", "Anna's clés", "Kiste 4", "lápices"]
)
def test_a_key_is_the_same_in_every_language(code, name):
    assert grammar_of(code).key(name) == grammar_of("en").key(name)


@pytest.mark.parametrize(
    ("code", "words", "digits"),
    [
        ("de", "Kiste vier", "Kiste 4"),
        ("de", "Kiste Nummer einundzwanzig", "Kiste 21"),
        ("fr", "boîte vingt et un", "boîte 21"),
        ("es", "caja número dos", "caja 2"),
        ("nl", "doos drie", "doos 3"),
    ],
)
def test_a_number_word_is_its_digits(code, words, digits):
    grammar = grammar_of(code)
    assert grammar.key(words) == grammar_of("en").key(digits)
    assert grammar.loose(words) == grammar.loose(digits)
    assert grammar.is_numbered(words)


@pytest.mark.parametrize(
    ("code", "one", "other"),
    [
        ("de", "Batterie", "Batterien"),
        ("de", "Buch", "Bücher"),
        ("de", "Kochbuch", "Kochbüchern"),
        ("de", "Schraube", "schrauben"),
        ("de", "Nagel", "Nägel"),
        ("de", "rote Kiste", "roten Kiste"),
        ("de", "kariertes Hemd", "karierten Hemden"),
        ("de", "Auto Schlüssel", "Autoschlüssel"),
        ("nl", "boek", "boeken"),
        ("nl", "pen", "pennen"),
        ("nl", "paraplu", "paraplu's"),
        ("nl", "rood doosje", "rode doosjes"),
        ("es", "lápiz", "lápices"),
        ("es", "tenedor azul", "tenedores azules"),
        ("es", "cable", "cables"),
        ("fr", "cle", "clés"),
        ("fr", "journal", "journaux"),
        ("fr", "boîte bleue", "boîtes bleues"),
    ],
)
def test_inflections_share_a_loose_key(code, one, other):
    assert grammar_of(code).loose(one) == grammar_of(code).loose(other)


@pytest.mark.parametrize(
    ("code", "one", "other"),
    [
        ("de", "Schal", "Schale"),
        ("de", "Küche", "Kuchen"),
        ("de", "Ei", "Eis"),
        ("de", "Kohl", "Kohle"),
        ("de", "Deck", "Decke"),
        ("de", "Kiste 1", "Kiste 2"),
        ("es", "bolso", "bolsa"),
        ("es", "cuchillo", "cuchillas"),
        ("nl", "kast", "kastje"),
        ("nl", "laak", "laken"),
        ("fr", "sac", "sachet"),
    ],
)
def test_different_words_stay_apart(code, one, other):
    grammar = grammar_of(code)
    assert grammar.loose(one) != grammar.loose(other)
    assert grammar.key(one) != grammar.key(other)


@pytest.mark.parametrize(
    ("code", "said", "stored", "read_back"),
    [
        ("de", "Annas Schlüssel", "Anna's Schlüssel", "Annas Schlüssel"),
        ("de", "die schlüssel von anna", "Anna's Schlüssel", "Annas Schlüssel"),
        ("de", "Hans' roten Schal", "Hans's roter Schal", "Hans' roter Schal"),
        ("de", "Peters Hammer", "Peter's Hammer", "Peters Hammer"),
        ("de", "papas brille", "Papa's Brille", "Papas Brille"),
        ("de", "Glas mit Honig", "Glas mit Honig", "dein Glas mit Honig"),
        ("de", "Keks Dose", "Keks Dose", "deine Keks Dose"),
        ("de", "Akkus für Kameras", "Akkus für Kameras", "deine Akkus für Kameras"),
        ("de", "den roten Schränken", "rote Schränke", "deine roten Schränke"),
        ("fr", "porte-monnaie", "porte-monnaie", "votre porte-monnaie"),
        ("de", "Rotes Kabel", "rotes Kabel", "dein rotes Kabel"),
        ("nl", "Anna haar sleutels", "Anna's sleutels", "Anna's sleutels"),
        ("nl", "de sleutels van tom", "Tom's sleutels", "Toms sleutels"),
        ("nl", "foto's van de reis", "foto's van de reis", "je foto's van de reis"),
        ("fr", "les clés d'anna", "Anna's clés", "les clés d'Anna"),
        ("fr", "l'écharpe de Marie", "Marie's écharpe", "l'écharpe de Marie"),
        ("fr", "clés de voiture", "clés de voiture", "vos clés de voiture"),
        ("fr", "clés de ma femme", "clés de ma femme", "les clés de votre femme"),
        ("es", "las llaves de Ana", "Ana's llaves", "las llaves de Ana"),
        ("es", "gafas de papá", "Papá's gafas", "las gafas de Papá"),
        ("es", "gafas de sol", "gafas de sol", "tus gafas de sol"),
    ],
)
def test_an_owner_has_one_stored_form(code, said, stored, read_back):
    language = spoken(code)
    named = language.things.named(said)
    assert (named.thing.name, named.thing.key) == (stored, grammar_of("en").key(stored))
    assert language.book.subject(named) == read_back


@pytest.mark.parametrize(
    ("code", "said", "answered"),
    [
        ("de", "in die Schublade", "in der Schublade"),
        ("de", "in den roten karton", "im roten Karton"),
        ("de", "in die Kisten", "in den Kisten"),
        ("de", "in die Schränke", "in den Schränken"),
        ("de", "Tisch", "auf dem Tisch"),
        ("de", "unters Bett", "unter dem Bett"),
        ("de", "ins obere Fach", "im oberen Fach"),
        ("de", "in Kiste 4", "in Kiste 4"),
        ("de", "Küchenschublade", "in der Küchenschublade"),
        ("de", "in Annas rote Tasche", "in Annas roter Tasche"),
        ("de", "Haken", "am Haken"),
        ("de", "oben", "oben"),
        ("fr", "l'armoire", "dans l'armoire"),
        ("fr", "dans le grenier", "au grenier"),
        ("fr", "à la cuisine", "dans la cuisine"),
        ("fr", "à côté du lit", "à côté du lit"),
        ("fr", "près de l'armoire", "près de l'armoire"),
        ("fr", "la petite boîte 4", "dans la petite boîte 4"),
        ("fr", "le hangar", "dans le hangar"),
        ("fr", "le sac d'Anna", "dans le sac d'Anna"),
        ("es", "el cajón", "en el cajón"),
        ("es", "sobre la mesa", "en la mesa"),
        ("es", "debajo del sofá", "debajo del sofá"),
        ("es", "al lado de las cajas", "al lado de las cajas"),
        ("nl", "zolder", "op zolder"),
        ("nl", "het kastje", "in het kastje"),
        ("nl", "een rood kastje", "in het rode kastje"),
        ("nl", "de keukentafel", "op de keukentafel"),
    ],
)
def test_a_place_is_declined(code, said, answered):
    assert at(spoken(code), said) == answered


@pytest.mark.parametrize(
    ("code", "name", "answered"),
    [
        ("de", "Jackentasche", "in deiner Jackentasche"),
        ("fr", "armoire", "dans votre armoire"),
        ("fr", "poche", "dans votre poche"),
        ("es", "bolsillos", "en tus bolsillos"),
        ("nl", "jaszak", "in je jaszak"),
    ],
)
def test_the_listeners_place_is_theirs(code, name, answered):
    assert spoken(code, "Anna").book.at(Place("key", name, owner="Anna")) == answered


def test_a_preposition_is_stored_in_english_and_spoken_in_any_language():
    german = Language("de")
    place, preposition = german.places.given("unterm Bett")
    english = Language("en", german)
    assert preposition == "under"
    assert english.book.at(place, preposition) == "under the bed"
    assert english.book.at(*german.places.given("auf dem Tisch")) == "on the tisch"
    assert german.book.at(*english.places.given("beneath the Sofa")) == "unter dem Sofa"
    assert german.places.given("under Bett") == (place, "under")


@pytest.mark.parametrize(
    ("code", "name", "template", "filled"),
    [
        ("de", "Hammer", "{it:acc}, {it:|er|sie|es|sie} {it:|ist|sind}", "deinen Hammer, er ist"),
        ("de", "rote Schränke", "{it:von cap}", "Von deinen roten Schränken"),
        ("de", "Hammer", "{it:von definite}; {it:negative acc}", "vom Hammer; keinen Hammer"),
        ("de", "Tasse", "{it:für acc}", "für deine Tasse"),
        ("fr", "clés", "{it} {it:|vu|vue|vus|vues}", "vos clés vues"),
        ("fr", "livre", "{it:de definite}, {it:de indefinite}", "du livre, d'un livre"),
        (
            "fr",
            "huile",
            "{it:mass}, pas {it:negative}, {it:my}",
            "de l'huile, pas d'huile, mon huile",
        ),
        ("es", "agua", "{it:definite} {it:|frío|fría|fríos|frías}", "el agua fría"),
        ("es", "libro", "{it:a definite}", "al libro"),
        ("nl", "rode kastje", "{it:indefinite}, {it}", "een rood kastje, je rode kastje"),
    ],
)
def test_a_template_declines_and_agrees(code, name, template, filled):
    language = spoken(code)
    book = language.book
    assert book.fill(template, it=book.subject(language.things.named(name))) == filled


def test_a_case_passes_through_lists_and_phrases_and_leaves_text_alone():
    language = spoken("de")
    book, named = language.book, language.things.named
    both = book.listed([book.subject(named("Hammer")), book.any("Schal")], "list_or")
    inner = book.fill(
        "{subject:*} {note}", subject=book.subject(named("Hammer")), note="in dem {x}"
    )
    assert book.fill("{both:acc}", both=both).split()[::3] == ["deinen", "einen"]
    assert book.fill("{inner:mit}", inner=inner) == "mit deinem Hammer in dem {x}"
    assert book.fill("{text:von}", text="dem alten zeug") == "von dem alten zeug"
    assert book.fill("{where:aus}", where=at(language, "im Karton")) == "aus dem Karton"


@pytest.mark.parametrize(
    ("code", "name", "counted"),
    [
        ("de", "Buch", "3 Bücher"),
        ("de", "rotes Kabel", "3 rote Kabel"),
        ("fr", "boîte rouge de thé", "3 boîtes rouges de thé"),
        ("es", "lápiz", "3 lápices"),
        ("nl", "doos", "3 dozen"),
        ("en", "rice", "3 rice"),
    ],
)
def test_a_count_takes_the_plural(code, name, counted):
    language = spoken(code)
    assert language.book.counted(language.things.named(name), Quantity(3)) == counted


@pytest.mark.parametrize(
    ("code", "name", "nested", "whole"),
    [
        ("de", "Kiste 2 im Keller", [("Kiste 2", "in", "dem Keller")], None),
        ("de", "Schublade vom Schreibtisch", [], "dem Schreibtisch"),
        ("de", "Schreibtischschublade", [], "Schreibtisch"),
        ("de", "Sockenschublade", [], None),
        ("fr", "boîte dans l'armoire", [("boîte", "in", "l'armoire")], None),
        ("fr", "carton au grenier", [("carton", "at", "le grenier")], None),
        ("fr", "tiroir du bureau", [], "le bureau"),
        ("fr", "boîte aux lettres", [], None),
        ("es", "caja debajo del sofá", [("caja", "under", "el sofá")], None),
        ("es", "cajón de la ropa", [], None),
        ("nl", "doos op de kast", [("doos", "on", "de kast")], None),
    ],
)
def test_a_name_says_what_it_is_in(code, name, nested, whole):
    language = Language(code)
    assert language.grammar.nestings(name) == nested
    assert language.things.whole_of(name) == whole


def test_the_end_of_a_compound_is_its_head():
    names = Language("de").things
    known = [names.named(name).thing for name in ("Autoschlüssel", "Handschuhe", "Schlüsselbrett")]
    assert names.narrower(names.named("Schlüssel").thing, known) == known[:1]
    assert names.narrower(names.named("Schuhe").thing, known) == []
    assert names.is_container("Werkzeugkiste")
    assert names.is_fixture("Küchenschublade")


def test_a_label_is_spoken_in_the_language():
    cup = Language("en").things.named("mug").thing
    german = Language("de")
    assert german.things.named("die Tassen").thing == cup
    assert german.things.named("rote Tasse") == Named(cup, "rote Tasse")
    assert german.book.subject(Named(cup)) == "deine Tasse"


@pytest.mark.parametrize(
    ("code", "room", "place"),
    [
        ("de", "Oberes Bad", "im oberen Bad"),
        ("de", "Schlafzimmer", "im Schlafzimmerschrank"),
        ("de", "Küche", "in der Küchenschublade"),
        ("de", "Bathroom", "im Badezimmer"),
        ("de", "Bathroom", "im Badezimmerschrank"),
        ("fr", "La chambre", "dans le placard de la chambre"),
        ("fr", "Salle de bains", "dans l'armoire de la salle de bain"),
        ("es", "Baño", "en el cajón del baño"),
        ("nl", "Badkamer", "in het badkamerkastje"),
    ],
)
def test_a_private_room_is_protected_in_every_inflection(code, room, place):
    english = Language("en")
    english.set_areas([Area("private", room), Area("garage", "Garage")])
    english.private_rooms.choose(["private"])
    language = Language(code, english)
    assert language.is_private(language.places.given(place)[0])
    assert not language.is_private(language.places.given("Garage Regal")[0])
