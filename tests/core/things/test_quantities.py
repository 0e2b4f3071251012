"""One name in several places, how many are in each, and who has borrowed them."""

import pytest

from loci_core.errors import BadInputError
from tests.core.home import outcome, says, seen


@pytest.fixture
def say(home):
    def say(*sentences):
        for sentence in sentences:
            home.wait(seconds=5)
            reply = home.ask(sentence)
        return reply

    return say


@pytest.mark.parametrize(
    "words", ["some books in box 11 as well", "more books in box 11", "3 books in box 11"]
)
def test_more_of_a_thing_leaves_its_first_place(home, say, words):
    say("I put the books in box 10", f"I put {words}")
    assert home.counts("books").keys() == {"box 10", "box 11"}
    assert "books" in say("what's in box 10").speech


def test_a_plain_telling_moves_them_all_and_says_from_where(home, say):
    reply = say("I put 4 fuses in box 1", "I put 6 fuses in box 2", "I put the fuses in the tin")
    assert says(reply.speech, "was_at", "box 1", "box 2")
    assert home.counts("fuses") == {"tin": 10}
    say("undo")
    assert home.counts("fuses") == {"box 1": 4, "box 2": 6}


def test_one_of_two_is_not_moved_until_it_is_known_which(home, say):
    say("I put the torch in the drawer", "I put another torch in the garage")
    assert outcome(say("I put the torch in the car")) == ("put", True)
    say("the garage")
    assert home.counts("torch").keys() == {"drawer", "car"}


def test_one_of_several_moves_alone(home, say):
    say("I put the hats in the box", "I put the hat on the hook")
    assert home.counts("hats") == {"box": None, "hook": 1}


@pytest.mark.parametrize("correction", ["no, 6", "no, six", "I meant six"])
def test_a_count_can_be_corrected(home, say, correction):
    say("I put 2 pens in the cup", "I put 5 pens in the cup", correction)
    assert home.counts("pens") == {"cup": 8}


def test_taking_some_counts_down(home, say):
    say("I put 12 AA batteries in the drawer", "I took two AA batteries out")
    assert says(say("do we have any AA batteries").speech, "stock", "10", "drawer")
    found = home.find("AA batteries")
    assert (found["thing"], found["quantity"], found["place"]) == ("AA batteries", 10, "drawer")
    say("I used three batteries", "undo")
    assert home.counts("AA batteries") == {"drawer": 10}


@pytest.mark.parametrize(
    ("sentence", "counts"),
    [
        ("I put 3 more bulbs in the cupboard", {"cupboard": 8}),
        ("I put another bulb in the cupboard", {"cupboard": 6}),
        ("There are 2 bulbs in the cupboard", {"cupboard": 2}),
        ("I put 2 bulbs in the shed", {"cupboard": 5, "shed": 2}),
        ("I moved 2 bulbs to the shed", {"cupboard": 3, "shed": 2}),
        ("I moved 5 bulbs from the cupboard to the shed", {"shed": 5}),
        ("I took two out", {"cupboard": 3}),
        ("I took some bulbs out of the cupboard", {"cupboard": None}),
        ("I took 9 bulbs out of the cupboard", {}),
        ("We are out of bulbs", {}),
        ("I lent 2 bulbs to Dave", {"cupboard": 3, "Dave": 2}),
    ],
)
def test_each_change_of_count_and_its_undoing(home, say, sentence, counts):
    say("I put 5 bulbs in the cupboard", sentence)
    assert home.counts("bulbs") == counts
    say("undo")
    assert home.counts("bulbs") == {"cupboard": 5}


def test_being_out_of_a_thing_lasts_until_more_come(home, say):
    say("I put 5 bulbs in the cupboard", "We're out of bulbs")
    assert says(say("how many bulbs do we have").speech, "stock_none")
    assert (home.find("bulbs")["status"], home.find("bulbs")["quantity"]) == ("gone", 0)
    say("I put 4 bulbs in the cupboard")
    assert home.counts("bulbs") == {"cupboard": 4}


