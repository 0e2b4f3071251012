import pytest

from harness.addons import Addon
from tests.system.support import checked_home, installed_ha

# Home Assistant notes each wrong token, with the route.
EXPECTED_IN_LOG = "request with invalid authentication"


@pytest.fixture(scope="package")
def home(tmp_path_factory, repository):
    folder = tmp_path_factory.mktemp("home")
    ha = installed_ha(folder, repository)
    with checked_home(ha, Addon("vision", folder), EXPECTED_IN_LOG) as home:
        yield home
    # An error that escapes into aiohttp's own code does not name LOCI.
    assert "[aiohttp.server]" not in ha.log.read_text(errors="replace")
