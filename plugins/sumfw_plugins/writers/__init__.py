"""Writers: a result as text, JSON, Markdown, HTML, CSV or a prompt; a brief as rows or codes."""

from sumfw_plugins.writers.csv import Csv
from sumfw_plugins.writers.html import Html
from sumfw_plugins.writers.json import Json
from sumfw_plugins.writers.markdown import Markdown
from sumfw_plugins.writers.prompt import Prompt
from sumfw_plugins.writers.rows import Codes, Rows, Workbook
from sumfw_plugins.writers.text import Text

WRITERS: dict[str, type] = {
    "text": Text,
    "json": Json,
    "markdown": Markdown,
    "html": Html,
    "csv": Csv,
    "prompt": Prompt,
    "rows": Rows,
    "xlsx": Workbook,
    "codes": Codes,
}
