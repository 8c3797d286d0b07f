"""The page at /docs: the OpenAPI schema as tables. It has no script and loads nothing."""

import json
import re
from collections.abc import Mapping
from html import escape
from typing import Any

_PAGE = """\
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>sumfw's HTTP API</title>
<style>
body {{ font: 1rem/1.5 system-ui, sans-serif; max-width: 60rem; margin: auto; padding: 1rem; }}
section {{ overflow-x: auto; }}
table {{ border-collapse: collapse; width: 100%; }}
th, td {{ border-top: 1px solid #8886; padding: .3rem .6rem; text-align: left; }}
</style>
</head>
<body>
<h1>sumfw's HTTP API</h1>
<p>Send a route its arguments as a JSON object, with <code>Content-Type: application/json</code>.
If the server has a token, add <code>Authorization: Bearer TOKEN</code>.
An error is <code>{{"detail": "the reason"}}</code>.
Programs can read all this from <a href="/openapi.json">/openapi.json</a>.</p>
{routes}
</body>
</html>
"""
_ROUTE = """\
<section>
<h2>POST {path}</h2>
<p>{description}</p>
<table>
<tr><th>Argument</th><th>Type</th><th>Default</th><th>Meaning</th></tr>
{rows}
</table>
</section>"""


def page(schema: Mapping[str, Any]) -> str:
    models = schema["components"]["schemas"]
    routes = (_route(path, methods["post"], models) for path, methods in schema["paths"].items())
    return _PAGE.format(routes="\n".join(routes))


def _route(path: str, operation: Mapping[str, Any], models: Mapping[str, Any]) -> str:
    reference = operation["requestBody"]["content"]["application/json"]["schema"]["$ref"]
    fields = models[reference.rpartition("/")[2]]["properties"]
    return _ROUTE.format(
        path=escape(path),
        description=_prose(operation["description"]),
        rows="\n".join(_row(name, field) for name, field in fields.items()),
    )


def _row(name: str, field: Mapping[str, Any]) -> str:
    types = (choice.get("type", "any") for choice in field.get("anyOf", [field]))
    cells = (
        f"`{name}`",
        " or ".join(kind for kind in types if kind != "null"),
        "" if field.get("default") is None else f"`{json.dumps(field['default'])}`",
        field.get("description", ""),
    )
    return "<tr>" + "".join(f"<td>{_prose(cell)}</td>" for cell in cells) + "</tr>"


def _prose(text: str) -> str:
    return re.sub("`([^`]+)`", r"<code>\1</code>", escape(text))