def test_a_count_that_was_never_told_is_not_made_up(home, say):
    say("I put the screws in the jar")
    assert says(say("I took two screws out").speech, "not_counted")
    assert says(say("how many screws do we have").speech, "stock_unknown")
    say("I put 20 screws in the jar")
    assert says(say("how many screws do we have").speech, "stock", "at least 20")


def test_each_kind_is_counted_apart(say):
    say("I put 8 AA batteries in the drawer", "I put 4 AAA batteries in the shed")
    speech = say("how many batteries do we have").speech
    assert says(speech, "stock_kinds", "8 AA", "4 AAA")
    speech = say("tell me more").speech
    assert says(speech, "stock", "8 AA", "drawer")
    assert says(speech, "stock", "4 AAA", "shed")
    assert outcome(say("I used two batteries")) == ("taken", True)


@pytest.mark.parametrize("name", ["iPhone 11", "9 volt battery", "10 mm socket"])
def test_a_number_in_a_name_stays_there(home, say, name):
    say(f"I put the {name} in box 7")
    found = home.find(name)
    assert (found["thing"], found["quantity"], found["place"]) == (name, None, "box 7")


def test_stock_that_is_not_known_is_left_to_another_agent(say):
    assert [say(text).kind for text in ("we are out of milk", "do we have any eggs")] == [
        "not_ours"
    ] * 2


def test_an_action_adds_unless_told_that_this_is_all(home):
    home.core.put("fuses", "tin", quantity=4)
    home.core.put("fuses", "tin", quantity=2)
    home.core.put("fuses", "shed", also=True)
    assert home.counts("fuses") == {"tin": 6, "shed": None}
    home.core.put("fuses", "tin", quantity=3, also=False)
    assert (home.counts("fuses"), home.find("fuses")["total"]) == ({"tin": 3}, 3)
    home.core.put("fuses", "tin", quantity=0)
    assert home.find("fuses")["status"] == "gone"


@pytest.mark.parametrize("quantity", [-1, 10**9 + 1, 10**30])
def test_an_impossible_quantity_is_refused(home, quantity):
    with pytest.raises(BadInputError) as refusal:
        home.core.put("fuses", "tin", quantity=quantity)
    assert (refusal.value.code, home.core.memory.things.things()) == ("bad_quantity", [])


def test_a_loan_has_its_borrower_and_its_date(home, say):
    say("The drill is in the garage", "I lent the drill to Dave")
    home.wait(days=3)
    assert says(say("who has the drill").speech, "short_lent", "Dave", "Wednesday")
    found = home.find("drill")
    assert (found["lent_to"], found["place"], found["last_seen"][:10]) == (
        "Dave",
        None,
        "2026-03-04",
    )
    assert says(say("what have I lent").speech, "loan", "drill", "Dave")
    assert "drill" not in say("what has Mike borrowed").speech
    assert home.inside("garage") == []


def test_a_returned_thing_has_no_place_until_it_is_put_away(home, say):
    say("The drill is in the garage", "I lent the drill to Dave", "Dave gave the drill back")
    assert (home.find("drill")["status"], home.find("drill")["lent_to"]) == ("gone", None)
    assert says(say("what have I lent").speech, "no_loans")
    say("I put the drill back")
    assert home.counts("drill") == {"garage": None}


@pytest.mark.parametrize("away", ["I put the chairs back", "I put the chairs in the shed"])
def test_some_that_were_lent_rejoin_the_rest(home, say, away):
    say("I put 6 chairs in the shed", "I lent two chairs to Dave", "Dave returned the chairs", away)
    assert home.counts("chairs") == {"shed": 6}


def test_what_is_in_a_lent_box_is_lent(home, say):
    say("I put the pliers in the toolbox", "I lent the toolbox to my sister")
    assert home.find("pliers")["lent_to"] == "my sister"
    assert says(home.say("pliers"), "short_put", "toolbox", "with your sister")


