"""HTML and XML, which can declare their encoding."""

import re

from sumfw import Source

_DECLARED = (
    rb"""(?i)<(?:meta\b[^<>]{0,200}?charset|\?xml\b[^<>]{0,50}?encoding)\s*=\s*["']?([\w-]+)"""
)


def markup_text(source: Source) -> str:
    if source.encoding:
        return source.text()
    data = source.data()
    declared = re.search(_DECLARED, data[: 2**16])
    return source.decode(data, declared[1].decode() if declared else None)
