"""Passwords and the like: what is stored of them, and when they are said."""

import json
import re
from dataclasses import replace

import pytest

from benchmarks.secrets import missed, plain, texts, withheld
from loci_core.assistant.conversation import LookOutcome
from loci_core.model import Source, SourceKind
from loci_core.readings import withholding
from tests.core.home import Home
from tests.core.reading import pass_by, show, stored, view

NOTE = ("Ring Priya", "Password Sunflower77, PIN 4821")
PAPERS = (
    "Northern Bank",
    "Sort code 20-45-77",
    "Account number 31926819",
    "Wi-Fi",
    "Password maple42",
    "Netflix password Tulip88",
    "Alarm code 9921",
    "Card PIN 4821",
    "QQ 12 34 56 C",
)
VALUES = ("20-45-77", "31926819", "maple42", "Tulip88", "9921", "4821", "12 34 56")
OTHER_QUESTIONS = (
    "What's in the drawer?",
    "What did the note say?",
    "What did it say?",
    "What did the account say?",
    "What did the password note say?",
    "Where is the password?",
    "Where is my pin?",
    "Where is my account number?",
    "What was the last thing you read?",
    "What do I know about the drawer?",
    "What's my account?",
    "What's the gate code?",
    "What's my email password?",
    "What's my passport number?",
)


def said(speech):
    return [value for value in VALUES if value in speech]


@pytest.fixture(params=["now", "by the first release"])
def papers(request, home, monkeypatch):
    with monkeypatch.context() as patch:
        if request.param != "now":
            patch.setattr(withholding, "find", lambda *_, **__: [])
        show(home, "drawer", *PAPERS)
    if request.param != "now":
        unsift(home)
    home.wait(minutes=30)
    return home


def unsift(home):
    home.core.store.database.fetch("UPDATE readings SET page = json_remove(page, '$.secrets')")


@pytest.mark.parametrize("in_passing", [True, False])
def test_secrets_are_told_from_ordinary_text(in_passing):
    left = {text: [*missed(text, in_passing=in_passing)] for text in texts("tuned", "secret")}
    lost = {t: withheld(plain(t), in_passing=in_passing) for t in texts("tuned", "ordinary")}
    assert {text: found for text, found in (left | lost).items() if found} == {}


def test_what_is_passed_is_nowhere_in_the_file(tmp_path):
    home = Home(tmp_path / "memory.db")
    pass_by(home, "hall", *NOTE)
    assert "Ring Priya. Password (a secret, not kept) PIN" in home.hear("What did the note say?")
    assert home.ask("What's the password?").kind == "not_ours"
    data = b"".join(path.read_bytes() for path in tmp_path.iterdir()).lower()
    assert [part for part in (b"priya", b"sunf", b"wer77", b"4821") if part in data] == [b"priya"]
    home.core.close()


def test_what_was_shown_is_in_no_index(home):
    show(home, "hall", *NOTE)
    query = "SELECT letters FROM reading_index UNION ALL SELECT words FROM recall_index"
    indexed = str(home.core.store.database.fetch(query))
    assert [part for part in ("priya", "sunf", "482") if part in indexed] == ["priya"]


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("What's the wifi password?", "maple42"),
        ("Tell me the password for the internet", "maple42"),
        ("What is my Netflix password?", "Tulip88"),
        ("What is my account number?", "31926819"),
        ("What's the bank account number on the letter?", "31926819"),
        ("Read me my sort code, please", "20-45-77"),
        ("What's the code for the alarm?", "9921"),
        ("What is the alarm PIN?", "9921"),
        ("What's my PIN?", "4821"),
        ("What is my National Insurance number?", "12 34 56"),
    ],
)
def test_the_one_that_is_asked_for_is_said_and_no_other(papers, question, value):
    reply = papers.ask(question)
    assert (reply.kind, said(reply.speech)) == ("read_text", [value])


NHS = ("NHS No: 943 476 5919", "NI number QQ 12 34 56 C", "Hospital no. K7731902")
US = ("MEDICARE HEALTH INSURANCE", "JOHN L SMITH", "Medicare Number", "1EG4-TE5-MK72")
SSN = ("SSN 123-45-6789",)
ANSWERS = ("Memorable word: Whitby", "Mother's maiden name: Tilley", "Safe combination 14-32-08")
BOOK = ("My passwords", "Amazon Rosebud88", "Netflix Biscuit1947", "Tesco bluetit22")
GEORGE = ("Mr George Harper", "NHS No: 485 777 3456")
STICKY = ("Barclays", "4821", "Gmail", "Tulip!1954")
LOGIN = ("Laptop login", "eharper / Daffodil62")
LETTER = ("Your new PIN is shown below.", "7395")
TABLE = ("NHS number Hospital number", "9434765919, K7731902")


