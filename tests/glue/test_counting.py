"""The diagnostics account for every frame that a pendant sends."""

from collections import Counter

from custom_components.loci.diagnostics import async_get_config_entry_diagnostics
from custom_components.loci.loci_core import limits
from tests.glue.user import JPEG


async def test_what_is_refused_is_counted_by_its_cause(hass, entry, user):
    await user.show(2)
    replies = [
        await user.frame(JPEG[:-500]),
        await user.frame(b"hello"),
        await user.frame(b"hello", Backlog=1, Boot="b", Seq=1),
        await user.frame(Seq="x"),
        await user.frame(JPEG + bytes(limits.FRAME_BYTES)),
    ]
    causes = Counter([(await reply.json())["error"] for reply in replies])
    diagnostics = await async_get_config_entry_diagnostics(hass, entry)
    assert diagnostics["refused"] == causes
    assert diagnostics["frames"]["received"] == 2
    assert [pendant["turns"] for pendant in diagnostics["pendants"]] == [2]
