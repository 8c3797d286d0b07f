"""What GitHub's forms and templates leave in a report. Its author's own tasks stay."""

import re

_HEADING = r"^(?:\#{1,6} |\*\*).*"
_TASKS = r"(?:^[ \t]*[-*+] \[[ xX]\] .*\n?)+"
_FORM_HEADING = (
    r"(?i)\bchecks?\b|pre-?(?:flight|req|check|submi)|\bbefore (?:you|\w+ing)|code of conduct"
    r"|confirm|acknowledg|validations?\b|\bterms\b|existing issue|types? of|kind of|contribut"
    r"|willing|^\W*(?:(?:issue|pr|pull request|submission) )?check ?list\W*$"
)
# A form puts its boxes in the reporter's mouth. "I cannot save" is the reporter's own.
_PLEDGE = (
    r"(?i)\] \W*(?:yes\b|I\b(?![/.]| (?:cannot|can['’]t|get|see|need)\b)"
    r"|my (?:code|change)|(?:searched|checked|read) (?:the|for|existing)|this is not a duplicate)"
)


def without_form(markdown: str) -> str:
    """The report less a form's checklists, and its mark for an empty field."""
    heading = ""

    def kept(found: re.Match[str]) -> str:
        nonlocal heading
        if found["heading"]:
            heading = found[0]
            return heading
        tasks = found[0].splitlines()
        pledges = sum(bool(re.search(_PLEDGE, task)) for task in tasks)
        return "\n" if 2 * pledges >= len(tasks) or re.search(_FORM_HEADING, heading) else found[0]

    text = re.sub(r"(?m)^_No response_", "", markdown)
    return re.sub(f"(?m)(?P<heading>{_HEADING})|{_TASKS}", kept, text)
