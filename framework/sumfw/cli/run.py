"""`sumfw run`, `sumfw brief` and `sumfw keywords`."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from sumfw.cli import flags
from sumfw.cli.console import Bars, emit, warn
from sumfw.cli.given import BRIEFING, COMMON, ONE_TOPIC, SUMMARIZING, Given, taking
from sumfw.cli.inputs import the_questions, the_topic
from sumfw.engine import briefing, pipeline
from sumfw.engine.files import check_format, check_target
from sumfw.engine.own_work import check_untouched
from sumfw.engine.system import build
from sumfw.engine.writing import as_text, is_editable, save, store, writer_for, written
from sumfw.kit.escaping import one_line, to_json
from sumfw.model.brief import Brief
from sumfw.model.errors import UsageError
from sumfw.model.keywords import Keywords
from sumfw.model.summary import Style, Summary
from sumfw.plugin.settings import name_of

_KEYWORD_FORMATS = ("text", "json")


@taking(*ONE_TOPIC, *COMMON, *SUMMARIZING)
def run(
    given: Given,
    inputs: flags.Inputs = None,
    to: flags.Writer = None,
    cite: flags.Cite = None,
    explain: flags.Explain = False,
) -> None:
    """Summarize one thread, event or product. All inputs together are one topic.

    With no input it reads what is piped in, or else shows the bundled example.

    \b
    sumfw run answers/*.txt --query "Why is my bread dense?" --words 80
    sumfw run thread.json --to html -o summary.html
    sumfw run --example news --repr tfidf --est spqas --sel greedy
    """
    system = build(given.request())
    writer = writer_for(to, given.target, given.options)
    if is_editable(writer):
        check_format(given.target)
        raise UsageError("only a brief has rows and codes")
    with the_topic(inputs, given) as topic, Bars() as bars:
        summary = pipeline.summarize_topic(topic, system, bars)
    _show([summary], writer, Style(cite, explain), given.target)


@taking(*ONE_TOPIC, *COMMON, *BRIEFING, but=("save_codes",))
def brief(
    given: Given,
    inputs: flags.Inputs = None,
    to: flags.Writer = None,
    cite: flags.Cite = None,
    explain: flags.Explain = False,
    save_codes: flags.SaveCodes = None,
) -> None:
    """Say what people praise and complain about, how a thread ended, or what happened when.

    Every line is a quote, and every count a list of documents. The kind of topic picks sections.
    Each open question of a survey gets a brief of its own.

    \b
    sumfw brief reviews.csv --where 'rating<=2' -o brief.html
    sumfw brief survey.xlsx --codes codes.csv --by country -o rows.xlsx
    sumfw brief issue.json --since 2025-03-01
    sumfw brief articles/ --section timeline --points 8
    """
    writer = writer_for(to, given.target, given.options)
    check_untouched(given.target, is_editable(writer))
    _check_codes_file(save_codes, [*(inputs or ()), *given.side_files()], given.target)
    saves = bool(save_codes) or getattr(writer, "saves_codes", False)
    system = build(given.request(brief=True, save_codes=saves))
    with the_questions(inputs, given, example="reviews") as topics, Bars() as bars:
        briefs = briefing.brief_each(topics, system, bars)
    _show(briefs, writer, Style(cite, explain), given.target)
    if save_codes:
        save(briefs[0], save_codes, "codes")


def _check_codes_file(file: Path | None, inputs: list[str | None], target: Path | None) -> None:
    if file is None:
        return
    if file.suffix.lower() not in (".csv", ""):
        raise UsageError(f"{file}: codes are saved as CSV, so give the file that extension")
    if target and target.resolve() == file.resolve():
        raise UsageError(f"{file} cannot hold both the brief and its codes")
    check_target(file, inputs)
    check_untouched(file, for_coding=True)


def _show(
    results: Sequence[Summary | Brief], writer: object, style: Style, target: Path | None
) -> None:
    warn(dict.fromkeys(warning for result in results for warning in result.warnings))
    if target is None and sys.stdout.isatty():
        cite = style.cite is not False if name_of("writer", writer) == "text" else style.cite
        style = style._replace(cite=cite, colour=not os.getenv("NO_COLOR"))
    if target:
        store(writer, results, style, target)
    else:
        emit(as_text(written(writer, results, style)))


@taking(*ONE_TOPIC, *COMMON)
def keywords(
    given: Given,
    inputs: flags.Inputs = None,
    top: Annotated[
        int, typer.Option(metavar="N", help="Terms in each list.", rich_help_panel=flags.OUTPUT)
    ] = 10,
    to: Annotated[str | None, flags.output_format(*_KEYWORD_FORMATS)] = None,
) -> None:
    """List a topic's top terms: overall with any estimator, and per aspect with vaes-a.

    \b
    sumfw keywords --example news --est vaes-a
    """
    to = flags.format_for(to, given.target, _KEYWORD_FORMATS)
    request = given.request()
    with the_topic(inputs, given) as topic, Bars() as bars:
        found = pipeline.keywords(topic, request, top, bars)
    warn(found.warnings)
    emit(to_json(found.to_dict(), 2) if to == "json" else _listed(found), given.target)


def _listed(keywords: Keywords) -> str:
    rows = [("overall", keywords.overall)]
    rows += [(f"aspect {number}", terms) for number, terms in enumerate(keywords.aspects, 1)]
    lines = [f"{label}: {', '.join(one_line(term) for term, _ in terms)}" for label, terms in rows]
    if keywords.aspect_similarity is not None:
        lines.append(
            f"mean cosine between aspects: {keywords.aspect_similarity:.2f} "
            "(near-identical ones are shown once)"
        )
    return "\n".join(lines) + "\n"
