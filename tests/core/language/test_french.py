"""French in daily use. The sentences are model-written."""

import time
from datetime import UTC, datetime

import pytest

from loci_core.app import Companion
from loci_core.assistant import Speaker
from loci_core.language import Kind, Language, wishes_of
from loci_core.language.mentions import KnownNames
from loci_core.model import Person
from loci_core.privacy import Area, Audience, Principal, Role
from loci_core.settings import Preferences

NOW = datetime(2026, 3, 4, 17, tzinfo=UTC)
ANNE = Audience(caller=Principal(Role.ADMIN, "Anne"))
WRITES = (Kind.PUT, Kind.TAKEN, Kind.EMPTIED, Kind.LEND, Kind.RETURNED, Kind.FORGET)


@pytest.fixture
def ask():
    now_ms = int(NOW.timestamp() * 1000)
    with Companion(clock=lambda: now_ms, time_zone=lambda: UTC, language="fr") as core:
        core.set_areas(Area(name, name) for name in ("Cuisine", "Cave", "Grenier", "Entrée"))
        people = (Person(name, name, "", frozenset({name})) for name in ("Anne", "Paul"))
        core.set_preferences(Preferences(people=frozenset(people)))
        yield lambda text, **how: core.ask(text, Speaker("Anne", audience=ANNE, **how))


@pytest.fixture(scope="module")
def understand():
    understanding = Language("fr").understanding
    return lambda text: understanding.understand(text, KnownNames(), NOW)


@pytest.mark.parametrize(
    ("text", "thing", "place"),
    [
        ("J\u2019ai mis mon passeport dans le tiroir du bureau", "passeport", "tiroir du bureau"),
        ("Mes clés, je les ai mises dans l'armoire", "clés", "armoire"),
        ("je les ai mises dans le sac, les chaussures de sport", "chaussures de sport", "sac"),
        ("la clé de la cave, c'est dans le tiroir", "clé de la cave", "tiroir"),
        ("j'ai range mes lunettes sur la table de nuit", "lunettes", "table de nuit"),
        ("c'est dans le buffet que j'ai mis les bougies", "bougies", "buffet"),
        ("J'ai rangé dans l'armoire le fer à repasser", "fer à repasser", "armoire"),
        ("je viens de poser le sac à dos à côté du lit", "sac à dos", "lit"),
        ("on a descendu les valises à la cave", "valises", "cave"),
        ("j'ai mis de la farine dans le placard", "farine", "placard"),
        ("N'oublie pas que ma canne est contre le canapé", "canne", "canapé"),
        ("La montre n'est plus sous le lit, elle est sur la commode", "montre", "commode"),
        ("J'ai déplacé les ciseaux du tiroir de la cuisine au grenier", "ciseaux", "grenier"),
        ("j'ai serré mes mitaines dans le garde-robe", "mitaines", "garde-robe"),
        ("Rangé les ciseaux dans le tiroir", "ciseaux", "tiroir"),
        ("ciseaux : tiroir du haut", "ciseaux", "tiroir du haut"),
        ("Le thermomètre, lui, est dans la trousse", "thermomètre", "trousse"),
        ("la scie a retrouvé sa place dans le garage", "scie", "garage"),
        ("j'ai acheté des ampoules, elles sont dans le placard", "ampoules", "placard"),
    ],
)
def test_a_telling_in_any_order(understand, text, thing, place):
    request = understand(text)
    assert (request.kind, request.thing, request.place) == (Kind.PUT, thing, place)
    assert not request.doubtful


