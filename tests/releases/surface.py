"""The public names of the library, the commands, the tools and the apps."""

import dataclasses
import inspect

import click
import yaml

import loci_core
from harness.paths import ROOT
from loci_core.cli.main import main
from loci_core.tools.catalogue import TOOLS

# Of these classes, only the members and arguments named are public.
_PARTLY_PUBLIC = {
    "Box": {"x_min", "x_max", "y_min", "y_max", "z_min", "z_max"},
    "CollectionSettings": {"vector_size", "vector_model", "frame_of_reference", "bounds"},
    "Database": {"path", "transaction", "durable", "compact", "close"},
}


def surface():
    return dict([*_library(), *_commands(main, "loci"), *_tools(), *_apps()])


def _library():
    for name in loci_core.__all__:
        value, public = getattr(loci_core, name), _PARTLY_PUBLIC.get(name)
        if not inspect.isclass(value):
            yield f"library {name} = {value!r}", {}
        elif issubclass(value, Exception):
            for base in value.__mro__:
                yield f"library {name} is {base.__name__}", {}
        else:
            yield f"library {name}", _parameters(value, public)
            for member in _members(value) & (public or _members(value)):
                method = getattr(value, member, None)
                parameters = _parameters(method, public) if inspect.isfunction(method) else {}
                yield f"library {name}.{member}", parameters


def _members(cls):
    ours = (base for base in cls.__mro__ if base.__module__.startswith("loci_core"))
    names = {name for base in ours for name in vars(base) if not name.startswith("_")}
    return names | {
        f.name for f in (dataclasses.is_dataclass(cls) and dataclasses.fields(cls)) or ()
    }


def _parameters(function, public):
    found = {}
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        traits = [f"at {place}"] if each.kind is each.POSITIONAL_OR_KEYWORD else []
        if each.kind is each.VAR_KEYWORD:
            found |= {key: ["optional"] for key in each.annotation.__args__[0].__annotations__}
            continue
        if each.default is not each.empty:
            plain = isinstance(each.default, bool | int | float | str | None)
            traits += ["optional", *([f"{each.default!r} by default"] if plain else [])]
        if each.name != "self" and (public is None or each.name in public):
            found[each.name] = traits
    return found


def _commands(command, name):
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    parameters = {}
    for each in command.params:
        traits = [] if each.required else ["optional"]
        traits += [f"open to {choice}" for choice in getattr(each.type, "choices", ())]
        if each in arguments:
            parameters[f"argument {arguments.index(each) + 1}"] = traits
        else:
            traits.append("a flag" if each.is_flag else "given a value")
            traits += [f"read from {each.envvar}"] if each.envvar else []
            parameters |= dict.fromkeys([*each.opts, *each.secondary_opts], traits)
    yield f"command {name}", parameters
    for word, below in getattr(command, "commands", {}).items():
        yield from _commands(below, f"{name} {word}")


def _tools():
    for tool in TOOLS.values():
        schema = tool.input.schema()
        yield (
            f"tool {tool.name}",
            {
                name: [
                    *([] if name in schema.get("required", ()) else ["optional"]),
                    *(f"open to {choice}" for choice in field.get("enum", ())),
                    f"of type {field['type']}",
                ]
                for name, field in schema["properties"].items()
            },
        )


def _apps():
    for file in sorted(ROOT.glob("wyoming_addons/*/config.yaml")):
        app = yaml.safe_load(file.read_bytes())
        yield f"app {app['slug']}", {option: ["optional"] for option in app["schema"]}
