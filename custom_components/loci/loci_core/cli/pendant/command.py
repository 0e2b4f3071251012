"""`loci pendant`: set a pendant up over its USB cable."""

import base64
import binascii
import json
import os
import re
import ssl
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import click

from ...errors import BadInputError
from ..options import json_option
from .port import Command, Field, PendantError, SerialPendant, counted, open_pendant

MAX_CA_BYTES = 4095  # PORT_CA_BYTES in the firmware, less the terminator.
_MAX_FILE_BYTES = 1_000_000
_BEGIN = re.compile(rb"-----BEGIN (?:X509 )?CERTIFICATE-----")
_BODY = re.compile(rb"([^-]*)-----END (?:X509 )?CERTIFICATE-----")
TOKEN_VARIABLE = "LOCI_PENDANT_TOKEN"
_MAX_SSID_BYTES = 32
_PASSWORD_BYTES = range(8, 65)
_CONNECT_S = 60
_STILL_TRYING = ("no_wifi", "connecting")
_LINKS = {
    "online": "It is connected to Home Assistant.",
    "unset": "It has not been set up. Run: loci pendant setup",
    "no_wifi": "It is on no Wi-Fi network. Bring it within reach of one, or add one with --wifi.",
    "connecting": "It is still trying to reach Home Assistant.",
    "unreachable": "Nothing answers at its address. Check the host name and the port.",
    "untrusted": "It does not trust the certificate at its address. Check that the host name is "
    "the certificate's, or give your own CA with --ca.",
    "not_loci": "Something other than LOCI answers at its address. Check that the address has no "
    "dashboard path, that LOCI is set up, and that no login page stands in front of it.",
    "rejected": "Home Assistant rejects its token. Make a new one on LOCI's page there, and run: "
    "loci pendant setup --new-token",
}
_port_option = click.option(
    "--port", help="The serial port. By default, that of the only board that is plugged in."
)


def read_ca(path: Path) -> str:
    """Return the certificates in a PEM or DER file, without any private key or comment."""
    try:
        with path.open("rb") as file:
            content = file.read(_MAX_FILE_BYTES)
    except OSError as error:
        raise BadInputError("bad_ca", f"Cannot read {path}: {error.strerror}.") from error
    # PEM is ASCII, so dropping the zero bytes makes a UTF-16 file readable too.
    _, *blocks = _BEGIN.split(content.replace(b"\0", b""))
    if not blocks and not _is_certificate(content):
        holds = "a private key, but no" if b"PRIVATE KEY" in content else "no"
        raise BadInputError(
            "bad_ca", f"{path} holds {holds} certificate. Give the CA's, in PEM or DER form."
        )
    certificates = [_decode(block, path, place) for place, block in enumerate(blocks, 1)]
    pem = "".join(map(ssl.DER_cert_to_PEM_cert, dict.fromkeys(certificates or [content])))
    if len(pem) > MAX_CA_BYTES:
        raise BadInputError(
            "too_large",
            f"The certificates in {path} take {len(pem):,} bytes, and the pendant has room for "
            f"{MAX_CA_BYTES:,}. Give only the CA that signed Home Assistant's certificate.",
        )
    return pem


def _decode(block: bytes, path: Path, place: int) -> bytes:
    body = _BODY.match(block)
    try:
        certificate = base64.b64decode(b"".join(body[1].split()), validate=True) if body else b""
    except binascii.Error:
        certificate = b""
    if not _is_certificate(certificate):
        raise BadInputError(
            "bad_ca", f"Certificate {place} in {path} is damaged or cut short. Copy it again."
        )
    return certificate


def _is_certificate(der: bytes) -> bool:
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).load_verify_locations(cadata=der)
    except (ssl.SSLError, TypeError, ValueError):
        return False
    return True


@click.group()
def pendant() -> None:
    """Set up or check a pendant that is plugged in by USB."""


