"""Passwords and the like: what is stored of them, and when they are said."""

import json
from dataclasses import replace

import pytest

from benchmarks.secrets import missed, plain, texts, withheld
from loci_core.memory.model import Source, SourceKind
from loci_core.privacy import secrets
from loci_core.results import Outcome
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
            patch.setattr(secrets, "find", lambda *_, **__: [])
        show(home, "drawer", *PAPERS)
    if request.param != "now":
        unsift(home)
    home.wait(minutes=30)
    return home


def unsift(home):
    home.core._database.fetch("UPDATE readings SET page = json_remove(page, '$.secrets')")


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
    indexed = str(home.core._database.fetch(query))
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


def test_no_other_question_gets_one(papers):
    answers = {question: said(papers.hear(question)) for question in OTHER_QUESTIONS}
    assert {question: values for question, values in answers.items() if values} == {}
    assert "Northern Bank" in papers.hear("What's in the drawer?")
    assert papers.find("maple42")["status"] == "unknown_thing"
    recalled = json.dumps(papers.core.notebook().recall("bank account password").as_dict())
    assert ("Northern Bank" in recalled, said(recalled)) == (True, [])


def test_one_that_the_first_release_passed_is_withheld_and_not_deleted(home, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(secrets, "find", lambda *_, **__: [])
        pass_by(home, "hall", *NOTE)
    unsift(home)
    for question in ("What did the note say?", "What's the password?", "What's my PIN?"):
        assert not any(part in home.hear(question) for part in ("Sunflower", "4821"))
    assert "Sunflower77" in home.core._database.fetch("SELECT page FROM readings")[0][0]


def test_read_this_says_those_of_that_picture(home):
    show(home, "drawer", *PAPERS)
    assert said(home.hear("Read this")) == list(VALUES)
    home.wait(minutes=30)
    errand = home.ask("Read this", pendant_id="p1").errand
    held = pass_by(home, "hall", *NOTE, asked_for=True)
    assert NOTE[1] in errand.done(Outcome(view=held)).speech


def test_a_new_password_comes_first_and_costs_no_other(home):
    for password in ("maple42", "Tulip88"):
        show(home, "hall", f"Password {password}")
    assert (said(home.hear("What's the password?")), len(stored(home))) == (["Tulip88"], 2)


def test_it_is_not_said_in_the_street_without_a_yes(papers):
    street = papers.core.places.given("street")[0]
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
    assert papers.core.claims("What's the code for the alarm?")
    assert not papers.core.claims("What's the code for a loop in Python?")
    assert not papers.core.claims("Turn off the alarm")
