"""Sentences about lists, counts, boxes and loans."""

from datetime import UTC, datetime

import pytest

from loci_core.language import Item, Kind, KnownNames, Language, Lead

ENGLISH = Language("en")
NOW = datetime(2026, 3, 4, 16, tzinfo=UTC)
THINGS = ["drill", "AA batteries", "salt and pepper", "printout", "3 musketeers"]
THINGS += ["eggs", "flour", "cups", "cans of soup", "dishwasher tablets", "aspirin"]
PLACES = ["box 4", "garage", "walk-in pantry", "Arts & Crafts Room", "lean-to", "Kallax"]
KNOWN = KnownNames(
    {ENGLISH.things.named(name).thing.key for name in THINGS},
    {ENGLISH.grammar.key(name) for name in PLACES},
    *(set(ENGLISH.grammar.spelling(" ".join(each))).intersection for each in (THINGS, PLACES)),
)
NONE, MY, THE, SOME = Lead
FLAGS = (
    *("also", "in_all", "everything", "back", "none_left", "any_at_all", "of_a_kind"),
    *("refers_back", "doubtful"),
)


def understood(text, known=KNOWN):
    return ENGLISH.understanding.understand(text, known, NOW)


def fields(text):
    """Return the kind, the thing and the place, then each other field that is set."""
    request = understood(text)
    others = [getattr(request, name, None) for name in ("origin", "borrower")]
    counts = [item.count for item in request.items if item.count is not None]
    flags = [name for name in FLAGS if getattr(request, name, False)]
    return (request.kind, request.thing, request.place, *filter(None, others), *counts, *flags)


NAMES = [
    ("my keys", "keys", MY, None),
    ("our keys", "keys", THE, None),
    ("Tom's keys", "Tom's keys", NONE, None),
    ("my husband's watch", "husband's watch", MY, None),
    ("some books", "books", SOME, None),
    ("a couple of bulbs", "bulbs", SOME, None),
    ("a torch", "torch", SOME, 1),
    ("one spare bulb", "spare bulb", SOME, 1),
    ("12 AA batteries", "AA batteries", NONE, 12),
    ("twenty-four screws", "screws", NONE, 24),
    ("one hundred and twenty screws", "screws", NONE, 120),
    ("two more bulbs", "bulbs", SOME, 2),
    ("a dozen eggs", "eggs", SOME, 12),
    ("one of the AAA batteries", "AAA batteries", THE, 1),
    ("three tins of paint", "tins of paint", NONE, 3),
    ("two 9 volt batteries", "9 volt batteries", NONE, 2),
    ("two two litre bottles", "two litre bottles", NONE, 2),
    ("a 10 mm socket", "10 mm socket", SOME, 1),
    ("the 12 AA batteries", "AA batteries", THE, 12),
    ("the two chairs", "two chairs", THE, None),
    ("the salt and pepper", "salt and pepper", THE, None),
    *(
        (name, name, NONE, None)
        for name in (
            *("box 7", "box A", "box four", "box number 8", "iPhone 11", "9 volt batteries"),
            *("3D glasses", "2023 tax returns", "4 way extension lead", "No 2 pencils"),
            *("No. 2 pencils", "3 musketeers"),
        )
    ),
]


@pytest.mark.parametrize(("words", "name", "lead", "count"), NAMES)
def test_a_name_is_parted_from_its_lead_and_its_count(words, name, lead, count):
    request = understood(f"I put {words} in the cupboard")
    assert (request.thing, request.items) == (name, (Item(name, lead, count),))
    assert not request.doubtful
    assert ENGLISH.understanding.item(words, KNOWN) == Item(name, lead, count)


