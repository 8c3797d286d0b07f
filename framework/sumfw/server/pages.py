"""What GET gives: the workbench with its modules, and the API's schema as a page."""

import csv
import io
import json
import re
from collections.abc import Mapping
from importlib.resources import files
from pathlib import PurePath
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from sumfw.model.codes import FEWEST_DRAWN, LONGEST_NAME, MOST_CODES
from sumfw.plugin.specs import parse_spec
from sumfw.server.policy import MOST_UPLOADS, Policy
from sumfw.text.language import catalogue
from sumfw.version import __version__

_MEDIA = {".css": "text/css", ".js": "text/javascript"}
# Base64 adds a third. Counting in MB and not MiB leaves room for the codes and the checks.
_BYTES_OF_FILES_IN_A_MIB = 750_000
_TEMPLATES = Environment(
    loader=PackageLoader("sumfw.server", "page"), autoescape=True, undefined=StrictUndefined
)
_TEMPLATES.filters["at_backticks"] = re.compile("`([^`]+)`").split


class Asset(NamedTuple):
    content: str
    media: str


def assets(policy: Policy) -> dict[str, Asset]:
    """By their paths."""
    found = {
        f"/page/{file.name}": Asset(file.read_text(encoding="utf-8"), _MEDIA[suffix])
        for file in (files("sumfw.server") / "page").iterdir()
        if (suffix := PurePath(file.name).suffix) in _MEDIA
    }
    found["/page/kettle-reviews.csv"] = Asset(_example(), "text/csv")
    return found | {"/": Asset(_workbench(policy), "text/html")}


def _workbench(policy: Policy) -> str:
    facts = {
        "version": __version__,
        "mostBytes": int(policy.size * _BYTES_OF_FILES_IN_A_MIB),
        "mostFiles": MOST_UPLOADS,
        "mostCodes": MOST_CODES,
        "longestName": LONGEST_NAME,
        "fewestDrawn": FEWEST_DRAWN,
        "multilingual": "multilingual" in policy.allowed,
        "languages": {code: pack.name.title() for code, pack in catalogue.source().items()},
    }
    judge = policy.judge and parse_spec(policy.judge)[0]
    return _TEMPLATES.get_template("index.html").render(facts=facts, rows=policy.rows, judge=judge)


def _example() -> str:
    """The bundled reviews, as a table."""
    topic = json.loads((files("sumfw") / "examples" / "reviews.json").read_text(encoding="utf-8"))
    stream = io.StringIO()
    rows = ([d["id"], d["date"], d["rating"], d["text"]] for d in topic["documents"])
    csv.writer(stream).writerows([["id", "date", "stars", "review"], *rows])
    return stream.getvalue()


def reference(schema: Mapping[str, Any]) -> str:
    """The OpenAPI schema as tables. The page has no script and loads nothing."""
    routes = []
    for path, methods in schema["paths"].items():
        model = methods["post"]["requestBody"]["content"]["application/json"]["schema"]["$ref"]
        fields = schema["components"]["schemas"][model.rpartition("/")[2]]["properties"]
        routes.append((path, methods["post"]["description"], fields))
    return _TEMPLATES.get_template("docs.html").render(routes=routes)
