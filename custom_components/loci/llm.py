"""LOCI's tools in the Assist API, for conversation agents and Home Assistant's MCP server."""

from typing import Any

import probatio
from homeassistant.components.llm import LLMTools
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import llm

from .const import DOMAIN
from .loci_core.tools import INSTRUCTIONS, TOOLS, Caller, Tool
from .privacy.callers import async_assist_audience
from .runtime import async_core, async_loaded_entry

MCP = "mcp_server"
PREFIX = f"{DOMAIN}__"
PROMPT = f"LOCI's tools have the prefix {PREFIX}. {INSTRUCTIONS}"

_SCALARS = {"string": str, "boolean": bool, "integer": int, "number": float}


@callback
def async_get_tools(
    hass: HomeAssistant, llm_context: llm.LLMContext, api_id: str
) -> LLMTools | None:
    """Offer the tools while the memory is open."""
    if api_id != llm.LLM_API_ASSIST or async_loaded_entry(hass) is None:
        return None
    return LLMTools(tools=list(_TOOLS), prompt=PROMPT)


class LociTool(llm.Tool):
    """One of the core's tools. The core checks its arguments."""

    integration = DOMAIN

    def __init__(self, tool: Tool) -> None:
        """Describe it as Home Assistant wants."""
        self._tool = tool
        self.name = f"{PREFIX}{tool.name}"
        self.title = tool.title
        self.description = tool.description
        self.parameters = probatio.Schema(_validator(tool.input.schema()))
        self.annotations = llm.ToolAnnotations(
            read_only=tool.read_only,
            destructive=tool.destructive,
            idempotent=tool.read_only,
            open_world=False,
        )

    async def async_call(
        self, hass: HomeAssistant, tool_input: llm.ToolInput, llm_context: llm.LLMContext
    ) -> llm.ToolResult:
        """Call it for whoever is logged in, or for the device that is spoken to."""
        async with async_core(hass) as data:
            user_id = llm_context.context.user_id if llm_context.context else None
            audience = await async_assist_audience(hass, user_id, llm_context.device_id)
            caller = Caller(data.companion, audience, data.embedder, llm_context.platform != MCP)
            result = await self._tool.call(caller, tool_input.tool_args)
        return llm.ToolResult(result.data, result.failed)


def _validator(schema: dict[str, Any]) -> Any:
    """Convert a JSON Schema. probatio's `from_json_schema` would lose the type of numbers."""
    if "enum" in schema:
        return probatio.In(schema["enum"])
    if "items" in schema:
        return [_validator(schema["items"])]
    if "properties" in schema:
        required = schema.get("required", ())
        return {
            (probatio.Required if name in required else probatio.Optional)(
                name, description=each.get("description")
            ): _validator(each)
            for name, each in schema["properties"].items()
        }
    if schema["type"] == "object":
        return dict
    kind = _SCALARS[schema["type"]]
    if "minimum" in schema or "maximum" in schema:
        return probatio.All(kind, probatio.Range(schema.get("minimum"), schema.get("maximum")))
    return kind


_TOOLS = tuple(map(LociTool, TOOLS.values()))
