"""A real Home Assistant process on loopback, with an administrator."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import httpx

from . import ha_folder
from .errors import HarnessError
from .ha_api import HaApi, http_client, json_of
from .paths import python_of
from .process import LOOPBACK, Process, Server

NEWEST = "ha"
OLDEST = "glue"
RESTART_EXIT_CODE = 100
_LAUNCHER = Path(__file__).with_name("ha_launcher.py")


@dataclass
class Account:
    username: str = "demo"
    password: str = field(default_factory=lambda: secrets.token_urlsafe(9))
    token: str = ""


def log_in(url: str, username: str, password: str) -> str:
    """Log in as the dashboard's form does, and return a short-lived token."""
    client_id = f"{url}/"
    with http_client(url) as http:
        start = {
            "client_id": client_id,
            "redirect_uri": client_id,
            "handler": ["homeassistant", None],
        }
        flow_id = json_of(http.post("/auth/login_flow", json=start))["flow_id"]
        form = {"client_id": client_id, "username": username, "password": password}
        step = json_of(http.post(f"/auth/login_flow/{flow_id}", json=form))
        if step["type"] != "create_entry":
            raise HarnessError(f"Home Assistant refused the login of {username}: {step['errors']}")
        grant = {"client_id": client_id, "grant_type": "authorization_code", "code": step["result"]}
        return str(json_of(http.post("/auth/token", data=grant))["access_token"])


class HomeAssistant(Server):
    """Keeps its config folder and its log in `folder`, and resumes what it finds there."""

    api: HaApi

    def __init__(
        self,
        folder: Path,
        *,
        environment: str = NEWEST,
        account: Account | None = None,
        port: int = 0,
        time_zone: str | None = None,
    ) -> None:
        super().__init__("Home Assistant", port)
        self.url = f"http://{LOOPBACK}:{self.port}"
        self.config_folder = folder / "config"
        self.log = folder / "home-assistant.log"
        self.account = account or Account()
        self.wrapper: Sequence[str | Path] = ()
        """A command that ends by replacing itself with Home Assistant's, such as `env`."""
        self._python = python_of(environment)
        ha_folder.prepare(self.config_folder, self.port, time_zone or ha_folder.local_time_zone())

    def launch(self) -> None:
        # -I keeps the checkout off the path, so that only the installed integration is found.
        python = (self._python, "-I", "-W", "default::DeprecationWarning")
        options = ("--config", self.config_folder, "--skip-pip", "--log-no-color")
        self._process = Process(self.name, (*self.wrapper, *python, _LAUNCHER, *options), self.log)

    def start(self) -> None:
        self.launch()
        self.connect()
        self.process.wait_until(self._running)

    def connect(self) -> None:
        """Make `api`, logging in anew if the token no longer works."""
        if hasattr(self, "api"):
            self.api.http.close()
        with http_client(self.url) as http:
            self.process.wait_until(lambda: _serves(http, "/manifest.json"))
            self._get_token(http)
        self.api = HaApi(self.url, self.account.token)

    def stop(self) -> None:
        if hasattr(self, "api"):
            self.api.http.close()
        super().stop()

    def restart(self) -> None:
        self.stop()
        self.start()

    def _running(self) -> bool:
        config = self.api.get("/api/config")
        if config["recovery_mode"]:
            raise self.process.failure("Home Assistant started in recovery mode.")
        return bool(config["state"] == "RUNNING")

    def _get_token(self, http: httpx.Client) -> None:
        account = self.account
        bearer = {"Authorization": f"Bearer {account.token}"}
        if account.token and http.get("/api/", headers=bearer).is_success:
            return
        steps = http.get("/api/onboarding")
        if steps.is_success and not all(step["done"] for step in steps.json()):
            owner = {
                "client_id": f"{self.url}/",
                "name": account.username.title(),
                "username": account.username,
                "password": account.password,
                "language": "en",
            }
            json_of(http.post("/api/onboarding/users", json=owner))
        session = HaApi(self.url, log_in(self.url, account.username, account.password))
        with session.http:
            account.token = session.command(
                "auth/long_lived_access_token",
                client_name=f"LOCI {secrets.token_hex(4)}",
                lifespan=3650,
            )


def _serves(http: httpx.Client, path: str) -> bool:
    try:
        return http.get(path).is_success
    except httpx.TransportError:
        return False
