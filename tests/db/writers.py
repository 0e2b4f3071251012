"""Writers that the durability tests run in processes of their own."""

import itertools
import resource
import signal

from loci_core import AgeingPolicy, DiskFullError, LocalLociClient
from loci_core.clock import DAY_MS
from tests.db.support import Clock, state

BATCH = 6


def batch(name):
    return [
        state(2 * DAY_MS + ago, scene_id=name, metadata={"a": "x" * 500}) for ago in range(BATCH)
    ]


def write_until_killed(path, life, pipe):
    pipe.send("started")
    client = LocalLociClient(3, path=path, clock=Clock(), ageing=AgeingPolicy(step_states=4))
    for number in itertools.count():
        client.insert_batch(batch(f"{life}.{number}"))
        pipe.send(f"{life}.{number}")
        client.age()


def write_until_the_disk_is_full(path, room, pipe):
    """Send the batches that were acknowledged, of which the last came once there was room again."""
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    unlimited = resource.getrlimit(resource.RLIMIT_FSIZE)
    stored = []
    with LocalLociClient(3, path=path) as client:
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, unlimited[1]))
        try:
            for name in map(str, range(10_000)):
                client.insert_batch(batch(name))
                stored.append(name)
        except DiskFullError:
            readable = len(client.query([1, 0, 0], limit=None))
            resource.setrlimit(resource.RLIMIT_FSIZE, unlimited)
            client.insert_batch(batch("afterwards"))
            pipe.send((readable, [*stored, "afterwards"]))
