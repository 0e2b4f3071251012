"""A user's certificate file, in the one form that the pendant reads."""

import base64
import binascii
import re
import ssl
from pathlib import Path

from ...errors import BadInputError

MAX_CA_BYTES = 4095  # PORT_CA_BYTES in the firmware, less the terminator.
_MAX_FILE_BYTES = 1_000_000
_BEGIN = re.compile(rb"-----BEGIN (?:X509 )?CERTIFICATE-----")
_BODY = re.compile(rb"([^-]*)-----END (?:X509 )?CERTIFICATE-----")


def read_ca(path: Path) -> str:
    """The certificates of a PEM or DER file. A private key or a comment is left behind."""
    try:
        with path.open("rb") as file:
            content = file.read(_MAX_FILE_BYTES)
    except OSError as error:
        raise BadInputError("bad_ca", f"Cannot read {path}: {error.strerror}.") from error
    # PEM is ASCII, so without its zeros UTF-16 reads the same.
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
