"""Writers: a result as text, JSON, Markdown or HTML."""

from sumfw_plugins.writers.html import Html
from sumfw_plugins.writers.json import Json
from sumfw_plugins.writers.markdown import Markdown
from sumfw_plugins.writers.text import Text

WRITERS: dict[str, type] = {"text": Text, "json": Json, "markdown": Markdown, "html": Html}
