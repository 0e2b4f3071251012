"""What a person and their pendant can do to a loaded LOCI."""

from types import SimpleNamespace

from homeassistant.auth.const import GROUP_ID_USER
from homeassistant.components import conversation
from homeassistant.core import Context

from tests.fake_vision import image, until

TOKEN = "loci_test-token"
AUTHORISED = {"Authorization": f"Bearer {TOKEN}"}
JPEG = image()


async def login(hass, name, *groups):
    """Make a user, by default an ordinary one, and return their id and token."""
    made = await hass.auth.async_create_user(name, group_ids=list(groups or [GROUP_ID_USER]))
    made.is_owner = False  # The first one would be.
    refresh = await hass.auth.async_create_refresh_token(made, "https://example.com/")
    return SimpleNamespace(id=made.id, token=hass.auth.async_create_access_token(refresh))


class User:
    def __init__(self, hass, entry, client, token):
        self.hass = hass
        self.entry = entry
        self.client = client
        self.token = token

    async def frame(self, data=JPEG, token=TOKEN, **fields):
        headers = {f"X-Loci-{name.replace('_', '-')}": str(v) for name, v in fields.items()}
        return await self._post("frames", data, token, headers)

    async def report(self, **fields):
        """Send a status, and return the reply's commands."""
        headers = {f"X-Loci-{name}": str(value) for name, value in fields.items()}
        reply = await self._post("status", b"", TOKEN, headers)
        assert reply.status == 200
        await self.hass.async_block_till_done()
        return (await reply.json())["commands"]

    async def show(self, frames=2):
        """Send live frames, and wait until each is stored."""
        counts = self.entry.runtime_data.frames.counts
        for _ in range(frames):
            assert (await self.frame()).status == 202
            await until(lambda: counts.looked_at == counts.received)
        await self.hass.async_block_till_done()

    async def photo(self, data=JPEG, token="", **query):
        return await self._post("photos", data, self.token if token == "" else token, {}, query)

    async def call(self, action, user_id=None, **data):
        return await self.hass.services.async_call(
            "loci", action, data, True, Context(user_id=user_id), return_response=True
        )

    async def find(self, thing="cup"):
        return await self.call("find", thing=thing)

    async def say(self, text):
        result = await conversation.async_converse(self.hass, text, None, Context())
        return result.response.speech["plain"]["speech"]

    async def add(self, kind, **data):
        flows = self.hass.config_entries.subentries
        result = await flows.async_init((self.entry.entry_id, kind), context={"source": "user"})
        result = await flows.async_configure(result["flow_id"], data)
        await self.hass.async_block_till_done()
        return result

    async def change_pendant(self, **data):
        [pendant] = self.entry.get_subentries_of_type("pendant")
        flows = self.hass.config_entries.subentries
        context = {"source": "reconfigure", "subentry_id": pendant.subentry_id}
        form = await flows.async_init((self.entry.entry_id, "pendant"), context=context)
        await flows.async_configure(form["flow_id"], {"name": pendant.title, **data})
        await self.hass.async_block_till_done()

    async def choose(self, **options):
        flows = self.hass.config_entries.options
        await flows.async_configure(
            (await flows.async_init(self.entry.entry_id))["flow_id"], options
        )
        await self.hass.async_block_till_done()

    async def _post(self, route, data, token, headers, query=None):
        if token is not None:
            headers["Authorization"] = f"Bearer {token}"
        return await self.client.post(
            f"/api/loci/v1/{route}", data=data, headers=headers, params=query
        )
