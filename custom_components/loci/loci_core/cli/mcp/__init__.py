"""`loci mcp`: the stand-alone MCP server."""
