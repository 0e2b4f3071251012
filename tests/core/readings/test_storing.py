"""What is kept of text: merging, privacy, search and forgetting."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from loci_core.forgetting import erase, expire
from loci_core.privacy.audience import Audience
from loci_core.privacy.scope import Scope
from loci_core.readings import store as readings_module
from loci_core.readings.search import best_hit
from loci_core.text.tokens import UNCLEAR
from loci_core.text.words import WITHHELD
from loci_core.vision.view import Tag, parse_text
from tests.core.home import Home, seen
from tests.core.reading import BOARD, BOX, pass_by, show, stored, wire

WHOLE = " ".join(BOX)


@pytest.mark.parametrize("order", [(0, 1, 2, 3), (3, 2, 1, 0), (1, 3, 0, 2)])
def test_repeated_looks_become_the_best_one(home, order):
    looks = [
        ("Ibuprofen ~700 mg", "Take 1 tablet"),
        ("Ibupro~ten 200mg", *BOX[1:]),
        ("~ofen 200 mg", "Take 1 tablet"),
        BOX,
    ]
    for index in order:
        home.wait(seconds=1)
        pass_by(home, "kitchen", *looks[index])
    assert stored(home) == [WHOLE]


@pytest.mark.parametrize(
    "other",
    [
        ("Ibuprofen 400 mg", *BOX[1:]),
        ("Ibuprofen 20.0 mg", *BOX[1:]),
        ("Ibuprofen 200 mcg", *BOX[1:]),
        ("Ibuprofen ~20~00 mg", "Take 2 tablets"),
        ("Ibuprofen 200 mg", "Take 6 tablet", "every 1 hours"),
        ("Ketoprofen 200 mg", *BOX[1:]),
    ],
)
@pytest.mark.parametrize("look", [show, pass_by])
def test_labels_that_differ_stay_two(home, look, other):
    look(home, "kitchen", *BOX)
    home.wait(seconds=1)
    look(home, "kitchen", *other)
    assert len(stored(home)) == 2
    assert stored(home)[1] == WHOLE


def test_two_doubtful_looks_make_no_clear_number(home):
    pass_by(home, "kitchen", "Warfarin ~15 mg")
    pass_by(home, "kitchen", "Warfarin 1~5 mg")
    assert stored(home) == [f"Warfarin 1{UNCLEAR} mg"]


def test_a_notice_passed_daily_takes_bounded_room_and_each_place_keeps_its_own(home):
    pass_by(home, "hall", *BOARD)
    for _ in range(40):
        home.wait(days=1)
        pass_by(home, "office", *BOARD)
    assert len(stored(home)) == 31


def test_screens_are_skipped_in_passing_only(home):
    laptop = seen("laptop", 0.5, (0.1, 0, 0.9, 0.09))
    pass_by(home, "office", "Private message", "Fire exit", things=[laptop])
    assert stored(home) == ["Fire exit"]
    show(home, "office", "Private message", things=[laptop])
    assert "Private message" in stored(home)


def test_the_instructions_on_a_door_tag_are_not_kept(home):
    tag = Tag(3, ((270, 20), (370, 20), (370, 120), (270, 120)))
    pass_by(home, "hall", "Check with a ruler", tags=(tag,))
    assert stored(home) == []


@pytest.mark.parametrize(
    "number",
    [
        ("4111 1111 1111 1111",),
        ("4111111111111111",),
        ("4111-1111-1111-1112",),
        ("4111 1111", "1111 1111"),
        ("4111", "1111", "1111", "1111"),
        ("4111 1l11 11~11 1111",),
        ("3782 822463 10005",),
        ("41111111l1111111",),
        ("4111\u20131111\u20131111\u20131111",),
        ("4111 1111 | 1111 1111",),
        ("4111 1111 1111 1111", "Expires 09/2029"),
    ],
)
@pytest.mark.parametrize("look", [show, pass_by])
def test_card_numbers_are_not_kept(home, look, number):
    look(home, "hall", "Northern Bank", *number, "Valid 09/29 CVV 737")
    [text] = stored(home)
    assert text.startswith(f"Northern Bank {WITHHELD}")
    assert not any(char.isdigit() for char in text)


def test_other_numbers_are_kept(home):
    lines = ("Ring 0161 496 0000", "Use by 09/29", "Parcel 940011189922385692", "EAN 5012345678900")
    show(home, "hall", *lines)
    pass_by(home, "porch", *lines[:2])
    assert stored(home) == [" ".join(lines[:2]), " ".join(lines)]


@pytest.mark.parametrize(
    "scope",
    [
        {"thing": "zanzibrofen"},
        {"thing": "zanzibrofen box"},
        {"thing": "zanzibrofen tablets"},
        {"thing": "medicine box"},
        {"thing": "box of pills"},
        {"thing": "bottle"},
        {"place": "bathroom"},
        {"since_ms": 1},
    ],
)
def test_forgetting_leaves_no_bytes(tmp_path, scope):
    home = Home(tmp_path / "memory.db")
    show(home, "office", *BOARD, ago_s=3600)
    bottle = seen("bottle", box=(0.1, 0, 0.9, 0.5))
    for last in ("~Qxjvk", "Qxjvk", "Qxjvk"):  # Merging deletes rows too.
        pass_by(home, "bathroom", "Zanzibrofen 200 mg tablets", last, things=[bottle])

    def traces():
        data = b"".join(path.read_bytes() for path in tmp_path.glob("memory.db*")).lower()
        return [part for part in (b"zanzibrofen", b"qxj", b"xjv", b"jvk", b"zib") if part in data]

    assert traces()
    scope = {"since_ms": home.now_ms - 1000} if "since_ms" in scope else scope
    assert home.core.forget(**scope).readings == 1
    assert traces() == []
    assert home.find("zanzibrofen")["status"] == "unknown_thing"
    assert home.find("roof plans")["place"] == "office"
    home.core.close()


def test_forgetting_one_drug_spares_a_similar_one_but_not_a_misreading(home):
    show(home, "hall", "Prednisone")
    show(home, "porch", "Prednis0lone")
    home.core.forget("prednisolone")
    assert stored(home) == ["Prednisone"]


def test_what_was_read_out_as_the_whiteboard_is_forgotten_as_it(home):
    show(home, "office", *BOARD)
    assert "Priya" in home.hear("What was on the whiteboard?")
    assert home.hear("Forget the whiteboard").startswith("OK")
    assert stored(home) == []


@pytest.mark.parametrize("scope", [{"thing": "ibuprofen box"}, {"place": "hall"}])
def test_a_late_frame_does_not_bring_text_back(home, scope):
    home.core.forget(**scope)
    pass_by(home, "hall", *BOX, ago_s=5)
    assert stored(home) == []


def test_a_private_reading_is_neither_read_nor_forgotten_from_outside(home):
    show(home, "hall", *BOX, space="mum")
    show(home, "hall", *BOARD)
    assert home.find("ibuprofen")["status"] == "unknown_thing"
    assert "200" not in home.hear("What did the medicine box say?")
    hers = home.core.memory.seen_by(Audience.of("mum"))
    assert len(list(hers.readings.newest())) == 2
    assert erase(home.core.memory, Scope()).readings == 1
    assert len(list(hers.readings.search("ibuprofen"))) == 1
    assert erase(hers, Scope()).readings == 1


def test_retention_spares_what_was_last_shown_in_each_place(home):
    show(home, "drawer", "Old aspirin", ago_s=9000)
    show(home, "drawer", "Plasters", ago_s=5100)
    show(home, "drawer", *BOX, ago_s=5000)
    show(home, "shed", "Glue", ago_s=8000)
    pass_by(home, "drawer", "Old glimpse", ago_s=4900)
    pass_by(home, "drawer", "New glimpse")
    assert expire(home.core.memory, home.now_ms - 1000) == 2
    assert stored(home) == ["New glimpse", WHOLE, "Plasters", "Glue"]


def test_readings_outlive_a_restart_and_a_long_history(tmp_path):
    home = Home(tmp_path / "memory.db")
    show(home, "drawer", *BOX)
    for number in range(230):
        home.wait(minutes=11)
        pass_by(home, "hall", f"Notice {number}")
    home.core.close()
    home = Home(tmp_path / "memory.db")
    assert len(stored(home)) == 231
    assert home.find("ibuprofen")["place"] == "drawer"
    home.core.close()


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text("abilm0", min_size=3, max_size=17), st.data())
def test_the_index_finds_what_a_scan_does(name, data):
    word = list(name)
    for _ in range(data.draw(st.integers(0, 3))):
        at = data.draw(st.integers(0, len(word)))
        word[at : at + data.draw(st.integers(0, 1))] = data.draw(st.text("abrn ", max_size=1))
    home = Home()
    show(home, None, f"Some {''.join(word)} here")
    readings = home.core.memory.readings
    scanned = [record for record in readings.newest() if best_hit(name, record.page.terms)]
    assert [record for record, _ in readings.search(name)] == scanned
    home.core.close()


def test_a_photos_lines_mark_doubtful_digits_and_keep_markup():
    text = parse_text(wire("Take 2~5 mg", "<b>R&D</b>"))
    assert text.lines_as_read == ["Take 2? mg", "<b>R&D</b>"]


@pytest.mark.parametrize(
    "fault",
    [
        {"confidences": [1]},
        {"confidences": [1, float("nan"), 1]},
        {"box": [0, 0, 2, 1]},
        {"box": [0, 0]},
        {"text": ["a", "b", "c"]},
        {"cut_off": None},
    ],
)
def test_a_malformed_reply_is_refused(fault):
    data = wire("abc")
    data["lines"][0] |= fault
    with pytest.raises((ValueError, TypeError)):
        parse_text(data)


@pytest.mark.parametrize(
    "ask",
    [
        lambda home: home.find("milk"),
        lambda home: home.find("pen"),
        lambda home: home.find("passport"),
        lambda home: home.hear("What did the shed say?"),
        lambda home: home.hear("What did the sign in the garage say?"),
        lambda home: home.core.forget(place="hall"),
    ],
)
def test_a_long_history_is_not_read_through(home, monkeypatch, ask):
    show(home, "shed", "Glue")
    for number in range(40):
        home.wait(minutes=11)
        pass_by(home, "hall", "Fresh milk", f"Open {number}", "Airport bus pass")
    decoded, decode = [], readings_module.readable
    monkeypatch.setattr(readings_module, "readable", lambda *row: decoded.append(1) or decode(*row))
    ask(home)
    assert len(decoded) <= 3
