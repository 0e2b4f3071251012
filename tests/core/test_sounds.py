import pytest

from loci_core.language.sounds import Sounds


@pytest.mark.parametrize(
    ("heard", "known", "is_slip"),
    [
        ("amber antique lamp", "amber antique atlas", False),
        ("amber antique whistle", "amber antique stapler", False),
        ("downstairs bathroom scales", "downstairs bathroom towel", False),
        ("amber antique at last", "amber antique atlas", True),
        ("amber and teak atlas", "amber antique atlas", True),
        ("downstairs bathroom trowel", "downstairs bathroom towel", True),
    ],
)
def test_shared_words_do_not_make_the_rest_of_a_name_sound_alike(heard, known, is_slip):
    assert Sounds("en").nearest(heard, [known]) == (known if is_slip else None)
