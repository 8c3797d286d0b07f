"""Helpers for plugins: markup for readers, quotes for sections, and escaping for writers."""

from sumfw.analysis.ordering import is_article, kind_of_rows, reading_order
from sumfw.analysis.repeats import repeat_key
from sumfw.analysis.sentences import fold_spaces
from sumfw.kit.cache import cache_folder, remembered
from sumfw.kit.citations import counted, facts_of, headline_of, link_of, name_of, place_in
from sumfw.kit.escaping import (
    escape_cell,
    escape_markdown,
    one_line,
    printable,
    split_code,
    to_json,
)
from sumfw.kit.layout import ATTRIBUTION, PROSE, Piece, document, reads_as_heading, shifted
from sumfw.kit.markup import from_html, from_markdown
from sumfw.kit.models import load_tokenizer, model_file
from sumfw.kit.quotes import evidence, quote, span_of
from sumfw.kit.ratings import leanings
from sumfw.kit.rows import table_of
from sumfw.kit.threads import Post, is_bot, thread
from sumfw.model.codes import FEWEST_DRAWN, check_order
from sumfw.model.dates import day_comes_first, iso_date
from sumfw.model.places import headings_of
from sumfw.model.rows import free_name, taken_names
from sumfw.model.scales import on_scale, scale_of
from sumfw.plugin.lines import line_of
from sumfw.text.marks import is_closed

__all__ = [
    "ATTRIBUTION",
    "FEWEST_DRAWN",
    "PROSE",
    "Piece",
    "Post",
    "cache_folder",
    "check_order",
    "counted",
    "day_comes_first",
    "document",
    "escape_cell",
    "escape_markdown",
    "evidence",
    "facts_of",
    "fold_spaces",
    "free_name",
    "from_html",
    "from_markdown",
    "headings_of",
    "headline_of",
    "is_article",
    "is_bot",
    "is_closed",
    "iso_date",
    "kind_of_rows",
    "leanings",
    "line_of",
    "link_of",
    "load_tokenizer",
    "model_file",
    "name_of",
    "on_scale",
    "one_line",
    "place_in",
    "printable",
    "quote",
    "reading_order",
    "reads_as_heading",
    "remembered",
    "repeat_key",
    "scale_of",
    "shifted",
    "span_of",
    "split_code",
    "table_of",
    "taken_names",
    "thread",
    "to_json",
]
