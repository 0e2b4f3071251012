"""LOCI's tools on the official SDK's server."""

import json
from collections.abc import Callable
from importlib import metadata
from typing import Any

from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext
from mcp.server.stdio import stdio_server

from ...companion import Companion
from ...intake.indexing import Embedder
from ...memory.audience import Audience
from ...tools.catalogue import INSTRUCTIONS, TOOLS
from ...tools.parameters import offer
from ...tools.tool import Caller, Tool

Context = ServerRequestContext[Any]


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
    """It takes no token: whoever can start it can read the store's file."""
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