def test_seeing_any_book_does_not_end_the_loan_of_one(home, say):
    say("I lent the book to Dave")
    home.wait(minutes=5)
    home.photo("study", seen("book"))
    assert home.find("book")["lent_to"] == "Dave"


def test_forgetting_a_lent_thing_forgets_its_borrower(home, say):
    say("I lent the drill to Dave", "forget the drill", "yes")
    assert home.core.memory.things.places() == []


@pytest.mark.parametrize("away", ["I put the stools back", "I put the stools in the garage"])
def test_part_of_a_loan_comes_back(home, say, away):
    say("There are 6 stools in the garage", "I lent 4 stools to Petra", "Petra gave 3 stools back")
    assert home.counts("stools") == {"garage": 2, "Petra": 1}
    assert says(say("how many stools do we have").speech, "stock_back", "3")
    say(away)
    assert home.counts("stools") == {"garage": 5, "Petra": 1}


def test_a_return_by_someone_else_is_asked_about(home, say):
    assert outcome(say("I lent the rake to Uwe", "Petra gave the rake back")) == ("returned", True)
    say("yes")
    assert home.find("rake")["lent_to"] is None


def test_what_is_put_back_goes_where_it_was_taken_from(home, say):
    say("I put 6 chairs in the shed", "I put 2 chairs in the loft")
    say("I took the chairs out of the shed", "I put the chairs back")
    assert home.counts("chairs") == {"shed": 6, "loft": 2}


def test_correcting_a_move_to_its_own_origin_adds_none(home, say):
    say("I put 12 fuses in the kitchen", "I moved 4 fuses to the shed", "no, the kitchen")
    assert home.counts("fuses") == {"kitchen": 12}


def test_forgetting_a_change_of_count_keeps_the_place(home, say):
    say("I put 12 fuses in the drawer")
    home.wait(days=2)
    say("I moved 2 fuses to the shed", "I used one fuse from the drawer")
    home.core.forget(since_ms=home.now_ms - 60_000)
    assert home.counts("fuses") == {"drawer": None}


@pytest.mark.parametrize(
    ("pack", "contents"), [("jar", "jam"), ("bottle", "wine"), ("tin", "peas")]
)
def test_a_stock_is_found_by_what_its_packs_hold(home, say, pack, contents):
    say(f"I put 6 {pack}s of {contents} in the pantry", f"I took one {pack} of {contents} out")
    assert (home.find(contents)["place"], home.find(contents)["quantity"]) == ("pantry", 5)
    say(f"We are out of {contents}")
    assert home.find(contents)["status"] == "gone"


def test_taking_can_be_undone_after_a_question(home, say):
    say("I put 5 bulbs in the shed", "I took two bulbs out", "where are the bulbs")
    assert outcome(say("undo that")) == ("undo", True)
    say("yes")
    assert home.counts("bulbs") == {"shed": 5}
    assert says(say("undo that").speech, "nothing_to_undo")


@pytest.mark.parametrize(
    ("sentence", "count"), [("We have 5 screws left", 5), ("I bought 10 more screws", 30)]
)
def test_a_count_with_no_place_is_of_where_they_are_kept(home, say, sentence, count):
    say("I put 20 screws in bin 3", sentence)
    assert home.counts("screws") == {"bin 3": count}


def test_a_borrower_returns_everything(home, say):
    say("I lent the saw to Klaus", "I lent the rake to Klaus", "I lent the hoe to Uwe")
    say("Klaus returned everything")
    assert [home.find(name)["lent_to"] for name in ("saw", "rake", "hoe")] == [None, None, "Uwe"]


@pytest.mark.parametrize("amount", ["500 g", "500g", "2 kilos", "1.5 kg"])
def test_a_weighed_stock_is_found_by_what_it_is(home, amount):
    home.hear(f"I put {amount} of flour in the pantry")
    assert home.find("flour")["place"] == "pantry"
    assert home.hear("do we have any flour").startswith("Yes")
