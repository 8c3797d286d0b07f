"""Writers: a result as text, JSON, Markdown, HTML, CSV or a prompt; a brief as rows or codes."""

WRITERS = {
    "text": f"{__name__}.text:Text",
    "json": f"{__name__}.json:Json",
    "markdown": f"{__name__}.markdown:Markdown",
    "html": f"{__name__}.html:Html",
    "csv": f"{__name__}.csv:Csv",
    "prompt": f"{__name__}.prompt:Prompt",
    "rows": f"{__name__}.rows:Rows",
    "xlsx": f"{__name__}.rows:Workbook",
    "codes": f"{__name__}.rows:Codes",
}