@pytest.mark.parametrize(
    "text",
    [
        "où sont mes clés",
        "ou sont mes clés",
        "mes clés, elles sont où ?",
        "Où ai-je bien pu mettre mes clés ?",
        "t'as pas vu mes clés",
        "Sauriez-vous où j'ai laissé mes clés ?",
        "je trouve plus mes clés",
        "Mes clés sont-elles dans le tiroir ?",
        "Mes clés sont dans le tiroir ?",
    ],
)
def test_a_question_for_a_thing(understand, text):
    request = understand(text)
    assert (request.kind, request.thing) == (Kind.WHERE_IS, "clés")


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Qu'y a-t-il dans le carton 3 ?", Kind.WHATS_IN),
        ("Quand as-tu vu mes gants pour la dernière fois ?", Kind.WHEN_SEEN),
        ("Qu'est-ce qui a changé dans la cuisine ?", Kind.WHAT_CHANGED),
        ("Quand ai-je rangé le tournevis ?", Kind.WHEN_SEEN),
        ("Je ne le vois pas là", Kind.NOT_THERE),
        ("L'échelle est chez Luc, je la lui ai prêtée", Kind.LEND),
        ("lis ça", Kind.READ_TEXT),
        ("Qu'est-ce qui est écrit ?", Kind.READ_TEXT),
        ("voici ma canne", Kind.TEACH),
        ("ici c'est la cuisine", Kind.TEACH),
        ("ai-je bien pris mon cachet", Kind.MEDICINE),
        ("elles n'y sont pas", Kind.NOT_THERE),
        ("qu'est-ce que je peux dire ?", Kind.HELP),
        ("Vous pouvez répéter ?", Kind.REPEAT),
        ("plus lentement", Kind.SLOWER),
        ("plus fort", Kind.LOUDER),
        ("état", Kind.STATUS),
        ("pause", Kind.PAUSE),
        ("reprends", Kind.RESUME),
        ("il te reste combien de batterie", Kind.BATTERY),
        ("K 9 4 B est la chaudière", Kind.STICKER),
        ("supprime mes notes sur la chaudière", Kind.DELETE_NOTE),
        ("Allume la lumière du salon", Kind.NOT_OURS),
        ("ajoute des piles à la liste de courses", Kind.NOT_OURS),
        ("rappelle-moi de sortir les poubelles", Kind.NOT_OURS),
    ],
)
def test_other_requests(understand, text, kind):
    assert understand(text).kind is kind


@pytest.mark.parametrize(
    "text",
    [
        "je n'ai pas mis les clés dans le tiroir",
        "j'ai pas mis les clés dans le tiroir",
        "je vais mettre les clés dans le tiroir",
        "il faut ranger les clés dans le tiroir",
        "Mets les clés dans le tiroir",
        "je crois que mes clés sont dans le tiroir",
        "mes clés sont peut-être dans le tiroir",
        "est-ce que j'ai mis mes clés dans le tiroir",
        "j'ai mis les clés dans le tiroir ou dans le sac",
        "Paul est dans la cuisine",
        "j'ai mis le chauffage dans la chambre",
        "j'ai passé l'aspirateur dans le salon",
        "Marc ne m'a pas rendu la perceuse",
        "je n'ai pas donné mon manteau à Emmaüs",
        "je vais donner mon manteau à Emmaüs",
        "la perceuse n'est pas retournée au garage",
        "je prends le café dans le salon",
        "j'oublie toujours mes clés",
        "n'oublie pas mes clés",
    ],
)
def test_nothing_is_stored_or_erased_without_asking(understand, text):
    request = understand(text)
    assert request.kind not in WRITES or request.doubtful


@pytest.mark.parametrize(
    ("text", "trouble"),
    [
        ("au secours", "other"),
        ("je suis tombée sur ma hanche", "other"),
        ("Jeanne est tombée dans l'escalier", "other"),
        ("j'arrive plus à me relever", "other"),
        ("mon mari ne respire plus", "urgent"),
        ("j'ai une douleur dans la poitrine", "urgent"),
        ("je crois que je fais un AVC", "urgent"),
        ("je saigne beaucoup", "urgent"),
        ("j'ai pris deux fois mes cachets", "poison"),
        ("il a bu de l'eau de Javel", "poison"),
        ("ça sent le gaz", "fire"),
        ("il y a de la fumée dans le couloir", "fire"),
        ("j'ai envie d'en finir", "self_harm"),
        ("Je ne sais plus où je suis", "lost"),
    ],
)
def test_a_call_for_help(understand, text, trouble):
    request = understand(text)
    assert (request.kind, request.trouble) == (Kind.DISTRESS, trouble)


@pytest.mark.parametrize(
    "text",
    [
        "je ne suis pas tombée",
        "je suis tombé sur une vieille photo",
        "la nuit est tombée",
        "mets la chanson Au secours",
        "quels sont les signes d'un AVC",
        "j'ai du mal à trouver mes clés",
        "je suis tombée l'année dernière",
    ],
)
def test_no_call_for_help(understand, text):
    assert understand(text).kind is not Kind.DISTRESS


@pytest.mark.parametrize(
    ("words", "start", "end"),
    [
        ("hier soir", "03-03 17:00", "03-03 23:59"),
        ("ce matin", "03-04 04:00", "03-04 11:59"),
        ("hier à 14h30", "03-03 14:00", "03-03 14:59"),
        ("lundi dernier", "03-02 00:00", "03-02 23:59"),
        ("les dix dernières minutes", "03-04 16:50", "03-04 17:00"),
        ("depuis deux heures", "03-04 15:00", "03-04 17:00"),
        ("le 1er mars", "03-01 00:00", "03-01 23:59"),
    ],
)
def test_times(understand, words, start, end):
    period = understand(f"oublie {words}").period.period
    bounds = (datetime.fromtimestamp(ms / 1000, UTC) for ms in (period.start_ms, period.end_ms))
    assert [f"{each:%m-%d %H:%M}" for each in bounds] == [start, end]


