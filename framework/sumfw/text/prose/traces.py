"""Stack traces, logs and commands that were pasted without a fence.

The words here are those that programs print, whatever the language of the text. Indentation is no
evidence, since Markdown and HTML lose it.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from sumfw.model.topic import Block
from sumfw.text.marks import ends_sentence
from sumfw.text.prose.page import Page

_LONGEST_GAP = 6
# Printed lines hardly ever open with a capital and two plain words.
_SUSPECT = re.compile(r"(?![\"“]?[A-Z][a-z'’]*+,? [^\W\d]++,? )|.*+(?<=:)")

_PYTHON_FRAME = r'File "[^"]+", line \d+(?:, in\b ?\S*)?$|File \S+:\d+, in |Cell In ?\[\d+\], line'
_FRAME = rf"""{_PYTHON_FRAME}
|(?:\w+ +)?Traceback \(most recent call last\):?(?:$| File ")|-+> \d+ |\[Previous line repeated \d+
|(?:During handling of the above exception|The above exception was the direct cause).*:$
|at (?:[\w$/@<>`+\[\],-]*+\.)++[\w$<>`|\[\],-]*+ ?\([^()]*\)(?: in .+:line \d+| ~?\[.*\])?$
|at (?:[^(]++\((?=.*[a-z][./\\:]).*:\d+\)|(?:async )?(?=\S*[a-z][./\\:])\S+:\d+(?::\d+)?)(?: \{{)?$
|[\w$.<>/]*@\S+:\d+:\d+$|(?:\.\.\.|…) \d+ (?:more|common frames omitted)$|-+ End of .*trace.*-$
|goroutine \d+ \[.*\]:$|\S+\.go:\d+(?: \+0x\w+.*)?$|\[signal SIG|exit status \d+$
|stack backtrace:$|\d+: +(?:0x[0-9a-f]+ - |<?\w+::\S|\w+_\w+$)|note: .*RUST_BACKTRACE
|#\d+ +(?:0x[0-9a-f]{{4}}|pc [0-9a-f]{{8}}|\S+ \(.*\) (?:at|from) \S+$|\S+\(\d+\): |\{{main\}})
|\d+ +\S+\s+0x[0-9a-f]{{8}}|(?:from )?\S+\.rb:\d+:in [`']|==\d+==""".replace("\n", "")
_TIME = r"\d\d?:\d\d:\d\d(?:[.,:]\d+)?(?:Z| ?[+-]\d\d:?\d\d| UTC| [AP]M)?"
_DAY = r"(?:\d{1,4}[-/.]\w\w\w?(?:[-/.]\d{2,4})?,?|(?:\w{3} )?[A-Z][a-z]{2} +\d\d?(?:, \d{4})?)"
_LEVEL = r"(?:TRACE|DEBUG|INFO|NOTICE|WARN(?:ING)?|ERROR|SEVERE|FATAL|CRITICAL)\b"
_LOG = rf"""\[?(?:{_DAY}[T ])?{_TIME}\]?:?
(?:[\s|]++(?:\[[^\]]*+\]|[^\s|]++(?<![a-z]:))){{0,4}}[\s|]++
(?:(?:[\[(<]|\w++\.)?{_LEVEL}|\[(?i:{_LEVEL}) *\]|[VDIWEF][ /]\S+ *:)
|{_DAY} {_TIME} (?:\S+ )?(?:[\w./-]+\[\d+(?::\d+)?\]|kernel:)
|\[?{_LEVEL}\]?[\s:]+\[?(?:{_DAY}[T ])?{_TIME}|{_LEVEL}:[\w.]+:|\[ *\d+\.\d{{6}}\]
|[IWEF]\d{{4}} {_TIME}|[VDIWEF]/[\w.-]+ *\( *\d+\):|npm (?:ERR!|WARN) |(?:time|ts|level)=\S+ \w+=
|\S+ \S+ \S+ \[\d\d/\w{{3}}/\d{{4}}:""".replace("\n", "")
# One such line may be a note in a diary. With a speaker's name it is a chat, however many follow.
_MAYBE_LOG = rf"""\[{_LEVEL} *\]
|\[?{_DAY}[T ](?>{_TIME})\]?:? (?!(?:- )?(?:<\S+>|[^\W\d][\w.'-]*(?: [A-Z][\w.'-]*){{0,2}}:) )
""".replace("\n", "")
_PROMPT = (
    r"(?:\([\w-]+\) )?(?:[\w.-]+@[\w.-]+:\S*[$#]|\$|(?:PS )?[A-Z]:\\[^>]*>) ?[a-z.~/]\S*(?: |$)"
)
_COMMAND = r"""(?:sudo|apt(?:-get)?|brew|dnf|yum|pip3?|pipx|uv|conda|python3?|npm|npx|yarn|node|git
|docker|kubectl|cargo|gem|mvn|gradle|dotnet|cmake|curl|wget|ssh|chmod|chown|mkdir|cd|rm|cp|mv|ls
|systemctl) \S|\./\w|export \w+=|[a-z][\w.-]*(?: [\w./-]+){0,2} --?[a-z]""".replace("\n", "")
_MESSAGE = r"""(?:Caused by: |Uncaught |Unhandled [Ee]xception[.:] |Exception in thread "[^"]*" )?
[\w.$]*(?:Error|Exception|Warning|Interrupt|Exit)(?: \[\w+\])?(?::|$)|(?:\w+\.)+[A-Z]\w+:\s
|panic: |fatal error: |thread '.*' panicked|Program received signal""".replace("\n", "")


class _Patterns(NamedTuple):
    printed: re.Pattern[str]
    maybe_log: re.Pattern[str]
    prompt: re.Pattern[str]
    command: re.Pattern[str]
    message: re.Pattern[str]
    python_frame: re.Pattern[str]


@cache
def _patterns() -> _Patterns:
    """They are slow to compile, and plain prose never needs them."""
    prompt = (
        rf"{_PROMPT}|\((?:gdb|lldb|Pdb)\) |>>> [\w.]+(?:\(| = )|>>> (?:import|from \S+ import) "
    )
    sources = f"{_FRAME}|{_LOG}", _MAYBE_LOG, prompt, _COMMAND, _MESSAGE, _PYTHON_FRAME
    return _Patterns(*map(re.compile, sources))


def find(page: Page) -> Iterator[range]:
    """The lines of each trace, log or command, with the messages of its exceptions."""
    run = range(0)
    for line in page.matching(_SUSPECT):
        if line >= run.stop and _is_printed(page, line):
            start, stop = _start(page, line, run.stop), _stop(page, line)
            if run and _is_gap(page, range(run.stop, start)):
                start = run.start
            elif run:
                yield run
            run = range(start, stop)
    if run:
        yield run


def less_messages(page: Page, run: range) -> Iterator[Block]:
    """A trace as blocks, around its exceptions' messages: they may be what a thread is about."""
    start = run.start
    for line in run:
        if _patterns().message.match(page.heads[line]):
            if start < line:
                yield page.block("code", range(start, line))
            # Empty blocks part the message from the prose beside it.
            _, opening, close = page.block("code", range(line, line + 1))
            yield from (Block("code", opening, opening), Block("code", close, close))
            start = line + 1
    if start < run.stop:
        yield page.block("code", range(start, run.stop))


def _is_printed(page: Page, line: int) -> bool:
    patterns, head = _patterns(), page.heads[line]
    if patterns.printed.match(head):
        return True
    if patterns.maybe_log.match(head):
        beside = page.heads[max(0, line - 1) : line + 2]
        alike = [other for other in beside if patterns.maybe_log.match(other)]
        return len(alike) > 1 and (head[1].isalpha() or not any(map(_is_told, alike)))
    if patterns.prompt.match(head):
        return not _is_told(head)
    introduced = line > 0 and page.lines[line - 1].endswith(":")
    return introduced and _is_command(page, line)


def _is_told(line: str) -> bool:
    return ends_sentence(line) and not line.endswith(("..", " .", "…"))


def _is_command(page: Page, line: int) -> bool:
    head = page.heads[line]
    if not _patterns().command.match(head) or _is_told(head):
        return False
    return not any(len(word) > 1 and word in page.language.stop_words for word in head.split())


def _start(page: Page, line: int, earliest: int) -> int:
    """Where a trace starts whose first frame is this line: Go names the function above it."""
    if line > earliest and ".go:" in page.heads[line] and page.lines[line - 1].endswith(")"):
        line -= not page.is_prose(line - 1)
    return line - bool(line > earliest and _patterns().message.match(page.heads[line - 1]))


def _stop(page: Page, line: int) -> int:
    """The line past this one and what belongs to it: source code, a message, or output."""
    patterns, stop = _patterns(), line + 1
    if patterns.python_frame.match(page.heads[line]):
        if page.adjoins(stop) and _is_source(page.heads[stop]):
            stop += 1
        while page.adjoins(stop) and not page.lines[stop].strip("^~ "):
            stop += 1
        return stop + bool(stop < len(page.lines) and patterns.message.match(page.heads[stop]))
    if patterns.prompt.match(page.heads[line]):
        while page.adjoins(stop) and not page.is_prose(stop) and not _is_printed(page, stop):
            if page.lines[stop].endswith(":"):
                break
            stop += 1
    elif _is_command(page, line):
        while page.adjoins(stop) and (_is_command(page, stop) or page.lines[stop - 1][-1] == "\\"):
            stop += 1
    return stop


def _is_source(line: str) -> bool:
    patterns = _patterns()
    told = line[0].isupper() and line.split()[0].isalpha() and "=" not in line
    return not (told or patterns.printed.match(line) or patterns.message.match(line))


def _is_gap(page: Page, lines: range) -> bool:
    """Whether the few lines between two printed ones were printed too."""
    return len(lines) <= _LONGEST_GAP and all(
        _patterns().message.match(page.heads[line])
        or (page.adjoins(line) and page.lines[line][-1] != ":" and not page.is_prose(line))
        for line in lines
    )
