import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

pytest.register_assert_rewrite("tests.browser.card", "tests.system.support")

from harness import dashboard, ha_folder  # noqa: E402
from harness.addons import Addon  # noqa: E402
from harness.home_assistant import HomeAssistant  # noqa: E402
from harness.process import LOOPBACK  # noqa: E402
from tests.browser.card import PATIENCE_MS, PLAIN_HOST, Card  # noqa: E402
from tests.system.support import TIME_ZONE, checked_home  # noqa: E402

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("home")
    ha = HomeAssistant(folder, time_zone=TIME_ZONE)
    ha_folder.copy_integration(ha.config_folder)
    with checked_home(ha, Addon("vision", folder)) as home:
        dashboard.add(home.api)
        yield home


@pytest.fixture(scope="session")
def browser():
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    program = os.environ.get("LOCI_BROWSER") or next(filter(None, found), None)
    assert program, "There is no Chromium. Run script/setup browser."
    only_loopback = (
        f"--host-resolver-rules=MAP {PLAIN_HOST} {LOOPBACK}, MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}"
    )
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program, args=["--disable-quic", "--disable-gpu", only_loopback]
        )


@pytest.fixture(scope="session")
def open_card(home, browser):
    """Loading the frontend is slow, so the tests share a page."""
    return Card(browser, home.ha)


@pytest.fixture
def card(home, open_card):
    """The card, on an empty memory."""
    open_card.reset()
    home.api.action("loci.forget", everything=True)
    expect(open_card.heading("No things to show yet")).to_be_visible()
    yield open_card
    assert open_card.faults == []