@pytest.mark.parametrize("words", ["my", "12", "a", "", "usb_stick", "nuts , bolts"])
def test_a_name_outside_a_sentence_is_never_emptied_or_rewritten(words):
    assert ENGLISH.understanding.item(words, KNOWN) == Item(words)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("I put the baubles, the tinsel and the wreath in box 4", "baubles|tinsel|wreath"),
        ("Box 4 has the baubles, the tinsel, and the tree stand", "baubles|tinsel|tree stand"),
        ("Box A holds plates, bowls, forks, jugs and mugs", "plates|bowls|forks|jugs|mugs"),
        ("I put the towels the sheets and the duvet in box 3", "towels|sheets|duvet"),
        ("I put the salt and pepper and the plates in box 3", "salt and pepper|plates"),
        ("I put the key to the shed and two of the fuses in box 3", "key to the shed|fuses"),
        ("Boxes 2, 3 and four are in the van", "box 2|box 3|box four"),
        ("I moved shelves A and B to the garage", "shelf A|shelf B"),
        ("I put box 2 and 3 cups in the van", "box 2|cups"),
        ("Box 1 and box 2 are in the loft", "box 1|box 2"),
        ("Where are my keys, my wallet and my Kindle?", "keys|wallet|Kindle"),
        ("Sam, the keys and the wallet are in the drawer", "keys|wallet"),
    ],
)
def test_a_list_is_split(text, names):
    assert [item.name for item in understood(text).items] == names.split("|")


def test_a_lead_holds_for_the_names_that_follow_it():
    request = understood("I put my keys, wallet and Tom's phone on my bed")
    assert [item.lead for item in request.items] == [MY, MY, NONE]
    assert (request.thing, request.place_lead) == ("keys, wallet and Tom's phone", MY)


@pytest.mark.parametrize(
    ("text", "kind", "item"),
    [
        ("Where are my keys?", Kind.WHERE_IS, Item("keys", MY)),
        ("Forget the drill", Kind.FORGET, Item("drill", THE)),
        ("This is my mug", Kind.TEACH, Item("mug", MY)),
        ("Note that my bike lock code is 1234", Kind.NOTE, Item("bike lock", MY)),
        ("What do I know about the boiler?", Kind.READ_NOTES, Item("boiler", THE)),
        ("Sticker K94B is my boiler", Kind.STICKER, Item("boiler", MY)),
        ("What did my letter say?", Kind.READ_TEXT, Item("letter", MY)),
        ("I can't breathe, where is my inhaler?", Kind.DISTRESS, Item("inhaler", MY)),
        ("I put the keys in the drawer, I mean my wallet", Kind.PUT, Item("wallet", MY)),
    ],
)
def test_every_kind_with_a_thing_has_items(text, kind, item):
    request = understood(text)
    assert (request.kind, request.items) == (kind, (item,))


