"""What `loci pendant` checks by itself. The system tests run it against the firmware."""

import os
import ssl
import sys

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from loci_core.cli.pendant import port as pendant_serial
from loci_core.cli.pendant.command import pendant, read_ca
from loci_core.cli.pendant.port import packet, take_packet
from loci_core.errors import BadInputError

CA = """\
-----BEGIN CERTIFICATE-----
MIIBdTCCARugAwIBAgIUI+DmfUsW+YZvczARqwidzCO5l/cwCgYIKoZIzj0EAwIw
DzENMAsGA1UEAwwEVGVzdDAgFw0yNjEyMjUxMTIxMDhaGA8yMTI2MTIwMTExMjEw
OFowDzENMAsGA1UEAwwEVGVzdDBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABHSE
IqojU3svNoZCLGSk2Xobasil99ZH6ljocxahfRNhW66pv8+CibcUr1GSKlsPdg9u
WpMs47jsVKC8Ly+Qzc6jUzBRMB0GA1UdDgQWBBTUcm2ON0s2Dh87irzSs2TbaVn6
dTAfBgNVHSMEGDAWgBTUcm2ON0s2Dh87irzSs2TbaVn6dTAPBgNVHRMBAf8EBTAD
AQH/MAoGCCqGSM49BAMCA0gAMEUCIG/QkASXlFOYCwhhnYWukpDa5i213exJ0/vZ
dm8uowzfAiEA+rKRYrjg2kA2DgiPvo0Ob8OVHuX+MmO9h4brQuEQCpQ=
-----END CERTIFICATE-----
"""
DER = ssl.PEM_cert_to_DER_cert(CA)
KEY = "-----BEGIN PRIVATE KEY-----\nAAAA\n-----END PRIVATE KEY-----\n"
OTHERS = "".join(ssl.DER_cert_to_PEM_cert(DER[:-1] + bytes([n])) for n in range(8))


@pytest.mark.parametrize(
    "content",
    [
        DER,
        CA.replace("\n", "\r\n").encode("utf-8-sig"),
        CA.encode("utf-16"),
        CA.replace("\n", " ").encode(),
        f"Bag Attributes\n    friendlyName: Zoë\n{KEY}{CA}{CA}".encode("cp1252"),
    ],
    ids=["der", "windows", "utf-16", "one line", "bundle with a key"],
)
def test_a_ca_is_sent_as_plain_pem_and_nothing_else_is(tmp_path, content):
    (tmp_path / "ca").write_bytes(content)
    assert read_ca(tmp_path / "ca") == CA


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "holds no certificate"),
        ("<html>", "holds no certificate"),
        (KEY, "a private key, but no certificate"),
        (CA[:300], "Certificate 1 .* cut short"),
        (CA + CA.replace("MIIB", "MIIC"), "Certificate 2 .* damaged"),
        (CA.replace("MIIB", "MI?B"), "damaged"),
        (OTHERS, "room for 4,095"),
    ],
)
def test_a_bad_ca_is_named(tmp_path, content, cause):
    (tmp_path / "ca").write_text(content)
    with pytest.raises(BadInputError, match=cause):
        read_ca(tmp_path / "ca")


def test_a_packet_is_as_improv_lays_it_out():
    assert packet(3, b"\x02\x00") == b"IMPROV\x01\x03\x02\x02\x00\xe5"


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.binary(max_size=600), st.binary(max_size=255), st.integers(1, 40))
def test_a_packet_is_found_after_a_log_and_a_torn_packet(log, data, step):
    sent = log + b"IMPROV\x01\x04\xff torn\n" + packet(4, data) + b"\nI (12) log"
    received, found = bytearray(), []
    for start in range(0, len(sent), step):
        received += sent[start : start + step]
        while taken := take_packet(received):
            found.append(taken)
    assert (4, data) in found


def refusal(*arguments):
    result = CliRunner().invoke(pendant, arguments)
    assert result.exit_code != 0
    return f"{result.output}{result.exception}"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--url", "homeassistant.local:8123"], "begins with http://"),
        (["--remove-wifi", "é" * 17], "has 34"),
        (["--ca", "missing.pem"], "Cannot read missing.pem"),
        (["--ca", "missing.pem", "--no-ca"], "not both"),
        ([], "no such port"),
    ],
)
def test_a_bad_option_is_named(tmp_path, options, cause):
    assert cause in refusal("setup", "--port", str(tmp_path / "missing"), *options)


def test_a_file_is_not_a_port(tmp_path):
    (tmp_path / "file").touch()
    assert "must be a serial port" in refusal("status", "--port", str(tmp_path / "file"))


def test_a_silent_device_is_given_up_on(monkeypatch):
    monkeypatch.setattr(pendant_serial, "START_S", 1)
    ends = os.openpty()
    assert "No pendant answers" in refusal("status", "--port", os.ttyname(ends[1]))
    for end in ends:
        os.close(end)


def test_without_pyserial_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "serial", None)
    assert "loci-companion[pendant]" in refusal("status")


@pytest.mark.parametrize(("boards", "cause"), [(0, "No pendant is plugged in"), (2, "0 or port1")])
def test_the_port_is_never_guessed(monkeypatch, boards, cause):
    from serial.tools.list_ports_common import ListPortInfo

    ports = [ListPortInfo(f"port{n}") for n in range(boards + 1)]
    for port in ports[:-1]:
        port.vid = 0x1A86
    monkeypatch.setattr("serial.tools.list_ports.comports", lambda: ports)
    assert cause in refusal("status")
