"""Two guards: on Home Assistant's log, and the one that keeps the demo off the network."""

import json

import pytest

from harness.ha_launcher import refuse_all_but_loopback
from harness.home_assistant import HomeAssistant
from harness.paths import INTEGRATION
from tests.system.support import complaints

ILL_MANNERED = """
import logging, warnings

async def async_setup(hass, config):
    open(hass.config.path("configuration.yaml")).close()
    logging.getLogger(__name__).error("a plain error")
    warnings.warn("an old habit", DeprecationWarning)
    return True
"""


def test_the_log_check_catches_an_ill_mannered_integration(tmp_path):
    ha = HomeAssistant(tmp_path)
    folder = ha.config_folder / INTEGRATION
    folder.mkdir(parents=True)
    (folder / "__init__.py").write_text(ILL_MANNERED)
    manifest = {"domain": "loci", "name": "Ill-mannered", "version": "1.0.0"}
    (folder / "manifest.json").write_text(json.dumps(manifest))
    with (ha.config_folder / "configuration.yaml").open("a") as configuration:
        configuration.write("loci:\n")
    try:
        ha.start()
    finally:
        ha.stop()
    found = complaints(ha)
    assert len(found) == 3, found
    for fault in ("Detected blocking call to open", "a plain error", "an old habit"):
        assert any(fault in record for record in found)


# The hook is called as a plain function: no socket is made.
@pytest.mark.parametrize("host", ["192.0.2.1", "224.0.0.251", "", "::", "example.invalid", None])
def test_the_guard_refuses_all_but_loopback(host):
    for event in ("socket.bind", "socket.connect", "socket.sendto"):
        refuse_all_but_loopback(event, (None, ("127.0.0.1", 80)))
        with pytest.raises(OSError, match="kept to loopback"):
            refuse_all_but_loopback(event, (None, (host, 80)))
    refuse_all_but_loopback("socket.getaddrinfo", ("localhost", 80))
    with pytest.raises(OSError, match="kept to loopback"):
        refuse_all_but_loopback("socket.getaddrinfo", (host, 80))
