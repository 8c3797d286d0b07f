"""Exports in the layouts of survey and review tools. The people and their words are invented."""

import csv
import io
import json
from datetime import datetime, timedelta
from itertools import product

import openpyxl
import pytest

import sumfw

PEOPLE = 24
CHANGE, LIKE = "What is the one thing we should change?", "What do you like most?"
OTHER, RECOMMEND = "Any other comments?", "How likely are you to recommend us to a friend?"
THINGS = ("the search", "the export", "the login page", "the calendar", "billing", "support")
FAULTS = ("is too slow", "keeps failing", "confuses new people", "needs a dark mode")
VIRTUES = ("is quick", "just works", "saves me time", "looks clean")
WISHES = [f"{thing} {fault}" for fault, thing in product(FAULTS, THINGS)]
JOYS = [f"{thing} {virtue}" for virtue, thing in product(VIRTUES, THINGS)]
REVIEWS = [f"{wish.capitalize()}, but {joy}." for wish, joy in zip(WISHES, JOYS[::-1], strict=True)]
USES = ("Several times a week or more", "About once or twice a month", "I have only just begun")
TOOLS = ("Reports and charts", "Shared team calendar", "Import from other tools")
LEVELS = ("Very dissatisfied", "Dissatisfied", "Neutral", "Satisfied", "Very satisfied")
THANKS = "Thank you for your review. We have passed it on to the team, and will write again."


def when(n, later=0):
    return datetime(2024, 3, 2, 9, 15, 30) + timedelta(days=n, minutes=later)


def name(n):
    return (
        f"{('Ann', 'Bo', 'Cy', 'Di')[n % 4]} {('Roy', 'Lind', 'Cho', 'Ames', 'Oak', 'Pim')[n // 4]}"
    )


def mail(n):
    return f"person{n}@example.org"


def table(row, *more_headers):
    """`row` gives the cells of the nth person, as pairs of a header and a value."""
    header = [title for title, _ in row(0)]
    return [header, *more_headers, *([cell for _, cell in row(n)] for n in range(PEOPLE))]