SENTENCES = {
    "I also put books in box 13": ("put", "books", "box 13", "also"),
    "I put the cables in box 16 as well": ("put", "cables", "box 16", "also"),
    "Also, I put the keys in the hall": ("put", "keys", "hall"),
    "There's another torch in the garage": ("put", "torch", "garage", 1, "also"),
    "I put 1,000 screws in bin 3": ("put", "screws", "bin 3", 1000),
    "I put 3, no, 4 bulbs in the drawer": ("put", "bulbs", "drawer", 4),
    "There are three bulbs in the cupboard": ("put", "bulbs", "cupboard", 3, "in_all"),
    "We have 20 screws in bin 3": ("put", "screws", "bin 3", 20, "in_all"),
    "There are 5 left in bin 3": ("put", None, "bin 3", 5, "in_all", "refers_back"),
    "There is a screw in bin 3": ("put", "screw", "bin 3", 1),
    "I moved the books from box 1 to box 2": ("put", "books", "box 2", "box 1"),
    "I took the toaster out of box 7 and put it in the hall": ("put", "toaster", "hall", "box 7"),
    "I moved everything from box 1 to box 12": ("put", None, "box 12", "box 1", "everything"),
    "I tipped box A into box B": ("put", None, "box B", "box A", "everything"),
    "I put the drill back": ("put", "drill", None, "back"),
    "Box 4 is in the loft": ("put", "box 4", "loft"),
    "Box A is on shelf A": ("put", "box A", "shelf A"),
    "I moved box four to the garage": ("put", "box four", "garage"),
    "I moved the keys to box 2 in the garage": ("put", "keys", "box 2 in the garage"),
    "The Kallax is in the bedroom": ("put", "Kallax", "bedroom"),
    "I put the rice in the walk in pantry": ("put", "rice", "walk in pantry"),
    "I put the spade in the lean to": ("put", "spade", "lean to"),
    "Make a note that the drill is in the garage": ("put", "drill", "garage"),
    "Where is box 12?": ("where_is", "box 12", None),
    "Is the kettle in the garage?": ("where_is", "kettle", "garage"),
    "Forget box 4": ("forget", "box 4", None),
    "I threw out box 12": ("taken", "box 12", None),
    "I took the print out": ("taken", "print", None),
    "I took two AA batteries out": ("taken", "AA batteries", None, 2),
    "I took 5 screws out of bin 3": ("taken", "screws", "bin 3", 5),
    "I used three screws": ("taken", "screws", None, 3),
    "I took one of the bulbs": ("taken", "bulbs", None, 1),
    "I used three of them": ("taken", None, None, 3, "refers_back"),
    "We're out of AA batteries": ("taken", "AA batteries", None, "none_left"),
    "I used the last AA battery": ("taken", "AA battery", None, "none_left"),
    "There are no bulbs left": ("taken", "bulbs", None, "none_left"),
    "There are no bulbs left in the cupboard": ("taken", "bulbs", "cupboard"),
    "I think we've run out of milk": ("taken", "milk", None, "none_left", "doubtful"),
    "I gave the drill to Dave": ("lend", "drill", None, "Dave"),
    "I lent the drill to him": ("taken", "drill", None),
    "I took two aspirin": ("medicine", None, None),
    "I took 20 pills": ("distress", None, None),
    "How many spare bulbs do we have?": ("how_many", "spare bulbs", None),
    "How many bulbs are left?": ("how_many", "bulbs", None),
    "How many bulbs have we got in the cupboard?": ("how_many", "bulbs", "cupboard"),
    "How many are left?": ("how_many", None, None, "refers_back"),
    "Do we have any AA batteries?": ("how_many", "AA batteries", None, "any_at_all"),
    "Are we out of milk?": ("how_many", "milk", None, "any_at_all"),
    "I unpacked box 7": ("emptied", None, "box 7"),
    "I took everything out of box 7": ("emptied", None, "box 7"),
    "Box 7 has nothing in it": ("emptied", None, "box 7"),
    "Box 7 is empty?": ("emptied", None, "box 7", "doubtful"),
    "I lent the keys to Anna": ("lend", "keys", None, "Anna"),
    "I lent Dave the drill": ("lend", "drill", None, "Dave"),
    "Dave borrowed the ladder": ("lend", "ladder", None, "Dave"),
    "Remember that Dave has my drill": ("lend", "drill", None, "Dave"),
    "I lent two chairs to my sister": ("lend", "chairs", None, "my sister", 2),
    "The drill is on loan to Mike next door": ("lend", "drill", None, "Mike next door"),
    "I might have lent the drill to Dave": ("lend", "drill", None, "Dave", "doubtful"),
    "I lent the drill to Dave, no, Mike": ("lend", "drill", None, "Mike", "doubtful"),
    "Dave gave the drill back": ("returned", "drill", None, "Dave"),
    "Dave finally returned the drill": ("returned", "drill", None, "Dave"),
    "I got the drill back": ("returned", "drill", None),
    "What have I lent out?": ("loans", None, None),
    "What did we lend to Dave?": ("loans", None, None, "Dave"),
    "What has Dave borrowed?": ("loans", None, None, "Dave"),
    "What's on loan?": ("loans", None, None),
    "Who has the drill?": ("where_is", "drill", None),
    "Who did I lend the drill to?": ("where_is", "drill", None),
    "Someone borrowed my drill": ("where_is", "drill", None),
    "What is upstairs?": ("whats_in", None, "upstairs"),
    "What's on shelf A?": ("whats_in", None, "shelf A"),
    "What's in the arts and crafts room?": ("whats_in", None, "arts and crafts room"),
    "whose wallet is in the kitchen": ("whats_in", "wallet", "kitchen", "of_a_kind"),
    "whose box has the cups": ("where_is", "cups", None),
    "Where are everyone's keys?": ("where_is", "keys", None),
    "What is in box 4 besides the cups?": ("whats_in", None, "box 4"),
    "Besides, I put the keys in the hall": ("put", "keys", "hall"),
    "What a day, I put the keys in the hall": ("put", "keys", "hall"),
    "put the board games in box 3 too": ("put", "board games", "box 3", "also"),
    "I found my keys, they were in the bathroom": ("put", "keys", "bathroom"),
    "Only one can of soup left": ("put", "can of soup", None, 1, "in_all"),
    "Actually there are 5 eggs": ("put", "eggs", None, 5, "in_all"),
    "We have 5 eggs left": ("put", "eggs", None, 5, "in_all"),
    "I bought 10 more eggs": ("put", "eggs", None, 10, "also"),
    "I broke an egg": ("taken", "egg", None, 1),
    "Jonas ate three eggs": ("taken", "eggs", None, 3),
    "I used two dishwasher tablets": ("taken", "dishwasher tablets", None, 2),
    "I used an aspirin": ("medicine", None, None),
    "I used the last can of soup": ("taken", "can of soup", None, "none_left"),
    "There are no more eggs in the cellar": ("taken", "eggs", "cellar"),
    "Do we have flour?": ("how_many", "flour", None, "any_at_all"),
    "How much flour is left?": ("how_many", "flour", None),
    "How many dishwasher tablets do I have?": ("how_many", "dishwasher tablets", None),
    "How many tablets do I have to take?": ("medicine", None, None),
    "I lent the drill to Mr. Smith": ("lend", "drill", None, "Mr. Smith"),
    "Dr. Jones borrowed the drill": ("lend", "drill", None, "Dr. Jones"),
    "Klaus passed the drill on to Petra": ("lend", "drill", None, "Petra"),
    "Klaus returned everything": ("returned", None, None, "Klaus"),
    "What does Petra still have?": ("loans", None, None, "Petra"),
    "What's Klaus got?": ("loans", None, None, "Klaus"),
    "Read Tom's notes": ("read_notes", None, None),
    "List all the boxes": ("whats_in", "boxes", None, "of_a_kind"),
    "Which boxes are in the garage?": ("whats_in", "boxes", "garage", "of_a_kind"),
}


