"""A wearer and a carer, who talk to a home that has a pendant and a vision service."""

import asyncio
from dataclasses import replace

from loci_core.assistant import look_requests
from loci_core.assistant.conversation import Speaker
from loci_core.model import Source, SourceKind
from loci_core.pendants.condition import condition_of
from loci_core.pendants.pendant import PendantStatus


class Wearer:
    def __init__(self, home, host):
        self.home, self.host = home, host
        self.pendant = host.frames.pendants["a"]
        self.pendant.source = Source(SourceKind.PENDANT, "a", "Mum's pendant")
        self.status = PendantStatus(battery=80)

    async def wear(self, *frames, apart_s=0.5):
        for data in frames:
            self.home.wait(seconds=apart_s)
            self.pendant.reported(self.status, self.home.now_ms)
            await self.host.send(data=data)
            await self.host.settle()

    async def ask(self, text, *frames, **fields):
        """Say it to the pendant, which then sends these frames."""
        core, pendant = self.home.core, self.pendant
        pendant.reported(self.status, self.home.now_ms)
        speaker = Speaker(
            "wearer",
            pendant_id="a",
            place=pendant.place(self.home.now_ms, core.language.places.sensed),
            conditions=(condition_of(self.host.frames, pendant),),
        )
        speaker = replace(speaker, **fields)
        reply = core.hear(text, speaker)
        finishing = asyncio.create_task(look_requests.finish(self.host.frames, reply, speaker))
        await asyncio.sleep(0)
        await self.wear(*frames)
        return await finishing

    async def hear(self, text, *frames, **fields):
        return (await self.ask(text, *frames, **fields)).speech

    def enter(self, room):
        self.pendant.presence.enter(room, self.home.now_ms)

    def carer_hears(self, text):
        every = self.host.frames.pendants
        return self.home.hear(
            text,
            "carer",
            pendants={id_: each.source.name for id_, each in every.items()},
            conditions=tuple(condition_of(self.host.frames, each) for each in every.values()),
        )
