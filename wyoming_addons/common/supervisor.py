# Edit this in wyoming_addons/common only. script/copy-common generates the copies.
"""Tell Home Assistant where this app listens, through the Supervisor's discovery."""

import asyncio
import http.client
import json
import logging
import os
import socket
from contextlib import closing

from . import App
from .errors import first_line

_RETRY_SECONDS = (1.0, 5.0, 30.0, 120.0)
_TIMEOUT_SECONDS = 5.0

_LOGGER = logging.getLogger(__name__)


async def announce(app: App, port: int) -> None:
    """Do nothing unless this is the app: only its image sets LOCI_SUPERVISOR.

    The token alone is not enough, since a terminal inside any other app has one too.
    """
    address, token = os.environ.get("LOCI_SUPERVISOR"), os.environ.get("SUPERVISOR_TOKEN")
    if not (address and token):
        return
    # The Supervisor gives each app's container the name that Home Assistant reaches it by.
    host = socket.gethostname()
    title, config = {
        "loci": ("LOCI", {"host": host, "port": port}),
        "wyoming": ("Wyoming Protocol", {"uri": f"tcp://{host}:{port}"}),
    }[app.integration]
    body = json.dumps({"service": app.integration, "config": config})
    for pause in (0.0, *_RETRY_SECONDS):
        await asyncio.sleep(pause)
        try:
            await asyncio.to_thread(_post, address, token, body)
        except (OSError, http.client.HTTPException) as error:
            _LOGGER.warning(
                "Discovery failed (%s). You can add %s by hand, with host %s and port %d.",
                first_line(error),
                title,
                host,
                port,
            )
        else:
            _LOGGER.info("Announced to Home Assistant as %s, port %d", host, port)
            return


def _post(address: str, token: str, body: str) -> None:
    # http.client follows no proxy setting and no redirect, so the token goes nowhere else.
    with closing(http.client.HTTPConnection(address, timeout=_TIMEOUT_SECONDS)) as connection:
        connection.request(
            "POST",
            "/discovery",
            body,
            {"Authorization": f"Bearer {token}", "Content-Type": "application/json"},
        )
        status = connection.getresponse().status
    if status != http.client.OK:
        raise http.client.HTTPException(f"the Supervisor answered {status}")
