"""The tools that a language model may call, for Home Assistant and `loci mcp` alike."""

from .catalogue import INSTRUCTIONS, TOOLS
from .parameters import offer
from .tool import Caller, Tool

__all__ = ["INSTRUCTIONS", "TOOLS", "Caller", "Tool", "offer"]
