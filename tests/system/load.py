"""Pendants that upload backlogs and a person who tells, each trying again until acknowledged."""

import itertools
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx

from harness.ha_api import http_client
from harness.process import wait_for
from tests.system.support import CAT, CUP, now_ms

FRAMES = {"cup": CUP, "cat": CAT}


def sightings(loci):
    return Counter({name: sum(s["count"] for s in loci.find(name)["stays"]) for name in FRAMES})


class Load:
    """At its end, all that was acknowledged must have been stored exactly once."""

    def __init__(self, home, pendants, name):
        self._home, self._name = home, name
        self._pendants = dict(zip(FRAMES, pendants, strict=True))
        self._stop = threading.Event()
        self._pool = ThreadPoolExecutor()
        self.acknowledged = Counter()
        self.refused = Counter()

    def __enter__(self):
        self.before = sightings(self._home.loci)
        self._jobs = [self._pool.submit(self._upload, thing) for thing in FRAMES]
        self._jobs.append(self._pool.submit(self._tell))
        return self

    def __exit__(self, failure, *_):
        self._stop.set()
        self._pool.shutdown()
        for job in self._jobs:
            job.result()
        if failure is None:
            stored = sightings(self._home.loci) - self.before
            assert stored == {thing: self.acknowledged[thing] for thing in FRAMES}
            self.assert_told(self._home.loci, self.acknowledged["told"])

    def go_on(self, more=2):
        """Wait until each sender has had some more acknowledged."""
        due = {sender: self.acknowledged[sender] + more for sender in (*FRAMES, "told")}

        def done():
            for job in self._jobs:
                assert not job.done(), job.exception()
            return all(self.acknowledged[sender] >= count for sender, count in due.items())

        wait_for(done, "every sender to be served", 120)

    def assert_told(self, loci, count):
        places = [loci.find(f"{self._name} {number}")["place"] for number in range(count)]
        assert places == ["loft"] * count

    def _upload(self, thing):
        pendant, first_ms = self._pendants[thing], now_ms() - 3_600_000
        for number in itertools.takewhile(lambda _: not self._stop.is_set(), itertools.count()):
            headers = pendant.backlog_headers(first_ms + 500 * number)
            self._until_taken(thing, (503,), pendant.send, FRAMES[thing], headers)

    def _tell(self):
        with http_client(self._home.ha.url, self._home.api.token) as http:
            while not self._stop.wait(0.3):
                told = {"thing": f"{self._name} {self.acknowledged['told']}", "place": "loft"}
                path = "/api/services/loci/put?return_response"
                self._until_taken("told", (400, 500), http.post, path, json=told)

    def _until_taken(self, sender, refusals, send, *arguments, **options):
        deadline = time.monotonic() + 240
        while time.monotonic() < deadline:
            try:
                reply = send(*arguments, **options)
            except httpx.NetworkError, httpx.RemoteProtocolError:
                pass  # A time-out is not caught: no request may be left hanging.
            else:
                if reply.status_code == 200:
                    self.acknowledged[sender] += 1
                    return
                # Home Assistant answers 404 until it has loaded the integration.
                assert reply.status_code in (*refusals, 404), reply.text
            self.refused[sender] += 1
            time.sleep(0.3)
        raise TimeoutError(f"{sender} was never acknowledged.")