@pytest.mark.parametrize("text", SENTENCES)
def test_a_sentence_gives_its_fields(text):
    assert fields(text) == SENTENCES[text]


@pytest.mark.parametrize(
    "text",
    [
        "There is a leak in the kitchen",
        "There are three people in the kitchen",
        "There is space in box 4",
        "The car has a flat tyre",
        "Bedroom 2 is upstairs",
        "I took two photos",
        "I took my coat and walked out",
        "I used a hammer",
        "We're out of time",
        "How many lights are on?",
        "How many switches are on on the first floor?",
        "How many ounces in a cup?",
        "How many minutes are left?",
        "Do I have any messages?",
        "The kettle is empty",
        "The kitchen is empty",
        "I haven't emptied box 7",
        "Nobody has the drill",
        "The dog has my slippers",
        "Dave has the flu",
        "Dave never returned the drill",
        "I borrowed the ladder from Dave",
        "Who is your maker?",
        "List my alarms",
        "I used a drill",
        "I drank a cup of tea",
        "Nobody ate three eggs",
        "Jonas ate two aspirin",
        "I bought 10 more spoons",
        "There are 5 spoons",
        "Do we have time?",
        "What does box 4 have?",
        "whose drill is on loan to Dave",
        "whose son borrowed the drill",
        "shall box 4 go in the van",
        "why I took the keys and put them in the kitchen",
        "I moved everything from box 4 to box 5 except the cups",
        "I moved everything from box 4 to box 5, apart from the cups",
        "I moved everything from box 4 to box 5 but the cups",
        "I moved everything from box 4 to box 5, no wait, except the cups",
        "I emptied box 4, other than the cups",
        "Box 4 is empty besides the cups",
        "Forget everything, but not my keys",
    ],
)
def test_a_sentence_of_the_same_shape_is_left_alone(text):
    assert understood(text).kind in (Kind.NOT_OURS, Kind.CHOICE, Kind.NOT_STORED)


def test_a_labelled_place_needs_no_article_to_amend_a_telling():
    request = understood("No, box 6")
    assert (request.place, request.amends) == ("box 6", True)


def test_few_names_are_looked_up():
    asked = []

    class Store:
        def __contains__(self, key):
            asked.append(key)
            return False

    understood("I put 12 AA batteries in box 2 in the garage", KnownNames(Store(), Store()))
    assert len(asked) <= 6