def as_csv(rows, encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(**sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def google_forms(n):
    return [
        ("Timestamp", f"{when(n):%Y/%m/%d %I:%M:%S %p} GMT+1"),
        ("Username", mail(n)),
        ("What is your job title?", f"Senior {THINGS[n % 6]} lead grade {'abcd'[n // 6]}"),
        ("How do you use the product?", USES[n % 3]),
        ("What do you use?", ";".join(TOOLS[: n % 3 + 1]) if n else "A script of my own making"),
        ("Overall, how satisfied are you?", LEVELS[n % 5]),
        ("Rate these parts [Search]", LEVELS[(n + 1) % 5]),
        (OTHER, "Please keep the monthly newsletter going." if n in (3, 9) else ""),
        (CHANGE, WISHES[n]),
        (LIKE, JOYS[n] if n % 6 else ""),
    ]


def microsoft_forms(n):
    return [
        ("ID", n + 1),
        ("Start time", when(n)),
        ("Completion time", when(n, 3)),
        ("Email", "anonymous"),
        ("Name", None),
        ("Last modified time", None),
        ("Which parts do you use?", "".join(f"{tool};" for tool in TOOLS[n % 3 :])),
        (RECOMMEND, n % 11),
        ("Please explain your rating.\xa0", WISHES[n]),
    ]


def qualtrics():
    columns = [
        ("StartDate", "Start Date", "startDate", when),
        ("EndDate", "End Date", "endDate", lambda n: when(n, 3)),
        ("Status", "Response Type", "status", lambda n: "IP Address"),
        ("IPAddress", "IP Address", "ipAddress", lambda n: f"192.0.2.{n}"),
        ("Duration (in seconds)", "Duration (in seconds)", "duration", lambda n: 180),
        ("RecordedDate", "Recorded Date", "recordedDate", lambda n: when(n, 4)),
        ("ResponseId", "Response ID", "_recordId", lambda n: f"R_{n}xYz"),
        ("RecipientEmail", "Recipient Email", "recipientEmail", mail),
        ("Q1_NPS_GROUP", f"{RECOMMEND} - Group", "QID1_NPS_GROUP", lambda n: "Detractor"),
        ("Q1", RECOMMEND, "QID1", lambda n: n % 6),
        ("Q2", "How do you use it? - Selected Choice", "QID2", lambda n: USES[n % 3]),
        (
            "Q2_4_TEXT",
            "How do you use it? - Other - Text",
            "QID2_4_TEXT",
            lambda n: "Daily" * (n < 1),
        ),
        ("Q3", CHANGE, "QID3_TEXT", WISHES.__getitem__),
        ("Q4", LIKE, "QID4_TEXT", JOYS.__getitem__),
        ("Q5", "Your name", "QID5_TEXT", name),
    ]
    labels = [column[1] for column in columns]
    marks = [json.dumps({"ImportId": column[2]}, separators=(",", ":")) for column in columns]
    return table(lambda n: [(column[0], column[3](n)) for column in columns], labels, marks)


def survey_monkey():
    def row(n):
        return [
            ("Respondent ID", 118000 + n),
            ("Collector ID", 4200),
            ("Start Date", f"{when(n):%m/%d/%Y %I:%M:%S %p}"),
            ("End Date", f"{when(n, 3):%m/%d/%Y %I:%M:%S %p}"),
            *((title, "") for title in ("IP Address", "Email Address", "First Name", "Last Name")),
            ("Which parts do you use?", TOOLS[0] * (n % 2)),
            ("", TOOLS[1] * (n % 3 == 0)),
            ("", TOOLS[2]),
            ("How do you use the product?", USES[n % 3]),
            (CHANGE, WISHES[n]),
        ]

    return table(row, [*[""] * 8, *TOOLS, "Response", "Open-Ended Response"])


def typeform(n):
    return [
        ("#", f"k{n}x7odwdp4nzj1xg6m9l36"),
        ("What's your name?", name(n)),
        *((tool, tool * (n % 3 != place)) for place, tool in enumerate(TOOLS)),
        ("How would you rate us?", n % 5 + 1),
        (CHANGE, WISHES[n]),
        ("Response Type", "completed"),
        ("Start Date (UTC)", when(n)),
        ("Stage Date (UTC)", ""),
        ("Submit Date (UTC)", when(n, 3)),
        ("Network ID", f"653e97ac{n}"),
        ("Tags", ""),
        ("Ending", "Thank you for taking the time to answer!"),
    ]


def play_console(n):
    return [
        ("Package Name", "org.example.planner"),
        ("App Version Code", 42),
        ("App Version Name", "5.0.1"),
        ("Reviewer Language", "en"),
        ("Device", "a26x"),
        ("Review Submit Date and Time", f"{when(n).isoformat()}Z"),
        ("Review Submit Millis Since Epoch", 1709370930000 + n * 86400000),
        ("Review Last Update Date and Time", f"{when(n + 40).isoformat()}Z"),
        ("Review Last Update Millis Since Epoch", 1712826930000 + n * 86400000),
        ("Star Rating", n % 5 + 1),
        ("Review Title", ""),
        ("Review Text", REVIEWS[n] if n % 6 != 1 else ""),
        ("Developer Reply Date and Time", f"{when(n + 50).isoformat()}Z"),
        ("Developer Reply Millis Since Epoch", 1713690930000),
        ("Developer Reply Text", f"Dear {name(n)}. {THANKS}"),
        ("Review Link", f"https://play.example.org/console?reviewId={n}"),
    ]


def app_store(n):
    return [
        ("rating", n % 5 + 1),
        ("title", JOYS[n]),
        ("body", REVIEWS[n]),
        ("reviewerNickname", f"user{n}"),
        ("createdDate", f"{when(n).isoformat()}-08:00"),
        ("territory", "USA"),
    ]


def app_store_connect():
    rows = (
        {"type": "customerReviews", "id": f"0a{n}", "attributes": dict(app_store(n))}
        for n in range(PEOPLE)
    )
    return json.dumps({"data": list(rows), "links": {}}).encode()


def trustpilot(n):
    return [
        ("Review Id", f"65f{n}a0c"),
        ("Review Created (UTC)", when(n)),
        ("Review Consumer User Id", f"5c{n}e"),
        ("Review Username", name(n)),
        ("Review User Email", mail(n)),
        ("Review Title", WISHES[n]),
        ("Review Content", REVIEWS[n] if n % 6 else ""),
        ("Review Stars", n % 5 + 1),
        ("Source Of Review", "Organic"),
        ("Reference Id", f"order-{n}"),
        ("Company Response", THANKS),
        ("Review Language", "en"),
        ("Business Reply Date (UTC)", when(n + 50)),
        ("Location Name", "The big shop by the river"),
    ]


def nps_tool(n):
    return [
        ("Response ID", 900 + n),
        ("Name", name(n)),
        ("Email", mail(n)),
        ("Score", n % 11),
        ("Comment", WISHES[n] if n % 6 != 1 else ""),
        ("Response Timestamp", when(n)),
        ("Notes", f"Called back on day {n} and left a message." if n < 3 else ""),
        ("Tags", "needs a call from the account team"),
    ]


SURVEY = [("texts", 24, CHANGE), ("texts", 24, LIKE)]
EXPORTS = {
    "google-forms.csv": (
        as_csv(table(google_forms)),
        [("texts", 24, CHANGE), ("texts", 20, LIKE), ("texts", 2, OTHER)],
        [1, 5],
    ),
    "microsoft-forms.xlsx": (
        as_xlsx(Sheet1=table(microsoft_forms)),
        [("texts", 24, "Please explain your rating.")],
        [0, 10],
    ),
    "qualtrics.csv": (as_csv(qualtrics()), SURVEY, [0, 10]),
    "qualtrics.xlsx": (as_xlsx(Sheet0=qualtrics()[:2] + qualtrics()[3:]), SURVEY, [0, 10]),
    "survey-monkey.csv": (as_csv(survey_monkey()), SURVEY[:1], None),
    "typeform.csv": (as_csv(table(typeform)), SURVEY[:1], [1, 5]),
    "play.csv": (as_csv(table(play_console), "utf-16"), [("reviews", 20, "Review Text")], [1, 5]),
    "app-store.csv": (as_csv(table(app_store)), [("reviews", 24, "body")], [1, 5]),
    "app-store.json": (app_store_connect(), [("reviews", 24, "body")], [1, 5]),
    "trustpilot.csv": (as_csv(table(trustpilot)), [("reviews", 24, "Review Content")], [1, 5]),
    "nps.csv": (as_csv(table(nps_tool)), [("reviews", 20, "Comment")], [0, 10]),
}


def briefs(outcome):
    assert outcome.code == 0, outcome.err
    lines = [outcome.out] if outcome.out.startswith("{\n") else outcome.out.splitlines()
    return list(map(json.loads, lines))


@pytest.mark.parametrize("file", EXPORTS)
def test_an_export_is_briefed_with_no_flag(cli, write, file):
    content, expected, scale = EXPORTS[file]
    outcome = cli("brief", write(file, content), "--to", "json", "--explain")
    found = briefs(outcome)
    assert [(brief["kind"], brief["count"], brief["column"]) for brief in found] == expected
    assert found[0].get("scale") == scale
    assert found[0]["about"].endswith(", 2024-03-02 to 2024-03-25")
    assert all(("rating" in d) == bool(scale) for d in found[0]["documents"])
    assert (outcome.err, "@example.org" in outcome.out) == ("", False)


@pytest.mark.parametrize("file", EXPORTS)
def test_a_converted_export_gives_the_same_briefs(cli, write, file):
    path = write(file, EXPORTS[file][0])
    assert cli("convert", path, "-o", "topics.jsonl").code == 0
    flags = ("--section", "summary", "--to", "json")
    assert briefs(cli("brief", "topics.jsonl", *flags)) == briefs(cli("brief", path, *flags))


def test_a_question_is_named_by_its_code_too_and_other_columns_filter(cli, write):
    path = write("q.csv", as_csv(qualtrics()))
    flags = ("--text-column", "Q4", "--where", f"Q2={USES[0]}", "--where", "Q1<=2", "--to", "json")
    (brief,) = briefs(cli("brief", path, *flags))
    assert (brief["column"], brief["count"], brief["scale"]) == (LIKE, 4, [0, 10])


LOG = [
    ["Date", "Author", "Comment"],
    *([when(n), "Ann", f"Changed the wording of item {n}."] for n in range(40)),
]


@pytest.mark.parametrize("first", ["Changelog", "Sheet1"])
def test_a_change_log_is_not_taken_for_the_sheet_of_answers(cli, write, first):
    path = write("a.xlsx", as_xlsx(**{first: LOG, "Data": table(typeform)}))
    (brief,) = briefs(cli("brief", path, "--to", "json"))
    assert (brief["sheet"], brief["column"], brief["count"]) == ("Data", CHANGE, 24)
    assert f'24 texts from the column "{CHANGE}" of the sheet "Data"' in cli("brief", path).out


def test_sheets_that_could_each_hold_the_answers_are_listed(write):
    path = write("a.xlsx", as_xlsx(One=LOG, Two=[["words"], *([wish] for wish in WISHES)]))
    with pytest.raises(sumfw.InputError) as refusal:
        list(sumfw.read(path))
    assert (refusal.value.option, refusal.value.choices) == ("table.sheet", ("One", "Two"))