@pendant.command()
@_port_option
@click.option("--wifi", metavar="NAME", help="A home Wi-Fi network, which is tried at once.")
@click.option(
    "--away-wifi",
    metavar="NAME",
    multiple=True,
    help="A network away from home, such as a phone's hotspot. It needs a remote address.",
)
@click.option("--remove-wifi", metavar="NAME", multiple=True, help="A network to drop.")
@click.option("--url", help="Home Assistant's address at home. An empty one clears it.")
@click.option("--remote-url", help="Its https address from outside. An empty one clears it.")
@click.option(
    "--ca",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A certificate authority of your own to trust, as PEM or DER.",
)
@click.option("--no-ca", is_flag=True, help="Trust the usual authorities only.")
@click.option("--new-token", is_flag=True, help="Ask for the token, although it has one.")
def setup(
    port: str | None,
    wifi: str | None,
    away_wifi: Sequence[str],
    remove_wifi: Sequence[str],
    url: str | None,
    remote_url: str | None,
    ca: Path | None,
    no_ca: bool,
    new_token: bool,
) -> None:
    """Give the pendant its Wi-Fi, Home Assistant's address and its token.

    It asks for what the pendant lacks, and keeps whatever you do not name. Passwords and the
    token are typed unseen. Without a terminal, each answer is a line of standard input; the token
    may also be in $LOCI_PENDANT_TOKEN.
    """
    if ca and no_ca:
        raise click.UsageError("Give --ca or --no-ca, not both.")
    given = {
        Field.LOCAL_URL: url and _address(url),
        Field.REMOTE_URL: remote_url and _address(remote_url),
        Field.CA: read_ca(ca) if ca else "" if no_ca else None,
        Field.TOKEN: os.environ.get(TOKEN_VARIABLE, "").strip() or None,
    }
    fields = {field: text for field, text in given.items() if text is not None}
    removed = [_ssid(name) for name in remove_wifi]
    with open_pendant(port) as device:
        click.echo(f"Found a pendant with firmware {device.greet()}.")
        before = device.status()
        if wifi is None and not away_wifi and before.get("networks") == "0":
            wifi = _ask("Wi-Fi network's name")
        if wifi is not None:
            network = _network(wifi)
            click.echo(f"Joining {wifi} ...")
            device.join(*network)
        away = [_network(name) for name in away_wifi]
        if before.get("link") == "unset" and not (url or remote_url):
            example = "such as http://homeassistant.local:8123"
            fields[Field.LOCAL_URL] = _address(_ask(f"Home Assistant's address, {example}"))
        if Field.TOKEN not in fields and (new_token or before.get("link") in ("unset", "rejected")):
            fields[Field.TOKEN] = _ask("Pendant's token", secret=True).strip()
        _save(device, fields, away, removed)
        click.echo("Saved. Waiting for it to connect ...")
        link = _settled_link(device)
    if link != "online":
        raise PendantError(f"The pendant has the settings, but is not online. {_explain(link)}")
    click.echo(_explain(link))


@pendant.command()
@_port_option
@json_option
def status(port: str | None, as_json: bool) -> None:
    """Show the pendant's connection, backlog and faults."""
    with open_pendant(port) as device:
        found = {"firmware": device.greet(), **device.status()}
    if as_json:
        click.echo(json.dumps(found))
        return
    for name, value in found.items():
        click.echo(f"{name + ':':10}{value or 'none'}")
    click.echo(_explain(found.get("link", "")))


@pendant.command()
@_port_option
@click.confirmation_option(prompt="Erase its settings, and the frames that it has not yet sent?")
def erase(port: str | None) -> None:
    """Erase the pendant's settings, and the frames and answers on its card."""
    with open_pendant(port) as device:
        device.greet()
        device.order(Command.ERASE)
    click.echo("Erased.")


def _ask(what: str, *, secret: bool = False) -> str:
    if sys.stdin.isatty():
        return str(click.prompt(what, default="", show_default=False, hide_input=secret))
    if not (line := sys.stdin.readline()):
        raise BadInputError("no_answer", f"Standard input ended with no line for this: {what}.")
    return line.rstrip("\r\n").removeprefix("\ufeff")


def _ssid(name: str) -> bytes:
    ssid = name.encode(errors="surrogateescape")
    if not 0 < len(ssid) <= _MAX_SSID_BYTES:
        raise BadInputError(
            "bad_network",
            f"A Wi-Fi network's name has 1 to {_MAX_SSID_BYTES} bytes, and {name!r} has "
            f"{len(ssid)}.",
        )
    return ssid


def _network(name: str) -> tuple[bytes, bytes]:
    ssid = _ssid(name)
    typed = _ask(f"Password of {name} (empty if it is open)", secret=True)
    password = typed.encode(errors="surrogateescape")
    if password and len(password) not in _PASSWORD_BYTES:
        raise BadInputError("bad_network", "A Wi-Fi password has 8 to 64 characters.")
    return ssid, password


def _address(text: str) -> str:
    # The address is not repeated: a token pasted at the wrong prompt would be shown.
    if not (parts := re.fullmatch(r"(https?://)(.+?)(/api/loci\b.*)?", text.strip(), re.I)):
        raise BadInputError(
            "bad_address",
            "An address begins with http:// or https://, as in http://homeassistant.local:8123.",
        )
    return parts[1].lower() + parts[2]


def _save(
    device: SerialPendant,
    fields: dict[Field, str],
    away: Sequence[tuple[bytes, bytes]],
    removed: Sequence[bytes],
) -> None:
    """Save all the settings or none: the pendant edits a draft, and checks it before saving."""
    device.order(Command.BEGIN)
    for ssid in removed:
        device.order(Command.REMOVE_NETWORK, ssid)
    for network in away:
        device.order(Command.ADD_NETWORK, counted(*network) + b"\x01")
    for field, text in fields.items():
        device.write(field, text)
    device.order(Command.SAVE)


def _settled_link(device: SerialPendant) -> str:
    deadline = time.monotonic() + _CONNECT_S
    while (link := device.status().get("link", "")) in _STILL_TRYING:
        if time.monotonic() > deadline:
            break
        time.sleep(0.25)
    return link


def _explain(link: str) -> str:
    return _LINKS.get(link, f"Its connection is in the state {link!r}.")
