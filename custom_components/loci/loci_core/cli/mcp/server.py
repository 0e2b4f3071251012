"""LOCI's tools on the official SDK's server, over stdio or HTTP."""

import asyncio
import ipaddress
import json
import re
import signal
import socket
from collections.abc import Callable, Collection, Iterable
from importlib import metadata
from typing import Any
from urllib.parse import urlsplit

import uvicorn
from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext
from mcp.server.stdio import stdio_server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.datastructures import Headers
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from ...app import Companion
from ...errors import BadInputError, LociError, StoreError
from ...limits import MCP_REQUEST_BYTES
from ...notes import Embedder
from ...privacy import Audience, Spaces
from ...tools import INSTRUCTIONS, TOOLS, Caller, Tool, offer

Context = ServerRequestContext[Any]
_PATH = re.compile(r"(?:/loci-(?P<token>[^/]*))?/mcp/?")
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_AUDIENCE = "loci.audience"
_STOP_TIMEOUT_S = 10


def tool_server(
    companion: Companion, embedder: Embedder, audience_of: Callable[[Context], Audience]
) -> Server[Any]:
    async def list_tools(_: Context, __: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=list(map(_described, TOOLS.values())))

    async def call_tool(
        context: Context, call: types.CallToolRequestParams
    ) -> types.CallToolResult:
        if call.name not in TOOLS:
            raise MCPError(
                types.INVALID_PARAMS, f"There is no such tool. {offer(call.name, TOOLS)}"
            )
        caller = Caller(companion, audience_of(context), embedder)
        data, failed = await TOOLS[call.name].call(caller, call.arguments)
        return types.CallToolResult(
            content=[types.TextContent(type="text", text=json.dumps(data, ensure_ascii=False))],
            structured_content=data,
            is_error=failed,
        )

    return Server[Any](
        "loci",
        title="LOCI",
        version=_version(),
        instructions=INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


async def serve_stdio(companion: Companion, embedder: Embedder, audience: Audience) -> None:
    """Serve over stdio. No token is needed, as whoever can start it can read the store's file."""
    server = tool_server(companion, embedder, lambda _: audience)
    async with stdio_server() as (reader, writer):
        await server.run(reader, writer, server.create_initialization_options())


def _described(tool: Tool) -> types.Tool:
    return types.Tool(
        name=tool.name,
        title=tool.title,
        description=tool.description,
        input_schema=tool.input.schema(),
        annotations=types.ToolAnnotations(
            read_only_hint=tool.read_only,
            destructive_hint=tool.destructive,
            idempotent_hint=tool.read_only,
            open_world_hint=False,
        ),
    )


def _version() -> str:
    try:
        return metadata.version("loci-companion")
    except metadata.PackageNotFoundError:  # It is run from a checkout.
        return ""


class Gate:
    """Lets a request through to the SDK once its host, origin and token have passed."""

    def __init__(self, inner: ASGIApp, spaces: Spaces, names: Collection[str]) -> None:
        self._inner = inner
        self._spaces = spaces
        self._names = names

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            verdict = await self._judge(scope)
        except StoreError as error:
            # Its message has the file's path, and this caller has not shown a token.
            verdict = _refusal(503, error.code, "The store cannot be read. Run `loci doctor`.")
        if isinstance(verdict, Response):
            await verdict(scope, receive, send)
        else:  # The token goes no further, so that nothing can log it.
            headers = [each for each in scope["headers"] if each[0] != b"authorization"]
            bare = {"path": "/mcp", "raw_path": b"/mcp", "headers": headers, _AUDIENCE: verdict}
            await self._inner({**scope, **bare}, receive, send)

    async def _judge(self, scope: Scope) -> Audience | Response:
        headers = Headers(scope=scope)
        host, origin = _name_in(f"//{headers.get('host', '')}"), headers.get("origin")
        # A DNS rebinding attack needs a host name, so any plain IP address is accepted.
        if host not in self._names and not _is_address(host):
            return _refusal(421, "unknown_host", "Name this host with `loci mcp --allow-host`.")
        if origin is not None and _name_in(origin) not in self._names:
            return _refusal(403, "unknown_origin", "Name this origin with `loci mcp --allow-host`.")
        if scope["path"] == "/health":
            await asyncio.to_thread(self._spaces.listed)
            return JSONResponse({"ok": True})
        if (path := _PATH.fullmatch(scope["path"])) is None:
            return _refusal(404, "not_found", "Use /mcp with a bearer token, or /loci-TOKEN/mcp.")
        scheme, _, bearer = headers.get("authorization", "").partition(" ")
        token = path["token"] or (bearer.strip() if scheme.casefold() == "bearer" else "")
        if (space := await asyncio.to_thread(self._spaces.opened_by, token)) is None:
            message = "The token is missing, wrong or replaced. `loci space` makes one."
            return _refusal(401, "bad_token", message, {"WWW-Authenticate": "Bearer"})
        if scope["method"] != "POST":  # An open stream would outlive its token.
            return _refusal(405, "bad_method", "Send each request by POST.", {"Allow": "POST"})
        return space.audience


def host_names(host: str, allowed: Iterable[str]) -> set[str]:
    names = {*_LOOPBACK, host.lower()}
    for given in allowed:
        name = _name_in(given if "//" in given else f"//{given}")
        if not name or "*" in name:
            raise BadInputError("bad_host", f"--allow-host takes one host's name, not {given!r}.")
        names.add(name)
    return names


def listen(host: str, port: int) -> socket.socket:
    if not host.strip():  # A socket would take that for every interface.
        raise BadInputError("bad_host", "--host is empty. Give an address, such as 127.0.0.1.")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        raise LociError(
            f"Cannot listen on {host}: {error}. Try another --host or --port."
        ) from error


def url_of(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/mcp"


async def serve_http(
    companion: Companion,
    embedder: Embedder,
    spaces: Spaces,
    listener: socket.socket,
    names: Collection[str],
) -> None:
    """Serve until interrupted. There are no sessions, so each request shows its own token."""
    manager = StreamableHTTPSessionManager(
        tool_server(companion, embedder, _audience_of),
        json_response=True,
        stateless=True,
        max_request_body_size=MCP_REQUEST_BYTES,
    )
    config = uvicorn.Config(
        Gate(manager.handle_request, spaces, names),
        access_log=False,  # A path may hold a token.
        log_config=None,
        lifespan="off",
        ws="none",
        server_header=False,
        timeout_graceful_shutdown=_STOP_TIMEOUT_S,
    )
    # Uvicorn raises the signal again once it has stopped, which would leave the store unclosed.
    signal.signal(signal.SIGTERM, signal.getsignal(signal.SIGINT))
    async with manager.run():
        await uvicorn.Server(config).serve([listener])


def _audience_of(context: Context) -> Audience:
    assert context.request is not None
    audience: Audience = context.request.scope[_AUDIENCE]
    return audience


def _name_in(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def _is_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


def _refusal(
    status: int, code: str, message: str, headers: dict[str, str] | None = None
) -> Response:
    return JSONResponse({"error": code, "message": message}, status, headers)
