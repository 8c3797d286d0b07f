"""Unsupervised summaries of many texts about one thing, with a source for every sentence.

The names below, `sumfw.kit`, `sumfw.vectors`, `sumfw.testing` and `sumfw.langchain` are public.
All else is internal.
"""

from sumfw import kit, vectors
from sumfw.analysis.corpus import Corpus
from sumfw.engine.api import brief, keywords, summarize
from sumfw.evaluation.briefs import Tally, score_brief
from sumfw.evaluation.result import Evaluation
from sumfw.evaluation.running import evaluate
from sumfw.evaluation.scoring import score
from sumfw.model.brief import Brief, Evidence, Findings, Point, Quote
from sumfw.model.budget import Budget
from sumfw.model.codes import Code, Coding
from sumfw.model.counts import Estimate, Segment
from sumfw.model.errors import InputError, PluginError, SumfwError, UsageError, require
from sumfw.model.keywords import Keywords
from sumfw.model.labels import Choice, Label
from sumfw.model.preset import Preset
from sumfw.model.stages import Aspects, Concepts, Phrase, Representation, Saliency, Score, Selection
from sumfw.model.state import State
from sumfw.model.summary import Passage, Sentence, Span, Style, Summary
from sumfw.model.topic import Block, Document, Origin, Part, Row, Topic
from sumfw.plugin.context import Context, SectionContext
from sumfw.plugin.draft import Draft
from sumfw.plugin.hooks import hookimpl
from sumfw.plugin.options import option
from sumfw.plugin.protocols import (
    Estimator,
    Judge,
    Metric,
    Reader,
    Representer,
    Section,
    Selector,
    Writer,
)
from sumfw.plugin.settings import component
from sumfw.plugin.source import Source
from sumfw.reading.loader import read
from sumfw.text.language import Language
from sumfw.text.parser import load_parser
from sumfw.version import __version__

__all__ = [
    "Aspects",
    "Block",
    "Brief",
    "Budget",
    "Choice",
    "Code",
    "Coding",
    "Concepts",
    "Context",
    "Corpus",
    "Document",
    "Draft",
    "Estimate",
    "Estimator",
    "Evaluation",
    "Evidence",
    "Findings",
    "InputError",
    "Judge",
    "Keywords",
    "Label",
    "Language",
    "Metric",
    "Origin",
    "Part",
    "Passage",
    "Phrase",
    "PluginError",
    "Point",
    "Preset",
    "Quote",
    "Reader",
    "Representation",
    "Representer",
    "Row",
    "Saliency",
    "Score",
    "Section",
    "SectionContext",
    "Segment",
    "Selection",
    "Selector",
    "Sentence",
    "Source",
    "Span",
    "State",
    "Style",
    "SumfwError",
    "Summary",
    "Tally",
    "Topic",
    "UsageError",
    "Writer",
    "__version__",
    "brief",
    "component",
    "evaluate",
    "hookimpl",
    "keywords",
    "kit",
    "load_parser",
    "option",
    "read",
    "require",
    "score",
    "score_brief",
    "summarize",
    "vectors",
]
