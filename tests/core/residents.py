"""People who live in a home. Each one's caller id is their name, and Anna wears pendant "a"."""

from loci_core.model import Person
from loci_core.privacy import Audience, Principal, Role
from loci_core.settings import Preferences

ANNA, TOM, SAM = (Audience(caller=Principal(Role.MEMBER, name)) for name in ("Anna", "Tom", "Sam"))


def live_in(home, *names):
    people = (
        Person(name, name, f"person.{name.lower()}", frozenset({name, *["a"] * (name == "Anna")}))
        for name in names
    )
    home.core.set_preferences(Preferences(people=frozenset(people)))
