import pytest

from loci_core.language.phonetics import Phonetics


@pytest.mark.parametrize(
    ("heard", "known", "is_slip"),
    [
        ("amber antique lamp", "amber antique atlas", False),
        ("amber antique whistle", "amber antique stapler", False),
        ("amber narrow atlas", "amber borrowed gloves", False),
        ("amber round atlas", "amber atlas", False),
        ("amber round atlas", "amber antique atlases", False),
        ("amber narrow atlas", "amber narrow hammers", False),
        ("downstairs bathroom scales", "downstairs bathroom towel", False),
        ("amber antique at last", "amber antique atlas", True),
        ("amber and teak atlas", "amber antique atlas", True),
        ("downstairs bathroom trowel", "downstairs bathroom towel", True),
    ],
)
def test_shared_words_do_not_make_the_rest_of_a_name_sound_alike(heard, known, is_slip):
    assert Phonetics("en").nearest(heard, [known]) == (known if is_slip else None)


def test_a_closed_up_spelling_hides_no_missing_word():
    assert Phonetics("en").nearest("amber round atlas", ["amber atlas", "amberatlas"]) is None
