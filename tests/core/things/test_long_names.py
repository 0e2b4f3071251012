"""A name at the limit is taken, though an owner or a plural makes it longer inside."""

import pytest

from loci_core.errors import BadInputError
from loci_core.limits import TEXT_CHARACTERS
from loci_core.privacy import EVERYONE

DOORS = {
    "find": ("thing's name", lambda core, text, by: core.find(text, by)),
    "put a thing": ("thing's name", lambda core, text, by: core.put(text, "hall", by)),
    "put in a place": ("place", lambda core, text, by: core.put("keys", text, by)),
    "contents": ("place", lambda core, text, by: core.contents(text, by)),
    "changes": ("place", lambda core, text, by: core.changes(text, audience=by)),
    "forget a thing": ("thing's name", lambda core, text, by: core.forget(text, audience=by)),
    "forget a place": ("place", lambda core, text, by: core.forget(place=text)),
}


@pytest.mark.parametrize("in_a_family", [False, True])
@pytest.mark.parametrize("lead", ["", "my ", "the box in the "])
@pytest.mark.parametrize("door", DOORS)
def test_the_limit_is_on_what_was_given(home, door, lead, in_a_family):
    what, call = DOORS[door]
    by = home.move_in("Annabelle", "Tom")[0] if in_a_family else EVERYONE
    text = (lead + "old tin " * 100)[: TEXT_CHARACTERS - 1] + "x"
    home.core.put(text, "loft", by)
    home.core.put("fuses", text, by)
    call(home.core, text, by)
    with pytest.raises(BadInputError, match=f"The {what} is over the limit"):
        call(home.core, text + "x", by)
