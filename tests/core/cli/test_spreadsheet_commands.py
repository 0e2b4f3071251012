import pytest

from loci_core.app import Companion
from loci_core.privacy import Area
from tests.core.commands import Terminal

SHEET = "name,location,quantity,owner\nsaw,Garage / Box 1,,Anna\nnails,Garage,200\n"


@pytest.fixture
def loci(tmp_path):
    return Terminal(tmp_path)


def test_a_sheet_is_previewed_imported_and_exported(loci, tmp_path):
    preview = loci("import-csv", "-", "--preview", "--json", typed=SHEET)
    assert loci("contents", "garage", "--json")["things"] == []
    assert loci("import-csv", "-", "--json", typed=SHEET) == preview
    assert sorted(loci("contents", "the", "garage").splitlines()) == [
        "Anna's saw: Garage / Box 1",
        "nails: Garage (200)",
    ]
    loci("export-csv", file := tmp_path / "things.csv")
    assert "--force" in loci("export-csv", file, code=1)
    assert "is the store" in loci("export-csv", loci.store, "--force", code=1)
    assert "nails,Garage,200" in loci("export-csv", "-")
    assert "0 added, 0 changed, 2 unchanged" in loci("import-csv", file)
    file.write_bytes(file.read_bytes().replace(b"nails,Garage", b"nails,Loft"))
    assert "moved nails: Loft (200), from Garage (200)" in loci("import-csv", file, "--preview")


@pytest.mark.parametrize("options", [(), ("--preview",)])
def test_warnings_are_printed(loci, options):
    loci("import-csv", "-", typed=SHEET)
    printed = loci("import-csv", "-", *options, typed="name,location\ntent,Loft / Box 1\nkite\n")
    assert "1 row has no place." in printed
    assert 'Row 2: "Loft / Box 1" is a second place' in printed


def test_bad_rows_are_all_listed(loci):
    sheet = SHEET + ",Loft\n" * 12
    assert "Row 15: It has no name" in loci("import-csv", "-", typed=sheet, code=1)
    assert len(loci("import-csv", "-", "--json", typed=sheet, code=1)["bad_rows"]) == 12
    assert "garage" in loci("contents", "garage")


@pytest.mark.parametrize("location", ["garage / Box 1", "Ground floor / Garage / Box 1"])
def test_a_location_lands_in_the_stored_area(loci, location):
    areas = [Area("g", "Garage")]
    with Companion(loci.store) as core:
        core.set_areas(areas)
        core.put("bike", "garage")
    loci("import-csv", "-", typed=f"name,location\nsaw,{location}\n")
    with Companion(loci.store) as core:
        assert [place.area_id for place in core.memory.things.places()] == [None, "g"]
        core.set_areas(areas)
        assert core.find("saw").path[-1].place.area_id == "g"
