"""Unsupervised summaries of many texts about one thing, with a source for every sentence.

The names below, `sumfw.kit`, `sumfw.vectors` and `sumfw.testing` are public. All else is internal.
"""

from sumfw import kit, vectors
from sumfw.analysis.corpus import Corpus
from sumfw.engine.api import keywords, summarize
from sumfw.evaluation.result import Evaluation
from sumfw.evaluation.running import evaluate
from sumfw.evaluation.scoring import score
from sumfw.model.budget import Budget
from sumfw.model.errors import InputError, PluginError, SumfwError, UsageError, require
from sumfw.model.keywords import Keywords
from sumfw.model.preset import Preset
from sumfw.model.stages import Aspects, Concepts, Phrase, Representation, Saliency, Score, Selection
from sumfw.model.summary import Sentence, Span, Style, Summary
from sumfw.model.topic import Block, Document, Part, Topic
from sumfw.plugin.context import Context
from sumfw.plugin.draft import Draft
from sumfw.plugin.hooks import hookimpl
from sumfw.plugin.options import option
from sumfw.plugin.protocols import Estimator, Metric, Reader, Representer, Selector, Writer
from sumfw.plugin.settings import component
from sumfw.plugin.source import Source
from sumfw.reading.loader import read
from sumfw.text.language import Language
from sumfw.text.parser import load_parser
from sumfw.version import __version__

__all__ = [
    "Aspects",
    "Block",
    "Budget",
    "Concepts",
    "Context",
    "Corpus",
    "Document",
    "Draft",
    "Estimator",
    "Evaluation",
    "InputError",
    "Keywords",
    "Language",
    "Metric",
    "Part",
    "Phrase",
    "PluginError",
    "Preset",
    "Reader",
    "Representation",
    "Representer",
    "Saliency",
    "Score",
    "Selection",
    "Selector",
    "Sentence",
    "Source",
    "Span",
    "Style",
    "SumfwError",
    "Summary",
    "Topic",
    "UsageError",
    "Writer",
    "__version__",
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
    "summarize",
    "vectors",
]
