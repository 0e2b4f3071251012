"""The public names in Home Assistant. Run as a module, it prints them."""

import json
from pathlib import Path
from unittest.mock import Mock

from homeassistant.util.yaml import load_yaml

from custom_components import loci
from custom_components.loci.routes import async_register_routes

_FOLDER = Path(loci.__file__).parent


def surface():
    return dict([*_described("action", "services"), *_described("trigger", "triggers"), *_rest()])


def _described(kind, file):
    for name, described in load_yaml(_FOLDER / f"{file}.yaml").items():
        fields = (described or {}).get("fields", {}).items()
        yield (
            f"{kind} loci.{name}",
            {k: [] if v.get("required") else ["optional"] for k, v in fields},
        )


def _rest():
    async_register_routes(hass := Mock())
    for call in hass.http.register_view.call_args_list:
        for method in ("get", "post"):
            if hasattr(view := call.args[0], method):
                yield f"route {method.upper()} {view.url}", {}
    for file in sorted(_FOLDER.glob("blueprints/*/*.yaml")):
        inputs = load_yaml(file)["blueprint"]["input"].items()
        yield f"blueprint {file.stem}", {k: ["optional"] * ("default" in v) for k, v in inputs}


if __name__ == "__main__":
    print(json.dumps(surface()))