def quoted(home, question):
    return " ".join(re.findall("\u201c(.*?)\u201d", home.hear(question)))


@pytest.mark.parametrize(
    ("pages", "asked", "answer"),
    [
        ([NHS, US + SSN], "my NHS number", "NHS No: 943 476 5919."),
        ([NHS, US + SSN], "my hospital number", "Hospital no. K7731902."),
        ([NHS, US + SSN], "my national insurance number", "NI number QQ 12 34 56 C."),
        ([US, NHS], "my Medicare number", "JOHN L SMITH. Medicare Number. 1EG4-TE5-MK72."),
        ([US + SSN, NHS], "my social security number", "JOHN L SMITH. SSN 123-45-6789."),
        ([NHS], "my Medicare number", ""),
        ([NHS], "my social security number", ""),
        ([NHS], "my ID number", ""),
        ([("Passport 533401372", *NHS)], "my passport number", "Passport 533401372."),
        ([ANSWERS], "my memorable word", "Memorable word: Whitby."),
        ([ANSWERS], "my mother's maiden name", "Mother's maiden name: Tilley."),
        ([ANSWERS], "the safe combination", "Safe combination 14-32-08."),
        ([ANSWERS], "my password", ""),
        ([BOOK], "my Amazon password", "My passwords. Amazon Rosebud88."),
        ([BOOK], "my Tesco password", "My passwords. Tesco bluetit22."),
        ([BOOK], "my Gmail password", ""),
        ([GEORGE], "my NHS number", "Mr George Harper. NHS No: 485 777 3456."),
        ([GEORGE, NHS], "George's NHS number", "Mr George Harper. NHS No: 485 777 3456."),
        ([STICKY], "my Gmail password", "Gmail. Tulip!1954."),
        ([STICKY], "my Barclays PIN", "Barclays. 4821."),
        ([STICKY], "my PIN", ""),
        ([LOGIN], "the laptop password", "Laptop login eharper / Daffodil62."),
        ([("BBC password teapot", BOOK[1])], "my BBC password", "BBC password teapot."),
        ([("BBC password teapot", BOOK[1])], "my Amazon password", "Amazon Rosebud88."),
        ([(ANSWERS[0], "Tulip!1954")], "my memorable word", "Memorable word: Whitby."),
        ([("Key safe 0451", "Alarm code 9921")], "the key safe number", "Key safe 0451."),
        ([("Post Office", *STICKY[1:])], "my Gmail password", "Gmail. Tulip!1954."),
        ([("PIN 4821", "PUK 66120938")], "my PIN", "PIN 4821."),
    ],
)
def test_only_that_very_thing_is_said_and_with_its_label(home, pages, asked, answer):
    for page in pages:
        show(home, "drawer", *page)
        home.wait(minutes=30)
    assert quoted(home, f"What's {asked}?") == answer


def test_a_tables_column_is_its_labels(home):
    show(home, "drawer", *TABLE)
    speech = home.hear("What's my NHS number?")
    assert ("9434765919" in speech, "K7731902" in speech) == (True, False)


@pytest.mark.parametrize(
    ("pages", "asked", "labels", "choice", "value"),
    [
        ([BOOK], "password", "Amazon Netflix Tesco", "The Netflix one", "Biscuit1947"),
        ([BOOK[:2], LOGIN], "password", "Laptop login eharper / Amazon", "Amazon", "Rosebud88"),
        ([PAPERS[6:7], ("Key safe 0451",)], "code", "Key safe Alarm code", "The alarm", "9921"),
        ([("PIN 1111",), LETTER], "PIN", "Your new PIN is shown below. PIN", "The new PIN", "7395"),
        ([NHS, GEORGE], "NHS number", "Mr George Harper NHS No: NHS No:", "George's", "485 777"),
    ],
)
def test_of_several_it_asks_which(home, pages, asked, labels, choice, value):
    for page in pages:
        show(home, "drawer", *page)
        home.wait(minutes=30)
    assert quoted(home, f"What is my {asked}?") == labels
    assert value in home.hear(choice)
    home.hear(f"What is my {asked}?")
    assert home.ask("Where is my cup?").kind == "where_is"
    assert value not in home.hear(choice)


