"""Tells sumfw's own results from input, by the shapes that its writers give them.

A topic that `convert` wrote is input. Bare quotes, such as a summary in plain text, have no shape
of their own and cannot be told.
"""

import re
from contextlib import suppress
from typing import IO

_MOST_BYTES = 2**20
_STRING = r'"(?:[^"\\]|\\.)*+"'
_HTML = re.compile(
    r'<!DOCTYPE html>\n<html lang="[^"]*">\n<head>\n<meta charset="utf-8">\n'
    r'<meta http-equiv="Content-Security-Policy" content="default-src \'none\'; '
    r'style-src \'sha256-[^>]*>\n<meta http-equiv="x-dns-prefetch-control" content="off">'
)
# A summary, a brief, keywords, a batch's failure or an evaluation, by a key that no topic has.
_JSON = re.compile(
    rf'\{{\s*"format": \d+,(?:\s*"\w+": (?:{_STRING}|\w+),)*?'
    r'\s*"(?:summary|about|keywords|error|systems)": '
)
_CSV = re.compile(
    r"text,score,source,code,similar\n|(?:\w+,)+quote,source,other_quotes,code,documents\b"
)
# Text and Markdown have no mark, so every line must be one that their writers give.
_HEAD_LINE = r"\d[\d,]* (?:review|text|post|article|message)s?\b.*+\n"
_CITED = r"\[\[\d+\]\]\("
_MARKDOWN_SUMMARY = re.compile(
    rf"# .++\n\n(?:- (?=.* {_CITED}).++\n(?:  .*+\n)*+)++\n## Sources\n\n(?:\d+\. .++\n)++"
)
_MARKDOWN_BRIEF = re.compile(
    rf"(?:\n?# .++\n\n{_HEAD_LINE}"
    r"(?:\n## .++\n(?:\n(?:(?:- |  |\*|\| |Also: |Counts |\d+\. ).*+\n)++)*+)++)++"
    r"(?:\n# Sources\n\n(?:\d+\. .++\n)++)?"
)
_MARKDOWN_ROW = re.compile(rf"” {_CITED}|”$|^\*[a-z].+\*$", re.MULTILINE)
_SECTION = r"\n\S.*+\n(?:  .*+\n|\n(?=  ))++(?:\n(?:(?:Also:|Counts) .++\n)++)?"
_SIGNATURE = r"\n[^|\n]*+\|.*+\n"
_QUESTION = r"(?:.++\n=++\n)?(?:.++\n)??"
_TEXT_BRIEF = re.compile(rf"(?:\n?{_QUESTION}{_HEAD_LINE}(?:{_SECTION})++(?:{_SIGNATURE})?)++")
_TEXT_ROW = re.compile(r'" \[[^\[\n]+\]$|^  \(.+\)$|^Counts .+ unchecked', re.MULTILINE)


# The header of rows or of codes, wherever a spreadsheet has left it.
_OF_ROWS = {b"counted words", b"check order", b"checked"}
_OF_CODES = {b"name", b"description", b"example"}
_ORDER_MARKS = b"\xef\xbb\xbf\xfe\xff"
_WORKBOOK_TEXTS = r"xl/(?:sharedStrings|worksheets/sheet1)\.xml"
_HEADER_BYTES, _HEADER_LINES = 2**16, 5


def is_coding(stream: IO[bytes]) -> bool:
    """Whether it is a file of codes or of rows to check. The stream is left at its start."""
    import zipfile

    head = stream.read(_HEADER_BYTES)
    if head.startswith(b"PK\x03\x04"):
        # Damage raises many kinds of error, and the file's reader will report it.
        with suppress(Exception), zipfile.ZipFile(stream) as book:
            parts = [n for n in book.namelist() if re.fullmatch(_WORKBOOK_TEXTS, n)]
            head = b"".join(book.open(name).read(_HEADER_BYTES) for name in parts)
        rows = [re.findall(rb">([^<>]+)</t>", head)]
    else:
        lines = head.replace(b"\0", b"").lstrip(_ORDER_MARKS).splitlines()[:_HEADER_LINES]
        rows = [re.split(rb"[,;\t]", line) for line in lines]
    stream.seek(0)
    headers = ({cell.strip(b'" ').lower() for cell in row} for row in rows)
    return any(len(names & _OF_ROWS) > 1 or names >= _OF_CODES for names in headers)


def is_result(stream: IO[bytes]) -> bool:
    if is_coding(stream):
        return True
    text = stream.read(_MOST_BYTES).decode("utf-8-sig", "replace").replace("\r\n", "\n")
    return bool(
        any(opening.match(text) for opening in (_HTML, _JSON, _CSV))
        or _MARKDOWN_SUMMARY.fullmatch(text)
        or (_MARKDOWN_BRIEF.fullmatch(text) and _MARKDOWN_ROW.search(text))
        or (_TEXT_BRIEF.fullmatch(text) and _TEXT_ROW.search(text))
    )
