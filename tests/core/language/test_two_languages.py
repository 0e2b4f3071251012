"""One home in several languages. Sentence rules are each language's own, and are tested there."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from loci_core.app import Companion
from loci_core.assistant import Speaker
from loci_core.language import data
from loci_core.model import Person
from loci_core.privacy import EVERYONE, Area, Audience, Principal, Role
from loci_core.settings import Preferences
from loci_core.storage import migrations

ANNA = Audience(caller=Principal(Role.ADMIN, "anna"))


@pytest.fixture(autouse=True)
def offered(monkeypatch):
    monkeypatch.setattr(data, "languages", lambda: ("de", "en", "es", "fr", "nl"))


@pytest.fixture
def core():
    with Companion() as companion:
        yield companion


def put(core, code, thing, place, audience=EVERYONE, said=""):
    features = core.features(audience, code)
    features.spellings.hear(said)
    return features.teller.put(thing, place)


def where(core, code, thing, audience=EVERYONE):
    answer = core.features(audience, code).finder.by_name(thing, None, core.times(language=code))
    return answer.found and answer.found.best.stay.place.name


def test_a_tag_picks_its_language_or_else_the_homes():
    with Companion(language="nl") as core:
        codes = [core.language_for(tag).code for tag in ("de-AT", "fr_CA", "EN", "ja", None)]
    assert codes == ["de", "fr", "en", "nl", "nl"]


@pytest.mark.parametrize(
    ("code", "told", "asked"),
    [
        ("de", "die Batterien", "Batterie"),
        ("de", "den roten Schal", "roter Schal"),
        ("de", "Tasse", "Tassen"),
        ("nl", "pennen", "pen"),
        ("es", "lápices", "lápiz"),
        ("fr", "journaux", "journal"),
        ("fr", "les clés de Marie", "clé de Marie"),
    ],
)
def test_a_thing_is_one_thing_in_every_inflection_and_language(core, code, told, asked):
    put(core, code, told, "Loft")
    assert (where(core, code, asked), where(core, "en", asked)) == ("Loft", "Loft")
    put(core, code, asked, "Shed")
    assert where(core, code, told) == "Shed"
    assert len(core.memory.things.things()) == 1


def test_telling_of_one_word_does_not_move_another(core):
    put(core, "de", "Schal", "Flur")
    put(core, "de", "Schale", "Küche")
    assert (where(core, "de", "Schal"), where(core, "de", "Schalen")) == ("Flur", "Küche")


def test_what_was_stored_under_english_rules_is_found(core):
    put(core, "en", "Tasse", "roten Kiste")
    put(core, "en", "mug", "hall")
    put(core, "de", "Hammer", "in die rote Kiste")
    assert where(core, "de", "die Tasse") == where(core, "de", "Hammer") == "roten Kiste"
    assert where(core, "de", "mug") == where(core, "fr", "une mug") == "hall"


def test_a_short_name_finds_a_compound_and_a_box_takes_its_contents(core):
    put(core, "de", "Autoschlüssel", "im roten Karton")
    put(core, "de", "den roten Karton", "Keller")
    answer = core.features(EVERYONE, "de").finder.by_name("Schlüssel", None, core.times())
    assert [link.place.name for link in answer.path] == ["roter Karton", "Keller"]


def test_an_owners_thing_is_theirs_in_another_language(core):
    people = [Person("Anna", "a", callers=frozenset({"anna"})), Person("Tom", "t")]
    core.set_preferences(Preferences(people=frozenset(people)))
    put(core, "de", "meine Tasse", "Flur", ANNA)
    put(core, "de", "die Tasse von Tom", "Keller", ANNA)
    assert where(core, "en", "my Tasse", ANNA) == where(core, "de", "Annas Tassen") == "Flur"
    assert where(core, "fr", "la Tasse de tom", ANNA) == "Keller"


def test_an_area_is_found_by_another_languages_word(core):
    core.set_areas([Area("kitchen", "Kitchen"), Area("bad", "Badezimmer")])
    put(core, "de", "Hammer", "in der Küche")
    put(core, "en", "towel", "in the bathroom")
    assert (where(core, "de", "Hammer"), where(core, "de", "towel")) == ("Kitchen", "Badezimmer")


def test_understanding_knows_a_place_by_its_loose_key(core):
    core.set_areas([Area("bad", "Oberes Bad")])
    put(core, "de", "Hammer", "rote Kiste")
    features = core.features(EVERYONE, "de")
    known, loose = features.finder.known_names().places, features.language.grammar.loose
    names = ("oberen Bad", "roten Kisten", "blauen Kiste")
    assert [loose(name) in known for name in names] == [True, True, False]


def test_upgrading_a_german_home_leaves_its_keys(tmp_path):
    with Companion(tmp_path / "loci.db") as core:
        core.put("Tasse", "Kiste vier")
        core.settings.set(migrations.OLD_KEYS, {"due": 1})
    with Companion(tmp_path / "loci.db", language="de") as core:
        assert [thing.key for thing in core.memory.things.things()] == ["tasse"]
        core.put("Hammer", "in Kiste 4")
        assert where(core, "de", "die Tassen") == where(core, "de", "Hammer") == "Kiste vier"


def test_the_households_article_is_kept_until_the_name_is_forgotten(tmp_path):
    path = tmp_path / "loci.db"
    with Companion(path) as core:
        said = put(core, "de", "Wuppi", "Truhl", said="Ich habe das Wuppi in die Truhl gelegt")
        assert "dein Wuppi" in said
        assert "in der Truhl" in said
    with Companion(path) as core:
        assert core.language.codes == ("en", "de")
        assert core.features(EVERYONE, "de").language.book.the("Wuppi") == "das Wuppi"
        core.forget("Wuppi")
    with closing(sqlite3.connect(path)) as sql:
        assert sql.execute("SELECT * FROM noun_classes").fetchall() == []
    assert b"wuppi" not in path.read_bytes().lower()


def test_the_article_tells_one_key_from_several(core):
    assert "deine Schlüssel" in put(core, "de", "Schlüssel", "Flur", said="meine Schlüssel sind da")
    assert "dein Schlüssel" in put(core, "de", "Schlüssel", "Bad", said="mein Schlüssel ist da")


def test_a_conversation_carries_across_languages(core):
    core.ask("I put the hammer in the shed", Speaker("one", language="en-GB"))
    again = core.ask("say that again", Speaker("one"))
    core.said_by_another(Speaker("one", language="de"), "Guten Tag")
    assert "shed" in again.speech
    assert core.ask("say that again", Speaker("one")).speech == "Guten Tag"


def test_a_label_is_read_back_by_the_word_that_was_said(core):
    assert "stove" in core.put("stove", "garage")
    assert "stove" in core.find("oven").speech


def test_what_is_not_counted_gets_no_plural(core):
    assert "there is no rice left" in core.put("rice", "pantry", quantity=0)


@pytest.mark.parametrize(("told", "noted"), [("Batterien", "Batterie"), ("Tasse", "Tassen")])
def test_forgetting_takes_the_notes_that_inflect_the_name(core, told, noted):
    put(core, "de", told, "Flur")
    core.ask(f"remember that the {noted} came from Berlin")
    core.ask("remember that the Hammer came from Bonn")
    assert core.forget(told).notes == 1


def test_a_german_home_keeps_its_english_parts():
    with Companion(language="de") as core:
        core.import_sheet(b"Name,Location\nthe Tasse,Garage / under the bench\n")
        assert where(core, "de", "Tassen") == "bench"
        phrases = [phrase for clip in core.offline_pack("p1").clips for phrase in clip.phrases]
    assert any(phrase.startswith("where is my") for phrase in phrases)


def test_an_english_home_loads_no_other_language():
    program = (
        "import sys; from loci_core.app import Companion\n"
        "from loci_core.language import grammar_of\n"
        "core = Companion(); core.ask('I put the Tasse in the shed'); core.ask('where is it')\n"
        "print('simplemma' in sys.modules, grammar_of.cache_info().currsize)"
    )
    run = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )
    assert run.stdout.split() == ["False", "1"]