def test_nor_is_the_chosen_one_said_in_the_street_without_a_yes(home):
    show(home, "drawer", *BOOK)
    street = home.core.language.places.given("street")[0]
    outside = {"pendant_id": "p1", "place": replace(street, outside=True)}

    def gives_it(*sentences):
        return "Rosebud88" in "".join(home.hear(each, **outside) for each in sentences)

    assert not gives_it("What is my password?", "Amazon")
    assert gives_it("What is my password?", "Yes", "Amazon")


@pytest.mark.parametrize("lines", [STICKY, LOGIN, ("Barclays 4821 Gmail Tulip!1954",)])
def test_a_jotted_one_is_in_no_listing(home, lines):
    show(home, "drawer", *lines)
    speech = home.hear("What's in the drawer?")
    assert lines[0].split()[0] in speech
    assert not re.search("4821|Tulip|Daffodil", speech)


@pytest.mark.parametrize(
    ("name", "value"),
    [("Barclays", "5937"), ("iPad", "773311"), ("Halifax", "four eight two six")],
)
@pytest.mark.parametrize("gap", [" ", "\n"])
def test_a_short_number_beside_a_name_is_not_stored_in_passing(home, name, value, gap):
    pass_by(home, "hall", *f"{name}{gap}{value}".splitlines())
    assert stored(home) == [f"{name} \u2588"]


def test_no_other_question_gets_one(papers):
    answers = {question: said(papers.hear(question)) for question in OTHER_QUESTIONS}
    assert {question: values for question, values in answers.items() if values} == {}
    assert "Northern Bank" in papers.hear("What's in the drawer?")
    assert papers.find("maple42")["status"] == "unknown_thing"
    recalled = json.dumps(papers.core.notebook().recall("bank account password").as_dict())
    assert ("Northern Bank" in recalled, said(recalled)) == (True, [])


def test_one_that_the_first_release_passed_is_withheld_and_not_deleted(home, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(withholding, "find", lambda *_, **__: [])
        pass_by(home, "hall", *NOTE)
    unsift(home)
    for question in ("What did the note say?", "What's the password?", "What's my PIN?"):
        assert not any(part in home.hear(question) for part in ("Sunflower", "4821"))
    assert "Sunflower77" in home.core.store.database.fetch("SELECT page FROM readings")[0][0]


def test_read_this_says_those_of_that_picture(home):
    show(home, "drawer", *PAPERS)
    assert said(home.hear("Read this")) == list(VALUES)
    home.wait(minutes=30)
    look_request = home.ask("Read this", pendant_id="p1").look_request
    held = pass_by(home, "hall", *NOTE, asked_for=True)
    assert NOTE[1] in look_request.done(LookOutcome(view=held)).speech


def test_a_new_password_comes_first_and_costs_no_other(home):
    for password in ("maple42", "Tulip88"):
        show(home, "hall", f"Password {password}")
    assert (said(home.hear("What's the password?")), len(stored(home))) == (["Tulip88"], 2)


def test_it_is_not_said_in_the_street_without_a_yes(papers):
    street = papers.core.language.places.given("street")[0]
    outside = {"pendant_id": "p1", "place": replace(street, outside=True)}
    assert said(papers.hear("What's my PIN?", **outside)) == []
    assert said(papers.hear("Yes", **outside)) == ["4821"]


def test_a_cameras_look_passes_none_on(home):
    camera = Source(SourceKind.CAMERA, "camera.hall")
    look = home.show(place="hall", source=camera, text=view(*NOTE).text)
    assert look.as_dict()["text"] == ["Ring Priya", "Password \u2588 PIN \u2588"]


def test_a_pendants_offline_answers_have_none(papers):
    papers.core.put("password book", "drawer")
    pack = repr(papers.core.offline_pack("p1"))
    assert ("drawer" in pack, said(pack)) == (True, [])


def test_another_agent_keeps_a_question_that_no_stored_secret_answers(papers):
    assert papers.claims("What's the code for the alarm?")
    assert not papers.claims("What's the code for a loop in Python?")
    assert not papers.claims("Turn off the alarm")
