"""What a pendant says of itself, in the headers of any request."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..errors import BadInputError
from .stamps import flag, number

BATTERY = "X-Loci-Battery"
SPOOLED = "X-Loci-Spooled"
DROPPED = "X-Loci-Dropped"
FAULTS = "X-Loci-Faults"
FIRMWARE = "X-Loci-Firmware"
PAUSED = "X-Loci-Paused"
DONE = "X-Loci-Done"
PACK = "X-Loci-Pack"

KNOWN_FAULTS = (
    *("no_card", "card_error", "camera", "microphone", "speaker"),
    *("wifi_link", "brownout", "watchdog", "low_battery"),
)
_TEXT_CHARACTERS = 64


@dataclass(frozen=True, slots=True)
class PendantStatus:
    """None stands for what was not said."""

    battery: int | None = None
    spooled: int | None = None
    dropped: int | None = None
    faults: tuple[str, ...] = ()
    firmware: str | None = None
    paused: bool | None = None
    done: int | None = None
    pack: str | None = None


def status(headers: Mapping[str, str]) -> PendantStatus:
    """Read it from a mapping that ignores case. A newer firmware's own faults are `other`."""
    battery = number(headers, BATTERY)
    if battery is not None and battery > 100:
        raise BadInputError("bad_header", f"{BATTERY} must be a percentage, from 0 to 100.")
    named = filter(None, map(str.strip, headers.get(FAULTS, "").split(",")))
    return PendantStatus(
        battery=battery,
        spooled=number(headers, SPOOLED),
        dropped=number(headers, DROPPED),
        faults=tuple(sorted({fault if fault in KNOWN_FAULTS else "other" for fault in named})),
        firmware=_text(headers, FIRMWARE),
        paused=flag(headers, PAUSED),
        done=number(headers, DONE),
        pack=_text(headers, PACK),
    )


def _text(headers: Mapping[str, str], name: str) -> str | None:
    text = headers.get(name)
    if text is not None and not (len(text) <= _TEXT_CHARACTERS and text.isprintable()):
        raise BadInputError(
            "bad_header", f"{name} must be up to {_TEXT_CHARACTERS} printable characters."
        )
    return text
