"""Start a real Home Assistant and the add-ons on loopback, show them photos, and ask Assist."""

import argparse
import io
import signal
import sys
import time
from http import HTTPStatus
from pathlib import Path
from types import FrameType

import httpx

from .. import dashboard, ha_folder, linux_pendant, samples
from ..addons import Addon
from ..errors import HarnessError
from ..home import Home, addons_of, running_home
from ..home_assistant import RESTART_EXIT_CODE, HomeAssistant
from ..loci import Pendant
from ..speech import Speech
from . import photos, wearer
from .state import State, open_state

PENDANT = "Demo pendant"
_STOP_SIGNALS = (signal.SIGHUP, signal.SIGINT, signal.SIGTERM)


class _Stopped(BaseException):
    def __init__(self, number: int) -> None:
        self.number = number


def _parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="script/demo", description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("--photos", type=Path, metavar="DIR", help="your photos; sub-folder names are places")
    add("--ask", metavar="TEXT", help="what to ask Assist (default: where a thing seen is)")
    add("--serve", action="store_true", help="stay up until interrupted, with the dashboard")
    add("--empty", action="store_true", help="skip the sample memories")
    add("--no-speech", action="store_true", help="do without the Whisper and Piper add-ons")
    add("--state", type=Path, metavar="DIR", help="keep everything here, and resume what is here")
    options = parser.parse_args()
    if options.ask is not None and not options.ask.strip():
        parser.error("--ask needs a question, such as 'where is my cup'")
    return options


def main() -> int:
    options = _parse()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True, errors="replace")
    for number in _STOP_SIGNALS:
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
            signal.signal(number, _raise_stopped)
    try:
        _run(options)
    except _Stopped as stop:
        return 0 if options.serve else 128 + stop.number
    except (HarnessError, OSError, httpx.TransportError) as error:
        print(f"script/demo: {error}", file=sys.stderr)
        return 1
    return 0


def _raise_stopped(number: int, _frame: FrameType | None) -> None:
    for other in _STOP_SIGNALS:  # A second one must not cut the orderly stop short.
        signal.signal(other, signal.SIG_IGN)
    raise _Stopped(number)


def _run(options: argparse.Namespace) -> None:
    own_photos = photos.photos_in(options.photos) if options.photos else None
    with open_state(options.state) as state:
        saved = state.saved
        with_samples = not (own_photos or options.empty or saved.filled)
        if with_samples and wearer.AVAILABLE:
            linux_pendant.program()
        vision = Addon("vision", state.folder, port=saved.vision_port)
        speech = None if options.no_speech else _speech(state)
        ha = HomeAssistant(state.folder, account=saved.account, port=saved.ha_port)
        ha_folder.copy_integration(ha.config_folder)
        print("Starting the add-ons and Home Assistant ...", file=sys.stderr)
        with running_home(ha, vision, speech) as home:
            saved.ha_port, saved.vision_port = ha.port, vision.port
            _furnish(home, state)
            print(f"Home Assistant {home.api.get('/api/config')['version']} is running LOCI.")
            things = photos.show(home.loci, own_photos) if own_photos else []
            if with_samples:
                _show_samples(home, state, ask_aloud=not (options.ask or options.serve))
            saved.filled = True
            state.save()
            if options.ask or not options.serve:
                thing = "cup" if "cup" in things or not things else things[0]
                question = options.ask or f"Where is my {thing}?"
                print(f"\n> {question}\n{home.api.ask(question)}")
            if options.serve:
                _serve(home, state)


def _show_samples(home: Home, state: State, *, ask_aloud: bool) -> None:
    if wearer.AVAILABLE:
        with wearer.worn(home, state.saved.pendant_token) as pendant:
            wearer.recheck(home, pendant)
            photos.show(home.loci, {k: v for k, v in samples.PLACES.items() if k != wearer.PHOTO})
            if ask_aloud and home.speech:
                wearer.ask_aloud(home, pendant, "Where is my cup?")
    else:
        photos.show(home.loci, samples.PLACES)
    if "Cup" not in home.loci.subentries():
        home.loci.follow("Cup")


def _speech(state: State) -> Speech:
    saved = state.saved
    whisper = Addon("whisper", state.folder, port=saved.whisper_port)
    piper = Addon("piper", state.folder, port=saved.piper_port)
    saved.whisper_port, saved.piper_port = whisper.port, piper.port
    return Speech(whisper, piper)


def _furnish(home: Home, state: State) -> None:
    dashboard.add(home.api)
    if home.api.entry("mcp_server") is None:
        home.api.flow({"handler": "mcp_server"}, {})
    if not _is_accepted(Pendant(home.ha.url, state.saved.pendant_token)):
        if PENDANT in home.loci.subentries():
            home.loci.remove_subentry(PENDANT)
        pendant = home.loci.add_pendant(PENDANT, ha_folder.ROOM_ENTITY, pass_to_assist=True)
        state.saved.pendant_token = pendant.token
    state.save()


def _is_accepted(pendant: Pendant) -> bool:
    with pendant.http:
        return bool(pendant.token) and pendant.send(b"").status_code != HTTPStatus.UNAUTHORIZED


def _serve(home: Home, state: State) -> None:
    account = state.saved.account
    state.publish(
        {
            "url": home.ha.url,
            "token": account.token,
            "pendant_token": state.saved.pendant_token,
            "username": account.username,
            "password": account.password,
        }
    )
    print(
        f"\nDashboard: {home.ha.url}"
        f"\nUsername:  {account.username}"
        f"\nPassword:  {account.password}"
        f"\nMCP:       {home.ha.url}/api/mcp"
        f"\nTokens:    {state.connection_file}"
        "\n\nAsk in the card's box, or ask Assist with the speech bubble at the top right."
        f"\nSet the pendant's room at {home.ha.url}/config/helpers. Press Ctrl-C to stop."
    )
    running = addons_of(home.vision, home.speech)
    while True:
        if home.ha.process.exit_code == RESTART_EXIT_CODE:
            home.ha.restart()
        home.ha.process.check_running()
        for addon in [each for each in running if each.process.exit_code is not None]:
            # Home Assistant stays up, as in a real home, and LOCI says what is down.
            print(addon.process.failure(f"The {addon.name} add-on stopped."), file=sys.stderr)
            running.remove(addon)
        time.sleep(0.2)


if __name__ == "__main__":
    sys.exit(main())
