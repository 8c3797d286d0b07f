"""Mail headers, and the old mail that a reply carries under them."""

import re
from collections.abc import Iterator

from sumfw.text.marks import ends_sentence
from sumfw.text.prose.page import Page

_SUSPECT = re.compile(r"[-_>]|[\w*-]{2,25}+(?: \w+){0,2}\s?[:：]|.*+(?<=:)")
_QUOTED = re.compile(r">(?![=\d!])")
_SHORT_NOTE, _MOST_FIELDS = 25, 40


def quoted(page: Page) -> Iterator[range]:
    """The lines of headers and of old mail."""
    done, is_mail, opens_with_headers = 0, False, False
    for line in page.matching(_SUSPECT):
        if line < done:
            continue
        if _QUOTED.match(page.heads[line]):
            start = _attribution(page, line, done)
            if is_mail := is_mail or start < line:
                yield range(start, line + 1)
                done = line + 1
        elif headers := _headers(page, line):
            is_mail, done = True, headers.stop
            if _carries_old_mail(page, headers, opens_with_headers):
                done = page.next_heading(done - 1)
            opens_with_headers = opens_with_headers or line < 2
            yield range(line, done)


def _attribution(page: Page, line: int, earliest: int) -> int:
    """Where the "On Monday, Ann wrote:" above a quoted line starts. It may be wrapped."""
    if line <= earliest or not page.opens(line - 1, "mail-attribution"):
        return line
    wrapped = line - 1 > earliest and page.adjoins(line - 1) and page.opens(line - 2, "mail-time")
    return line - 1 - wrapped


def _headers(page: Page, start: int) -> range:
    """The fields from this line on, with a rule such as "Original Message" above them, if any."""
    ruled = _opens_old_mail(page, start) or page.opens(start, "mail-forward")
    if not (ruled or page.opens(start, "mail-field")):
        return range(0)
    stop, fields = start + ruled, list[int]()
    while stop < len(page.lines) and len(fields) < _MOST_FIELDS:
        if page.opens(stop, "mail-field"):
            fields.append(stop)
        elif not (fields and page.adjoins(stop) and _is_folded(page, stop)):
            break
        stop += 1
    return range(start, stop) if ruled or _are_a_mails(page, fields) else range(0)


def _opens_old_mail(page: Page, line: int) -> bool:
    stamped = page.opens(line, "mail-time") and "@" in page.heads[line]
    return page.opens(line, "mail-original") or (stamped and page.opens(line, "mail-attribution"))


def _are_a_mails(page: Page, fields: list[int]) -> bool:
    """A ticket has a From, a To and a Date too, but neither a subject nor an address."""
    return (
        len(fields) > 2
        and any(page.opens(line, "mail-from") for line in fields)
        and any(page.opens(line, "mail-subject") or "@" in page.heads[line] for line in fields)
    )


def _is_folded(page: Page, line: int) -> bool:
    """Whether a line goes on with the field above it, or is a rare field among known ones."""
    if page.lines[line - 1][-1] in ",;" and "@" in page.heads[line]:
        return True
    return page.adjoins(line + 1) and page.opens(line + 1, "mail-field") and not page.is_prose(line)


def _carries_old_mail(page: Page, headers: range, opens_with_headers: bool) -> bool:
    """Whether what follows the headers is an earlier mail, and no part of this one."""
    start, stop = headers.start, headers.stop
    if start == 0 or stop == len(page.lines):
        return False
    if _QUOTED.match(page.heads[stop]) or page.follows_quote(stop):
        return False  # With ">" before the old lines, answers may stand between them.
    if page.opens(start, "mail-forward"):
        # Under a short note, the forwarded mail is what the sender has to say.
        return len(" ".join(page.heads[: min(start, _SHORT_NOTE + 1)]).split()) > _SHORT_NOTE
    if _opens_old_mail(page, start):
        return True
    titled = start == 1 and not page.is_prose(0) and not ends_sentence(page.lines[0])
    if titled or page.lines[start - 1].endswith(":") or page.next_heading(start - 2) == start - 1:
        return False  # The mail is on show, or printed under its owner's name.
    # Mails that were saved one after another all have the headers that the first has.
    return not opens_with_headers or any(page.opens(line, "mail-sent") for line in headers)
