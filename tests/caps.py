"""Caps on a process of a test's own, and uploads that never end."""

import http.client
import resource
import select
import socket
from contextlib import contextmanager, suppress

import psutil

MIB = 1024 * 1024
LOOPBACK = "127.0.0.1"


@contextmanager
def capped(pid, spare_mib, spare_cpu_s):
    """Past these, an allocation fails or the kernel ends the process, however busy the machine."""
    process = psutil.Process(pid)
    caps = {
        resource.RLIMIT_DATA: process.memory_info().data + spare_mib * MIB,
        resource.RLIMIT_CPU: round(sum(process.cpu_times()[:2]) + spare_cpu_s),
    }
    before = {kind: resource.prlimit(pid, kind) for kind in caps}
    for kind, cap in caps.items():
        resource.prlimit(pid, kind, (cap, before[kind][1]))
    try:
        yield
    finally:
        for kind, limits in before.items():
            resource.prlimit(pid, kind, limits)


def refusal_of_endless(port, path, token, piece, opening=b"", headers=()):
    """Send chunks until an answer comes. Return its status and body."""
    head = [f"POST {path} HTTP/1.1", f"Host: {LOOPBACK}", f"Authorization: Bearer {token}"]
    head += ["Transfer-Encoding: chunked", *headers, "\r\n"]
    with socket.create_connection((LOOPBACK, port), 120) as link:
        link.sendall("\r\n".join(head).encode())
        data = opening + piece
        with suppress(ConnectionError):
            while not select.select([link], [link], [])[0]:
                link.sendall(b"%x\r\n%b\r\n" % (len(data), data))
                data = piece
        reply = http.client.HTTPResponse(link)
        reply.begin()
        return reply.status, reply.read().decode()
