"""The MCP and HTTP front ends. Each imports its own extra, so nothing is imported here."""