@pytest.mark.parametrize(
    "text", ["En privé, le cadeau est là", "le cadeau est là, ne le dis pas à Paul"]
)
def test_privately(text):
    assert wishes_of("fr").hear(text)[:2] == (True, "le cadeau est là")


def test_replies_agree_and_contract(ask):
    told = ask("j'ai monté l'écharpe de Paul et mes gants au grenier")
    assert told.speech == "D'accord, l'écharpe de Paul et vos gants sont au grenier."
    assert ask("où est l'écharpe de Paul").speech == "Au grenier, depuis un instant."
    assert ask("dis-m'en plus").speech.startswith("L'écharpe de Paul a été mise au grenier.")


def test_two_tellings_in_one_sentence(ask):
    ask("j'ai mis les clés dans le tiroir et le portefeuille sur la table")
    assert ask("où sont les clés").speech == "Dans le tiroir, depuis un instant."
    assert ask("où est le portefeuille").speech == "Sur la table, depuis un instant."


def test_counts_and_boxes(ask):
    ask("il y a trois ampoules dans le carton 3")
    ask("le carton 3 est à la cave")
    assert ask("j'ai utilisé une ampoule").speech.startswith("D'accord, il reste 2 ampoules")
    assert ask("combien d'ampoules avons-nous").speech == (
        "Vous avez 2 ampoules, dans le carton 3, à la cave, depuis un instant."
    )
    assert ask("j'ai vidé le carton 3").kind is Kind.EMPTIED
    assert ask("que contient le carton 3").speech == "Je ne connais rien dans le carton 3."


def test_loans(ask):
    assert ask("J'ai prêté l'échelle au voisin").speech == (
        "D'accord, votre échelle est chez le voisin."
    )
    assert ask("qui a l'échelle").speech == "En prêt chez le voisin, depuis un instant."
    assert ask("il me l'a rendue").kind is Kind.RETURNED
    assert ask("qu'est-ce que j'ai prêté").speech == "À ma connaissance, rien n'est prêté."


@pytest.mark.parametrize(
    "to", ["à Emmaüs", "à la Croix-Rouge", "au Secours populaire", "à une association", "à Darty"]
)
def test_a_gift_to_a_charity_or_a_shop_is_no_loan(ask, to):
    ask("j'ai mis le manteau dans l'armoire")
    assert ask(f"j'ai donné le manteau {to}").kind is Kind.TAKEN
    assert "plus dans l'armoire" in ask("où est le manteau").speech
    assert "manteau" not in ask("qu'est-ce que j'ai prêté").speech


def test_finishing_some_leaves_the_rest(ask):
    ask("j'ai mis cinq pots de peinture dans le placard")
    ask("on a fini deux pots de peinture")
    assert "3" in ask("combien de pots de peinture reste-t-il").speech


def test_correcting_undoing_and_forgetting(ask):
    ask("mes clés sont dans le tiroir")
    assert "dans le panier" in ask("non, dans le panier").speech
    ask("mes gants sont dans le sac")
    assert ask("annule").kind is Kind.UNDO
    assert ask("où sont mes gants").answer.found is None
    assert ask("oublie mes clés").awaits_answer
    assert ask("oui").speech == "D'accord, j'ai tout oublié sur vos clés."
    assert ask("où sont mes clés").answer.found is None


def test_notes(ask):
    assert "pour votre portail" in ask("Note que le code du portail de l'école est 7294").speech
    assert "7294" in ask("c'est quoi le code du portail de l'école").speech
    assert ask("efface la note du portail").awaits_answer
    ask("oui")
    assert ask("lis mes notes").speech == "Je n'ai aucune note."


def test_a_name_is_the_same_in_english(ask):
    ask("j'ai mis la perceuse dans le tiroir")
    assert ask("where is the perceuse", language="en").speech.startswith("In the drawer")
    ask("I put the stapler in the drawer", language="en")
    assert ask("où est le stapler").speech.startswith("Dans le tiroir")


@pytest.mark.parametrize("words", ["les clés de ", "je les ai mis ", "dans le sac , ", "non "])
def test_repeated_words_take_no_time(understand, words):
    understand("où")
    start = time.process_time()
    understand((words * 200)[:499])
    assert time.process_time() - start < 1
